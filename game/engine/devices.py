"""The one place where keys, mice, fingers and pads become actions."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

import pygame

from game.engine import pads
from game.engine.geometry import Point
from game.engine.viewport import Viewport
from game.engine.window import Window

_WHEEL = (4, 5)
_NOT_A_TOUCH_SCREEN = -1
"""SDL's touch id for fingers that it makes up from a mouse or a trackpad."""
_PALM_FINGERS = 3
_WRIST_ZONE = 30

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
PASSIVE = ("point", "release", "squeeze", "plugged", "unplugged")
"""Actions that are not a press of anything."""


class Device(NamedTuple):
    kind: Literal["mouse", "touch", "keyboard", "pad"]
    number: int = 0


MOUSE = Device("mouse")
KEYBOARD = Device("keyboard")


class Input(NamedTuple):
    action: str
    """One of PASSIVE, "press" for a pointer, what `Bindings` gives, or "" for an unbound key."""
    device: Device
    position: Point = (0, 0)
    amount: float = 0
    key: str = ""
    """The name of the key, or the model of the pad that was plugged or unplugged."""
    text: str = ""


class Bindings(NamedTuple):
    """From the name of a key or pad button to its action."""

    keys: Mapping[str, str]
    pad: Mapping[str, str]


class Devices:
    def __init__(
        self, window: Window, bindings: Bindings, viewport: Callable[[], Viewport]
    ) -> None:
        self._window = window
        self._viewport = viewport
        self.bindings = bindings
        self.pads: dict[int, pads.Pad] = {}
        self._pointer = pygame.mouse.get_pos()
        pads.start()

    def read(self, events: Sequence[pygame.Event]) -> Iterator[Input]:
        palm = sum(event.type == pygame.FINGERDOWN for event in events) >= _PALM_FINGERS
        for event in events:
            found = None
            match event.type:
                case pygame.KEYDOWN | pygame.KEYUP:
                    found = self._key(event)
                case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEMOTION:
                    found = self._mouse(event)
                case pygame.FINGERDOWN | pygame.FINGERUP | pygame.FINGERMOTION:
                    found = self._finger(event, palm=palm)
                case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                    found = self._pad_button(event)
                case pygame.CONTROLLERAXISMOTION:
                    found = self._pad_axis(event)
                case pygame.CONTROLLERDEVICEADDED:
                    found = self._plugged(event.device_index)
                case pygame.CONTROLLERDEVICEREMOVED:
                    found = self._unplugged(event.instance_id)
                case pygame.WINDOWFOCUSLOST:  # The real release will go to another window.
                    yield Input("release", KEYBOARD)
                    found = Input("release", MOUSE)
            if found:
                yield found

    def rumble(self, seconds: float) -> None:
        for pad in self.pads.values():
            pad.rumble(seconds)

    def close(self) -> None:
        while self.pads:
            self.pads.popitem()[1].close()

    def _key(self, event: pygame.Event) -> Input:
        if event.type == pygame.KEYUP:
            return Input("release", KEYBOARD)
        name, text = pygame.key.name(event.key), getattr(event, "unicode", "")
        # What a key types counts first: "-" is on the French 6, and "+" on the Swiss 1.
        if text in self.bindings.keys and (len(name) == 1 or name not in self.bindings.keys):
            name = text
        return Input(self.bindings.keys.get(name, ""), KEYBOARD, key=name, text=text)

    def _mouse(self, event: pygame.Event) -> Input | None:
        if getattr(event, "touch", False) or getattr(event, "button", 0) in _WHEEL:
            return None
        if event.type == pygame.MOUSEMOTION and event.pos == self._pointer:
            return None  # The window changed under a mouse that nobody touched.
        self._pointer = event.pos
        actions = {pygame.MOUSEBUTTONDOWN: "press", pygame.MOUSEBUTTONUP: "release"}
        return Input(actions.get(event.type, "point"), MOUSE, self._viewport().to_units(event.pos))

    def _finger(self, event: pygame.Event, *, palm: bool) -> Input | None:
        if getattr(event, "touch_id", 0) == _NOT_A_TOUCH_SCREEN:
            return None
        width, height = self._window.size
        position = self._viewport().to_units((event.x * width, event.y * height))
        wrists = self._viewport().area.bottom - _WRIST_ZONE
        if event.type == pygame.FINGERDOWN and (palm or position[1] > wrists):
            return None
        actions = {pygame.FINGERDOWN: "press", pygame.FINGERUP: "release"}
        return Input(actions.get(event.type, "point"), Device("touch", event.finger_id), position)

    def _pad_button(self, event: pygame.Event) -> Input | None:
        pad, down = self.pads.get(event.instance_id), event.type == pygame.CONTROLLERBUTTONDOWN
        if not pad or not (name := pad.button(event.button, down=down)):
            return None
        return Input(self.bindings.pad[name] if down else "release", Device("pad", pad.number))

    def _pad_axis(self, event: pygame.Event) -> Input | None:
        if not (pad := self.pads.get(event.instance_id)):
            return None
        device, before = Device("pad", pad.number), pad.squeeze
        if direction := pad.axis(event.axis, event.value):
            return Input(direction, device)
        return Input("squeeze", device, amount=pad.squeeze) if pad.squeeze != before else None

    def _plugged(self, index: int) -> Input | None:
        try:
            pad = pads.Pad(index)
        except (pygame.error, IndexError):
            return None
        if pad.number in self.pads:
            return None
        self.pads[pad.number] = pad
        return Input("plugged", Device("pad", pad.number), key=pad.model)

    def _unplugged(self, number: int) -> Input | None:
        if not (pad := self.pads.pop(number, None)):
            return None
        pad.close()
        return Input("unplugged", Device("pad", number), key=pad.model)
