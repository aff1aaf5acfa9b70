"""The animals of the player in turn, out at the site. Whoever could move in steps forward."""

from collections.abc import Iterator

from game.engine.board import Board
from game.engine.canvas import Canvas
from game.engine.geometry import Area, Point
from game.engine.palette import SAND
from game.engine.pictures import Art, Halo, Panel, Picture, icon
from game.engine.story import EasedValue, arch
from game.engine.widgets import draw_glow
from game.model.beaver import TENANTS
from scenes.games.beaver.cards import tenant_art, waiting_parts, wish
from scenes.games.beaver.street import Street

_STEP, _GROWTH = 34, 0.14
_HALO = 10
_HOP, _HEAD_START = 70, 0.1


def _halo(tenant: str) -> Picture:
    return Halo(tenant_art(tenant, happy=True), _HALO)


def megaphone_of(hamster: Area) -> Area:
    return Area.around(*hamster.at(0.76, 0.56), hamster.w * 0.56)


class Tenants:
    def __init__(self, board: Board) -> None:
        self.spots = dict(zip(TENANTS, board.areas("tenant"), strict=True))
        self.forward = {tenant: EasedValue() for tenant in TENANTS}
        self.waiting: list[str] = list(TENANTS)
        self.hopeful: tuple[str, ...] = TENANTS
        """Who may still move into this house. The others' cards are dimmed."""
        self.announced = False
        self.soda = False
        self.presence = 1.0
        """From 0, at home in their street, to 1, at the site."""

    def figure(self, tenant: str) -> Area:
        return waiting_parts(self.spots[tenant])[0]

    def stepped(self, area: Area, part: float = 1) -> Area:
        return area.scaled(1 + _GROWTH * part).moved(0, _STEP * part)

    def offer_area(self, tenant: str) -> Area:
        return self.spots[tenant].moved(0, _STEP)

    def pictures(self, players: int) -> Iterator[tuple[Picture, Point]]:
        for tenant, spot in self.spots.items():
            figure, card = waiting_parts(spot)
            stepped = self.stepped(figure)
            yield from ((tenant_art(tenant, happy=happy), stepped.size) for happy in (False, True))
            yield tenant_art(tenant), figure.size
            yield _halo(tenant), stepped.padded(_HALO).size
            yield from ((wish(tenant, seat, 0), card.size) for seat in range(players))

    def draw_walking(self, canvas: Canvas, street: Street) -> None:
        """In single file, between their street and the site."""
        for place, tenant in enumerate(self.waiting if self.presence else ()):
            ahead = self.presence * (1 + _HEAD_START * len(TENANTS)) - _HEAD_START * place
            part = min(1, max(0, ahead))
            pictures = tenant_art(tenant), wish(tenant, street.seat, 0)
            starts, ends = map(waiting_parts, (street.waiting_spot(tenant), self.spots[tenant]))
            for picture, start, end in zip(pictures, starts, ends, strict=True):
                area = start.towards(end, part).moved(0, -_HOP * arch(part))
                canvas.draw(picture, area, source=end.size)
        self._draw_soda(canvas)

    def draw(self, canvas: Canvas, seat: int, height: int, inviting: list[str]) -> None:
        self._draw_soda(canvas)
        for tenant in sorted(self.waiting, key=lambda tenant: self.forward[tenant].value):
            figure, card = waiting_parts(self.spots[tenant])
            part = self.forward[tenant].value
            left_out = tenant not in self.hopeful
            mission = wish(tenant, seat, 0 if left_out else height)
            alpha = self.presence * (0.4 if left_out else 1)
            held = card.moved(0, _STEP * part * 0.4)
            if tenant in inviting and part == 1:
                draw_glow(canvas, held.padded(-5), 10)
                canvas.draw(_halo(tenant), self.stepped(figure).padded(_HALO))
            if left_out:
                canvas.draw(Panel(SAND, 14, edge_width=0), held, alpha=self.presence)
            canvas.draw(mission, held, alpha=alpha)
            source = self.stepped(figure).size if part else None
            art = tenant_art(tenant, happy=part > 0.5)
            canvas.draw(art, self.stepped(figure, part), source=source, alpha=self.presence)
            may_be_called = part > 0.5 and not height
            if tenant == "hamster" and (self.announced or may_be_called):
                canvas.draw(icon("megaphone"), megaphone_of(self.stepped(figure, part)))

    def _draw_soda(self, canvas: Canvas) -> None:
        if self.soda:
            canvas.draw(Art("beaver/beaver-soda"), self.figure("beaver"), alpha=self.presence)
