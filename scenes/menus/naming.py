"""An optional name for a portrait, typed or picked letter by letter."""

import string
from functools import partial
from typing import TYPE_CHECKING

from game.engine.canvas import Canvas
from game.engine.devices import Input
from game.engine.geometry import Area, row
from game.engine.palette import WHITE
from game.engine.pictures import Panel
from game.engine.text import Label
from game.engine.widgets import Button, sign_button
from game.engine.words import spoken
from scenes.ui.portraits import badge
from scenes.ui.screen import Overlay

if TYPE_CHECKING:
    from scenes.app import GameApp

_LONGEST = 16
_LETTERS = f"{string.ascii_uppercase}-ÄÖÜÉÈÀÍÓÑ"
_PER_ROW = 12
_FIELD = Area(520, 140, 880, 130)


class Naming(Overlay):
    panel = Area(160, 60, 1600, 910)

    def __init__(self, app: "GameApp", number: int, character: str) -> None:
        super().__init__(app)
        self._badge, self._character = badge(number, character), character
        self.name = app.settings.names.get(character, "")
        self.focus = "yes"

    def handle(self, input_event: Input) -> None:
        if input_event.key == "backspace":
            self._erase()
        elif input_event.text and input_event.text.isprintable():
            self._add(input_event.text)
        else:
            super().handle(input_event)

    def buttons(self) -> list[Button]:
        buttons = []
        for start in range(0, len(_LETTERS), _PER_ROW):
            areas = row(_PER_ROW, (960, 390 + 130 * start // _PER_ROW), (112, 112), 14)
            for letter, area in zip(_LETTERS[start:], areas, strict=False):
                buttons.append(sign_button(letter, area, partial(self._pick, letter)))
        erase = self.erase_button(Area.around(1500, 205, 130), self._erase)
        done = self.button("yes", Area.around(960, 840, 170), spoken("Done"), self._done)
        return [*buttons, erase, done, self.back_button()]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        canvas.draw(self._badge, Area.around(390, 205, 190))
        canvas.draw(Panel(WHITE), _FIELD)
        canvas.draw(Label(f"{self.name}_", 72), _FIELD.padded(-12))

    def _pick(self, letter: str) -> None:
        self._add(letter.lower() if self.name[-1:].isalpha() else letter)

    def _add(self, letter: str) -> None:
        if len(self.name) < _LONGEST:
            self.name += letter

    def _erase(self) -> None:
        self.name = self.name[:-1]

    def _done(self) -> None:
        self.app.change(names={**self.app.settings.names, self._character: self.name.strip()})
        self.app.pop()
