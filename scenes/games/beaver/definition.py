"""The box of Beaver's Building Co.: its set-up, board, endings, rules page and lesson."""

from functools import partial

from game.engine import ASSETS
from game.engine.board import TARGET, SlotSpec
from game.engine.geometry import WHOLE, Area
from game.engine.palette import LIME
from game.engine.pictures import Art, Parts, icon
from game.engine.words import phrase, spoken
from game.model import Record, State
from game.model.beaver import FLOORS, RULES, TENANTS, BeaverState, House
from game.model.core import Options
from scenes.controls import KeyAction
from scenes.definition import (
    TABLE_SLOTS,
    GameDefinition,
    Lesson,
    LessonStep,
    Pictured,
    Rule,
    stacked,
)
from scenes.games.beaver import lines
from scenes.games.beaver.cards import (
    CARD_BACK,
    FLOOR_SHAPE,
    TENANT_SHAPE,
    floor_art,
    house_parts,
    point_cards,
    tenant_art,
    waiting_parts,
    wish,
)
from scenes.games.beaver.stage import BeaverStage
from scenes.ui.podium_celebration import PodiumCelebration, Verdict
from scenes.ui.screen import Wallpaper

_CALL_FIRST = spoken("To build for the hamster, press it before your first card.")


def _slots(_: Options, players: int) -> tuple[SlotSpec, ...]:
    return (
        *TABLE_SLOTS,
        SlotSpec("house", smallest=(120, 280)),
        SlotSpec("crane", smallest=(40, 10)),
        SlotSpec("box"),
        SlotSpec("player"),
        SlotSpec("tenant", len(TENANTS), TARGET, pressed=True),
        SlotSpec("street", players, (400, 210)),
    )


def _verdict(_: Record, state: State) -> Verdict:
    assert isinstance(state, BeaverState)
    winnings = [
        [card for house in houses for card, _ in point_cards(house, WHOLE)]
        + [*map(floor_art, gifts)]
        for houses, gifts in zip(state.streets, state.gifts, strict=True)
    ]
    return Verdict("beaver/beaver-happy", TENANT_SHAPE, "", winnings, FLOOR_SHAPE)


def _tower(x: float, *floors: str) -> Parts:
    return tuple(
        (floor_art(floor), Area(x, 185 - 70 * level, 150, 70)) for level, floor in enumerate(floors)
    )


def _waiting(x: float, tenant: str) -> Parts:
    figure, card = waiting_parts(Area(x, 5, 104, 250))
    return (tenant_art(tenant), figure), (wish(tenant, 0, 0, 5), card)


def _rules(options: Options) -> tuple[Rule, ...]:
    arrow = icon("next"), Area(220, 120, 80, 80)
    if options["hamster"] == "announced":
        hamster = _CALL_FIRST
    else:
        hamster = spoken("The hamster moves into any house, but only once.")
    street = tuple(
        part
        for place, tenant in enumerate(TENANTS[:3])
        for part in house_parts(
            House(tenant, FLOORS[: place + 2]), Area(20 + 115 * place, -30, 110, 285)
        )
    )
    return (
        Rule(
            spoken("Press the cards. Each one is a new floor."),
            (
                (CARD_BACK, Area(30, 125, 170, 79)),
                (icon("hand"), Area(80, 160, 96, 96)),
                arrow,
                *_tower(330, "kitchen", "bedroom"),
            ),
        ),
        Rule(
            spoken("Each animal wants its own height. Press it to build its house."),
            (*_waiting(60, "frog"), *_waiting(208, "rabbit"), *_waiting(356, "beaver")),
        ),
        Rule(
            spoken("The same room twice, and the house falls down."),
            (
                *_tower(40, "bathroom", "playroom", "bathroom"),
                arrow,
                (Art("beaver/dust"), Area(310, 100, 200, 150)),
            ),
        ),
        Rule(hamster, ((Art(f"menu/{options['hamster']}"), Area(83, 0, 354, 260)),)),
        Rule(
            spoken("The beaver brings a soda, and you may go again."),
            (
                (Art("beaver/beaver-soda"), Area(70, 15, 200, 233)),
                (icon("again"), Area(320, 70, 130, 130)),
            ),
        ),
        Rule(
            spoken("Every card is a point. The most points win."),
            (*street, (icon("crown"), Area(380, 70, 130, 130))),
        ),
    )


def _lesson(options: Options) -> Lesson:
    steps = [
        LessonStep(spoken("Let's build! Press the cards."), "draw"),
        LessonStep(spoken("The frog wants two floors. Press the cards again."), "draw"),
        LessonStep(spoken("Just right! Press the frog."), "build frog"),
        LessonStep(spoken("Now watch Pip. All the rooms must be different."), "draw"),
        LessonStep("", "draw"),
        LessonStep(spoken("Pip wants one more."), "draw"),
    ]
    if options["hamster"] == "announced":
        steps += [
            LessonStep(_CALL_FIRST, "announce"),
            LessonStep(lines.DRAW[0], "draw"),
            LessonStep(lines.MUST_BUILD, "build hamster"),
        ]
    else:
        say_yes = spoken("The hamster takes any house. Press it, then say yes.")
        steps += [
            LessonStep(spoken("You got a present! Now press the cards."), "draw"),
            LessonStep(say_yes, "build hamster"),
        ]
    top = ("kitchen", "bedroom", "bathroom", "playroom", "bathroom", "workshop")
    deal = Record("beaver", options, 2, 0, stacked(RULES.cards(options), top))
    farewell = spoken("Wonderful! Taller houses give more points. Let's play!")
    return Lesson(deal, tuple(steps), farewell)


DEFINITION = GameDefinition(
    name="beaver",
    title=spoken("Beaver's Building Co."),
    lid=Art("beaver/box"),
    option_cards={
        "hamster": {
            "any-time": Pictured("menu/any-time", spoken("Hamster any time")),
            "announced": Pictured("menu/announced", spoken("Call the hamster first")),
        },
    },
    keys=(
        KeyAction("build", phrase("Build"), ("b",), "y"),
        KeyAction("hamster", phrase("Hamster"), ("h",)),
    ),
    board_file=lambda options, upright: ASSETS / "boards/beaver.tmx",
    who_starts=lambda _: Pictured("menu/tallest-house", spoken("Who lives in the tallest house?")),
    slots=_slots,
    stage=BeaverStage,
    celebration=partial(PodiumCelebration, Wallpaper("beaver/party", LIME), _verdict),
    rules=_rules,
    lesson=_lesson,
)
