"""Kills the real game at random moments, and checks that what it left behind resumes."""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from tools.driver import Driver

# The app's own frames, but without waiting between them, so that many kills land inside a save.
_HURRIED = """
import sys
from tools.driver import Driver
driver = Driver(sys.argv[1:])
driver.drawing = False
while True:
    driver.tick(0.1)
    if not driver.table.on_top:
        driver.click("again")
"""


def kill_and_resume(game: str, folder: Path, rng: random.Random) -> str:
    flags = ["--data-dir", str(folder), "--size", "320x180", "--speed", "4", "--mute"]
    command = [sys.executable, "-c", _HURRIED, *flags, "--game", game, "--bots", "2"]
    with subprocess.Popen(command, cwd=Path(__file__).resolve().parent.parent) as child:
        while child.poll() is None and not (folder / "saves" / f"{game}.json").exists():
            time.sleep(0.002)
        time.sleep(rng.uniform(0, 0.15))
        assert child.poll() is None, "the game ended by itself"
        child.kill()
    driver = Driver(flags)
    driver.drawing = False
    try:
        if driver.app.visit.store.saved_game(game):
            driver.click(f"continue {game}")
            driver.until_asked()
            assert driver.table.match.state.outcome
            result = "resumed and played to the end"
        else:
            assert driver.app.visit.store.history(), "the game is lost"
            result = "killed between two games; the last is in the history"
        assert not (folder / "damaged").exists(), "a file was damaged"
    finally:
        driver.app.close()
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    rng, results = random.Random(0), []
    for number in range(parser.parse_args().kills):
        with tempfile.TemporaryDirectory() as folder:
            results.append(kill_and_resume(("capy", "beaver")[number % 2], Path(folder), rng))
    for result in sorted(set(results)):
        print(f"{results.count(result)} {result}")


if __name__ == "__main__":
    main()
