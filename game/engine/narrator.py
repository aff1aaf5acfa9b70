"""One voice, with a caption. It never keeps the table waiting and never falls behind it."""

import random
from collections.abc import Callable, Sequence

from game.engine import ASSETS
from game.engine.audio import Audio
from game.engine.words import clip_name

Lines = str | Sequence[str]
"""A line, or several ways to say the same thing."""

_LETTERS_PER_SECOND = 15
_BREATH = 0.2
_CAPTION_LINGERS = 5.0


class Narrator:
    def __init__(self, audio: Audio) -> None:
        self.language: Callable[[], str] = lambda: "en"
        self.last = ""
        self._audio = audio
        self._seconds_left = -_CAPTION_LINGERS
        self._waiting: list[Lines] = []
        self._said_last: dict[str, str] = {}
        self._rng = random.Random(0)

    @property
    def speaking(self) -> bool:
        return self._seconds_left > 0 or bool(self._waiting)

    @property
    def caption(self) -> str:
        return self.last if self._seconds_left > -_CAPTION_LINGERS else ""

    def say(self, lines: Lines, *following: Lines) -> None:
        """Speak at once. Whatever was being said is out of date, and stops."""
        self._waiting = list(following)
        self._start(lines)

    def then(self, *lines: Lines) -> None:
        """Speak after the present line, in place of any that were waiting."""
        self._waiting = list(lines)
        self.update(0)

    def repeat(self) -> None:
        if self.last:
            self._start(self.last)

    def hush(self) -> None:
        self._waiting, self.last, self._seconds_left = [], "", 0
        self._audio.speak(None)

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0 and self._waiting:
            self._start(self._waiting.pop(0))

    def _start(self, lines: Lines) -> None:
        if isinstance(lines, str):
            self.last = lines
        else:
            fresh = [line for line in lines if line != self._said_last.get(lines[0])]
            self.last = self._said_last[lines[0]] = self._rng.choice(fresh or lines)
        clip = ASSETS / "voices" / self.language() / f"{clip_name(self.last)}.opus"
        reading_time = 0.5 + len(self.last) / _LETTERS_PER_SECOND
        self._seconds_left = (self._audio.speak(clip) or reading_time) + _BREATH
