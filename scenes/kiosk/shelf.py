"""The shelf, with what a venue adds to it."""

from game.engine.canvas import Canvas
from game.engine.geometry import Area
from game.engine.widgets import Button
from scenes.kiosk.sign import draw_sign
from scenes.kiosk.staff import StaffEntrance
from scenes.menus.shelf import Shelf
from scenes.menus.visitors import finished_buttons, ways_to_play_buttons


class KioskShelf(StaffEntrance, Shelf):
    def enter(self) -> None:
        self._staff = None
        super().enter()

    def buttons(self) -> list[Button]:
        x, y = self.area.x, self.area.bottom - 220
        left, right = (Area.around(across, y, 130) for across in (x + 125, self.area.right - 125))
        return [
            *super().buttons(),
            *ways_to_play_buttons(self, left),
            *finished_buttons(self, right),
        ]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        draw_sign(canvas, self.context.visit.config, Area(self.area.x + 150, 16, 420, 140))
