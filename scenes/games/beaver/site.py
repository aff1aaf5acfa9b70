"""The building site: the deck, the crane, and a house that leans more as it grows."""

import math
from collections.abc import Sequence

from game.engine.board import Board
from game.engine.canvas import Canvas
from game.engine.geometry import Area
from game.engine.palette import HONEY, INK
from game.engine.pictures import Art, Panel
from game.engine.piece import Piece
from game.engine.story import Over, Step, smooth
from game.engine.widgets import draw_glow
from scenes.games.beaver.cards import CARD_BACK, FLOOR_SHAPE, TALLEST, floor_art

HOOK = (80, 100)
_UNTIDY = ((0, 0), (7, 1.5), (-6, -1), (4, -2), (-8, 1))
_EDGE = 1.7
"""The thickness of one card in the deck."""
_LEAN = ((0, 0), (5, 0.75), (-6, -1.25), (15, 2.25), (36, 3.75))
"""For each floor, how far it is off the middle, and by how many degrees."""


class Site:
    def __init__(self, board: Board) -> None:
        self._deck = board.area("deck").fitted(*FLOOR_SHAPE)
        self._crane = board.area("crane")
        plot = board.area("house")
        w, h = plot.fitted(FLOOR_SHAPE[0], TALLEST * FLOOR_SHAPE[1]).scaled(1, 1 / TALLEST).size
        self.ground = Area(plot.centre[0] - w / 2, plot.bottom - h, w, h)
        self.floors: list[Piece] = []
        self.twins: tuple[int, ...] = ()
        self.cards_left = 0
        self.wobble = 0.0
        self.hook_rest = Area.around(self._deck.centre[0], self._crane.bottom + 130, *HOOK)
        self.hook = self.hook_rest

    def settle(self, house: Sequence[str], cards_left: int) -> None:
        self.cards_left = cards_left
        self.floors = [
            Piece(floor_art(floor), self.storey(level), self.ground.size, _LEAN[level][1])
            for level, floor in enumerate(house)
        ]

    def storey(self, level: int, *, straight: bool = False) -> Area:
        return self.ground.moved(0 if straight else _LEAN[level][0], -self.ground.h * level)

    def deck_top(self) -> Area:
        return self._deck.moved(0, -_EDGE * max(0, self.cards_left - 1))

    def deck_area(self) -> Area:
        top = self.deck_top()
        return Area(top.x, top.y, top.w, self._deck.bottom - top.y)

    def hook_over(self, card: Area) -> Area:
        return Area.around(card.centre[0], card.y - HOOK[1] * 0.38, *HOOK)

    def hoist(self, card: Piece, seconds: float) -> Step:
        """Up, across and down onto the house, hanging from the hook."""
        level = len(self.floors)
        start, end = card.area, self.storey(level)
        top = min(start.y, end.y) - 50

        def show(part: float) -> None:
            up, down = smooth(min(1, part / 0.5)), smooth(max(0, part - 0.72) / 0.28)
            across = smooth(min(1, max(0, part - 0.22) / 0.6))
            y = start.y + (top - start.y) * up + (end.y - top) * down
            card.area = start.towards(end, across)._replace(y=y)
            card.angle = _LEAN[level][1] * down
            self.hook = self.hook_over(card.area)

        return Over(seconds, show)

    def shake(self, seconds: float, strength: float) -> Step:
        def show(part: float) -> None:
            self.wobble = strength * math.sin(part * math.tau * 2) * (1 - part)

        return Over(seconds, show)

    def draw_deck(self, canvas: Canvas) -> None:
        if not self.cards_left:
            return
        for card in range(0, self.cards_left - 1, 5):
            shift, angle = _UNTIDY[card // 5 % len(_UNTIDY)]
            canvas.draw(CARD_BACK, self._deck.moved(shift, -_EDGE * card), angle=angle)
        canvas.draw(CARD_BACK, self.deck_top())

    def draw_house(self, canvas: Canvas, clock: float) -> None:
        sway = self.wobble + 0.22 * len(self.floors) * math.sin(clock * 1.6)
        areas = [floor.area.moved(sway * level**1.4, 0) for level, floor in enumerate(self.floors)]
        for level, (floor, area) in enumerate(zip(self.floors, areas, strict=True)):
            dimmed = self.twins and level not in self.twins
            canvas.draw(floor.picture, area, angle=floor.angle, alpha=0.55 if dimmed else 1)
        for level in self.twins:
            draw_glow(canvas, areas[level].padded(-4), 24)
            canvas.draw(self.floors[level].picture, areas[level], angle=self.floors[level].angle)
            canvas.draw(Art("icons/notice"), Area.around(*areas[level].at(-0.14, 0.5), 90))

    def draw_next_floor(self, canvas: Canvas) -> None:
        canvas.draw(Art("beaver/next-floor"), self.storey(len(self.floors)))

    def draw_crane(self, canvas: Canvas) -> None:
        x, top = self.hook.centre[0], self._crane.bottom
        cable = Area(x - 2.5, top, 5, self.hook.y + 6 - top)
        canvas.draw(Panel(INK, 0, edge_width=0), cable, source=(5, 20))
        canvas.draw(Panel(HONEY, 8), Area.around(x, top + 4, 76, 30))
        canvas.draw(Art("beaver/hook"), self.hook)
