"""A PIN that makes whoever guesses at it wait, and longer each time."""

import math

_FIRST_DELAY, _LONGEST_DELAY = 5, 300


class PinLock:
    def __init__(self, pin: str) -> None:
        self._pin = pin
        self._delay = _FIRST_DELAY
        self._locked_until = 0.0

    def seconds_to_wait(self, now: float) -> int:
        return max(0, math.ceil(self._locked_until - now))

    def try_pin(self, typed: str, now: float) -> bool:
        if self.seconds_to_wait(now):
            return False
        right = typed == self._pin
        self._locked_until = 0 if right else now + self._delay
        self._delay = _FIRST_DELAY if right else min(2 * self._delay, _LONGEST_DELAY)
        return right
