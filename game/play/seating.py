"""Who sits where: the portraits that people pick, and the computer friends."""

from collections.abc import Sequence
from dataclasses import replace

from game.bots import FRIENDS
from game.model import Record, Seat

PORTRAITS = (
    *("fox", "panda", "cat", "puppy", "penguin", "koala"),
    *("piglet", "elephant", "owl", "bee", "octopus", "unicorn"),
)
NEWCOMER = "new"
"""Stands for the id of a child who becomes a player when the game begins."""
_FRIENDS_BY_SEAT = ("expert", "clever", "gentle", "expert")


def is_friend(seat: Seat) -> bool:
    return seat.character in FRIENDS


def only_friends(record: Record) -> bool:
    return bool(record.seats) and all(map(is_friend, record.seats))


def newcomer(seats: Sequence[Seat]) -> Seat:
    taken = [seat.character for seat in seats]
    return Seat(next(character for character in PORTRAITS if character not in taken))


def seated(
    players: int, known: Sequence[Seat] = (), friends: int | None = None
) -> tuple[Seat, ...]:
    """A full table, keeping whoever is known. If given, exactly the last `friends` are robots."""
    seats: list[Seat] = []
    for number in range(players):
        seat = known[number] if number < len(known) else Seat("")
        robot = is_friend(seat) if friends is None else number >= players - friends
        if seat.character not in (*PORTRAITS, *FRIENDS) or robot != is_friend(seat):
            person = replace(seat, character=newcomer([*seats, *known[:players]]).character)
            seat = Seat(_FRIENDS_BY_SEAT[number]) if robot else person
        seats.append(seat)
    return tuple(seats)
