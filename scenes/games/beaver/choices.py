"""Beaver's set-up: together at one of three levels, or the box's game with its hamster rule."""

from game.engine.words import spoken

_MOST = spoken("Who builds the most?")
_GIFT = spoken("There is something new in your town!")
