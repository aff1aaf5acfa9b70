"""The animals' calls and other noises of the throat. They are cartoons, not field recordings."""

from collections.abc import Callable

import numpy as np

from tools.sound.instruments import HIGHEST_PARTIAL, puff, wood
from tools.sound.synth import Wave, curve, fade, layer, mix, noise, phase

# The two resonances of the mouth that make a vowel, in hertz.
VOWELS = {"a": (850, 1300), "e": (600, 2000), "i": (340, 2600), "o": (500, 900), "u": (330, 750)}


def cry(
    seconds: float, pitches: tuple[float, ...], vowels: str, rasp: float = 0, flutter: float = 0
) -> Wave:
    """A voice that glides through pitches and vowels, chopped `flutter` times a second."""
    pitch = curve(seconds, *pitches) * (1 + (0.006 + 0.05 * rasp) * noise(seconds, 15, 160, vowels))
    low, high = (curve(seconds, *(VOWELS[vowel][n] for vowel in vowels)) for n in (0, 1))
    angle = phase(pitch)
    wave = np.zeros_like(angle)
    for n in range(1, min(40, int(HIGHEST_PARTIAL / max(pitches)))):
        mouth = 1 / (1 + ((n * pitch - low) / 160) ** 2)
        mouth += 0.6 / (1 + ((n * pitch - high) / 240) ** 2)
        wave += np.sin(n * angle + n * n) * (0.25 / n**2 + mouth / n**0.4)
    wave /= wave.std()
    wave += 0.5 * rasp * noise(seconds, 700, 2600, pitches) * (1 + np.sin(angle))
    if flutter:
        wave *= (0.55 + 0.45 * np.sin(phase(curve(seconds, flutter, flutter * 0.85)))) ** 2
    return fade(wave * curve(seconds, 0.7, 1, 0.85, 0.4), min(0.02, seconds / 5), seconds / 4)


def series(gap: float, *waves: Wave) -> Wave:
    return mix((index * gap, wave) for index, wave in enumerate(waves))


def flamingo() -> Wave:
    """Two nasal honks."""
    return series(
        0.36, cry(0.24, (330, 440, 400), "ae", 0.2), cry(0.32, (350, 490, 380), "aeo", 0.2)
    )


def leopard() -> Wave:
    """A cub's roar, which starts as a miaow."""
    return cry(0.75, (240, 370, 320, 210, 150), "iaaou", 0.5, 31)


def crocodile() -> Wave:
    """A rumble, and two snaps."""
    snap = 4 * layer(wood(420, 0.02), 0.6 * wood(1100, 0.01))
    return mix([(0, cry(0.5, (85, 125, 90), "oao", 0.4, 22)), (0.56, snap), (0.74, snap)])


def toucan() -> Wave:
    """Three creaky yelps."""
    return series(0.25, *(cry(0.17, (low, low * 1.35), "ea", 0.2, 62) for low in (620, 660, 700)))


def tapir() -> Wave:
    """A snuffle and a sliding whistle."""
    snuffle = 1.2 * puff(400, 1800, 0.025)
    return mix([(0, snuffle), (0.12, snuffle), (0.26, cry(0.5, (900, 1650, 1500, 950), "ii"))])


def parrot() -> Wave:
    """A squawk that all but says hello."""
    return series(0.3, cry(0.2, (620, 860, 760), "ea", 0.7), cry(0.42, (900, 980, 600), "aou", 0.6))


def frog() -> Wave:
    """Ribbit, ribbit."""
    ribbit = series(0.19, cry(0.15, (210, 270), "oe", 0.1, 48), cry(0.1, (330, 420), "ei", 0.1, 70))
    return series(0.42, ribbit, ribbit)


def otter() -> Wave:
    """Chirps."""
    tops = (1250, 1400, 1300, 1500, 1700)
    return series(0.15, *(cry(0.1, (top * 0.7, top, top * 0.8), "ie") for top in tops))


def monkey() -> Wave:
    """Ooh ooh, aah aah."""
    oohs = [cry(0.13, (low, low * 1.4), "uu") for low in (300, 330)]
    aahs = [cry(0.18, (low, low * 1.4, low * 1.2), "aa", 0.2) for low in (520, 600)]
    return series(0.2, *oohs, *aahs)


def lifeguard() -> Wave:
    """A capybara's contented burble."""
    wheek = cry(0.24, (380, 620, 560), "ui")
    return series(0.48, cry(0.44, (230, 300, 260), "uou", 0.05, 15), wheek)


def tenant_frog() -> Wave:
    """Two deep croaks."""
    return series(
        0.38, cry(0.28, (120, 165), "uoa", 0.1, 34), cry(0.36, (170, 110), "oau", 0.1, 30)
    )


def tenant_rabbit() -> Wave:
    """Three sniffs and a peep."""
    sniffs = [(0.11 * n, 1.2 * puff(1800, 4200, 0.016, n)) for n in range(3)]
    peeps = series(0.18, cry(0.12, (700, 880), "ui"), cry(0.2, (780, 1180), "ui"))
    return mix([*sniffs, (0.38, peeps)])


def tenant_beaver() -> Wave:
    """Gnawing, and a pleased hum."""
    gnaws = [(0.075 * n, 3 * wood(760 + 140 * (n % 2), 0.01)) for n in range(5)]
    hum = series(0.17, cry(0.13, (200, 190), "uo"), cry(0.24, (240, 320), "oa"))
    return mix([*gnaws, (0.42, hum)])


def tenant_hamster() -> Wave:
    """Tiny squeaks."""
    squeaks = [cry(0.06, (1800, 2300, 2000), "ii")] * 4
    return series(0.11, *squeaks, cry(0.24, (1700, 2500, 2400), "ii", flutter=24))


def giggle() -> Wave:
    tops = (640, 760, 720, 660, 600, 560)
    return series(0.11, *(cry(0.085, (top, top * 1.08, top * 0.9), "ie", 0.15) for top in tops))


def quack() -> Wave:
    return cry(0.2, (270, 310, 230), "eaa", 0.4)


def sneeze() -> Wave:
    choo = layer(4 * puff(1500, 5000, 0.04), cry(0.3, (560, 480, 300), "iuu", 0.3))
    breaths = [0.5 * cry(0.24, (low, low * 1.25), "aa", 0.2) for low in (300, 380)]
    return series(0.42, *breaths, choo)


def burp() -> Wave:
    return cry(0.34, (120, 95, 130), "oau", 0.6, 42)


def raspberry() -> Wave:
    return cry(0.9, (150, 210, 170, 260, 220, 380), "uoue", 0.5, 36)


CALLS: dict[str, Callable[[], Wave]] = {
    f"call-{call.__name__.replace('_', '-')}": call
    for call in (
        *(flamingo, leopard, crocodile, toucan, tapir, parrot, frog, otter, monkey, lifeguard),
        *(tenant_frog, tenant_rabbit, tenant_beaver, tenant_hamster),
    )
}
