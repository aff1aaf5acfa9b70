"""The river trail as a picture map. Every stop can be pressed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.engine.backdrop import Backdrop, Prop
from game.engine.canvas import Canvas
from game.engine.devices import Input
from game.engine.geometry import BLEED, UPRIGHT_BLEED, Area, row
from game.engine.palette import CREAM, GOLD, INK, LIME, WATER, WOOD
from game.engine.pictures import ROUND, Art, Panel, Parts, Picture, icon, shadow, stack
from game.engine.text import Label
from game.engine.widgets import Button, draw_tick
from game.model.capy_options import animals_of, is_cooperative, leaves_of, whistle_spaces_of
from game.model.core import Options
from game.play.trail import MOST_STARS, Stop
from scenes.context import Context
from scenes.games.capy import trail_lines
from scenes.ui.screen import Screen

BOX_MARK = stack(Art("capy/box"), (Panel(INK, 6, INK, 4, opacity=0), Area(0, 0, 1, 1)))
_STOP = (270, 186)
# These follow the river in menu/trail.svg and menu/trail-upright.svg.
_WIDE = (
    *((x, 275) for x in (300, 630, 960, 1290, 1620)),
    *((x, 560) for x in (1560, 1150, 750, 350)),
    *((x, 845) for x in (280, 640, 1010, 1380)),
)
_UPRIGHT = tuple(
    (x, 1640 - 280 * line) for line in range(5) for x in (200, 540, 880)[:: (-1) ** line]
)


class Trail(NamedTuple):
    mode: str
    stops: tuple[Stop, ...]
    chosen: Stop
    proposed: Stop
    stars: Mapping[str, int]
    """The best of any of the players, by stop id."""


def stop_parts(options: Options, area: Area) -> Parts:
    """What a stop holds: its animals, its leaves on the water, and the whistles to spare."""
    animals, unit = animals_of(options), area.h / 184
    whistles = whistle_spaces_of(options) if is_cooperative(options) else 0

    def line(count: int, down: float, size: tuple[float, float], gap: float) -> list[Area]:
        return row(count, area.at(0.5, down), (size[0] * unit, size[1] * unit), gap * unit)

    if len(animals) <= 5:
        spots = line(len(animals), 0.28, (64, 96), -14 if len(animals) == 5 else -2)
    else:
        behind = len(animals) // 2
        spots = line(behind, 0.21, (48, 72), 2) + line(len(animals) - behind, 0.37, (48, 72), 2)
        if len(animals) % 2 == 0:  # Or the front row would hide the back one.
            spots = [s.moved(12 * unit * (1 if n < behind else -1), 0) for n, s in enumerate(spots)]
    leaves = line(leaves_of(options), 0.69, (18, 50), 9)
    river = Area.around(*area.at(0.5, 0.685), (len(leaves) * 27 + 16) * unit, 24 * unit)
    parts: list[tuple[Picture, Area]] = [(Panel(WATER, ROUND, edge_width=0), river)]
    parts += zip((Art(f"animals/{animal}") for animal in animals), spots, strict=True)
    parts += ((Art("jungle/leaf-1"), leaf) for leaf in leaves)
    parts += ((Art("capy/whistle"), spot) for spot in line(whistles, 0.91, (40, 40), 0))
    return tuple(parts)


class TrailMap(Screen):
    tune = "tune-title"
    greeting = trail_lines.WHERE_TO

    def __init__(self, context: Context, trail: Trail, pick: Callable[[Stop], None]) -> None:
        super().__init__(context)
        self._trail, self._pick = trail, pick
        self._on_stop = {
            stop: stop_parts(stop.options_for(trail.mode), Area(0, 0, *_STOP).padded(-8))
            for stop in trail.stops
        }
        self._box_levels = {stop for stop in trail.stops if stop.box_level}
        self.focus = trail.chosen.id

    def reshape(self, frame: Area) -> None:
        name, area = ("trail-upright", UPRIGHT_BLEED) if frame.upright else ("trail", BLEED)
        self.backdrop = Backdrop(LIME, (Prop(Art(f"menu/{name}"), area),), frame)

    def buttons(self) -> list[Button]:
        buttons = [
            Button(
                stop.id,
                self._area_of(stop),
                partial(self._choose, stop),
                self._face(stop),
                trail_lines.STOP_NAMES[stop.id],
                radius=34,
            )
            for stop in self._trail.stops
        ]
        return [*buttons, self.back_button(), self.repeat_button()]

    def draw_scenery(self, canvas: Canvas) -> None:
        sign = Area.around(*self.area._replace(h=142).centre, 560, 96)
        canvas.draw(Panel(radius=40, edge_width=5), sign)
        words = self.context.words(trail_lines.TRAIL)
        canvas.draw(Label(words, 56, heading=True), sign.padded(-10))
        for stop in self._trail.stops:
            canvas.draw(shadow(34), self._area_of(stop).moved(0, 8))

    def draw_foreground(self, canvas: Canvas) -> None:
        trail = self._trail
        for stop, parts in self._on_stop.items():
            area = self._area_of(stop)
            for picture, part in parts:
                canvas.draw(picture, part.moved(area.x, area.y))
            if stop in self._box_levels:
                self._draw_box_mark(canvas, stop, area)
            if trail.mode == "cooperative":
                for number, spot in enumerate(row(MOST_STARS, area.at(0.5, -0.08), (50, 50), 0)):
                    won = number < trail.stars[stop.id]
                    canvas.draw(icon("star" if won else "star-empty"), spot)
        corner = self._area_of(trail.proposed).at(0, 0)
        canvas.draw(icon("flag"), Area(corner[0] - 24, corner[1] - 106, 120, 120))
        draw_tick(canvas, self._area_of(trail.chosen))

    def _draw_box_mark(self, canvas: Canvas, stop: Stop, area: Area) -> None:
        plate = Area.around(area.centre[0] + 20, area.bottom + 14, 170, 42)
        canvas.draw(Panel(CREAM, 14, WOOD, 5), plate)
        name = self.context.words(trail_lines.STOP_NAMES[stop.id])
        canvas.draw(Label(name, 28, heading=True), plate.part(0.08, 0, 0.88, 1))
        canvas.draw(BOX_MARK, Area.around(area.x + 16, area.bottom - 8, 76))

    def _face(self, stop: Stop) -> Panel:
        fill = GOLD if stop == self._trail.chosen else CREAM
        return Panel(fill, 14, WOOD, 10) if stop in self._box_levels else Panel(fill, 34)

    def _area_of(self, stop: Stop) -> Area:
        return Area.around(*(_UPRIGHT if self.area.upright else _WIDE)[stop.index], *_STOP)

    def _choose(self, stop: Stop, _: Input) -> None:
        self._pick(stop)
        self.context.navigator.back()
        self.context.narrator.say(trail_lines.STOP_NAMES[stop.id])
