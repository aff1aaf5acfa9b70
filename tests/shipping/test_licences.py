from pathlib import Path

import pygame
import pytest
import pytmx

from shipping import contents, licences


def library(name):
    return (name, f"/usr/lib/{name}", "BINARY")


@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("libSDL2-2-50d19f93.0.so.0.3200.10", "sdl2"),
        ("SDL2_ttf.dll", "harfbuzz"),
        ("libopusfile.0.dylib", "opusfile"),
        ("libz.1.3.1.zlib-ng.dylib", "zlib"),
        ("VCRUNTIME140_1.dll", "visual-c-runtime"),
    ],
)
def test_a_native_library_is_known_by_its_name_on_any_system(name, part):
    assert licences.parts_of([library(name)])[part][0].stat().st_size > 500


@pytest.mark.parametrize(
    "entry",
    [library("libreadline.so.8"), library("libzstd.so.1"), ("a.ttf", "/elsewhere/a.ttf", "DATA")],
)
def test_a_file_with_no_licence_stops_the_build(entry):
    with pytest.raises(SystemExit, match=f"No licence was found for {entry[0]}"):
        licences.parts_of([entry])


def test_the_licences_follow_from_what_is_bundled(tmp_path):
    bundle = [(module.__name__, module.__file__, "PYMODULE") for module in (pygame, pytmx)]
    files = licences.gather([*bundle, ("main", __file__, "PYSOURCE")], tmp_path / "licences")
    names = {Path(place).name for place, _, _ in files}
    assert names == {"README.txt", "LGPL.txt", "LICENSE", "gpl-3.txt"}


def test_every_notice_is_used_and_none_is_missing():
    wanted = {*" ".join(licences._LIBRARIES.values()).split(), "gpl-3"}
    assert wanted == {path.stem for path in licences.NOTICES.glob("*.txt")}


def test_the_data_holds_the_games_files_and_upright_fonts_but_no_code():
    names = {Path(place).name for place, _, _ in contents.data_files() if contents.is_needed(place)}
    assert {"beaver_table.bin", "app-icon.svg", "Nunito[wght].ttf"} <= names
    assert not [name for name in names if "Italic" in name or name.endswith((".py", ".pyc"))]


def test_windows_gets_one_copy_of_sdl():
    source = "site-packages/pygame/SDL2.dll"
    twice = [(place, source, "BINARY") for place in ("SDL2.dll", "pygame/SDL2.dll")]
    assert contents.one_of_each(twice) == [(str(Path("pygame/SDL2.dll")), source, "BINARY")]
