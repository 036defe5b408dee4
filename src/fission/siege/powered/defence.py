"""The defence half: towers with levels, whose shots land at once and are as strong as the power."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import islice
from math import isqrt
from typing import NamedTuple

from msgspec.structs import replace

from fission.core.events import Event
from fission.core.grid import Point
from fission.siege.defence import Defence, Upgrade
from fission.siege.events import Specialised, Surged, Upgraded
from fission.siege.field import ENTRY, EXIT, TILE, centre, next_tile
from fission.siege.powered.stages import PoweredStage
from fission.siege.powered.tuning import Helper
from fission.siege.rules import REACH, Against, EnemyKind, Speciality, TowerKind, through_shield
from fission.siege.state import FULL, STRIDE, TOP_LEVEL, Enemy, SiegeState, Tower
from fission.siege.view import Trace

#: The length in pixels of the straight line that flying enemies take.
FLIGHT = isqrt(centre(ENTRY).squared_distance(centre(EXIT)))
_MOST_TRACES = 96
_ORDINARY = Speciality(price=1)


class _Target(NamedTuple):
    key: int
    x: int
    y: int
    kind: EnemyKind


class PoweredDefence(Defence):
    TICK = 50

    def __init__(
        self, stage: PoweredStage, state: SiegeState, toughness: int, helpers: Sequence[Helper]
    ) -> None:
        """`toughness` is the enemies' HP at the start, as a percentage of their kinds'."""
        super().__init__(stage, state)
        self.traces: deque[Trace] = deque(maxlen=_MOST_TRACES)
        self._tuning = stage.tuning
        self._toughness = toughness * max(10, 100 + sum(each.toughness for each in helpers)) // 100
        pace = max(10, 100 + sum(each.speed for each in helpers))
        self.paces = {
            name: max(1, kind.speed * self.TICK * TILE // FLIGHT)
            if kind.trait == "flying"
            else min(STRIDE, kind.speed * self.TICK * pace // 100)
            for name, kind in stage.enemies.items()
        }
        self._kinds = {(name, ""): kind for name, kind in stage.towers.items()} | {
            (name, own): kind.specialised(speciality)
            for name, kind in stage.towers.items()
            for own, speciality in kind.specialities.items()
        }
        self._song_ends = stage.chart.last_ms + REACH

    @property
    def is_clear(self) -> bool:
        """The song is always played out."""
        return super().is_clear and self._state.ms > self._song_ends

    # Building

    def kind_of(self, tower: Tower) -> TowerKind:
        return self._kinds[tower.kind, tower.speciality]

    def speciality_of(self, tower: Tower) -> Speciality:
        return self.kind_of(tower).specialities.get(tower.speciality, _ORDINARY)

    def range_of(self, tower: Tower) -> int:
        return super().range_of(tower) * self._tuning.levels.range[tower.level - 1] // 100

    def upgrade_of(self, tower: Tower) -> Upgrade | None:
        if (level := tower.level) == TOP_LEVEL:
            return None
        levels = self._tuning.levels
        price = self._stage.towers[tower.kind].price * levels.price[level] // 100
        return Upgrade(price, 100 * levels.damage[level] // levels.damage[level - 1] - 100)

    def specialities_for(self, tower: Tower) -> dict[str, int]:
        kind = self.kind_of(tower)
        if tower.level < TOP_LEVEL or tower.speciality:
            return {}
        return {name: kind.price * each.price // 100 for name, each in kind.specialities.items()}

    def refund(self, tower: Tower) -> int:
        last = self.speciality_of(tower).price if tower.speciality else 0
        return self.kind_of(tower).price * (sum(self._tuning.levels.price[: tower.level]) + last) // 200

    def build(self, kind: str, cell: Point) -> list[Event]:
        self._state.spent += self._stage.towers[kind].price
        return super().build(kind, cell)

    def sell(self, cell: Point) -> list[Event]:
        self._state.spent -= self.refund(self.towers[cell])
        return super().sell(cell)

    def upgrade(self, tower: Tower, price: int) -> list[Event]:
        self._improve(tower, replace(tower, level=tower.level + 1), price)
        return [Upgraded(tower.kind, tower.level + 1, *tower.position)]

    def specialise(self, tower: Tower, name: str, price: int) -> list[Event]:
        self._improve(tower, replace(tower, speciality=name), price)
        return [Specialised(tower.kind, tower.level, *tower.position, name)]

    def _improve(self, tower: Tower, better: Tower, price: int) -> None:
        self._spend(price)
        self._state.towers[self._state.towers.index(tower)] = better
        self._reroute()

    def _spend(self, price: int) -> None:
        self._state.money -= price
        self._state.spent += price

    # Time

    def _fire_on(self, beat: int) -> list[Event]:
        ms, chart = self._state.ms, self._stage.chart
        count = chart.count_at(ms)
        counted, coasting = count != chart.count_at(ms - self.TICK), ms > self._song_ends

        def is_due(kind: TowerKind) -> bool:
            """Once the notes have run out, the towers that they fired keep to the beat."""
            if kind.fires == "beat":
                return kind.every == 1 or (counted and count % kind.every == kind.on_beat)
            return coasting and (kind.fires == "note" or beat % 4 == 0)

        return self.volley(is_due)

    def toughened(self, points: int, ms: int) -> int:
        """The HP of an enemy that comes at this time."""
        return min(10**15, max(1, self._grown(points, ms) * self._toughness // 100))

    def _grown(self, points: int, ms: int) -> int:
        """Growth stops with the last note."""
        return points + points * self._tuning.toughness.growth * max(0, min(ms, self._song_ends)) // 6_000_000

    def _new_enemy(self, name: str) -> Enemy:
        kind, ms = self._stage.enemies[name], self._state.ms
        hp, flies = self.toughened(kind.hp, ms), kind.trait == "flying"
        onward = EXIT if flies else next_tile(ENTRY, self.steps)
        return Enemy(name, hp, ms, ENTRY, onward, full=hp, flies=flies)

    def time_left(self, enemy: Enemy) -> int:
        """The milliseconds until the enemy reaches the exit."""
        left = (self.steps[enemy.onward] + 1) * STRIDE - enemy.progress
        return left * self.TICK // self.paces[enemy.kind]

    # Shooting

    def _targets(self) -> list[_Target]:
        """The enemies, in the order in which they will reach the exit."""
        kinds = self._stage.enemies
        order = sorted(self._state.enemies.items(), key=lambda each: self.time_left(each[1]))
        return [_Target(key, *enemy.position, kinds[enemy.kind]) for key, enemy in order]

    def volley(self, is_due: Callable[[TowerKind], bool]) -> list[Event]:
        """Each tower that is due aims at the enemy in range that it is best against, and then the first."""
        state, events = self._state, list[Event]()
        due = [tower for tower in state.towers if is_due(self.kind_of(tower))] if state.enemies else []
        targets = self._targets() if due else []
        wanted = {each: _in_order(each, targets) for each in {self.kind_of(tower).against for tower in due}}
        for tower in due:
            kind, (x, y), reach = self.kind_of(tower), centre(tower.position), self.range_of(tower) ** 2
            if state.money < kind.shot_price:
                continue
            others = wanted[kind.against]
            near = (a for a in others if (a.x - x) ** 2 + (a.y - y) ** 2 <= reach and a.key in state.enemies)
            if aims := list(islice(near, self.speciality_of(tower).targets)):
                self._spend(kind.shot_price)
            for aim in aims:
                events += self._shoot(tower, kind, aim, others)
        return events

    def _shoot(self, tower: Tower, kind: TowerKind, aim: _Target, others: list[_Target]) -> list[Event]:
        state, speciality, events = self._state, self.speciality_of(tower), []
        damage = kind.damage * kind.shots * self._tuning.levels.damage[tower.level - 1] * state.turbines.power
        self.traces.append(Trace(state.ms, tower, aim.x, aim.y, self._share(kind, aim), kind.splash))
        for each in _within(kind.splash, aim.x, aim.y, others) if kind.splash else [aim]:
            events += self._hurt(each, damage * self._share(kind, each) // (10_000 * FULL))
            if tower.speciality and each.key in state.enemies:
                self._afflict(each, speciality)
        return events

    def _share(self, kind: TowerKind, target: _Target) -> int:
        """The percentage of a tower's damage that gets through."""
        enemy, share = self._state.enemies.get(target.key), kind.against.percent(target.kind.trait)
        return max(100, share) if enemy and enemy.exposed > self._state.ms else share

    def _afflict(self, target: _Target, speciality: Speciality) -> None:
        """Between two stuns an enemy walks for as long as one lasts, so no towers can hold it for good."""
        enemy, ms = self._state.enemies[target.key], self._state.ms
        if speciality.expose_ms:
            enemy.exposed = max(enemy.exposed, ms + speciality.expose_ms)
        stun = speciality.stun_ms * self._state.turbines.power // FULL
        if stun and not target.kind.boss and ms >= enemy.stunned + max(self.TICK, stun):
            enemy.stunned = ms + stun

    def destroy(self, key: int) -> Event:
        state, enemy = self._state, self._state.enemies[key]
        if bounty := self._tuning.bounty:
            left = max(0, bounty.within_ms - max(0, state.ms - enemy.born))
            state.bounty += (
                self._stage.enemies[enemy.kind].pays * bounty.percent * left // (100 * bounty.within_ms)
            )
        return super().destroy(key)

    def _hurt(self, target: _Target, damage: int) -> list[Event]:
        if not (enemy := self._state.enemies.get(target.key)):
            return []
        if target.kind.boss:
            damage = through_shield(damage, self._stage.chart.count_at(self._state.ms))
        enemy.hp = max(0, enemy.hp - damage)
        return [] if enemy.hp else [self.destroy(target.key)]

    def surge(self, cell: Point) -> list[Event]:
        """Harm every trait alike, by as much more as the enemies have grown, and stun all but a boss."""
        state, surge = self._state, self._tuning.surge
        state.turbines.charge = 0
        struck = _within(surge.radius, *centre(cell), self._targets())
        events: list[Event] = [Surged(cell.x, cell.y, len(struck))]
        for target in struck:
            if not target.kind.boss:
                state.enemies[target.key].stunned = state.ms + surge.stun_ms
            events += self._hurt(target, self._grown(surge.damage, state.ms))
        return events


def _in_order(against: Against, targets: list[_Target]) -> list[_Target]:
    shares = [(against.percent(each.kind.trait), each) for each in targets]
    return [each for share, each in sorted(shares, key=lambda pair: -pair[0]) if share]


def _within(radius: int, x: int, y: int, targets: list[_Target]) -> list[_Target]:
    return [each for each in targets if (each.x - x) ** 2 + (each.y - y) ** 2 <= radius * radius]
