"""Gives Tiled's JSON (.tmj, .tsj, .tj) the shape of its XML, so that there is one reader."""

import json
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.engine.tiled.report import ATTRIBUTES, CELLS, DEEPEST, ELEMENTS, LimitError, Report

_LISTS = {
    "tilesets": "tileset",
    "tiles": "tile",
    "objects": "object",
    "layers": "layer",
    "animation": "frame",
    "properties": "property",
    "chunks": "chunk",
}
_SHAPES = ("ellipse", "point", "capsule", "polygon", "polyline")
_OF_THE_IMAGE = {
    "image": "source",
    "imagewidth": "width",
    "imageheight": "height",
    "transparentcolor": "trans",
}
_TOO_DEEP = f"the file is over the limit of {DEEPEST} levels deep: take layers out of their groups"


def from_json(data: bytes, report: Report) -> Element:
    """Raises ValueError for anything that Tiled would not have written."""
    report.use(ELEMENTS, data.count(b"{") + data.count(b"["))
    report.use(ATTRIBUTES, data.count(b":"))
    if data.count(b",") > CELLS.most + ATTRIBUTES.most:
        report.use(CELLS, data.count(b","))
    try:
        root = json.loads(data)
    except RecursionError:
        raise LimitError(_TOO_DEEP) from None
    kind = root.pop("type", "map" if "layers" in root else "tileset" if "tilewidth" in root else "")
    return _element(str(kind), root, 0)


def _element(tag: str, fields: Any, depth: int) -> Element:
    if depth > DEEPEST + 3:  # A layer, an object and its text may lie in the deepest group.
        raise LimitError(_TOO_DEEP)
    if not isinstance(fields, dict):
        raise ValueError(f"a {tag} is not an object")
    if tag == "layer":
        tag = str(fields.pop("type", "layer")).removeprefix("tile")
    node = Element(tag)
    data = SubElement(node, "data") if tag == "layer" else node
    for key, value in fields.items():
        if key in _LISTS:
            if not isinstance(value, list):
                raise ValueError(f"its {key} are not a list, as they are since Tiled 1.2")
            parent = SubElement(node, key) if key in ("animation", "properties") else data
            parent = node if key in ("tilesets", "tiles", "objects", "layers") else parent
            parent.extend([_element(_LISTS[key], each, depth + 1) for each in value])
        elif key in _OF_THE_IMAGE:
            image = node.find("image")
            image = SubElement(node, "image") if image is None else image
            image.set(_OF_THE_IMAGE[key], str(value))
        elif key in _SHAPES:
            if value:
                SubElement(node, key)
        elif key == "data":
            data.text = str(value).strip("[]")
        elif key in ("encoding", "compression"):
            data.set(key, str(value))
        elif key == tag == "text":
            node.text = str(value)
        elif isinstance(value, dict) and tag != "property":
            node.append(_element(key, value, depth + 1))
        elif isinstance(value, list):
            SubElement(node, key)
        elif isinstance(value, bool):
            node.set(key, str(value).lower() if tag == "property" else str(int(value)))
        else:
            node.set(key, str(value))
    if tag == "layer":
        data.attrib.setdefault("encoding", "csv")
    return node
