"""Hear new clips with a second recogniser. Print each language's word error rate and pace."""

import argparse
import sys
from functools import cache
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.languages import LANGUAGES
from tools.sound.mastering import decode
from tools.voice import manifest
from tools.voice.listener import CHECKER, WHISPER_RATE, Listener
from tools.voice.manifest import Clip, clip_path
from tools.voice.scoring import share_misheard, word_error_rate

_BATCH = 150


@cache
def checker() -> Listener:
    return Listener(CHECKER)


def check(language: str, afresh: bool) -> dict[str, Clip]:
    """A language's clips, each with what the checker heard in it."""
    clips = manifest.load(language)
    names = [name for name, clip in clips.items() if afresh or clip.heard_when_checked is None]
    batches = -(-len(names) // _BATCH)
    for batch in (names[first::batches] for first in range(batches)):
        waves = [decode(clip_path(language, name).read_bytes(), WHISPER_RATE) for name in batch]
        transcripts = checker().hear(waves, [clips[name].text for name in batch], language)
        for name, heard in zip(batch, transcripts, strict=True):
            clips[name].heard_when_checked = heard
        manifest.save(language, clips)
    return clips


def summary(language: str, clips: list[Clip]) -> str:
    def rate(some: list[Clip]) -> str:
        pairs = [(clip.text, clip.heard_when_checked or "") for clip in some]
        return f"{word_error_rate(pairs, language):.1%}"

    seconds = [clip.seconds for clip in clips]
    pace = sum(clip.syllables for clip in clips) / sum(seconds)
    return (
        f"{language}: {len(clips)} clips, {rate(clips)} of words wrong,"
        f" median {median(seconds):.2f} s, longest {max(seconds):.1f} s, {pace:.1f} syllables/s,"
        f" {sum(seconds):.0f} s in all, {median(clip.lufs for clip in clips):.1f} LUFS"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--language", action="append", choices=LANGUAGES, help="default: all")
    add("--afresh", action="store_true", help="hear every clip, not only new ones")
    add("--misheard", action="store_true", help="list the clips in which other sounds were heard")
    flags = parser.parse_args()
    for language in flags.language or LANGUAGES:
        clips = check(language, flags.afresh)
        if not clips:
            raise SystemExit(f"There are no clips in {language}: run tools/make_voices.py.")
        for name, clip in clips.items() if flags.misheard else ():
            if share_misheard(clip.text, clip.heard_when_checked or "", language):
                print(f"{name}: {clip.text} -> {clip.heard_when_checked}")
        print(summary(language, list(clips.values())), flush=True)


if __name__ == "__main__":
    main()
