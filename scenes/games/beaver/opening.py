"""The grand opening: the winners' houses behind a ribbon, which they cut."""

from collections.abc import Callable, Sequence

from game.engine.audio import Audio
from game.engine.canvas import Canvas
from game.engine.geometry import SCREEN, Area, row
from game.engine.pictures import Art, Picture, icon
from game.engine.piece import Piece
from game.engine.story import Story, Together, falling, springy, tween, wait
from game.model.beaver import House
from scenes.games.beaver.cards import house_parts

_STAGE = Area(260, 280, 1400, 760)
_MIDDLE = SCREEN.centre[0]
_RIBBON_Y = 818


def _piece(picture: Picture, area: Area) -> Piece:
    return Piece(picture, area, area.size)


class Opening:
    def __init__(self, houses: Sequence[House], winners: Sequence[Picture]) -> None:
        self.rise = 1.0
        """From 1, below the screen, to 0."""
        plots = row(len(houses), (_MIDDLE, 570), (210, 480), 30)
        self._still: list[tuple[Picture, Area]] = [(Art("beaver/opening"), _STAGE)]
        self._still += [(Art("beaver/bunting"), Area(x, 292, 680, 99)) for x in (280, _MIDDLE)]
        for house, plot in zip(houses, plots, strict=True):
            self._still += house_parts(house, plot)
        self._still += [(Art("beaver/balloons"), Area(x, 480, 200, 327)) for x in (312, 1408)]
        self._ribbons = [
            _piece(Art(f"beaver/ribbon-{side}"), Area(x, _RIBBON_Y - 50, 540, 180))
            for side, x in (("left", _MIDDLE - 540), ("right", _MIDDLE))
        ]
        self._scissors = _piece(Art("beaver/scissors-open"), Area.around(_MIDDLE - 90, 950, 170))
        spots = [Area.around(_MIDDLE + away, 945, 170) for away in (-260, 260, -440, 440)]
        self._winners = list(map(_piece, winners, spots))

    def story(self, audio: Audio, seconds: Callable[[float], float]) -> Story:
        scissors = self._scissors
        yield tween(self, seconds(0.7), rise=0.0)
        yield wait(seconds(0.9))
        yield tween(scissors, seconds(0.7), area=Area.around(_MIDDLE, _RIBBON_Y + 70, 170))
        scissors.picture = Art("beaver/scissors-shut")
        audio.play("snip")
        yield wait(seconds(0.2))
        audio.play("found")
        yield Together(
            *(
                tween(half, seconds(0.9), falling, area=half.area.moved(way * 90, 130), alpha=0.0)
                for half, way in zip(self._ribbons, (-1, 1), strict=True)
            ),
            *(
                tween(winner, seconds(0.6), springy, area=winner.area.moved(0, -40))
                for winner in self._winners
            ),
            tween(scissors, seconds(0.9), alpha=0.0),
        )
        yield wait(seconds(1.2))
        yield tween(self, seconds(0.4), falling, rise=1.0)

    def draw(self, canvas: Canvas) -> None:
        down = self.rise * (SCREEN.h - _STAGE.y + 200)
        for picture, area in self._still:
            canvas.draw(picture, area.moved(0, down))
        for piece in (*self._ribbons, *self._winners, self._scissors):
            canvas.draw(piece.picture, piece.area.moved(0, down), alpha=piece.alpha)
        for winner in self._winners:
            canvas.draw(icon("crown"), winner.area.part(0.2, -0.38, 0.6, 0.6).moved(0, down))
