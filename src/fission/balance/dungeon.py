"""A sensible way through a dungeon: fetch what lies about, fight what is met, and heal in time."""

from collections import Counter, deque
from collections.abc import Collection

from fission.core.game import Command
from fission.core.grid import DIRECTIONS, Point
from fission.dungeon.battle import blow
from fission.dungeon.game import FRAME_MS
from fission.dungeon.rooms import HEIGHT, WIDTH
from fission.dungeon.view import BattleView, DungeonView

_WALKABLE = ("floor", "door", "grass")
#: After so many frames in a room the player hunts no more.
_PATIENCE = 150


class Delver:
    """A simulated player, who takes one step to a frame, about the pace of a held key."""

    def __init__(self, *, heals: bool = True, sparing: bool = False) -> None:
        """A `sparing` player hunts nothing, and heals only when it must, as that spends a bandage."""
        self._sparing = sparing
        self._heals = heals
        self._stepped = False
        self._frames: Counter[int] = Counter()

    def decide(self, view: DungeonView) -> Command:
        if view.battle:
            return "next" if view.battle.waiting else self._fight(view, view.battle)
        self._stepped = not self._stepped
        self._frames[view.room] += self._stepped
        quarry = view.enemies if self._frames[view.room] < _PATIENCE and not self._sparing else []
        things = [each.position for each in view.pickups] + [each.position for each in quarry]
        onward = [Point(WIDTH, y) for y in range(HEIGHT)]
        if view.room + 1 == view.rooms:
            onward = [max(view.enemies, key=lambda each: each.hp).position]
        step = self._stepped and (_step_to(view, things) or _step_to(view, onward))
        return step or f"advance {FRAME_MS}"

    def _fight(self, view: DungeonView, battle: BattleView) -> Command:
        worst = blow(battle.enemy_damage, "force", "force")
        wounds = view.max_hp - view.hp
        due = view.hp <= 2 * worst or (worst < view.heal and not self._sparing)
        if self._heals and 0 < view.heal <= wounds and due:
            return "heal"
        return "force" if view.hp > worst and battle.enemy_hp > view.damage else "attack"


def _step_to(view: DungeonView, goals: Collection[Point]) -> Command | None:
    """The first step towards the nearest goal."""
    first: dict[tuple[int, int], Command | None] = {view.position: None}
    queue = deque(first)
    while queue and goals:
        left, top = cell = queue.popleft()
        for way, (dx, dy) in DIRECTIONS.items():
            x, y = onward = left + dx, top + dy
            if onward in goals:
                return first[cell] or way
            if onward not in first and 0 <= x < WIDTH and 0 <= y < HEIGHT and view.tiles[y][x] in _WALKABLE:
                first[onward] = first[cell] or way
                queue.append(onward)
    return None
