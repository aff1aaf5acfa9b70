from itertools import combinations

import pytest
from babel.messages.pofile import read_po

from game.engine import ASSETS
from game.engine.canvas import Canvas
from game.engine.geometry import SCREEN
from game.engine.pictures import Stack
from game.engine.text import Label, layout
from game.engine.words import Words, system_language
from game.languages import LANGUAGES
from scenes.boards import standard_board
from scenes.games.catalogue import DEFINITIONS
from scenes.ui.notices import MESSAGES
from scenes.ui.portraits import CAST
from scenes.ui.screen import Screen
from tools import tour


@pytest.fixture
def screens(start, tmp_path):
    def screens(*flags):
        (tmp_path / "kiosk.toml").write_text("pin = '1234'")
        for walk, more in (
            (tour.at_home, ()),
            (tour.in_a_kiosk, ("--kiosk", "--config", tmp_path / "kiosk.toml")),
        ):
            driver = start("--speed", 4, *flags, *more)
            for name in walk(driver):
                driver.wait(0.5)
                yield name, driver

    return screens


def labels(picture, size):
    if isinstance(picture, Label):
        yield picture, size
    elif isinstance(picture, Stack):
        for layer, part in picture.layers:
            yield from labels(layer, (size[0] * part.w, size[1] * part.h))


def overflowing(app):
    canvas = Canvas((1920, 1080))
    app.draw(canvas)
    drawn = (labels(thing[0], thing[1]) for thing, _ in canvas.items if len(thing) > 2)
    return {label.text for found in drawn for label, size in found if not layout(label, *size).fits}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_overflows_on_any_screen(screens, language):
    too_long = set()
    for name, driver in screens("--language", language):
        app = driver.app
        too_long |= overflowing(app)
        if name == "title":
            for kind in MESSAGES:
                app.notices.waiting = [(kind, "settings.json")]
                too_long |= overflowing(app)
            app.notices.waiting = []
        if name == "capy results":
            endings = (
                "Too many whistles this time. Shall we try again?",
                "It's a tie! You share the win.",
            )
            for app.scene.heading in (*endings, *(character.wins for character in CAST.values())):
                too_long |= overflowing(app)
    assert too_long == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_spoken_line_fits_every_caption(language):
    with (ASSETS / "locale/messages.pot").open("rb") as file:
        lines = [message.id for message in read_po(file) if "spoken" in message.auto_comments]
    areas = [Screen.caption_area, *(standard_board(game).area("caption") for game in DEFINITIONS)]
    texts = map(Words(language), lines)
    cut = [
        text
        for text in texts
        for area in areas
        if not layout(Label(text, 36), area.w - 40, area.h - 8).fits
    ]
    assert len(lines) > 200 and cut == []


def test_every_button_is_large_clear_of_the_edge_and_within_reach_of_a_pad(screens, route):
    seen = set()
    for name, driver in screens():
        scene = driver.app.scene
        seen.add(type(scene).__name__)
        buttons = scene.buttons()
        driver.picture()
        for button in buttons:
            area = button.area
            assert min(area.size) >= 96, (name, button.id)
            assert SCREEN.holds(area.at(0, 0)) and area.right <= 1920, (name, button.id)
            assert area.centre[1] < 1000, (name, button.id)
        for first, second in combinations(buttons, 2):
            assert not first.area.overlaps(second.area.padded(-8)), (name, first.id, second.id)
        if scene.focused() and name != "demo":
            for button in scene.reachable():
                assert route(scene, button.id) is not None, (name, button.id)
    assert len(seen) == 21


@pytest.mark.parametrize(
    ("setting", "language"), [("de_AT.UTF-8", "de"), ("pt_BR:fr", "fr"), ("C", "en"), ("ja", "en")]
)
def test_the_systems_language_is_the_default(monkeypatch, start, setting, language):
    monkeypatch.setenv("LANGUAGE", setting)
    assert system_language(tuple(LANGUAGES)) == start().app.words.language == language


def test_reduced_motion_stills_the_water_but_not_the_slide(start):
    driver = start("--game", "capy")
    driver.app.change(reduced_motion=True)
    ambient = driver.app.ambient
    driver.play("push")
    driver.wait(2.6)
    assert driver.app.ambient == ambient
    assert driver.table.stage.slide.progress == pytest.approx(0.5, abs=0.02)
