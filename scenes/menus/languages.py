"""The flags, for the grown-ups' corner and for a kiosk's visitors."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.canvas import Canvas
from game.engine.devices import Input
from game.engine.geometry import Area, Point, row
from game.engine.pictures import Art
from game.engine.widgets import Button, draw_tick
from game.engine.words import spoken
from game.languages import LANGUAGES
from scenes.ui.screen import TOP_RIGHT, Overlay, Screen

if TYPE_CHECKING:
    from scenes.app import GameApp

_NAME = spoken("Language")


class Flags:
    def __init__(self, app: "GameApp", centre: Point, size: float, gap: float) -> None:
        self._app = app
        offered = app.launch.config.languages
        self._areas = dict(zip(offered, row(len(offered), centre, (size, size), gap), strict=True))

    def buttons(self) -> list[Button]:
        return [
            Button(
                code, area, partial(self._choose, code), Art(f"flags/{code}"), label=LANGUAGES[code]
            )
            for code, area in self._areas.items()
        ]

    def draw_choice(self, canvas: Canvas) -> None:
        if area := self._areas.get(self._app.settings.language):
            draw_tick(canvas, area)

    def _choose(self, code: str, _: Input) -> None:
        self._app.change(language=code)
        if isinstance(self._app.scene, LanguageChoice):
            self._app.pop()


class LanguageChoice(Overlay):
    panel = Area(200, 300, 1520, 440)
    heading = _NAME

    def __init__(self, app: "GameApp") -> None:
        super().__init__(app)
        self._flags = Flags(app, (960, 545), 180, 56)
        self.focus = app.settings.language

    def buttons(self) -> list[Button]:
        return [*self._flags.buttons(), self.back_button()]

    def draw_foreground(self, canvas: Canvas) -> None:
        self._flags.draw_choice(canvas)


def language_buttons(screen: Screen) -> list[Button]:
    """The flag that a kiosk's visitor presses, if there is a choice."""
    app = screen.app
    if not app.launch.kiosk or len(app.launch.config.languages) < 2:
        return []
    area, flag = TOP_RIGHT.moved(-130, 0), Art(f"flags/{app.settings.language}")
    return [Button("language", area, lambda _: app.push(LanguageChoice(app)), flag, _NAME)]
