"""The round buttons that every screen uses."""

from collections.abc import Callable

from game.engine.geometry import Area
from game.engine.narrator import Narrator
from game.engine.palette import CREAM, GREEN
from game.engine.widgets import Button, disc
from game.engine.words import spoken
from scenes.controls import BACK

_CORNER, _MARGIN = 110, 20


def top_left(area: Area, place: int = 0) -> Area:
    """Where a small button goes, counting from the corner."""
    return Area(area.x + _MARGIN + place * (_CORNER + _MARGIN), area.y + 16, _CORNER, _CORNER)


def top_right(area: Area, place: int = 0) -> Area:
    return top_left(area)._replace(x=area.right - (place + 1) * (_CORNER + _MARGIN))


def round_button(
    icon: str,
    area: Area,
    name: str,
    do: Callable[[], object] | None,
    actions: tuple[str, ...] = (),
    *,
    label: str = "",
    main: bool = False,
) -> Button:
    """Its id is the name of its icon."""
    picture = disc(icon, GREEN if main else CREAM)
    return Button(icon, area, (lambda _: do()) if do else None, picture, name, label, actions)


def back_button(area: Area, do: Callable[[], object]) -> Button:
    return round_button("back", area, spoken("Back"), do, BACK)


def erase_button(area: Area, do: Callable[[], object]) -> Button:
    button = round_button("erase", area, spoken("Rub out"), do)
    button.repeats = True
    return button


def repeat_button(area: Area, narrator: Narrator) -> Button:
    # It has no spoken name, which would take the place of the line to be said again.
    button = round_button("repeat", area, "", narrator.repeat, ("repeat",))
    button.burst_group = "repeat"
    return button
