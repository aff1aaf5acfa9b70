"""The settings. In a kiosk, this is the staff's screen."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from game.engine.canvas import Canvas
from game.engine.devices import Input
from game.engine.geometry import Area, row
from game.engine.layout import columns, rows
from game.engine.palette import GREEN, SAND, WHITE
from game.engine.pictures import ROUND, Panel, Picture, fractions, icon
from game.engine.text import Label
from game.engine.widgets import Button, card
from game.engine.words import phrase, spoken
from scenes.context import Context
from scenes.controls import Keymap
from scenes.definition import GameDefinition
from scenes.grown_ups.history import History
from scenes.grown_ups.keys import Keys
from scenes.menus.languages import Flags
from scenes.menus.question import ask_to_leave
from scenes.ui.buttons import round_button
from scenes.ui.screen import WALL, Screen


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


class _Places(NamedTuple):
    dials: list[Area]
    switches: list[Area]
    foot: Area
    flags: Area
    doors: Area


class Corner(Screen):
    wallpaper = WALL
    heading = phrase("For grown-ups")

    def __init__(
        self, context: Context, definitions: Mapping[str, GameDefinition], keymap: Keymap
    ) -> None:
        super().__init__(context)
        self._definitions, self._keymap = definitions, keymap
        policy = context.visit.policy
        shown = {"play_minutes": policy.grown_ups_corner, "fullscreen": policy.window_control}
        self._dials = [dial for dial in _DIALS if shown.get(dial.field, True)]
        self._switches = [switch for switch in _SWITCHES if shown.get(switch.field, True)]

    def buttons(self) -> list[Button]:
        context, places, buttons = self.context, self._places(), []
        for line, dial in zip(places.dials, self._dials, strict=True):
            for sign, step, across in (("minus", -1, 0.57), ("plus", 1, 0.93)):
                area = Area.around(*line.at(across, 0.51), 104)
                button = round_button(sign, area, dial.name, partial(self._turn, dial, step))
                button.id, button.repeats = f"{sign} {dial.field}", True
                buttons.append(button)
        buttons += map(self._switch_button, places.switches, self._switches)
        buttons += Flags(context, places.flags, 110).buttons()
        keys, last = row(2, places.doors.at(0.5, 0.4), (130, 130), 150)
        buttons.append(self.labelled_button("keyboard", keys, spoken("Keys"), self._keys))
        if context.visit.policy.grown_ups_corner:
            name = spoken("Earlier games")
            buttons.append(self.labelled_button("history", last, name, self._history))
        else:
            leave = partial(ask_to_leave, context)
            buttons.append(self.labelled_button("quit", last, spoken("Leave"), leave))
        return [*buttons, self.back_button()]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        places = self._places()
        canvas.draw(Panel(), places.foot)
        for line, dial in zip(places.dials, self._dials, strict=True):
            canvas.draw(Panel(), line)
            canvas.draw(icon(dial.icon), Area.around(line.x + 66, line.centre[1], 96))
            name = Label(self.context.words(dial.name), 38, left=True)
            canvas.draw(name, line.part(0.15, 0, 0.35, 1))
            canvas.draw(Label(self._reading(dial), 36), line.part(0.635, 0, 0.23, 1))

    def draw_foreground(self, canvas: Canvas) -> None:
        Flags(self.context, self._places().flags, 110).draw_choice(canvas)

    def _places(self) -> _Places:
        if self.area.upright:
            dials, switches, foot = rows(self.body, (4, 4, 3.2), 16)
            flags, doors = rows(foot, (1, 1.1))
        else:
            settings, foot = rows(self.body.padded(-20), (2.6, 1), 20)
            dials, switches = columns(settings, (1.2, 1), 30)
            flags, doors = columns(foot, (2, 1))
        dial_lines = rows(dials, [1] * len(self._dials), 16)
        switch_lines = rows(switches, [1] * len(self._switches), 16)
        return _Places(dial_lines, switch_lines, foot, flags, doors)

    def _reading(self, dial: Setting) -> str:
        value, words = getattr(self.context.settings, dial.field), self.context.words
        if dial.steps is _TENTHS:
            return f"{value:.0%}"
        return (
            words.plural("{count} minute", "{count} minutes", value) if value else words("No limit")
        )

    def _switch_button(self, area: Area, switch: Setting) -> Button:
        on = getattr(self.context.settings, switch.field)
        x, y = area.w - 100, area.h / 2 - 2
        knob = Area.around(x + (32 if on else -32), y, 72)
        layers: list[tuple[Picture, Area]] = [
            (icon(switch.icon), Area.around(66, y, 96)),
            (
                Label(self.context.words(switch.name), 36, left=True),
                Area(135, 4, x - 215, area.h - 12),
            ),
            (Panel(GREEN if on else SAND, ROUND), Area.around(x, y, 136, 72)),
            (Panel(WHITE, ROUND), knob),
            *([(icon("yes"), knob.scaled(0.62))] if on else []),
        ]
        picture = card(*fractions(layers, area.size))

        def flip(_: Input) -> None:
            self.context.visit.change(**{switch.field: not on})

        return Button(switch.field, area, flip, picture, switch.name, radius=28)

    def _turn(self, dial: Setting, step: int) -> None:
        value = getattr(self.context.settings, dial.field)
        beyond = [each for each in dial.steps[::step] if (each - value) * step > 0]
        self.context.visit.change(**{dial.field: beyond[0] if beyond else value})
        self.context.narrator.say(dial.name)

    def _keys(self) -> None:
        self.context.navigator.open(Keys(self.context, self._keymap))

    def _history(self) -> None:
        self.context.navigator.open(History(self.context, self._definitions))
