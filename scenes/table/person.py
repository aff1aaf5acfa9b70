"""A person's move, on whatever device is at hand."""

from game.engine.narrator import Lines
from game.engine.story import Until
from game.engine.words import spoken
from scenes.table.chooser import Chooser
from scenes.table.friend import show_opinion
from scenes.table.source import Choice
from scenes.table.stage import Offer
from scenes.table.tabletop import Tabletop
from scenes.ui.announcements import whose_turn

_FIRST_QUESTIONS = 4
"""For this many, the hand and the narrator help at once."""


class Person:
    """Stands for all the people at a table."""

    def __init__(self, tabletop: Tabletop) -> None:
        self._tabletop = tabletop
        self.chooser: Chooser | None = None
        self.questions_answered = 0

    def choose(self) -> Choice:
        match, stage = self._tabletop.match, self._tabletop.stage
        prompt = stage.narration.prompt(match.state)
        beginning = self.questions_answered < _FIRST_QUESTIONS
        lines = filter(None, (prompt.question, prompt.how if beginning else ""))
        self._tabletop.context.narrator.then(*whose_turn(match), *lines)
        return (yield from self.choose_from(stage.offers(match.state), prompt.how, guide=beginning))

    def choose_from(self, offers: list[Offer], reminder: Lines, *, guide: bool) -> Choice:
        """With `guide`, the hand shows at once, and not only to a player who seems stuck."""
        tabletop, stage = self._tabletop, self._tabletop.stage
        ask = self._ask_friends if tabletop.match.friend_seats else None
        self.chooser = chooser = Chooser(tabletop, offers, reminder, ask, guide=guide)
        stage.offered, stage.inviting = [offer.move for offer in offers], True
        yield Until(lambda: chooser.chosen)
        self.chooser, stage.inviting = None, False
        self.questions_answered += 1
        return chooser.chosen

    def _ask_friends(self) -> None:
        for seat in self._tabletop.match.friend_seats:
            show_opinion(self._tabletop, seat)
        self._tabletop.context.narrator.say(spoken("Look where the robot is pointing."))
