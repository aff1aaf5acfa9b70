"""Who sits in one seat: a portrait, or a computer friend."""

from collections.abc import Callable, Sequence
from functools import partial

from game.bots import FRIENDS
from game.engine.canvas import Canvas
from game.engine.devices import Input
from game.engine.geometry import Area, row
from game.engine.layout import grid, rows
from game.engine.pictures import icon
from game.engine.widgets import Button, draw_tick
from game.engine.words import spoken
from game.model import Seat
from game.play.seating import PORTRAITS
from scenes.context import Context
from scenes.menus.naming import Naming
from scenes.ui.buttons import round_button
from scenes.ui.portraits import CAST, INTRODUCTIONS, badge, name_of
from scenes.ui.screen import Overlay

_CELL = (260, 250)


class Picker(Overlay):
    wide_size, upright_size = (1240, 910), (980, 1400)
    heading = greeting = spoken("Who is playing?")

    def __init__(
        self, context: Context, seats: Sequence[Seat], number: int, chosen: Callable[[Seat], None]
    ) -> None:
        super().__init__(context)
        self._seats, self._number, self._chosen = seats, number, chosen
        self._current = self.focus = seats[number].character

    def buttons(self) -> list[Button]:
        context, buttons = self.context, []
        taken = {seat.character for seat in self._seats} - {self._current, *FRIENDS}
        for character, area in self._areas().items():
            choose = None if character in taken else partial(self._choose, character)
            name = INTRODUCTIONS.get(character, CAST[character].name)
            seat = Seat(character, context.settings.names.get(character, ""))
            picture, label = badge(self._number, character), name_of(seat, context.words)
            buttons.append(Button(character, area, choose, picture, name, label, radius=50))
        if context.visit.policy.grown_ups_corner and self._current not in FRIENDS:
            area = Area.around(self.panel.right - 76, self.panel.bottom - 76, 110)
            buttons.append(round_button("pencil", area, spoken("Write a name"), self._write_name))
        return [*buttons, self.back_button()]

    def draw_foreground(self, canvas: Canvas) -> None:
        areas = self._areas()
        draw_tick(canvas, areas[self._current])
        for strength, friend in enumerate(FRIENDS, 1):
            for star in row(strength, areas[friend].at(0.5, -0.06), (44, 44), 0):
                canvas.draw(icon("star"), star)

    def _areas(self) -> dict[str, Area]:
        people, robots = rows(self.body, (3 if self.area.upright else 2, 1), 24)
        cells = (*grid(len(PORTRAITS), people, _CELL, 0), *grid(len(FRIENDS), robots, _CELL, 0))
        return {
            character: Area.around(*cell.at(0.5, 0.4), 176)
            for character, cell in zip((*PORTRAITS, *FRIENDS), cells, strict=True)
        }

    def _write_name(self) -> None:
        self.context.navigator.open(Naming(self.context, self._number, self._current))

    def _choose(self, character: str, _: Input) -> None:
        self._chosen(Seat(character))
        self.context.navigator.back()
        self.context.narrator.say(INTRODUCTIONS.get(character, CAST[character].name))
