"""The one adapter between Tiled's maps, read by pytmx, and a Board.

pytmx overlooks groups, layer offsets, flips, rotation and `class`, and stops at reserved property
names. So the XML is first flattened into the plain form that pytmx reads well.
"""

import math
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pygame
import pytmx

from game.engine import ASSETS
from game.engine.backdrop import Prop
from game.engine.board import Board, BoardError, MapObject
from game.engine.geometry import SCREEN, UPRIGHT_SCREEN, Area
from game.engine.pictures import Art

_MAX_BYTES = 5_000_000
_FARTHEST = 10_000
_FLIPPED_ACROSS, _FLIPPED_DOWN, _TILE_BITS = 1 << 31, 1 << 30, (1 << 28) - 1
_SIZE = ("width", "height")


class _Inherited(NamedTuple):
    """What an object takes from its layer and the groups around that."""

    x: float = 0
    y: float = 0
    opacity: float = 1
    visible: bool = True
    properties: tuple[tuple[str, str], ...] = ()

    def within(self, node: Element) -> "_Inherited":
        return _Inherited(
            self.x + float(node.get("offsetx", 0)),
            self.y + float(node.get("offsety", 0)),
            self.opacity * float(node.get("opacity", 1)),
            self.visible and node.get("visible") != "0",
            (*self.properties, *_properties(node)),
        )


def read_board(
    path: Path, kinds: Collection[str], choices: Collection[str]
) -> tuple[Board, list[str]]:
    """The board, and what in it could not be used. Raises BoardError if nothing can be.

    An object whose type is not one of `kinds` is scenery.
    `choices` names the properties that limit a layer to one set-up. People hide such layers
    while they edit the others, so for these the game decides what shows.
    """
    root = _parse(path)
    if root.tag != "map":
        raise BoardError("this is not a Tiled map: save it from Tiled as a .tmx file")
    if root.get("infinite") == "1" or root.get("orientation", "orthogonal") != "orthogonal":
        raise BoardError("the map must be orthogonal and not infinite: change it in Map Properties")
    try:
        return _Reader(path, kinds, choices).read(root)
    except BoardError:
        raise
    except Exception as error:  # pytmx raises bare Exceptions, among many others.
        cause = " ".join(str(error).split())[:120]
        raise BoardError(f"the map is damaged ({cause}): save it again from Tiled") from None


