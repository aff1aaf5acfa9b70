"""Ten digits, for the grown-ups' sum and the staff's PIN."""

from abc import ABC, abstractmethod
from functools import partial

from game.engine.canvas import Canvas
from game.engine.devices import Input
from game.engine.geometry import Area, row
from game.engine.palette import WHITE
from game.engine.pictures import Panel
from game.engine.text import Label
from game.engine.widgets import Button, sign_button
from game.engine.words import spoken
from scenes.ui.screen import Overlay

_LONGEST = 8
_FIELD = Area(610, 300, 700, 120)
_KEYS = [area for y in (520, 665) for area in row(5, (960, y), (128, 128), 16)]


class Keypad(Overlay, ABC):
    panel = Area(500, 160, 920, 790)
    typed = ""

    @abstractmethod
    def shown(self) -> str: ...

    @abstractmethod
    def submit(self) -> None: ...

    def default_focus(self) -> str | None:
        return "yes"

    def handle(self, input_event: Input) -> None:
        if input_event.key == "backspace":
            self._erase()
        elif input_event.text.isascii() and input_event.text.isdigit():
            self._add(input_event.text)
            self.focus = None
        elif input_event.action == "confirm" and input_event.key and self.typed and not self.focus:
            self.submit()  # A quick typist's Enter is not a burst.
            self.app.register_press(input_event.device)
        else:
            super().handle(input_event)

    def buttons(self) -> list[Button]:
        digits = [
            sign_button(digit, area, partial(self._add, digit))
            for digit, area in zip("1234567890", _KEYS, strict=True)
        ]
        erase = self.erase_button(Area.around(816, 840, 140), self._erase)
        done = self.button("yes", Area.around(1104, 840, 140), spoken("Done"), self.submit)
        return [*digits, erase, done, self.back_button()]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        canvas.draw(Panel(WHITE), _FIELD)
        canvas.draw(Label(self.shown(), 64), _FIELD.padded(-12))

    def _add(self, digit: str) -> None:
        self.typed = (self.typed + digit)[:_LONGEST]

    def _erase(self) -> None:
        self.typed = self.typed[:-1]
