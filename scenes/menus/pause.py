"""The two ways in which a game stops for a while. Both cover the river."""

from typing import TYPE_CHECKING

from game.engine.canvas import Canvas
from game.engine.geometry import Area, row
from game.engine.pictures import Art, icon
from game.engine.widgets import Button
from game.engine.words import spoken
from game.model import Record
from scenes.controls import BACK
from scenes.grown_ups.gate import Gate
from scenes.menus.languages import language_buttons
from scenes.menus.rules_page import RulesPage
from scenes.ui.portraits import badge
from scenes.ui.screen import Overlay

if TYPE_CHECKING:
    from scenes.app import GameApp


class _Break(Overlay):
    panel = Area(24, 200, 1872, 560)

    def __init__(self, app: "GameApp", record: Record) -> None:
        super().__init__(app)
        self.record = record


class Pause(_Break):
    heading = greeting = spoken("Time for a break")
    next_step = "play"

    def buttons(self) -> list[Button]:
        app = self.app
        others = [
            ("rules", spoken("How to play"), lambda: app.push(RulesPage(app, self.record))),
            ("home", spoken("To the shelf"), app.go_home),
        ]
        if not app.launch.kiosk:
            others.append(("grown-ups", spoken("For grown-ups"), lambda: app.push(Gate(app))))
        area, name, actions = Area.around(770, 500, 260), spoken("Keep playing"), (*BACK, "pause")
        return [
            self.button("play", area, name, app.pop, actions, labelled=True, main=True),
            *(
                self.button(
                    icon, Area.around(1130 + 280 * place, 545, 170), name, do, labelled=True
                )
                for place, (icon, name, do) in enumerate(others)
            ),
            *language_buttons(self),
        ]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        canvas.draw(Art("capy/lifeguard-sleep"), Area(120, 300, 400, 400))


class Unplugged(_Break):
    heading = greeting = spoken("A gamepad is missing. Ask a grown-up to help.")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self.app.pad_seats.awaited:
            self.app.pop()

    def buttons(self) -> list[Button]:
        area, name = Area.around(1500, 510, 220), spoken("Play on without it")
        return [self.button("play", area, name, self._go_on, BACK, labelled=True, main=True)]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        seats = self.app.pad_seats.awaited
        *places, plug = row(len(seats) + 1, (720, 520), (230, 230), 20)
        canvas.draw(icon("unplugged"), plug)
        for seat, area in zip(seats, places, strict=True):
            canvas.draw(badge(seat, self.record.seats[seat].character), area)

    def _go_on(self) -> None:
        self.app.pad_seats.awaited = []
