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
from tools.tour import play_on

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
# One child leaves a game unfinished, and then two others play one game after another.
_FAMILY = """
import sys
from tools.driver import Driver
from tools.tour import play_on
game, *flags = sys.argv[1:]
driver = Driver(flags)
driver.drawing = False
driver.click_each(game, "cat", "yes", "play", "skip")
play_on(driver, 1)
driver.click_each("pause", "home", game, "seat 0", "new-player", "fox")
driver.click_each("plus", "new-player", "owl", "play")
driver.app.visit.store.flush()
print(flush=True)
while True:
    play_on(driver)
    driver.click("again")
"""
_ROOT = Path(__file__).resolve().parent.parent


def _flags(folder: Path) -> list[str]:
    return ["--data-dir", str(folder), "--size", "320x180", "--speed", "4", "--mute"]


def kill_a_family(game: str, folder: Path, rng: random.Random) -> str:
    command = [sys.executable, "-c", _FAMILY, game, *_flags(folder)]
    quiet = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen(command, cwd=_ROOT, env=quiet, stdout=subprocess.PIPE) as child:
        assert child.stdout and child.stdout.readline(), "the game ended by itself"
        time.sleep(rng.uniform(0, 2))
        assert child.poll() is None, "the game ended by itself"
        child.kill()
    driver = Driver(_flags(folder))
    driver.drawing = False
    try:
        family, store = driver.app.visit.family, driver.app.visit.store
        finished, unfinished = len(store.history()), store.unfinished()
        counted = {player.character: player.progress.games_played for player in family.players}
        assert counted == {"cat": 0, "fox": finished, "owl": finished}, "progress is lost"
        assert [seat.character for seat in unfinished[-1].seats] == ["cat"], "a game is lost"
        for record in unfinished:
            driver.click(f"continue {game}")
            assert driver.table.match.record == record
            driver.until_asked()
            if driver.table.next_step == "play":  # The peek.
                driver.click("play")
            play_on(driver)
            driver.click("home")
        assert not (folder / "damaged").exists(), "a file was damaged"
    finally:
        driver.app.close()
    return "families kept their players, progress and unfinished games"


def kill_and_resume(game: str, folder: Path, rng: random.Random) -> str:
    flags = _flags(folder)
    command = [sys.executable, "-c", _HURRIED, *flags, "--game", game, "--bots", "2"]
    with subprocess.Popen(command, cwd=_ROOT) as child:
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
            kill = (kill_and_resume, kill_a_family)[number // 2 % 2]
            results.append(kill(("capy", "beaver")[number % 2], Path(folder), rng))
    for result in sorted(set(results)):
        print(f"{results.count(result)} {result}")


if __name__ == "__main__":
    main()
