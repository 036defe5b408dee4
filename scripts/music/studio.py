"""Measures, echoes and encodes sound. A sound is an array with a column for each side, taken as a loop."""

import io

import numpy as np
import soundfile

from fission.ui.audio.synth import RATE, times

#: The files have half the synthesiser's rate. This is a frame of theirs, in the synthesiser's samples.
FRAME = 2 * 576


def _filtered(sound, response):
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)[:, None]
    return np.fft.irfft(np.fft.rfft(sound, axis=0) * response(hertz), len(sound), axis=0)


def loudness(sound):
    """In decibels below full scale, and close to LUFS: weighted for the ear, and without the rests."""
    heard = _filtered(sound, lambda f: f**2 / (f**2 + 45**2) * (1 + 0.58 * f**2 / (f**2 + 1700**2)))
    block = min(len(sound), RATE * 2 // 5)
    powers = (heard[: len(sound) // block * block] ** 2).sum(axis=1).reshape(-1, block).mean(axis=1)
    return 10 * np.log10(powers[powers > powers.mean() / 10].mean()) - 0.7


def reverberated(sound, seconds):
    """Only the echo, of a room that takes so long to fall silent."""
    t = times(seconds)[:, None]
    room = np.random.default_rng(2).standard_normal((len(t), 2)) * 1000 ** (-t / seconds) * (t > 0.02)
    spectrum = np.fft.rfft(room / np.sqrt((room**2).sum(axis=0)), len(sound), axis=0)
    return _filtered(sound, lambda f: spectrum * f / (f + 150) / (1 + (f / 3500) ** 2))


def halved(sound):
    """At half the rate."""
    return _filtered(sound, lambda f: np.clip((10_500 - f) / 1500, 0, 1))[::2]


def mp3_of(half_rate, compression):
    packed = io.BytesIO()
    soundfile.write(
        packed, half_rate, RATE // 2, format="MP3", bitrate_mode="VARIABLE", compression_level=compression
    )
    return packed.getvalue()
