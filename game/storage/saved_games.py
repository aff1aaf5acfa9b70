"""The records in the data folder: unfinished games, their backups and the history."""

import json
import zlib
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache, partial
from pathlib import Path

from game.model import Record, RecordError, Seat, read_record
from game.model.record import GAMES
from game.storage.files import matching, modified_ns, remove
from game.storage.guarded_files import TIME_IN_NAMES, GuardedFiles

HISTORY_LIMIT = 30
UNFINISHED_PER_GAME = 20
BACKUPS_PER_GAME = 10
"""Beyond those of the games that wait for their players."""
_DEAL_FILE = f"-{'[0-9a-f]' * 8}.json"
_read_lately = lru_cache(maxsize=2)(read_record)
"""One save reads the same bytes four times, and each reading replays the game."""


@dataclass(frozen=True)
class Finished:
    when: datetime
    record: Record

    @property
    def id(self) -> str:
        """The name of its file in the history."""
        return f"{self.when.astimezone(UTC):{TIME_IN_NAMES}}-{self.record.game}"


def group_of(seats: Sequence[Seat]) -> tuple[str, ...]:
    """Who plays, in any order. Guests and computer friends are known by their portraits."""
    return tuple(sorted(seat.player or f"a {seat.character}" for seat in seats))


def deal_name(record: Record) -> str:
    """A name that stays the same from a game's first move to its last."""
    deal = [dict(record.options), record.players, record.first, record.deck]
    if record.seats:  # With a seed, two groups may get the same deck.
        deal.append(group_of(record.seats))
    return f"{record.game}-{zlib.crc32(json.dumps(deal, sort_keys=True).encode()):08x}"


