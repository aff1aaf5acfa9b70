"""A sum that a small child will not pass."""

import random
from collections.abc import Callable

from game.engine.words import spoken
from scenes.context import Context
from scenes.grown_ups.keypad import Keypad


class Gate(Keypad):
    heading = spoken("For grown-ups")
    greeting = spoken("This one is for a grown-up.")

    def __init__(self, context: Context, passed: Callable[[], None]) -> None:
        super().__init__(context)
        self._passed = passed
        self.factors = random.Random(context.activity.clock).choices(range(6, 10), k=2)

    def shown(self) -> str:
        return f"{self.factors[0]} \N{MULTIPLICATION SIGN} {self.factors[1]} = {self.typed or '?'}"

    def submit(self) -> None:
        if self.typed == str(self.factors[0] * self.factors[1]):
            self._passed()
        else:
            self.context.audio.play("nope")
            self.context.navigator.back()
