"""The page's sounds and files, as the game uses them. Each only says what the page is to do."""

import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from fission.files.bundles import Medium
from fission.files.writing import write_atomically
from fission.story import statements
from fission.ui.audio import clips as audio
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


class PageSpeaker:
    def __init__(self, media: Media, effects: list[Effect], volume: int) -> None:
        self._media = media
        self._effects = effects
        self._playing: set[str] = set()
        self._volume = -1
        self.set_volume(volume)

    def set_volume(self, percent: int) -> None:
        if percent != self._volume:
            self._volume = percent
            self._effects.append(Volume(percent))

    def play(self, order: statements.Play, clips: list[audio.Clip]) -> list[Path]:
        self._playing.add(channel := order.channel)
        if not order.queued:
            self._effects.append(Stop(channel, order.fade_out))
        found = [
            Clip(self._media[path].url if path else "", *part._replace(volume=order.volume * part.volume))
            for path, part in clips
            if not path or path in self._media
        ]
        if found or order.queued:
            self._effects.append(Play(channel, found, order.loop, order.fade_in))
        return [path for path, _part in clips if path and path not in self._media]

    def pump(self) -> bool:
        return False  # the page keeps its own queues

    def stop(self) -> None:
        self._effects += map(Stop, self._playing)
        self._playing.clear()

    def blip(self, pitch: int = 660, seconds: float = 0.025, loudness: float = 0.35) -> None:
        self._effects.append(Blip(pitch, seconds, loudness))


class PageTransfers:
    def __init__(self, effects: list[Effect], work: str | None) -> None:
        self.work = work
        self._scratch = Path(tempfile.mkdtemp())
        self._effects = effects
        self._awaiting: Callable[[Path], None] | None = None
        self.recording = self._scratch / "recordings" / "game.replay"

    def download(self, name: str, data: bytes) -> None:
        self._effects.append(Download(name, data))

    def upload(self, then: Callable[[Path], None]) -> None:
        self._awaiting = then
        self._effects.append(Upload())

    def receive(self, name: str, data: bytes) -> None:
        """The file that the player has picked. Raises `BadInput`."""
        write_atomically(path := self._scratch / Path(name).name, data, keep_previous=False)
        if self._awaiting:
            self._awaiting(path)
