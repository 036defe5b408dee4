"""How a simulated player chooses a route and a scene's option, and learns what came of them."""

from collections.abc import Callable

from fission.balance.habits import Style
from fission.balance.lore import Lore
from fission.balance.worth import Worth, amy_hunger
from fission.campaign.prices import Price
from fission.core.streams import Stream
from fission.wasteland.view import RouteView, Status

#: One who has not played before takes a scene's first option so often, and otherwise any.
_CONVENTIONAL = 5000
#: How far a rumour or an option may tempt such a player, in points of hunger.
_WHIM = 25
#: What a death takes off the gain of the choices before it, in points of hunger.
_DEATH = 150
_HURT = 45


class Chooser:
    """With `lore` it chooses by what it has learnt, or while that is growing, by what it has not."""

    def __init__(self, style: Style, dice: Stream, worth: Worth | None, lore: Lore | None) -> None:
        """`worth` is None in the classic wasteland, where nothing is learnt."""
        self._style = style
        self._dice = dice
        self._worth = worth
        self._lore = lore
        self._on_road: Status | None = None  # as things last stood there
        self._taken: list[tuple[str, Status]] = []  # the options since then, with how things stood at each

    def option(self, options: list[str], status: Status | None, prices: Callable[[], list[Price]]) -> int:
        """The index of the option to take. Prices are slow to work out, and are read only in a bad way."""
        lore = self._lore
        if self._style.choices != "own":
            return 0 if self._style.choices == "first" else len(options) - 1
        if lore and lore.is_growing and status:
            least_tried = min(options, key=lambda text: (lore.tries(text), self._dice.below(100)))
            self._taken.append((least_tried, status))
            return options.index(least_tried)
        if lore:
            gains = [lore.gain(text) for text in options]
        else:
            fancied = 0 if self._dice.chance(_CONVENTIONAL) else self._dice.below(len(options))
            gains = [_WHIM * (index == fancied) for index in range(len(options))]
        if status and self._worth and self._style.skill != "careless" and _is_in_a_bad_way(status):
            for index, price in enumerate(prices()):
                gains[index] -= _danger(price, status)
        return gains.index(max(gains))

    def appeal(self, route: RouteView) -> float:
        """What the player hopes to gain at the end of a route."""
        if not (lore := self._lore):
            return self._dice.below(_WHIM)
        return -100 * lore.tries(route.rumour) if lore.is_growing else lore.best_gain(route.rumour)

    def reflect(self, status: Status) -> None:
        """Note what the last scene and its options led to. Call it on the road, and after a death."""
        lore, worth, before = self._lore, self._worth, self._on_road
        if not (lore and lore.is_growing and worth):
            return
        if before and (not status.hp or _ends(before) != _ends(status)):
            self._taken += [
                (each.rumour, before) for each in before.routes if each.position == status.position
            ]
        for text, then in self._taken:
            lore.note(text, worth.of_all(status) - worth.of_all(then) - _DEATH * (not status.hp))
        self._on_road, self._taken = status, []


def _is_in_a_bad_way(status: Status) -> bool:
    return status.hp <= _HURT or max(status.hunger, amy_hunger(status) or 0) >= 80


def _danger(price: Price, status: Status) -> float:
    """What an option's warnings weigh, beyond its usual cost, in points of hunger."""
    hp_left = status.hp - price.hp if price.leaves_hp is None else price.leaves_hp
    frailty = max(0, _HURT - hp_left)
    hunger = 30 * (price.starves + price.starves_amy) + 400 * price.kills_amy
    return hunger + frailty * (2 + 2 * price.fight)


def _ends(status: Status) -> list[object]:
    return [route.position for route in status.routes]
