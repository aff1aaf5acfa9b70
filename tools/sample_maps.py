"""Small maps that use Tiled's features, for the tests and for compare_with_tiled.py."""

import base64
import gzip
import struct
import zlib
from collections.abc import Sequence
from pathlib import Path

import pygame

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
FLIPS = [
    across | down | turn for turn in (0, DIAGONAL) for down in (0, DOWN) for across in (0, ACROSS)
]
SHEET_COLOURS = ("red", "green", "blue", "yellow", "cyan", "black")
SHEET = (
    '<tileset firstgid="1" name="sheet" tilewidth="40" tileheight="40" margin="3" spacing="2" {}>'
    '<image source="sheet.png" trans="ff00ff" width="130" height="88"/>{}</tileset>'
)
"""Tiles 1 to 6. Each has a white top left quarter, and a see-through bottom right one."""
FLAG = (
    '<tileset firstgid="7" name="flags" tilewidth="80" tileheight="40" columns="0" {}>{}'
    '<tile id="0"><image source="flag.png" width="80" height="40"/></tile>'
    '<tile id="1"><image source="ring.svg" width="40" height="40"/></tile></tileset>'
)
"""Tile 7 is white, red, blue and green in its quarters, in reading order. Tile 8 is a ring."""
_RING = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40" viewBox="0 0 20 20" '
    'fill="none" stroke="#f00" stroke-width="4"><circle cx="10" cy="10" r="7"/></svg>'
)


