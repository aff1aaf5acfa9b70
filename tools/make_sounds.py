"""Synthesise the effects and tunes in assets/sounds. Needs numpy and opus-tools."""

import argparse
from pathlib import Path

from tools.sound.effects import EFFECTS
from tools.sound.mastering import gain, loudest_moment, overall_loudness, peak, trim, write_opus
from tools.sound.synth import RATE, Wave, band, room
from tools.sound.toys import TOYS
from tools.sound.tunes import TUNES

SOUNDS = Path(__file__).resolve().parents[1] / "assets" / "sounds"
TUNE_LUFS = -29
CEILING_DBFS = -6.3  # leaves room for the mixer's resampling under -6
KILOBITS = 56


def render(name: str) -> Wave:
    if name in TUNES:
        tune = band(TUNES[name](), 45, 12_000)
        return tune * gain(TUNE_LUFS - overall_loudness(tune))
    effect = (EFFECTS | TOYS)[name]
    wave = band(effect.make(), 45, 12_000) if effect.loops else trim(room(effect.make()))
    return wave * gain(effect.loudness - loudest_moment(wave))


def main() -> None:
    known = [*EFFECTS, *TOYS, *TUNES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the sounds to make (default: all)")
    parser.add_argument("--output", type=Path, default=SOUNDS, help="the folder to write to")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"no sound is called {', '.join(unknown)}; choose from {', '.join(known)}")
    for name in options.names or known:
        heard = write_opus(options.output / f"{name}.opus", render(name), KILOBITS, CEILING_DBFS)
        print(
            f"{name:12} {len(heard) / RATE:5.2f} s   peak {peak(heard):5.1f} dBFS   "
            f"loudest {loudest_moment(heard):5.1f} LUFS"
        )


if __name__ == "__main__":
    main()
