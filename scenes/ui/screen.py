"""What all of the game's scenes share: a caption, a helping hand, and the usual buttons."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.backdrop import Backdrop
from game.engine.canvas import Canvas
from game.engine.geometry import Area
from game.engine.palette import CREAM, GREEN, INK, SAND
from game.engine.pictures import Panel, shadow
from game.engine.scene import Scene
from game.engine.story import smooth
from game.engine.text import Label
from game.engine.widgets import Button, disc, draw_hand
from game.engine.words import spoken
from scenes.controls import BACK

if TYPE_CHECKING:
    from scenes.app import GameApp

WALL = Backdrop.of("menu/wall", SAND)
TOP_LEFT = Area(20, 16, 110, 110)
TOP_RIGHT = Area(1790, 16, 110, 110)
HELP_AFTER = 8.0
_HEADING = Area(300, 20, 1320, 100)


class Screen(Scene):
    app: "GameApp"
    caption_area = Area(410, 996, 1100, 68)
    heading = ""
    """A message to show at the top."""
    greeting = ""
    """A line to say on arrival."""
    next_step: str | None = None
    """The button that the hand points at."""
    stays_up = math.inf
    """The age at which it gives way to goodnight, once play time is over."""

    def enter(self) -> None:
        if self.greeting:
            self.app.narrator.say(self.greeting)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.app.bedtime and self.age > self.stays_up:
            self.app.go_home()

    def default_focus(self) -> str | None:
        return self.next_step or super().default_focus()

    def button(
        self,
        icon: str,
        area: Area,
        name: str,
        do: Callable[[], object] | None,
        actions: tuple[str, ...] = (),
        *,
        labelled: bool = False,
        main: bool = False,
    ) -> Button:
        """A round button, whose id is the name of its icon."""
        label = self.app.words(name) if labelled else ""
        picture = disc(icon, GREEN if main else CREAM)
        return Button(icon, area, (lambda _: do()) if do else None, picture, name, label, actions)

    def back_button(self, do: Callable[[], object] | None = None) -> Button:
        return self.button("back", TOP_LEFT, spoken("Back"), do or self.app.pop, BACK)

    def erase_button(self, area: Area, do: Callable[[], object]) -> Button:
        button = self.button("erase", area, spoken("Rub out"), do)
        button.repeats = True
        return button

    def repeat_button(self, area: Area = TOP_RIGHT) -> Button:
        # It has no spoken name, which would take the place of the line to be said again.
        return self.button("repeat", area, "", self.app.narrator.repeat, ("repeat",))

    def draw(self, canvas: Canvas) -> None:
        self.draw_scenery(canvas)
        super().draw(canvas)
        self.draw_foreground(canvas)
        if self.on_top:
            self._draw_caption(canvas)
            self.draw_help(canvas)

    def draw_scenery(self, canvas: Canvas) -> None:
        """Everything behind the buttons."""
        if self.heading:
            canvas.draw(Label(self.app.words(self.heading), 64, heading=True), _HEADING)

    def draw_foreground(self, canvas: Canvas) -> None:
        """Everything in front of the buttons."""

    def draw_help(self, canvas: Canvas) -> None:
        for button in self.buttons() if self.next_step else ():
            if button.id == self.next_step:
                draw_hand(canvas, button.area.at(0.9, 0.36), self.app.ambient)

    def _draw_caption(self, canvas: Canvas) -> None:
        line = self.app.narrator.caption
        if line and line != self.heading:
            canvas.draw(Panel(CREAM, 30, INK, 3, opacity=0.95), self.caption_area)
            x, y, w, h = self.caption_area
            canvas.draw(Label(self.app.words(line), 36), Area(x + 20, y + 4, w - 40, h - 8))


class Overlay(Screen):
    """A card over the dimmed scene below."""

    panel = Area(460, 220, 1000, 640)

    def draw_scenery(self, canvas: Canvas) -> None:
        already_dim = isinstance(self.app.stack[-2], Overlay)
        canvas.veil(INK, 0.5 * (1 if already_dim else smooth(min(1, self.age / 0.15))))
        canvas.draw(shadow(48), Area(self.panel.x, self.panel.bottom - 88, self.panel.w, 100))
        canvas.draw(Panel(CREAM, 48, INK, 5), self.panel)
        if self.heading:
            x, y, w, _ = self.panel
            label = Label(self.app.words(self.heading), 58, heading=True)
            canvas.draw(label, Area(x + 40, y + 24, w - 80, 90))
