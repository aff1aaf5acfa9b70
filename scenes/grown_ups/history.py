"""Finished games, each of which can be watched again."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.canvas import Canvas
from game.engine.devices import Input
from game.engine.geometry import Area
from game.engine.pictures import Art, Picture, icon
from game.engine.text import Label
from game.engine.widgets import Button, card
from game.engine.words import Words, phrase, spoken
from game.storage.store import Finished
from scenes.games.catalogue import DEFINITIONS
from scenes.ui.portraits import badge, seated
from scenes.ui.screen import TOP_RIGHT, WALL, Screen

if TYPE_CHECKING:
    from scenes.app import GameApp

_PER_PAGE = 8


class History(Screen):
    backdrop = WALL
    heading = phrase("Earlier games")

    def __init__(self, app: "GameApp") -> None:
        super().__init__(app)
        self._games = [
            (finished, _picture(finished, app.words)) for finished in app.store.history()
        ]
        self._start = 0

    def buttons(self) -> list[Button]:
        page = self._games[self._start : self._start + _PER_PAGE]
        buttons = [
            Button(
                f"game {place}",
                Area(170 + 800 * (place % 2), 160 + 204 * (place // 2), 780, 186),
                partial(self._watch, finished),
                picture,
                spoken("Watch again"),
                radius=28,
            )
            for place, (finished, picture) in enumerate(page)
        ]
        if len(self._games) > _PER_PAGE:
            buttons.append(self.button("next", TOP_RIGHT, spoken("More"), self._turn_page))
        return [*buttons, self.back_button()]

    def draw_scenery(self, canvas: Canvas) -> None:
        super().draw_scenery(canvas)
        if not self._games:
            canvas.draw(Art("capy/lifeguard-think"), Area.around(960, 460, 400))
            words = self.app.words("No game has been played to its end yet.")
            canvas.draw(Label(words, 44), Area(410, 690, 1100, 110))

    def _turn_page(self) -> None:
        self._start += _PER_PAGE
        if self._start >= len(self._games):
            self._start = 0

    def _watch(self, finished: Finished, _: Input) -> None:
        self.app.watch(finished.record)


def _picture(finished: Finished, words: Words) -> Picture:
    record = finished.record
    outcome = record.position().outcome
    layers: list[tuple[Picture, Area]] = [
        (DEFINITIONS[record.game].picture(words, 152), Area(0.02, 0.08, 0.195, 0.82)),
        (Label(f"{finished.when:%Y-%m-%d  %H:%M}", 30, left=True), Area(0.25, 0.03, 0.5, 0.22)),
        (icon("watch"), Area(0.84, 0.22, 0.13, 0.545)),
    ]
    for number, seat in enumerate(seated(record.players, record.seats)):
        area = Area(0.245 + 0.14 * number, 0.39, 0.125, 0.525)
        layers.append((badge(number, seat.character), area))
        if outcome and number in outcome.winners:
            layers.append((icon("crown"), area.part(0.24, -0.27, 0.52, 0.52)))
    return card(*layers)
