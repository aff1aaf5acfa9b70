"""Whisper, hearing many short clips in each of its 30-second windows."""

import random
from collections.abc import Iterator, Sequence

import numpy as np

from tools.sound.synth import Wave
from tools.voice.engines import CACHE
from tools.voice.scoring import share_out

CHOOSER = "openai/whisper-base"
CHECKER = "openai/whisper-small"
WHISPER_RATE = 16_000
_GAP = np.zeros(WHISPER_RATE // 2)
_WINDOW_SECONDS = (29, 14, 6)
"""Whisper sometimes passes over part of a window. Those waves get a turn in a shorter one."""
_WINDOWS_AT_ONCE = 6
_LOST_ITS_PLACE = -1
"""The mean log probability below which Whisper's own program also throws a window away."""


def windows(waves: Sequence[Wave], order: Sequence[int], seconds: int) -> Iterator[list[int]]:
    """The waves' numbers, in groups that fit a window."""
    group: list[int] = []
    length = 0
    for number in order:
        if group and length + len(_GAP) + len(waves[number]) > seconds * WHISPER_RATE:
            yield group
            group, length = [], 0
        group.append(number)
        length += len(_GAP) + len(waves[number])
    if group:
        yield group


class Listener:
    def __init__(self, model: str) -> None:
        try:
            import ctranslate2
            from transformers import WhisperFeatureExtractor, WhisperTokenizer
        except ImportError as error:
            raise SystemExit(f"{error.name} is missing: see docs/languages.md.") from None
        folder = CACHE / model.replace("/", "--")
        if not folder.exists():
            converter = ctranslate2.converters.TransformersConverter(model)
            converter.convert(str(folder), quantization="int8")
        self._as_tensor = ctranslate2.StorageView.from_array
        self._whisper = ctranslate2.models.Whisper(str(folder), intra_threads=1)
        self._features = WhisperFeatureExtractor.from_pretrained(model)
        self._tokens = WhisperTokenizer.from_pretrained(model, clean_up_tokenization_spaces=False)

    def hear(self, waves: Sequence[Wave], texts: Sequence[str], language: str) -> list[str]:
        """What each wave says. Whisper never sees the texts: they only cut up what it wrote."""
        heard = [""] * len(waves)
        order = list(range(len(waves)))
        for seconds in _WINDOW_SECONDS:
            random.Random(seconds).shuffle(order)  # so that no line is a clue to the next
            groups = list(windows(waves, order, seconds))
            transcripts = self._transcribe([[waves[n] for n in each] for each in groups], language)
            for group, transcript in zip(groups, transcripts, strict=True):
                pieces = share_out(transcript, [texts[number] for number in group])
                for number, piece in zip(group, pieces, strict=True):
                    heard[number] = piece
            order = [number for number in order if len(heard[number]) < len(texts[number]) / 2]
        return heard

    def _transcribe(self, groups: Sequence[Sequence[Wave]], language: str) -> list[str]:
        """One transcript for each window. Whisper is quicker over several windows at once."""
        prompt = ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]
        transcripts = []
        for first in range(0, len(groups), _WINDOWS_AT_ONCE):
            batch = groups[first : first + _WINDOWS_AT_ONCE]
            joined = [np.concatenate([part for w in each for part in (_GAP, w)]) for each in batch]
            features = self._features(joined, sampling_rate=WHISPER_RATE, return_tensors="np")
            tensor = self._as_tensor(np.ascontiguousarray(features.input_features))
            # It can get stuck on one phrase.
            longest = min(448, 40 + 16 * max(map(len, joined)) // WHISPER_RATE)
            options = {"beam_size": 1, "max_length": longest, "return_scores": True}
            results = self._whisper.generate(tensor, [prompt] * len(batch), **options)
            for group, result in zip(batch, results, strict=True):
                lost = len(group) > 1 and result.scores[0] < _LOST_ITS_PLACE
                tokens = [] if lost else result.sequences_ids[0]
                transcripts.append(str(self._tokens.decode(tokens, skip_special_tokens=True)))
        return transcripts
