"""Acts out Beaver's Building Co."""

import math
from collections.abc import Iterator, Sequence

from game.engine.board import Board
from game.engine.canvas import Canvas
from game.engine.geometry import WHOLE, Area, Point
from game.engine.palette import CREAM, INK
from game.engine.pictures import Art, Picture, Stack, icon
from game.engine.piece import Piece
from game.engine.story import EasedValue, Story, Together, falling, springy, tween, wait
from game.model import Record, State
from game.model.beaver import (
    FLOORS,
    TENANTS,
    Abandoned,
    Announced,
    BeaverState,
    Built,
    Drew,
    ExtraTurn,
    House,
    Toppled,
)
from game.model.core import Event, Passed, TurnBegan
from scenes.context import Context
from scenes.games.beaver import lines
from scenes.games.beaver.cards import (
    CARD_BACK,
    FLOOR_SHAPE,
    TENANT_SHAPE,
    floor_art,
    house_parts,
    roof_art,
    roof_on,
    tenant_art,
)
from scenes.games.beaver.counting import Counting
from scenes.games.beaver.narration import CRASH, BeaverNarration
from scenes.games.beaver.opening import Opening
from scenes.games.beaver.signs import hamster_check, stop_sign
from scenes.games.beaver.site import Site
from scenes.games.beaver.street import Street
from scenes.games.beaver.tenants import Tenants
from scenes.table.narration import Reaction
from scenes.table.stage import SPARKLE, Offer, Stage
from scenes.ui.portraits import badge

_DUST = (240, 180)
_RUBBLE = ((-20, 0, -4), (150, -6, 11), (-170, -16, -14), (70, -84, 21), (-90, -104, -25))
"""Where each floor lands, from the ground floor's place, and at what angle."""


def _tenant_of(move: str) -> str | None:
    if move == "announce":
        return "hamster"
    return move.removeprefix("build ") if move.startswith("build ") else None


