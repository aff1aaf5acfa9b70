import random
from statistics import median

import numpy as np
import pytest
from pygame import mixer, sndarray

from game.languages import LANGUAGES
from tools import check_voices, make_voices
from tools.sound.mastering import overall_loudness, peak
from tools.sound.synth import RATE, timeline
from tools.voice import manifest
from tools.voice.cast import VOICES, respell
from tools.voice.listener import WHISPER_RATE, Listener
from tools.voice.manifest import CLIPS, clip_path
from tools.voice.scoring import errors, share_out, word_error_rate
from tools.voice.speaker import CEILING, VOICE_LUFS, level

STALE = "run tools/make_voices.py"
MADE = {language: manifest.load(language) for language in LANGUAGES}
each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
def test_every_line_has_a_clip_of_its_present_text_and_every_clip_a_line(language):
    wanted = manifest.wanted_clips(language)
    assert manifest.out_of_date(language, wanted, MADE[language]) == [], STALE
    assert set(MADE[language]) == set(wanted), STALE
    assert set((CLIPS / language).iterdir()) == {clip_path(language, n) for n in wanted}, STALE


@each_language
def test_the_manifest_measures_what_the_mixer_decodes(language, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    mixer.quit()
    mixer.init(RATE, -16, 1, allowedchanges=0)
    names = random.Random(language).sample(sorted(MADE[language]), 8)
    waves = [sndarray.array(mixer.Sound(clip_path(language, name))) / 32768 for name in names]
    mixer.quit()
    for name, wave in zip(names, waves, strict=True):
        for measure, value in manifest.measure(wave).items():
            assert getattr(MADE[language][name], measure) == pytest.approx(value, abs=0.05), name


@each_language
def test_clips_are_equally_loud_leave_headroom_and_neither_start_late_nor_linger(language):
    for name, clip in MADE[language].items():
        assert clip.lufs == pytest.approx(VOICE_LUFS, abs=1.5), name
        assert clip.peak <= CEILING, name
        assert clip.silence_before < 0.1, name
        assert clip.silence_after < 0.2, name


@each_language
def test_the_same_lines_take_about_as_long_as_in_english(language):
    ratios = [clip.seconds / MADE["en"][name].seconds for name, clip in MADE[language].items()]
    assert median(ratios) == pytest.approx(1, abs=0.15)


@each_language
def test_no_clip_is_gabbled_drawled_or_long(language):
    for name, clip in MADE[language].items():
        assert clip.syllables / 7.5 < clip.seconds < 0.8 + clip.syllables / 2, name
        assert clip.seconds < 8, name


@each_language
def test_the_second_recogniser_understood_the_voice(language):
    pairs = [(clip.text, clip.heard_when_checked) for clip in MADE[language].values()]
    assert [text for text, heard in pairs if heard is None] == [], "run tools/check_voices.py"
    assert word_error_rate(pairs, language) <= (0.05 if language == "en" else 0.10)


def test_the_terms_name_every_voice():
    terms = (CLIPS / "LICENCES.txt").read_text(encoding="utf-8")
    assert [code for code in LANGUAGES if VOICES[code].name not in terms] == []


def test_a_spike_is_eased_down_without_quietening_the_line():
    wave = 0.01 * np.sin(2 * np.pi * 300 * timeline(1))
    wave[RATE // 2] = 0.5
    assert peak(level(wave)) <= CEILING
    assert overall_loudness(level(wave)) == pytest.approx(VOICE_LUFS, abs=0.3)


def test_only_whole_words_are_respelt():
    assert respell("Capy, Capybara & Co.", "en") == "Cappy, Capybara & Company."
    assert respell("Tapir", "en") == "taypir."
    assert respell("Is it? It is!", "en") == "Izz it? It is!"


class Studio:
    """The two tools, with a stand-in for the voice and the recognisers. A take is a tone."""

    def __init__(self, folder, patch):
        self.lines, self.takes, self.clear_from_take = {}, [], {}
        patch.setattr(manifest, "CLIPS", folder)
        patch.setattr(manifest, "MANIFESTS", folder)
        patch.setattr(manifest, "spoken_lines", lambda _: self.lines)
        patch.setattr(make_voices, "say", self.say)
        patch.setattr(make_voices, "write_opus", self.write)
        patch.setattr(make_voices, "chooser", lambda: self)
        patch.setattr(make_voices, "syllables", lambda *_: 1)
        patch.setattr(make_voices, "share_misheard", lambda said, heard, _: said != heard)
        patch.setattr(check_voices, "checker", lambda: self)
        patch.setattr(check_voices, "decode", lambda *_: None)

    def say(self, voice, script, take):
        self.takes.append(script)
        return 0.1 * np.sin(2000 * timeline(0.1))

    def write(self, path, wave, *_):
        path.parent.mkdir(exist_ok=True)
        path.write_text(str(self.takes))
        return wave

    def hear(self, waves, texts, language):
        return [t if self.takes.count(t) >= self.clear_from_take.get(t, 0) else "?" for t in texts]

    def make(self, **lines):
        self.lines, self.takes = lines, []
        make_voices.make("de", [], takes=3)
        return self.takes


@pytest.fixture
def studio(tmp_path, monkeypatch):
    return Studio(tmp_path, monkeypatch)


def test_only_new_changed_and_damaged_clips_are_made_and_unused_ones_go(studio):
    studio.make(same="Ja.", changed="Nein.", damaged="Gut.", lost="Weg.", unused="Alt.")
    clip_path("de", "damaged").write_text("other")
    clip_path("de", "lost").unlink()
    made = studio.make(same="Ja.", changed="Nein!", damaged="Gut.", lost="Weg.", new="Neu.")
    assert made == ["Nein!", "Gut.", "Weg.", "Neu."]
    assert {path.stem for path in (manifest.CLIPS / "de").iterdir()} == set(studio.lines)
    assert manifest.out_of_date("de", studio.lines, manifest.load("de")) == []


def test_only_unclear_lines_are_taken_again(studio):
    studio.clear_from_take = {"Zwei.": 2, "Nie.": 9}
    made = studio.make(one="Eins.", two="Zwei.", never="Nie.")
    assert made == ["Eins.", "Zwei.", "Nie.", "Zwei.", "Nie.", "Nie."]
    assert manifest.load("de")["two"].heard_when_chosen == "Zwei."


def test_a_clip_that_is_made_again_is_checked_again(studio):
    studio.make(one="Eins.", two="Zwei.")
    check_voices.check("de", afresh=False)
    studio.make(one="Eins.", two="Drei.")
    assert [clip.heard_when_checked for clip in manifest.load("de").values()] == ["Eins.", None]


def test_a_wave_that_whisper_passes_over_is_heard_again():
    lines = ["A frog!", "An otter!", "A monkey!"]
    waves = [np.full(12 * WHISPER_RATE, number) for number in range(3)]
    listener = object.__new__(Listener)
    listener._transcribe = lambda windows, _: [lines[each[0][0]] for each in windows]
    assert listener.hear(waves, lines, "en") == lines


@pytest.mark.parametrize(
    ("transcript", "pieces"),
    [
        ("A frog. Hello, parrot. Yes.", ["A frog.", "Hello, parrot.", "Yes."]),
        ("A fog hello pa rot yes", ["A fog", "hello pa rot", "yes"]),
        ("A frog. Yes.", ["A frog.", "", "Yes."]),
        ("", ["", "", ""]),
    ],
)
def test_a_transcript_is_shared_out_with_its_mistakes(transcript, pieces):
    assert share_out(transcript, ["A frog!", "Hello, parrot!", "Yes"]) == pieces


@pytest.mark.parametrize(
    ("heard", "count"), [("a b c", 0), ("a x c", 1), ("b c", 1), ("a b x c", 1), ("", 3)]
)
def test_errors_are_changes_gaps_and_extras(heard, count):
    assert errors(["a", "b", "c"], heard.split()) == count


def test_the_word_error_rate_forgives_only_case_punctuation_and_digits():
    pairs = [("Oh no, two kitchens!", "oh no 2 kitchens"), ("A very cosy room", "A very cozy room")]
    assert word_error_rate(pairs, "en") == 1 / 8
