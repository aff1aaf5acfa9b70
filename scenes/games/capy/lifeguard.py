"""The capybara, who watches, cheers and blows the whistle, and shows whom to look for."""

import math

from game.engine.board import Board
from game.engine.canvas import Canvas
from game.engine.geometry import Area
from game.engine.palette import GOLD, WHITE
from game.engine.pictures import ROUND, Art, Panel, stack
from game.engine.story import Over, Step
from game.engine.text import Label
from scenes.games.capy.tiles import animal_art

MOODS = ("idle", "blink", "watch", "think", "cheer", "whistle", "comfort", "sleep")
_QUESTION = stack(Panel(GOLD, ROUND), (Label("?", 54, heading=True), Area(0, 0, 1, 1)))


def portrait(mood: str) -> Art:
    return Art(f"capy/lifeguard-{mood}")


class Lifeguard:
    def __init__(self, board: Board) -> None:
        self.area = board.area("lifeguard").fitted(1, 1)
        self.bubble = board.area("sought")
        self.animal_area = self.bubble.padded(-14).fitted(2, 3)
        self.mood = "idle"
        self.sought: str | None = None
        self.swell = 1.0
        """The size of the bubble, while it comes or goes."""
        self._hop = 0.0

    def react(self, mood: str, seconds: float, hops: int) -> Step:
        self.mood = mood

        def show(part: float) -> None:
            self._hop = 18 * abs(math.sin(math.pi * hops * part)) * (part < 1)

        return Over(seconds, show)

    def draw(self, canvas: Canvas, clock: float, *, asleep: bool) -> None:
        mood = self.mood
        if mood == "idle":
            mood = "sleep" if asleep else "blink" if clock % 4.2 > 4 else mood
        canvas.draw(portrait(mood), self.area.moved(0, -self._hop))
        if not self.sought:
            return
        for size, across, down in ((18, -0.17, 0.5), (30, -0.06, 0.42)):
            canvas.draw(Panel(WHITE, ROUND), Area.around(*self.bubble.at(across, down), size))
        for picture, area in (
            (Panel(WHITE, 44), self.bubble),
            (animal_art(self.sought), self.animal_area),
        ):
            canvas.draw(picture, area.scaled(self.swell), source=area.size)
        if self.mood == "think":
            canvas.draw(_QUESTION, Area.around(*self.bubble.at(0.95, 0.86), 74))
