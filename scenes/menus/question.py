"""A question with a picture and two answers."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.engine.canvas import Canvas
from game.engine.geometry import Area, row
from game.engine.pictures import Picture
from game.engine.widgets import Button
from scenes.ui.screen import Overlay

if TYPE_CHECKING:
    from scenes.app import GameApp


class Answer(NamedTuple):
    icon: str
    name: str
    do: Callable[[], object]
    actions: tuple[str, ...] = ()


class Question(Overlay):
    panel = Area(460, 170, 1000, 740)

    def __init__(
        self, app: "GameApp", line: str, picture: Picture, suggested: Answer, other: Answer
    ) -> None:
        super().__init__(app)
        self.heading = self.greeting = line
        self.next_step = suggested.icon
        self._picture = picture
        self._answers = suggested, other

    def buttons(self) -> list[Button]:
        areas = row(2, (960, 730), (190, 190), 160)
        return [
            self.button(icon, area, name, do, actions, labelled=True, main=area == areas[0])
            for (icon, name, do, actions), area in zip(self._answers, areas, strict=True)
        ]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        canvas.draw(self._picture, Area.around(960, 450, 300))
