"""A row of plots on a pavement: finished houses, and outlines of those still to come."""

import math
from collections.abc import Sequence

from game.engine.canvas import Canvas
from game.engine.geometry import Area
from game.engine.palette import CREAM, GOLD, WHITE, WOOD
from game.engine.pictures import ROUND, Art, Panel, Parts, Picture
from game.engine.text import Label
from game.model.beaver import FLOORS, HEIGHTS, TENANTS, House
from scenes.games.beaver.cards import (
    HARD_HAT,
    PRESENT,
    TENANT_SHAPE,
    house_in_street,
    tenant_art,
)
from scenes.ui.portraits import SEAT_COLOURS

STREET_SHAPE = (570, 256)
"""A street of this size has a scale of 1."""
TENT = Art("beaver/tent")
UNCOUNTED = 0.3
_OUTLINE = Panel(WHITE, 7, WHITE, 2, opacity=0.3)


class Street:
    def __init__(self, area: Area, tenants: Sequence[str], room: int) -> None:
        """It has `room` for so many plots, and one for each of `tenants`."""
        self.area = area
        self.tenants = tuple(tenants)
        self.houses: list[House | None] = [None] * len(tenants)
        self.camping = False
        """Whether the game is over, so that whoever has no house gets a tent."""
        self.scale = min(area.w / STREET_SHAPE[0], area.h / STREET_SHAPE[1])
        height = 42 * self.scale
        self.pavement = Area(area.x, area.bottom - height, area.w, height)
        self._room = room
        self._row = Area(area.x + 10, area.y, area.w - 20, area.h - height + 3)
        self._colour = WOOD

    def plot(self, number: int) -> Area:
        first = (self._room - len(self.tenants)) / 2
        return self._row.part((first + number) / self._room, 0, 1 / self._room, 1).scaled(0.98, 1)

    def parts(self, number: int, house: House) -> Parts:
        return house_in_street(house, self.plot(number))

    def draw(self, canvas: Canvas) -> None:
        self._draw_pavement(canvas)
        for number, (tenant, house) in enumerate(zip(self.tenants, self.houses, strict=True)):
            if house:
                for picture, area in self.parts(number, house):
                    canvas.draw(picture, area)
                continue
            ground = self._outline(number)[0][1]
            if self.camping:
                canvas.draw(TENT, ground.part(-0.07, -1, 1.14, 2))
                figure = ground.part(0.2, -0.5, 0.6, 1.55)
            else:
                self._draw_outline(canvas, number)
                figure = ground.part(0.1, -0.95, 0.8, 2)
            canvas.draw(tenant_art(tenant, happy=self.camping), figure.fitted(*TENANT_SHAPE))

    def _draw_pavement(self, canvas: Canvas) -> None:
        canvas.draw(Panel(CREAM, 16, self._colour, 5), self.pavement)

    def _outline(self, number: int) -> Parts:
        tenant = self.tenants[number]
        return self.parts(number, House(tenant, FLOORS[: min(HEIGHTS[tenant])]))

    def _draw_outline(self, canvas: Canvas, number: int) -> None:
        *floors, _ = (area for _, area in self._outline(number))
        for floor in floors:
            canvas.draw(_OUTLINE, floor.scaled(0.9, 0.92))
        canvas.draw(Art("beaver/plot-roof"), floors[-1].moved(0, -floors[-1].h))


class OwnStreet(Street):
    """One player's, with room for their portrait, their score and their presents."""

    def __init__(self, area: Area, seat: int, tenants: Sequence[str] = TENANTS) -> None:
        super().__init__(area, tenants, len(TENANTS))
        self.presents = 0
        self.hats = 0
        self.counted = math.inf
        """While the points are counted, the cards beyond so many are pale."""
        unit, pavement = self.scale, self.pavement
        self._colour = SEAT_COLOURS[seat]
        self._row = Area(area.x + 118 * unit, area.y, area.w - 126 * unit, self._row.h)
        self.portrait = Area(area.x + 4 * unit, pavement.y - 132 * unit, 112 * unit, 112 * unit)
        self.score = Area(area.x + 10 * unit, pavement.y - 18 * unit, 100 * unit, 62 * unit)
        self.name = Area(area.x + 114 * unit, pavement.y, 170 * unit, pavement.h)

    def present_spot(self, number: int) -> Area:
        side, left = 40 * self.scale, self.name.right + 4
        room = self.area.right - 12 - side - left
        step = min(side, room / max(1, self.presents - 1, number))
        return Area(left + step * number, self.pavement.y - 1, side, side)

    def hat_spot(self, number: int) -> Area:
        """The player wears them, one on top of another."""
        return self.portrait.part(0.21, -0.14 - 0.13 * number, 0.58, 0.414)

    def cards(self) -> list[tuple[Picture, Area]]:
        """Everything that is worth a point. A roof is the mission card."""
        cards = [
            card
            for number, house in enumerate(self.houses)
            if house
            for card in self.parts(number, house)[: house.points]
        ]
        return cards + [(PRESENT, self.present_spot(number)) for number in range(self.presents)]

    def draw(self, canvas: Canvas) -> None:
        self._draw_pavement(canvas)
        for number, house in enumerate(self.houses):
            if house is None:
                self._draw_outline(canvas, number)
            elif not house.has_mission_card:
                roof, area = self.parts(number, house)[-1]
                canvas.draw(roof, area, alpha=1 if self.counted == math.inf else UNCOUNTED)
        for number, (picture, area) in enumerate(self.cards()):
            canvas.draw(picture, area, alpha=1 if number < self.counted else UNCOUNTED)

    def draw_hats(self, canvas: Canvas) -> None:
        for number in range(self.hats):
            canvas.draw(HARD_HAT, self.hat_spot(number))

    def draw_score(self, canvas: Canvas, score: int) -> None:
        canvas.draw(Panel(GOLD, ROUND), self.score)
        canvas.draw(Label(str(score), self.score.h * 0.7, heading=True), self.score)
