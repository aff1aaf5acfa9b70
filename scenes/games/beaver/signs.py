"""Pictures that show a child what a choice leads to."""

from game.engine.geometry import Area
from game.engine.pictures import Art, Picture, icon
from game.engine.widgets import blank_disc
from game.model.beaver import House
from scenes.games.beaver import lines
from scenes.games.beaver.cards import (
    FLOOR_SHAPE,
    HOUSE_SHAPE,
    house_parts,
    roof_art,
    roof_on,
    tenant_art,
)
from scenes.games.beaver.tenants import megaphone_of
from scenes.table.stage import Check


def hamster_check(move: str, floors: tuple[str, ...]) -> Check:
    hamster = Area(20, 50, 240, 280)
    parts = (tenant_art("hamster", happy=True), hamster), (icon("next"), Area(285, 150, 110, 110))
    if move == "announce":
        floor = Area(425, 215, 230, 107)
        house = (Art("beaver/next-floor"), floor), (roof_art("hamster"), roof_on(floor))
        return Check(
            lines.ANNOUNCE_HAMSTER, (*parts, (icon("megaphone"), megaphone_of(hamster)), *house)
        )
    # A low house is drawn larger.
    width = min(240, 330 * HOUSE_SHAPE[0] / (len(floors) * FLOOR_SHAPE[1] + 150))
    plot = Area(540 - width / 2, -670, width, 1000)
    return Check(lines.SPEND_HAMSTER, (*parts, *house_parts(House("hamster", floors), plot)))


def stop_sign(next_player: Picture) -> Picture:
    return blank_disc(
        (icon("stop"), Area(0.12, 0.22, 0.62, 0.62)), (next_player, Area(0.52, 0, 0.48, 0.48))
    )
