"""One visitor after another at an unattended screen. Only what staff change is kept."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.flags import Launch
from game.play.pin_lock import PinLock
from game.play.visit import Policy, Visit
from game.storage.store import Store


class KioskVisit(Visit):
    def __init__(
        self, launch: Launch, disk_store: Store, system_language: Callable[[Sequence[str]], str]
    ) -> None:
        super().__init__(launch, disk_store, system_language)
        self.policy = Policy(
            grown_ups_corner=False,
            window_control=False,
            language_button=len(self.config.languages) > 1,
            lesson_question=False,
            first_device="touch",
        )
        self.staff_lock = PinLock(self.config.pin) if self.config.pin else None

    @property
    def staff_present(self) -> bool:
        return self.store is self.disk_store

    def begin(self) -> None:
        """Forget the last visitor, and lock the staff's screen."""
        super().begin()
        self.settings = replace(self.settings, fullscreen=True, names={}, setups={})

    def admit_staff(self) -> None:
        self.begin()
        self._use_store(self.disk_store)

    def deserted(self, seconds_kept_waiting: float) -> bool:
        return seconds_kept_waiting > self.config.idle_seconds

    def loudness(self, *, demo: bool) -> float:
        return super().loudness(demo=demo) if demo else self.config.volume

    def _visitors_store(self) -> Store:
        return Store(None)
