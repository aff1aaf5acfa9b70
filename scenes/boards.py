"""Reads a game's map, and checks it against every way in which that game can be set up."""

import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from game.engine import ASSETS
from game.engine.board import Board, BoardError
from game.model.record import GAMES
from game.model.text import printable
from scenes.definition import GameDefinition, board_choices
from scenes.games.catalogue import DEFINITIONS

_CHOICES = ("players", *(option for rules in GAMES.values() for option in rules.choices))


def standard_board(game: str) -> Board:
    return _read(ASSETS / "boards" / f"{game}.tmx")[0]


def checked_board(path: Path) -> tuple[str, Board]:
    """The board and the game that it is for. Raises BoardError with every problem.

    Warnings are printed here, so that every way of loading a board shows them.
    """
    board, problems = _read(path)
    for warning in board.warnings:
        print(printable(f"{path}: warning: {warning}"), file=sys.stderr)
    kinds = {placed.kind for placed in board.objects}
    box = max(DEFINITIONS.values(), key=lambda box: len(kinds & _kinds(box)))
    setups = list(_setups(box))
    found: dict[str, list[dict[str, str]]] = {}
    for options, players in setups:
        choices = board_choices(options, players)
        table = board.set_up(choices)
        slots = box.slots(options, players)
        lacking = [line for slot in slots for line in table.problems(slot)]
        for problem in lacking or (*box.board_problems(table), *table.overlaps(slots)):
            found.setdefault(problem, []).append(choices)
    for problem, affected in found.items():
        shared = [
            f"{key} {value}"
            for key, value in affected[0].items()
            if all(choices[key] == value for choices in affected)
        ]
        problems.append(f"with {', '.join(shared)}: {problem}" if shared else problem)
    if problems:
        raise BoardError(*problems)
    return box.name, board


def _read(path: Path) -> tuple[Board, list[str]]:
    from game.engine.tiled import read_board  # pytmx is slow to import, and the title slots none.

    return read_board(
        path, {kind for box in DEFINITIONS.values() for kind in _kinds(box)}, _CHOICES
    )


def _setups(box: GameDefinition) -> Iterator[tuple[dict[str, str], int]]:
    rules = GAMES[box.name]
    for values in product(*rules.choices.values()):
        options = dict(zip(rules.choices, values, strict=True))
        for players in rules.player_counts(options):
            yield options, players


def _kinds(box: GameDefinition) -> set[str]:
    return {slot.kind for setup in _setups(box) for slot in box.slots(*setup)}
