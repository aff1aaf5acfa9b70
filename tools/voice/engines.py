"""Four speech synthesisers behind one call. Each loads its libraries only when it is first used."""

import hashlib
import json
import os
import re
import subprocess
import tarfile
import tempfile
import wave as wav
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs

from tools.sound.synth import RATE, Wave
from tools.voice import dutch

CACHE = Path(os.environ.get("CAPY_VOICE_CACHE") or platformdirs.user_cache_path("capy-voices"))
"""Where converted models and raw takes are kept between runs."""

_MBROLA_VOICES = Path("/usr/share/mbrola")
_KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
_KOKORO_VOICES = "kokoro-js@1.2.1"
_KOKORO_RATE = 24_000
_KOKORO_LANGUAGES = {"e": "es", "f": "fr", "i": "it"}
# Kokoro learnt each of these pairs of sounds as one letter.
_KOKORO_PAIRS = {"a^ɪ": "I", "a^ʊ": "W", "d^z": "ʣ", "d^ʒ": "ʤ", "e^ɪ": "A"}  # noqa: RUF001
_KOKORO_PAIRS |= {"o^ʊ": "O", "s^s": "S", "t^s": "ʦ", "t^ʃ": "ʧ", "ɔ^ɪ": "Y"}  # noqa: RUF001


def resample(wave: Wave, rate: int, wanted: int = RATE) -> Wave:
    seconds = len(wave) // rate + 1  # a transform of whole seconds is quick
    resampled = np.fft.irfft(np.fft.rfft(wave, seconds * rate), seconds * wanted)
    return resampled[: len(wave) * wanted // rate] * wanted / rate


def run(*command: str | Path, given: bytes = b"") -> bytes:
    try:
        done = subprocess.run(command, input=given, capture_output=True, check=True)
    except FileNotFoundError:
        raise SystemExit(f"{command[0]} is missing: see docs/languages.md.") from None
    except subprocess.CalledProcessError as error:
        raise SystemExit(f"{command[0]} failed: {error.stderr.decode().strip()}") from None
    return done.stdout


def download(repository: str, file: str) -> str:
    from huggingface_hub import hf_hub_download

    return str(hf_hub_download(repository, file))


def _one_core_session(model: str) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options)


def read_wav(path: Path) -> Wave:
    with wav.open(str(path)) as file:
        wave = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
        return resample(wave, file.getframerate())


def stretch(wave: Wave, tempo: float) -> Wave:
    """Slower or faster, at the same pitch."""
    raw = f"-t f32 -r {RATE} -c 1 -".split()
    quiet = (wave / 4).astype("<f4").tobytes()  # sox clips at full scale
    stretched = run("sox", *raw, *raw, "tempo", "-s", str(tempo), given=quiet)
    return np.frombuffer(stretched, "<f4").astype(np.float64) * 4


@cache
def _piper_voice(voice: str) -> Any:
    from piper import PiperConfig, PiperVoice

    locale, name, quality = voice.split("-")
    file = f"{locale[:2]}/{locale}/{name}/{quality}/{voice}.onnx"
    config = Path(download("rhasspy/piper-voices", f"{file}.json")).read_text(encoding="utf-8")
    session = _one_core_session(download("rhasspy/piper-voices", file))
    return PiperVoice(session=session, config=PiperConfig.from_dict(json.loads(config)))


def piper(voice: str, text: str, speed: float) -> Wave:
    from piper import SynthesisConfig

    parts = _piper_voice(voice).synthesize(text, SynthesisConfig(length_scale=1 / speed))
    return np.concatenate([resample(part.audio_float_array, part.sample_rate) for part in parts])


@cache
def _kokoro_model() -> tuple[Any, dict[str, int]]:
    letters = json.loads(Path(download(_KOKORO, "tokenizer.json")).read_text(encoding="utf-8"))
    return _one_core_session(download(_KOKORO, "onnx/model.onnx")), letters["model"]["vocab"]


