"""The record of a game: a save, a replay and a bug report in one."""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from game.model import beaver, capy
from game.model.core import Events, Options, Rules, State
from game.model.text import shown

FORMAT = 1
GAMES: dict[str, Rules] = {rules.name: rules for rules in (capy.RULES, beaver.RULES)}


@dataclass(frozen=True)
class Seat:
    character: str
    """A portrait, or a computer friend."""
    name: str = ""
    player: str = ""
    """The id of one of the family's own players; empty for a guest or a computer friend."""

    def to_fields(self) -> dict[str, str]:
        fields = {"character": self.character, "name": self.name}
        return fields | {"player": self.player} if self.player else fields


@dataclass(frozen=True)
class Record:
    game: str
    options: Options
    players: int
    first: int
    deck: tuple[str, ...]
    moves: tuple[str, ...] = ()
    seats: tuple[Seat, ...] = ()
    """Who sits where: one for each player, or none if the record does not say."""

    def with_move(self, move: str) -> Self:
        return replace(self, moves=(*self.moves, move))

    def steps(self) -> Iterator[tuple[State, Events]]:
        """The first position and the one after each move, with the events that led to each."""
        state, events = GAMES[self.game].start(self.options, self.players, self.first, self.deck)
        yield state, events
        for move in self.moves:
            state, events = state.play(move)
            yield state, events

    def position(self) -> State:
        *_, (state, _) = self.steps()
        return state

    def to_json(self) -> str:
        fields = {
            "format": FORMAT,
            "game": self.game,
            **self.options,
            "players": self.players,
            "first": self.first,
            "deck": self.deck,
            "moves": self.moves,
        }
        if self.seats:
            fields["seats"] = [seat.to_fields() for seat in self.seats]
        return json.dumps(fields)


def deal(
    game: str, players: int, rng: random.Random, options: Options | None = None, first: int = 0
) -> Record:
    """Shuffle a new game. Options that are left out take their defaults."""
    check_choice("game", game, tuple(GAMES))
    rules = GAMES[game]
    chosen = rules.defaults | dict(options or {})
    check_setup(game, chosen, players, first)
    deck = list(rules.cards(chosen))
    rng.shuffle(deck)
    return Record(game, chosen, players, first, tuple(deck))


def check_setup(game: str, options: Options, players: int, first: int) -> None:
    """Raise a ValueError that says what is allowed, unless `game` can be set up like this."""
    rules = GAMES[game]
    for option, value in options.items():
        if option not in rules.choices:
            raise ValueError(f"{game} has no option {shown(option)}")
        check_choice(option, value, rules.choices[option])
    check_choice("players", players, rules.player_counts(options))
    check_choice("first", first, range(players))


def check_choice(key: str, value: object, allowed: Sequence[object]) -> None:
    # Types are compared too, since True == 1.
    if not any(value == choice and type(value) is type(choice) for choice in allowed):
        *others, last = map(str, allowed)
        choices = f"{', '.join(others)} or {last}" if others else last
        raise ValueError(f'"{key}" must be {choices}, not {shown(value)}')
