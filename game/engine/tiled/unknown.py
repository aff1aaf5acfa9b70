"""Names whatever the TMX reference did not have when this was written, so that nothing is lost
in silence when Tiled learns something new."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

_LAYER = (
    "id name class x y width height opacity visible locked tintcolor offsetx offsety "
    "parallaxx parallaxy mode properties "
)
_LAYERS = "layer objectgroup imagelayer group"
_KNOWN = {
    tag: frozenset(names.split())
    for tag, names in {
        "map": "version tiledversion class orientation renderorder compressionlevel width height "
        "tilewidth tileheight hexsidelength staggeraxis staggerindex skewx skewy parallaxoriginx "
        "parallaxoriginy backgroundcolor nextlayerid nextobjectid infinite properties "
        f"editorsettings tileset {_LAYERS}",
        "tileset": "version tiledversion firstgid source name class tilewidth tileheight spacing "
        "margin tilecount columns objectalignment tilerendersize fillmode backgroundcolor image "
        "tileoffset grid properties terraintypes terrains wangsets transformations tile "
        "editorsettings",
        "tile": "id type class terrain probability x y width height properties image objectgroup "
        "animation",
        "layer": _LAYER + "data startx starty",
        "objectgroup": _LAYER + "color draworder object",
        "imagelayer": _LAYER + "repeatx repeaty image",
        "group": _LAYER + _LAYERS,
        "object": "id name type class x y width height rotation opacity gid visible template "
        "properties ellipse capsule point polygon polyline text",
        "text": "fontfamily pixelsize wrap color bold italic underline strikeout kerning halign "
        "valign",
    }.items()
}


def unknown_features(root: Element) -> Iterator[str]:
    for tag, known in _KNOWN.items():
        used: set[str] = set()
        for node in root.iter(tag):
            # A layer in the XML format holds tiles of another kind.
            if tag != "tile" or "gid" not in node.attrib:
                used.update(node.attrib, [child.tag for child in node])
        for name in sorted(used - known)[:10]:
            yield f'"{name[:40]}" in a {tag} is unknown to the game and has no effect: remove it'
