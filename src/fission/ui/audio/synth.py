"""Plays a score into a WAV file, which is cached."""

import io
import wave
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fission.core import codec
from fission.files.folders import cache_folder
from fission.files.writing import write_atomically
from fission.siege.music import STEPS, Score
from fission.siege.rows import LEAD_IN

RATE = 44_100
#: Part of the cache's key. It goes up when the instruments change.
_VERSION = 1
_TAIL_SECONDS = 3

Wave = Any  # an array of samples; NumPy's stubs lose the type in arithmetic


def times(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE)) / RATE


def harmonics(phase: Wave, hertz: float, weight: Callable[[int], float | Wave], most: int) -> Wave:
    """A sum of harmonics, none of them high enough to alias."""
    audible = range(1, min(most, int(9000 / hertz)) + 1)
    return sum((weight(n) * np.sin(2 * np.pi * n * hertz * phase) for n in audible), np.zeros_like(phase))


def envelope(t: Wave, attack: float, release: float) -> Wave:
    return np.clip(t / attack, 0, 1) * np.clip((float(t[-1]) - t) / release, 0, 1)


def noise(seconds: float, low: float, high: float) -> Wave:
    spectrum = np.fft.rfft(np.random.default_rng(1).standard_normal(count := len(times(seconds))))
    hertz = np.fft.rfftfreq(count, 1 / RATE)
    band = np.fft.irfft(spectrum * ((hertz > low) & (hertz < high)), count)
    return band / float(np.abs(band).max())


def _lead(hertz: float, seconds: float) -> Wave:
    t = times(seconds + 0.03)
    vibrato = t + 0.00016 * np.sin(2 * np.pi * 5.5 * t) * np.clip(3 * t - 0.5, 0, 1)
    tone = harmonics(vibrato, hertz, lambda n: np.sin(n * np.pi * 0.3) / n**1.2, 12)
    return 0.24 * tone * (0.65 + 0.35 * np.exp(-9 * t)) * envelope(t, 0.003, 0.05)


def _bass(hertz: float, seconds: float) -> Wave:
    t = times(seconds * 0.92)
    tone = harmonics(t, hertz, lambda n: np.exp(-(n - 1) * (0.1 + 2.5 * t)) / n, 14)
    return 0.24 * tone * envelope(t, 0.003, 0.02)


def _pad(hertz: float, seconds: float) -> Wave:
    t = times(seconds + 0.2)
    voices = [harmonics(t, hertz * detune, lambda n: 1 / n**1.7, 5) for detune in (0.997, 1.003)]
    chorus: Wave = voices[0] + voices[1]
    chorus *= 0.028 * envelope(t, 0.2, 0.35)
    return chorus


def _pluck(hertz: float, seconds: float) -> Wave:
    t = times(0.25)
    return 0.07 * harmonics(t, hertz, lambda n: np.exp(-t * (12 + 7 * n)) / n, 6) * envelope(t, 0.002, 0.03)


def _kick(hertz: float, seconds: float) -> Wave:
    t = times(0.3)
    tone = np.sin(2 * np.pi * (48 * t + 4.2 * (1 - np.exp(-34 * t))))
    return 0.55 * tone * np.exp(-14 * t) * envelope(t, 0.0005, 0.05)


def _snare(hertz: float, seconds: float) -> Wave:
    t = times(0.25)
    skin = 0.2 * np.sin(2 * np.pi * 190 * t) * np.exp(-28 * t)
    return 0.42 * noise(0.25, 900, 9000) * np.exp(-19 * t) + skin


def _hat(hertz: float, seconds: float) -> Wave:
    return 0.13 * noise(0.08, 7000, 15000) * np.exp(-70 * times(0.08))


def _crash(hertz: float, seconds: float) -> Wave:
    return 0.16 * noise(1.8, 4000, 14000) * np.exp(-3 * times(1.8))


#: Each instrument, where it stands from left to right, and how much of it echoes.
VOICES: dict[str, tuple[Callable[[float, float], Wave], float, float]] = {
    "lead": (_lead, 0.45, 0.22),
    "bass": (_bass, 0.5, 0),
    "pad": (_pad, 0.4, 0),
    "pluck": (_pluck, 0.72, 0.3),
    "kick": (_kick, 0.5, 0),
    "snare": (_snare, 0.52, 0),
    "hat": (_hat, 0.35, 0),
    "crash": (_crash, 0.6, 0),
}


def render(score: Score, bpm: int) -> NDArray[np.float32]:
    """The score in stereo, with beat 0 at the chart's beat 0. `bpm` is in thousandths."""
    step = 60_000 / bpm * 4 / STEPS
    mix = np.zeros(
        (int((LEAD_IN / 1000 + (score.bars * STEPS + 3) * step + _TAIL_SECONDS) * RATE), 2), np.float32
    )
    played = cache(lambda voice, pitch, steps: VOICES[voice][0](440 * 2 ** ((pitch - 69) / 12), steps * step))
    for at, voice, pitch, steps in score.sounds():
        _, pan, echo = VOICES[voice]
        for delay, gains in [(0, (1 - pan, pan)), *([(3, (echo * 0.7, echo * 0.2))] if echo else [])]:
            start, sound = round((LEAD_IN / 1000 + (at + delay) * step) * RATE), played(voice, pitch, steps)
            mix[start : start + len(sound)] += sound[:, None] * gains
    np.tanh(1.9 * mix, out=mix)
    return mix


def wav_of(score: Score, bpm: int) -> Path:
    """The score as a cached WAV file. Raises `BadInput` if the cache cannot be written."""
    key = sha256(codec.encode([_VERSION, score, int(bpm)])).hexdigest()[:20]
    if not (path := cache_folder() / "music" / f"{key}.wav").exists():
        write_atomically(path, encode_wav(render(score, bpm) * 30_000))
    return path


def encode_wav(stereo: Wave) -> bytes:
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes(stereo.astype("<i2").tobytes())
    return data.getvalue()
