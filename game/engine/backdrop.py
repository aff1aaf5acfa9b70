"""The still scenery behind a scene, painted once for each window size."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import pygame

from game.engine.canvas import Canvas
from game.engine.geometry import BLEED, SCREEN, Area
from game.engine.pictures import Art
from game.engine.svg import render_file

_STRIP_PIXELS = 700_000
"""Larger pictures are drawn in strips, which bounds both the memory and the time of a step."""
_NEARLY_OPAQUE = 250


class Prop(NamedTuple):
    art: Art
    area: Area
    mirrored: tuple[bool, bool] = (False, False)
    angle: float = 0
    alpha: float = 1

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(self.art, self.area, angle=self.angle, alpha=self.alpha, mirrored=self.mirrored)

    def hides(self, area: Area) -> bool:
        """Whether the picture is opaque all over `area`. Needs no window."""
        solid = _solid_part(self.art, self.mirrored).scale(self.area.size)
        spot = pygame.Rect(area.moved(-self.area.x, -self.area.y))
        return (
            solid.overlap_area(pygame.Mask(spot.size, fill=True), spot.topleft) == spot.w * spot.h
        )


@cache
def _solid_part(art: Art, mirrored: tuple[bool, bool]) -> pygame.Mask:
    """Kept, as a board is checked once for every way of setting it up."""
    image = pygame.transform.flip(pygame.image.load(art.path), *mirrored)
    return pygame.mask.from_surface(image, _NEARLY_OPAQUE)


class Backdrop(NamedTuple):
    colour: str
    props: tuple[Prop, ...]
    frame: Area = SCREEN
    """The units that it is laid out in, and so the scene in front of it."""

    @staticmethod
    def of(name: str, colour: str, frame: Area = SCREEN) -> "Backdrop":
        """One wide picture that fills the window. An upright window shows its middle."""
        area = BLEED
        if frame.upright:
            area = Area.around(*frame.centre, *BLEED.scaled(frame.h / BLEED.h).size)
        return Backdrop(colour, (Prop(Art(name), area),), frame)

    def paint(self, surface: pygame.Surface) -> Iterator[None]:
        """Paint in small steps."""
        surface.fill(self.colour)
        canvas = Canvas(surface.size, self.frame)
        for prop in self.props:
            canvas.begin()
            prop.draw(canvas)
            for item in canvas.items:
                rect = pygame.Rect(item[1])
                if not rect.colliderect(surface.get_rect()):
                    continue
                if rect.w * rect.h <= _STRIP_PIXELS or prop.angle or prop.alpha < 1:
                    canvas.paint_item(surface, item)
                    canvas.sprites.keep_only(set())
                    yield
                else:
                    yield from _paint_in_strips(surface, prop, rect)


def _paint_in_strips(surface: pygame.Surface, prop: Prop, rect: pygame.Rect) -> Iterator[None]:
    visible = rect.clip(surface.get_rect())
    rows = max(1, _STRIP_PIXELS // visible.w)
    for top in range(visible.top, visible.bottom, rows):
        strip = pygame.Rect(visible.x, top, visible.w, rows).clip(visible)
        x = rect.right - strip.right if prop.mirrored[0] else strip.x - rect.x
        y = rect.bottom - strip.bottom if prop.mirrored[1] else strip.y - rect.y
        part = Area(x / rect.w, y / rect.h, strip.w / rect.w, strip.h / rect.h)
        image = render_file(prop.art.path, strip.size, part)
        if any(prop.mirrored):
            image = pygame.transform.flip(image, *prop.mirrored)
        surface.blit(image, strip, special_flags=pygame.BLEND_PREMULTIPLIED)
        yield
