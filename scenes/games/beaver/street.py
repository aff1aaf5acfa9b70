"""One player's street: finished houses, animals still waiting, and presents from neighbours."""

from game.engine.canvas import Canvas
from game.engine.geometry import Area
from game.engine.palette import LIME, SAND
from game.engine.pictures import Art, Panel, Picture
from game.model.beaver import FLOORS, HEIGHTS, TENANTS, House
from scenes.games.beaver.cards import (
    floor_art,
    house_parts,
    point_cards,
    tenant_art,
    waiting_parts,
    wish,
)

_ROOMY = 400
"""A street this tall has its player above the houses instead of beside them."""


class Street:
    def __init__(self, area: Area, seat: int) -> None:
        self.area = area
        self.seat = seat
        self.houses: list[House] = []
        self.gifts: list[str] = []
        x, y, w, h = area
        if h >= _ROOMY:
            self.portrait, self.name = (
                Area(x + 12, y + 12, 110, 110),
                Area(x + 126, y + 40, 170, 52),
            )
            self.score = Area(area.right - 108, y + 30, 88, 72)
            self._gift = Area(area.right - 206, y + 66, 84, 39)
            self._row = Area(x + 14, y + 124, w - 28, h - 146)
        else:
            self.portrait, self.name = Area(x + 22, y + 10, 92, 92), Area(x + 8, y + 102, 124, 36)
            self.score = Area(x + 14, y + 146, 62, 56)
            self._gift = Area(x + 80, y + 178, 54, 25)
            self._row = Area(x + 138, y + 12, w - 152, h - 32)

    def plot(self, tenant: str) -> Area:
        share = 1 / len(TENANTS)
        return self._row.part(TENANTS.index(tenant) * share, 0, share, 1)

    def waiting_spot(self, tenant: str) -> Area:
        return self.plot(tenant).scaled(0.84, 1)

    def gift_spot(self, index: int) -> Area:
        return self._gift.moved(index % 2 * 3, -min(index, 8) * self._gift.h / 6)

    def cards(self) -> list[tuple[Picture, Area]]:
        """Every card that is worth a point, and where it lies."""
        cards = [card for h in self.houses for card in point_cards(h, self.plot(h.tenant))]
        return cards + [(floor_art(gift), self.gift_spot(n)) for n, gift in enumerate(self.gifts)]

    def draw(self, canvas: Canvas, away: float, *, fading: bool) -> None:
        """`away` is 1 while its animals are at the site. They walk there, unless `fading`."""
        row = self._row
        canvas.draw(Panel(LIME, 8, edge_width=0), Area(row.x, row.bottom - 6, row.w, 14))
        built = [house.tenant for house in self.houses]
        for tenant in TENANTS:
            if tenant not in built:
                if away:
                    self._draw_empty_plot(canvas, tenant, away)
                figure, card = waiting_parts(self.waiting_spot(tenant))
                alpha = 1 - away if fading else float(not away)
                canvas.draw(wish(tenant, self.seat, 0, 4), card, alpha=alpha)
                canvas.draw(tenant_art(tenant), figure, alpha=alpha)
        for house in self.houses:
            for picture, area in house_parts(house, self.plot(house.tenant)):
                canvas.draw(picture, area)
        for index, gift in enumerate(self.gifts):
            canvas.draw(floor_art(gift), self.gift_spot(index))

    def _draw_empty_plot(self, canvas: Canvas, tenant: str, alpha: float) -> None:
        """The outline of the house to come."""
        house = House(tenant, FLOORS[: min(HEIGHTS[tenant])])
        *floors, _ = (area for _, area in house_parts(house, self.plot(tenant)))
        for floor in floors:
            canvas.draw(Panel(SAND, 5, edge_width=0), floor.scaled(0.86, 0.9), alpha=alpha)
        roof = floors[-1].moved(0, -floors[-1].h)
        canvas.draw(Art("beaver/plot-roof"), roof, alpha=alpha)
