"""Asks a person for a move, on whatever device is at hand."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.canvas import Canvas
from game.engine.devices import Input
from game.engine.geometry import Area, row
from game.engine.palette import INK
from game.engine.pictures import ROUND, Panel
from game.engine.story import smooth
from game.engine.widgets import Button, disc, draw_glow, draw_hand
from game.engine.words import spoken
from scenes.controls import BACK
from scenes.table.opinions import Opinions
from scenes.table.stage import Offer, Stage
from scenes.ui.portraits import is_friend

if TYPE_CHECKING:
    from scenes.app import GameApp

_SECONDS_ON_EACH = 0.7
_CHECK = Area(580, 290, 760, 560)


class Chooser:
    """Lives for one question."""

    def __init__(
        self,
        app: "GameApp",
        stage: Stage,
        opinions: Opinions,
        offers: list[Offer],
        ask_friends: Callable[[], None] | None,
    ) -> None:
        self._app = app
        self._stage = stage
        self._opinions = opinions
        self._ask_friends = ask_friends
        self.offers = offers
        self.chosen: str | None = None
        self.checking: Offer | None = None
        """An offer that has been pressed once, and waits for a yes."""

    @property
    def is_vote(self) -> bool:
        return self._stage.together and len(self.offers) > 1

    def buttons(self) -> list[Button]:
        if self.checking:
            return self._check_buttons(self.checking)
        buttons = [
            Button(
                offer.move,
                offer.area,
                partial(self._pressed, offer),
                offer.face,
                offer.name,
                actions=(offer.action,),
                radius=ROUND if offer.face else 20,
                sound=None,
            )
            for offer in self.offers
        ]
        for offer in self.offers:
            if offer.destination:
                there, press = f"{offer.move} here", partial(self._pressed, offer)
                buttons.append(Button(there, offer.destination, press, focusable=False, sound=None))
        if self.is_vote:
            buttons += self._vote_buttons()
        return buttons

    def draw_behind(self, canvas: Canvas) -> None:
        if self.checking and self.checking.check:
            canvas.veil(INK, 0.4)
            canvas.draw(Panel(radius=48, edge_width=5), _CHECK)
            for picture, area in self.checking.check.parts:
                canvas.draw(picture, area.moved(_CHECK.x + 40, _CHECK.y + 24))
            return
        for offer in self.offers:
            if offer.face:
                draw_glow(canvas, offer.area.scaled(0.94), ROUND)

    def draw_hand(self, canvas: Canvas) -> None:
        """Point at the only choice, or at each in turn: never at the answer."""
        app, areas = self._app, [offer.area for offer in self.offers]
        if self.checking:
            areas = check_buttons(self.checking.area)
        if len(areas) > 1 and app.drowsy:
            return  # A hand at rest would seem to know something.
        in_a_row = len(areas) > 4  # Between choices that lie apart, it would point at other things.
        turns = app.idle / (_SECONDS_ON_EACH if in_a_row else 2 * _SECONDS_ON_EACH)
        start, end = (areas[(int(turns) + step) % len(areas)] for step in (0, 1))
        glide = smooth(max(0, turns % 1 * 2 - 1)) if in_a_row and not app.reduced_motion else 0
        draw_hand(canvas, start.towards(end, glide).at(0.55, 0.62), app.ambient)

    def _pressed(self, offer: Offer, input_event: Input) -> None:
        if self._opinions.in_hand is not None:
            self._opinions.point(self._opinions.in_hand, offer)
            self._opinions.in_hand = None
            self._app.audio.play("plop")
        elif offer.check:
            self.checking = offer
            self._app.scene.reset_focus()
            self._app.audio.play("press")
            self._app.narrator.say(offer.check.line)
        else:
            self.chosen = offer.move

    def _check_buttons(self, offer: Offer) -> list[Button]:
        def answer(move: str | None, _: Input) -> None:
            self.chosen, self.checking = move, None
            self._app.narrator.hush()
            self._app.scene.reset_focus()

        yes, no = check_buttons(offer.area)
        agree, refuse = partial(answer, offer.move), partial(answer, None)
        return [
            Button("yes", yes, agree, disc("yes"), spoken("Yes"), actions=(offer.action,)),
            Button("no", no, refuse, disc("no"), spoken("No"), actions=BACK),
        ]

    def _vote_buttons(self) -> list[Button]:
        stage = self._stage
        buttons = [
            Button(f"marker {seat}", stage.portrait_area(seat), partial(self._pick_up, seat))
            for seat, player in enumerate(stage.seats)
            if seat != stage.seat and not is_friend(player)
        ]
        if ask := self._ask_friends:
            area, name = stage.board.area("ask"), spoken("Ask a friend")
            buttons.append(Button("ask", area, lambda _: ask(), disc("ask"), name, "", ("ask",)))
        return buttons

    def _pick_up(self, seat: int, _: Input) -> None:
        self._opinions.pick_up(seat)
        if self._opinions.in_hand is not None:
            self._app.narrator.say(spoken("What do you think? Put your marker there."))


def check_buttons(offer: Area) -> list[Area]:
    """The yes and the no. The yes is away from the offer, so that a second tap is no yes."""
    places = row(2, _CHECK.at(0.5, 0.81), (150, 150), 140)
    return places if offer.centre[0] > _CHECK.centre[0] else places[::-1]
