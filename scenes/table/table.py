"""The turn loop: ask whoever is in turn, play the move in the model, act out what happened."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from game.engine.canvas import Canvas
from game.engine.devices import DIRECTIONS, PASSIVE, Input
from game.engine.focus import following
from game.engine.narrator import Lines
from game.engine.story import Story, StoryRunner, Until
from game.engine.widgets import Button, draw_ring
from game.engine.words import spoken
from game.model import Record
from game.model.core import Events, TurnBegan
from scenes.definition import board_choices
from scenes.games.catalogue import DEFINITIONS
from scenes.menus.pause import Pause, Unplugged
from scenes.menus.results import Results
from scenes.table.chooser import Chooser
from scenes.table.friends import Choice, Friends
from scenes.table.opinions import Opinions
from scenes.table.speed import SpeedControl
from scenes.table.stage import Offer
from scenes.ui.portraits import CAST, is_friend, seated
from scenes.ui.screen import HELP_AFTER, Screen

if TYPE_CHECKING:
    from scenes.app import GameApp

_FIRST_QUESTIONS = 4
"""For this many, the hand and the narrator help at once."""
_CONTROLS = ("pause", "repeat", "snail", "hare")
"""Any pad may press these, and they do not talk over the game by saying their names."""


def _only_robots(record: Record) -> bool:
    return bool(record.seats) and all(map(is_friend, record.seats))


class Table(Screen):
    confirm_actions = ("confirm",)
    seats_pads = True
    """If not, any pad may press anything, and the seating is left as it is."""

    def __init__(self, app: "GameApp", record: Record, *, resumed: bool = False) -> None:
        super().__init__(app)
        self.record = record = replace(record, seats=seated(record.players, record.seats))
        self.box = DEFINITIONS[record.game]
        *_, (self.state, events) = record.steps()
        self.board = app.board(record.game).set_up(board_choices(record.options, record.players))
        self.backdrop = self.board.backdrop(self.box.slots(record.options, record.players))
        self.caption_area = self.board.area("caption")
        self.stage = self.box.stage(app, self.board, record, self.state)
        self.tune = self.stage.tune
        self.speed = SpeedControl(app, self.board.area("speed"))
        self.opinions = Opinions(self.stage)
        self.friends = Friends(app, record, self.stage, self.opinions)
        self.chooser: Chooser | None = None
        self.questions = 0
        self.peeking = False
        self._acting = False
        self._new_turn = True
        self._asked_at = 0.0
        self._reminded = False
        self._squeezing: set[int] = set()
        self._story = StoryRunner(self.story(() if record.moves else events, resumed=resumed))
        if self.seats_pads:
            app.pad_seats.keep(record.seats)

    def story(self, opening: Events, *, resumed: bool) -> Story:
        if resumed and self.stage.can_peek and not _only_robots(self.record):
            yield from self._peek()
        yield from self.stage.act(opening, self.state)
        while not self.state.outcome:
            yield from self.perform((yield from self.choose()))
        yield from self.stage.finale(self.state)
        self.finish()

    def choose(self) -> Choice:
        offers = self.stage.offers(self.state)
        self.stage.offered = [offer.move for offer in offers]
        if self.state.seat in self.friends.bots:
            self.announce()
            return (yield from self.friends.choose(self.state, new_turn=self._new_turn))
        prompt = self.stage.prompt(self.state)
        self.announce(*filter(None, (prompt.question, prompt.how if self.beginning else "")))
        return (yield from self.person_chooses(offers))

    def person_chooses(self, offers: list[Offer]) -> Choice:
        ask = self._ask_friends if self.friends.bots else None
        self.chooser = chooser = Chooser(self.app, self.stage, self.opinions, offers, ask)
        self.stage.inviting, self._asked_at, self._reminded = True, self.age, False
        self.reset_focus()
        yield Until(lambda: chooser.chosen)
        self.chooser, self.stage.inviting = None, False
        self.questions += 1
        self.reset_focus()
        return str(chooser.chosen)

    def perform(self, move: str) -> Story:
        by_a_person = self.state.seat not in self.friends.bots
        self.app.record = self.record = self.record.with_move(move)
        self.state, events = self.state.play(move)
        self.save()
        self.friends.observe(events)
        self._new_turn = any(isinstance(event, TurnBegan) for event in events)
        self.stage.offered = []
        self.opinions.clear()
        self.app.narrator.then()
        self._acting = by_a_person
        yield from self.stage.act(events, self.state)
        self._acting = False
        if self._new_turn:
            self.app.pad_seats.lent = None

    def announce(self, *lines: Lines) -> None:
        """Say whose turn it is, if that is news, and then `lines`."""
        if self._new_turn and self.record.players > 1:
            lines = (CAST[self.record.seats[self.state.seat].character].turn, *lines)
        self.app.narrator.then(*lines)

    def save(self) -> None:
        if _only_robots(self.record) and not self.state.outcome:
            saved = self.app.store.saved_game(self.record.game)
            if saved and not _only_robots(saved):
                return  # Robots do not take the place of a person's game.
        self.app.store.save(self.record)

    def finish(self) -> None:
        self.app.push(Results(self.app, self.record))

    def pause(self) -> None:
        self.app.push(Pause(self.app, self.record))

    @property
    def beginning(self) -> bool:
        return self.questions < _FIRST_QUESTIONS

    @property
    def stuck(self) -> bool:
        return min(self.app.idle, self.age - self._asked_at) > HELP_AFTER

    @property
    def waiting(self) -> bool:
        """Whether nothing will happen until a person acts."""
        return bool(self.chooser) or self.peeking

    @property
    def busy(self) -> bool:
        return super().busy or not self.waiting or self.stage.busy or self.opinions.busy

    def enter(self) -> None:
        self.app.record = self.record
        self.app.pad_seats.forget_habits()
        self.stage.steer(None)
        self._squeezing.clear()
        self._asked_at, self._reminded = self.age, False
        self.remind()

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        for picture, size in self.stage.pictures():
            canvas.sprites.drawn(picture, canvas.pixels(size))
            yield
        for effect in self.stage.effects:
            self.app.audio.load(effect)
            yield

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.seats_pads and self.app.pad_seats.awaited and not self.state.outcome:
            self.app.push(Unplugged(self.app, self.record))
            return
        self.advance(seconds)
        self.stage.update(seconds)
        self.opinions.update(seconds)
        self.loop = None if self.waiting else self.stage.loop
        if self.chooser:
            self._guide()

    def advance(self, seconds: float) -> None:
        self._story.advance(seconds)

    def remind(self) -> None:
        if self.chooser:
            check = self.chooser.checking and self.chooser.checking.check
            self.app.narrator.then(check.line if check else self.stage.prompt(self.state).how)

    def buttons(self) -> list[Button]:
        buttons = self.chooser.buttons() if self.chooser else []
        if self.peeking:
            area, actions = self.board.area("pass"), ("go", "pass")
            buttons.append(
                self.button("play", area, spoken("Play"), self._go_on, actions, main=True)
            )
        return [*buttons, *self.speed.buttons, *self.corner_buttons()] if self.on_top else []

    def corner_buttons(self) -> list[Button]:
        area, actions = self.board.area("pause"), ("escape", "pause")
        pause = self.button("pause", area, spoken("Pause"), self.pause, actions)
        pause.repeats = True  # Pausing does no harm, and must never be missed.
        return [self.repeat_button(self.board.area("repeat")), pause]

    def default_focus(self) -> str | None:
        if self.waiting:
            return super().default_focus()
        return "pause" if _only_robots(self.record) else None

    def introduce(self, button: Button) -> None:
        if self.waiting and button.id not in _CONTROLS:
            super().introduce(button)

    def move_focus(self, direction: str) -> None:
        moves = [offer.move for offer in self.chooser.offers] if self.chooser else []
        choices = [button for button in self.reachable() if button.id in moves]
        focused, (step, _) = self.focused(), DIRECTIONS[direction]
        if step and focused and focused.id in moves and len(choices) == len(moves) > 1:
            self.focus_on(following(focused, choices, step))
        elif self.waiting or self.default_focus():
            super().move_focus(direction)

    def focus_on(self, button: Button) -> None:
        super().focus_on(button)
        pads = self.app.pad_seats
        if self.chooser and self.chooser.is_vote and (pads.has_pad(self.state.seat) or pads.lent):
            for offer in self.chooser.offers:
                if offer.move == button.id and self.opinions.in_hand is None:
                    self.opinions.point(self.state.seat, offer)

    def handle(self, input_event: Input) -> None:
        pads, device = self.app.pad_seats, input_event.device
        is_press = input_event.action not in PASSIVE or input_event.amount > 0
        if (
            self.seats_pads
            and is_press
            and pads.join(device, self.record.seats, self.state.seat) is not None
        ):
            self.app.audio.play("join")
        fresh_squeeze = self._track_trigger(input_event)
        if self.seats_pads and not pads.may_play(device, self.stage.seat):
            self._handle_out_of_turn(input_event)
            return
        if self.chooser or self._acting:
            self.stage.steer(input_event)
        super().handle(input_event._replace(action="go") if fresh_squeeze else input_event)
        if self.seats_pads and self.chooser and self.chooser.chosen:
            pads.moved(self.state.seat, device)

    def draw_scenery(self, canvas: Canvas) -> None:
        self.stage.concealed = not self.on_top
        self.stage.draw(canvas)
        if self.on_top:
            self.speed.draw(canvas)
            if self.chooser:
                self.chooser.draw_behind(canvas)

    def draw_foreground(self, canvas: Canvas) -> None:
        for offer in self.chooser.offers if self.chooser else ():
            if self.hovers(offer.move) and not offer.face:
                draw_ring(canvas, offer.area, 20)
        self.opinions.draw(canvas)

    def draw_help(self, canvas: Canvas) -> None:
        super().draw_help(canvas)
        if self.chooser and (self.beginning or self.stuck):
            self.chooser.draw_hand(canvas)

    def _guide(self) -> None:
        app = self.app
        if (self.stuck and not self._reminded) or not app.narrator.last:
            self._reminded = self.stuck
            self.remind()
        instead = app.pad_seats.instead_of_a_pad(self.state.seat)
        if instead and app.device_kind == "pad":
            app.use_device(instead)  # A pad's prompts would promise what it cannot do.

    def _track_trigger(self, input_event: Input) -> bool:
        """Say whether a trigger has just begun to be squeezed."""
        pad = input_event.device.number
        if input_event.action not in ("squeeze", "unplugged"):
            return False
        fresh = input_event.amount > 0 and pad not in self._squeezing
        self._squeezing = self._squeezing | {pad} if input_event.amount else self._squeezing - {pad}
        return fresh

    def _handle_out_of_turn(self, input_event: Input) -> None:
        seat, chooser = self.app.pad_seats.seat_of(input_event.device), self.chooser
        step = DIRECTIONS.get(input_event.action, (0, 0))[0]
        if step and chooser and chooser.is_vote and seat is not None:
            self.opinions.step(seat, chooser.offers, step)
            self.app.audio.play("tick")
        elif self.peeking:
            super().handle(input_event)
            return
        for button in self.buttons():
            if button.id in _CONTROLS and input_event.action in button.actions:
                self.press(button, input_event)

    def _ask_friends(self) -> None:
        for seat in self.friends.bots:
            self.friends.show_opinion(seat, self.state)
        self.app.narrator.say(spoken("Look where the robot is pointing."))

    def _peek(self) -> Story:
        self.app.narrator.say(spoken("Welcome back! Have a good look at who is in the river."))
        yield from self.stage.peek(showing=True)
        self.peeking, self.next_step = True, "play"
        yield Until(lambda: not self.peeking)
        yield from self.stage.peek(showing=False)

    def _go_on(self) -> None:
        self.peeking, self.next_step = False, None
