"""The two sides of a tile, and the sign for passing."""

from functools import cache

from game.engine.geometry import WHOLE, Area
from game.engine.pictures import Art, Picture, icon, stack
from game.engine.widgets import blank_disc
from game.model.capy import towel

BLANK = Art("capy/tile")
ANIMAL_PART = Area(0.125, 0.09, 0.75, 0.825)
"""The margins around it are all that shows in the slits when the river is at rest."""


def animal_art(animal: str) -> Art:
    return Art(f"animals/{animal}")


@cache
def face(animal: str) -> Picture:
    return stack(BLANK, (animal_art(animal), ANIMAL_PART))


@cache
def not_there(animal: str) -> Picture:
    return blank_disc((animal_art(animal), Area(0.24, 0.09, 0.52, 0.78)), (icon("pass"), WHOLE))


def back(animal: str) -> Art:
    return Art(f"capy/towel-{towel(animal)}")
