"""Comparing what was heard with what was said."""

import re
from collections.abc import Sequence

from tools.voice.engines import phonemes

_VOWELS = "aeiouyøœæɐɑɒɔəɛɜɪʊʌʏɵɨAIOWY"  # noqa: RUF001
_ONE_SYLLABLE = re.compile(f"[{_VOWELS}](?:\\^[{_VOWELS}])?")
_NUMBERS = {
    "en": "one two three four five six seven eight nine ten",
    "de": "eins zwei drei vier fünf sechs sieben acht neun zehn",
    "fr": "un deux trois quatre cinq six sept huit neuf dix",
    "nl": "één twee drie vier vijf zes zeven acht negen tien",
    "es": "uno dos tres cuatro cinco seis siete ocho nueve diez",
    "it": "uno due tre quattro cinque sei sette otto nove dieci",
}


def plain_words(text: str, language: str) -> list[str]:
    """A text's words without case or punctuation, and with small numbers written out."""
    numbers = {str(number): word for number, word in enumerate(_NUMBERS[language].split(), 1)}
    words = re.findall(r"\w+", re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]", "", text.lower()))
    return [numbers.get(word, word) for word in words]


def _costs(said: Sequence[str], heard: Sequence[str]) -> list[list[int]]:
    rows = [list(range(len(heard) + 1))]
    for count, item in enumerate(said, 1):
        above, row = rows[-1], [count]
        for place, other in enumerate(heard):
            row.append(min(above[place] + (item != other), above[place + 1] + 1, row[-1] + 1))
        rows.append(row)
    return rows


def errors(said: Sequence[str], heard: Sequence[str]) -> int:
    """The fewest words or letters to change, add or drop to turn one into the other."""
    return _costs(said, heard)[-1][-1]


def share_out(transcript: str, texts: Sequence[str]) -> list[str]:
    """Cut one transcript of several lines into a piece for each. No word is changed or lost."""
    words = [word for word in transcript.split() if _letters(word)]
    said = [(letter, line) for line, text in enumerate(texts) for letter in _letters(text)]
    heard = [(letter, place) for place, word in enumerate(words) for letter in _letters(word)]
    costs = _costs([letter for letter, _ in said], [letter for letter, _ in heard])
    votes: list[list[int]] = [[] for _ in words]
    row, column = len(said), len(heard)
    while column:
        cost = costs[row][column]
        # Dropping first keeps a skipped last line from claiming letters of the lines before it.
        if row and cost == costs[row - 1][column] + 1:
            row -= 1
            continue
        letter, place = heard[column - 1]
        votes[place].append(said[max(row - 1, 0)][1])
        if row and cost == costs[row - 1][column - 1] + (letter != said[row - 1][0]):
            row -= 1
        column -= 1
    pieces: list[list[str]] = [[] for _ in texts]
    for word, lines in zip(words, votes, strict=True):
        pieces[lines[len(lines) // 2]].append(word)
    return [" ".join(piece) for piece in pieces]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def sounds(text: str, language: str) -> str:
    """A text without its spelling: "flamant" and "flamand" come out the same."""
    spoken = phonemes(" ".join(re.findall(r"[\w']+", text.lower())), language)
    return re.sub(r"[\Wˈˌː]", "", spoken)  # noqa: RUF001


def share_misheard(said: str, heard: str, language: str) -> float:
    """Wrong sounds, as a share of those said."""
    if plain_words(said, language) == plain_words(heard, language):
        return 0
    wanted = sounds(said, language)
    return errors(wanted, sounds(heard, language)) / len(wanted)


def syllables(text: str, language: str) -> int:
    return len(_ONE_SYLLABLE.findall(phonemes(text, language)))


def word_error_rate(said_and_heard: Sequence[tuple[str, str]], language: str) -> float:
    pairs = [[plain_words(text, language) for text in pair] for pair in said_and_heard]
    return sum(errors(said, heard) for said, heard in pairs) / sum(len(said) for said, _ in pairs)
