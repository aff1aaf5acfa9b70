"""Looks after an unattended game: notices that a visitor has gone, and keeps the demo running."""

import math
from itertools import cycle
from typing import TYPE_CHECKING

from game.engine.canvas import Canvas
from game.engine.devices import PASSIVE, Input
from game.engine.geometry import Area
from game.engine.palette import GOLD
from game.engine.pictures import ROUND, Art, Panel
from game.engine.text import Label
from game.engine.widgets import Button
from game.engine.words import spoken
from scenes.kiosk.demo import DemoTable
from scenes.table.table import Table
from scenes.ui.screen import Overlay

if TYPE_CHECKING:
    from scenes.app import GameApp

COUNTDOWN = 10
_FIRST_DELAY, _LONGEST_DELAY = 5, 300


class Attendant:
    def __init__(self, app: "GameApp") -> None:
        self._app = app
        self._games = cycle(app.launch.config.games)
        self._delay = _FIRST_DELAY
        self._locked_until = 0.0
        self._watching_until = 0.0

    @property
    def locked_for(self) -> int:
        """Seconds until the PIN may be tried again."""
        return max(0, math.ceil(self._locked_until - self._app.clock))

    def pin_tried(self, *, right: bool) -> None:
        self._locked_until = 0 if right else self._app.clock + self._delay
        self._delay = _FIRST_DELAY if right else min(2 * self._delay, _LONGEST_DELAY)

    def update(self) -> None:
        app = self._app
        if isinstance(app.scene, Table) and not app.scene.waiting:
            self._watching_until = app.clock
        kept_waiting = min(app.idle, app.clock - self._watching_until)
        deserted = app.launch.kiosk and kept_waiting > app.launch.config.idle_seconds
        if deserted and not isinstance(app.scene, DemoTable | StillThere):
            app.push(StillThere(app, self))

    def attract(self) -> None:
        self._app.new_visit()
        self._app.show(DemoTable(self._app, next(self._games), self.attract))


class StillThere(Overlay):
    panel = Area(24, 200, 1872, 560)
    heading = greeting = spoken("Are you still there?")
    next_step = "play"

    def __init__(self, app: "GameApp", attendant: Attendant) -> None:
        super().__init__(app)
        self._attendant = attendant

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.age >= COUNTDOWN:
            self._attendant.attract()

    def handle(self, input_event: Input) -> None:
        if input_event.action not in PASSIVE or input_event.amount:
            self.app.register_press(input_event.device)
            self.app.pop()

    def buttons(self) -> list[Button]:
        area, name = Area.around(960, 500, 260), spoken("Keep playing")
        return [self.button("play", area, name, self.app.pop, labelled=True, main=True)]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        canvas.draw(Art("capy/lifeguard-watch"), Area(300, 310, 400, 400))
        dial = Area.around(1400, 500, 220)
        canvas.draw(Panel(GOLD, ROUND), dial)
        canvas.draw(Label(str(math.ceil(COUNTDOWN - self.age)), 120, heading=True), dial)
