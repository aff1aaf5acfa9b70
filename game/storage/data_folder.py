"""The files of the data folder, and where each goes."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Generic

from game.model import RecordError
from game.model.record import GAMES
from game.storage.erasing import blank_in_damaged_file, rename_in_record
from game.storage.files import (
    UnreadableFileError,
    matching,
    remove,
    remove_partial_files,
    write_atomically,
)
from game.storage.guarded_files import Content, GuardedFiles, Notice, Reader
from game.storage.media import recording_file
from game.storage.play_time import PlayTime, read_play_time
from game.storage.players import Roster, read_roster
from game.storage.saved_games import SavedGames
from game.storage.settings import Settings, read_settings


class DocumentFile(Generic[Content]):
    """A JSON file and its backup."""

    def __init__(self, files: GuardedFiles, name: str, read: Reader[Content], default: Content):
        self._files, self._read, self._default = files, read, default
        self.path, self.backup = files.root / name, files.root / "backups" / name

    def load(self) -> Content:
        return self._files.load(self.path, self._read, [self.backup]) or self._default

    def update(self, change: Callable[[Content], Content]) -> Content:
        """Change what the disk holds now, whoever wrote it."""
        self._files.require_readable(self.path, self._read)
        content = change(self.load())
        # The backup goes first, so that a kill never leaves an erased name in it.
        try:
            self._files.write(self.backup, content, self._read)
        except OSError:
            self._files.notify(Notice("unwritable", self._files.root))
        self._files.write(self.path, content, self._read)
        return content


class DataFolder:
    """Loading never raises. Saving raises OSError, and is done with the folder locked."""

    def __init__(self, root: Path, notify: Callable[[Notice], None]) -> None:
        self._files = GuardedFiles(root, notify)
        self._settings = DocumentFile(self._files, "settings.json", read_settings, Settings())
        self._roster = DocumentFile(self._files, "players.json", read_roster, Roster())
        self.play_time = DocumentFile(self._files, "play-time.json", read_play_time, PlayTime())

    def games(self, roster: Roster | None = None) -> SavedGames:
        """Records are read and written with the names in `roster`, or else with the disk's."""
        return SavedGames(self._files, (roster or self.load_roster()).named_record)

    def load_settings(self) -> Settings:
        return self._settings.load()

    def update_settings(self, change: Callable[[Settings], Settings]) -> Settings:
        roster = self._roster.load()
        return self._settings.update(lambda settings: roster.named_settings(change(settings)))

    def load_roster(self) -> Roster:
        return self._roster.load().with_named_portraits(self.load_settings())

    def update_roster(self, change: Callable[[Roster], Roster]) -> Roster:
        def changed(stored: Roster) -> Roster:
            before = stored.with_named_portraits(self.load_settings())
            after = change(before)
            # Other files go first: after a kill, a name is either gone or still the player's.
            self._clear_deleted(before, after)
            if after.deleted != stored.deleted or _old_names(before, after):
                self._erase_names(_old_names(before, after), after)
            return after

        return self._roster.update(changed)

    def save_recording(self, player_id: str, wav: bytes | None) -> None:
        path = recording_file(self._files.root, player_id)
        if wav is None:
            remove(path)
        elif player_id not in self.load_roster().deleted:
            write_atomically(path, wav)

    def _clear_deleted(self, before: Roster, after: Roster) -> None:
        """Remove what belonged to deleted players alone."""
        games = self.games(after)
        for player_id in (each.id for each in before.players if each.id in after.deleted):
            steps = [partial(remove, recording_file(self._files.root, player_id))]
            steps += [
                partial(games.discard, record)
                for game in GAMES
                for _, record in games.load_unfinished(game)
                if after.is_left_by(player_id, record)
            ]
            self._try_each(steps)

    def _erase_names(self, old_names: list[str], roster: Roster) -> None:
        root = self._files.root
        steps: list[Callable[[], object]] = [
            partial(self._settings.update, roster.named_settings)
            if self._settings.path.exists()
            else partial(remove, self._settings.backup)
        ]
        steps += [partial(rename_in_record, path, roster) for path in self.games(roster).files()]
        for path in matching(root / "damaged", "*.json"):
            steps.append(partial(blank_in_damaged_file, path, old_names))
        for folder in ("", "saves", "saves/waiting", "backups", "history", "names"):
            steps.append(partial(remove_partial_files, root / folder, float("-inf")))
        self._try_each(steps)

    def _try_each(self, steps: Iterable[Callable[[], object]]) -> None:
        for step in steps:
            try:
                step()
            except (OSError, UnreadableFileError):
                # One such file must not keep a name in all the others.
                self._files.notify(Notice("unwritable", self._files.root))
            except RecordError:
                pass  # It is gone, damaged or newer, and is not ours to rewrite.


def _old_names(before: Roster, after: Roster) -> list[str]:
    return [each.name for each in before.players if after.names.get(each.id) != each.name]
