"""A PIN that makes whoever guesses at it wait, and longer each time."""

import math
from collections.abc import Callable

_FIRST_DELAY, _LONGEST_DELAY = 5, 300
_HALVES_EVERY = 300
"""Seconds without a guess. Staff should not pay in the evening for a child's morning."""


class PinLock:
    def __init__(self, matches: Callable[[str], bool]) -> None:
        self._matches = matches
        self._delay: float = _FIRST_DELAY
        self._locked_until = 0.0

    def seconds_to_wait(self, now: float) -> int:
        return max(0, math.ceil(self._locked_until - now))

    def try_pin(self, typed: str, now: float) -> bool:
        if self.seconds_to_wait(now):
            return False
        right = self._matches(typed)
        halvings = (now - self._locked_until) // _HALVES_EVERY
        delay = max(_FIRST_DELAY, self._delay * 0.5**halvings)
        self._locked_until = now if right else now + delay
        self._delay = _FIRST_DELAY if right else min(2 * delay, _LONGEST_DELAY)
        return right
