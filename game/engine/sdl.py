"""The SDL library that pygame has loaded, for the few calls that pygame does not pass on."""

import sys
from functools import cache
from typing import TYPE_CHECKING

import pygame.base

if TYPE_CHECKING:
    from ctypes import CDLL


@cache
def library() -> "CDLL":
    import ctypes  # Not at launch, which does not need it.

    # Windows finds a loaded library by name. Elsewhere, a module's handle reaches what it links.
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    sdl.SDL_GetWindowFlags.argtypes = [ctypes.c_void_p]
    return sdl
