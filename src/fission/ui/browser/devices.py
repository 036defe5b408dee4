"""The page's sounds and files, as the game uses them. Each only says what the page is to do."""

import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from fission.core import sounds
from fission.files.bundles import Medium
from fission.files.writing import write_atomically
from fission.ui.audio import clips as audio
from fission.ui.audio.volumes import MIXERS, Volumes, mixer_of
from fission.ui.browser.messages import (
    Blip,
    Clip,
    Download,
    Effect,
    Play,
    Stop,
    Upload,
    Volume,
)

Media = Mapping[Path, Medium]


class PageSound:
    """Passes orders on to the page, and remembers those that last, for a page that is loaded again."""

    def __init__(self, effects: list[Effect]) -> None:
        self._effects = effects
        self._volume: Volume | None = None
        self._loops: dict[str, Play | None] = {}  # of every channel that has been used

    def send(self, effect: Play | Stop | Blip | Volume) -> None:
        if effect == self._volume:
            return
        if isinstance(effect, Volume):
            self._volume = effect
        elif not isinstance(effect, Blip):
            self._loops[effect.channel] = effect if isinstance(effect, Play) and effect.loop else None
        self._effects.append(effect)

    def repeat(self) -> None:
        """Each channel is stopped first, since a page that only lost its link is still playing."""
        self._effects += filter(None, [self._volume, *map(Stop, self._loops), *self._loops.values()])


class PageSpeaker:
    def __init__(self, media: Media, sound: PageSound, volumes: Volumes) -> None:
        self._media = media
        self._send = sound.send
        self._playing: set[str] = set()
        self.set_volume(volumes)

    def set_volume(self, volumes: Volumes) -> None:
        self._send(Volume({mixer: volumes.gain(mixer) for mixer in MIXERS}))

    def play(self, order: sounds.Play, clips: list[audio.Clip]) -> list[Path]:
        self._playing.add(channel := order.channel)
        if not order.queued:
            self._send(Stop(channel, order.fade_out))
        found = [
            Clip(self._media[path].url if path else "", *part._replace(volume=order.volume * part.volume))
            for path, part in clips
            if not path or path in self._media
        ]
        if found or order.queued:
            self._send(Play(channel, found, order.loop, order.fade_in, mixer_of(order)))
        return [path for path, _part in clips if path and path not in self._media]

    def pump(self) -> bool:
        return False  # the page keeps its own queues

    def stop(self) -> None:
        while self._playing:
            self._send(Stop(self._playing.pop()))

    def blip(self, pitch: int = 660, seconds: float = 0.025, loudness: float = 0.35) -> None:
        self._send(Blip(pitch, seconds, loudness))


class PageTransfers:
    def __init__(self, effects: list[Effect], work: str | None) -> None:
        self.work = work
        self.scratch = Path(tempfile.mkdtemp())
        self._effects = effects
        self._awaiting: Callable[[Path], None] | None = None
        self.recording = self.scratch / "recordings" / "game.replay"

    def download(self, name: str, data: bytes) -> None:
        self._effects.append(Download(name, data))

    def upload(self, then: Callable[[Path], None]) -> None:
        self._awaiting = then
        self._effects.append(Upload())

    def receive(self, name: str, data: bytes) -> None:
        """The file that the player has picked. Raises `BadInput`."""
        for earlier in filter(Path.is_file, list(self.scratch.iterdir())):  # a song is large
            earlier.unlink()
        write_atomically(path := self.scratch / Path(name).name, data, keep_previous=False)
        if self._awaiting:
            self._awaiting(path)
