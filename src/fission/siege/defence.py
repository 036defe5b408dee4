"""The defence half that both sieges share: building, selling, and enemies that march in fixed ticks."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from fission.core.events import Event, Refused, event
from fission.core.grid import Point
from fission.siege.events import Breached, Built, Destroyed, Robbed
from fission.siege.field import CELLS, ENTRY, EXIT, distances, next_tile, route
from fission.siege.rules import THEFT_MS, Stage, TowerKind
from fission.siege.state import STRIDE, Enemy, SiegeState, Tower
from fission.siege.view import Trace


class Upgrade(NamedTuple):
    price: int
    gain: int  # in damage, as a percentage


class Defence(ABC):
    #: The milliseconds from one tick to the next.
    TICK: ClassVar[int]
    #: The latest of the shots that landed as they were fired.
    traces: Sequence[Trace] = ()

    def __init__(self, stage: Stage, state: SiegeState) -> None:
        self._stage = stage
        self._state = state
        #: How far each kind of enemy gets in a tick.
        self.paces = {name: kind.speed * self.TICK for name, kind in stage.enemies.items()}
        self._reroute()

    def _reroute(self) -> None:
        self.towers = {tower.position: tower for tower in self._state.towers}
        self.steps = distances(self._stage.path - self.towers.keys())
        self.route = route(self.steps) if ENTRY in self.steps else []

    @property
    def is_clear(self) -> bool:
        return not self._state.enemies and self._state.spawned >= len(self._stage.spawns)

    # Building

    def check_site(self, cell: Point) -> None:
        """Refuse a tile that is taken, or on which a tower would cut off an enemy that walks."""
        walkers = [each for each in self._state.enemies.values() if not each.flies]
        if cell not in CELLS:
            raise Refused("off_the_field")
        if cell in self.towers or any(cell in (each.tile, each.onward) for each in walkers):
            raise Refused("tile_taken")
        if cell in self.steps:
            left = distances(self.steps.keys() - {cell})
            if ENTRY not in left or any(each.onward not in left for each in walkers):
                raise Refused("cuts_the_way")

    def is_free(self, cell: Point) -> bool:
        try:
            self.check_site(cell)
        except Refused:
            return False
        return True

    def tiles_left(self, enemy: Enemy) -> int:
        return EXIT.x * (STRIDE - enemy.progress) // STRIDE if enemy.flies else self.steps[enemy.onward]

    def kind_of(self, tower: Tower) -> TowerKind:
        return self._stage.towers[tower.kind]

    def range_of(self, tower: Tower) -> int:
        return self._stage.towers[tower.kind].range

    def upgrade_of(self, tower: Tower) -> Upgrade | None:
        """The tower's next level, if it has one."""
        return None

    def specialities_for(self, tower: Tower) -> dict[str, int]:
        """The last upgrades that the tower is ready to choose from, with their prices."""
        return {}

    def refund(self, tower: Tower) -> int:
        return self._stage.towers[tower.kind].price // 2

    def build(self, kind: str, cell: Point) -> list[Event]:
        self._state.money -= self._stage.towers[kind].price
        self._state.towers.append(Tower(kind, cell))
        self._reroute()
        return [Built(tower=kind, x=cell.x, y=cell.y)]

    def sell(self, cell: Point) -> list[Event]:
        tower = self.towers[cell]
        self._state.money += (refund := self.refund(tower))
        self._state.towers.remove(tower)
        self._reroute()
        return [event("sold", tower=tower.kind, money=refund)]

    # Time

    def tick(self) -> list[Event]:
        """Run the tick that ends now."""
        state, chart, spawns = self._state, self._stage.chart, self._stage.spawns
        events = self._march() if state.enemies else []
        while state.spawned < len(spawns) and spawns[state.spawned].time <= state.ms:
            state.enemies[state.spawned] = self._new_enemy(spawns[state.spawned].kind)
            state.spawned += 1
        if state.enemies and (beat := chart.beats_at(state.ms)) != chart.beats_at(state.ms - self.TICK):
            events += self._fire_on(beat)
        return events

    @abstractmethod
    def _new_enemy(self, name: str) -> Enemy:
        """An enemy of this kind, at the entry."""

    @abstractmethod
    def _fire_on(self, beat: int) -> list[Event]:
        """Fire the towers that are due on a beat that has just begun."""

    def _march(self) -> list[Event]:
        state, kinds, events = self._state, self._stage.enemies, list[Event]()
        for key, enemy in list(state.enemies.items()):
            if enemy.stunned > state.ms:
                continue
            kind = kinds[enemy.kind]
            enemy.progress += self.paces[enemy.kind]
            if kind.steals and (state.ms - enemy.born) % THEFT_MS == 0 and state.money:
                state.money -= (stolen := min(state.money, kind.steals))
                events.append(Robbed(stolen, *enemy.position))
            if enemy.progress < STRIDE:
                continue
            if enemy.onward == EXIT:
                del state.enemies[key]
                state.lives = 0 if kind.boss else max(0, state.lives - 1)
                events.append(Breached(enemy.kind, state.lives))
            else:
                enemy.progress -= STRIDE
                enemy.tile, enemy.onward = enemy.onward, next_tile(enemy.onward, self.steps)
        return events

    def destroy(self, key: int) -> Event:
        enemy = self._state.enemies.pop(key)
        self._state.money += (pay := self._stage.enemies[enemy.kind].pays)
        return Destroyed(enemy.kind, pay, *enemy.position)
