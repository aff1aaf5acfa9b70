"""Who will sit where, while a game is being set up."""

from collections.abc import Sequence

from game.model import Seat
from game.play.family import MOST_PLAYERS, Family
from game.play.seating import NEWCOMER, PORTRAITS, is_friend, seated

_STAND_IN = Seat("gentle")


def is_guest(seat: Seat) -> bool:
    return not (seat.player or is_friend(seat))


def players_in(seats: Sequence[Seat]) -> set[str]:
    """The ids of the family's own players among them."""
    return {seat.player for seat in seats} - {"", NEWCOMER}


class LineUp:
    """A child who picks a free portrait is a newcomer, and a player once a game begins.

    So trying portraits out leaves nothing behind.
    """

    def __init__(self, family: Family, seats: Sequence[Seat], first: int = 0) -> None:
        self._family = family
        self._first = first
        self.counts = range(1, len(seats) + 1)
        """How many may play, with the options that are chosen now."""
        self.chosen = list(family.current_seats(seated(len(seats), seats)))
        for number, seat in enumerate(self.chosen):
            if not (is_friend(seat) or family.get(seat.player)):
                # Until there is a player, nobody can have meant to be a guest beside them.
                self.chosen[number] = Seat(
                    seat.character, player="" if family.players else NEWCOMER
                )

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Robots fill a table that is too empty."""
        missing = self.counts[0] - len(self.chosen)
        return (*self.chosen, *[_STAND_IN] * missing)

    @property
    def first(self) -> int:
        return self._first if self._first < len(self.seats) else 0

    @property
    def has_room(self) -> bool:
        return len(self.chosen) < self.counts[-1]

    @property
    def may_shrink(self) -> bool:
        return len(self.seats) > self.counts[0]

    def limit_to(self, counts: range) -> None:
        """A table that is too full loses its last."""
        self.counts = counts
        del self.chosen[counts[-1] :]

    def start_with(self, number: int) -> None:
        self._first = number

    def sit(self, number: int, seat: Seat) -> None:
        """Past the last of the chosen, it adds a seat. A guest gives way with their portrait."""
        self.chosen[number : number + 1] = [seat]
        for place, other in enumerate(self.chosen):
            if other is not seat and is_guest(other) and other.character == seat.character:
                self.chosen[place] = self.guest(place)

    def remove(self, number: int) -> None:
        self._first = self.first - (number < self.first) if number != self.first else 0
        self.chosen = [seat for place, seat in enumerate(self.seats) if place != number]

    def others(self, number: int) -> list[Seat]:
        return [seat for place, seat in enumerate(self.chosen) if place != number]

    def owner_of(self, portrait: str) -> Seat:
        """The player who has this portrait, or else a newcomer."""
        for player in self._family.players:
            if player.character == portrait:
                return self._family.seat_for(player)
        return Seat(portrait, player=NEWCOMER)

    def candidates(self, number: int) -> list[Seat]:
        """Who could take this seat: first the family, then a newcomer for each free portrait."""
        family, others = self._family, self.others(number)
        absent = [player for player in family.players if player.id not in players_in(others)]
        arriving = sum(seat.player == NEWCOMER for seat in others)
        free = self.free_portraits(number) if len(family.players) + arriving < MOST_PLAYERS else []
        return [*map(family.seat_for, absent), *map(self.owner_of, free)]

    def free_portraits(self, number: int) -> list[str]:
        """Those that no player has, and no newcomer in another seat."""
        taken = {player.character for player in self._family.players}
        taken |= {seat.character for seat in self.others(number) if seat.player}
        return [portrait for portrait in PORTRAITS if portrait not in taken]

    def guest(self, number: int) -> Seat:
        """If possible, with a portrait that nobody in the family has."""
        worn = {seat.character for seat in self.others(number)}
        portraits = (*self.free_portraits(number), *PORTRAITS)
        return Seat(next(portrait for portrait in portraits if portrait not in worn))

    def add_next(self) -> None:
        """For a gamepad that joins, and so cannot say who holds it."""
        number, worn = len(self.chosen), {seat.character for seat in self.chosen}
        waiting = (seat for seat in self.candidates(number) if seat.character not in worn)
        self.sit(number, next(waiting, None) or self.guest(number))

    def cycle(self, number: int, step: int) -> None:
        if ring := self.candidates(number):
            portraits, mine = [seat.character for seat in ring], self.seats[number].character
            place = portraits.index(mine) + step if mine in portraits else 0
            self.sit(number, ring[place % len(ring)])

    def change_portrait(self, number: int, portrait: str) -> None:
        """The player keeps their name, and all that they have earned."""
        self._family.set_portrait(self.chosen[number].player, portrait)
        self.sit(number, self.owner_of(portrait))

    def enrol(self) -> tuple[Seat, ...]:
        """Make the newcomers players, and return the seats."""
        family = self._family
        for number, seat in enumerate(self.chosen):
            if seat.player == NEWCOMER and family.is_full:  # Another running copy has filled it.
                self.chosen[number] = Seat(seat.character)
            elif seat.player == NEWCOMER:
                self.chosen[number] = family.seat_for(family.add(seat.character))
        return self.seats
