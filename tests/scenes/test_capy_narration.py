import random
from dataclasses import replace

import pytest

from game.model import deal
from scenes.definition import stacked
from scenes.games.capy import lines
from scenes.games.capy.narration import (
    CapyNarration,
    after_whistle,
    ending,
    final_mood,
    idea_in,
    pushing_by_hand,
)

ANIMALS = {"T": "tapir", "F": "frog", "P": "parrot"}
TAPIR, FROG = lines.ANIMALS["tapir"], lines.ANIMALS["frog"]


def last_event(kind, top, moves, *, help=(), **options):
    """Of this kind, on three leaves. In `moves`, > pushes, - passes and a digit lifts."""
    options = {"animals": tuple(ANIMALS.values()), "leaves": 3, **options}
    record = deal("capy", 2, random.Random(1), options, help=help)
    moves = tuple({">": "push", "-": "pass"}.get(move, f"lift {move}") for move in moves)
    deck = stacked(record.deck, tuple(ANIMALS[letter] for letter in top))
    *_, (after, events) = replace(record, deck=deck, moves=moves).steps()
    return [event for event in events if type(event).__name__ == kind][-1], after


@pytest.mark.parametrize(
    ("kind", "top", "moves", "options", "reaction"),
    [
        ("Pushed", "T", ">", {}, (TAPIR.arrives, "", "watch")),
        ("Lifted", "TT", ">->1", {}, (TAPIR.found, "found", "cheer")),
        ("Lifted", "TTFF", ">->1>->1", {}, (lines.HOORAY, "found", "cheer")),
        ("Lifted", "FT", ">->1", {}, (FROG.instead, "miss", "comfort")),
        ("Lifted", "FT", ">1", {"mode": "competitive"}, (FROG.instead, "miss", "comfort")),
        ("Lifted", "T", ">2", {}, (lines.WATER, "splash", "comfort")),
        ("Passed", "T", ">-", {}, (lines.PASSED, "plop", "wave")),
        ("Hinted", "TT", ">->", {"help": (0, 5)}, ("", "giggle", "")),
        ("Whistled", "FT", ">->1", {}, ("", "whistle", "whistle")),
        ("Whistled", "TFPTF", ">-" * 5, {}, (lines.DRIVEN_OUT, "whistle", "whistle")),
        ("Boxed", "TFPTF", ">-" * 4, {"mode": "competitive"}, (lines.BOXED, "", "")),
    ],
)
def test_each_event_gets_its_own_words_sound_and_mood(kind, top, moves, options, reaction):
    assert CapyNarration().reaction(*last_event(kind, top, moves, **options)) == reaction


@pytest.mark.parametrize("spaces", range(7))
def test_only_the_whistle_that_takes_the_last_space_is_called_the_last(spaces):
    warned = []
    for mishaps in range(1, spaces + 2):
        event, after = last_event("Whistled", "", ">-" * (4 + mishaps), whistle_spaces=spaces)
        warned += [mishaps] * (after_whistle(event, after).lines == lines.LAST_WHISTLE)
    assert warned == ([spaces] if spaces else [])


@pytest.mark.parametrize(
    ("kind", "top", "moves", "options", "line"),
    [
        ("Pushed", "TFPT", ">->->->", {}, None),
        ("Pushed", "TFPTF", ">->->->->", {}, lines.ABOUT_OUTFLOW),
        ("Hinted", "TT", ">->", {"help": (0, 5)}, lines.ABOUT_WINGS),
        ("Whistled", "FT", ">->1", {}, lines.ABOUT_WHISTLES),
        ("Whistled", "FT", ">->1", {"whistle_spaces": 0}, None),
        ("Found", "TT", ">->1", {}, None),
        ("Found", "FTT", ">->->1", {}, lines.ABOUT_GAPS),
    ],
)
def test_an_idea_is_taught_only_where_it_is_true(kind, top, moves, options, line):
    idea = idea_in(*last_event(kind, top, moves, **options))
    assert (idea and idea.line) == line


@pytest.mark.parametrize(
    ("pushes", "device", "line"),
    [
        (3, "mouse", None),
        (4, "mouse", lines.ABOUT_DRAGGING),
        (4, "touch", lines.ABOUT_DRAGGING),
        (4, "pad", lines.ABOUT_TRIGGERS),
        (9, "keyboard", None),
    ],
)
def test_pushing_by_hand_is_taught_for_the_device_in_hand(pushes, device, line):
    idea = pushing_by_hand(pushes, device)
    assert (idea and idea.line) == line


@pytest.mark.parametrize(
    ("top", "moves", "options", "words", "mood"),
    [
        ("TTFFPP", ">->1" * 3, {}, "You all win", "cheer"),
        ("FT", ">->1", {"whistle_spaces": 0}, "Too many whistles", "comfort"),
        ("", ">-" * 12, {"leaves": 9}, "No swimmers left", "comfort"),
    ],
)
def test_the_ending_is_told_as_it_was(top, moves, options, words, mood):
    _, state = last_event("Ended", top, moves, **options)
    assert words in ending(state) and final_mood(state.outcome.winners) == mood
