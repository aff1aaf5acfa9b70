"""Scenes say what is on the screen each frame; the canvas repaints only what changed."""

import math
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

import pygame

from game.engine.geometry import SCREEN, Area, Point
from game.engine.pictures import Picture
from game.engine.sprites import OPAQUE, PHASES, Sprite, Sprites
from game.engine.svg import Pixels
from game.engine.viewport import Viewport

_MOST_PATCHES = 24


class Veil(NamedTuple):
    colour: str
    alpha: int

    def paint(self, surface: pygame.Surface) -> None:
        surface.fill((OPAQUE - self.alpha,) * 3, special_flags=pygame.BLEND_RGB_MULT)
        tint = [channel * self.alpha // OPAQUE for channel in tuple(pygame.Color(self.colour))[:3]]
        surface.fill(tint, special_flags=pygame.BLEND_RGB_ADD)


Item = tuple[Sprite | Veil, tuple[int, int, int, int]]
"""Something to paint, and the pixels that it may touch."""


class Canvas(Viewport):
    """Lives as long as the window keeps its size and the scene its backdrop."""

    def __init__(self, size: Pixels, frame: Area = SCREEN) -> None:
        super().__init__(size, frame)
        self.size = size
        self.sprites = Sprites(self.scale)
        self.items: list[Item] = []
        self._painted: list[Item] | None = None

    def pixels(self, size: Point) -> Pixels:
        return round(size[0] * self.scale) or 1, round(size[1] * self.scale) or 1

    def begin(self) -> None:
        self.items = []

    def draw(
        self,
        picture: Picture,
        area: Area,
        *,
        source: Point | None = None,
        angle: float = 0,
        alpha: float = 1,
        glide: bool = False,
        mirrored: tuple[bool, bool] = (False, False),
        dark: bool = False,
    ) -> None:
        """Draw a picture, turned clockwise by `angle` degrees.

        A picture whose size is being animated gives a fixed `source` size to be stretched from.
        With `glide` it sits between pixels, so that very slow motion is smooth.
        With `dark` only its shape shows, as a shadow.
        """
        if alpha <= 0 or area.w <= 0 or area.h <= 0:
            return
        scale = self.scale
        w, h = size = round(area.w * scale) or 1, round(area.h * scale) or 1
        left, y = self.left + area.x * scale, round(self.top + area.y * scale)
        x, phase = divmod(round(left * PHASES), PHASES) if glide else (round(left), 0)
        if angle:
            angle = round(angle * 4) / 4
        if angle:
            sin, cos = abs(math.sin(math.radians(angle))), abs(math.cos(math.radians(angle)))
            wider = math.ceil((w * cos + h * sin - w) / 2) + 6
            taller = math.ceil((w * sin + h * cos - h) / 2) + 6
            x, y, w, h = x - wider, y - taller, w + 2 * wider, h + 2 * taller
        opacity = OPAQUE if alpha >= 1 else round(alpha * OPAQUE)
        drawn_at = self.pixels(source) if source else size
        sprite = Sprite(picture, drawn_at, size, angle, opacity, phase, mirrored, dark)
        self.items.append((sprite, (x, y, w + bool(phase), h)))

    def veil(self, colour: str, alpha: float) -> None:
        """Tint everything drawn so far, to the window's edges."""
        if alpha > 0:
            self.items.append((Veil(colour, round(min(1, alpha) * OPAQUE)), (0, 0, *self.size)))

    def warm(self) -> Iterator[None]:
        """Make the sprites of what has been drawn, one step at a time."""
        for thing, _ in self.items:
            if isinstance(thing, Sprite):
                self.sprites.drawn(thing.picture, thing.source)
                yield

    def invalidate(self) -> None:
        self._painted = None

    def paint(self, surface: pygame.Surface, backdrop: pygame.Surface) -> list[pygame.Rect]:
        """Bring `surface` up to date, and return the parts of it that changed."""
        before, self._painted = self._painted, list(self.items)
        if before == self.items:
            return []
        patches = [surface.get_rect()] if before is None else _merged(_changes(before, self.items))
        self.sprites.keep_only({thing for thing, _ in self.items if isinstance(thing, Sprite)})
        rects = [pygame.Rect(rect) for _, rect in self.items]
        for patch in patches:
            surface.set_clip(patch)
            surface.blit(backdrop, patch, patch)
            for index in patch.collidelistall(rects):
                self.paint_item(surface, self.items[index])
        surface.set_clip(None)
        return [part for patch in patches if (part := patch.clip(surface.get_rect()))]

    def paint_item(self, surface: pygame.Surface, item: Item) -> None:
        thing, (x, y, w, h) = item
        if isinstance(thing, Veil):
            thing.paint(surface)
            return
        image = self.sprites.surface(thing)
        place = x + (w - image.width) // 2, y + (h - image.height) // 2
        surface.blit(image, place, special_flags=pygame.BLEND_PREMULTIPLIED)


def _changes(before: list[Item], now: list[Item]) -> list[pygame.Rect]:
    """Where things came, went, or changed places in the order of painting."""
    changed = set(before) ^ set(now)
    stayed = ([item for item in items if item not in changed] for items in (before, now))
    changed.update(
        item for pair in zip_longest(*stayed) if pair[0] != pair[1] for item in pair if item
    )
    return [pygame.Rect(rect) for _, rect in changed]


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Patches that cover all of `rects` and do not overlap."""
    patches: list[pygame.Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect.union_ip(patches.pop(index))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
