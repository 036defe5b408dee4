"""A dungeon of edition 2, which the journey's own character enters with their own kit."""

from msgspec.structs import replace

from fission.core.events import Event, Refused
from fission.core.game import Command, Loadout, Plan, Result, State, words
from fission.dungeon.game import Dungeon
from fission.dungeon.rooms import Layout, Placed
from fission.dungeon.state import Battle, Enemy, Hero

_FULL_HEALTH = 100


class KittedDungeon(Dungeon):
    """HP and damage are the journey's, armour softens every blow, and healing spends medicine."""

    def __init__(self, layout: Layout, seed: int, loadout: Loadout, saved: State | None = None) -> None:
        self._brought = loadout
        self._kit = layout.rules.kit
        super().__init__(layout, seed, loadout, saved)
        self._restock()

    def _make_hero(self) -> Hero:
        return Hero(self._brought.health, _FULL_HEALTH, max(1, self._brought.attack), 0)

    def _medicine(self) -> str | None:
        """The weakest that is carried, which is used first."""
        found, spent = self.state.loot, self.state.spent
        carried = [
            item
            for item in self._kit.medicine
            if self._brought.items.get(item, 0) + found.get(item, 0) > spent.get(item, 0)
        ]
        return min(carried, key=lambda item: (self._kit.medicine[item], item), default=None)

    def _restock(self) -> None:
        medicine = self._medicine()
        self.state.hero.heal = self._kit.medicine[medicine] if medicine else 0

    def _spawn(self, placed: Placed, percent: int) -> Enemy:
        enemy = super()._spawn(placed, percent)
        stopped = sum(share for item, share in self._kit.armour.items() if self._brought.items.get(item))
        enemy.damage -= (enemy.damage * min(100, stopped) + 50) // 100
        return enemy

    def _plan(self, command: Command) -> Plan:
        plan = super()._plan(command)
        if words(command) == ["heal"] and not self._medicine():
            raise Refused("no_medicine")
        return plan

    def _pick_up(self, pickup: Placed) -> Event:
        picked = super()._pick_up(pickup)
        self._restock()
        return picked

    def _fight(self, battle: Battle, action: str) -> list[Event]:
        if action == "heal" and (medicine := self._medicine()):
            self.state.spent[medicine] = self.state.spent.get(medicine, 0) + 1
        events = super()._fight(battle, action)
        self._restock()
        return events

    def _finish(self, result: Result, kind: str, **args: str) -> list[Event]:
        events, state = super()._finish(result, kind, **args), self.state
        assert state.outcome
        items = {
            item: state.loot.get(item, 0) - state.spent.get(item, 0) for item in state.loot | state.spent
        }
        state.outcome = replace(state.outcome, health=min(_FULL_HEALTH, state.hero.hp), items=items)
        return events
