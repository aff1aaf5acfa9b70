"""Acts out Capy Cabana."""

from collections.abc import Iterator

from game.engine.board import Board
from game.engine.canvas import Canvas
from game.engine.devices import Input
from game.engine.geometry import WHOLE, Area, Point
from game.engine.pictures import Art, Picture, Stack, icon
from game.engine.piece import Piece
from game.engine.story import Over, Step, Story, Together, arch, falling, springy, tween, wait
from game.engine.widgets import pad_prompt
from game.model import Record, State
from game.model.capy import (
    LEAVES,
    OUTFLOW,
    Boxed,
    CapyState,
    Found,
    Lifted,
    Pushed,
    Whistled,
)
from game.model.core import Event, Passed
from scenes.context import Context
from scenes.games.capy import lines
from scenes.games.capy.bank import Bank
from scenes.games.capy.lifeguard import MOODS, Lifeguard, portrait
from scenes.games.capy.narration import CapyNarration, after_whistle, final_mood, resting_mood
from scenes.games.capy.river import UNDERSIDE, River
from scenes.games.capy.slide import Slide
from scenes.games.capy.tiles import animal_art, back, face, not_there
from scenes.table.narration import Reaction
from scenes.table.stage import SPARKLE, Offer, Stage

LOOK_SECONDS = 1.2
"""A lifted leaf stays up at least this long, at any speed."""
_PRACTICE = 0.55
_SPLASH = (160, 160)


