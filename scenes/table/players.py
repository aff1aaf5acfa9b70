"""A real game: each seat's move comes from the person or the computer friend who sits there."""

from game.engine.activity import PAUSING
from game.engine.story import Story, Until
from game.engine.widgets import Button
from game.engine.words import spoken
from game.play.seating import only_friends
from scenes.menus.pause import Pause
from scenes.table.chooser import Chooser
from scenes.table.friend import friend_chooses
from scenes.table.person import Person
from scenes.table.source import Choice, MoveSource
from scenes.table.tabletop import Tabletop
from scenes.ui.buttons import repeat_button, round_button


class PlayersMoves(MoveSource):
    seats_pads = True

    def __init__(self, tabletop: Tabletop, *, peek: bool = False) -> None:
        """With `peek`, the players are first shown what they may have forgotten."""
        super().__init__(tabletop)
        self.person = Person(tabletop)
        self.peeking = False
        self._peek_first = peek and not only_friends(self.match.record)

    @property
    def chooser(self) -> Chooser | None:
        return self.person.chooser

    @property
    def waiting(self) -> bool:
        return super().waiting or self.peeking

    @property
    def resting_focus(self) -> str | None:
        return "pause" if only_friends(self.match.record) else None

    def begin(self) -> Story:
        if not (self._peek_first and self.stage.can_peek):
            return
        self.context.narrator.say(spoken("Welcome back! Have a good look at who is in the river."))
        yield from self.stage.peek(showing=True)
        self.peeking, self.next_step = True, "play"
        yield Until(lambda: not self.peeking)
        yield from self.stage.peek(showing=False)

    def choose(self) -> Choice:
        return friend_chooses(self.tabletop) if self.match.friend_in_turn else self.person.choose()

    def end(self) -> Story:
        self.context.navigator.results(self.match.record)
        yield from ()

    def buttons(self) -> list[Button]:
        area = self.tabletop.board.area
        pause = round_button(
            "pause", area("pause"), spoken("Pause"), self._pause, ("escape", "pause")
        )
        pause.burst_group = PAUSING  # It must not be missed just after a move.
        buttons = [repeat_button(area("repeat"), self.context.narrator), pause]
        if self.peeking:
            name, actions = spoken("Play"), ("go", "pass")
            buttons.insert(
                0, round_button("play", area("pass"), name, self._go_on, actions, main=True)
            )
        return buttons

    def _pause(self) -> None:
        self.context.navigator.open(Pause(self.context, self.match.record))

    def _go_on(self) -> None:
        self.peeking, self.next_step = False, None
