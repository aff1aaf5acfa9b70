"""Play time is over. Only a grown-up can start it again."""

from game.engine.backdrop import Backdrop
from game.engine.canvas import Canvas
from game.engine.geometry import Area
from game.engine.palette import CREAM
from game.engine.pictures import Art
from game.engine.text import Label
from game.engine.widgets import Button
from game.engine.words import spoken
from scenes.grown_ups.gate import Gate
from scenes.ui.screen import TOP_LEFT, Screen


class Goodnight(Screen):
    backdrop = Backdrop.of("menu/night", "#2d2a5a")
    greeting = spoken("That was lovely. Time to rest now. Goodnight!")

    def enter(self) -> None:
        if self.app.bedtime:
            super().enter()
            self.app.audio.play("lullaby")
        else:
            self.app.go_home()

    def default_focus(self) -> str | None:
        return "grown-ups"

    def buttons(self) -> list[Button]:
        app = self.app
        return [
            self.button("quit", Area.around(1400, 780, 170), spoken("Leave"), app.close_requested),
            self.button("grown-ups", TOP_LEFT, spoken("For grown-ups"), self._open_gate),
        ]

    def draw_scenery(self, canvas: Canvas) -> None:
        words = Label(self.app.words(spoken("Goodnight!")), 110, CREAM, heading=True)
        canvas.draw(words, Area(460, 170, 1000, 160))
        canvas.draw(Art("menu/raft"), Area.around(960, 945, 760, 130))
        canvas.draw(Art("capy/lifeguard-sleep"), Area.around(960, 690, 540))

    def _open_gate(self) -> None:
        self.app.push(Gate(self.app, self._wake))

    def _wake(self) -> None:
        self.app.played = 0.0
