"""Reading a story, on any screen: typed text, auto mode, skipping, stepping back, and sound."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from fission.core.game import Event
from fission.storage.replays import BACK
from fission.storage.settings import SettingsFile
from fission.storage.sitting import story_of
from fission.story.game import StoryView
from fission.ui.common.assets import Assets
from fission.ui.common.i18n import authored
from fission.ui.common.play import Play, Reply

if TYPE_CHECKING:
    from fission.ui.common.audio import Speaker

TICK = 1 / 30
_LETTERS_A_TICK = {"slow": 1, "fast": 4, "instant": 10**9}
#: Auto mode waits so many ticks after a line, and one more for each letter.
_PAUSE = 30
_LONGEST_SKIP = 100_000


class Reading:
    def __init__(
        self, play: Play, settings: SettingsFile, do: Callable[[str], Reply], *, aloud: bool
    ) -> None:
        story = story_of(play.game)
        assert story
        self.story = story
        self.assets = Assets(play, story.script)
        self.auto = False
        self.page = 0  # goes up with each line or choice
        self._play = play
        self._settings = settings.values
        self._do = do
        self._speaker: Speaker | None = None
        self._loops: set[str] = set()
        if aloud:
            from fission.ui.common import audio  # which loads pygame

            self._speaker = audio.Speaker(self._settings.volume)
        self._turn_page(play.latest)

    def _turn_page(self, events: list[Event]) -> None:
        view = self.story.view()
        speaker, choices = view.speaker and authored(view.speaker), list(map(authored, view.choices))
        self.view: StoryView = replace(
            view, speaker=speaker, text=authored(view.text), choices=choices, heading=authored(view.heading)
        )
        self.colour = self.story.script.colors.get(view.speaker or "")
        self.typed = len(self.view.text) if view.choices or view.middle else self._speed
        self.page += 1
        self._waited = 0
        self._sound(events)

    @property
    def _speed(self) -> int:
        return _LETTERS_A_TICK[self._settings.text_speed]

    @property
    def typing(self) -> bool:
        return self.typed < len(self.view.text.rstrip())

    @property
    def ticking(self) -> bool:
        return not self._play.game.outcome and (self.typing or (self.auto and not self.view.choices))

    def tick(self) -> bool:
        """Returns whether auto mode is ready to go on."""
        if self.typing:
            if (
                self._speaker
                and self.view.text[self.typed :][: self._speed].strip()
                and self._waited % 2 == 0
            ):
                self._speaker.blip()
            self.typed += self._speed
            self._waited = (self._waited + 1) * self.typing
            return False
        self._waited += 1
        if ready := self.ticking and self._waited > _PAUSE + min(200, len(self.view.text.strip())):
            self._waited = 0
        return ready

    def complete(self) -> None:
        self.typed = len(self.view.text)

    def command(self, command: str) -> None:
        accepted, events = self._do(command)
        if accepted:
            self._turn_page(events)

    def back(self) -> None:
        if self.story.can_step_back:
            self.auto = False
            self.command(BACK)
            self.complete()

    def skip(self) -> None:
        """To the next choice, or to the end."""
        for _page in range(_LONGEST_SKIP):
            if self._play.active is not self.story or self._play.game.commands() != ["next"]:
                break
            self._do("next")
        self.hush()
        self._turn_page([])

    def refresh(self) -> None:
        """The language or the volume may have changed."""
        self._turn_page([])
        self.complete()

    def hush(self) -> None:
        self._loops = set()
        if self._speaker:
            self._speaker.stop()

    def _sound(self, events: list[Event]) -> None:
        """Loops follow the story's state, so that they are right after a load, a skip or a step back too."""
        if not self._speaker:
            return
        self._speaker.set_volume(self._settings.volume)
        loops = set(self.story.state.loops)
        cues = [("stop", name) for name in self._loops - loops]
        cues += [(each.args["action"], each.args["name"]) for each in events if each.type == "sound"]
        cues = [cue for cue in cues if cue[0] != "loop"] + [("loop", name) for name in loops - self._loops]
        for action, name in cues:
            asset = self.story.script.sounds.get(name)
            if asset and (path := self.assets.path("audios", asset)):
                if action == "stop" and name not in loops & self._loops:
                    self._speaker.stop(path)
                elif action != "stop" and not self._speaker.play(path, loop=action == "loop"):
                    self.assets.unreadable(asset)
        self._loops = loops
