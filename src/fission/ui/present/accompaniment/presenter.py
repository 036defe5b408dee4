"""Plays a theme for where the player is, and sounds for what has just happened."""

from collections.abc import Callable
from itertools import cycle, takewhile
from typing import TYPE_CHECKING

from fission.core.events import Event
from fission.core.modes import Mode
from fission.core.sounds import Part, Play
from fission.session.settings import Settings
from fission.ui.audio import recordings
from fission.ui.audio.clips import Clip
from fission.ui.audio.output import Output, open_speaker
from fission.ui.audio.volumes import Volumes

if TYPE_CHECKING:  # the title screen opens without the rules
    from fission.session.session import Reply, Session
    from fission.ui.present.battle.pictures import Beat

#: Seconds for one theme to give way to the next, and for it to give way to a fight's.
_FADE, _SUDDEN_FADE = 2.0, 0.5
#: Seconds between the sounds of one moment.
_APART = 0.13
#: On the road, one step in so many is heard.
_STRIDE = 4
_CHANNELS_FOR_EFFECTS = 6
_FIGHTS = ("fight", "boss")
#: Outside a journey, only these have our sounds.
_MODES_WITH_SOUNDS = (Mode.DUNGEON, Mode.CAVE)


class Accompaniment:
    """A front end has one, and tells it what is on show after every input and tick. Repeats cost nothing."""

    def __init__(self, settings: Settings, speaker: Callable[[Volumes], Output] = open_speaker) -> None:
        """The speaker is opened for the first sound. It must keep its own time, since it is never pumped."""
        self._settings, self._open = settings, speaker
        self._speaker: Output | None = None
        self._volumes = Volumes.of(settings)
        self._theme: str | None = None
        self._theme_channels = ["theme 1", "theme 2"]  # the one in use first
        self._effect_channels = cycle(f"effect {n}" for n in range(_CHANNELS_FOR_EFFECTS))
        self._strides = cycle(range(_STRIDE))
        self._reply: Reply | None = None
        self._unheard: list[Event] = []

    def at_title(self) -> None:
        """The game's own title is on show, or a menu above it."""
        self._change_theme("title")

    def hush(self) -> None:
        """Something that has none of our music is on show."""
        self._change_theme(None)

    def follow(self, session: "Session", beat: "Beat | None" = None) -> None:
        """A game is on show. While a round is, its `beat` holds back the later sounds and the next theme."""
        if journey := session.journey:
            from fission.ui.present.accompaniment.themes import theme_of

            self._change_theme(self._theme if beat else theme_of(journey, self._theme))
        else:
            self.hush()
        if journey or session.game.mode in _MODES_WITH_SOUNDS:
            self._follow_events(session, beat)

    def _follow_events(self, session: "Session", beat: "Beat | None") -> None:
        from fission.ui.present.accompaniment.effects import effects_of

        if (reply := session.reply) and reply is not self._reply:
            self._reply, self._unheard = reply, list(reply.events) if reply.accepted else []
            if not reply.accepted:
                self._sound(["refusal"])
        later = set(map(id, beat.later if beat else ()))
        if due := list(takewhile(lambda each: id(each) not in later, self._unheard)):
            del self._unheard[: len(due)]
            sounds = effects_of(due, session.journey)
            if sounds != ["step"] or self._theme in _FIGHTS or not next(self._strides):
                self._sound(sounds)

    def _play(self, order: Play, clips: list[Clip]) -> None:
        self._speaker = self._speaker or self._open(self._volumes)
        self._speaker.play(order, clips)

    def _change_theme(self, theme: str | None) -> None:
        """Follow the volumes too. What could not be heard is not played, so a page does not fetch it."""
        if (volumes := Volumes.of(self._settings)) != self._volumes:
            self._volumes = volumes
            if self._speaker:
                self._speaker.set_volume(volumes)
        if (theme := theme if volumes.gain("music") else None) == self._theme:
            return
        fade = _SUDDEN_FADE if theme in _FIGHTS else _FADE
        if self._theme:
            self._play(Play(self._theme_channels[0], fade_out=fade), [])
        self._theme = theme
        if theme:
            self._theme_channels.reverse()
            order = Play(self._theme_channels[0], (theme,), loop=True, fade_in=fade / 2)
            self._play(order, [recordings.theme(theme)])

    def _sound(self, names: list[str]) -> None:
        for place, name in enumerate(names if self._volumes.gain("effects") else ()):
            wait = [Clip(None, Part(end=place * _APART))] if place else []
            self._play(Play(next(self._effect_channels), (name,)), [*wait, recordings.effect(name)])
