"""How the game ended, and what to do next."""

import math
from collections.abc import Iterator

from game.engine.canvas import Canvas
from game.engine.devices import Input
from game.engine.geometry import Area
from game.engine.layout import columns, rows
from game.engine.palette import BERRY, CORAL, GREEN, HONEY, VIOLET, WATER
from game.engine.pictures import Panel
from game.engine.widgets import Button
from game.engine.words import spoken
from game.model import Record
from game.storage.settings import Setup
from scenes.context import Context
from scenes.controls import BACK
from scenes.definition import GameDefinition
from scenes.ui.announcements import crowned, who_won
from scenes.ui.screen import Screen

_CONFETTI_SECONDS = 4.5
_CONFETTI_COLOURS = (CORAL, HONEY, GREEN, WATER, VIOLET, BERRY)
_SECONDS_BEFORE_GOODNIGHT = 12


class Results(Screen):
    def __init__(self, context: Context, definition: GameDefinition, record: Record) -> None:
        super().__init__(context)
        self._definition, self._record = definition, record
        self._happy = bool(crowned(record.position()))
        context.audio.play("fanfare" if self._happy else "comfort")

    @property
    def gives_way_to_goodnight(self) -> bool:
        return self.age > _SECONDS_BEFORE_GOODNIGHT

    @property
    def _confetti_falls(self) -> bool:
        return self._happy and not self.context.reduced_motion and self.age < _CONFETTI_SECONDS

    @property
    def busy(self) -> bool:
        return super().busy or self._confetti_falls or self.celebration.busy

    def reshape(self, frame: Area) -> None:
        self.area = frame
        self._stage_celebration(frame)

    def prepare(self, canvas: Canvas) -> Iterator[None]:
        for picture, size in self.celebration.pictures():
            canvas.sprites.drawn(picture, canvas.pixels(size))
            yield

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.backdrop and self.celebration.area != self._places()[0]:
            self._stage_celebration(self.backdrop.frame)
        self.celebration.update(seconds)

    def handle(self, input_event: Input) -> None:
        if input_event.action == "press":
            self.celebration.toys.poke_at(input_event.position)
        super().handle(input_event)

    def buttons(self) -> list[Button]:
        go, record, menu = self.context.navigator, self._record, self._places()[1].padded(-16)
        choices = [
            ("again", spoken("Play again"), self._again, ()),
            ("watch", spoken("Watch again"), lambda: go.watch(record), ()),
            ("home", spoken("To the shelf"), go.shelf, BACK),
        ]
        if self.context.visit.bedtime:
            choices = [("moon", spoken("Goodnight!"), go.shelf, BACK)]
        cells = (columns if self.area.upright else rows)(menu, (1.25, 1, 1)[: len(choices)])
        buttons: list[Button] = []
        for (icon, name, do, actions), cell in zip(choices, cells, strict=True):
            area = Area.around(*cell.moved(0, -26).centre, 150 if buttons else 210)
            buttons.append(self.labelled_button(icon, area, name, do, actions, main=not buttons))
        return [*buttons, self.repeat_button()]

    def draw_scenery(self, canvas: Canvas) -> None:
        self.celebration.draw(canvas)
        self._draw_confetti(canvas)
        for board in (self.heading_area.padded(8), self._places()[1]):
            canvas.draw(Panel(radius=48, edge_width=5), board)
        super().draw_scenery(canvas)

    def _places(self) -> list[Area]:
        """Of the celebration and of the buttons."""
        body = self.body
        if self.area.upright:
            return rows(body, (12, 3.4), 20)
        celebration, menu = columns(body, (15, 3.4), 20)
        return [celebration, Area.around(*menu.centre, menu.w, 820)]

    def _stage_celebration(self, frame: Area) -> None:
        context, record = self.context, self._record
        self.celebration = party = self._definition.celebration(
            context, record, frame, self._places()[0]
        )
        self.backdrop = party.backdrop
        recordings = context.visit.store.recorded_name
        self.heading = self.greeting = party.line or who_won(record.seats, party.state, recordings)

    def _draw_confetti(self, canvas: Canvas) -> None:
        for number in range(90) if self._confetti_falls else ():
            seconds = self.age - number * 0.37 % 1.6
            fallen = seconds * (0.48 + number % 5 * 0.04) - 0.2
            x, y = self.area.at(number * 0.618 % 1, fallen)
            scrap = Panel(_CONFETTI_COLOURS[number % 6], 4, edge_width=0)
            area = Area(x + 40 * math.sin(seconds * 3 + number), y, 26, 14)
            canvas.draw(scrap, area, angle=round(seconds * 14 + number) % 12 * 15)

    def _again(self) -> None:
        record = self._record
        setup = Setup(record.options, record.seats, record.first)
        self.context.navigator.new_game(record.game, setup)
