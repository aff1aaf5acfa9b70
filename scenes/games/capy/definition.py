"""Capy Cabana's box: its set-up, board, endings, rules page and lesson."""

from functools import partial

from game.engine import ASSETS
from game.engine.board import TARGET, SlotSpec
from game.engine.geometry import Area
from game.engine.palette import LIME
from game.engine.pictures import Art, Picture, icon
from game.engine.words import phrase, spoken
from game.model import Record, State
from game.model.capy import ANIMALS, LEAVES, RULES, WHISTLE_SPACES, CapyState
from game.model.capy_options import animals_of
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
from scenes.games.capy.choices import CapyChoices
from scenes.games.capy.lifeguard import portrait
from scenes.games.capy.narration import final_mood
from scenes.games.capy.river import UNDERSIDE, board_problems
from scenes.games.capy.stage import CapyStage
from scenes.games.capy.tiles import animal_art, back, face, not_there
from scenes.ui.podium_celebration import PodiumCelebration, Verdict
from scenes.ui.screen import Wallpaper

_ENDINGS = {
    "lawn-full": spoken("The lawn is full. You all win!"),
    "whistles": spoken("Too many whistles this time. Shall we try again?"),
    "deck-empty": spoken("No swimmers left. Shall we try again?"),
}
_MOST_WINS = spoken("Whoever finds the most animals wins.")


def _cooperative(options: Options) -> bool:
    return options["mode"] == "cooperative"


def _who_starts(options: Options) -> Pictured:
    if _cooperative(options):
        return Pictured("menu/swam-last", spoken("Who went swimming last?"))
    return Pictured("menu/youngest", spoken("Who is the youngest?"))


def _slots(options: Options, players: int) -> tuple[SlotSpec, ...]:
    always = (
        *TABLE_SLOTS,
        SlotSpec("water", smallest=(200, 40)),
        SlotSpec("arrow"),
        SlotSpec("bridge", pictured=True),
        SlotSpec("leaf", len(LEAVES), TARGET, pictured=True, pressed=True),
        SlotSpec("outflow"),
        SlotSpec("lifeguard"),
        SlotSpec("sought", smallest=TARGET),
        SlotSpec("seat", players, (240, 110)),
    )
    if not _cooperative(options):
        return (*always, SlotSpec("box"))
    lawn = SlotSpec("lawn", len(animals_of(options)))
    ask = SlotSpec("ask", smallest=TARGET, pressed=True)
    return (*always, lawn, SlotSpec("whistle", WHISTLE_SPACES), ask)


def _verdict(record: Record, state: State) -> Verdict:
    assert state.outcome and isinstance(state, CapyState)
    art = portrait(final_mood(state.outcome.winners)).name
    if _cooperative(record.options):
        lawn = tuple((animal_art(animal), animal in state.lawn) for animal in state.animals)
        return Verdict(art, (1, 1), _ENDINGS[state.outcome.reason], collection=lawn)
    return Verdict(art, (1, 1), "", [list(map(face, kept)) for kept in state.kept], (11, 15))


def _tile(picture: Picture, x: float) -> tuple[Picture, Area]:
    return picture, Area(x, 75, 110, 150)


def _sign(picture: Picture, x: float, size: float = 80) -> tuple[Picture, Area]:
    return picture, Area.around(x, 145, size)


