"""The house that each tenant dreams of, in a cloud above its head."""

from functools import cache

from game.engine.geometry import Area
from game.engine.palette import HONEY, INK, WHITE, WOOD
from game.engine.pictures import Art, Panel, Parts, Picture, stack
from game.model.beaver import HEIGHTS

WISH_SHAPE = (180, 200)
_ROOF = Art("beaver/wish-roof")


@cache
def wish(tenant: str, built: int, *, granted: bool = False) -> Picture:
    """Its floors light up as the real house grows, and the cloud turns gold when it fits."""
    heights = HEIGHTS[tenant]
    house = _tower(heights[0], built) if len(heights) == 1 else _skyline(heights, built)
    return stack(_cloud(granted=granted), *house)


@cache
def wish_to_be_called(*, granted: bool) -> Picture:
    """The hamster would like to plant its flag beside a house that is yet to come."""
    return stack(
        _cloud(granted=granted),
        (Art("beaver/flag"), Area(0.1, 0.2, 0.333, 0.5)),
        (Art("beaver/next-floor"), Area(0.43, 0.47, 0.45, 0.21)),
        (Art("beaver/roof-hamster"), Area(0.41, 0.28, 0.49, 0.2)),
    )


def waiting_parts(spot: Area) -> tuple[Area, Area]:
    """Where a waiting tenant stands, and the cloud above it."""
    width = min(spot.w, spot.h * 0.47)
    figure = Area(spot.centre[0] - width / 2, spot.bottom - width * 1.15, width, width * 1.15)
    cloud = Area(figure.x, figure.y - width * 0.99, width, width * WISH_SHAPE[1] / WISH_SHAPE[0])
    return figure, cloud


def _cloud(*, granted: bool) -> Art:
    return Art("beaver/wish-granted" if granted else "beaver/wish")


def _tower(height: int, built: int) -> Parts:
    storey = 0.122
    ground = Area(0.29, 0.43 + storey * (height - 1) / 2, 0.42, storey)
    floors = tuple(
        (Art(f"beaver/wish-floor{'-built' * (level < built)}"), ground.moved(0, -storey * level))
        for level in range(height)
    )
    return (*floors, (_ROOF, floors[-1][1].part(-0.12, -1.05, 1.24, 1.12)))


def _skyline(heights: tuple[int, ...], built: int) -> Parts:
    """One tower for each height that would do."""
    width, storey = 0.66 / len(heights), 0.08
    layers: list[tuple[Picture, Area]] = []
    for place, height in enumerate(heights):
        ground = Area(0.15 + width * place, 0.58, width, storey)
        floor = Panel(HONEY, 2, INK, 2) if built == height else Panel(WHITE, 2, WOOD, 1.6)
        layers += [(floor, ground.moved(0, -storey * level)) for level in range(height)]
        layers.append((_ROOF, layers[-1][1].part(-0.12, -0.85, 1.24, 0.95)))
    return tuple(layers)
