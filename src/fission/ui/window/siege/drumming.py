"""What a siege and its practice share: the song's clock, the lanes' keys, and the sound effects."""

from collections.abc import Iterable

from fission.core.events import Event
from fission.siege.events import Good, Perfect, Stray
from fission.ui.audio.song_clock import SongClock
from fission.ui.audio.speaker import Speaker
from fission.ui.audio.volumes import Volumes
from fission.ui.present.siege.looks import FIELD_TONES, Tones
from fission.ui.window.canvas import Canvas
from fission.ui.window.siege.lanes import Lanes
from fission.ui.window.window import Key, Screen, Window

_STROKES: dict[type[Event], Tones] = {
    Perfect: ((1760, 0.04, 0.45), (2640, 0.03, 0.25)),
    Good: ((1320, 0.04, 0.35),),
    Stray: ((147, 0.07, 0.9),),
}


class DrummingScreen(Screen):
    clock: SongClock
    lanes: Lanes

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._values = window.settings.values
        self.offset = self._values.offset_ms
        self._down: set[int] = set()
        #: When a countdown ends, until which no key is judged.
        self._resumes: float | None = None
        self._speaker = Speaker(Volumes(self._values.volume))
        for pitch, seconds, _loudness in (
            tone for tones in (_STROKES | FIELD_TONES).values() for tone in tones
        ):
            self._speaker.blip(pitch, seconds, 0)  # made now, so that none holds up a frame of the song

    @property
    def interval(self) -> float:
        return 1 / 120

    def close(self) -> None:
        self.clock.pause()

    def _song_ms(self, at: float | None = None) -> float:
        return self.clock.ms(at) - self.offset

    def _notice(self, events: Iterable[Event]) -> None:
        """Show and sound what has happened. Hits are heard only when a player makes them."""
        strokes = _STROKES if self.lanes.presenter.drumming else {}
        for happened in events:
            self.lanes.notice(happened)
            for tone in FIELD_TONES.get(type(happened)) or strokes.get(type(happened), ()):
                self._speaker.blip(*tone)

    def _stroke(self, key: Key, verb: str) -> bool:
        """Play a key at the time when it was seen, and return whether it is a lane's."""
        if key.place not in self._values.lane_keys:
            return False
        lane, ms = self._values.lane_keys.index(key.place), self._song_ms(key.at)
        (self._down.add if verb == "press" else self._down.discard)(lane)
        if self.lanes.presenter.drumming:
            (self.lanes.press if verb == "press" else self.lanes.release)(lane, ms)
            if self._resumes is None:
                self.lanes.presenter.stroke(verb, lane, ms)
        return True

    def release(self, key: Key) -> None:
        self._stroke(key, "release")

    def _draw_lanes(self, canvas: Canvas) -> None:
        self.lanes.draw(canvas, self._song_ms(), self._values.scroll_speed, self._values.lane_keys)
        self.window.poll()
