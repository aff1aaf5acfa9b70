"""From a respelt line to a trimmed, levelled take."""

import numpy as np

from tools.sound.mastering import gain, overall_loudness, peak, trim
from tools.sound.synth import Wave, samples
from tools.voice.cast import Voice, sentences
from tools.voice.engines import stretch, synthesise

VOICE_LUFS = -22
CEILING = -6
_BETWEEN_SENTENCES = 0.25
_TAKE_SPEEDS = (1, 1.12, 0.94, 1.06, 0.88, 1.2)
"""Only Piper varies by itself. Other voices are asked for another speed, which is then undone."""
MOST_TAKES = len(_TAKE_SPEEDS)


def say(voice: Voice, script: str, take: int) -> Wave:
    change = 1 if voice.engine == "piper" else _TAKE_SPEEDS[take]
    tempo = voice.tempo / change
    parts = []
    for sentence in sentences(script):
        wave = synthesise(voice.engine, voice.name, sentence, voice.speed * change)
        wave = trim(wave if tempo == 1 else stretch(wave, tempo), -40, -44)
        parts += [wave * gain(-overall_loudness(wave)), np.zeros(samples(_BETWEEN_SENTENCES))]
    return level(np.concatenate(parts[:-1]))


def level(wave: Wave) -> Wave:
    """Reach the common loudness, easing down only the moments that would pass the ceiling."""
    step = samples(0.01)
    for _ in range(3):
        wave = wave * gain(VOICE_LUFS - overall_loudness(wave))
        if peak(wave) <= CEILING - 1:
            break
        heights = np.pad(np.abs(wave), (step, 2 * step - len(wave) % step)).reshape(-1, step).max(1)
        excess = np.maximum(np.maximum(heights[:-1], heights[1:]) / gain(CEILING - 1), 1)
        wave = wave / np.interp(np.arange(len(wave)), np.arange(len(excess)) * step, excess)
    return wave
