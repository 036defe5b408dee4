"""Named channels on the sound card, each of which plays a queue of sounds."""

from collections import deque
from threading import RLock, Timer, current_thread
from typing import NamedTuple

import pygame


class Track(NamedTuple):
    sound: pygame.mixer.Sound
    fade_in: float = 0
    volume: float = 1


class Channel:
    """SDL queues only one sound and cannot loop a list, so a timer starts each as the last one ends."""

    def __init__(self, loudness: float) -> None:
        self._loudness = loudness
        self._queue: deque[Track] = deque()
        self._loop: list[Track] = []
        self._playing: Track | None = None
        self._timer: Timer | None = None
        self._lock = RLock()

    def set_loudness(self, loudness: float) -> None:
        self._loudness = loudness
        if track := self._playing:
            track.sound.set_volume(loudness * track.volume)

    def stop(self, fade_out: float = 0) -> None:
        """What is added next waits for the fade."""
        with self._lock:
            track, self._playing, self._loop = self._playing, None, []
            self._queue.clear()
            self._wait(fade_out if track else 0)
            if track and fade_out:
                track.sound.fadeout(round(1000 * fade_out))
            elif track:
                track.sound.stop()

    def add(self, tracks: list[Track], *, loop: bool) -> None:
        with self._lock:
            self._queue += tracks
            self._loop = [track._replace(fade_in=0) for track in tracks] if loop else []
            if not self._timer:
                self._play_next()

    def _wait(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = Timer(seconds, self._go_on) if seconds else None
        if self._timer:
            self._timer.daemon = True
            self._timer.start()

    def _go_on(self) -> None:
        with self._lock:
            if self._timer is current_thread() and pygame.mixer.get_init():  # so it was not stopped meanwhile
                self._play_next()

    def _play_next(self) -> None:
        last, self._queue = self._playing, self._queue or deque(self._loop)
        self._playing = track = self._queue.popleft() if self._queue else None
        if last and not (
            track and track.sound is last.sound and last.sound.get_num_channels() and self._loop
        ):
            last.sound.stop()
        if track:
            seamless = len(self._loop) == 1 and not self._queue
            track.sound.set_volume(self._loudness * track.volume)
            if not track.sound.get_num_channels():
                track.sound.play(-1 if seamless else 0, fade_ms=round(1000 * track.fade_in))
        self._wait(max(0.05, track.sound.get_length()) if track else 0)
