"""Who speaks each language, and how a line is put to them."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path


@dataclass(frozen=True)
class Voice:
    engine: str
    name: str
    speed: float
    """What the engine is asked for."""
    tempo: float
    """What is done afterwards. Asked to go slowly, Kokoro adds sounds to short lines."""
    kilobits: int

    def __str__(self) -> str:
        return f"{self.engine} {self.name} {self.speed * self.tempo:.2f}"


VOICES = {
    "en": Voice("piper", "en_GB-cori-high", speed=0.91, tempo=1, kilobits=24),
    "de": Voice("pico", "de-DE", speed=1, tempo=1, kilobits=16),
    "fr": Voice("kokoro", "ff_siwis", speed=1, tempo=0.85, kilobits=20),
    "nl": Voice("mbrola", "nl2", speed=0.95, tempo=1, kilobits=16),
    "es": Voice("kokoro", "ef_dora", speed=1, tempo=0.85, kilobits=20),
    "it": Voice("kokoro", "if_sara", speed=1, tempo=0.94, kilobits=20),
}


@cache
def respellings(language: str) -> dict[str, str]:
    text = Path(__file__).with_name("respellings.toml").read_text(encoding="utf-8")
    return dict(tomllib.loads(text).get(language, {}))


def respell(text: str, language: str) -> str:
    """A line as its voice is given it. An entry in small letters stands for a capital too."""
    table = respellings(language)

    def replacement(found: re.Match[str]) -> str:
        word = found[0]
        return table.get(word, table.get(word[0].lower() + word[1:], word))

    if table:
        longest_first = "|".join(map(re.escape, sorted(table, key=len, reverse=True)))
        text = re.sub(rf"(?<!\w)(?:{longest_first})(?!\w)", replacement, text, flags=re.IGNORECASE)
    # A voice runs a label with no full stop on into noise, or cuts it short.
    return text if text.endswith((".", "!", "?")) else f"{text}."


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?]) ", text)
