"""The sounds of a story."""

from fission.core.events import Event
from fission.session.settings import Settings
from fission.story.events import SoundCue
from fission.ui.audio.output import open_speaker
from fission.ui.reading.assets import Assets


class Soundtrack:
    def __init__(self, assets: Assets, settings: Settings) -> None:
        self._assets = assets
        self._settings = settings
        self._speaker = open_speaker(settings.volume)
        self._loops: set[str] = set()

    def follow(self, events: list[Event], loops: list[str]) -> None:
        """Loops follow the story's state, so that they are right after a load, a skip or a step back too."""
        self._speaker.set_volume(self._settings.volume)
        for name in self._loops.difference(loops):
            self._carry_out("stop", name)
        for sound in (each for each in events if isinstance(each, SoundCue)):
            if sound.name not in loops and sound.action != "loop":
                self._carry_out(sound.action, sound.name)
        for name in set(loops) - self._loops:
            self._carry_out("loop", name)
        self._loops = set(loops)

    def _carry_out(self, action: str, name: str) -> None:
        asset = self._assets.script.sounds.get(name)
        if not (asset and (path := self._assets.path("audios", asset))):
            return
        if action == "stop":
            self._speaker.stop(path)
        elif not self._speaker.play(path, loop=action == "loop"):
            self._assets.unreadable(asset)

    def blip(self) -> None:
        self._speaker.blip()

    def hush(self) -> None:
        self._loops = set()
        self._speaker.stop()
