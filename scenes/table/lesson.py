"""A lesson: the real table and the real rules, with a stacked deck and one choice at a time."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from game.engine.story import Story, Until, wait
from game.engine.widgets import Button
from game.engine.words import spoken
from game.model import Seat
from game.model.core import Events
from game.storage.settings import Setup
from scenes.games.catalogue import DEFINITIONS
from scenes.table.table import Table
from scenes.ui.portraits import is_friend, seated

if TYPE_CHECKING:
    from scenes.app import GameApp


class LessonTable(Table):
    seats_pads = False

    def __init__(
        self, app: "GameApp", game: str, setup: Setup, afterwards: Callable[[], None]
    ) -> None:
        self._lesson = lesson = DEFINITIONS[game].lesson(setup.options)
        pupil = seated(1, [seat for seat in setup.seats if not is_friend(seat)])
        table = (*pupil, Seat("gentle"))[: lesson.deal.players]
        super().__init__(app, replace(lesson.deal, seats=table))
        self._afterwards = afterwards
        self._line = ""

    @property
    def beginning(self) -> bool:
        return True

    def story(self, opening: Events, *, resumed: bool) -> Story:
        narrator = self.app.narrator
        for step in self._lesson.steps:
            self.stage.see_through, self._line = step.see_through, step.line
            offers = [offer for offer in self.stage.offers(self.state) if offer.move == step.move]
            self.stage.offered = [step.move]
            narrator.then(*filter(None, [step.line]))
            if self.state.seat in self.friends.bots:
                yield Until(lambda: not narrator.speaking)
            else:
                yield from self.person_chooses(offers)
            yield from self.perform(step.move)
        narrator.then(self._lesson.farewell)
        yield Until(lambda: not narrator.speaking)
        yield wait(0.5)
        self._afterwards()

    def remind(self) -> None:
        if self.chooser:
            self.app.narrator.then(self._line)

    def save(self) -> None:
        """A lesson must not take the place of a game in hand."""

    def corner_buttons(self) -> list[Button]:
        area, actions = self.board.area("pause"), ("escape", "pause")
        skip = self.button("skip", area, spoken("Skip the lesson"), self._afterwards, actions)
        return [self.repeat_button(self.board.area("repeat")), skip]
