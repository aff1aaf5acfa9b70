"""The settings. In a kiosk, this is the staff's screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.engine.canvas import Canvas
from game.engine.devices import Input
from game.engine.geometry import Area, row
from game.engine.palette import GREEN, SAND, WHITE
from game.engine.pictures import ROUND, Panel, icon
from game.engine.text import Label
from game.engine.widgets import Button, card
from game.engine.words import phrase, spoken
from scenes.grown_ups.history import History
from scenes.grown_ups.keys import Keys
from scenes.menus.languages import Flags
from scenes.ui.screen import WALL, Screen

if TYPE_CHECKING:
    from scenes.app import GameApp


class Setting(NamedTuple):
    field: str
    icon: str
    name: str
    steps: tuple[float, ...] = ()


_TENTHS = tuple(step / 10 for step in range(11))
_DIALS = (
    Setting("voice_volume", "voice", spoken("Voice"), _TENTHS),
    Setting("effects_volume", "effects", spoken("Sounds"), _TENTHS),
    Setting("music_volume", "music", spoken("Music"), _TENTHS),
    Setting("play_minutes", "clock", spoken("Play time"), (0, 10, 15, 20, 30, 45, 60, 90, 120)),
)
_SWITCHES = (
    Setting("practice", "see-through", spoken("Practice with see-through leaves")),
    Setting("reduced_motion", "motion", spoken("Reduced motion")),
    Setting("one_switch", "switch", spoken("Play with one switch")),
    Setting("fullscreen", "fullscreen", spoken("Full screen")),
)
_NOT_IN_A_KIOSK = ("play_minutes", "fullscreen")


def _line(place: int, x: float, width: float) -> Area:
    return Area(x, 150 + 140 * place, width, 124)


class Corner(Screen):
    backdrop = WALL
    heading = phrase("For grown-ups")

    def __init__(self, app: "GameApp", leave: Callable[[], None] | None = None) -> None:
        super().__init__(app)
        self._leave = leave
        self._flags = Flags(app, (650, 800), 110, 64)
        hidden = _NOT_IN_A_KIOSK if app.launch.kiosk else ()
        self._dials = [dial for dial in _DIALS if dial.field not in hidden]
        self._switches = [switch for switch in _SWITCHES if switch.field not in hidden]

    def buttons(self) -> list[Button]:
        app, buttons = self.app, []
        for place, dial in enumerate(self._dials):
            for sign, step, across in (("minus", -1, 0.57), ("plus", 1, 0.93)):
                area = Area.around(*_line(place, 120, 900).at(across, 0.51), 104)
                button = self.button(sign, area, dial.name, partial(self._turn, dial, step))
                button.id, button.repeats = f"{sign} {dial.field}", True
                buttons.append(button)
        buttons += map(self._switch_button, range(len(self._switches)), self._switches)
        keys, last = row(2, (1490, 800), (130, 130), 150)
        buttons += self._flags.buttons()
        buttons.append(self.button("keyboard", keys, spoken("Keys"), self._keys, labelled=True))
        if app.launch.kiosk:
            buttons.append(self.button("quit", last, spoken("Leave"), self._quit, labelled=True))
        else:
            name = spoken("Earlier games")
            buttons.append(self.button("history", last, name, self._history, labelled=True))
        return [*buttons, self.back_button(self._leave)]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        canvas.draw(Panel(), Area(120, 716, 1680, 214))
        for place, dial in enumerate(self._dials):
            line = _line(place, 120, 900)
            canvas.draw(Panel(), line)
            canvas.draw(icon(dial.icon), Area(line.x + 18, line.y + 14, 96, 96))
            canvas.draw(
                Label(self.app.words(dial.name), 38, left=True), line.part(0.15, 0, 0.35, 1)
            )
            canvas.draw(Label(self._reading(dial), 36), line.part(0.635, 0, 0.23, 1))

    def draw_foreground(self, canvas: Canvas) -> None:
        self._flags.draw_choice(canvas)

    def _reading(self, dial: Setting) -> str:
        value, words = getattr(self.app.settings, dial.field), self.app.words
        if dial.steps is _TENTHS:
            return f"{value:.0%}"
        return (
            words.plural("{count} minute", "{count} minutes", value) if value else words("No limit")
        )

    def _switch_button(self, place: int, switch: Setting) -> Button:
        on = getattr(self.app.settings, switch.field)
        picture = card(
            (icon(switch.icon), Area(0.025, 0.1, 0.128, 0.77)),
            (Label(self.app.words(switch.name), 36, left=True), Area(0.18, 0.05, 0.58, 0.88)),
            (Panel(GREEN if on else SAND, ROUND), Area(0.78, 0.2, 0.18, 0.58)),
            (Panel(WHITE, ROUND), Area(0.864 if on else 0.78, 0.2, 0.096, 0.58)),
            *([(icon("yes"), Area(0.882, 0.31, 0.06, 0.36))] if on else []),
        )

        def flip(_: Input) -> None:
            self.app.change(**{switch.field: not on})

        return Button(switch.field, _line(place, 1050, 750), flip, picture, switch.name, radius=28)

    def _turn(self, dial: Setting, step: int) -> None:
        value = getattr(self.app.settings, dial.field)
        beyond = [each for each in dial.steps[::step] if (each - value) * step > 0]
        self.app.change(**{dial.field: beyond[0] if beyond else value})
        self.app.narrator.say(dial.name)
        if dial.field == "play_minutes":
            self.app.played = 0.0

    def _keys(self) -> None:
        self.app.push(Keys(self.app))

    def _history(self) -> None:
        self.app.push(History(self.app))

    def _quit(self) -> None:
        self.app.running = False
