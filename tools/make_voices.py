"""Make the narrator's clips that are missing or out of date, and delete those that no line uses."""

import argparse
import sys
from functools import cache
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.languages import LANGUAGES
from tools.sound.mastering import write_opus
from tools.sound.synth import RATE, Wave
from tools.voice import manifest
from tools.voice.cast import VOICES, respell
from tools.voice.engines import resample
from tools.voice.listener import CHOOSER, WHISPER_RATE, Listener
from tools.voice.manifest import Clip, clip_path
from tools.voice.scoring import share_misheard, syllables
from tools.voice.speaker import CEILING, MOST_TAKES, say

_CLEAR_ENOUGH = 0.12
"""The share of a take's sounds that the chooser may get wrong. It errs on clear speech too."""
_BATCH = 120


@cache
def chooser() -> Listener:
    return Listener(CHOOSER)


def best_takes(
    language: str, texts: dict[str, str], takes: int, fussy_about: list[str]
) -> dict[str, tuple[Wave, str]]:
    """Each line's clearest take, and what was heard in it. Only unclear lines are taken again."""
    best: dict[str, tuple[Wave, str]] = {}
    faults = dict.fromkeys(texts, float("inf"))
    for take in range(takes):
        names = [name for name in texts if faults[name] > _CLEAR_ENOUGH * (name not in fussy_about)]
        waves = [say(VOICES[language], respell(texts[name], language), take) for name in names]
        for_whisper = [resample(wave, RATE, WHISPER_RATE) for wave in waves]
        transcripts = chooser().hear(for_whisper, [texts[name] for name in names], language)
        for name, wave, heard in zip(names, waves, transcripts, strict=True):
            fault = share_misheard(texts[name], heard, language)
            if fault < faults[name]:
                faults[name], best[name] = fault, (wave, heard)
    return best


def write_clip(language: str, name: str, text: str, wave: Wave, heard: str) -> Clip:
    path, voice = clip_path(language, name), VOICES[language]
    measured = manifest.measure(write_opus(path, wave, voice.kilobits, CEILING))
    return Clip(
        text=text,
        script=respell(text, language),
        voice=str(voice),
        checksum=manifest.checksum(path),
        syllables=syllables(text, language),
        heard_when_chosen=heard,
        **measured,  # type: ignore[arg-type]
    )


def make(language: str, again: list[str], takes: int) -> bool:
    """Bring one language's clips up to date. False if a line is untranslated."""
    wanted = manifest.wanted_clips(language)
    clips = {name: clip for name, clip in manifest.load(language).items() if name in wanted}
    for path in (manifest.CLIPS / language).glob("*.opus"):
        if path.stem not in wanted:
            path.unlink()
    manifest.save(language, clips)
    stale = {*manifest.out_of_date(language, wanted, clips), *again}
    names = [name for name, text in wanted.items() if text and name in stale]
    for first in range(0, len(names), _BATCH):
        texts = {name: wanted[name] for name in names[first : first + _BATCH]}
        for name, (wave, heard) in best_takes(language, texts, takes, again).items():
            clips[name] = write_clip(language, name, texts[name], wave, heard)
        manifest.save(language, clips)
    untranslated = list(wanted.values()).count("")
    print(f"{language}: {len(clips)} clips, {len(names)} new, {untranslated} lines untranslated")
    return not untranslated


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("again", nargs="*", help="clips to make again, until the chooser hears no wrong sound")
    add("--language", action="append", choices=LANGUAGES, help="default: all")
    add("--takes", type=int, default=3, choices=range(1, MOST_TAKES + 1), help="at most")
    flags = parser.parse_args()
    if unknown := set(flags.again) - set(manifest.wanted_clips("en")):
        parser.error(f"no line has the clip {min(unknown)}")
    done = [make(language, flags.again, flags.takes) for language in flags.language or LANGUAGES]
    return 0 if all(done) else 1


if __name__ == "__main__":
    sys.exit(main())
