import pygame
import pytest

from tools.virtual_pad import VirtualPad


def drawn(driver):
    driver.picture()
    return [getattr(thing, "picture", None) for thing, _ in driver.app.presenter.canvas.items]


def test_alt_enter_is_fullscreen_and_no_move(start):
    driver = start("--game", "beaver")
    driver.until_asked()
    driver.tick(events=[pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=pygame.KMOD_LALT)])
    assert driver.app.window.fullscreen and driver.table.match.record.moves == ()


@pytest.mark.parametrize(
    ("style", "shown"), [("plain", {"plain-a"}), ("nintendo", {"nintendo-a", "pad-trigger"})]
)
def test_any_pad_plays_and_is_prompted_with_its_own_buttons(start, style, shown):
    driver, pad = start("--game", "capy"), VirtualPad(style)
    try:
        driver.tick()
        driver.until_asked()
        driver.app.devices.pad_style = style
        driver.app.activity.use_device("pad")
        names = {getattr(picture, "name", "") for picture in drawn(driver)}
        prompts = {name.removeprefix("prompts/") for name in names if name.startswith("prompts/")}
        assert prompts == shown if style == "plain" else prompts >= shown
        pad.set_button("a", down=True)
        driver.wait(0.2)
        pad.set_button("a", down=False)
        driver.until(lambda: driver.table.match.record.moves == ("push",), limit=10)
    finally:
        pad.unplug()


def test_a_hidden_game_rests_but_a_kiosk_comes_back_and_stays_awake(start):
    driver = start()
    driver.tick(events=[pygame.Event(pygame.WINDOWHIDDEN)])
    assert driver.app.activity.minimised and pygame.display.get_allow_screensaver()
    driver.tick(events=[pygame.Event(pygame.WINDOWSHOWN)])
    assert not driver.app.activity.minimised

    driver = start("--kiosk")
    hidden = driver.app.window.surface()
    driver.tick(events=[pygame.Event(pygame.WINDOWHIDDEN)])
    shown = driver.app.window.surface()
    driver.tick()
    assert hidden is not shown is driver.app.window.surface()
    assert not (driver.app.activity.minimised or pygame.display.get_allow_screensaver())
