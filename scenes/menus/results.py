"""How the game ended, and what to do next."""

import math
from typing import NamedTuple

from game.engine.canvas import Canvas
from game.engine.geometry import Area, row
from game.engine.layout import columns, rows
from game.engine.palette import BERRY, CORAL, GREEN, HONEY, VIOLET, WATER
from game.engine.pictures import ROUND, Art, Panel, shadow
from game.engine.widgets import Button
from game.engine.words import spoken
from game.model import Record
from game.storage.settings import Setup
from scenes.context import Context
from scenes.controls import BACK
from scenes.definition import GameDefinition
from scenes.ui.announcements import crowned, who_won
from scenes.ui.podiums import Podiums, draw_standing
from scenes.ui.screen import Screen

_CONFETTI_SECONDS = 4.5
_CONFETTI_COLOURS = (CORAL, HONEY, GREEN, WATER, VIOLET, BERRY)
_SECONDS_BEFORE_GOODNIGHT = 12


class _Places(NamedTuple):
    mascot: Area
    players: Area
    menu: Area


class Results(Screen):
    next_step = "again"

    def __init__(self, context: Context, definition: GameDefinition, record: Record) -> None:
        super().__init__(context)
        self._record, self._state = record, record.position()
        self.wallpaper = definition.results_wallpaper
        self._verdict = definition.verdict(record, self._state)
        self.heading = self.greeting = self._verdict.line or who_won(record.seats, self._state)
        context.audio.play("fanfare" if self._verdict.happy else "comfort")

    @property
    def gives_way_to_goodnight(self) -> bool:
        return self.age > _SECONDS_BEFORE_GOODNIGHT

    @property
    def _confetti_falls(self) -> bool:
        still = self.context.reduced_motion
        return self._verdict.happy and not still and self.age < _CONFETTI_SECONDS

    @property
    def busy(self) -> bool:
        return super().busy or self._confetti_falls

    def buttons(self) -> list[Button]:
        go, record, menu = self.context.navigator, self._record, self._places().menu
        cells = (columns if self.area.upright else rows)(menu.padded(-16), (1.25, 1, 1))
        again, watch, home = (
            Area.around(*cell.moved(0, -26).centre, size)
            for cell, size in zip(cells, (210, 150, 150), strict=True)
        )
        return [
            self.labelled_button("again", again, spoken("Play again"), self._again, main=True),
            self.labelled_button("watch", watch, spoken("Watch again"), lambda: go.watch(record)),
            self.labelled_button("home", home, spoken("To the shelf"), go.shelf, BACK),
            self.repeat_button(),
        ]

    def draw_scenery(self, canvas: Canvas) -> None:
        verdict, (mascot, players, menu) = self._verdict, self._places()
        canvas.draw(shadow(ROUND, 0.15), mascot.part(0.18, 0.9, 0.64, 0.1))
        canvas.draw(Art(verdict.art), mascot.fitted(*verdict.shape))
        places = (self._draw_team if verdict.collection else self._draw_podiums)(canvas, players)
        for number, (seat, area) in enumerate(zip(self._record.seats, places, strict=True)):
            won = number in crowned(self._state)
            hop = 14 * abs(math.sin(self.context.activity.ambient * 2.4)) * won
            draw_standing(canvas, number, seat, area.moved(0, -hop), won=won)
        self._draw_confetti(canvas)
        for board in (self.heading_area.padded(8), menu):
            canvas.draw(Panel(radius=48, edge_width=5), board)
        super().draw_scenery(canvas)

    def _places(self) -> _Places:
        body = self.body
        if self.area.upright:
            mascot, players, menu = rows(body, (3, 9, 3.4), 20)
            return _Places(mascot.fitted(1, 1), players, menu)
        mascot, players, menu = columns(Area.around(*body.centre, body.w, 820), (4, 11, 3.4), 20)
        return _Places(mascot._replace(y=mascot.bottom - mascot.w, h=mascot.w), players, menu)

    def _draw_podiums(self, canvas: Canvas, area: Area) -> list[Area]:
        """Return where the players stand."""
        verdict, scores = self._verdict, self._state.scores
        podiums = Podiums(area, self._record.seats, verdict.winnings, verdict.card_shape)
        podiums.draw(canvas, self.context.words, scores)
        return [podiums.portrait_area(seat, score) for seat, score in enumerate(scores)]

    def _draw_team(self, canvas: Canvas, area: Area) -> list[Area]:
        """Everyone is on one raft, and the animals that they found are on the lawn."""
        animals = self._verdict.collection
        raft = Area.around(*area.at(0.5, 0.52), 900, 154)
        canvas.draw(Art("menu/raft"), raft)
        width = min(160, area.w / len(animals))
        spots = row(len(animals), area.at(0.5, 0.78), (width, width * 1.5), 0)
        for number, ((animal, found), spot) in enumerate(zip(animals, spots, strict=True)):
            canvas.draw(animal, spot.moved(0, 64 * (number % 2)), alpha=1 if found else 0.3)
        return row(self._record.players, raft.at(0.5, -0.28), (190, 190), 14)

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
