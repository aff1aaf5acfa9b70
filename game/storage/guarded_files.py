"""What to do with a file of the data folder that is damaged, newer or held by another program."""

import errno
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, Protocol, TypeVar

from game.model import NewerFormatError, RecordError
from game.storage.files import (
    MissingFileError,
    UnreadableFileError,
    move,
    read_file,
    write_atomically,
)

TIME_IN_NAMES = "%Y%m%d-%H%M%S-%f"
Fault = Literal["missing", "unreadable", "damaged", "newer"]


class Storable(Protocol):
    def to_json(self) -> str: ...


Content = TypeVar("Content", bound=Storable)
Reader = Callable[[bytes], Content]


@dataclass(frozen=True)
class Notice:
    kind: Literal["damaged", "newer", "unwritable"]
    file: Path
    """Where the file was found; for "unwritable", the data folder."""


class GuardedFiles:
    """Reading and loading never raise; writing raises OSError."""

    def __init__(self, root: Path, notify: Callable[[Notice], None]) -> None:
        self.root = root
        self.notify = notify

    def read(self, path: Path, read: Reader[Content]) -> Content | Fault:
        try:
            return read(read_file(path))
        except MissingFileError:
            return "missing"
        except UnreadableFileError:
            # Without even a name, the folder itself is out of reach.
            return "unreadable" if os.path.lexists(path) else "missing"
        except NewerFormatError:
            self.notify(Notice("newer", path))
            return "newer"
        except RecordError:
            self.notify(Notice("damaged", path))
            return "damaged"

    def load(
        self, path: Path, read: Reader[Content], backups: Iterable[Path] = ()
    ) -> Content | None:
        """The file, or else the first good backup, which also takes a damaged file's place."""
        found = self.read(path, read)
        if not isinstance(found, str):
            return found
        if found == "missing":
            return None
        good = next(filter(None, (self.load(backup, read) for backup in backups)), None)
        if found == "damaged":
            try:
                if good:
                    self.write(path, good, read)
                else:
                    move(path, self._aside(path))
            except FileNotFoundError:
                pass  # Another running copy was quicker.
            except OSError:
                self.notify(Notice("unwritable", self.root))
        return good

    def require_readable(self, path: Path, read: Reader[Content]) -> Content | Fault:
        """Like `read`, before a write: what could not be read must not be replaced."""
        found = self.read(path, read)
        if found == "unreadable":
            raise PermissionError(errno.EACCES, "the file cannot be read", str(path))
        return found

    def write(
        self, path: Path, content: Content, read: Reader[Content], modified_ns: int | None = None
    ) -> None:
        old = self.require_readable(path, read)
        if old != "newer":
            aside = self._aside(path) if old == "damaged" else None
            data = f"{content.to_json()}\n".encode()
            write_atomically(path, data, move_old_to=aside, modified_ns=modified_ns)

    def _aside(self, path: Path) -> Path:
        now = datetime.now(UTC)
        return self.root / "damaged" / f"{now:{TIME_IN_NAMES}}-{os.getpid()}-{path.name}"
