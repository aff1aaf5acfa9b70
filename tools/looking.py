"""What the uppermost scene draws, so that a test can check what a person sees."""

from collections.abc import Iterator

from game.engine.canvas import Canvas
from game.engine.pictures import Stack
from game.engine.text import Label
from tools.driver import Driver


def drawn(driver: Driver) -> list[object]:
    """Every picture, with stacks taken apart. Nothing is painted."""
    frame = driver.app.stack.viewport.frame
    canvas = Canvas((round(frame.w), round(frame.h)), frame)
    driver.scene.draw(canvas)
    return [part for thing, _ in canvas.items for part in _parts(getattr(thing, "picture", None))]


def shown_text(driver: Driver) -> list[str]:
    return [picture.text for picture in drawn(driver) if isinstance(picture, Label)]


def _parts(picture: object) -> Iterator[object]:
    if isinstance(picture, Stack):
        for layer, _ in picture.layers:
            yield from _parts(layer)
    else:
        yield picture
