"""The rules in six pictures. Each says its sentence when it is pressed."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.devices import Input
from game.engine.geometry import Area, row
from game.engine.palette import HONEY
from game.engine.pictures import ROUND, Panel, Picture, icon
from game.engine.text import Label
from game.engine.widgets import Button, card
from game.engine.words import spoken
from game.model import Record
from scenes.definition import Rule
from scenes.games.catalogue import DEFINITIONS
from scenes.ui.screen import HELP_AFTER, WALL, Screen

if TYPE_CHECKING:
    from scenes.app import GameApp

_CARD = (570, 406)
_AREAS = [area for y in (345, 773) for area in row(3, (960, y), _CARD, 26)]


class RulesPage(Screen):
    backdrop = WALL
    heading = spoken("How to play")
    greeting = spoken("Press a picture to hear its rule.")

    def __init__(self, app: "GameApp", record: Record) -> None:
        super().__init__(app)
        rules = DEFINITIONS[record.game].rules(record.options)
        self._cards = [
            Button(
                f"rule {number}",
                area,
                partial(self._read_out, rule),
                self._picture(number, rule),
                rule.line,
                radius=28,
            )
            for number, (rule, area) in enumerate(zip(rules, _AREAS, strict=True), 1)
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.next_step = "back" if self.app.idle > HELP_AFTER else None

    def buttons(self) -> list[Button]:
        return [*self._cards, self.back_button(), self.repeat_button()]

    def _read_out(self, rule: Rule, _: Input) -> None:
        self.app.narrator.say(rule.line)

    def _picture(self, number: int, rule: Rule) -> Picture:
        w, h = _CARD
        parts = [
            *((picture, area.moved(25, 22)) for picture, area in rule.parts),
            (Label(self.app.words(rule.line), 30), Area(16, 290, w - 32, 96)),
            (icon("voice"), Area(w - 72, 12, 58, 58)),
            (Panel(HONEY, ROUND, edge_width=3), Area(12, 12, 50, 50)),
            (Label(str(number), 32, heading=True), Area(12, 12, 50, 50)),
        ]
        return card(*((p, Area(a.x / w, a.y / h, a.w / w, a.h / h)) for p, a in parts))
