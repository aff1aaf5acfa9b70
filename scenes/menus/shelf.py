"""The shelf with the game boxes."""

from collections.abc import Sequence
from functools import partial

from game.engine.canvas import Canvas
from game.engine.devices import Input
from game.engine.geometry import Area
from game.engine.layout import grid
from game.engine.palette import BERRY, GREEN, WHITE
from game.engine.pictures import ROUND, Panel, Picture, Stack, shadow
from game.engine.text import Label
from game.engine.widgets import Button, disc
from game.engine.words import spoken
from game.model import Record
from game.play.seating import seated
from scenes.context import Context
from scenes.definition import GameDefinition
from scenes.kiosk.staff import StaffButton
from scenes.menus.languages import language_buttons
from scenes.menus.question import ask_to_leave
from scenes.ui.buttons import round_button, top_left
from scenes.ui.portraits import badge
from scenes.ui.screen import HELP_AFTER, Screen, Wallpaper

_BOX_AND_BUTTONS = (640, 800)
_CONTINUE = spoken("Continue")


class Shelf(Screen):
    wallpaper = Wallpaper("menu/room", "#fce3b8")
    tune = "tune-title"
    greeting = spoken("Hello! Which game shall we play?")

    def __init__(self, context: Context, games: Sequence[GameDefinition]) -> None:
        super().__init__(context)
        self._games, visit = games, context.visit
        saved = (visit.store.saved_game(game.name) for game in games)
        self._saved = {record.game: record for record in saved if record}
        self._staff = StaffButton(context, visit.staff_lock) if visit.staff_lock else None

    @property
    def gives_way_to_goodnight(self) -> bool:
        return True

    @property
    def busy(self) -> bool:
        return super().busy or bool(self._staff and self._staff.held)

    def enter(self) -> None:
        super().enter()
        if self._staff:
            self._staff.let_go()

    def default_focus(self) -> str | None:
        return next((f"continue {game}" for game in self._saved), self._games[0].name)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.next_step = self.default_focus() if self.context.activity.idle > HELP_AFTER else None
        if self._staff:
            self._staff.update(seconds)

    def handle(self, input_event: Input) -> None:
        if self._staff:
            self._staff.notice(input_event, top_left(self.area))
        super().handle(input_event)

    def buttons(self) -> list[Button]:
        context, buttons = self.context, []
        for game, box in zip(self._games, self._boxes(), strict=True):
            picture = game.picture(context.words, box.w)
            open_it = partial(context.navigator.set_up, game.name)
            buttons.append(Button(game.name, box, open_it, picture, game.title, radius=30))
            if game.name in self._saved:
                buttons.append(self._continue_button(self._saved[game.name], box))
                spot, sign = Area.around(*box.at(0.95, 1.125), 110), disc("again")
            else:
                spot, sign = Area.around(*box.at(0.5, 1.125), box.w * 0.234), disc("play", GREEN)
            name = f"play {game.name}"
            buttons.append(Button(name, spot, open_it, sign, game.title, focusable=False))
        if self._staff:
            buttons.append(self._staff.button(top_left(self.area)))
        if context.visit.policy.grown_ups_corner:
            gate, leave = context.navigator.grown_ups, partial(ask_to_leave, context)
            buttons += [
                round_button("grown-ups", top_left(self.area), spoken("For grown-ups"), gate),
                round_button("quit", top_left(self.area, 1), spoken("Leave"), leave),
            ]
        return [*buttons, *language_buttons(self), self.repeat_button()]

    def draw_scenery(self, canvas: Canvas) -> None:
        title = Area.around(*self.heading_area.moved(0, 22).centre, 800, 156)
        for colour, drop in ((WHITE, 6), (BERRY, 0)):
            canvas.draw(Label("Capy & Co.", 124, colour, heading=True), title.moved(0, drop))
        for box in self._boxes():
            canvas.draw(shadow(30, 0.2), box.part(0.04, 0.05, 1, 0.945))

    def draw_foreground(self, canvas: Canvas) -> None:
        if self._staff:
            self._staff.draw(canvas, top_left(self.area))

    def _boxes(self) -> list[Area]:
        if self.area.upright:
            room, gap = self.body.moved(0, 20).padded(-10), 30
        else:  # They stand on the shelf of the picture behind.
            room, gap = Area.around(*self.area.moved(0, 52).centre, self.body.w, 800), 100
        cells = grid(len(self._games), room, _BOX_AND_BUTTONS, gap)
        return [cell._replace(h=cell.w) for cell in cells]

    def _continue_button(self, record: Record, box: Area) -> Button:
        seats = seated(record.players, record.seats)
        layers: list[tuple[Picture, Area]] = [
            (Panel(radius=ROUND), Area(0, 0.1, 0.96, 0.76)),
            (disc("play", GREEN), Area(0.725, 0, 0.275, 1)),
        ]
        for number, seat in enumerate(seats):
            spot = Area(0.025 + 0.068 * number, 0.2, 0.154, 0.56)
            layers.append((badge(number, seat.character), spot))
        left = 0.115 + 0.068 * len(seats)
        label = Label(self.context.words(_CONTINUE), 42, heading=True)
        layers.append((label, Area(left, 0.1, 0.72 - left, 0.76)))

        def resume(_: Input) -> None:
            self.context.navigator.resume(record, peek=True)

        area = box.part(-0.022, 1.008, 0.852, 0.234)
        return Button(f"continue {record.game}", area, resume, Stack(tuple(layers)), _CONTINUE)
