"""What both sieges share as a `Game`: the clock, the commands and the end."""

from abc import abstractmethod
from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, partial
from typing import ClassVar, Self

from msgspec import ValidationError

from fission.core import codec
from fission.core.events import Event, Refused, UnknownCommand, event
from fission.core.game import Command, Game, Loadout, Outcome, Plan, State, acceptable, whole_number, words
from fission.core.grid import Point
from fission.core.modes import Mode
from fission.core.problems import Problem
from fission.siege import partners
from fission.siege.charts import LANES, Note
from fission.siege.defence import Defence
from fission.siege.field import CELLS, COLUMNS, ENTRY, EXIT, ROWS
from fission.siege.rhythm import Judge
from fission.siege.rules import REACH, Points, Stage
from fission.siege.state import FULL, Half, SiegeState
from fission.siege.view import Briefing, EnemyView, Gauges, NoteView, SiegeView, WaveView

LONGEST_ADVANCE = 3_600_000
#: The view shows the notes that are due within so many milliseconds.
HORIZON = 3000
_MINUTES = 6 * 60
_COMPUTERS_HALVES: dict[str, list[Half]] = {"rhythm": ["rhythm"], "defence": ["defence"], "none": []}


class Siege(Game):
    MODE = Mode.SIEGE
    KEEPS_TIME = True
    BUILDERS_VERBS: ClassVar[tuple[str, ...]]

    judge: Judge
    defence: Defence

    def __init__(
        self,
        stage: Stage,
        seed: int,
        computer: Collection[Half] = (),
        hits: int = partners.PARTNER_HITS,
        loadout: Loadout | None = None,
        saved: State | None = None,
    ) -> None:
        """`hits` is the percentage of the notes that the computer hits, if the rhythm is its half."""
        self.stage = stage
        self.seed = seed
        self.loadout = loadout
        self._hits = hits
        start = 0 if stage.chart.first_ms >= 0 else stage.chart.first_ms - REACH
        blank = SiegeState(ms=start, computer=sorted(computer), money=0, lives=0)
        self.state = blank if saved is None else codec.load(saved, SiegeState)
        self.opening = [event("siege_begins", title=stage.title)] if saved is None else []
        self._set_up(fresh=saved is None)
        self._check_state()

    @abstractmethod
    def _set_up(self, *, fresh: bool) -> None:
        """Make the judge and the defence, and give a fresh game its money and lives."""

    @abstractmethod
    def _answer_stroke(self, judged: list[Event], together: int) -> list[Event]:
        """All that comes of a stroke, given what `Judge.press` made of it."""

    @abstractmethod
    def advice(self) -> Command | None:
        """What the computer would do now, as the builder."""

    @abstractmethod
    def briefing(self) -> Briefing: ...

    def _check_state(self) -> None:
        state, stage, steps = self.state, self.stage, self.defence.steps
        towers, enemies = [*state.towers, *(shot.tower for shot in state.shots)], state.enemies.values()
        if ENTRY not in steps or any(
            each.kind not in stage.towers
            or each.position not in CELLS
            or each.speciality not in ("", *stage.towers[each.kind].specialities)
            for each in towers
        ):
            raise ValidationError("Expected towers that the stage allows")
        if any(
            each.kind not in stage.enemies or each.onward not in steps or each.tile == EXIT
            for each in enemies
        ):
            raise ValidationError("Expected enemies of the stage, on its path")
        if any(
            passed > len(lane) for passed, lane in zip(state.rhythm.passed, stage.chart.lanes, strict=True)
        ):
            raise ValidationError("Expected notes that the chart has")

    def snapshot(self) -> State:
        state: State = codec.dump(self.state)
        return state

    def fingerprint(self) -> list[object]:
        state, rhythm = self.state, self.state.rhythm
        return [
            [state.ms, state.money, state.lives, state.spawned, bool(state.outcome)],
            [rhythm.score, rhythm.combo, rhythm.missed],
            [[each.kind, each.position] for each in state.towers],
            sum(each.hp for each in state.enemies.values()),
        ]

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def warnings(self) -> Sequence[Problem]:
        return self.stage.warnings

    # Commands

    def apply(self, command: Command) -> list[Event]:
        return self._plan(command)()

    def join(self, earlier: Command, later: Command) -> Command | None:
        """Join two advances, since a siege does not mind how its time is cut into frames."""
        match [words(earlier), words(later)]:
            case [["advance", first], ["advance", second]]:
                before, more = whole_number(first), whole_number(second)
                if before is not None and more is not None and before + more <= LONGEST_ADVANCE:
                    return f"advance {before + more}"
        return None

    def commands(self) -> list[Command]:
        """Examples of what would be accepted, since times and places are free."""
        return acceptable([*self._examples(), "leave"], self._plan)

    def _examples(self) -> Iterator[Command]:
        state = self.state
        yield from ("advance 100", "advance 1000")
        for note, held in self.notes_until(state.ms + HORIZON):
            yield (
                f"release {note.lane} {max(state.ms, note.last)}"
                if held
                else f"press {note.lane} {max(state.ms, note.time)}"
            )
        free = (cell for cell in CELLS if cell not in self.stage.path and cell not in self.defence.towers)
        x, y = next(free, CELLS[1])
        yield from (f"build {kind} {x} {y}" for kind in self.stage.towers)
        yield from ("sell {} {}".format(*tower.position) for tower in state.towers[:4])

    def _plan(self, command: Command) -> Plan:
        if self.outcome:
            raise Refused("game_over")
        parts, verbs = _parse(command), {"rhythm": ("press", "release"), "defence": self.BUILDERS_VERBS}
        if parts and any(parts[0] in verbs[half] for half in self.state.computer):
            raise Refused("computers_half")
        return self._plan_words(parts)

    def _plan_words(self, words: list[str | int]) -> Plan:
        match words:
            case ["advance", int(ms)] if 0 <= ms <= LONGEST_ADVANCE:
                return partial(self._advance, self.state.ms + ms)
            case ["advance", *_]:
                raise Refused("bad_advance", longest=LONGEST_ADVANCE)
            case ["press" | "release" as verb, int(lane), int(at)] if (
                0 <= lane < LANES and at - self.state.ms <= LONGEST_ADVANCE
            ):
                if at < self.state.ms:
                    raise Refused("time_past", ms=self.state.ms)
                return lambda: self._advance(at) + self._strike_key(verb == "press", lane)
            case ["build", str(kind), int(x), int(y)] if kind in self.stage.towers:
                self.defence.check_site(Point(x, y))
                self._check_price(self.stage.towers[kind].price)
                return partial(self.defence.build, kind, Point(x, y))
            case ["sell", int(x), int(y)]:
                if (x, y) not in self.defence.towers:
                    raise Refused("no_tower")
                return partial(self.defence.sell, Point(x, y))
            case ["computer", str(half)] if self.loadout and half in _COMPUTERS_HALVES:
                return partial(self._share, list(_COMPUTERS_HALVES[half]))
            case ["leave"] if self.loadout:
                return partial(self._finish, False)
        raise Refused(UnknownCommand())

    def _check_price(self, price: int) -> None:
        if self.state.money < price:
            raise Refused("too_poor", price=price)

    def _share(self, computer: list[Half]) -> list[Event]:
        self.state.computer = computer
        return []

    # Time

    @cached_property
    def _strokes(self) -> list[partners.Stroke]:
        return partners.drumming(self.stage.chart, self.seed, self._hits)

    def _advance(self, end: int) -> list[Event]:
        """The computer's strokes of a millisecond come as that millisecond ends, however time is cut."""
        state, events = self.state, []
        strokes = self._strokes if "rhythm" in state.computer else []
        for index in range(bisect_right(strokes, state.ms - 1, key=lambda each: each.time), len(strokes)):
            if strokes[index].time >= end or self.outcome:
                break
            events += self._pass_time(strokes[index].time) + self._strike_key(*strokes[index][1:])
        return events + self._pass_time(end)

    def _pass_time(self, end: int) -> list[Event]:
        state, events, deadline = self.state, [], self.judge.deadline()
        tick = self.defence.TICK
        while state.ms < end and not state.outcome:
            next_miss = end if deadline is None else max(deadline, state.ms + 1)
            state.ms = min(end, state.ms - state.ms % tick + tick, next_miss)
            if deadline is not None and state.ms >= deadline:
                events += self.judge.miss_the_late()
                deadline = self.judge.deadline()
            if state.ms % tick == 0:
                events += self.defence.tick()
                events += self._check_end()
            if state.ms % partners.BUILDER_MS == 0 and "defence" in state.computer and not state.outcome:
                events += self._plan_words(_parse(move))() if (move := self.advice()) else []
        return events

    def _strike_key(self, presses: bool, lane: int) -> list[Event]:
        if self.outcome:
            return []
        judged, together = self.judge.press(lane) if presses else (self.judge.release(lane), 0)
        return self._answer_stroke(judged, together) + self._check_end()

    def _check_end(self) -> list[Event]:
        return self._finish(bool(self.state.lives)) if not self.state.lives or self.defence.is_clear else []

    def _finish(self, won: bool) -> list[Event]:
        items = {"lives": self.state.lives * won} if self.loadout else {}
        self.state.outcome = Outcome("won" if won else "lost", minutes=_MINUTES, items=items)
        return [event("siege_won" if won else "siege_lost")]

    @property
    def can_retry(self) -> bool:
        return bool(self.outcome) and not self.loadout

    def retry(self) -> Self:
        return type(self)(self.stage, self.seed, self.state.computer, self._hits)

    # What is seen

    @property
    def awaits_builder(self) -> bool:
        """Whether the builder must ask in so many words for time to start."""
        return False

    def gauges(self) -> Gauges | None:
        return None

    def takings(self) -> int | None:
        """What the boards rank in place of the money that is left, where the rules have a bounty."""
        return None

    def wave_view(self) -> WaveView | None:
        """The next wave, where the players are warned of it."""
        return None

    def notes_until(self, time: int) -> Iterator[tuple[Note, bool]]:
        """The notes still to be played by this time, each with whether it is being held."""
        rhythm = self.state.rhythm
        for lane, passed, end in zip(self.stage.chart.lanes, rhythm.passed, rhythm.held, strict=True):
            if end is not None and passed:
                yield lane[passed - 1]._replace(end=end), True
            due = bisect_right(lane, time, key=lambda each: each.time)
            yield from ((note, False) for note in lane[passed:due])

    def view(self) -> SiegeView:
        state, rhythm, path = self.state, self.state.rhythm, self.stage.path
        notes, gauges = sorted(self.notes_until(state.ms + HORIZON)), self.gauges() or Gauges(FULL, 0, 0)
        return SiegeView(
            time_ms=state.ms,
            beat=self.stage.chart.beats_at(state.ms),
            money=state.money,
            lives=state.lives,
            score=rhythm.score,
            combo=rhythm.combo,
            perfect=rhythm.perfect,
            good=rhythm.good,
            missed=rhythm.missed,
            notes=[NoteView(note.lane, note.time, note.end, held) for note, held in notes],
            enemies=[
                EnemyView(each.kind, each.position, each.hp / Points.PARTS) for each in state.enemies.values()
            ],
            enemies_to_come=len(self.stage.spawns) - state.spawned,
            towers=list(state.towers),
            origin=Point(0, 0),
            tiles=[["path" if (x, y) in path else "ground" for x in range(COLUMNS)] for y in range(ROWS)],
            edition=self.stage.edition,
            next_wave=self.wave_view(),
            power=gauges.power * 100 // FULL,
            charge=gauges.charge * 100 // FULL,
            strays=rhythm.strays,
            takings=self.takings(),
        )


def _parse(command: Command) -> list[str | int]:
    return [word if (number := whole_number(word)) is None else number for word in words(command)]
