"""The kiosk's TOML file, which staff edit by hand."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.languages import LANGUAGES
from game.model.record import GAMES
from game.model.text import ODD_SPACE, decode, printable, shown, tidy, whole_number
from game.storage.files import read_file
from game.storage.settings import is_between

_LISTS = {
    "games": tuple(GAMES),
    "levels": GAMES["capy"].choices["level"],
    "languages": tuple(LANGUAGES),
}
_ALLOWED = {
    **{
        key: f'a list of one or more of {", ".join(words)}, such as ["{words[0]}"]'
        for key, words in _LISTS.items()
    },
    "idle_seconds": "a number from 1 to 3600",
    "volume": "a whole number from 0 to 100",
    "pin": "4 to 8 digits in straight quotes",
}


class ConfigError(ValueError):
    """The message is one line that names the line or key and what is allowed, but not the path."""


@dataclass(frozen=True)
class KioskConfig:
    games: tuple[str, ...] = field(default_factory=lambda: tuple(GAMES))
    levels: tuple[str, ...] = _LISTS["levels"]
    languages: tuple[str, ...] = _LISTS["languages"]
    idle_seconds: float = 60
    volume: float = 0.7
    """From 0 to 1; the file gives it in percent."""
    pin: str = field(default="", repr=False)
    """Empty for no staff entry."""


def load_config(path: Path) -> KioskConfig:
    try:
        text = ODD_SPACE.sub(" ", decode(read_file(path)))
    except ValueError as error:
        raise ConfigError(str(error)) from None
    keys_by_line = dict(enumerate(map(_key_on, text.split("\n")), 1))
    values: dict[str, Any] = {}
    for written, value in _parse(text, keys_by_line).items():
        key = str(tidy(written))
        lines = [number for number, found in keys_by_line.items() if found == key]
        try:
            if key in values:
                raise ValueError(f"{key} is set twice")
            values[key] = _value(key, value)
        except ValueError as error:
            raise ConfigError(f"line {lines[-1]}: {error}" if lines else str(error)) from None
    return KioskConfig(**values)


def _parse(text: str, keys_by_line: dict[int, str]) -> dict[str, Any]:
    import tomllib  # Slow to import, and only a kiosk needs it.

    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ConfigError("the TOML is nested too deeply") from None
    except ValueError as error:
        cause = str(error)
    found = re.search(r"at line (\d+)", cause)
    line = int(found[1]) if found else len(keys_by_line)
    # A list that was never closed is noticed only on a later line, so blame the last key so far.
    keys = [key for number, key in keys_by_line.items() if number <= line and key]
    if found and keys_by_line[line] and keys.count(keys[-1]) > 1:
        raise ConfigError(f"line {line}: {shown(keys[-1])} is set twice")
    hint = "write one key = value on each line"
    if keys and keys[-1] in _ALLOWED:
        hint += f"; {keys[-1]} must be {_ALLOWED[keys[-1]]}"
    raise ConfigError(f"line {line}: {printable(cause.partition(' (at ')[0][:60])}; {hint}")


def _key_on(line: str) -> str:
    found = re.match(r"""[ \["']*([\w-]+)["']? *[=\].:]""", line)
    return found[1].lower() if found and (line.lstrip()[0] == "[" or "]" not in found[0]) else ""


def _value(key: str, value: object) -> object:
    if key not in _ALLOWED:
        raise ValueError(f"{shown(key)} is not a setting; the settings are {', '.join(_ALLOWED)}")
    problem = f"{key} must be {_ALLOWED[key]}"
    if key == "pin":
        pin = tidy(str(value)) if isinstance(value, str | int) else None
        if isinstance(pin, str) and re.fullmatch("([0-9]{4,8})?", pin):
            return pin
        raise ValueError(problem)  # Without the value: it may be one slip away from the real PIN.
    if isinstance(value, str) and re.fullmatch(r" *[0-9]{1,9}(\.[0-9]+)? *", value):
        value = float(value) if "." in value else int(value)  # Quoted like the PIN beside it.
    if key == "idle_seconds" and is_between(value, 1, 3600):
        return value
    if key == "volume" and is_between(percent := whole_number(value), 0, 100):
        return percent / 100
    if key in _LISTS:
        words = [tidy(word) for word in (value if isinstance(value, list) else [value])]
        wrong = [word for word in words if word not in _LISTS[key]]
        if words and not wrong:
            return tuple(dict.fromkeys(words))
        raise ValueError(f"{problem}, not {shown(wrong[0]) if wrong else 'an empty list'}")
    raise ValueError(f"{problem}, not {shown(value)}")
