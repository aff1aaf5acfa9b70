"""How long the family has played today, and its form in play-time.json."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from game.model import RecordError
from game.storage.documents import as_words, document_json, read_document
from game.storage.settings import is_between

FORMAT = 1
_MOST_SECONDS = 1e9


@dataclass(frozen=True)
class PlayTime:
    day: date | None = None
    """The date that the seconds belong to; None before the first."""
    used_seconds: float = 0
    granted_seconds: float = 0
    spent_days: tuple[date, ...] = ()
    """Dates that a changed clock has already shown, and that bring no fresh time."""

    def to_json(self) -> str:
        return document_json(
            {
                "format": FORMAT,
                "day": self.day and self.day.isoformat(),
                "used_seconds": self.used_seconds,
                "granted_seconds": self.granted_seconds,
                "spent_days": [day.isoformat() for day in self.spent_days],
            }
        )


def read_play_time(data: bytes) -> PlayTime:
    fields = read_document(data, FORMAT)
    used, granted = fields.get("used_seconds"), fields.get("granted_seconds")
    if is_between(used, 0, _MOST_SECONDS) and is_between(granted, 0, _MOST_SECONDS):
        with suppress(ValueError):
            spent = tuple(map(date.fromisoformat, as_words(fields.get("spent_days"))))
            return PlayTime(date.fromisoformat(str(fields.get("day"))), used, granted, spent)
    raise RecordError("a date or a number of seconds is wrong")