class _Reader:
    def __init__(self, path: Path, kinds: Collection[str], choices: Collection[str]) -> None:
        self._path = path.absolute()
        self._kinds, self._choices = kinds, choices
        self._problems: list[str] = []
        self._tile_types: dict[int, str] = {}
        self._tile_properties: dict[int, tuple[tuple[str, str], ...]] = {}
        self._pictures: dict[str, Art | None] = {}

    def read(self, root: Element) -> tuple[Board, list[str]]:
        plain = Element("map", width="1", height="1", tilewidth="1", tileheight="1")
        plain.extend(self._tileset(node) for node in root.findall("tileset"))
        layer = ElementTree.SubElement(plain, "objectgroup")
        objects = list(self._objects(root, _Inherited(), plain))
        for node, _ in objects:
            kept = {key: node.get(key, "0") for key in ("x", "y", *_SIZE, "rotation", "gid")}
            kept["gid"] = str(int(kept["gid"]) & _TILE_BITS)
            ElementTree.SubElement(layer, "object", kept)
        tiled = pytmx.TiledMap(image_loader=_name_only)
        tiled.filename = str(self._path)
        tiled.parse_xml(plain)
        objects = [
            self._map_object(*pair, read) for pair, read in zip(objects, tiled.objects, strict=True)
        ]
        colour = f"#{root.get('backgroundcolor', '#fff6df')[-6:]}"
        pygame.Color(colour)
        frame = UPRIGHT_SCREEN if ("upright", "true") in _properties(root) else SCREEN
        return Board(colour, tuple(filter(None, objects)), frame), self._problems

    def _tileset(self, node: Element) -> Element:
        first, folder = int(node.get("firstgid", 1)), self._path.parent
        if source := node.get("source"):
            try:
                node, folder = _parse(folder / source), (folder / source).parent
            except BoardError as error:
                raise BoardError(f'the tileset "{source}" cannot be used: {error}') from None
        if node.find("image") is not None:
            name = node.get("name")
            raise BoardError(f'the tileset "{name}" is one image: use a "Collection of Images"')
        if node.get("objectalignment", "bottomleft") not in ("bottomleft", "unspecified"):
            fix = "set its Object Alignment to Bottom Left"
            self._problems.append(f'the tileset "{node.get("name")}" would be misplaced: {fix}')
        plain = Element("tileset", firstgid=str(first))
        for tile in node.findall("tile"):
            number = int(tile.get("id", 0))
            self._tile_types[first + number] = _type(tile)
            self._tile_properties[first + number] = _properties(tile)
            for image in tile.findall("image"):
                _add_tile(plain, number, folder / image.get("source", ""))
        return plain

    def _objects(
        self, parent: Element, outer: _Inherited, plain: Element
    ) -> Iterator[tuple[Element, _Inherited]]:
        for layer in parent:
            inherited, name = outer.within(layer), layer.get("name", "")
            if layer.tag == "group":
                yield from self._objects(layer, inherited, plain)
            elif layer.tag == "objectgroup":
                nodes = layer.findall("object")
                if layer.get("draworder") != "index":
                    nodes.sort(key=lambda node: float(node.get("y", 0)))
                yield from ((node, inherited) for node in nodes)
            elif (image := layer.find("image")) is not None and image.get("source"):
                yield self._image_layer(name, image, plain), inherited
            elif layer.tag == "layer" and _is_painted(layer):
                fix = "insert its pictures as tile objects on an object layer"
                self._problems.append(f'the tile layer "{name}" cannot be drawn: {fix}')

    def _image_layer(self, name: str, image: Element, plain: Element) -> Element:
        """An image layer is a tile object with a tileset of its own."""
        gid, path = str(_TILE_BITS - len(plain)), self._path.parent / image.get("source", "")
        _add_tile(ElementTree.SubElement(plain, "tileset", firstgid=gid), 0, path)
        art = self._picture(str(path))
        width, height = map(str, pygame.image.load(art.path).size if art else (1, 1))
        return Element("object", name=name, gid=gid, y=height, width=width, height=height)

    def _map_object(self, node: Element, layer: _Inherited, read: Any) -> MapObject | None:
        gid = int(node.get("gid", 0))
        kind = _type(node) or self._tile_types.get(gid & _TILE_BITS, "")
        label = f'object {node.get("id", "?")} ("{node.get("name") or kind or "scenery"}")'
        kind = kind if kind in self._kinds else ""
        inherited = self._tile_properties.get(gid & _TILE_BITS, ())
        properties = dict((*layer.properties, *inherited, *_properties(node)))
        area = Area(read.x + layer.x, read.y + layer.y, read.width, read.height)
        if node.get("template"):
            self._problems.append(f"{label} uses a template: right-click it and choose Detach")
            return None
        if not all(abs(number) <= _FARTHEST for number in (*area, read.rotation)):
            self._problems.append(f"{label} is far outside the map: move it in, or remove it")
            return None
        if kind and read.rotation % 360:
            self._problems.append(f"{label} is rotated: set its Rotation to 0")
        if gid and not read.image:
            self._problems.append(f"{label} uses a tile that is gone: insert it again")
        limited = any(choice in properties for choice in self._choices)
        shown = kind or (node.get("visible") != "0" and (layer.visible or limited))
        prop = None
        if shown and read.image and (art := self._picture(read.image)):
            mirrored = bool(gid & _FLIPPED_ACROSS), bool(gid & _FLIPPED_DOWN)
            prop = Prop(art, _turned(area, read.rotation), mirrored, read.rotation, layer.opacity)
        number = properties.get("number", "").removesuffix(".0")
        return MapObject(
            kind, int(number) if number.isdecimal() else 0, area, prop, properties, label
        )

    def _picture(self, name: str) -> Art | None:
        if name not in self._pictures:
            self._pictures[name] = self._find_picture(Path(name))
        return self._pictures[name]

    def _find_picture(self, path: Path) -> Art | None:
        # A copy of one of the game's own maps finds the game's pictures from any folder.
        ours = ASSETS / "art" / path.parent.name / path.name
        if ours.is_file() and (not path.exists() or path.samefile(ours)):
            return Art(str(ours))
        try:
            if not path.is_file():
                raise pygame.error("there is no such file")
            pygame.image.load(path)
        except (pygame.error, OSError) as error:
            fix = "point the tileset at an SVG or PNG file"
            self._problems.append(f'the picture "{path.name}" cannot be used ({error}): {fix}')
            return None
        return Art(str(path))


def _parse(path: Path) -> Element:
    try:
        if not path.is_file():
            raise BoardError("there is no such file")
        if path.stat().st_size > _MAX_BYTES:
            raise BoardError("the file is too large: over 5 MB")
        data = path.read_bytes()
        # Notepad keeps the declaration of UTF-8 when it saves as UTF-16.
        wide = data[:2] in (b"\xff\xfe", b"\xfe\xff")
        return ElementTree.fromstring(data.decode("utf-16").lstrip() if wide else data.lstrip())
    except BoardError:
        raise
    except OSError as error:
        raise BoardError(f"the file cannot be read: {error.strerror}") from None
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise BoardError(f"this is not Tiled's XML ({error}): save it again as .tmx") from None


def _name_only(name: str, *_: object, **__: object) -> Callable[..., str]:
    """An image loader for pytmx. Pictures are drawn later, at the window's resolution."""
    return lambda *_: name


def _add_tile(tileset: Element, number: int, picture: Path) -> None:
    tile = ElementTree.SubElement(tileset, "tile", id=str(number))
    ElementTree.SubElement(tile, "image", source=str(picture))


def _type(node: Element) -> str:
    return (node.get("type") or node.get("class") or "").strip().lower()


def _properties(node: Element) -> tuple[tuple[str, str], ...]:
    return tuple(
        (found.get("name", "").strip().lower(), found.get("value", "").strip().lower())
        for found in node.findall("properties/property")
    )


def _is_painted(layer: Element) -> bool:
    data = layer.find("data")
    if data is None or not (data.text or "").strip():
        return False
    return any(pytmx.unpack_gids(data.text, data.get("encoding"), data.get("compression")))


def _turned(area: Area, degrees: float) -> Area:
    """Tiled turns a tile object about its bottom left corner; the canvas, about its centre."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    x, y = area.w / 2, -area.h / 2
    return Area.around(area.x + x * cos - y * sin, area.bottom + x * sin + y * cos, *area.size)
