"""Timing and tune for MBROLA's Dutch voice.

eSpeak can drive that voice by itself, but makes long vowels shorter than consonants and drops the
"j" of every "-tje". So it only spells out each word's sounds, and these rules do the rest.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

_FROM_ESPEAK = {"a:": "a", "e:": "e", "o:": "o", "Y:": "2", "8": "Y", "E2": "@", "E:": "E"}
_FROM_ESPEAK |= {"EI": "Ei", "Wy": "9y", "VU": "Au", "Q": "G", "v#": "w", "t;": "tj", "n^": "nj"}
_BEFORE_R = {"e": "I:", "o": "O:", "2": "Y:"}
_AFTER_A_VOWEL = {"l": "L", "w": "W", "j": "J"}


def _each(sounds: str, milliseconds: int) -> dict[str, int]:
    return dict.fromkeys(sounds.split(), milliseconds)


_VOWELS = _each("@", 58) | _each("I", 56) | _each("E A O Y", 86) | _each("i y u", 100)
_VOWELS |= _each("e o 2 I: O: Y:", 155) | _each("a", 185) | _each("Ei 9y Au", 165)
_CONSONANTS = _each("p", 110) | _each("t k", 94) | _each("d g", 84) | _each("b tj dj nj", 120)
_CONSONANTS |= _each("f s x S", 112) | _each("v z G Z", 85) | _each("m n N L W J", 72)
_CONSONANTS |= _each("l r w j h", 62) | _each("_", 25)
_LENGTHS = _VOWELS | _CONSONANTS

_WEAK_WORDS = {"de", "het", "een", "je", "we", "ze", "er", "te", "en", "of", "in", "op", "om"}
_WEAK_WORDS |= {"is", "van", "voor", "met", "naar", "aan", "dan", "zijn", "hem", "hij", "ik", "als"}
_WEAK_WORDS |= {"heeft", "hebt", "bent", "komt", "kan", "maar", "bij", "die", "dat", "nog", "zit"}
_HIGH, _LOW, _LOWEST, _ACCENT = 128, 108, 90, 1.27
_COMMA = 140
_WORD = re.compile(r"\[\[.*?\]\]|[\w']+")


@dataclass
class Sound:
    name: str
    stressed: bool = False
    milliseconds: float = 0
    pitch: list[tuple[int, float]] = field(default_factory=list)
    """Hertz, at so many percent of the way through."""


def words_of(sentence: str) -> list[str]:
    """The words as eSpeak should be given them, each by itself."""
    return ["[[@n]]" if word.lower() == "een" else word for word in _WORD.findall(sentence)]


def score(sentence: str, spelt: Sequence[str], speed: float) -> str:
    """MBROLA's input. `spelt` has eSpeak's sounds for each word, with slashes between them."""
    remaining = iter(spelt)
    sounds = [Sound("_", milliseconds=80)]
    clauses = [words for part in re.split(r"[,:] ", sentence) if (words := _WORD.findall(part))]
    for number, words in enumerate(clauses, 1):
        clause = [sound for word in words for sound in _word(word, next(remaining))]
        goes_on = number < len(clauses)
        _time(clause, speed)
        _tune(clause, rises=goes_on or sentence.endswith("?"))
        sounds += [*clause[clause[0].name == "_" :], Sound("_", milliseconds=_COMMA)]
    return "".join(
        f"{sound.name} {sound.milliseconds:.0f} "
        + " ".join(f"{place} {hertz:.0f}" for place, hertz in sound.pitch)
        + "\n"
        for sound in sounds
    )


def _word(word: str, spelt: str) -> list[Sound]:
    sounds = []
    for part in spelt.replace("/;", ";").split("/"):
        name = part.strip(" ',!|_")
        if name in _FROM_ESPEAK or name in _LENGTHS:
            stressed = "'" in part and word.lower() not in _WEAK_WORDS
            sounds.append(Sound(_FROM_ESPEAK.get(name, name), stressed))
        elif name not in ("", ":"):
            raise SystemExit(f"The Dutch voice lacks the sound {name} in {word}: respell it.")
    for sound, following in zip(sounds, [each.name for each in sounds[1:]] + [""], strict=True):
        if following == "r" and sound.stressed:
            sound.name = _BEFORE_R.get(sound.name, sound.name)
        if following not in _VOWELS:
            sound.name = _AFTER_A_VOWEL.get(sound.name, sound.name)
    # A catch in the throat keeps "een aap" from becoming "een naap", and "bever" "wever".
    return [Sound("_"), *sounds] if sounds[0].name in {*_VOWELS, "b"} else sounds


def _time(clause: list[Sound], speed: float) -> None:
    """Unstressed vowels are shorter, clusters are tighter, and the last syllable lingers."""
    last_vowel = max(place for place, sound in enumerate(clause) if sound.name in _VOWELS)
    for place, sound in enumerate(clause):
        if sound.name in _VOWELS:
            share = 1 if sound.stressed or sound.name == "@" else 0.78
        else:
            share = 0.85 if place and clause[place - 1].name in _CONSONANTS else 1
        lingers = 1.2 if place >= last_vowel else 1
        sound.milliseconds = _LENGTHS[sound.name] * share * lingers / speed


def _tune(clause: list[Sound], rises: bool) -> None:
    """A slowly sinking line, with a peak on the first and last stresses and a nod on the others."""
    vowels = [sound for sound in clause if sound.name in _VOWELS]
    stresses = [place for place, vowel in enumerate(vowels) if vowel.stressed] or [len(vowels) - 1]
    for place, vowel in enumerate(vowels):
        line = _HIGH + (_LOW - _HIGH) * place / len(vowels)
        if place == stresses[-1]:
            vowel.pitch = [(20, line * _ACCENT), (80, line * 1.05)]
        elif place == stresses[0]:
            vowel.pitch = [(10, line * 1.08), (70, line * _ACCENT)]
        elif place > stresses[-1]:
            vowel.pitch = [(40, _LOW * 0.93)]
        else:
            vowel.pitch = [(50, line * (1.13 if vowel.stressed else 1))]
    vowels[-1].pitch = vowels[-1].pitch[:1]
    clause[-1].pitch.append((100, _HIGH * 1.2 if rises else _LOWEST))
