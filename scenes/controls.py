"""Which key and which pad button does what."""

from collections.abc import Mapping

from game.engine.devices import DIRECTIONS, Bindings
from game.engine.words import phrase

_KEYS = {
    "space": "go",
    "return": "confirm",
    "enter": "confirm",
    "escape": "escape",
    "backspace": "back",
    "p": "pause",
    "0": "pass",
    "[0]": "pass",
    "b": "build",
    "h": "hamster",
    "a": "ask",
    "r": "repeat",
    "+": "faster",
    "=": "faster",
    "[+]": "faster",
    "-": "slower",
    "[-]": "slower",
    "f11": "fullscreen",
    **{direction: direction for direction in DIRECTIONS},
    **{key: f"lift {leaf}" for leaf in range(1, 10) for key in (f"{leaf}", f"[{leaf}]")},
}
_PAD = {
    "a": "confirm",
    "b": "back",
    "x": "pass",
    "y": "build",
    "start": "pause",
    "select": "repeat",
    "left-shoulder": "slower",
    "right-shoulder": "faster",
    **{direction: direction for direction in DIRECTIONS},
}

FIXED_KEYS = ("return", "enter", "escape", "f11", *DIRECTIONS)
"""These keep their job, so that no choice of keys can lock anyone out."""
REMAPPABLE = {
    "go": phrase("Push or draw"),
    "pass": phrase("Pass"),
    "build": phrase("Build"),
    "hamster": phrase("Hamster"),
    "ask": phrase("Ask a friend"),
    "repeat": phrase("Say it again"),
    "slower": phrase("Slower"),
    "faster": phrase("Faster"),
    "pause": phrase("Pause"),
    **{f"lift {leaf}": phrase("Leaf {number}") for leaf in range(1, 10)},
}
BACK = ("escape", "back")


def bindings(remapped: Mapping[str, str]) -> Bindings:
    """`remapped` goes from an action to the key that replaces its usual ones."""
    chosen = {
        key: action
        for action, key in remapped.items()
        if action in REMAPPABLE and key and key not in FIXED_KEYS
    }
    usual = {key: action for key, action in _KEYS.items() if action not in chosen.values()}
    return Bindings(usual | chosen, _PAD, frozenset(chosen))


def key_for(action: str, remapped: Mapping[str, str]) -> str:
    keys = bindings(remapped).keys
    return next((key for key in keys if keys[key] == action), "")


def remap(remapped: Mapping[str, str], action: str, key: str) -> dict[str, str]:
    """Give `key` to `action`. An action whose main key it was takes the old key in exchange."""
    changed, other = dict(remapped), bindings(remapped).keys.get(key)
    if other in REMAPPABLE and key_for(other, remapped) == key:
        changed[other] = key_for(action, remapped)
    return changed | {action: key}
