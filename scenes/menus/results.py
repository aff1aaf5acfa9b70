"""How the game ended, and what to do next."""

import math
from typing import TYPE_CHECKING

from game.engine.backdrop import Backdrop
from game.engine.canvas import Canvas
from game.engine.geometry import Area, row
from game.engine.palette import BERRY, CORAL, GREEN, HONEY, LIME, VIOLET, WATER
from game.engine.pictures import ROUND, Art, Panel, shadow
from game.engine.widgets import Button
from game.engine.words import spoken
from game.model import Record
from game.storage.settings import Setup
from scenes.controls import BACK
from scenes.games.catalogue import DEFINITIONS
from scenes.ui.podiums import Podiums, draw_standing
from scenes.ui.portraits import CAST
from scenes.ui.screen import Screen

if TYPE_CHECKING:
    from scenes.app import GameApp

_CONFETTI_SECONDS = 4.5
_CONFETTI_COLOURS = (CORAL, HONEY, GREEN, WATER, VIOLET, BERRY)
_MASCOT = Area(30, 560, 400, 400)
_PLAYERS = Area(430, 164, 1080, 811)
_BANNER = Area(260, 12, 1400, 116)
_MENU = Area(1550, 190, 340, 785)


class Results(Screen):
    next_step = "again"
    stays_up = 12

    def __init__(self, app: "GameApp", record: Record) -> None:
        super().__init__(app)
        self._record, self._state = record, record.position()
        self.backdrop = Backdrop.of(f"{record.game}/party", LIME)
        self._verdict = DEFINITIONS[record.game].verdict(record, self._state)
        self._winners = self._state.outcome.winners if self._state.outcome else ()
        line = self._verdict.line
        if not line and len(self._winners) == 1:
            line = CAST[record.seats[self._winners[0]].character].wins
        self.heading = self.greeting = line or spoken("It's a tie! You share the win.")
        app.audio.play("fanfare" if self._verdict.happy else "comfort")

    @property
    def _confetti_falls(self) -> bool:
        return self._verdict.happy and not self.app.reduced_motion and self.age < _CONFETTI_SECONDS

    @property
    def busy(self) -> bool:
        return super().busy or self._confetti_falls

    def buttons(self) -> list[Button]:
        app, record = self.app, self._record
        middle = _MENU.centre[0]
        again, name = Area.around(middle, 325, 210), spoken("Play again")
        watch, home = (Area.around(middle, y, 150) for y in (590, 820))
        return [
            self.button("again", again, name, self._again, labelled=True, main=True),
            self.button(
                "watch", watch, spoken("Watch again"), lambda: app.watch(record), labelled=True
            ),
            self.button("home", home, spoken("To the shelf"), app.go_home, BACK, labelled=True),
            self.repeat_button(),
        ]

    def draw_scenery(self, canvas: Canvas) -> None:
        verdict = self._verdict
        canvas.draw(shadow(ROUND, 0.15), _MASCOT.part(0.18, 0.9, 0.64, 0.1))
        canvas.draw(Art(verdict.art), _MASCOT.fitted(*verdict.shape))
        places = self._draw_team(canvas) if verdict.collection else self._draw_podiums(canvas)
        for number, (seat, area) in enumerate(zip(self._record.seats, places, strict=True)):
            won = number in self._winners
            hop = 14 * abs(math.sin(self.app.ambient * 2.4)) * won
            draw_standing(canvas, number, seat, area.moved(0, -hop), won=won)
        self._draw_confetti(canvas)
        for board in (_BANNER, _MENU):
            canvas.draw(Panel(radius=48, edge_width=5), board)
        super().draw_scenery(canvas)

    def _draw_podiums(self, canvas: Canvas) -> list[Area]:
        """Return where the players stand."""
        verdict, scores = self._verdict, self._state.scores
        podiums = Podiums(_PLAYERS, self._record.seats, verdict.winnings, verdict.card_shape)
        podiums.draw(canvas, self.app.words, scores)
        return [podiums.portrait_area(seat, score) for seat, score in enumerate(scores)]

    def _draw_team(self, canvas: Canvas) -> list[Area]:
        """Everyone is on one raft, and the animals that they found are on the lawn."""
        middle, animals = _PLAYERS.centre[0], self._verdict.collection
        canvas.draw(Art("menu/raft"), Area.around(middle, 590, 900, 154))
        width = min(160, _PLAYERS.w / len(animals))
        spots = row(len(animals), (middle, 800), (width, width * 1.5), 0)
        for number, ((animal, found), spot) in enumerate(zip(animals, spots, strict=True)):
            canvas.draw(animal, spot.moved(0, 64 * (number % 2)), alpha=1 if found else 0.3)
        return row(self._record.players, (middle, 470), (190, 190), 14)

    def _draw_confetti(self, canvas: Canvas) -> None:
        for number in range(90) if self._confetti_falls else ():
            seconds = self.age - number * 0.37 % 1.6
            x = number * 0.618 % 1 * 1920 + 40 * math.sin(seconds * 3 + number)
            y = -200 + seconds * (520 + number % 5 * 40)
            scrap = Panel(_CONFETTI_COLOURS[number % 6], 4, edge_width=0)
            canvas.draw(scrap, Area(x, y, 26, 14), angle=round(seconds * 14 + number) % 12 * 15)

    def _again(self) -> None:
        record = self._record
        self.app.new_game(record.game, Setup(record.options, record.seats, record.first))
