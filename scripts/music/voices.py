"""The instruments of the journey's music: the siege's, and gentler ones. Each plays a pitch for so long."""

import numpy as np

from fission.ui.audio.synth import VOICES, envelope, harmonics, noise, times


def hertz_of(pitch):
    return 440 * 2 ** ((pitch - 69) / 12)


def _blown(hertz, seconds, weight, attack, vibrato):
    t = times(seconds + 0.06)
    phase = t + vibrato * np.sin(2 * np.pi * 5 * t) * np.clip(2 * t - 0.5, 0, 1)
    return harmonics(phase, hertz, weight, 8) * (0.7 + 0.3 * np.exp(-1.5 * t)) * envelope(t, attack, 0.12)


def flute(hertz, seconds):
    return _blown(hertz, seconds, lambda n: n**-2.6, 0.06, 0.00014)


def reed(hertz, seconds):
    return _blown(hertz, seconds, lambda n: n**-1.6 * (1 if n % 2 else 0.25), 0.04, 0.00006)


def horn(hertz, seconds):
    return _blown(hertz, seconds, lambda n: np.exp(-0.75 * n), 0.045, 0.00008)


def bell(hertz, seconds):
    """A musical box, whose tine has one overtone that is out of tune."""
    t = times(min(2.2, seconds + 0.5))
    partials = ((1, 1, 2.4), (2, 0.2, 5), (4, 0.07, 9), (5.4, 0.03, 24))
    rung = sum(gain * np.sin(2 * np.pi * n * hertz * t) * np.exp(-fall * t) for n, gain, fall in partials)
    return rung * envelope(t, 0.003, 0.4)


def harp(hertz, seconds):
    t = times(min(2.0, seconds + 0.45))
    return harmonics(t, hertz, lambda n: np.exp(-t * (1.2 + 1.7 * n)) / n**1.5, 8) * envelope(t, 0.004, 0.35)


def piano(hertz, seconds):
    t = times(seconds + 0.3)
    strings = (
        gain * harmonics(t, hertz * tuning, lambda n: np.exp(-t * (0.5 + 0.6 * n)) / n**1.7, 7)
        for tuning, gain in ((1, 1), (1.0012, 0.4))
    )
    return sum(strings) * envelope(t, 0.006, 0.3)


def strings(hertz, seconds):
    t = times(seconds + 0.35)
    players = ((1, 1), (0.9975, 0.35), (1.003, 0.35))
    bowed = sum(gain * harmonics(t, hertz * tuning, lambda n: n**-1.8, 6) for tuning, gain in players)
    return bowed * envelope(t, 0.5, 0.6)


def upright(hertz, seconds):
    """A plucked bass, with enough overtones to be heard on a phone."""
    t = times(seconds + 0.05)
    return harmonics(t, hertz, lambda n: np.exp(-t * (0.3 + 0.45 * n)) / n**1.4, 6) * envelope(t, 0.012, 0.15)


def drum(hertz, seconds):
    t = times(0.4)
    skin = np.sin(2 * np.pi * (72 * t + 2.4 * (1 - np.exp(-28 * t)))) * np.exp(-11 * t)
    return (skin + 0.35 * noise(0.4, 150, 900) * np.exp(-40 * t)) * envelope(t, 0.002, 0.05)


def brush(hertz, seconds):
    t = times(0.2)
    return noise(0.2, 600, 5000) * np.exp(-22 * t) * envelope(t, 0.004, 0.03)


def shaker(hertz, seconds):
    t = times(0.09)
    return noise(0.09, 3500, 7500) * np.exp(-45 * t) * envelope(t, 0.012, 0.02)


INSTRUMENTS = {name: voice for name, (voice, _pan, _echo) in VOICES.items()} | {
    each.__name__: each
    for each in (flute, reed, horn, bell, harp, piano, strings, upright, drum, brush, shaker)
}
