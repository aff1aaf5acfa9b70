"""The family's own sounds and pictures: recorded names and postcards."""

from datetime import datetime
from itertools import count
from pathlib import Path

from game.model import RecordError
from game.storage.files import read_file, write_new
from game.storage.players import PLAYER_ID

MOST_RECORDING_BYTES = 500_000
MOST_POSTCARDS = 200


def recording_file(root: Path, player_id: str) -> Path:
    return root / "names" / f"{player_id}.wav"


def check_recording(wav: bytes) -> None:
    if len(wav) > MOST_RECORDING_BYTES:
        raise ValueError(f"the recording is too large: over {MOST_RECORDING_BYTES // 1000} kB")
    if (wav[:4], wav[8:12]) != (b"RIFF", b"WAVE"):
        raise ValueError("the recording is not a WAV file")


def load_recording(root: Path, player_id: str) -> bytes | None:
    """None if there is none that can be used. A bad one is left where it is."""
    if not PLAYER_ID.fullmatch(player_id):
        return None
    try:
        wav = read_file(recording_file(root, player_id))
        check_recording(wav)
    except (RecordError, ValueError):
        return None
    return wav


def postcard_folder(root: Path) -> Path:
    return root / "postcards"


def postcards_are_full(root: Path) -> bool:
    """A child who loves the camera must not fill the disk."""
    try:
        return len(list(postcard_folder(root).glob("postcard-*.png"))) >= MOST_POSTCARDS
    except OSError:
        return False  # Saving will fail too, and say so.


def save_postcard(root: Path, png: bytes) -> Path:
    """Under a name that no file has yet. Raises OSError."""
    folder, stem = postcard_folder(root), f"postcard-{datetime.now():%Y-%m-%d-%H%M%S}"
    numbers = count(2)
    path = folder / f"{stem}.png"
    while not write_new(path, png):
        path = folder / f"{stem}-{next(numbers)}.png"
    return path