def _rules(options: Options) -> tuple[Rule, ...]:
    leaf, parrot, toucan = Art("jungle/leaf-1"), face("parrot"), face("toucan")
    lifted = (UNDERSIDE, Area(214, -14, 92, 98))
    rules = (
        Rule(
            spoken("Press the towel. A swimmer slides under the bridge."),
            (
                _tile(back("parrot"), 30),
                (icon("hand"), Area(60, 140, 100, 100)),
                _sign(icon("next"), 205),
                _tile(parrot, 270),
                (Art("jungle/bridge"), Area(350, 0, 110, 260)),
            ),
        ),
        Rule(
            spoken("Watch the gaps. Everyone moves along one leaf."),
            (
                *(_tile(tile, 150 + 110 * place) for place, tile in enumerate((parrot, toucan))),
                *((leaf, Area(115 + 110 * place, 10, 82, 240)) for place in range(3)),
                _sign(icon("peek"), 55, 96),
                _sign(icon("next"), 470),
            ),
        ),
        Rule(
            spoken("Is the same animal hiding? Lift its leaf!"),
            (_tile(parrot, 50), _tile(parrot, 205), lifted, _sign(icon("star"), 420, 130)),
        ),
        Rule(
            spoken("Not there, or not sure? Passing is always fine."),
            (_sign(not_there("parrot"), 180, 170), _sign(icon("yes"), 370, 120)),
        ),
    )
    if _cooperative(options):
        wrong = Rule(
            spoken(
                "A wrong animal, or one that gets away, costs a whistle. "
                "If there is none left, the game ends."
            ),
            (_tile(parrot, 50), _tile(toucan, 205), lifted, _sign(Art("capy/whistle"), 420, 130)),
        )
        lawn = tuple(_tile(face(name), 10 + 118 * n) for n, name in enumerate(ANIMALS["easy"][:3]))
        goal = spoken("Find one of every animal, and you all win.")
        return (*rules, wrong, Rule(goal, (*lawn, _sign(portrait("cheer"), 440, 160))))
    wrong = Rule(
        spoken("A wrong animal just stays in the river."),
        (_tile(parrot, 50), _tile(toucan, 205), lifted, (leaf, Area(380, 10, 96, 240))),
    )
    pile = tuple(_tile(face(name), 40 + 60 * n) for n, name in enumerate(ANIMALS["easy"][:4]))
    return (*rules, wrong, Rule(_MOST_WINS, (*pile, _sign(icon("crown"), 430, 140))))


_OPTIONS = RULES.defaults
_DECK = stacked(RULES.cards(_OPTIONS), ("flamingo", "parrot", "flamingo", "parrot"))
_LESSON = Lesson(
    Record("capy", _OPTIONS, 1, 0, _DECK),
    (
        LessonStep(spoken("Let's learn! Press the towel."), "push", see_through=True),
        LessonStep(
            spoken("No other flamingo is hiding. So we pass. That's always fine!"),
            "pass",
            see_through=True,
        ),
        LessonStep(
            spoken("Press the towel, and watch the flamingo move."), "push", see_through=True
        ),
        LessonStep(spoken("No other parrot is hiding. Pass again."), "pass", see_through=True),
        LessonStep(spoken("Everyone moves along. Press the towel."), "push", see_through=True),
        LessonStep(spoken("Look, another flamingo! Lift its leaf."), "lift 2", see_through=True),
        LessonStep(spoken("Now the leaves hide them. Press, and watch the gaps."), "push"),
        LessonStep(spoken("The other parrot moved along to here. Lift the leaf!"), "lift 2"),
    ),
    spoken("Wonderful! Find every animal, and don't lift the wrong one. Let's play!"),
)


def _lesson(options: Options) -> Lesson:
    return _LESSON if _cooperative(options) else _LESSON._replace(farewell=_MOST_WINS)


DEFINITION = GameDefinition(
    name="capy",
    title=spoken("Capy Cabana"),
    lid=Art("capy/box"),
    option_cards={
        "mode": {
            "cooperative": Pictured("menu/cooperative", spoken("Play together")),
            "competitive": Pictured("menu/competitive", spoken("Who finds the most?")),
        },
        "level": {
            "easy": Pictured("menu/easy", spoken("Easy")),
            "medium": Pictured("menu/medium", spoken("Medium")),
            "hard": Pictured("menu/hard", spoken("Hard")),
        },
    },
    keys=tuple(
        KeyAction(f"lift {leaf}", phrase("Leaf {number}"), (f"{leaf}", f"[{leaf}]"))
        for leaf in LEAVES
    ),
    board_file=lambda options, upright: ASSETS / "boards/capy.tmx",
    who_starts=_who_starts,
    slots=_slots,
    stage=CapyStage,
    celebration=partial(PodiumCelebration, Wallpaper("capy/party", LIME), _verdict),
    rules=_rules,
    lesson=_lesson,
    choices=CapyChoices,
    board_problems=board_problems,
)
