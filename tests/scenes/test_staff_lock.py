import pygame
import pytest

from scenes.kiosk.shelf import KioskShelf
from scenes.kiosk.staff import HOLD_SECONDS
from scenes.kiosk.still_there import StillThere


@pytest.mark.parametrize("presses", ["1 2 3 4", "1 2 3 4 yes", "1 2 3 4 yes keyboard"])
def test_what_staff_leave_open_is_locked_before_a_child_is_asked(start, tmp_path, presses):
    (tmp_path / "kiosk.toml").write_text('pin = "1234"\nidle_seconds = 10')
    driver = start("--kiosk", "--config", tmp_path / "kiosk.toml")
    driver.tick(events=[driver.finger_event(pygame.FINGERDOWN, driver.button("lock").area.centre)])
    driver.wait(HOLD_SECONDS + 0.2)
    for button in presses.split():
        driver.tap(button)
    driver.wait(11, 0.5)
    assert isinstance(driver.scene, StillThere)
    driver.key("space")
    assert [type(scene) for scene in driver.app.stack] == [KioskShelf]
    assert driver.app.visit.store.folder is None
