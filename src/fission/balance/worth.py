"""What a simulated player makes of the manual's figures: each thing's worth, in points of hunger."""

from collections.abc import Mapping

from fission.wasteland.road.rules import RoadRules
from fission.wasteland.rules import ANY_ITEM, Item
from fission.wasteland.view import Status

_PER_HP, _PER_SP = 0.8, 0.08
_GEAR, _WEAPON, _AMY = 70, 25, 400
_NOTE, _STAR = 10, 6


def _of_item(item: Item) -> float:
    if not item.is_supply:
        return _GEAR if item.gear else _WEAPON
    hp = item.hp / 2 if item.hp < 0 else item.hp
    return max(1, (_PER_HP * hp + _PER_SP * item.sp - item.hunger) / 10)


class Worth:
    def __init__(self, rules: RoadRules) -> None:
        self.rules = rules
        self.items = {name: _of_item(item) for name, item in rules.items.items()}
        self.buildings = {
            kind: sum(chance * self._of_find(item) for item, chance in building.gives.items()) / 10_000
            for kind, building in rules.buildings.items()
        }
        mouths = 1 + rules.hardship.amy_appetite / 100
        #: Of one step, for two.
        self.step = mouths * (rules.step.hunger - rules.step.sp * _PER_SP) / 10 + 0.5

    def _of_find(self, item: str) -> float:
        supplies = self.rules.supplies() if item == ANY_ITEM else [item]
        return sum(self.items[each] for each in supplies) / len(supplies)

    def of(self, goods: Mapping[str, int]) -> float:
        return sum(self.items[item] * count for item, count in goods.items())

    def of_all(self, status: Status) -> float:
        """The two of them, and all that they have."""
        amy = _AMY - status.amy.hunger if status.amy and status.amy.alive else 0
        guide = sum(_NOTE + _STAR * self.rules.notes[name].stars for name in status.notes)
        goods = self.of(status.bag) + self.of(status.left) / 2 + _STAR * (status.stars or 0)
        return goods + guide + _PER_HP * status.hp - status.hunger + amy
