"""One screen to set a game up. It remembers the last time, so Play is often the only press."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.engine.canvas import Canvas
from game.engine.devices import PASSIVE, Device, Input
from game.engine.geometry import Area, row
from game.engine.palette import CREAM, GOLD, SAND, WOOD
from game.engine.pictures import ROUND, Art, Panel, icon
from game.engine.text import Label
from game.engine.widgets import Button, card, disc, draw_tick
from game.engine.words import spoken
from game.model import Seat
from game.model.record import GAMES
from game.storage.settings import Setup
from scenes.controls import BACK
from scenes.games.catalogue import DEFINITIONS
from scenes.menus.languages import language_buttons
from scenes.menus.picker import Picker
from scenes.menus.question import Answer, Question
from scenes.table.lesson import LessonTable
from scenes.ui.portraits import CAST, PORTRAITS, badge, is_friend, name_of, newcomer, seated
from scenes.ui.screen import TOP_LEFT, WALL, Screen

if TYPE_CHECKING:
    from scenes.app import GameApp

_CARD = (270, 262)
_SEATS = Area(220, 432, 1480, 280)
_STARTER = Area(220, 736, 1190, 236)
_PLAY = Area.around(1570, 846, 230)
_TRAY = Panel(CREAM, 40, SAND, 5, opacity=0.75)
_SHOULDERS = {"slower": -1, "faster": 1}


class SetUp(Screen):
    backdrop = WALL
    tune = "tune-title"
    greeting = spoken("Choose who is playing, then press the green button.")
    next_step = "play"
    stays_up = 0

    def __init__(self, app: "GameApp", game: str, opened_by: Input | None = None) -> None:
        super().__init__(app)
        self._box, self._rules = DEFINITIONS[game], GAMES[game]
        self.heading = self._box.title
        self._choices = dict(self._rules.choices)
        if "level" in self._choices:
            levels = app.launch.config.levels
            self._choices["level"] = tuple(n for n in self._choices["level"] if n in levels)
        last = app.settings.setups.get(game) or Setup({}, seated(2), 0)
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
        app.pad_seats.awaited = []
        if opened_by:
            app.pad_seats.join(opened_by.device, self.seats)

    def enter(self) -> None:
        if not self.age:
            self.app.narrator.say(self.heading, self.greeting)
        self._seat(self.seats)

    def handle(self, input_event: Input) -> None:
        seat = self.app.pad_seats.seat_of(input_event.device)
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
            self.button("play", _PLAY, spoken("Play"), self._play, ("pause",), main=True),
            *self._option_buttons(),
            *self._seat_buttons(),
            self.back_button(self.app.go_home),
            self.button("lesson", TOP_LEFT.moved(130, 0), *lesson),
            *language_buttons(self),
            self.repeat_button(),
        ]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        for option, values in self._choices.items():
            first, last = (self._option_areas()[option, values[end]] for end in (0, -1))
            canvas.draw(_TRAY, first._replace(w=last.right - first.x).padded(14))
        canvas.draw(_TRAY, _SEATS)
        canvas.draw(_TRAY, _STARTER)
        question = self._box.who_starts(self.options)
        canvas.draw(Art(question.art), Area(_STARTER.x + 16, _STARTER.y + 12, 290, 213))
        sentences = self.app.words("Who starts?"), self.app.words(question.line)
        asked = Label(" ".join(sentences), 38, heading=True)
        canvas.draw(asked, Area(_STARTER.x + 320, _STARTER.y + 10, 850, 56))
        canvas.draw(Panel(GOLD, ROUND, WOOD, 5), self._starter_areas()[self.first].padded(12))

    def draw_foreground(self, canvas: Canvas) -> None:
        for (option, value), area in self._option_areas().items():
            if self.options[option] == value:
                draw_tick(canvas, area)
        draw_tick(canvas, self._starter_areas()[self.first])
        for number, area in enumerate(self._seat_areas()):
            canvas.draw(disc("again"), area.part(-0.04, 0.7, 0.32, 0.32))
            if self.app.pad_seats.has_pad(number):
                canvas.draw(icon("gamepad"), area.part(0.66, 0.66, 0.38, 0.38))
                for side, across in (("left", -0.02), ("right", 1.02)):
                    shoulder = Art(f"prompts/pad-{side}-shoulder")
                    canvas.draw(shoulder, Area.around(*area.at(across, 0.1), 56))

    def _option_areas(self) -> dict[tuple[str, str], Area]:
        values = [(option, value) for option, group in self._choices.items() for value in group]
        areas, groups = row(len(values), (960, 268), _CARD, 14), list(self._choices)
        return {
            key: area.moved(46 * (groups.index(key[0]) - (len(groups) - 1) / 2), 0)
            for key, area in zip(values, areas, strict=True)
        }

    def _seat_areas(self) -> list[Area]:
        return row(len(self.seats), (960, _SEATS.y + 118), (200, 200), 80)

    def _starter_areas(self) -> list[Area]:
        return row(len(self.seats), (_STARTER.x + 745, _STARTER.y + 148), (128, 128), 60)

    def _option_buttons(self) -> list[Button]:
        buttons = []
        for (option, value), area in self._option_areas().items():
            name = self._box.choices[value]
            picture = card(
                (Art(f"menu/{value}"), Area(0.06, 0.04, 0.88, 0.665)),
                (Label(self.app.words(name), 30), Area(0.06, 0.69, 0.88, 0.24)),
                chosen=self.options[option] == value,
            )
            choose = partial(self._choose, option, value)
            buttons.append(Button(value, area, choose, picture, name, radius=28))
        return buttons

    def _seat_buttons(self) -> list[Button]:
        counts, y = self._rules.player_counts(self.options), _SEATS.centre[1]
        fewer = self._remove if len(self.seats) > counts[0] else None
        more = self._add if len(self.seats) < counts[-1] else None
        buttons = [
            self.button("minus", Area.around(315, y, 130), spoken("Fewer players"), fewer),
            self.button("plus", Area.around(1605, y, 130), spoken("One more player"), more),
        ]
        question = self._box.who_starts(self.options).line
        places = zip(self.seats, self._seat_areas(), self._starter_areas(), strict=True)
        for number, (seat, area, starter) in enumerate(places):
            picture, name = badge(number, seat.character), CAST[seat.character].name
            label = name_of(seat, self.app.words)
            pick, start = partial(self._pick, number), partial(self._start_with, number)
            buttons.append(Button(f"seat {number}", area, pick, picture, name, label, radius=50))
            buttons.append(Button(f"first {number}", starter, start, picture, question))
        return buttons

    def _seat(self, seats: list[Seat]) -> None:
        names = self.app.settings.names
        self.seats = [replace(seat, name=names.get(seat.character, "")) for seat in seats]
        self.first = self.first if self.first < len(seats) else 0
        self._onlookers |= self.app.pad_seats.keep(self.seats)

    def _choose(self, option: str, value: str, _: Input) -> None:
        self.options[option] = value
        self.app.narrator.say(self._box.choices[value])
        if len(self.seats) not in self._rules.player_counts(self.options):
            self._seat([*self.seats, Seat("gentle")])

    def _add(self) -> None:
        self._seat([*self.seats, newcomer(self.seats)])
        self.app.narrator.say(CAST[self.seats[-1].character].name)

    def _remove(self) -> None:
        self._seat(self.seats[:-1])

    def _start_with(self, number: int, _: Input) -> None:
        self.first = number
        self.app.narrator.say(self._box.who_starts(self.options).line)

    def _pick(self, number: int, _: Input) -> None:
        self.app.push(Picker(self.app, self.seats, number))

    def _join(self, input_event: Input) -> bool:
        pads = self.app.pad_seats
        full = len(self.seats) == self._rules.player_counts(self.options)[-1]
        if not (full or input_event.device in self._onlookers) and all(
            is_friend(s) or pads.has_pad(n) for n, s in enumerate(self.seats)
        ):
            self._add()
        if pads.join(input_event.device, self.seats) is None:
            return False
        self.app.register_press(input_event.device)  # So that an eager joiner does not press Play.
        self.app.audio.play("join")
        return True

    def _cycle_portrait(self, number: int, step: int) -> None:
        mine, taken = self.seats[number].character, [seat.character for seat in self.seats]
        free = [portrait for portrait in PORTRAITS if portrait == mine or portrait not in taken]
        self.seats[number] = Seat(free[(free.index(mine) + step) % len(free)])
        self._seat(self.seats)
        self.app.narrator.say(CAST[self.seats[number].character].name)

    def _remember(self) -> Setup:
        setup = Setup(dict(self.options), tuple(self.seats), self.first)
        self.app.change(setups={**self.app.settings.setups, self._box.name: setup})
        return setup

    def _play(self) -> None:
        app, game = self.app, self._box.name
        start = partial(app.new_game, game, self._remember())
        if app.launch.kiosk or game in app.settings.lessons_offered:
            start()
            return
        self._lesson_offered()
        teach = Answer("lesson", spoken("Show me how"), lambda: self._teach(start))
        skip = Answer("skip", spoken("Just play"), start, BACK)
        line = spoken("Shall I show you how to play?")
        app.push(Question(app, line, self._box.picture(app.words, 300), teach, skip))

    def _teach(self, afterwards: Callable[[], None]) -> None:
        self._lesson_offered()
        self.app.show(LessonTable(self.app, self._box.name, self._remember(), afterwards))

    def _come_back(self) -> None:
        self.app.set_up(self._box.name)

    def _lesson_offered(self) -> None:
        offered = {*self.app.settings.lessons_offered, self._box.name}
        self.app.change(lessons_offered=tuple(sorted(offered)))
