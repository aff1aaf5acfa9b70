"""The boxes on the shelf."""

from scenes.games.beaver.definition import DEFINITION as BEAVER
from scenes.games.capy.definition import DEFINITION as CAPY

DEFINITIONS = {definition.name: definition for definition in (CAPY, BEAVER)}
