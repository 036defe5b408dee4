"""The short sounds. Those with a tune are in fifths and octaves where they can be, to suit every theme."""

import numpy as np

from fission.ui.audio.synth import RATE, envelope, noise, times
from scripts.music.studio import loudness
from scripts.music.voices import bell, drum, harp, hertz_of, horn, reed


def _hiss(seconds, low, high, attack=0.002):
    t = times(seconds)
    return noise(seconds, low, high) * np.exp(-4 * t / seconds) * envelope(t, attack, seconds / 4)


def _glide(seconds, first, last, fall=3):
    t = times(seconds)
    phase = 2 * np.pi * np.cumsum(first * (last / first) ** (t / seconds)) / RATE
    tone = np.sin(phase) + 0.35 * np.sin(2 * phase) + 0.15 * np.sin(3 * phase)
    return tone * np.exp(-fall * t / seconds) * envelope(t, 0.003, seconds / 4)


def _clink(hertz):
    t = times(0.3)
    rung = sum(np.sin(2 * np.pi * n * hertz * t) * np.exp(-14 * n * t) / n for n in (1, 1.51, 2.32))
    return rung * envelope(t, 0.001, 0.05)


def _tune(voice, gap, *pitches, last=0.2):
    """Layers for notes that come `gap` seconds apart."""
    lengths = [gap] * (len(pitches) - 1) + [last]
    return [(n * gap, 1, voice(hertz_of(pitch), lengths[n])) for n, pitch in enumerate(pitches)]


def _mixed(level, *layers):
    """Each layer is a start in seconds, a gain and a sound. The whole has this loudness, if it has room."""
    mix = np.zeros(max(round(at * RATE) + len(sound) for at, _gain, sound in layers) + RATE // 20)
    for at, gain, sound in layers:
        mix[round(at * RATE) :][: len(sound)] += gain * sound
    return mix[:, None] * min(10 ** ((level - loudness(mix[:, None])) / 20), 0.6 / np.abs(mix).max())


def effects():
    thud = drum(0, 0)
    return {
        "step": _mixed(-37, (0, 1, _hiss(0.07, 200, 1800)), (0.16, 0.7, _hiss(0.07, 250, 2200))),
        "blow": _mixed(
            -23,
            (0, 0.4, _hiss(0.08, 1200, 5000, 0.05)),
            (0.05, 1, _glide(0.13, 300, 110)),
            (0.05, 1.2, _hiss(0.09, 400, 3500)),
        ),
        "shove": _mixed(-25, (0, 0.5, _glide(0.1, 190, 120)), (0.02, 1, _hiss(0.3, 250, 1600, 0.06))),
        "fall": _mixed(
            -23, (0, 0.5, _glide(0.45, 800, 170, 1)), (0.45, 1, thud), (0.45, 0.7, _hiss(0.2, 200, 1500))
        ),
        "kill": _mixed(
            -21, (0, 1.2, _hiss(0.12, 400, 4000)), (0, 0.8, _glide(0.32, 440, 75)), (0.14, 0.8, thud)
        ),
        "hurt": _mixed(
            -21,
            (0, 1, _glide(0.26, 250, 150)),
            (0, 0.7, _glide(0.26, 268, 161)),
            (0, 1.3, _hiss(0.1, 300, 2500)),
        ),
        "amy-hurt": _mixed(-23, (0, 1, _glide(0.22, 660, 440)), (0, 1.2, _hiss(0.08, 400, 2500))),
        "block": _mixed(-26, (0, 1, _clink(720)), (0, 0.8, _hiss(0.04, 800, 5000))),
        "burst": _mixed(-20, (0, 1.5, _hiss(0.7, 50, 700)), (0, 0.7, _hiss(0.3, 700, 4000)), (0, 0.7, thud)),
        "alarm": _mixed(-22, (0, 1.2, thud), *_tune(horn, 0.13, 62, 62, 69, last=0.3)),
        "warning": _mixed(-27, *_tune(reed, 0.18, 63, 62)),
        "victory": _mixed(
            -21, *_tune(horn, 0.14, 62, 69, 71, 69, 74, last=0.6), (0.56, 0.4, bell(hertz_of(81), 0.5))
        ),
        "eat": _mixed(
            -29, *[(0.15 * n, 1 - n / 5, _hiss(0.09, 700 - 150 * n, 4200 - 800 * n, 0.008)) for n in range(3)]
        ),
        "heal": _mixed(-27, *_tune(harp, 0.07, 62, 69, 74, 76)),
        "find": _mixed(-27, *_tune(bell, 0.09, 81, 86)),
        "coins": _mixed(-28, (0, 1, _clink(2100)), (0.08, 0.7, _clink(2500)), (0.19, 0.8, _clink(2250))),
        "note": _mixed(
            -27,
            *[(0.08 * n, 0.8, _hiss(0.07, 2200 + 500 * (n % 2), 6500, 0.02)) for n in range(4)],
            (0.34, 0.5, bell(hertz_of(86), 0.3)),
        ),
        "refusal": _mixed(-30, (0, 1, _glide(0.07, 260, 235)), (0.1, 1, _glide(0.1, 220, 196))),
        "door": _mixed(
            -27, (0, 0.6, _hiss(0.3, 200, 1100, 0.12)), (0.26, 0.8, thud), (0.27, 0.2, _clink(540))
        ),
        "level": _mixed(-24, *_tune(bell, 0.09, 74, 81, 83, 86, last=0.5)),
        "draught": _mixed(-30, (0, 1, _hiss(1.1, 300, 1100, 0.6))),
    }
