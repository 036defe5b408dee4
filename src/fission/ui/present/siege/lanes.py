"""The drummer's side of a siege, in play and in practice. The front end keeps the song's time."""

from collections.abc import Callable, Container
from itertools import pairwise

from fission.core.events import Event
from fission.core.game import Command
from fission.siege import practice
from fission.siege.clock import Siege
from fission.siege.events import Hit
from fission.siege.rules import REACH
from fission.siege.state import FULL
from fission.ui.present.siege.view import FallingNote, LanesView, PracticeView
from fission.ui.text.i18n import _
from fission.ui.text.siege_words import accuracy, minutes, name_of

#: The speeds of practice, in percent.
RATES = range(50, 101, 10)
#: The game follows the song in steps of so many milliseconds.
_STEP = 10
#: A kind of note is explained from this long before the first one, until this long after it.
_BEFORE_MS, _AFTER_MS = 3000, 2000
#: A hit that is nearer than this is neither early nor late.
_EXACT_MS = 10
#: No one command takes the game further than this, whatever time a front end gives.
_LONGEST_LEAP = 60_000


def sight_ms(scroll_speed: int) -> float:
    """How long a note is in sight, as in osu!mania."""
    return 11_485 / scroll_speed


def lateness(hit: Hit) -> str:
    word = _("early") if hit.error < 0 else _("late")
    return f"{word} {abs(hit.error)} ms" if abs(hit.error) >= _EXACT_MS else ""


class LanesPresenter:
    def __init__(self, game: Siege, do: Callable[[Command], object]) -> None:
        """`do` carries out a command."""
        self._game, self._do = game, do
        notes = game.stage.chart.notes()
        self._hold = next((note.time for note in notes if note.end is not None), None)
        self._chord = next((a.time for a, b in pairwise(notes) if a.time == b.time), None)

    @property
    def time_ms(self) -> int:
        return self._game.state.ms

    @property
    def beat(self) -> int:
        return self._game.stage.chart.beats_at(self.time_ms)

    @property
    def drumming(self) -> bool:
        """Whether a player keeps the rhythm."""
        return "rhythm" not in self._game.state.computer

    def advance_to(self, ms: float) -> bool:
        """Bring the game up to the song's time, and return whether it was behind."""
        if (behind := int(ms) // _STEP * _STEP - self.time_ms) > 0:
            self._do(f"advance {min(behind, _LONGEST_LEAP)}")
        return behind > 0

    def stroke(self, verb: str, lane: int, ms: float) -> None:
        """Press or release at the key's own time, so that the frame rate cannot change a judgement."""
        if verb == "release" and self._game.state.rhythm.held[lane] is None:
            return
        if not self._game.outcome and -REACH <= ms - self.time_ms <= _LONGEST_LEAP:
            self._do(f"{verb} {lane} {max(self.time_ms, round(ms))}")

    def let_go(self, down: Container[int]) -> None:
        """Release each hold whose key is no longer down, as after a pause."""
        for lane, end in enumerate(self._game.state.rhythm.held):
            if self.drumming and end is not None and lane not in down:
                self.stroke("release", lane, self.time_ms)

    def view(self, ms: float, sight: float) -> LanesView:
        """The lanes at this song time, with the notes that have no further than `sight` to fall."""
        chart = self._game.stage.chart
        now, notes = chart.fallen(ms), []
        for (time, lane, end), held in self._game.notes_until(int(chart.time_of(now + sight))):
            tail = None if end is None else chart.fallen(end) - now
            notes.append(FallingNote(lane, 0 if held else chart.fallen(time) - now, tail, held))
        rhythm = self._game.state.rhythm
        return LanesView(notes, rhythm.combo, accuracy(rhythm), chart.beats_at(int(ms), 4) % 4 == 0)

    def tip(self, keys: str) -> str:
        """Without `keys`, the player has fingers."""
        rhythm, gauges = self._game.state.rhythm, self._game.gauges()
        if not self.drumming:
            return ""
        if rhythm.perfect + rhythm.good < 5:
            pressing = _("Press {keys} as each note meets the line.").format(keys=keys)
            return pressing if keys else _("Tap each lane as its note meets the line.")
        if self._is_near(self._hold):
            return _("Hold a long note, and let go at its end.")
        if self._is_near(self._chord):
            return _("Two notes at once fire the missiles.")
        if gauges and gauges.power < FULL // 2:
            return _("Power is low. Press only for notes that you can hit.")
        return ""

    def _is_near(self, time: int | None) -> bool:
        return time is not None and time - _BEFORE_MS <= self.time_ms <= time + _AFTER_MS


class PracticePresenter:
    """One section of a siege's song, over and over. The siege itself is left alone."""

    def __init__(self, siege: Siege, notice: Callable[[list[Event]], None]) -> None:
        self._siege, self._notice = siege, notice
        self._sections = practice.sections(siege.stage.chart)
        self.choose(0, 70)

    def choose(self, section: int, rate: int) -> None:
        self.section = max(0, min(len(self._sections) - 1, section))
        self.rate = max(RATES[0], min(RATES[-1], rate))
        self.part = self._sections[self.section]
        self._stage = practice.slowed(self._siege.stage, self.part, self.rate)
        self._length = (self.part.end - self.part.start) * 100 // self.rate
        self._loops: list[float] = []
        self._start_loop()

    def _start_loop(self) -> None:
        self.game = type(self._siege)(self._stage, 0)
        self.lanes = LanesPresenter(self.game, lambda command: self._notice(self.game.apply(command)))

    def loop_if_over(self) -> bool:
        if over := self.game.state.ms >= self._length:
            self._loops.append(accuracy(self.game.state.rhythm))
            self._start_loop()
        return over

    def view(self) -> PracticeView:
        heading = _("Section {number} of {count}, from {time} (Left, Right)").format(
            number=self.section + 1, count=len(self._sections), time=minutes(self.part.notes[0].time)
        )
        state, counts = self.game.state, [len(each.notes) for each in self._sections]
        done, loops = max(0, state.ms) / self._length, [*self._loops, accuracy(state.rhythm)]
        return PracticeView(name_of(self._stage.title), heading, counts, self.section, self.rate, done, loops)
