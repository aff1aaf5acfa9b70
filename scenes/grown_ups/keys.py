"""Choosing other keys."""

from functools import partial

from game.engine.devices import PASSIVE, Input
from game.engine.geometry import Area
from game.engine.palette import WHITE
from game.engine.pictures import Panel
from game.engine.text import Label
from game.engine.widgets import Button, card, key_sign
from game.engine.words import phrase, spoken
from scenes.controls import FIXED_KEYS, REMAPPABLE, key_for, remap
from scenes.ui.screen import TOP_RIGHT, WALL, Screen

_ROWS = 6


class Keys(Screen):
    backdrop = WALL
    heading = phrase("Keys")
    greeting = spoken("Choose an action, then press its new key.")
    _listening: str | None = None

    def handle(self, input_event: Input) -> None:
        action = self._listening
        if not action or input_event.action in PASSIVE:
            super().handle(input_event)
            return
        self._listening = None
        self.app.register_press(input_event.device)
        if input_event.key in FIXED_KEYS and input_event.key != "escape":
            self.app.narrator.say(spoken("That key has to keep its job."))
        elif input_event.key and input_event.key != "escape":
            self.app.change(keys=remap(self.app.settings.keys, action, input_event.key))

    def buttons(self) -> list[Button]:
        app, buttons = self.app, []
        for place, (action, name) in enumerate(REMAPPABLE.items()):
            listening = action == self._listening
            key = "…" if listening else key_sign(key_for(action, app.settings.keys))
            words = app.words(name).format(number=action[-1])
            picture = card(
                (Label(words, 34, left=True), Area(0.05, 0.05, 0.58, 0.88)),
                (Panel(WHITE, 14), Area(0.65, 0.17, 0.31, 0.64)),
                (Label(key, 32), Area(0.66, 0.17, 0.29, 0.64)),
                chosen=listening,
            )
            area = Area(140 + 555 * (place // _ROWS), 160 + 134 * (place % _ROWS), 530, 116)
            buttons.append(Button(action, area, partial(self._listen, action), picture, radius=28))
        usual = self.button(
            "erase", TOP_RIGHT, spoken("The usual keys"), lambda: app.change(keys={})
        )
        return [*buttons, usual, self.back_button()]

    def _listen(self, action: str, _: Input) -> None:
        self._listening = action
