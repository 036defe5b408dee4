"""What a simulated player makes of the manual's figures: each thing's worth, in points of hunger."""

from collections.abc import Mapping

from fission.wasteland.road.reactions import RoadReaction
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.rules import ANY_ITEM, Item
from fission.wasteland.view import Status

_PER_HP, _PER_SP = 0.8, 0.08
_GEAR, _WEAPON, _AMY = 70, 25, 400
_NOTE, STAR = 10, 12
_MEAL = 45


def amy_hunger(status: Status) -> float | None:
    """Amy's hunger, or None if she is not there."""
    return status.amy.hunger if status.amy and status.amy.alive else None


def room_for_food(status: Status) -> float:
    """How much food could be taken, in the bag or in a stomach."""
    return _MEAL * ((status.capacity or 0) - status.load) + status.hunger + (amy_hunger(status) or 0)


def need_of_food(status: Status) -> float:
    """What a point of hunger weighs with so many meals in hand. With three it weighs 1."""
    return max(0.4, 1.6 - 0.2 * status.meals)


def need_of_hp(status: Status) -> float:
    """What a point of HP weighs, against its usual worth. Sleep soon makes up for a scratch."""
    return 0.4 + (100 - status.hp) / 50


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

    def of_prize(self, goods: Mapping[str, float], status: Status) -> float:
        """What goods would be worth now: food as far as there is room for it, and medicine by the need."""
        food = other = 0.0
        for name, count in goods.items():
            item = self.rules.items[name]
            if item.hunger < 0:
                food += count * self.items[name]
            elif not (item.weapon or (item.gear and item.gear.light)):
                other += count * self.items[name] * (need_of_hp(status) if item.hp > 0 else 1)
        return other + need_of_food(status) * min(food, room_for_food(status))

    def of_road_note(self, reaction: RoadReaction, status: Status) -> float:
        """What a road note gives each time that it works."""
        food = need_of_food(status)
        each = {"sate": food, "sate_amy": food * (amy_hunger(status) is not None), "stars": STAR, "delay": 1}
        each["heal"] = _PER_HP * need_of_hp(status)
        return sum(
            effect.count
            * (each[effect.word] if effect.word != "give" else self.of_prize({effect.name: 1}, status))
            for effect in reaction.do
        )

    def of_notes_on(self, trigger: str, status: Status) -> float:
        """What the road notes that are held would give for one trigger."""
        reactions = filter(None, (self.rules.notes[name].road for name in status.notes))
        return sum(self.of_road_note(each, status) for each in reactions if each.when.word == trigger)

    def of_all(self, status: Status) -> float:
        """The two of them, and all that they have."""
        amy = 0 if (hunger := amy_hunger(status)) is None else _AMY - hunger
        guide = sum(_NOTE + STAR * self.rules.notes[name].stars for name in status.notes)
        goods = self.of(status.bag) + self.of(status.left) / 2 + STAR * (status.stars or 0)
        return goods + guide + _PER_HP * status.hp - status.hunger + amy
