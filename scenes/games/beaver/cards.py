"""The pictures of floors, roofs, tenants and the houses that they wish for."""

from functools import cache

from game.engine.geometry import Area
from game.engine.palette import CREAM, HONEY, WHITE, WOOD
from game.engine.pictures import Art, Panel, Picture, stack
from game.model.beaver import HEIGHTS, House
from scenes.ui.portraits import SEAT_COLOURS

FLOOR_SHAPE = (300, 140)
TENANT_SHAPE = (240, 280)
TALLEST = max(HEIGHTS["hamster"])
HOUSE_SHAPE = (340, TALLEST * 140 + 150)
CARD_BACK = Art("beaver/card-back")


def floor_art(floor: str) -> Art:
    return Art(f"beaver/floor-{floor}")


def roof_art(tenant: str) -> Art:
    return Art(f"beaver/roof-{tenant}")


def tenant_art(tenant: str, *, happy: bool = False) -> Art:
    return Art(f"beaver/{tenant}{'-happy' if happy else ''}")


def roof_on(floor: Area) -> Area:
    return floor.part(-20 / 300, -144 / 140, 340 / 300, 150 / 140)


def house_parts(house: House, plot: Area) -> list[tuple[Picture, Area]]:
    """Its floors from the ground up and then its roof, standing at the foot of `plot`."""
    width = plot.fitted(*HOUSE_SHAPE).w * FLOOR_SHAPE[0] / HOUSE_SHAPE[0]
    height = width * FLOOR_SHAPE[1] / FLOOR_SHAPE[0]
    ground = Area(plot.centre[0] - width / 2, plot.bottom - height, width, height)
    parts: list[tuple[Picture, Area]] = [
        (floor_art(floor), ground.moved(0, -height * level))
        for level, floor in enumerate(house.floors)
    ]
    return [*parts, (roof_art(house.tenant), roof_on(parts[-1][1]))]


def point_cards(house: House, plot: Area) -> list[tuple[Picture, Area]]:
    """The parts that are worth a point. A roof is the mission card."""
    return house_parts(house, plot)[: house.points]


@cache
def wish(tenant: str, seat: int, built: int, edge: float = 7) -> Picture:
    """A mission card in the player's colour. Its floors light up as the real house grows."""
    heights = HEIGHTS[tenant]
    # The hamster's card is a skyline: one tower for each height that would do.
    width, storey = (0.6, 0.165) if len(heights) == 1 else (0.8 / len(heights), 0.135)
    layers: list[tuple[Picture, Area]] = []
    for place, height in enumerate(heights):
        ground = Area(0.5 + width * (place - len(heights) / 2), 0.92 - storey, width, storey)
        lit = built if len(heights) == 1 or built == height else 0
        for level in range(height):
            picture: Picture = Art(f"beaver/wish-floor{'-built' if level < lit else ''}")
            if len(heights) > 1:
                picture = Panel(HONEY if lit else WHITE, edge / 3, WOOD, edge / 3.5)
            layers.append((picture, ground.moved(0, -storey * level)))
        layers.append((Art("beaver/wish-roof"), layers[-1][1].part(-0.12, -1.05, 1.24, 1.12)))
    return stack(Panel(CREAM, 2 * edge, SEAT_COLOURS[seat], edge), *layers)


def waiting_parts(spot: Area) -> tuple[Area, Area]:
    """Where a waiting tenant stands, and where its card is held above it."""
    width = min(spot.w, spot.h * 136 / 330)
    figure = Area(spot.centre[0] - width / 2, spot.bottom - width * 1.17, width, width * 1.17)
    return figure, figure.part(0.04, -1.07, 0.92, 1.06)
