"""The sounds of a story."""

from itertools import cycle

from msgspec.structs import replace

from fission.core.events import Event
from fission.session.settings import Settings
from fission.story.events import SoundCue
from fission.story.sounds import parted, sound_of
from fission.story.state import StoryState
from fission.story.statements import Play, Sustain
from fission.ui.audio.clips import Clip
from fission.ui.audio.output import open_speaker
from fission.ui.audio.volumes import Volumes
from fission.ui.present.scene.assets import Assets

#: On the channel `audio`, a sound does not stop the one before.
_MOST_OVERLAPPING = 16


def _own_channel(sound: str) -> str:
    """SimRen'Py has no channels: each sound plays over the others, and is stopped by its name."""
    return f"sound {sound}"


class Soundtrack:
    def __init__(self, assets: Assets, settings: Settings) -> None:
        self._assets = assets
        self._settings = settings
        self._speaker = open_speaker(Volumes.of(settings))
        self._channels: dict[str, tuple[str, ...]] = {}  # what loops on each
        self._speaking = False
        self._overlapping = cycle(range(_MOST_OVERLAPPING))
        #: Whether sounds are queued, which need `pump`.
        self.waiting = False

    def follow(self, events: list[Event], state: StoryState) -> None:
        """Loops follow the story's state, so that they are right after a load, a skip or a step back too."""
        self._speaker.set_volume(Volumes.of(self._settings))
        for cue in (each for each in events if isinstance(each, SoundCue)):
            if cue.name not in state.loops and cue.action != "loop":
                self.play(Play(_own_channel(cue.name), () if cue.action == "stop" else (cue.name,)))
        loops = [Play(_own_channel(name), (name,), loop=True) for name in state.loops]
        loops += state.channels.values()
        for channel in self._channels.keys() - {each.channel for each in loops}:
            self.play(Play(channel))
        for loop in loops:
            self.play(loop)

    def play(self, play: Play) -> None:
        """What already loops on the channel plays on."""
        if isinstance(play, Sustain) or (play.loop and self._channels.get(play.channel) == play.sounds):
            return
        self._channels.pop(play.channel, None)
        if play.loop and play.sounds:
            self._channels[play.channel] = play.sounds
        self._speaking |= play.channel == "voice"
        if play.channel == "audio" and play.sounds and not play.loop:
            play = replace(play, channel=f"audio {next(self._overlapping)}", queued=False)
        clips = []
        for name, part in map(parted, play.sounds):
            if (path := self._assets.path("audios", sound_of(self._assets.script, name))) or not name:
                clips.append(Clip(path, part))
        for path in self._speaker.play(play, clips):
            self._assets.unreadable(path)
        self.pump()

    def pump(self) -> None:
        self.waiting = self._speaker.pump()

    def end_line(self) -> None:
        """A voice lasts no longer than its line."""
        if self._speaking:
            self.play(Play("voice"))
            self._speaking = False

    def blip(self) -> None:
        """For typed letters. A Ren'Py story has only the sounds that its author chose."""
        if not self._assets.script.renpy:
            self._speaker.blip()

    def hush(self) -> None:
        self._channels = {}
        self._speaker.stop()
