"""The scene stack and the loop that drives it. Time is passed in, so tests tick it by hand."""

import time
from collections.abc import Callable, Iterator, Sequence

import pygame

from game.engine.audio import Audio
from game.engine.canvas import Canvas
from game.engine.devices import PASSIVE, Bindings, Device, Devices, Input
from game.engine.narrator import Narrator
from game.engine.presenter import Presenter
from game.engine.scene import Scene
from game.engine.viewport import Viewport
from game.engine.window import Window

FRAME_SECONDS = 1 / 60
DROWSY_AFTER = 30.0
BURST_SECONDS = 0.3
_WAITING_FRAME, _DROWSY_FRAME, _DROWSY_POLL = 1 / 12, 0.45, 1 / 15
_LONGEST_FRAME = 0.5
"""After a suspend, the game goes on from where it was."""
_REDRAW = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class App:
    def __init__(self, window: Window, bindings: Bindings) -> None:
        self.window = window
        self.devices = Devices(window, bindings, lambda: Viewport(window.size))
        self.presenter = Presenter(window)
        self.audio = Audio()
        self.narrator = Narrator(self.audio)
        self.stack: list[Scene] = []
        self.deferred_loading: Iterator[object] = iter(())
        """Loading that can wait until the first picture is up; one step is done each frame."""
        self.running = True
        self.minimised = False
        self.reduced_motion = False
        """Reduced motion."""
        self.one_switch = False
        self.device_kind = "mouse"
        self.clock = 0.0
        self.ambient = 0.0
        """The clock of water and other idle motion. It stops when nobody is watching."""
        self.idle = 0.0
        """Seconds since anybody did anything."""
        self._quiet = 0.0
        self._pending_seconds = 0.0
        self._last_press: dict[Device, float] = {}

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    @property
    def drowsy(self) -> bool:
        return self.minimised or self._quiet >= DROWSY_AFTER

    def show(self, scene: Scene) -> None:
        """Replace the whole stack."""
        self.stack = []
        self.push(scene)

    def push(self, scene: Scene) -> None:
        if self.stack:
            self.scene.last_line = self.narrator.last
        self.stack.append(scene)
        self.narrator.hush()
        scene.enter()

    def pop(self) -> None:
        self.stack.pop()
        self.narrator.hush()
        self.narrator.last = self.scene.last_line
        self.scene.enter()

    def use_device(self, kind: str) -> None:
        if kind != self.device_kind:
            self.device_kind = kind
            pygame.mouse.set_visible(kind in ("mouse", "keyboard"))

    def register_press(self, device: Device) -> bool:
        """Note a press, and say whether it is a fresh one rather than more of the last."""
        hand = device if device.kind == "pad" else Device(device.kind)
        recent = self._last_press.items()
        self._last_press = {key: when for key, when in recent if self.clock - when < BURST_SECONDS}
        fresh = hand not in self._last_press
        self._last_press[hand] = self.clock
        return fresh

    def run(self, until: Callable[[], bool]) -> None:
        last = time.perf_counter()
        while self.running and not until():
            now = time.perf_counter()
            try:
                self.frame(now - last, pygame.event.get())
            except Exception as error:
                self.recover(error)
            last = now
            # Sleeping between polls costs far less than pygame.event.wait, which spins.
            pause = _DROWSY_POLL if self.drowsy else FRAME_SECONDS
            time.sleep(max(0.0, now + pause - time.perf_counter()))

    def recover(self, error: Exception) -> None:
        """Only `run` calls this, so that tests, which call `frame`, see every error."""
        raise error

    def frame(self, seconds: float, events: Sequence[pygame.Event]) -> None:
        passed = self.step(seconds, events)
        if passed is not None:
            self.render(passed)
            next(self.deferred_loading, None)

    def step(self, seconds: float, events: Sequence[pygame.Event]) -> float | None:
        """Take input and let time pass. Return the time, or None if no frame is due yet."""
        redraw = [self._window_event(event) for event in events]
        inputs = list(self.devices.read(events))
        if inputs and self._pending_seconds:
            self._spend_pending_time()  # The wait came before the press, and must not hurry what it starts.
        for input_event in inputs:
            self._note(input_event)
            if input_event.action in PASSIVE or not self.presenter.loading:
                self.handle(input_event)
        self._pending_seconds += min(max(0.0, seconds), _LONGEST_FRAME)
        if self.minimised:
            self._pending_seconds = 0.0
            self.audio.update(_LONGEST_FRAME, None, None)
            return None
        if inputs or self.presenter.busy or self.scene.busy:
            self._quiet = 0.0
        elif not any(redraw) and self._pending_seconds < (
            _DROWSY_FRAME if self.drowsy else _WAITING_FRAME
        ):
            return None
        return self._spend_pending_time()

    def render(self, seconds: float) -> None:
        self.presenter.present(self._visible()[0], self.draw, seconds)

    def handle(self, input_event: Input) -> None:
        self.scene.handle(input_event)

    def update(self, seconds: float) -> None:
        self.narrator.update(seconds)
        self.scene.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        for scene in self._visible():
            scene.draw(canvas)

    def close_requested(self) -> None:
        self.running = False

    def minimise(self) -> None:
        self.minimised = True

    def close(self) -> None:
        self.audio.close()
        self.devices.close()
        self.window.close()

    def _spend_pending_time(self) -> float:
        seconds, self._pending_seconds = self._pending_seconds, 0.0
        self.clock += seconds
        self.idle += seconds
        self._quiet += seconds
        if not (self.reduced_motion or self.drowsy):
            self.ambient += seconds
        if not self.presenter.loading:
            self.update(seconds)
        tunes = [scene.tune for scene in self.stack if scene.tune and not self.drowsy]
        self.audio.update(seconds, tunes[-1] if tunes else None, self.scene.loop)
        return seconds

    def _visible(self) -> list[Scene]:
        """The uppermost whole screen, and any overlay at the very top."""
        base = next(scene for scene in reversed(self.stack) if scene.backdrop)
        return [base] if base is self.scene else [base, self.scene]

    def _note(self, input_event: Input) -> None:
        kind, action = input_event.device.kind, input_event.action
        if action not in PASSIVE or input_event.amount or (action, kind) == ("point", "mouse"):
            self.idle = 0.0
            self.use_device(kind)

    def _window_event(self, event: pygame.Event) -> bool:
        """Say whether the picture must be painted afresh."""
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.close_requested()
        elif event.type == pygame.WINDOWMINIMIZED:
            self.minimise()
        elif event.type in (
            pygame.WINDOWRESTORED,
            pygame.WINDOWMAXIMIZED,
            pygame.WINDOWFOCUSGAINED,
        ):
            self.minimised = False
        if event.type in _REDRAW:
            self.presenter.canvas.invalidate()
        return event.type in _REDRAW
