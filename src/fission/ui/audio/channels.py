"""Named channels on the sound card, each of which plays a queue of sounds."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pygame

from fission.core.problems import bad_input, message
from fission.files.sounds import by_content, hushed


@contextmanager
def decoding(sound: object) -> Iterator[None]:
    """Turn the mixer's complaints about a sound into `BadInput`."""
    try:
        with hushed():
            yield
    except (pygame.error, OSError):
        raise bad_input(sound, None, message("this sound cannot be read, so there is no music")) from None


def decode(path: Path) -> pygame.mixer.Sound:
    """Decode a whole sound with the mixer, which must be open. Raises `BadInput`."""
    with decoding(path):
        return pygame.mixer.Sound(by_content(path))


class Track(NamedTuple):
    sound: pygame.mixer.Sound
    fade_in: float = 0
    volume: float = 1
    again: pygame.mixer.Sound | None = None  # for the later rounds of a loop, if they differ
    rest: float = 0  # seconds of silence after it


class Channel:
    """SDL queues only one sound and cannot loop a list, so `pump` starts each when the last has ended."""

    def __init__(self) -> None:
        #: A sound that the channel plays again and again is decoded once.
        self.decode = lru_cache(maxsize=1)(decode)
        self._loudness = 1.0
        self._queue: deque[Track] = deque()
        self._loop: list[Track] = []
        self._playing: Track | None = None
        self._repeating = False  # whether SDL is looping that track by itself
        self._free_at = 0.0

    def set_loudness(self, loudness: float) -> None:
        self._loudness = loudness
        if track := self._playing:
            track.sound.set_volume(loudness * track.volume)

    def stop(self, fade_out: float = 0) -> None:
        """What is added next waits for the fade."""
        self._queue.clear()
        self._loop, self._free_at, self._repeating = [], 0, False
        if self._playing and fade_out and self._playing.sound.get_num_channels():
            self._playing.sound.fadeout(round(1000 * fade_out))
            self._free_at = time.monotonic() + fade_out
        elif self._playing:
            self._playing.sound.stop()

    def add(self, tracks: list[Track], *, loop: bool) -> None:
        if self._playing and self._repeating:  # it plays to the end of this round
            now, length = time.monotonic(), max(0.01, self._playing.sound.get_length())
            self._free_at, self._repeating = now + (self._free_at - now) % length, False
        self._queue += tracks
        self._loop = [each._replace(sound=each.again or each.sound, fade_in=0) for each in tracks if loop]
        self.pump()

    @property
    def waiting(self) -> bool:
        """Whether `pump` has more to start."""
        return bool(self._queue or self._loop) and not self._repeating

    def pump(self) -> None:
        if not self.waiting or time.monotonic() < self._free_at:
            return
        if self._playing:
            self._playing.sound.stop()
        self._queue = self._queue or deque(self._loop)
        self._playing = track = self._queue.popleft()
        self._repeating = not (self._queue or track.rest) and [each.sound for each in self._loop] == [
            track.sound
        ]
        self._free_at = time.monotonic() + track.sound.get_length() + track.rest
        track.sound.set_volume(self._loudness * track.volume)
        track.sound.play(-1 if self._repeating else 0, fade_ms=round(1000 * track.fade_in))
