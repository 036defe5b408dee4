"""Sound, where there is a device for it. Without one, everything here is silent and harmless."""

import math
from array import array
from functools import cache
from pathlib import Path

import pygame

from fission.core.problems import BadInput
from fission.core.sounds import Part, Play
from fission.files.sounds import hushed
from fission.ui.audio.channels import Channel, Track
from fission.ui.audio.clips import Clip
from fission.ui.audio.volumes import Mixer, Volumes, mixer_of

RATE = 44_100
#: In samples. Small, because a rhythm game hears the delay.
_BUFFER = 512
_FRAME = 4  # bytes, for one sample of each side


def open_device() -> bool:
    if not pygame.mixer.get_init():
        try:
            with hushed():
                pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
        except (pygame.error, NotImplementedError, OSError):
            return False
        pygame.mixer.set_num_channels(48)
    return True


@cache
def _tone(pitch: int, seconds: float) -> bytes:
    count = int(RATE * seconds)
    wave = (math.sin(math.tau * pitch * n / RATE) * (1 - n / count) ** 3 for n in range(count))
    return array("h", (int(9000 * level) for level in wave for _channel in range(2))).tobytes()


def _silence(seconds: float) -> Track:
    return Track(pygame.mixer.Sound(buffer=bytes(_FRAME * _BUFFER)), rest=seconds)


def _track(sound: pygame.mixer.Sound, part: Part) -> Track:
    def cut(start: float) -> pygame.mixer.Sound:
        if not start and part.end is None:
            return sound
        first, last = (None if at is None else _FRAME * round(RATE * at) for at in (start, part.end))
        return pygame.mixer.Sound(buffer=sound.get_raw()[first:last] or bytes(_FRAME * _BUFFER))

    return Track(cut(part.start), again=None if part.again == part.start else cut(part.again))


class Speaker:
    def __init__(self, volumes: Volumes) -> None:
        self.works = open_device()
        self._channels: dict[str, Channel] = {}
        self._mixers: dict[str, Mixer] = {}  # of each channel
        self._volumes = volumes

    def set_volume(self, volumes: Volumes) -> None:
        self._volumes = volumes
        for name, mixer in self._mixers.items():
            self._channels[name].set_loudness(volumes.gain(mixer))

    def play(self, order: Play, clips: list[Clip]) -> list[Path]:
        """Play an order's clips, and return the files that are unplayable."""
        if not self.works:
            return []
        channel = self._channels.setdefault(order.channel, Channel())
        if not order.queued:
            channel.stop(order.fade_out)
        if clips and self._mixers.get(order.channel) != (mixer := mixer_of(order)):
            self._mixers[order.channel] = mixer
            channel.set_loudness(self._volumes.gain(mixer))
        tracks, unplayable = list[Track](), list[Path]()
        for path, part in clips:
            try:
                track = _track(channel.decode(path), part) if path else _silence(part.end or 0)
            except BadInput:
                unplayable += filter(None, [path])
            else:
                fade_in = 0 if tracks else order.fade_in
                tracks.append(track._replace(fade_in=fade_in, volume=order.volume * part.volume))
        channel.add(tracks, loop=order.loop)
        return unplayable

    def pump(self) -> bool:
        for channel in self._channels.values():
            channel.pump()
        return any(channel.waiting for channel in self._channels.values())

    def stop(self) -> None:
        for channel in self._channels.values():
            channel.stop()

    def blip(self, pitch: int = 660, seconds: float = 0.025, loudness: float = 0.35) -> None:
        tone = self.works and _tone(pitch, seconds)
        if tone and loudness and (channel := pygame.mixer.Sound(buffer=tone).play()):
            channel.set_volume(loudness * self._volumes.gain("effects"))
