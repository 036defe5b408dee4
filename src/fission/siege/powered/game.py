"""The current siege as a `Game`."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cached_property, partial
from typing import get_args

from msgspec.structs import asdict, replace

from fission.core.events import Event, Refused, event
from fission.core.game import Command, Plan
from fission.core.grid import Point
from fission.siege.clock import Siege
from fission.siege.events import Flawless
from fission.siege.field import CELLS, tile_at
from fission.siege.powered.builder import Style, next_move, upgrade_to
from fission.siege.powered.defence import PoweredDefence
from fission.siege.powered.stages import PoweredStage
from fission.siege.powered.turbines import PoweredJudge
from fission.siege.powered.waves import Wave, answer_to, waves_of
from fission.siege.rules import Trait
from fission.siege.state import FULL, TOP_LEVEL, Tower
from fission.siege.view import Briefing, Gauges, GroupView, SiegeView, SpecialityView, WaveView

#: Notes fire the towers no more often than this, so a chord is one shot and a dense chart no flood of them.
RELOAD_MS = 110
#: So many hits without a chord count as one.
HITS_FOR_A_CHORD = 8


class PoweredSiege(Siege):
    BUILDERS_VERBS = ("build", "sell", "upgrade", "surge")

    stage: PoweredStage
    judge: PoweredJudge
    defence: PoweredDefence

    def _set_up(self, *, fresh: bool) -> None:
        state, tuning, flags = self.state, self.stage.tuning, self.loadout.flags if self.loadout else {}
        helpers = [helper for flag, helper in tuning.helpers.items() if flags.get(flag)]
        self._helpers = [
            event("setback" if each.is_setback else "helper", **asdict(each)) for each in helpers
        ]
        if fresh:
            state.money = tuning.money + sum(each.money for each in helpers)
            state.lives = max(1, tuning.lives + sum(each.lives for each in helpers))
            state.towers = [Tower(each.tower, Point(each.x, each.y)) for each in helpers if each.tower]
            self.opening = [*self.opening, *self._helpers]
        levels = tuning.toughness
        toughness = levels.journey if self.loadout else levels.hard if self.stage.hard else levels.easy
        self.judge = PoweredJudge(self.stage.chart, state, tuning, helpers)
        self.defence = PoweredDefence(self.stage, state, toughness, helpers)

    def fingerprint(self) -> list[object]:
        state = self.state
        levels = [each.speciality or each.level for each in state.towers]
        return [*super().fingerprint(), [state.turbines.power, state.turbines.charge], levels]

    # Commands

    def _examples(self) -> Iterator[Command]:
        yield from super()._examples()
        yield from ("upgrade {} {}".format(*tower.position) for tower in self.state.towers)
        yield from (each.command for each in self.specialities())
        if first := min(self.state.enemies.values(), key=self.defence.time_left, default=None):
            yield "surge {} {}".format(*tile_at(*first.position))

    def _plan_words(self, words: list[str | int]) -> Plan:
        match words:
            case ["upgrade", int(x), int(y)]:
                return self._plan_upgrade(Point(x, y), None)
            case ["upgrade", str(name), int(x), int(y)]:
                return self._plan_upgrade(Point(x, y), name)
            case ["surge", int(x), int(y)]:
                if (x, y) not in CELLS:
                    raise Refused("off_the_field")
                if self.state.turbines.charge < FULL:
                    raise Refused("not_charged")
                return lambda: self.defence.surge(Point(x, y)) + self._check_end()
        return super()._plan_words(words)

    def _plan_upgrade(self, cell: Point, speciality: str | None) -> Plan:
        if not (tower := self.defence.towers.get(cell)):
            raise Refused("no_tower")
        if upgrade := self.defence.upgrade_of(tower):
            if speciality:
                raise Refused("not_top_level", level=TOP_LEVEL)
            self._check_price(upgrade.price)
            return partial(self.defence.upgrade, tower, upgrade.price)
        if not (prices := self.defence.specialities_for(tower)):
            raise Refused("top_level")
        if speciality is None or speciality not in prices:
            raise Refused("which_speciality", commands=" / ".join(upgrade_to(name, tower) for name in prices))
        self._check_price(prices[speciality])
        return partial(self.defence.specialise, tower, speciality, prices[speciality])

    def advice(self) -> Command | None:
        return None if self.outcome else next_move(self, Style())

    def _answer_stroke(self, judged: list[Event], together: int) -> list[Event]:
        state, turbines, events = self.state, self.state.turbines, list(judged)
        if events and self.judge.full_combo:
            state.money += (prize := self.stage.tuning.full_combo * (1 if state.rhythm.good else 2))
            events.append(Flawless(prize))
        events += self.judge.charge(events)
        if together:
            chord = together == 2 or turbines.since_chord + 1 >= HITS_FOR_A_CHORD
            turbines.since_chord = 0 if chord else turbines.since_chord + 1
            if loaded := together == 1 and state.ms - turbines.fired >= RELOAD_MS:
                turbines.fired = state.ms
            due = {"note": loaded, "chord": chord, "beat": False}
            events += self.defence.volley(lambda kind: due[kind.fires])
        return events

    # What is seen

    @property
    def awaits_builder(self) -> bool:
        return bool(self.loadout) and self.state.ms <= 0

    def gauges(self) -> Gauges:
        return Gauges(self.state.turbines.power, self.state.turbines.charge, self.stage.tuning.surge.radius)

    def takings(self) -> int | None:
        state = self.state
        return (
            state.money + state.spent + state.bounty
            if self.stage.tuning.bounty and not self.loadout
            else None
        )

    def specialities(self) -> list[SpecialityView]:
        return [
            SpecialityView(upgrade_to(name, tower), price, self.stage.towers[tower.kind].specialities[name])
            for tower in self.state.towers
            for name, price in self.defence.specialities_for(tower).items()
        ]

    def briefing(self) -> Briefing:
        answers = {trait: answer_to(trait, self.stage.towers) or "" for trait in get_args(Trait)}
        essentials = [event("about_the_aim"), event("about_waves", **answers), event("about_the_surge")]
        details = [event("about_power"), event("about_sites"), event("about_planes")]
        details += [event("about_takings")] if self.takings() is not None else []
        return Briefing(essentials, details, self._helpers)

    @cached_property
    def waves(self) -> list[Wave]:
        return waves_of(self.stage.spawns)

    @property
    def next_wave(self) -> Wave | None:
        """The first wave of which nobody has come yet."""
        index = bisect_left(self.waves, self.state.spawned, key=lambda each: each.first)
        return self.waves[index] if index < len(self.waves) else None

    @cached_property
    def shots_a_minute(self) -> dict[str, int]:
        """About how often each kind of tower fires, over the whole song."""
        chart = self.stage.chart
        times = Counter(note.time for note in chart.notes())
        length = max(1000, chart.last_ms - chart.first_ms)
        chords = max(sum(count > 1 for count in times.values()), len(times) // HITS_FOR_A_CHORD)
        counts = {
            "note": len(times),
            "chord": chords,
            "beat": chart.beats_at(chart.last_ms) - chart.beats_at(chart.first_ms),
        }
        return {
            name: max(1, counts[kind.fires] * 60_000 // length // (kind.every if kind.fires == "beat" else 1))
            for name, kind in self.stage.towers.items()
        }

    def wave_view(self) -> WaveView | None:
        if not (wave := self.next_wave):
            return None
        traits = {name: self.stage.enemies[name].trait for name in wave.counts}
        groups = [
            GroupView(name, count, traits[name], answer_to(traits[name], self.stage.towers))
            for name, count in wave.counts.items()
        ]
        return WaveView(max(0, wave.time - self.state.ms), groups)

    def view(self) -> SiegeView:
        if "defence" in self.state.computer:
            return super().view()
        return replace(super().view(), specialities=self.specialities(), advice=self.advice())
