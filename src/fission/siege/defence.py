"""The defence half of edition 1: enemies, towers and shots, moved on in fixed ticks."""

from collections.abc import Callable
from math import isqrt

from fission.core.events import Event, Refused, event
from fission.core.grid import Point
from fission.siege.events import Breached, Built, Destroyed, Robbed
from fission.siege.field import CELLS, ENTRY, EXIT, centre, distances, next_tile
from fission.siege.rules import SHOT_SPEED, THEFT_MS, TowerKind, through_shield
from fission.siege.stages import Stage
from fission.siege.state import STRIDE, Enemy, Shot, SiegeState, Tower

TICK = 10
_FLIGHT = SHOT_SPEED * TICK // 1000
#: The shots of one volley start so many pixels apart.
_SPREAD = 14


class Defence:
    TICK = TICK

    def __init__(self, stage: Stage, state: SiegeState) -> None:
        self._stage = stage
        self._state = state
        self._reroute()

    def _reroute(self) -> None:
        self.towers = {tower.position: tower for tower in self._state.towers}
        self.steps = distances(self._stage.path - self.towers.keys())

    @property
    def is_clear(self) -> bool:
        return not self._state.enemies and self._state.spawned >= len(self._stage.spawns)

    # Building

    def check_site(self, cell: Point) -> None:
        """Raises `Refused`."""
        enemies = self._state.enemies.values()
        if cell not in CELLS:
            raise Refused("off_the_field")
        if cell in self.towers or (
            cell in self.steps and any(cell in (each.tile, each.onward) for each in enemies)
        ):
            raise Refused("tile_taken")
        if cell in self.steps:
            left = distances(self.steps.keys() - {cell})
            if ENTRY not in left or any(each.onward not in left for each in enemies):
                raise Refused("cuts_the_way")

    def tiles_left(self, enemy: Enemy) -> int:
        return EXIT.x * (STRIDE - enemy.progress) // STRIDE if enemy.flies else self.steps[enemy.onward]

    def range_of(self, tower: Tower) -> int:
        return self._stage.towers[tower.kind].range

    def upgrade_price(self, tower: Tower) -> int | None:
        """None if it can go no higher."""
        return None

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
        """The tick that ends now."""
        state, chart = self._state, self._stage.chart
        events = self._march() if state.enemies else []
        self._spawn()
        if state.enemies and (beat := chart.beats_at(state.ms)) != chart.beats_at(state.ms - TICK):
            self.fire(lambda kind: kind.fires == "beat" and beat % kind.every == kind.on_beat)
        return events + self._fly() if state.shots else events

    def _spawn(self) -> None:
        state, spawns = self._state, self._stage.spawns
        while state.spawned < len(spawns) and spawns[state.spawned].time <= state.ms:
            kind = spawns[state.spawned].kind
            hp = int(self._stage.enemies[kind].hp)
            state.enemies[state.spawned] = Enemy(kind, hp, state.ms, ENTRY, next_tile(ENTRY, self.steps))
            state.spawned += 1

    def _march(self) -> list[Event]:
        state, kinds, events = self._state, self._stage.enemies, list[Event]()
        for key, enemy in list(state.enemies.items()):
            kind = kinds[enemy.kind]
            enemy.progress += kind.speed * TICK
            if kind.steals and (state.ms - enemy.born) % THEFT_MS == 0 and state.money:
                state.money -= (stolen := min(state.money, kind.steals))
                events.append(Robbed(money=stolen, x=enemy.position[0], y=enemy.position[1]))
            if enemy.progress >= STRIDE and enemy.onward == EXIT:
                del state.enemies[key]
                state.lives = 0 if kind.boss else max(0, state.lives - 1)
                events.append(Breached(enemy=enemy.kind, lives=state.lives))
            elif enemy.progress >= STRIDE:
                enemy.progress -= STRIDE
                enemy.tile, enemy.onward = enemy.onward, next_tile(enemy.onward, self.steps)
        return events

    def fire(self, is_due: Callable[[TowerKind], bool]) -> None:
        """Each tower that is due aims at the enemy in range that is nearest the exit."""
        state, steps = self._state, self.steps
        if not (
            due := [(tower, kind) for tower in state.towers if is_due(kind := self._stage.towers[tower.kind])]
        ):
            return
        order = sorted(
            state.enemies.items(), key=lambda each: steps[each[1].onward] * STRIDE - each[1].progress
        )
        targets = [(key, *enemy.position) for key, enemy in order]
        for tower, kind in due:
            (x, y), reach = centre(tower.position), kind.range**2
            target = next(
                (key for key, tx, ty in targets if (tx - x) * (tx - x) + (ty - y) * (ty - y) <= reach), None
            )
            if target is not None and state.money >= kind.shot_price:
                state.money -= kind.shot_price
                offsets = (_SPREAD * (2 * n + 1 - kind.shots) // 2 for n in range(kind.shots))
                state.shots += [Shot(tower, target, x + offset, y + offset) for offset in offsets]

    def _fly(self) -> list[Event]:
        """A shot follows its target, and is lost if that dies first."""
        state, flying, events = self._state, [], []
        for shot in state.shots:
            if not (enemy := state.enemies.get(shot.target)):
                continue
            x, y = enemy.position
            dx, dy = x - shot.x, y - shot.y
            if (distance := isqrt(dx * dx + dy * dy)) > 2 * _FLIGHT:
                shot.x += (2 * dx * _FLIGHT + distance) // (2 * distance)
                shot.y += (2 * dy * _FLIGHT + distance) // (2 * distance)
                flying.append(shot)
                continue
            damage: int = self._stage.towers[shot.tower.kind].damage
            if self._stage.enemies[enemy.kind].boss:
                damage = through_shield(damage, self._stage.chart.beats_at(state.ms))
            enemy.hp = max(0, enemy.hp - damage)
            if not enemy.hp:
                events.append(self.destroy(shot.target))
        state.shots = flying
        return events

    def destroy(self, key: int) -> Event:
        enemy = self._state.enemies.pop(key)
        self._state.money += (pay := self._stage.enemies[enemy.kind].pays)
        return Destroyed(enemy=enemy.kind, money=pay, x=enemy.position[0], y=enemy.position[1])
