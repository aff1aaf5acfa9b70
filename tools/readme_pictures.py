"""Takes the README's screenshots and its animation of the slide from the real app. Needs Pillow."""

import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")

import pygame
from PIL import Image

from tools.driver import Driver
from tools.tour import best_move, play_on

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
_FRAME_SECONDS = 0.06
_RIVER = (0, 0, 1280, 460)


def photograph(driver: Driver) -> Image.Image:
    picture = driver.picture()
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def start(folder: str, flags: str) -> Driver:
    driver = Driver(["--data-dir", folder, "--size", "1280x720", "--mute", *flags.split()])
    driver.drawing = False
    return driver


def capy(folder: str) -> None:
    driver = start(folder, "--game capy --level medium --players 3 --seed 3")
    play_on(driver, 26)
    driver.play("push")
    frames = []
    for moment in range(130):
        if driver.table.waiting and moment % 10 == 0:
            driver.play(best_move(driver.table))
        if driver.table.waiting and driver.table.match.state.legal_moves() == ("push",):
            break
        driver.tick(_FRAME_SECONDS)
        frames.append(photograph(driver))
    frames[100].save(PICTURES / "capy.jpg", quality=90)
    strips = [frame.crop(_RIVER).resize((960, 345), Image.Resampling.LANCZOS) for frame in frames]
    palette = strips[100].quantize(255)
    first, *rest = (strip.quantize(palette=palette, dither=Image.Dither.NONE) for strip in strips)
    duration = round(1000 * _FRAME_SECONDS)
    first.save(PICTURES / "slide.gif", save_all=True, append_images=rest, duration=duration, loop=0)
    driver.app.close()


def beaver(folder: str) -> None:
    driver = start(folder, "--game beaver --players 3 --seed 3")
    for _ in range(60):
        state = driver.table.match.state
        if len(state.deck) < 38 and "build beaver" in state.legal_moves():
            break
        play_on(driver, 1)
    driver.wait(1.5)
    photograph(driver).save(PICTURES / "beaver.jpg", quality=90)
    driver.app.close()


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for take in (capy, beaver):
        with tempfile.TemporaryDirectory() as data:
            take(data)