@cache
def _kokoro_styles(voice: str) -> Any:
    """A voice's style for each length of text, from the package that Kokoro's makers publish."""
    package = CACHE / f"{_KOKORO_VOICES.replace('@', '-')}.tgz"
    if not package.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        run("npm", "pack", _KOKORO_VOICES, "--pack-destination", CACHE)
    with tarfile.open(package) as archive:
        styles = archive.extractfile(f"package/voices/{voice}.bin")
        assert styles
        return np.frombuffer(styles.read(), "<f4").reshape(-1, 1, 256)


@cache
def _phonemiser(language: str) -> Any:
    import espeakng_loader
    from phonemizer.backend import EspeakBackend
    from phonemizer.backend.espeak.wrapper import EspeakWrapper

    EspeakWrapper.set_library(espeakng_loader.get_library_path())
    EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
    options = {"with_stress": True, "tie": "^", "language_switch": "remove-flags"}
    accent = {"en": "en-gb", "fr": "fr-fr"}.get(language, language)
    return EspeakBackend(accent, preserve_punctuation=True, **options)


def phonemes(text: str, language: str) -> str:
    """A text in the phonetic alphabet, as eSpeak reads it. Sounds between slashes are kept."""
    parts = text.split("/")
    for place in range(0, len(parts), 2):
        if any(map(str.isalnum, parts[place])):
            read = " ".join(_phonemiser(language).phonemize([parts[place].strip()]))
            parts[place] = parts[place].replace(parts[place].strip(), read.strip())
    sounds = "".join(parts)
    for pair, letter in _KOKORO_PAIRS.items():
        sounds = sounds.replace(pair, letter)
    return sounds


def kokoro(voice: str, text: str, speed: float) -> Wave:
    session, letters = _kokoro_model()
    sounds = phonemes(text, _KOKORO_LANGUAGES[voice[0]])
    ids = [letters[sound] for sound in sounds if sound in letters]
    inputs = {
        "input_ids": np.array([[0, *ids, 0]]),
        "style": _kokoro_styles(voice)[len(ids) - 1],
        "speed": np.array([speed], np.float32),
    }
    return resample(session.run(None, inputs)[0].ravel(), _KOKORO_RATE)


def pico(voice: str, text: str, speed: float) -> Wave:
    text = re.sub("/(.*?)/", r"<phoneme alphabet='xsampa' ph='\1'/>", text)
    # At its full volume, Pico clips.
    marked = f'<volume level="60"><speed level="{round(speed * 100)}">{text}</speed></volume>'
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "take.wav")
        run("pico2wave", "-l", voice, "-w", file, marked)
        return read_wav(file)


def mbrola(voice: str, text: str, speed: float) -> Wave:
    words = "".join(f"{word}.\n" for word in dutch.words_of(text))
    spelt = run("espeak-ng", "-q", "-x", "--sep=/", "-v", "nl", given=words.encode()).decode()
    score = dutch.score(text, [line for line in spelt.splitlines() if line.strip()], speed)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "take.wav")
        run("mbrola", "-v", "0.6", _MBROLA_VOICES / voice / voice, "-", file, given=score.encode())
        return read_wav(file)


ENGINES: dict[str, Callable[[str, str, float], Wave]] = {
    engine.__name__: engine for engine in (piper, kokoro, pico, mbrola)
}


def synthesise(engine: str, voice: str, text: str, speed: float) -> Wave:
    """A raw take. Kokoro's are kept, as it is slow and always says a text the same way."""
    if engine != "kokoro":
        return ENGINES[engine](voice, text, speed)
    key = hashlib.sha256(f"{voice} {speed:.2f} {text}".encode()).hexdigest()[:20]
    kept = CACHE / "takes" / f"{key}.npy"
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        partial = kept.with_suffix(f".{os.getpid()}.npy")
        np.save(partial, kokoro(voice, text, speed).astype(np.float16))
        partial.replace(kept)
    return np.asarray(np.load(kept), np.float64)
