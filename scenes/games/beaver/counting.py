"""The points, counted out card by card."""

from collections.abc import Sequence
from itertools import zip_longest

from game.engine.canvas import Canvas
from game.engine.geometry import Area
from game.engine.piece import Piece
from game.engine.story import Story, Together, tween, wait
from scenes.games.beaver import lines
from scenes.games.beaver.cards import FLOOR_SHAPE
from scenes.games.beaver.street import Street
from scenes.table.stage import Stage
from scenes.ui.podiums import Podiums, draw_standing

_ROOM = Area(100, 200, 1200, 830)


class Counting:
    def __init__(self, stage: Stage, streets: Sequence[Street]) -> None:
        self.shown = 0.0
        self._stage = stage
        self._cards = [street.cards() for street in streets]
        winnings = [[picture for picture, _ in cards] for cards in self._cards]
        self._podiums = Podiums(_ROOM, stage.seats, winnings, FLOOR_SHAPE)

    def story(self) -> Story:
        """All streets count in step, so that a child sees whose cards last longest."""
        stage = self._stage
        stage.context.narrator.say(lines.COUNTING)
        stage.scores = (0,) * len(self._cards)
        yield tween(self, stage.seconds(0.3), shown=1.0)
        yield wait(stage.seconds(0.9))
        for index, cards in enumerate(zip_longest(*self._cards)):
            flights = {}
            for seat, card in enumerate(cards):
                if card:
                    spot = self._podiums.spot(seat, index)
                    flights[Piece(card[0], card[1], spot.size)] = spot
            with stage.moving(*flights):
                yield Together(*(stage.carry(card, spot, 0.45) for card, spot in flights.items()))
            stage.context.audio.play("count")
            stage.scores = tuple(
                n + bool(card) for n, card in zip(stage.scores, cards, strict=True)
            )
        yield wait(stage.seconds(1.2))

    def draw(self, canvas: Canvas) -> None:
        if self.shown < 1:
            return
        stage = self._stage
        self._podiums.draw(canvas, stage.context.words, stage.scores)
        for seat, count in enumerate(stage.scores):
            area = self._podiums.portrait_area(seat, count)
            draw_standing(canvas, seat, stage.seats[seat], area, won=False)
