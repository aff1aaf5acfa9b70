"""What the narrator says about Capy Cabana, and how the lifeguard feels."""

from game.bots import Decision
from game.engine.narrator import Lines
from game.model import State
from game.model.capy import Boxed, CapyState, Lifted, Pushed, Whistled
from game.model.core import Event, Passed
from scenes.games.capy import lines
from scenes.table.narration import Narration, Prompt, Reaction

_SURE_ABOVE = 0.8


class CapyNarration(Narration):
    def prompt(self, state: State) -> Prompt:
        assert isinstance(state, CapyState)
        if state.sought:
            return Prompt(lines.ANIMALS[state.sought].sought, lines.DECIDE)
        return Prompt("", lines.PUSH)

    def reaction(self, event: Event, after: State) -> Reaction:
        assert isinstance(after, CapyState)
        match event:
            case Pushed(animal):
                return Reaction(lines.ANIMALS[animal].arrives, mood="watch")
            case Lifted(animal=None):
                return Reaction(lines.WATER, "splash", "blink")
            case Lifted(animal=str(animal), match=True):
                by_name = (len(after.lawn) + sum(after.scores)) % 2  # Every other find.
                cheer = lines.ANIMALS[animal].found if by_name else lines.HOORAY
                return Reaction(cheer, "found", "cheer")
            case Lifted(animal=str(animal)):
                return Reaction(lines.ANIMALS[animal].instead, "miss", "comfort")
            case Whistled(place):
                driven_out = place == len(after.river)
                return Reaction(lines.DRIVEN_OUT if driven_out else "", "whistle", "whistle")
            case Boxed():
                return Reaction(lines.BOXED)
            case Passed():
                return Reaction(lines.PASSED, "plop", "blink")
        return Reaction()

    def musing(self, decision: Decision) -> Lines:
        if decision.move == "pass":
            return lines.NOT_THERE
        return lines.SURE if decision.confidence > _SURE_ABOVE else lines.UNSURE


def after_whistle(event: Whistled, after: CapyState) -> Reaction:
    """Once the tile lies on its whistle space."""
    last = event.space == after.whistle_spaces and not after.outcome
    return Reaction(lines.LAST_WHISTLE if last else "", "plop", "comfort")


def resting_mood(state: CapyState) -> str:
    return "think" if state.sought else "idle"


def final_mood(winners: tuple[int, ...]) -> str:
    return "cheer" if winners else "comfort"
