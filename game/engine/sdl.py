"""The SDL library that pygame has loaded, for the few calls that pygame does not pass on."""

import ctypes
import sys
from functools import cache

import pygame.base


@cache
def library() -> ctypes.CDLL:
    # Windows finds a loaded library by name. Elsewhere, a module's handle reaches what it links.
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    sdl.SDL_GetWindowFlags.argtypes = [ctypes.c_void_p]
    return sdl
