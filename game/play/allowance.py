"""Play time as a daily allowance. docs/formats.md gives the rule for a changed clock."""

import math
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import NamedTuple

from game.storage.play_time import PlayTime
from game.storage.store import Store

_SECONDS_BETWEEN_WRITES = 30
_SPENT_DAYS_KEPT = 3
_JUMP = timedelta(hours=2)
"""More than summer time or a correction from a time server."""


class Time(NamedTuple):
    local: datetime
    """What the computer's clock shows."""
    steady: float
    """Seconds on a counter that nobody can set, and that runs on while the computer sleeps."""


def system_clock() -> Time:
    if sys.platform == "linux":
        steady = time.clock_gettime(time.CLOCK_BOOTTIME)
    elif sys.platform == "darwin":
        steady = time.clock_gettime(time.CLOCK_MONOTONIC)
    else:
        steady = time.monotonic()
    return Time(datetime.now(), steady)


class Allowance:
    """The limit is the store's `play_minutes`. With no limit, nothing is counted or written."""

    def __init__(self, store: Store, clock: Callable[[], Time] = system_clock) -> None:
        self._store = store
        self._clock = clock
        self._start = clock()
        self._day = self._start.local.date()
        self._dated = False
        self._unsaved_seconds = 0.0

    @property
    def seconds_left(self) -> float:
        """Infinite when there is no limit."""
        if not self._limit:
            return math.inf
        self._follow_the_clock()
        today = self._store.play_time
        used = today.used_seconds + self._unsaved_seconds
        return max(0.0, self._limit + today.granted_seconds - used)

    @property
    def used_up(self) -> bool:
        return self.seconds_left <= 0

    def spend(self, seconds: float) -> None:
        """Call for each frame of play."""
        if self._limit:
            left = self.seconds_left
            self._unsaved_seconds += seconds
            if self._unsaved_seconds >= _SECONDS_BETWEEN_WRITES or 0 < left <= seconds:
                self.save()

    def grant(self, minutes: float) -> None:
        """So much more for today, however far the last game ran over."""
        if limit := self._limit:
            self._follow_the_clock()
            self.save()

            def granted(today: PlayTime) -> PlayTime:
                so_far = max(today.granted_seconds, today.used_seconds - limit)
                return replace(today, granted_seconds=so_far + minutes * 60)

            self._store.change_play_time(granted)

    def save(self) -> None:
        """Call before the store closes."""
        seconds, day, self._unsaved_seconds = self._unsaved_seconds, self._day, 0.0

        def spent(today: PlayTime) -> PlayTime:
            return replace(today, day=today.day or day, used_seconds=today.used_seconds + seconds)

        if seconds:
            self._store.change_play_time(spent)

    @property
    def _limit(self) -> int:
        return self._store.settings.play_minutes * 60

    def _follow_the_clock(self) -> None:
        now = self._clock()
        # While the game runs, the steady counter tells the time.
        true_time = self._start.local + timedelta(seconds=now.steady - self._start.steady)
        day, shown = true_time.date(), now.local.date()
        if day != self._day or not self._dated:
            self.save()
            self._day, self._dated = day, True
            if self._store.play_time.day != day:
                self._store.change_play_time(lambda stored: _on_day(stored, day))
        set_forward = now.local - true_time > _JUMP and shown > day
        if set_forward and shown not in self._store.play_time.spent_days:
            self._store.change_play_time(lambda stored: _with_spent_day(stored, shown))


def _on_day(stored: PlayTime, day: date) -> PlayTime:
    """Only a later date that has not been shown before brings fresh time."""
    if stored.day and day < stored.day:
        return replace(_with_spent_day(stored, stored.day), day=day)
    if day == stored.day or day in stored.spent_days:
        return replace(stored, day=day)
    return PlayTime(day, spent_days=stored.spent_days)


def _with_spent_day(stored: PlayTime, day: date) -> PlayTime:
    others = (other for other in stored.spent_days if other != day)
    return replace(stored, spent_days=(*others, day)[-_SPENT_DAYS_KEPT:])
