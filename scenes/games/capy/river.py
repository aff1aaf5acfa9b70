"""The river: water, the real tiles, and the bridge and leaves that cover them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from game.engine.backdrop import Prop
from game.engine.board import Board
from game.engine.canvas import Canvas
from game.engine.geometry import Area
from game.engine.palette import CREAM, FOREST, GOLD, INK
from game.engine.pictures import ROUND, Art, Halo, Panel, Picture, stack
from game.engine.text import Label
from game.model.capy import LEAVES, OUTFLOW
from scenes.games.capy.tiles import ANIMAL_PART, face

_RIPPLES = 14
_RIPPLE = (90, 24)
_CURRENT = 22
_LANES = (0.0, 1.0, 0.35, 0.93, 0.05, 0.65, 1.0)
_HALO = 7
_HINGE = 0.08
_GLASS = 0.12
UNDERSIDE = Art("capy/leaf-lifted")


@dataclass
class Cover:
    prop: Prop
    lift: float = 0.0

    @property
    def halo(self) -> tuple[Picture, Area]:
        return Halo(self.prop.art, _HALO), self.prop.area.padded(_HALO)

    @property
    def underside(self) -> Area:
        """Where a leaf stands once it is folded right back."""
        (x, y), width = self.prop.area.at(0.5, _HINGE), self.prop.area.w * 1.08
        return Area(x - width / 2, y - width * 1.06, width, width * 1.06)


def places(board: Board) -> list[Area]:
    """Where a tile lies under the bridge, under each leaf, and in the outflow."""
    spots = [board.area("bridge"), *board.areas("leaf"), board.area("outflow")]
    return [Area.around(*spot.centre, *board.area("arrow").size) for spot in spots]


def board_problems(board: Board) -> Iterator[str]:
    arrow, spots = board.area("arrow"), places(board)
    animal = arrow.part(*ANIMAL_PART).padded(2)
    for cover, spot in zip((*board.all("bridge"), *board.all("leaf")), spots, strict=False):
        if cover.area.w < animal.w or cover.area.h < arrow.h:
            size = f"{math.ceil(animal.w)} by {math.ceil(arrow.h)} pixels"
            yield f"{cover.label} would not hide an animal: make it at least {size}"
        elif cover.prop and not cover.prop.hides(spot.part(*ANIMAL_PART)):
            fix = "make it larger, or use a picture with no see-through parts in the middle"
            yield f"{cover.label} would let an animal show through: {fix}"
    names = ["the arrow", "the bridge", *(f"leaf {leaf}" for leaf in LEAVES), "the outflow"]
    for name, before, spot in zip(names[1:], [arrow, *spots], spots, strict=False):
        if abs(spot.x - before.x) < arrow.w / 2 and abs(spot.y - before.y) < arrow.h / 2:
            yield f"{name} lies on top of the place before it: move it a tile's width along"


class River:
    def __init__(self, board: Board) -> None:
        self.arrow = board.area("arrow")
        self.places = places(board)
        self.bridge = Cover(board.props("bridge")[0])
        self.leaves = dict(zip(LEAVES, map(Cover, board.props("leaf")), strict=True))
        self.tiles: list[str | None] = [None] * (OUTFLOW + 1)
        self.arriving: str | None = None
        self.touched = 0
        """The tiles in places below this one are moving."""
        self._water = board.area("water")

    def draw_water(self, canvas: Canvas, clock: float) -> None:
        water, span = self._water, max(1, self._water.w - _RIPPLE[0])
        for number in range(_RIPPLES):
            x = (number * 0.618 * span + clock * _CURRENT * (1 + number % 3 / 4)) % span
            y = water.y + _LANES[number % len(_LANES)] * (water.h - _RIPPLE[1])
            area = Area(water.x + x, y, *_RIPPLE)
            canvas.draw(Art(f"capy/ripple-{number % 3 + 1}"), area, alpha=min(x, span - x) / 40)

    def draw_tiles(self, canvas: Canvas, progress: float) -> None:
        if self.arriving:
            area = self.arrow.towards(self.places[0], progress)
            canvas.draw(face(self.arriving), area, glide=True)
        for place, animal in enumerate(self.tiles):
            area = self.places[place]
            if place < self.touched:
                area = area.towards(self.places[place + 1], progress)
            if animal:
                canvas.draw(face(animal), area, glide=True)

    def draw_ghosts(self, canvas: Canvas) -> None:
        """See-through covers are drawn beneath the tiles, so the animals keep their colours."""
        self.bridge.prop._replace(alpha=0.9 * (1 - self.bridge.lift)).draw(canvas)
        for leaf in self.leaves.values():
            leaf.prop._replace(alpha=0.6 * (1 - leaf.lift)).draw(canvas)

    def draw_covers(self, canvas: Canvas, alpha: float, inviting: list[int]) -> None:
        """With an `alpha` of 0 they are glass."""
        for number in inviting:
            leaf = self.leaves[number]
            canvas.draw(*leaf.halo, mirrored=leaf.prop.mirrored)
        for number, leaf in sorted(self.leaves.items(), key=lambda pair: pair[1].lift):
            self._draw_leaf(canvas, leaf, max(_GLASS, alpha))
            lit = number in inviting
            spot = Area.around(*leaf.prop.area.at(0.5, 0.87), 68 if lit else 50)
            canvas.draw(_number(number, lit=lit), spot)
        self.bridge.prop._replace(alpha=max(_GLASS, alpha) * (1 - self.bridge.lift)).draw(canvas)

    def _draw_leaf(self, canvas: Canvas, leaf: Cover, alpha: float) -> None:
        art, down, mirrored = leaf.prop[:3]
        if not leaf.lift and alpha < 1:  # A firm rim shows that it is still a leaf.
            canvas.draw(Halo(art, 3, FOREST), down.padded(3), mirrored=mirrored)
        # It folds over at its stalk: the top shortens to nothing, and then the underside grows.
        length = math.cos(math.pi * leaf.lift)
        if length > 0:
            area = down.part(0, _HINGE * (1 - length), 1, length)
            canvas.draw(art, area, source=down.size, alpha=alpha, mirrored=mirrored)
        else:
            up = leaf.underside
            area = up.part(0, 1 + length, 1, -length)
            canvas.draw(UNDERSIDE, area, source=up.size, mirrored=(mirrored[0], False))


def _number(number: int, *, lit: bool) -> Picture:
    disc = Panel(GOLD if lit else CREAM, ROUND, INK, 4 if lit else 3)
    return stack(disc, (Label(str(number), 42 if lit else 30, heading=True), Area(0, 0, 1, 1)))
