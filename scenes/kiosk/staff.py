"""The staff's way in: hold the lock, then give the PIN."""

from typing import TYPE_CHECKING

from game.engine.canvas import Canvas
from game.engine.devices import Device, Input
from game.engine.geometry import Area
from game.engine.palette import GREEN
from game.engine.pictures import ROUND, Panel, icon, stack
from game.engine.widgets import Button
from game.engine.words import phrase
from scenes.grown_ups.corner import Corner
from scenes.grown_ups.keypad import Keypad
from scenes.ui.screen import TOP_LEFT

if TYPE_CHECKING:
    from scenes.app import GameApp

HOLD_SECONDS = 3.0
_QUIET_LOCK = stack(Panel(opacity=0, edge_width=0), (icon("lock"), Area(0.28, 0.28, 0.44, 0.44)))


class StaffLock:
    def __init__(self, app: "GameApp") -> None:
        self._app = app
        self.held: Device | None = None
        self._seconds = 0.0

    def buttons(self) -> list[Button]:
        if not self._app.launch.config.pin:
            return []
        return [Button("lock", TOP_LEFT, self._hold, _QUIET_LOCK, sound=None)]

    def notice(self, input_event: Input) -> None:
        slid_off = input_event.action == "point" and not TOP_LEFT.padded(40).holds(
            input_event.position
        )
        if input_event.device == self.held and (
            slid_off or input_event.action in ("release", "unplugged")
        ):
            self.let_go()

    def let_go(self) -> None:
        self.held, self._seconds = None, 0.0

    def update(self, seconds: float) -> None:
        self._seconds += seconds if self.held else 0
        if self._seconds >= HOLD_SECONDS:
            self.let_go()
            self._app.push(PinPad(self._app))

    def draw(self, canvas: Canvas) -> None:
        bar = Area(TOP_LEFT.right + 10, TOP_LEFT.y + 46, 200, 18)
        filled = bar.part(0, 0, self._seconds / HOLD_SECONDS, 1)
        canvas.draw(Panel(GREEN, ROUND, edge_width=0), filled, source=bar.size)

    def _hold(self, input_event: Input) -> None:
        self.held = input_event.device


class PinPad(Keypad):
    heading = phrase("Staff PIN")

    def shown(self) -> str:
        if seconds := self.app.attendant.locked_for if self.app.attendant else 0:
            return self.app.words.plural("Wait {count} second", "Wait {count} seconds", seconds)
        return "•" * len(self.typed)

    def submit(self) -> None:
        app, typed, self.typed = self.app, self.typed, ""
        if not (typed and app.attendant) or app.attendant.locked_for:
            return
        right = typed == app.launch.config.pin
        app.attendant.pin_tried(right=right)
        if not right:
            app.audio.play("nope")
            return
        app.new_visit()
        app.store = app.disk_store  # What staff change is kept.
        app.show(Corner(app, self._leave))

    def _leave(self) -> None:
        self.app.new_visit()
        self.app.go_home()