class SavedGames:
    """Loading never raises; saving raises OSError.

    The latest unfinished game of a kind is saves/GAME.json, and other groups' games wait in
    saves/waiting. Each deal has a backup of its own. It is the last good copy of the save, and it
    outlives the save when a new game, or another running copy, takes its place.
    """

    def __init__(self, files: GuardedFiles, named: Callable[[Record], Record]) -> None:
        self._files = files
        self._named = named
        self._waiting = files.root / "saves" / "waiting"
        self._backups = files.root / "backups"
        self._history = files.root / "history"

    def load_unfinished(self, game: str) -> list[tuple[int, Record]]:
        """One for each group, newest first, each with the time of its last move."""
        found: dict[tuple[str, ...], tuple[int, Record]] = {}
        for path, record in self._saves(game).items():
            if not record.position().outcome and not self._was_finished(path, record):
                found.setdefault(group_of(record.seats), (modified_ns(path), record))
        return list(found.values())

    def save(self, record: Record) -> None:
        record = self._named(record)
        save, read = self._save(record.game), self._reader(record.game)
        group = group_of(record.seats)
        try:
            self._files.require_readable(save, read)
            old = self._latest(record.game)
            if old and not self._backup(old).exists():
                self._files.write(self._backup(old), old, read)
            if old and group_of(old.seats) != group and not self._was_finished(save, old):
                self._files.write(self._waiting_file(old), old, read, modified_ns(save))
            self._files.write(save, record, read)
        finally:
            self._files.write(self._backup(record), record, read)
        if not old or deal_name(old) != deal_name(record):
            self._tidy(record)

    def finish(self, finished: Finished) -> None:
        record, entry = self._named(finished.record), self._history / f"{finished.id}.json"
        for game in GAMES:  # Once there is a newer entry, such a save could not be recognised.
            for path, old in self._saves(game).items():
                if self._was_finished(path, old):
                    self.discard(old)
        self._files.write(entry, record, read_record)
        self.discard(record)
        self._prune(self._history_files(), HISTORY_LIMIT, keep=entry)

    def discard(self, record: Record) -> None:
        """Remove a deal's save and backup. The next newest game becomes the latest."""
        game, name = record.game, deal_name(self._named(record))
        saves, save, read = self._saves(game), self._save(game), self._reader(game)
        for path in (
            *self._deal_files(self._backups, game),
            *self._deal_files(self._waiting, game),
        ):
            old = self._files.read(path, read)
            if isinstance(old, Record) and deal_name(old) == name:
                remove(path)
        old = self._files.require_readable(save, read)
        if isinstance(old, Record) and deal_name(old) == name:
            for path, other in saves.items():
                if group_of(other.seats) != group_of(old.seats):
                    self._files.write(save, other, read, modified_ns(path))
                    remove(path)
                    return
            remove(save)

    def load_history(self, skip: Collection[str] = ()) -> list[Finished]:
        """Newest first, without the games whose ids are in `skip`."""
        return [
            Finished(when, self._named(record))
            for path, when in list(self._history_files().items())[:HISTORY_LIMIT]
            if path.stem not in skip and (record := self._files.load(path, read_record))
        ]

    def files(self) -> list[Path]:
        """Every record that the game itself wrote."""
        paths = list(self._history_files())
        for game in GAMES:
            paths += [self._save(game), *self._deal_files(self._waiting, game)]
            paths += self._deal_files(self._backups, game)
        return paths

    def _save(self, game: str) -> Path:
        return self._files.root / "saves" / f"{game}.json"

    def _waiting_file(self, record: Record) -> Path:
        return self._waiting / f"{deal_name(record)}.json"

    def _backup(self, record: Record) -> Path:
        return self._backups / f"{deal_name(record)}.json"

    def _reader(self, game: str) -> Callable[[bytes], Record]:
        return partial(self._read_game, game)

    def _read_game(self, game: str, data: bytes) -> Record:
        record = _read_lately(data)
        if record.game != game:
            raise RecordError(f"this is a game of {record.game}")
        return self._named(record)

    def _latest(self, game: str) -> Record | None:
        backups = self._deal_files(self._backups, game)
        return self._files.load(self._save(game), self._reader(game), backups)

    def _saves(self, game: str) -> dict[Path, Record]:
        """The latest, then the waiting ones, newest first."""
        saves = {self._save(game): self._latest(game)}
        for path in self._deal_files(self._waiting, game)[: 2 * UNFINISHED_PER_GAME]:
            saves[path] = self._files.load(path, self._reader(game), [self._backups / path.name])
        return {path: record for path, record in saves.items() if record}

    def _was_finished(self, save: Path, record: Record) -> bool:
        """A kill can leave the save of a game that has just reached the history."""
        for path in list(self._history_files())[:1]:
            if modified_ns(path) > modified_ns(save):
                last = self._files.read(path, read_record)
                return (
                    isinstance(last, Record)
                    and deal_name(self._named(last)) == deal_name(record)
                    and last.moves[: len(record.moves)] == record.moves
                )
        return False

    def _tidy(self, latest: Record) -> None:
        """Keep one game for each group, and the numbers of games and backups within bounds."""
        groups, waiting = {group_of(latest.seats)}, set()
        for path, record in self._saves(latest.game).items():
            if path.parent != self._waiting:
                continue
            if group_of(record.seats) in groups or len(groups) == UNFINISHED_PER_GAME:
                # Written afresh, so that it is not the first backup to go.
                if deal_name(record) != deal_name(latest):
                    self._files.write(self._backup(record), record, read_record)
                remove(path)
            else:
                groups.add(group_of(record.seats))
                waiting.add(path.name)
        self._files.write(self._backup(latest), latest, read_record)  # It must stay the newest.
        backups = self._deal_files(self._backups, latest.game)
        spare = [path for path in backups if path.name not in waiting]
        self._prune(spare, BACKUPS_PER_GAME, keep=self._backup(latest))

    def _deal_files(self, folder: Path, game: str) -> list[Path]:
        """Newest first."""
        return sorted(matching(folder, game + _DEAL_FILE), key=modified_ns, reverse=True)

    def _history_files(self) -> dict[Path, datetime]:
        """Newest first. Files with other names are somebody else's."""
        times = {}
        for path in sorted(matching(self._history, "*.json"), reverse=True):
            with suppress(ValueError, OverflowError, OSError):
                when = datetime.strptime(path.stem.rpartition("-")[0], TIME_IN_NAMES)
                times[path] = when.replace(tzinfo=UTC).astimezone()
        return times

    def _prune(self, newest_first: Iterable[Path], limit: int, keep: Path) -> None:
        """`keep` was just written, and may look old if the clock has been set back."""
        for path in [path for path in newest_first if path != keep][limit - 1 :]:
            if self._files.load(path, read_record):
                remove(path)
