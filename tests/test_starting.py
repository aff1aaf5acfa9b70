"""A start that goes wrong: with no console, with the wrong pygame, or with a stale .venv."""

import sys
from pathlib import Path

import pygame
import pytest

import main
import run
from game import console

EXAMPLE = str(Path(__file__).parent / "examples/capy-found.json")


@pytest.fixture
def without_console(monkeypatch):
    """Starts the game as Windows does, and returns its status and its message boxes."""

    def start(*flags):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr(main, "show_message_box", lambda text, failed: boxes.append(text))
            patch.setattr(sys, "stdout", None)
            patch.setattr(sys, "stderr", None)
            return main.main(flags), boxes

    return start


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        (["--speed", "9"], 2, "0.25 to 4"),
        (["--kiosk", "--config", "missing.toml"], 2, "missing.toml"),
        (["--help"], 0, "--fullscreen"),
        (["inspect", EXAMPLE], 0, '"lawn"'),
        (["inspect", EXAMPLE, "missing.json"], 2, "missing.json"),
        (["check-board", "missing.tmx"], 2, "missing.tmx"),
    ],
)
def test_with_no_console_one_box_says_it(without_console, flags, status, words):
    ended, (box,) = without_console(*flags)
    assert ended == status and words in box


def test_a_failed_start_gets_a_box_but_never_holds_up_a_kiosks_restart(
    without_console, monkeypatch
):
    monkeypatch.setattr("scenes.start.start", lambda launch: 1 / 0)
    status, (box,) = without_console()
    assert status == 1 and "division by zero" in box and "Traceback" not in box
    assert without_console("--kiosk") == (1, [])


def test_a_game_that_ends_well_shows_no_box(without_console, monkeypatch):
    monkeypatch.setattr("scenes.start.start", lambda launch: print("hm", file=sys.stderr) or 0)
    assert without_console() == (0, [])


def test_a_transcript_stays_small_and_passes_everything_on(capsys):
    with console.transcripts() as (output, _):
        for _ in range(3):
            print("x" * 5000)
    assert len(output.getvalue()) == 8000 and len(capsys.readouterr().out) == 15003


@pytest.mark.parametrize("damage", ["overwritten", "missing"])
def test_the_wrong_pygame_gets_one_line_with_the_fix(damage, monkeypatch, capsys):
    if damage == "overwritten":
        monkeypatch.delattr(pygame, "IS_CE")
    else:
        monkeypatch.setitem(sys.modules, "pygame", None)
    assert main.main([]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "pip uninstall -y pygame pygame-ce" in line


def test_a_python_without_venv_is_told_what_to_install(monkeypatch):
    monkeypatch.setattr(run, "find_spec", lambda name: name != "ensurepip")
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv$"):
        run.create_environment()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows copies the interpreter")
def test_a_venv_is_stale_when_its_python_is_gone_or_finds_no_packages(tmp_path, monkeypatch):
    import venv

    venv.create(tmp_path, symlinks=True)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "bin/python")
    assert not run.environment_works()
    (next(tmp_path.glob("lib/*/site-packages")) / "pip.py").touch()
    assert run.environment_works()
    run.PYTHON.unlink()
    run.PYTHON.symlink_to(tmp_path / "removed")
    assert not run.environment_works()
