"""Who sits in one seat: a portrait, or a computer friend."""

from functools import partial
from typing import TYPE_CHECKING

from game.bots import FRIENDS
from game.engine.canvas import Canvas
from game.engine.devices import Input
from game.engine.geometry import Area, row
from game.engine.pictures import icon
from game.engine.widgets import Button, draw_tick
from game.engine.words import spoken
from game.model import Seat
from scenes.menus.naming import Naming
from scenes.ui.portraits import CAST, INTRODUCTIONS, PORTRAITS, badge, name_of
from scenes.ui.screen import Overlay

if TYPE_CHECKING:
    from scenes.app import GameApp

_ROWS = ((PORTRAITS[:4], 262), (PORTRAITS[4:], 506), (FRIENDS, 800))
_AREAS = {
    character: area
    for characters, y in _ROWS
    for character, area in zip(
        characters, row(len(characters), (960, y), (180, 180), 90), strict=True
    )
}


class Picker(Overlay):
    panel = Area(340, 60, 1240, 910)
    heading = greeting = spoken("Who is playing?")

    def __init__(self, app: "GameApp", seats: list[Seat], number: int) -> None:
        """The choice is written into `seats`."""
        super().__init__(app)
        self._seats, self._number = seats, number
        self._current = self.focus = seats[number].character

    def buttons(self) -> list[Button]:
        app, buttons = self.app, []
        taken = {seat.character for seat in self._seats} - {self._current, *FRIENDS}
        for character, area in _AREAS.items():
            choose = None if character in taken else partial(self._choose, character)
            name = INTRODUCTIONS.get(character, CAST[character].name)
            label = name_of(Seat(character, app.settings.names.get(character, "")), app.words)
            picture = badge(self._number, character)
            buttons.append(Button(character, area, choose, picture, name, label, radius=50))
        if not app.launch.kiosk and self._current not in FRIENDS:
            area, name = Area.around(1490, 880, 110), spoken("Write a name")
            buttons.append(self.button("pencil", area, name, self._write_name))
        return [*buttons, self.back_button()]

    def draw_foreground(self, canvas: Canvas) -> None:
        draw_tick(canvas, _AREAS[self._current])
        for strength, friend in enumerate(FRIENDS, 1):
            for star in row(strength, _AREAS[friend].at(0.5, -0.06), (44, 44), 0):
                canvas.draw(icon("star"), star)

    def _write_name(self) -> None:
        self.app.push(Naming(self.app, self._number, self._current))

    def _choose(self, character: str, _: Input) -> None:
        self._seats[self._number] = Seat(character)
        self.app.pop()
        self.app.narrator.say(INTRODUCTIONS.get(character, CAST[character].name))