def write_pictures(folder: Path) -> None:
    sheet = pygame.Surface((130, 88))
    sheet.fill("orange")
    for place, colour in enumerate(SHEET_COLOURS):
        tile = sheet.subsurface(3 + place % 3 * 42, 3 + place // 3 * 42, 40, 40)
        tile.fill(colour)
        tile.fill("white", (0, 0, 20, 20))
        tile.fill("magenta", (20, 20, 20, 20))
    pygame.image.save(sheet, folder / "sheet.png")
    flag = pygame.Surface((80, 40))
    for place, colour in enumerate(("white", "red", "blue", "green")):
        flag.fill(colour, (place % 2 * 40, place // 2 * 20, 40, 20))
    pygame.image.save(flag, folder / "flag.png")
    (folder / "ring.svg").write_text(_RING)
    flags = FLAG.format("", "").replace('firstgid="7" ', "")
    (folder / "flags.tsx").write_text(flags)
    (folder / "flag.tx").write_text(
        '<template><tileset firstgid="1" source="flags.tsx"/>'
        '<object name="flag" gid="1" width="160" height="80"/></template>'
    )


def tile_layer(gids: Sequence[int], attributes: str = "", form: str = "csv", width: int = 8) -> str:
    """`form` is xml, csv, base64, zlib or gzip."""
    gids = [*gids, *[0] * (-len(gids) % width)]
    packed = struct.pack(f"<{len(gids)}I", *gids)
    if form == "xml":
        data = "<data>" + "".join(f'<tile gid="{gid}"/>' for gid in gids)
    elif form == "csv":
        data = '<data encoding="csv">' + ",".join(map(str, gids))
    elif form == "base64":
        data = '<data encoding="base64">' + base64.b64encode(packed).decode()
    else:
        text = base64.b64encode(gzip.compress(packed) if form == "gzip" else zlib.compress(packed))
        data = f'<data encoding="base64" compression="{form}">{text.decode()}'
    size = f'width="{width}" height="{len(gids) // width}"'
    return f'<layer name="Tiles" {size} {attributes}>{data}</data></layer>'


def objects(*each: str, attributes: str = "") -> str:
    nodes = "".join(f"<object {one}/>" for one in each)
    return f'<objectgroup name="Things" {attributes}>{nodes}</objectgroup>'


def text(words: str, style: str = "", place: str = "") -> str:
    box = 'x="20" y="20" width="280" height="200"'
    node = f'<object {box} {place}><text pixelsize="40" {style}>{words}</text></object>'
    return f"<objectgroup>{node}</objectgroup>"


def image_layer(attributes: str = "", image: str = 'source="flag.png"') -> str:
    return f'<imagelayer name="Picture" {attributes}><image {image}/></imagelayer>'


def a_map(layers: str, attributes: str = "", tilesets: str | None = None) -> str:
    """320 by 240 pixels, on grey."""
    tilesets = SHEET.format("", "") + FLAG.format("", "") if tilesets is None else tilesets
    return (
        '<map version="1.8" orientation="orthogonal" width="8" height="6" tilewidth="40" '
        f'tileheight="40" backgroundcolor="#808080" {attributes}>{tilesets}{layers}</map>'
    )


def _samples() -> dict[str, str]:
    flipped = [*(1 | flip for flip in FLIPS), *range(1, 7), 8, *[0] * 33]
    wide = [0] * 48
    for place, flip in zip((8, 10, 12, 14, 32, 34, 36, 38), FLIPS, strict=True):
        wide[place] = 7 | flip
    heap = tile_layer([*[0] * 17, 7, 7, *[0] * 6, 7 | DIAGONAL, 7 | DIAGONAL, *[0] * 21])
    flag = 'gid="7" x="160" y="120" width="120" height="80"'
    shifted = FLAG.format("", '<tileoffset x="10" y="-6"/>')
    frames = '<tile id="0"><animation><frame tileid="2" duration="99"/></animation></tile>'
    chunk = '<chunk x="0" y="0" width="16" height="16">' + ",".join("1230" * 64) + "</chunk>"
    pair = 'gid="7" x="40" y="120"', 'gid="7" x="60" y="110"'
    group = '<group offsetx="10" offsety="20" opacity="0.8" tintcolor="#ffff80">{}</group>'
    return {
        "sheet and flips": a_map(tile_layer(flipped)),
        "wide tiles, flipped": a_map(tile_layer(wide)),
        "tile offset": a_map(
            tile_layer(wide) + objects(flag, flag + ' rotation="90"'), tilesets=shifted
        ),
        **{
            f"order {order}": a_map(heap, f'renderorder="{order}"')
            for order in ("right-down", "right-up", "left-down", "left-up")
        },
        **{
            f"aligned {side}": a_map(
                objects(flag + ' rotation="30"'),
                tilesets=FLAG.format(f'objectalignment="{side}"', ""),
            )
            for side in ("topleft", "top", "center", "right", "bottomright", "unspecified")
        },
        "objects from a sheet": a_map(
            objects(f'gid="{2 | ACROSS}" x="40" y="200" width="120" height="80" rotation="-20"')
        ),
        "object order": a_map(
            objects(*pair) + objects(*pair, attributes='draworder="index" offsety="80"')
        ),
        "tint and opacity": a_map(
            tile_layer(flipped, 'tintcolor="#8080ff" opacity="0.5"')
            + objects('gid="7" x="40" y="200"', attributes='tintcolor="#ff0000"')
        ),
        "groups": a_map(group.format(group.format(tile_layer(wide) + image_layer()))),
        "hidden": a_map(tile_layer(wide, 'visible="0"') + objects(flag + ' visible="0"', pair[0])),
        "image layers": a_map(
            image_layer('offsetx="30" offsety="150" repeatx="1"')
            + image_layer('offsetx="50"', 'source="sheet.png" trans="ff00ff"')
        ),
        "repeated both ways": a_map(image_layer('repeatx="1" repeaty="1" opacity="0.5"')),
        "template": a_map(
            objects('template="flag.tx" x="20" y="100"', f'template="flag.tx" {flag}'),
            tilesets='<tileset firstgid="7" source="flags.tsx"/>',
        ),
        "animation": a_map(tile_layer(flipped), tilesets=SHEET.format("", frames) + shifted),
        "infinite": a_map(
            f'<layer width="8" height="6"><data encoding="csv">{chunk}</data></layer>',
            'infinite="1"',
        ),
        "text": a_map(text("Town Library\nWelcome", 'color="#ffff00" bold="1" underline="1"')),
        "text, wrapped": a_map(
            text("Story time is at ten", 'wrap="1" halign="center" valign="bottom" italic="1"')
        ),
        "text, turned": a_map(text("Library", 'halign="right" strikeout="1"', 'rotation="20"')),
    }


SAMPLES = _samples()
