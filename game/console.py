"""Where words for the console go when nobody can see one: into a message box."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

_TITLE = "Capy & Co."
_MOST_KEPT = 8000
_MOST_LINES = 50
"""A message box does not scroll."""


def has_console() -> bool:
    """Windows gives a windowed program no streams; our desktop entries set the variable."""
    from_finder = sys.platform == "darwin" and hasattr(sys, "frozen") and os.getppid() == 1
    return not (sys.stderr is None or from_finder or os.environ.get("CAPY_NO_CONSOLE"))


class Transcript(io.StringIO):
    """Keeps the start of what is written, and passes all of it on to a stream if there is one."""

    def __init__(self, stream: TextIO | None) -> None:
        super().__init__()
        self._stream = stream

    def write(self, text: str) -> int:
        super().write(text[: _MOST_KEPT - self.tell()])
        if self._stream:
            with suppress(OSError, ValueError):
                self._stream.write(text)
                self._stream.flush()
        return len(text)


@contextmanager
def transcripts() -> Iterator[tuple[Transcript, Transcript]]:
    """Record standard output and standard error."""
    output, errors = Transcript(sys.stdout), Transcript(sys.stderr)
    with redirect_stdout(output), redirect_stderr(errors):
        yield output, errors


def forget_transcript() -> None:
    """What went to standard error has been on the screen, and needs no message box."""
    if isinstance(sys.stderr, Transcript):
        sys.stderr.seek(0)
        sys.stderr.truncate()


def show_message_box(text: str, *, failed: bool) -> None:
    lines = text.strip().removeprefix("capy-and-co: ").splitlines()
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = ["…"]
    text = "\n".join(lines)
    if sys.platform == "win32":  # Without pygame, which may be what failed.
        import ctypes

        error_icon, information_icon = 0x10, 0x40
        icon = error_icon if failed else information_icon
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, icon)
    else:
        _show_with_pygame(text, failed=failed)


def _show_with_pygame(text: str, *, failed: bool) -> None:
    import textwrap

    wrapped = "\n".join(textwrap.fill(line, 90) for line in text.splitlines())
    with suppress(Exception):  # No display, or no pygame: standard error has the text already.
        import pygame

        pygame.display.message_box(_TITLE, wrapped, message_type="error" if failed else "info")
