"""How a simulated player weighs a detour's or a fight's prize against its price, in points of hunger."""

from collections.abc import Mapping, Sequence

from fission.balance.habits import Habit, Style
from fission.balance.reviewer import Reviewer
from fission.balance.worth import STAR, Worth, amy_hunger, need_of_food, need_of_hp
from fission.wasteland.view import DetourView, RouteView, Status

#: What it thinks a visit is worth, where the manual gives no odds.
TRADER, WEAPON_SHOP = 28, 18
#: What a weapon is worth for each HP that it saves in a fight.
_FIGHTS_TO_COME = 4
#: What one monster costs an expert, and any other player.
_MONSTER = {True: 5, False: 10}


class Detours:
    def __init__(self, worth: Worth, style: Style, reviewer: Reviewer) -> None:
        self._worth = worth
        self._rules = worth.rules
        self._style = style
        self._reviewer = reviewer
        self._expert = style.skill == "expert"

    def worth_taking(self, status: Status) -> DetourView | None:
        """The detour that pays best on the route that is aimed at, if any pays."""
        profits = [(self._profit(each, each.hunger, status), each) for each in _within_reach(status)]
        profit, best = max(profits, key=lambda each: each[0], default=(0, None))
        return best if profit > 0 else None

    def best_profit_on(self, route: RouteView, status: Status) -> float:
        """About what the best detour would add to a route that is not yet aimed at."""
        here, end, step = status.position, route.position, self._rules.step.hunger / 10

        def profit(detour: DetourView) -> float:
            km = here.steps_to(detour.position) + detour.position.steps_to(end) - here.steps_to(end)
            return self._profit(detour, detour.hunger + step * (km - detour.km), status)

        return max([0, *map(profit, _within_reach(status))])

    def of_fight(self, monsters: Sequence[str], prize: Mapping[str, int], status: Status) -> float:
        """The profit of a fight that need not be fought."""
        tactics = self._rules.tactics
        spoils = {tactics.spoils: len(monsters) * tactics.meat / 10_000 + prize.get(tactics.spoils, 0)}
        danger = _MONSTER[self._expert] * (1 + status.grade / 10) * (0.6 + need_of_hp(status)) ** 2
        return self._of_goods({**prize, **spoils}, status) - danger * len(monsters)

    def _profit(self, detour: DetourView, hunger: float, status: Status) -> float:
        mouths = 1 + (amy_hunger(status) is not None) * self._rules.hardship.amy_appetite / 100
        price = mouths * hunger * need_of_food(status) + detour.hp * need_of_hp(status) + detour.km / 2
        if detour.monsters:
            prize = self.of_fight(detour.monsters, detour.gives, status)
        else:
            goods = {item: chance / 100 + detour.gives.get(item, 0) for item, chance in detour.maybe.items()}
            prize = self._of_goods({**detour.gives, **goods}, status) + STAR * detour.stars
        prize += TRADER * detour.trader * self._style.has(Habit.TRADE)
        prize += WEAPON_SHOP * detour.shop * self._style.has(Habit.GEAR)
        prize += self._worth.of_notes_on("detour", status) - self._worth.of_notes_on("no_detour", status)
        return prize - price

    def _of_goods(self, goods: Mapping[str, float], status: Status) -> float:
        worth, held = self._reviewer.worth_of_weapons, [*status.weapons.values()]
        gains = (
            count * max(0, worth([*held[:1], weapon], status) - worth(held, status))
            for item, count in goods.items()
            if (weapon := self._rules.items[item].weapon)
        )
        return self._worth.of_prize(goods, status) + _FIGHTS_TO_COME * sum(gains)


def _within_reach(status: Status) -> list[DetourView]:
    """The detours that can be reached before the pursuer."""
    return [each for each in status.detours if (each.hours_to_spare or 0) >= 0]
