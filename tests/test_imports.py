"""import-linter checks the layers. This checks that no modules stand in a circle within one."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


def imported(source, modules):
    """Every import counts: at the top, inside a function, or only for types."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in modules else node.module for name in names)


def in_import_order(sources):
    graph = {name: set(imported(source, sources)) for name, source in sources.items()}
    return list(TopologicalSorter(graph).static_order())


def test_no_modules_import_each_other_in_a_circle():
    paths = [
        path.relative_to(ROOT) for top in ("game", "scenes") for path in (ROOT / top).rglob("*.py")
    ]
    sources = {
        ".".join(path.with_suffix("").parts).removesuffix(".__init__"): (ROOT / path).read_bytes()
        for path in paths
    }
    order = in_import_order(sources)
    assert order.index("scenes.context") < order.index("scenes.shell")


def test_a_circle_that_only_types_close_is_found():
    with pytest.raises(CycleError):
        in_import_order({"a": "import b", "b": "if TYPE_CHECKING:\n    from a import A"})
