"""Reads a theme's score, which is a siege's with a second tune and a choice of instruments, and plays it."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
from msgspec import Struct

from fission.siege.music import STEPS, Section, Sound
from fission.ui.audio.synth import RATE
from scripts.music.studio import FRAME, loudness, reverberated
from scripts.music.voices import INSTRUMENTS, hertz_of

SCORES = Path(__file__).with_name("scores")
#: Each part's loudness beside the melody's in decibels, its place from left to right, and its echo.
_MIX = {
    "melody": (0, 0.42, 0.3),
    "answer": (-2, 0.62, 0.4),
    "picking": (-7, 0.56, 0.3),
    "pad": (-10, 0.46, 0.4),
    "bass": (-6, 0.5, 0),
    "kick": (-10, 0.5, 0.1),
    "snare": (-14, 0.52, 0.2),
    "hat": (-21, 0.38, 0.1),
}
#: Chords are turned to lie in the octave above this pitch, so that their notes move by small steps.
_LOWEST_OF_PAD = 52


def _in_full(tune):
    """A bar may be written as one mark, which then fills it."""
    bars = [bar.split() for bar in tune.replace("\n", "|").split("|") if bar.strip()]
    filled = [bar + ["." if bar == ["."] else "-"] * 7 * (len(bar) == 1) for bar in bars]
    if wrong := [bar for bar in filled if len(bar) != 8]:
        raise ValueError(f"a bar has eight marks or one, unlike: {' '.join(wrong[0])}")
    return " ".join(mark for bar in filled for mark in bar)


class Passage(Struct, frozen=True, forbid_unknown_fields=True):
    chords: str
    melody: str = ""
    answer: str = ""
    picking: str = ""  # eighths that repeat, in which 1, 3, 5 and 8 are degrees of the chord
    bass: str = ""
    kick: str = ""
    snare: str = ""
    hat: str = ""

    def sounds(self):
        """Each sound's `voice` is its part."""
        section = Section(self.chords, _in_full(self.melody), self.bass, self.kick, self.snare, self.hat)
        triads = [[] for _bar in range(section.bars)]
        for sound in section.sounds():
            if sound.voice == "pad":
                triads[sound.step // STEPS].append(sound.pitch)
                yield sound._replace(pitch=_LOWEST_OF_PAD + (sound.pitch - _LOWEST_OF_PAD) % 12)
            else:
                yield sound._replace(voice=sound.voice.replace("lead", "melody"))
        answer = Section(self.chords, _in_full(self.answer)).sounds()
        yield from (each._replace(voice="answer") for each in answer if each.voice == "lead")
        for eighth, mark in enumerate(self.picking.split() * section.bars):
            root, third, fifth = triads[eighth // 8]
            if mark not in ".-":
                pitch = {"1": root - 12, "5": fifth - 12, "8": root, "3": third}[mark]
                yield Sound(2 * eighth, "picking", pitch, 2)


class Theme(Struct, frozen=True, forbid_unknown_fields=True):
    bpm: int
    order: str
    band: dict[str, str]  # the instrument of each part
    sections: dict[str, Passage]
    loudness: int = -23  # as `studio.loudness` measures it

    @property
    def steps(self):
        return STEPS * sum(len(self.sections[name].chords.split()) for name in self.order.split())

    @property
    def samples(self):
        """The length of a round. It is whole frames of the MP3, so that both its ends are encoded alike."""
        return FRAME * round(self.steps * 15 / self.bpm * RATE / FRAME)

    def sounds(self):
        start = 0
        for section in map(self.sections.__getitem__, self.order.split()):
            yield from (each._replace(step=start + each.step) for each in section.sounds())
            start += STEPS * len(section.chords.split())

    def render(self):
        """One round in stereo. What rings on past its end is heard at its start."""
        dry, wet = np.zeros((2, self.samples, 2))
        for part in self.band:
            (level, pan, echo), track = _MIX[part], self._track(part)
            track = track[:, None] * 10 ** ((level - loudness(track[:, None])) / 20) * np.sqrt([1 - pan, pan])
            dry += track
            wet += echo * track
        mix = dry + reverberated(wet, 2.2)
        return mix * 10 ** ((self.loudness - loudness(mix)) / 20)

    def _track(self, part):
        step, track = self.samples / self.steps, np.zeros(2 * self.samples)
        instrument, touch = INSTRUMENTS[self.band[part]], np.random.default_rng(1)
        played = cache(lambda pitch, steps: instrument(hertz_of(pitch), steps * step / RATE))
        for at, voice, pitch, steps in self.sounds():
            if voice == part:
                stress = 1 if at % 8 == 0 else 0.9 if at % 4 == 0 else 0.8
                start, sound = round(at * step), played(pitch, steps)
                track[start : start + len(sound)] += stress * touch.uniform(0.92, 1) * sound
        return track.reshape(2, -1).sum(axis=0)


def themes():
    return {
        path.stem: msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), Theme)
        for path in sorted(SCORES.glob("*.toml"))
    }