class CapyStage(Stage):
    narration = CapyNarration()
    tune = "tune-capy"
    effects = ("flip", "slide", "knock", "leaf", "leaf-down", "found", "miss", "whistle", "turn")

    def __init__(self, context: Context, board: Board, record: Record, state: State) -> None:
        assert isinstance(state, CapyState)
        super().__init__(context, board, record, state)
        self.together = state.cooperative
        self.river = River(board)
        self.bank = Bank(board, state)
        self.lifeguard = Lifeguard(board)
        arrow, bridge = self.river.arrow, self.river.places[0]
        self.slide = Slide(arrow, bridge, board.area("deck"), lambda: context.settings.speed)
        self._animals = state.animals
        if record.moves:
            self.settle(state)
        else:
            self.bank.deck = record.deck  # An opening push is still to be acted out.

    @property
    def loop(self) -> str | None:
        return "slide" if self.slide.moving else None

    @property
    def can_peek(self) -> bool:
        return any(self.river.tiles)

    def settle(self, state: State) -> None:
        assert isinstance(state, CapyState)
        super().settle(state)
        self.river.tiles = list(state.places)
        self.bank.settle(state)
        self.lifeguard.sought = state.sought
        self.lifeguard.mood = resting_mood(state)

    def offers(self, state: State) -> list[Offer]:
        offers = [
            Offer("push", self.bank.deck_top(), "go", icon("next"), destination=self.river.arrow),
        ]
        if sought := self.lifeguard.sought:
            sign = not_there(sought)
            offers.append(
                Offer("pass", self.board.area("pass"), "pass", sign, lines.PASS_NAME, sign)
            )
            thought = Stack(((animal_art(sought), WHOLE.fitted(2, 3)),))
            offers += [
                Offer(f"lift {number}", leaf.prop.area, f"lift {number}", thought)
                for number, leaf in self.river.leaves.items()
            ]
        return [offer for offer in offers if offer.move in state.legal_moves()]

    def portrait_area(self, seat: int) -> Area:
        plate = self.bank.seats[seat]
        side = min(plate.w * 0.4, plate.h * (0.88 if self.together else 0.46))
        return Area(plate.x + 10, plate.y + 9, side, side)

    def bubble_area(self, seat: int) -> Area:
        x, y = self.portrait_area(seat).at(0.7, 0.3)
        return Area(x, max(0, y - 200), 210, 210)

    def pictures(self) -> Iterator[tuple[Picture, Point]]:
        tile = self.river.arrow.size
        for animal in self._animals:
            yield from ((face(animal), tile), (back(animal), tile))
            yield animal_art(animal), self.lifeguard.animal_area.size
            yield not_there(animal), self.board.area("pass").size
        for leaf in self.river.leaves.values():
            yield from ((leaf.halo[0], leaf.halo[1].size), (UNDERSIDE, leaf.underside.size))
        yield from ((portrait(mood), self.lifeguard.area.size) for mood in MOODS)
        yield from ((icon("sparkle"), SPARKLE), (Art("capy/splash"), _SPLASH))

    def steer(self, input_event: Input | None) -> None:
        if self.slide.under_way or self.invites("push"):
            self.slide.steer(input_event)

    def draw_table(self, canvas: Canvas) -> None:
        context, river, bank = self.context, self.river, self.bank
        river.draw_water(canvas, context.activity.ambient)
        if self.see_through:
            river.draw_ghosts(canvas)
        if not self.concealed:
            river.draw_tiles(canvas, self.slide.progress)
        alpha = 0 if self.see_through else _PRACTICE if context.settings.practice else 1
        river.draw_covers(canvas, alpha, [n for n in LEAVES if self.invites(f"lift {n}")])
        self.lifeguard.draw(canvas, context.activity.ambient, asleep=context.activity.drowsy)
        self.draw_invitation(canvas, "push", bank.deck_top())
        bank.draw_deck(canvas)
        trigger = pad_prompt("trigger", context.pad_style)
        if trigger and self.invites("push") and context.activity.device_kind == "pad":
            canvas.draw(trigger, Area.around(*bank.deck_top().at(0.92, 0.92), 56))
        bank.draw_lawn(canvas)
        for seat, plate in enumerate(bank.seats):
            self.draw_plate(canvas, seat, plate)
            name = plate.part(0.44, 0.3, 0.52, 0.4)
            if not self.together:
                name = plate.part(0.44, 0.05, 0.52, 0.18)
                score = Area.around(*plate.at(0.7, 0.36), 84, 66)
                self.draw_score(canvas, self.scores[seat], score)
                bank.draw_kept(canvas, seat)
            self.draw_player(canvas, seat, self.portrait_area(seat), name)

    def act_out(self, event: Event, after: State) -> Story:
        assert isinstance(after, CapyState)
        reaction = self.narration.reaction(event, after)
        match event:
            case Pushed(animal, moved):
                yield from self._push(animal, moved, reaction)
                self.river.tiles = list(after.places)
            case Lifted():
                yield from self._lift(event, reaction)
            case Found(leaf, animal, seat):
                yield from self._found(leaf, animal, seat)
                self.scores = after.scores
            case Whistled(place, animal):
                yield from self._whistle(place, animal, reaction)
                yield self._show(after_whistle(event, after), 0.5)
            case Boxed(animal):
                yield from self._box(animal, reaction)
            case Passed():
                yield self._show(reaction, 0.35, hops=1)
            case _:
                yield Together(self._lower_leaves(), self._forget())

    def finale(self, state: State) -> Story:
        assert state.outcome
        winners = state.outcome.winners
        feeling = self._show(Reaction(mood=final_mood(winners)), 1.2, hops=3 * bool(winners))
        yield Together(feeling, self.peek(showing=True))
        yield wait(self.seconds(1.0))

    def peek(self, *, showing: bool) -> Story:
        self.context.audio.play("leaf" if showing else "leaf-down")

        def swing(number: int, cover: object) -> Story:
            yield wait(self.seconds(0.05 * number))
            yield tween(cover, self.seconds(0.4), lift=float(showing))

        covers = [self.river.bridge, *self.river.leaves.values()]
        yield Together(*(swing(number, cover) for number, cover in enumerate(covers)))

    def _show(self, reaction: Reaction, seconds: float, hops: int = 0) -> Step:
        self.react(reaction)
        hops = 0 if self.context.reduced_motion else hops
        return self.lifeguard.react(reaction.mood, self.seconds(seconds), hops)

    def _push(self, animal: str, moved: int, reaction: Reaction) -> Story:
        river, slide = self.river, self.slide
        tile = Piece(back(animal), self.bank.deck_top(), river.arrow.size)
        self.bank.deck = self.bank.deck[1:]
        self.lifeguard.mood, slide.under_way = reaction.mood, True
        self.context.audio.play("flip")
        with self.moving(tile):
            yield Together(
                self.carry(tile, river.arrow, 0.6), tile.turn_over(face(animal), self.seconds(0.6))
            )
        river.arriving, river.touched, self.lifeguard.sought = animal, moved, animal
        self.react(reaction)
        self.lifeguard.swell = 0.0
        thinking = tween(self.lifeguard, self.seconds(0.3), springy, swell=1.0)
        yield Together(thinking, wait(0 if slide.by_hand else self.seconds(0.5)))
        yield slide
        slide.finish()
        river.arriving, river.touched = None, 0
        self.context.audio.play("knock")

    def _lift(self, lifted: Lifted, reaction: Reaction) -> Story:
        self.context.audio.play("leaf")
        self.lifeguard.mood = "watch"
        yield tween(self.river.leaves[lifted.leaf], self.seconds(0.45), lift=1.0)
        centre = self.river.places[lifted.leaf].centre
        steps: list[Step | Story] = [wait(max(LOOK_SECONDS, self.seconds(1.7)))]
        if lifted.match:
            steps += [self._show(reaction, 1.0, hops=2), self.sparkle(centre)]
        else:
            steps += [self._show(reaction, 0.6), *([] if lifted.animal else [self._splash(centre)])]
        yield Together(*steps)

    def _splash(self, centre: Point) -> Story:
        splash = Piece(Art("capy/splash"), Area(0, 0, 0, 0), _SPLASH)

        def show(part: float) -> None:
            splash.area = Area.around(*centre, _SPLASH[0] * (0.5 + part / 2))
            splash.alpha = min(1, 2 * arch(part))

        with self.moving(splash):
            yield Over(self.seconds(0.9), show)

    def _forget(self) -> Story:
        if self.lifeguard.sought:
            yield tween(self.lifeguard, self.seconds(0.2), falling, swell=0.0)
            self.lifeguard.sought, self.lifeguard.swell = None, 1.0

    def _lower_leaves(self) -> Story:
        for leaf in self.river.leaves.values():
            if leaf.lift:
                self.context.audio.play("leaf-down")
                yield tween(leaf, self.seconds(0.35), lift=0.0)

    def _take(self, place: int, animal: str) -> Piece:
        self.river.tiles[place] = None
        self.context.audio.play("swish")
        return Piece(face(animal), self.river.places[place], self.river.arrow.size)

    def _found(self, leaf: int, animal: str, seat: int | None) -> Story:
        bank, tile = self.bank, self._take(leaf, animal)
        if seat is None:
            pile, spot = bank.lawn, bank.lawn_spot(animal, bank.lawn.count(animal))
        else:
            pile = bank.kept[seat]
            spot = bank.kept_spot(seat, len(pile), len(pile) + 1)
        with self.moving(tile):
            yield self.carry(tile, spot, 0.8)
        pile.append(animal)
        self.context.audio.play("plop")

    def _whistle(self, place: int, animal: str, reaction: Reaction) -> Story:
        if place == OUTFLOW:
            yield from self._lower_leaves()
        tile, spot = self._take(place, animal), self.bank.whistle_spot(len(self.bank.mishaps))
        self.context.rumble(0.4)
        with self.moving(tile):
            yield Together(
                self._show(reaction, 1.0, hops=2),
                self.carry(tile, spot, 1.0),
                tile.turn_over(back(animal), self.seconds(1.0)),
            )
        self.bank.mishaps.append(animal)

    def _box(self, animal: str, reaction: Reaction) -> Story:
        yield from self._lower_leaves()
        self.react(reaction)
        tile, mouth = self._take(OUTFLOW, animal), self.board.area("box").part(0.2, 0, 0.6, 0.6)
        with self.moving(tile):
            yield self.carry(tile, mouth.fitted(*tile.source), 0.8)
            self.context.audio.play("box")
            yield tween(tile, self.seconds(0.3), falling, area=tile.area.moved(0, 30), alpha=0.0)
