"""Walks through a map's groups, and works out what each layer inherits."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.engine.tiled.documents import colour, number, properties
from game.engine.tiled.report import DEEPEST, LAYERS, PROPERTIES, LimitError, Report
from game.engine.tiled.scenery import UNTINTED, Tint

_TAGS = ("layer", "objectgroup", "imagelayer", "group")


class Layer(NamedTuple):
    """A layer, together with the groups around it."""

    node: Element
    properties: Mapping[str, str]
    x: float = 0
    y: float = 0
    opacity: float = 1
    tint: Tint = UNTINTED
    visible: bool = True

    @property
    def label(self) -> str:
        return f'the layer "{self.node.get("name", "")}"'


def layers_in(group: Layer, report: Report, depth: int = 0) -> Iterator[Layer]:
    """From the back to the front."""
    if depth > DEEPEST:
        fix = "take layers out of their groups"
        raise LimitError(f"the map is over the limit of {DEEPEST} groups deep: {fix}")
    for node in group.node:
        if node.tag in _TAGS:
            layer = _within(group, node, report)
            yield from layers_in(layer, report, depth + 1) if node.tag == "group" else [layer]


def opacity(node: Element) -> float:
    return min(1, max(0, number(node, "opacity", 1)))


def _within(group: Layer, node: Element, report: Report) -> Layer:
    tint = colour(node, "tintcolor", report)
    red, green, blue, alpha = tint.normalized if tint else (1, 1, 1, 1)
    # Before Tiled 0.15, an image layer had a position instead of an offset.
    old = node.tag == "imagelayer" and "offsetx" not in node.attrib and "offsety" not in node.attrib
    layer = Layer(
        node,
        {**group.properties, **properties(node)},
        group.x + number(node, "x" if old else "offsetx"),
        group.y + number(node, "y" if old else "offsety"),
        group.opacity * opacity(node) * alpha,
        (group.tint[0] * red, group.tint[1] * green, group.tint[2] * blue),
        group.visible and node.get("visible") != "0",
    )
    report.use(LAYERS)
    report.use(PROPERTIES, len(layer.properties))
    if number(node, "parallaxx", 1) != 1 or number(node, "parallaxy", 1) != 1:
        fix = "set its Parallax Factor to 1"
        report.warnings.append(f"{layer.label} has no parallax, as a board never scrolls: {fix}")
    if (mode := node.get("mode", "normal")) != "normal":
        fix = "set its Blend Mode to Normal, and use a Tint Color or Opacity"
        report.warnings.append(f'{layer.label} is drawn without the mode "{mode[:20]}": {fix}')
    return layer
