"""The computer friends at one table: they watch, and choose at a pace that can be followed."""

from collections.abc import Generator
from typing import TYPE_CHECKING

from game.bots import Decision, make_bot
from game.engine.story import Step, wait
from game.model import Record, State
from game.model.core import Events
from scenes.table.opinions import Opinions
from scenes.table.stage import Stage
from scenes.ui.portraits import is_friend

if TYPE_CHECKING:
    from scenes.app import GameApp

Choice = Generator[Step, None, str]
"""A story that ends with a move."""


class Friends:
    def __init__(self, app: "GameApp", record: Record, stage: Stage, opinions: Opinions) -> None:
        self._app, self._stage, self._opinions = app, stage, opinions
        self.bots = {
            number: make_bot(record.game, seat.character, app.rng)
            for number, seat in enumerate(record.seats)
            if is_friend(seat)
        }
        for _, events in record.steps():
            self.observe(events)

    def observe(self, events: Events) -> None:
        for bot in self.bots.values():
            bot.observe(events)

    def choose(self, state: State, *, new_turn: bool) -> Choice:
        seconds, legal = self._stage.seconds, state.legal_moves()
        yield wait(seconds(1.7 if new_turn else 0.3))
        if len(legal) == 1:
            return legal[0]
        self._opinions.think(state.seat)
        yield wait(seconds(0.9))
        decision = self.show_opinion(state.seat, state)
        self._app.narrator.say(self._stage.musing(decision))
        yield wait(seconds(1.7))
        return decision.move

    def show_opinion(self, seat: int, state: State) -> Decision:
        decision = self.bots[seat].decide(state.view())
        offer = next(offer for offer in self._stage.offers(state) if offer.move == decision.move)
        self._opinions.think(seat, offer.thought, self._stage.sureness(decision))
        self._opinions.point(seat, offer)
        return decision
