import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.flags import parse
from main import main

MAIN = str(Path(__file__).parents[1] / "main.py")
EXAMPLE = str(Path(__file__).parent / "examples/capy-found.json")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--game chess", "--game"),
        ("--speed 9", "0.25 to 4"),
        ("--speed nan", "0.25 to 4"),
        ("--size big", "1280x720"),
        ("--size 0x5", "1280x720"),
        ("--players 0", "--players must be 1, 2, 3 or 4"),
        ("--game beaver --players 1", "--players must be 2, 3 or 4"),
        ("--mode competitive --players 1", "--players must be 2, 3 or 4"),
        ("--game beaver --level hard", 'beaver has no option "level"'),
        ("--players 2 --bots 3", "--bots must be from 0 to 2"),
        ("--language xx", "--language"),
        ("--seed x", "--seed"),
        ("--load missing.json", "missing.json: there is no such file"),
        ("--load EXAMPLE --game beaver", "does not match the record"),
        ("--kiosk --config missing.toml", "missing.toml: there is no such file"),
        ("--config kiosk.toml", "--kiosk"),
        ("--board missing.tmx", "missing.tmx: there is no such file"),
        ("--board EXAMPLE", "not a Tiled map"),
        ("--data-dir EXAMPLE", "not a folder"),
        ("--demo --game beaver", "--demo picks its own games"),
        ("--wings", "--wings"),
        ("dance", "not a command"),
        ("inspect", "needs a file"),
        ("watch a b", "one file"),
    ],
)
def test_a_bad_flag_or_file_gets_one_clear_line(flags, cause, capsys):
    assert main([EXAMPLE if flag == "EXAMPLE" else flag for flag in flags.split()]) == 2
    out, err = capsys.readouterr()
    assert out == "" and len(err.splitlines()) == 1 and cause in err


def test_an_option_implies_its_game():
    assert parse(["--hamster", "announced"]).game == "beaver"
    assert parse(["--seed", "4"]).game is None


def test_inspect_needs_no_pygame():
    command = [sys.executable, "-X", "importtime", MAIN, "inspect", EXAMPLE]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(result.stdout)["lawn"] and "pygame" not in result.stderr


def test_version_and_help(capsys):
    for flag in ("--version", "--help"):
        with pytest.raises(SystemExit, match="0"):
            main([flag])
    out = capsys.readouterr().out
    assert out.startswith("Capy & Co. 1.") and "check-board FILE" in out


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_sigterm_ends_a_kiosk_cleanly_and_nothing_is_printed(tmp_path):
    ready = tmp_path / "ready"
    program = (
        "import sys, main, scenes.shell\n"
        "scenes.shell.Shell._load_the_rest = "
        "lambda *_, **__: (open(sys.argv[1], 'w').close() for _ in 'x')\n"
        "sys.exit(main.main(['--kiosk', '--data-dir', sys.argv[1] + '-data']))"
    )
    command = [sys.executable, "-c", program, ready]
    with subprocess.Popen(command, cwd=Path(MAIN).parent, stdout=subprocess.PIPE) as game:
        while not ready.exists() and game.poll() is None:
            time.sleep(0.02)
        game.send_signal(signal.SIGTERM)
        assert (game.communicate(timeout=60)[0], game.returncode) == (b"", 0)