class BeaverStage(Stage):
    narration = BeaverNarration()
    tune = "tune-beaver"
    effects = ("flip", "hoist", "thud", "creak", "uh-oh", "crash", "swish", "box", "plop", "turn")

    def __init__(self, context: Context, board: Board, record: Record, state: State) -> None:
        super().__init__(context, board, record, state)
        self.site = Site(board)
        self.tenants = Tenants(board)
        self.streets = [Street(area, seat) for seat, area in enumerate(board.areas("street"))]
        self._player = board.area("player").fitted(1, 1)
        self._counting: Counting | None = None
        self._opening: Opening | None = None
        self.settle(state)

    def settle(self, state: State) -> None:
        assert isinstance(state, BeaverState)
        super().settle(state)
        self.site.settle(state.house, len(state.deck))
        self.tenants.waiting = list(state.open_houses(state.seat))
        self.tenants.hopeful = state.hopeful_tenants
        self.tenants.announced, self.tenants.soda = state.announced, state.extra_turn
        for street, houses, gifts in zip(self.streets, state.streets, state.gifts, strict=True):
            street.houses, street.gifts = list(houses), list(gifts)

    def offers(self, state: State) -> list[Offer]:
        assert isinstance(state, BeaverState)
        legal = state.legal_moves()
        card = Stack(((CARD_BACK, WHOLE.fitted(*FLOOR_SHAPE)),))
        next_floor = self.site.storey(len(self.site.floors), straight=True)
        offers = [Offer("draw", self.site.deck_area(), "go", card, destination=next_floor)]
        for move in (*(f"build {tenant}" for tenant in TENANTS), "announce"):
            tenant = str(_tenant_of(move))
            action = "hamster" if tenant == "hamster" else "build"
            needs_a_yes = tenant == "hamster" and not self.tenants.announced and len(legal) > 1
            check = hamster_check(move, state.house) if needs_a_yes and move in legal else None
            thought = Stack(((tenant_art(tenant, happy=True), WHOLE.fitted(*TENANT_SHAPE)),))
            area, name = self.tenants.offer_area(tenant), lines.TENANTS[tenant].name
            offers.append(Offer(move, area, action, thought, name, check=check))
        area = self.board.area("pass")
        sign = stop_sign(badge(state.next_seat, self.seats[state.next_seat].character))
        offers.append(Offer("pass", area, "pass", icon("stop"), lines.STOP_NAME, sign))
        return [offer for offer in offers if offer.move in legal]

    def portrait_area(self, seat: int) -> Area:
        return self._player

    def bubble_area(self, seat: int) -> Area:
        return Area(self._player.right - 10, self._player.y - 40, 210, 210)

    def pictures(self) -> Iterator[tuple[Picture, Point]]:
        ground = self.site.ground
        yield from ((floor_art(floor), ground.size) for floor in FLOORS)
        yield from ((roof_art(tenant), roof_on(ground).size) for tenant in TENANTS)
        yield from self.tenants.pictures(len(self.seats))
        for seat, player in enumerate(self.seats):
            yield badge(seat, player.character), self._player.size
        yield from ((CARD_BACK, ground.size), (Art("beaver/dust"), _DUST))
        yield from ((icon("sparkle"), SPARKLE), (icon("notice"), (90, 90)))

    def eased_values(self) -> list[EasedValue]:
        return [*super().eased_values(), *self.tenants.forward.values()]

    def update(self, seconds: float) -> None:
        fitting = list(map(_tenant_of, self.offered))
        for tenant, forward in self.tenants.forward.items():
            forward.target = tenant in fitting
        super().update(seconds)

    def draw_table(self, canvas: Canvas) -> None:
        self._draw_site(canvas)
        if self._counting:
            canvas.veil(CREAM, 0.8 * self._counting.shown)
        for seat, street in enumerate(self.streets):
            self.draw_plate(canvas, seat, street.area)
            street.draw(
                canvas,
                self.tenants.presence * (seat == self.seat),
                fading=self.context.reduced_motion,
            )
            self.draw_player(canvas, seat, street.portrait, street.name)
            self.draw_score(canvas, self.scores[seat], street.score)
        self._draw_tenants(canvas)
        if self._counting:
            self._counting.draw(canvas)
        if self._opening:
            canvas.veil(INK, 0.4 * (1 - self._opening.rise))
            self._opening.draw(canvas)

    def _draw_site(self, canvas: Canvas) -> None:
        site = self.site
        turning = self._player.scaled(min(1, 2 * self.tenants.presence), 1)
        player = badge(self.seat, self.seats[self.seat].character)
        canvas.draw(player, turning, source=self._player.size)
        self.draw_invitation(canvas, "draw", site.deck_area())
        site.draw_deck(canvas)
        if "draw" in self.offered:
            site.draw_next_floor(canvas)
        site.draw_house(canvas, self.context.activity.ambient)
        site.draw_crane(canvas)

    def _draw_tenants(self, canvas: Canvas) -> None:
        if self.tenants.presence < 1 and not self.context.reduced_motion:
            self.tenants.draw_walking(canvas, self.streets[self.seat])
        else:
            inviting = [str(_tenant_of(move)) for move in self.offered if self.inviting]
            self.tenants.draw(canvas, self.seat, len(self.site.floors), inviting)

    def act_out(self, event: Event, after: State) -> Story:
        reaction = self.narration.reaction(event, after)
        match event:
            case Drew(floor):
                yield from self._draw_card(floor, reaction)
            case Toppled(floors, twin, receivers):
                yield from self._topple(twin, reaction)
                yield from self._share(floors, receivers, after.scores)
            case Built(seat, house):
                yield from self._build(self.streets[seat], house, reaction)
                self.scores = after.scores
            case ExtraTurn():
                self.react(reaction)
                yield from self._soda()
            case Announced():
                self.react(reaction)
                self.tenants.announced = True
                yield from self.sparkle(self.tenants.figure("hamster").centre)
            case Abandoned(floors):
                self.react(reaction)
                yield wait(self.seconds(1.0))
                yield from self._share(floors, [None] * len(floors), after.scores)
            case TurnBegan(seat) if seat != self.seat:
                yield tween(self.tenants, self.seconds(0.5), presence=0.0)
                self.settle(after)
                yield tween(self.tenants, self.seconds(0.55), presence=1.0)
            case Passed():
                self.react(reaction)
                yield wait(self.seconds(0.6))

    def finale(self, state: State) -> Story:
        assert state.outcome
        yield tween(self.tenants, self.seconds(0.5), presence=0.0)
        self._counting = Counting(self, self.streets)
        yield from self._counting.story()
        winners = state.outcome.winners
        houses = [house for seat in winners for house in self.streets[seat].houses]
        badges = [badge(seat, self.seats[seat].character) for seat in winners]
        self._opening = Opening(houses[:: len(winners)][: len(TENANTS)], badges)
        self.context.narrator.say(lines.OPENING)
        yield from self._opening.story(self.context.audio, self.seconds)
        self._opening = None

    def _draw_card(self, floor: str, reaction: Reaction) -> Story:
        site, audio, speed = self.site, self.context.audio, self.context.settings.speed
        card = Piece(CARD_BACK, site.deck_top(), site.ground.size)
        site.cards_left -= 1
        audio.play("flip")
        with self.moving(card):
            yield Together(
                card.turn_over(floor_art(floor), self.seconds(0.45)),
                tween(site, self.seconds(0.45), hook=site.hook_over(card.area)),
            )
            self.react(reaction)
            yield site.hoist(card, 1.0 / max(speed, math.sqrt(speed)))
        site.floors.append(card)
        audio.play("creak" if len(site.floors) > 3 else "thud")
        yield Together(
            site.shake(self.seconds(0.55), 0 if self.context.reduced_motion else 4),
            tween(site, self.seconds(0.55), hook=site.hook_rest),
        )

    def _topple(self, twin: int, reaction: Reaction) -> Story:
        site, context = self.site, self.context
        site.twins = (twin, len(site.floors) - 1)
        self.react(reaction)
        yield wait(max(0.7, self.seconds(1.2)))
        context.audio.play("creak")
        yield site.shake(self.seconds(0.6), 0 if context.reduced_motion else 9)
        falls = []
        for floor, (dx, dy, angle) in zip(site.floors, _RUBBLE, strict=False):
            spot, turn = site.ground.moved(dx, dy), 0 if context.reduced_motion else angle
            falls.append(tween(floor, self.seconds(0.55), falling, area=spot, angle=turn))
        self.pieces, site.floors, site.twins = site.floors, [], ()
        yield Together(*falls)
        context.rumble(0.6)
        self.react(CRASH)
        yield Together(*(self._puff(way) for way in (-1, 0, 1)))

    def _puff(self, way: int) -> Story:
        x, y = self.site.ground.at(0.5 + 0.6 * way, 0.7)
        dust = Piece(Art("beaver/dust"), Area.around(x, y, *_DUST), _DUST)
        away = dust.area.moved(90 * way, -60)
        with self.moving(dust):
            yield tween(dust, self.seconds(0.7), math.sqrt, area=away, alpha=0.0)

    def _share(
        self, floors: Sequence[str], receivers: Sequence[int | None], scores: tuple[int, ...]
    ) -> Story:
        self.pieces, self.site.floors = self.pieces + self.site.floors, []
        for card, floor, seat in zip(list(self.pieces), floors, receivers, strict=True):
            self.context.audio.play("swish")
            self.pieces.append(self.pieces.pop(0))  # It flies over the others.
            if seat is None:
                spot = self.board.area("box").part(0.25, 0.1, 0.5, 0.4).fitted(*FLOOR_SHAPE)
            else:
                spot = self.streets[seat].gift_spot(len(self.streets[seat].gifts))
            flight = 0.5 if seat is None else 0.8
            yield Together(self.carry(card, spot, flight), tween(card, self.seconds(0.3), angle=0))
            self.pieces.remove(card)
            self.context.audio.play("box" if seat is None else "plop")
            if seat is not None:
                self.streets[seat].gifts.append(floor)
                self.scores = (*self.scores[:seat], scores[seat], *self.scores[seat + 1 :])

    def _build(self, street: Street, house: House, reaction: Reaction) -> Story:
        site, tenant, seconds = self.site, house.tenant, self.seconds
        top = roof_on(site.storey(len(house.floors) - 1, straight=True))
        start = self.tenants.stepped(self.tenants.figure(tenant))
        animal = Piece(tenant_art(tenant, happy=True), start, start.size)
        roof = Piece(roof_art(tenant), top.moved(0, -90), top.size, alpha=0)
        self.tenants.waiting.remove(tenant)
        self.react(reaction)
        straightening = [
            tween(floor, seconds(0.6), springy, area=site.storey(level, straight=True), angle=0)
            for level, floor in enumerate(site.floors)
        ]
        with self.moving(animal, roof):
            yield Together(self.carry(animal, top.fitted(*TENANT_SHAPE), 0.7), *straightening)
            yield tween(roof, seconds(0.25), falling, area=top, alpha=1.0)
        self.context.audio.play("found")
        parts, site.floors = [*site.floors, roof], []
        with self.moving(*parts):
            yield Together(self.sparkle(top.centre), wait(seconds(0.9)))
            self.context.audio.play("swish")
            places = house_parts(house, street.plot(tenant))
            yield Together(
                *(
                    tween(part, seconds(0.8), area=area)
                    for part, (_, area) in zip(parts, places, strict=True)
                )
            )
        street.houses.append(house)
        self.context.audio.play("thud")

    def _soda(self) -> Story:
        self.tenants.soda = True
        start = Area.around(*self.tenants.figure("beaver").at(0.85, 0.2), 40)
        soda = Piece(Art("beaver/soda"), start, (180, 180))
        with self.moving(soda):
            yield self.carry(soda, Area.around(*self._player.at(1.1, 0.5), 180), 0.7)
            yield Together(self.sparkle(soda.area.centre), wait(self.seconds(1.0)))
            yield tween(soda, self.seconds(0.25), alpha=0.0)
