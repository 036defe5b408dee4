import random
import wave

import numpy as np
import pytest

from fission.files.packs import Pack
from fission.modes.siege.stages import music_of
from fission.ui.audio.song_clock import SongClock
from fission.ui.audio.synth import RATE, wav_of


class Card:
    """A sound card that runs a little fast, and reports in whole buffers that sometimes step back."""

    def __init__(self):
        self.now, self.started, self.dice = 0.0, None, random.Random(1)

    def play(self, from_ms):
        self.started, self.from_ms = self.now, from_ms

    def stop(self):
        self.started = None

    def played_ms(self):
        return (self.heard - self.from_ms + 6) // 12 * 12 - self.dice.randrange(2)

    @property
    def heard(self):
        return self.from_ms + 1002 * (self.now - self.started)


def run(card, clock, seconds):
    times = []
    for _ in range(int(seconds * 120)):
        card.now += 1 / 120
        clock.update()
        times.append(clock.ms())
    return np.diff(times)


def test_the_clock_is_smooth_and_follows_the_sound():
    card = Card()
    clock = SongClock(lambda: card.now, card, -500)
    clock.resume()
    assert run(card, clock, 100) == pytest.approx(1000 / 120, rel=0.03)
    assert clock.ms() == pytest.approx(card.heard, abs=4)


def test_fifty_pauses_leave_no_drift():
    card = Card()
    clock = SongClock(lambda: card.now, card, 0)
    for _ in range(50):
        clock.resume()
        run(card, clock, 0.5)
        assert clock.ms() == pytest.approx(card.heard, abs=3)
        clock.pause()
        assert not run(card, clock, 0.3).any()
    assert clock.ms() == pytest.approx(25_000, abs=50)


def test_a_track_is_synthesised_once_with_beat_0_at_one_second():
    music = music_of(Pack.built_in("siege", "road"), "")
    path = wav_of(*music)
    with wave.open(str(path)) as file:
        left = np.frombuffer(file.readframes(file.getnframes()), "<i2")[::2]
    assert np.flatnonzero(abs(left) > 300)[0] / RATE == pytest.approx(1, abs=0.003)
    assert len(left) / RATE > 90
    assert 2000 < left.std() < 12_000
    path.write_bytes(b"kept")
    assert wav_of(*music).read_bytes() == b"kept"
