"""The rules of Capy Cabana."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Self

from game.model.core import Event, Events, Options, Passed, Rules, State, TurnBegan

_EASY = ("flamingo", "leopard", "crocodile", "toucan", "tapir", "parrot")
ANIMALS = {
    "easy": _EASY,
    "medium": (*_EASY, "frog", "otter"),
    "hard": (*_EASY, "frog", "otter", "monkey"),
}
TILES_PER_ANIMAL = 4
LEAVES = range(1, 10)
OUTFLOW = 10
"""The place after leaf 9. Place 0 is under the bridge."""
WHISTLE_SPACES = 4

_DECISIONS = (*(f"lift {leaf}" for leaf in LEAVES), "pass")


def towel(animal: str) -> int:
    """Which of the three towels, from 1, is on the back of this animal's tiles."""
    return next(number for number, level in enumerate(ANIMALS.values(), 1) if animal in level)


@dataclass(frozen=True)
class Pushed(Event):
    """`animal` went under the bridge, and the tiles in places below `moved` went one place on."""

    animal: str
    moved: int


@dataclass(frozen=True)
class Lifted(Event):
    leaf: int
    animal: str | None
    match: bool


@dataclass(frozen=True)
class Found(Event):
    """The tile left the river for `seat`, or for the lawn when that is None."""

    leaf: int
    animal: str
    seat: int | None


@dataclass(frozen=True)
class Whistled(Event):
    """The tile left `place` for whistle `space`, from 1; None when all were taken."""

    place: int
    animal: str
    space: int | None


@dataclass(frozen=True)
class Boxed(Event):
    """The tile in the outflow went back in the box."""

    animal: str


@dataclass(frozen=True)
class CapyView:
    cooperative: bool
    animals: tuple[str, ...]
    sought: str | None
    lawn: frozenset[str]
    whistles: int
    left: int
    legal: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class CapyState(State):
    cooperative: bool
    animals: tuple[str, ...]
    river: tuple[str | None, ...] = (None,) * OUTFLOW
    outflow: str | None = None
    sought: str | None = None
    """The animal just pushed, until its leaf has been lifted or the turn passed."""
    lawn: tuple[str, ...] = ()
    kept: tuple[tuple[str, ...], ...]
    mishaps: tuple[str, ...] = ()
    boxed: tuple[str, ...] = ()

    @property
    def whistles(self) -> int:
        return min(len(self.mishaps), WHISTLE_SPACES)

    @property
    def whistle_spaces(self) -> int:
        return WHISTLE_SPACES

    @property
    def places(self) -> tuple[str | None, ...]:
        """The river, and then the outflow."""
        return (*self.river, self.outflow)

    def view(self) -> CapyView:
        return CapyView(
            self.cooperative,
            self.animals,
            self.sought,
            frozenset(self.lawn),
            self.whistles,
            len(self.deck),
            self.legal_moves(),
        )

    def summary(self) -> dict[str, object]:
        return super().summary() | {
            "river": list(self.river),
            "lawn": dict(Counter(self.lawn)),
            "whistles": self.whistles,
        }

    def _moves(self) -> tuple[str, ...]:
        return _DECISIONS if self.sought else ("push",)

    def _after(self, move: str, events: list[Event]) -> Self:
        if move == "push":
            return replace(self._pushed(events), sought=self.deck[0])
        if move == "pass":
            events.append(Passed(self.seat))
            state = self
        else:
            state = self._lifted(int(move.removeprefix("lift ")), events)
        return replace(state, sought=None)._turn_finished(events)

    def _pushed(self, events: list[Event]) -> Self:
        places = (*self.river, None)
        gap = places.index(None)
        *river, outflow = (self.deck[0], *places[:gap], *places[gap + 1 :])
        events.append(Pushed(self.deck[0], gap))
        return replace(self, deck=self.deck[1:], river=tuple(river), outflow=outflow)

    def _lifted(self, leaf: int, events: list[Event]) -> Self:
        animal = self.river[leaf]
        match = animal == self.sought
        events.append(Lifted(leaf, animal, match))
        if animal is None or not (match or self.cooperative):
            return self
        state = replace(self, river=(*self.river[:leaf], None, *self.river[leaf + 1 :]))
        if not match:
            return state._whistled(leaf, animal, events)
        if self.cooperative:
            events.append(Found(leaf, animal, None))
            return replace(state, lawn=(*self.lawn, animal))
        events.append(Found(leaf, animal, self.seat))
        kept = list(self.kept)
        kept[self.seat] += (animal,)
        return replace(state, kept=tuple(kept))._scoring(self.seat, 1)

    def _whistled(self, place: int, animal: str, events: list[Event]) -> Self:
        space = len(self.mishaps) + 1
        events.append(Whistled(place, animal, space if space <= WHISTLE_SPACES else None))
        return replace(self, mishaps=(*self.mishaps, animal))

    def _turn_finished(self, events: list[Event]) -> Self:
        """The rulebook's steps in their printed order: lawn, outflow, deck."""
        if set(self.lawn) == set(self.animals):
            return self._ending("lawn-full", tuple(range(self.players)), events)
        state = self if self._out_of_whistles() else self._outflow_cleared(events)
        if state._out_of_whistles():
            return state._ending("whistles", (), events)
        if not state.deck:
            return state._ending("deck-empty", () if self.cooperative else self._leaders(), events)
        return state._next_turn(events)

    def _out_of_whistles(self) -> bool:
        return len(self.mishaps) > WHISTLE_SPACES

    def _outflow_cleared(self, events: list[Event]) -> Self:
        if self.outflow is None:
            return self
        state = replace(self, outflow=None)
        if self.cooperative:
            return state._whistled(OUTFLOW, self.outflow, events)
        events.append(Boxed(self.outflow))
        return replace(state, boxed=(*self.boxed, self.outflow))


def _start(
    options: Options, players: int, first: int, deck: tuple[str, ...]
) -> tuple[CapyState, Events]:
    state = CapyState(
        deck=deck,
        scores=(0,) * players,
        seat=first,
        cooperative=options["mode"] == "cooperative",
        animals=ANIMALS[options["level"]],
        kept=((),) * players,
    )
    events: list[Event] = []
    if not state.cooperative:
        state = state._pushed(events)
    return state, (*events, TurnBegan(first))


RULES = Rules(
    name="capy",
    choices={"mode": ("cooperative", "competitive"), "level": tuple(ANIMALS)},
    player_counts=lambda options: range(1 if options["mode"] == "cooperative" else 2, 5),
    cards=lambda options: ANIMALS[options["level"]] * TILES_PER_ANIMAL,
    start=_start,
)
