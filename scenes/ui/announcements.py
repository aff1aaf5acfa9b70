"""Whose turn it is and who has won, as the narrator and the crowns tell it. All pure."""

from collections.abc import Sequence

from game.engine.narrator import Lines
from game.engine.words import spoken
from game.model import Seat, State
from game.play.match import Match
from scenes.ui.portraits import CAST

TIE = spoken("It's a tie! You share the win.")


def whose_turn(match: Match) -> tuple[Lines, ...]:
    """Nothing, unless it is news."""
    if not match.new_turn or match.record.players == 1:
        return ()
    return (CAST[match.record.seats[match.state.seat].character].turn,)


def crowned(state: State) -> tuple[int, ...]:
    return state.outcome.winners if state.outcome else ()


def who_won(seats: Sequence[Seat], state: State) -> str:
    """For a game in which the players play against each other."""
    winner, *others = crowned(state)
    return TIE if others else CAST[seats[winner].character].wins
