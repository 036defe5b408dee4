"""Carries out what changes only the pictures and sound of a story."""

from msgspec.structs import replace

from fission.core.events import Event
from fission.story.events import SoundCue
from fission.story.script import Script
from fission.story.stage import Beat, Hide, Pose, Sprite, Transition, posed
from fission.story.state import StoryState
from fission.story.statements import Play, Say, Show, Sound, Speech, Staging, Sustain
from fission.story.store import Store

_MOST_CUES = 200


class Stagehand:
    def __init__(self, script: Script) -> None:
        #: In order, the transitions and sounds that led up to the page on show. They are not saved.
        self.cues: list[Beat | Play] = []
        self._script = script
        self._seen: list[Sprite] = []

    def begin(self, state: StoryState) -> None:
        """The reader has turned the page."""
        self.cues, self._seen = [], state.sprites
        if state.sprites_after is not None:
            state.sprites, state.sprites_after = state.sprites_after, None

    def carry_out(self, statement: Staging, state: StoryState) -> list[Event]:
        match statement:
            case Pose():
                state.sprites = posed(state.sprites, statement, self._script.wardrobe)
            case Hide(tag):
                state.sprites = [each for each in state.sprites if tag and each.tag != tag]
            case Transition():
                self._note(Beat(statement, self._seen, state.sprites))
                self._seen = state.sprites
            case Play():
                self._play(statement, state)
            case Show(image, at):
                state.images = [shown for shown in state.images if shown[0] != image]
                if at and image in self._script.images:
                    state.images.append((image, at))
            case Sound(action, name):
                state.loops = [sound for sound in state.loops if sound != name]
                if action == "loop":
                    state.loops.append(name)
                return [SoundCue(action=action, name=name)]
        return []

    def _note(self, cue: Beat | Play) -> None:
        self.cues.append(cue)
        del self.cues[:-_MOST_CUES]

    def _play(self, play: Play, state: StoryState) -> None:
        self._note(play)
        if isinstance(play, Sustain):
            return
        state.channels = {name: each for name, each in state.channels.items() if name != play.channel}
        if play.sounds and play.loop:
            state.channels[play.channel] = replace(play, queued=False)

    def speak(self, line: Say, store: Store, state: StoryState) -> None:
        """Attributes before a line change the pose of its speaker, if that picture is on show."""
        if not (isinstance(line, Speech) and (line.pose or line.passing)):
            return
        tag, wardrobe = store.cast.speaker_of(line).image, self._script.wardrobe
        if any(each.tag == tag for each in state.sprites):
            if line.pose:
                state.sprites = posed(state.sprites, Pose((tag, *line.pose), tag), wardrobe)
            if line.passing:
                state.sprites_after = state.sprites
                state.sprites = posed(state.sprites, Pose((tag, *line.passing), tag), wardrobe)
