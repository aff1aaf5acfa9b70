"""Some people's time with the game: their settings, their matches, and what they may do.

Everything in which a home and a kiosk differ is answered by a `Visit`.
"""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.flags import Launch
from game.model import Record, deal
from game.model.record import GAMES
from game.play.family import Family
from game.play.match import Match
from game.play.pin_lock import PinLock
from game.play.seating import only_friends
from game.storage.settings import Settings, Setup
from game.storage.store import Store

_DEMO_LOUDNESS = 0.3


@dataclass(frozen=True)
class Policy:
    """What is on offer."""

    grown_ups_corner: bool
    """With it come names, the history and play time."""
    window_control: bool
    """Closing, minimising and leaving fullscreen."""
    language_button: bool
    lesson_question: bool
    first_device: str


class Visit:
    policy: Policy
    staff_lock: PinLock | None = None

    def __init__(
        self, launch: Launch, disk_store: Store, system_language: Callable[[Sequence[str]], str]
    ) -> None:
        self.disk_store = disk_store
        self.store = disk_store
        """Where games and changed settings go."""
        self.config = launch.config
        self.match: Match | None = None
        """The game in hand, for the error log."""
        self._launch = launch
        self._system_language = system_language
        # Only new games draw from the first, so that nothing else changes what a seed deals.
        self._deals = random.Random(launch.seed)
        self.side_rng = random.Random(launch.seed)
        self._family: tuple[Store, Family] | None = None
        self.begin()

    @property
    def family(self) -> Family:
        """The players in the present store, so a kiosk's go with its visitor."""
        if self._family is None or self._family[0] is not self.store:
            self._family = self.store, Family(self.store)
        return self._family[1]

    @property
    def bedtime(self) -> bool:
        """Whether play time is used up. The game in hand may finish, but nothing new starts."""
        return False

    def begin(self) -> None:
        """Start afresh, from the stored settings and the flags."""
        self.settings = self._starting_settings()

    def count_play_time(self, seconds: float) -> None:
        """A child has been playing for this long."""

    def grant_more_time(self) -> None:
        """A grown-up says that play may go on."""

    def loudness(self, *, demo: bool) -> float:
        return self.config.volume * _DEMO_LOUDNESS if demo else 1.0

    def change(self, **changes: Any) -> None:
        """Change settings, and remember them. What a flag set is for this run only."""
        self.settings = replace(self.settings, **changes)
        self.store.save_settings(replace(self.store.settings, **changes))

    def choices(self, game: str) -> Mapping[str, tuple[str, ...]]:
        """Each of a game's options, with the values that are on offer here."""
        return {option: self._launch.offered(game, option) for option in GAMES[game].choices}

    def new_match(self, game: str, setup: Setup) -> Match:
        record = deal(game, len(setup.seats), self._deals, setup.options, setup.first)
        self.match = Match(replace(record, seats=setup.seats), self._deals, self._save)
        return self.match

    def resume_match(self, record: Record) -> Match:
        self.match = Match(record, self.side_rng, self._save)
        return self.match

    def unsaved_match(self, record: Record) -> Match:
        """For a lesson, a replay or the demo."""
        self.match = Match(record, self.side_rng)
        return self.match

    def _save(self, record: Record) -> None:
        if only_friends(record) and not record.position().outcome:
            saved = self.store.saved_game(record.game)
            if saved and not only_friends(saved):
                return  # Robots do not take the place of a person's game.
        self.store.save(record)

    def _starting_settings(self) -> Settings:
        settings, launch, offered = self.disk_store.settings, self._launch, self.config.languages
        known = settings.language in offered
        return replace(
            settings,
            speed=launch.speed or settings.speed,
            language=launch.language
            or (settings.language if known else self._system_language(offered)),
            fullscreen=launch.fullscreen or (settings.fullscreen and not launch.size),
        )
