"""The attract loop's table: computer friends play until somebody presses anything."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from game.engine.canvas import Canvas
from game.engine.devices import PASSIVE, Input
from game.engine.widgets import Button
from game.engine.words import spoken
from game.model import Seat, deal
from game.model.record import GAMES
from scenes.table.table import Table

if TYPE_CHECKING:
    from scenes.app import GameApp

_SEATS = (Seat("gentle"), Seat("clever"), Seat("expert"))


class DemoTable(Table):
    seats_pads = False
    next_step = "play"

    def __init__(self, app: "GameApp", game: str, afterwards: Callable[[], None]) -> None:
        options = {"level": app.launch.config.levels[0]} if "level" in GAMES[game].choices else {}
        super().__init__(app, replace(deal(game, len(_SEATS), app.rng, options), seats=_SEATS))
        self._afterwards = afterwards

    def handle(self, input_event: Input) -> None:
        if input_event.action not in PASSIVE or input_event.amount:
            self.app.register_press(input_event.device)
            self.app.set_up(self.record.game, input_event)

    def buttons(self) -> list[Button]:
        area = self.board.area("pass").scaled(1.2)
        return [self.button("play", area, spoken("Play"), lambda: None, main=True)]

    def draw_scenery(self, canvas: Canvas) -> None:
        self.stage.draw(canvas)

    def save(self) -> None:
        """Nobody will want this game back."""

    def finish(self) -> None:
        self._afterwards()
