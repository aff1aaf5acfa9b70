"""What the narrator says about Beaver's Building Co."""

from game.bots import Decision
from game.engine.narrator import Lines
from game.model import State
from game.model.beaver import (
    TENANTS,
    Abandoned,
    Announced,
    BeaverState,
    Built,
    Drew,
    ExtraTurn,
    Toppled,
)
from game.model.core import Event, Passed
from scenes.games.beaver import lines
from scenes.table.narration import Narration, Prompt, Reaction

_SAFE_ABOVE = 0.55
CRASH = Reaction(lines.SHARING, "crash")


class BeaverNarration(Narration):
    def prompt(self, state: State) -> Prompt:
        assert isinstance(state, BeaverState)
        legal = state.legal_moves()
        fitting = [tenant for tenant in TENANTS if f"build {tenant}" in legal]
        if "pass" in legal:
            return Prompt(lines.GO_AGAIN, lines.GO_AGAIN_HOW)
        if not fitting:
            return Prompt("", lines.ANNOUNCE_OR_DRAW if "announce" in legal else lines.DRAW)
        fits = lines.TENANTS[fitting[0]].fits
        if "draw" not in legal:
            return Prompt(fits, lines.MUST_BUILD)
        worth_saying = fitting != ["hamster"] or len(state.house) > 1
        return Prompt(fits if worth_saying else "", lines.BUILD_OR_DRAW)

    def reaction(self, event: Event, after: State) -> Reaction:
        match event:
            case Drew(floor):
                return Reaction(lines.FLOORS[floor].arrives, "hoist")
            case Toppled(floors, twin):
                return Reaction(lines.FLOORS[floors[twin]].repeated, "uh-oh")
            case Built(house=house):
                return Reaction(lines.TENANTS[house.tenant].moves_in, "hammer")
            case ExtraTurn():
                return Reaction(lines.SODA, "soda")
            case Announced():
                return Reaction(lines.ANNOUNCED, "join")
            case Abandoned():
                return Reaction(lines.ABANDONED)
            case Passed():
                return Reaction(lines.STOPPED)
        return Reaction()

    def musing(self, decision: Decision) -> Lines:
        if decision.move == "draw":
            return lines.DARES if decision.confidence > _SAFE_ABOVE else lines.RISKS
        return lines.STOPS if decision.move.startswith("build ") else lines.PLANS

    def sureness(self, decision: Decision) -> float:
        return decision.confidence if decision.move == "draw" else 1.0
