"""The riverbank: the deck, the lawn, the whistle spaces, and the tiles that players keep."""

from collections.abc import Sequence

from game.engine.board import Board
from game.engine.canvas import Canvas
from game.engine.geometry import Area
from game.engine.pictures import Art, shadow
from game.model.capy import CapyState
from scenes.games.capy.tiles import ANIMAL_PART, BLANK, animal_art, back, face

_TILES_PER_EDGE = 3
_EDGE = 3.0


class Bank:
    def __init__(self, board: Board, state: CapyState) -> None:
        self._deck = board.area("deck")
        self._tile = board.area("arrow").size
        self._lawn = dict(zip(state.animals, board.areas("lawn"), strict=False))
        self._whistles = board.areas("whistle")
        self.seats = board.areas("seat")
        self.settle(state)

    def settle(self, state: CapyState) -> None:
        self.deck = state.deck
        self.lawn = list(state.lawn)
        self.mishaps = list(state.mishaps)
        self.kept = [list(tiles) for tiles in state.kept]

    def deck_top(self) -> Area:
        rise = _EDGE * ((len(self.deck) - 1) // _TILES_PER_EDGE)
        return self._deck.fitted(*self._tile).moved(0, -rise)

    def lawn_spot(self, animal: str, beneath: int) -> Area:
        return self._lawn[animal].fitted(*self._tile).moved(3 * beneath, -6 * beneath)

    def whistle_spot(self, index: int) -> Area:
        """One too many has no space, and lands askew on the last."""
        spot = self._whistles[min(index, len(self._whistles) - 1)].fitted(*self._tile)
        return spot if index < len(self._whistles) else spot.moved(26, -30)

    def kept_spot(self, seat: int, index: int, count: int) -> Area:
        tray = self.seats[seat].part(0.05, 0.53, 0.9, 0.42)
        width = tray.h * self._tile[0] / self._tile[1]
        step = min(width + 6, (tray.w - width) / max(1, count - 1))
        return Area(tray.x + index * step, tray.y, width, tray.h)

    def draw_deck(self, canvas: Canvas) -> None:
        if not self.deck:
            return
        bottom = self._deck.fitted(*self._tile)
        canvas.draw(shadow(), bottom.moved(4, 6))
        for edge in range((len(self.deck) - 1) // _TILES_PER_EDGE):
            canvas.draw(BLANK, bottom.moved(0, -_EDGE * edge))
        canvas.draw(back(self.deck[0]), self.deck_top())

    def draw_lawn(self, canvas: Canvas) -> None:
        for animal in self._lawn:
            spot, count = self.lawn_spot(animal, 0), self.lawn.count(animal)
            if not count:
                canvas.draw(animal_art(animal), spot.part(*ANIMAL_PART).scaled(0.82), alpha=0.38)
                continue
            canvas.draw(shadow(), spot.moved(4, 6))
            for beneath in range(count):
                canvas.draw(face(animal), self.lawn_spot(animal, beneath))
            star = Area.around(*self.lawn_spot(animal, count - 1).at(0.92, 0.06), spot.w * 0.42)
            canvas.draw(Art("icons/star"), star)
        for index, animal in enumerate(self.mishaps):
            spot = self.whistle_spot(index)
            canvas.draw(back(animal), spot)
            canvas.draw(Art("capy/whistle"), Area.around(*spot.at(0.5, 0.92), spot.w * 0.62))

    def draw_kept(self, canvas: Canvas, seat: int) -> None:
        tiles: Sequence[str] = self.kept[seat]
        for index, animal in enumerate(tiles):
            canvas.draw(face(animal), self.kept_spot(seat, index, len(tiles)))
