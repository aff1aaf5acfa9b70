"""The shelf with the game boxes."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.backdrop import Backdrop
from game.engine.canvas import Canvas
from game.engine.devices import Input
from game.engine.geometry import Area, row
from game.engine.palette import BERRY, GREEN, WHITE
from game.engine.pictures import ROUND, Art, Panel, Picture, Stack, shadow
from game.engine.text import Label
from game.engine.widgets import Button, disc
from game.engine.words import spoken
from game.model import Record
from scenes.controls import BACK
from scenes.games.catalogue import DEFINITIONS
from scenes.grown_ups.gate import Gate
from scenes.kiosk.staff import StaffLock
from scenes.menus.languages import language_buttons
from scenes.menus.question import Answer, Question
from scenes.ui.portraits import badge, seated
from scenes.ui.screen import HELP_AFTER, TOP_LEFT, Screen

if TYPE_CHECKING:
    from scenes.app import GameApp

_BOX = (640, 640)
_BELOW = 912
_CONTINUE = spoken("Continue")


class Shelf(Screen):
    backdrop = Backdrop.of("menu/room", "#fce3b8")
    tune = "tune-title"
    stays_up = 0
    greeting = spoken("Hello! Which game shall we play?")

    def __init__(self, app: "GameApp") -> None:
        super().__init__(app)
        games = app.launch.config.games
        self._places = dict(zip(games, row(len(games), (960, 512), _BOX, 100), strict=True))
        self._saved = {game: record for game in games if (record := app.store.saved_game(game))}
        self._lock = StaffLock(app) if app.launch.kiosk else None

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._lock and self._lock.held)

    def enter(self) -> None:
        super().enter()
        if self._lock:
            self._lock.let_go()

    def default_focus(self) -> str | None:
        return next((f"continue {game}" for game in self._saved), next(iter(self._places)))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.next_step = self.default_focus() if self.app.idle > HELP_AFTER else None
        if self._lock:
            self._lock.update(seconds)

    def handle(self, input_event: Input) -> None:
        if self._lock:
            self._lock.notice(input_event)
        super().handle(input_event)

    def buttons(self) -> list[Button]:
        app, buttons = self.app, []
        for game, area in self._places.items():
            title = DEFINITIONS[game].title
            picture = DEFINITIONS[game].picture(app.words, area.w)
            open_it = partial(app.set_up, game)
            buttons.append(Button(game, area, open_it, picture, title, radius=30))
            if game in self._saved:
                buttons.append(self._continue_button(self._saved[game], area))
                spot, sign = Area.around(area.right - 34, _BELOW, 110), disc("again")
            else:
                spot, sign = Area.around(area.centre[0], _BELOW, 150), disc("play", GREEN)
            buttons.append(Button(f"play {game}", spot, open_it, sign, title, focusable=False))
        if self._lock:
            buttons += [*self._lock.buttons(), *language_buttons(self)]
        else:
            door, gate = TOP_LEFT.moved(130, 0), spoken("For grown-ups")
            buttons.append(self.button("grown-ups", TOP_LEFT, gate, lambda: app.push(Gate(app))))
            buttons.append(self.button("quit", door, spoken("Leave"), self._ask_to_leave))
        return [*buttons, self.repeat_button()]

    def draw_scenery(self, canvas: Canvas) -> None:
        for colour, drop in ((WHITE, 6), (BERRY, 0)):
            canvas.draw(
                Label("Capy & Co.", 124, colour, heading=True), Area(560, 14 + drop, 800, 156)
            )
        for area in self._places.values():
            canvas.draw(shadow(30, 0.2), area.part(0.04, 0.05, 1, 0.945))

    def draw_foreground(self, canvas: Canvas) -> None:
        if self._lock:
            self._lock.draw(canvas)

    def _continue_button(self, record: Record, box: Area) -> Button:
        seats = seated(record.players, record.seats)
        area = Area(box.x - 14, _BELOW - 75, 545, 150)
        layers: list[tuple[Picture, Area]] = [
            (Panel(radius=ROUND), Area(0, 0.1, 0.96, 0.76)),
            (disc("play", GREEN), Area(0.725, 0, 0.275, 1)),
        ]
        for number, seat in enumerate(seats):
            spot = Area(0.025 + 0.068 * number, 0.2, 0.154, 0.56)
            layers.append((badge(number, seat.character), spot))
        left = 0.115 + 0.068 * len(seats)
        label = Label(self.app.words(_CONTINUE), 42, heading=True)
        layers.append((label, Area(left, 0.1, 0.72 - left, 0.76)))
        picture = Stack(tuple(layers))

        def resume(_: Input) -> None:
            self.app.play(record, resumed=True)

        return Button(f"continue {record.game}", area, resume, picture, _CONTINUE)

    def _ask_to_leave(self) -> None:
        stay = Answer("play", spoken("Keep playing"), self.app.pop, BACK)
        leave = Answer("quit", spoken("Leave"), self.app.close_requested)
        wave = Art("capy/lifeguard-cheer")
        question = Question(self.app, spoken("Time to say goodbye?"), wave, stay, leave)
        question.next_step = None  # A child who wants to stop is not talked out of it.
        self.app.push(question)
