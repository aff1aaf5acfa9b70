"""One screen to set a game up. It remembers the last time, so Play is often the only press."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.engine.canvas import Canvas
from game.engine.devices import PASSIVE, Device, Input
from game.engine.geometry import Area, row
from game.engine.layout import columns, grid, rows
from game.engine.palette import CREAM, GOLD, SAND, WOOD
from game.engine.pictures import ROUND, Art, Panel, icon
from game.engine.text import Label
from game.engine.widgets import Button, card, disc, draw_tick, pad_prompt
from game.engine.words import spoken
from game.model import Seat
from game.model.record import GAMES
from game.play.seating import PORTRAITS, is_friend, newcomer, seated
from game.storage.settings import Setup
from scenes.context import Context
from scenes.controls import BACK
from scenes.definition import GameDefinition
from scenes.menus.languages import language_buttons
from scenes.menus.picker import Picker
from scenes.menus.question import Answer, Question
from scenes.ui.buttons import round_button, top_left
from scenes.ui.portraits import CAST, badge, name_of
from scenes.ui.screen import WALL, Screen

_CARD = (300, 290)
_TRAY = Panel(CREAM, 40, SAND, 5, opacity=0.75)
_SHOULDERS = {"slower": -1, "faster": 1}


class _Places(NamedTuple):
    options: Area
    seats: Area
    starter: Area
    play: Area


class SetUp(Screen):
    wallpaper = WALL
    tune = "tune-title"
    greeting = spoken("Choose who is playing, then press the green button.")
    next_step = "play"

    def __init__(
        self, context: Context, definition: GameDefinition, opened_by: Input | None = None
    ) -> None:
        super().__init__(context)
        self._definition, self._rules = definition, GAMES[definition.name]
        self.heading = self._definition.title
        self._choices = context.visit.choices(definition.name)
        last = context.settings.setups.get(definition.name) or Setup({}, seated(2), 0)
        self.options = {
            option: last.options[option] if last.options.get(option) in values else values[0]
            for option, values in self._choices.items()
        }
        self.first = last.first
        self.seats: list[Seat] = []
        self._onlookers: set[Device] = set()
        """Pads whose seat was given up. They still work the screen, but add no player."""
        self._seat(list(seated(len(last.seats), last.seats)))
        self._onlookers.clear()
        context.pad_seats.stop_waiting()
        if opened_by:
            context.pad_seats.join(opened_by.device, self.seats)

    @property
    def gives_way_to_goodnight(self) -> bool:
        return True

    def enter(self) -> None:
        if not self.age:
            self.context.narrator.say(self.heading, self.greeting)
        self._seat(self.seats)

    def handle(self, input_event: Input) -> None:
        seat = self.context.pad_seats.seat_of(input_event.device)
        is_press = input_event.device.kind == "pad" and input_event.action not in PASSIVE
        if is_press and seat is None and self._join(input_event):
            return
        if seat is not None and input_event.action in _SHOULDERS:
            self._cycle_portrait(seat, _SHOULDERS[input_event.action])
        else:
            super().handle(input_event)

    def buttons(self) -> list[Button]:
        lesson = spoken("Learn to play"), lambda: self._teach(self._come_back)
        return [
            round_button(
                "play", self._places().play, spoken("Play"), self._play, ("pause",), main=True
            ),
            *self._option_buttons(),
            *self._seat_buttons(),
            self.back_button(),
            round_button("lesson", top_left(self.area, 1), *lesson),
            *language_buttons(self),
            self.repeat_button(),
        ]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        _, seats, starter, _ = self._places()
        for tray in (*self._option_trays().values(), seats, starter):
            canvas.draw(_TRAY, tray)
        question = self._definition.who_starts(self.options)
        picture, words, _ = self._starter_parts()
        canvas.draw(Art(question.art), picture.fitted(290, 213))
        sentences = self.context.words("Who starts?"), self.context.words(question.line)
        canvas.draw(Label(" ".join(sentences), 38, heading=True), words)
        canvas.draw(Panel(GOLD, ROUND, WOOD, 5), self._starter_areas()[self.first].padded(12))

    def draw_foreground(self, canvas: Canvas) -> None:
        for (option, value), area in self._option_areas().items():
            if self.options[option] == value:
                draw_tick(canvas, area)
        draw_tick(canvas, self._starter_areas()[self.first])
        for number, area in enumerate(self._seat_areas()):
            canvas.draw(disc("again"), area.part(-0.04, 0.7, 0.32, 0.32))
            if self.context.pad_seats.has_pad(number):
                canvas.draw(icon("gamepad"), area.part(0.66, 0.66, 0.38, 0.38))
                for side, across in (("left", -0.02), ("right", 1.02)):
                    if shoulder := pad_prompt(f"{side}-shoulder", self.context.pad_style):
                        canvas.draw(shoulder, Area.around(*area.at(across, 0.1), 56))

    def _places(self) -> _Places:
        if self.area.upright:
            options, seats, starter, play = rows(self.body, (5.6, 4.2, 2.7, 2.4), 20)
        else:
            options, seats, foot = rows(self.body.scaled(0.86, 1), (1.08, 1.04, 0.88), 20)
            starter, play = columns(foot, (4, 1), 20)
        return _Places(options, seats, starter, Area.around(*play.centre, 230))

    def _option_trays(self) -> dict[str, Area]:
        room, counts = self._places().options, [len(values) for values in self._choices.values()]
        trays = (
            rows(room, [1] * len(counts), 20) if self.area.upright else columns(room, counts, 30)
        )
        return dict(zip(self._choices, trays, strict=True))

    def _option_areas(self) -> dict[tuple[str, str], Area]:
        areas = {}
        for option, tray in self._option_trays().items():
            values = self._choices[option]
            for value, area in zip(
                values, grid(len(values), tray.padded(-14), _CARD, 14), strict=True
            ):
                areas[option, value] = area
        return areas

    def _seat_areas(self) -> list[Area]:
        tray, upright = self._places().seats, self.area.upright
        return row(
            len(self.seats),
            tray.at(0.5, 0.27 if upright else 0.42),
            (200, 200),
            44 if upright else 80,
        )

    def _starter_parts(self) -> list[Area]:
        """The picture, the question and the portraits."""
        picture, rest = columns(self._places().starter.padded(-12), (1, 2.8), 10)
        return [picture, *rows(rest, (1, 2.2))]

    def _starter_areas(self) -> list[Area]:
        return row(len(self.seats), self._starter_parts()[2].centre, (128, 128), 50)

    def _option_buttons(self) -> list[Button]:
        buttons = []
        for (option, value), area in self._option_areas().items():
            art, name = self._definition.option_cards[option][value]
            picture = card(
                (Art(art), Area(0.06, 0.04, 0.88, 0.665)),
                (Label(self.context.words(name), 30), Area(0.06, 0.69, 0.88, 0.24)),
                chosen=self.options[option] == value,
            )
            choose = partial(self._choose, option, value)
            buttons.append(Button(value, area, choose, picture, name, radius=28))
        return buttons

    def _seat_buttons(self) -> list[Button]:
        counts, tray = self._rules.player_counts(self.options), self._places().seats
        ends = ((0.35, 0.8), (0.65, 0.8)) if self.area.upright else ((0.06, 0.5), (0.94, 0.5))
        minus, plus = (Area.around(*tray.at(*end), 130) for end in ends)
        fewer = self._remove if len(self.seats) > counts[0] else None
        more = self._add if len(self.seats) < counts[-1] else None
        buttons = [
            round_button("minus", minus, spoken("Fewer players"), fewer),
            round_button("plus", plus, spoken("One more player"), more),
        ]
        question = self._definition.who_starts(self.options).line
        places = zip(self.seats, self._seat_areas(), self._starter_areas(), strict=True)
        for number, (seat, area, starter) in enumerate(places):
            picture, name = badge(number, seat.character), CAST[seat.character].name
            label = name_of(seat, self.context.words)
            pick, start = partial(self._pick, number), partial(self._start_with, number)
            buttons.append(Button(f"seat {number}", area, pick, picture, name, label, radius=50))
            buttons.append(Button(f"first {number}", starter, start, picture, question))
        return buttons

    def _seat(self, seats: list[Seat]) -> None:
        """Robots fill a table that is too empty for the options, and a full one loses the last."""
        names, counts = self.context.settings.names, self._rules.player_counts(self.options)
        seats = [*seats, *[Seat("gentle")] * (counts[0] - len(seats))][: counts[-1]]
        self.seats = [replace(seat, name=names.get(seat.character, "")) for seat in seats]
        self.first = self.first if self.first < len(seats) else 0
        self._onlookers |= self.context.pad_seats.keep(self.seats)

    def _choose(self, option: str, value: str, _: Input) -> None:
        self.options[option] = value
        self.context.narrator.say(self._definition.option_cards[option][value].line)
        self._seat(self.seats)

    def _add(self) -> None:
        self._seat([*self.seats, newcomer(self.seats)])
        self.context.narrator.say(CAST[self.seats[-1].character].name)

    def _remove(self) -> None:
        self._seat(self.seats[:-1])

    def _start_with(self, number: int, _: Input) -> None:
        self.first = number
        self.context.narrator.say(self._definition.who_starts(self.options).line)

    def _pick(self, number: int, _: Input) -> None:
        def sit(seat: Seat) -> None:
            self._seat([*self.seats[:number], seat, *self.seats[number + 1 :]])

        self.context.navigator.open(Picker(self.context, self.seats, number, sit))

    def _join(self, input_event: Input) -> bool:
        pads = self.context.pad_seats
        full = len(self.seats) == self._rules.player_counts(self.options)[-1]
        if not (full or input_event.device in self._onlookers) and all(
            is_friend(s) or pads.has_pad(n) for n, s in enumerate(self.seats)
        ):
            self._add()
        if pads.join(input_event.device, self.seats) is None:
            return False
        self.context.activity.register_press(
            input_event.device
        )  # So that an eager joiner does not press Play.
        self.context.audio.play("join")
        return True

    def _cycle_portrait(self, number: int, step: int) -> None:
        mine, taken = self.seats[number].character, [seat.character for seat in self.seats]
        free = [portrait for portrait in PORTRAITS if portrait == mine or portrait not in taken]
        self.seats[number] = Seat(free[(free.index(mine) + step) % len(free)])
        self._seat(self.seats)
        self.context.narrator.say(CAST[self.seats[number].character].name)

    def _remember(self) -> Setup:
        setup = Setup(dict(self.options), tuple(self.seats), self.first)
        self.context.visit.change(
            setups={**self.context.settings.setups, self._definition.name: setup}
        )
        return setup

    def _play(self) -> None:
        context, game = self.context, self._definition.name
        start = partial(context.navigator.new_game, game, self._remember())
        if not context.visit.policy.lesson_question or game in context.settings.lessons_offered:
            start()
            return
        self._lesson_offered()
        teach = Answer("lesson", spoken("Show me how"), lambda: self._teach(start))
        skip = Answer("skip", spoken("Just play"), start, BACK)
        line = spoken("Shall I show you how to play?")
        context.navigator.open(
            Question(context, line, self._definition.picture(context.words, 300), teach, skip)
        )

    def _teach(self, afterwards: Callable[[], None]) -> None:
        self._lesson_offered()
        self.context.navigator.lesson(self._definition.name, self._remember(), afterwards)

    def _come_back(self) -> None:
        self.context.navigator.set_up(self._definition.name)

    def _lesson_offered(self) -> None:
        offered = {*self.context.settings.lessons_offered, self._definition.name}
        self.context.visit.change(lessons_offered=tuple(sorted(offered)))
