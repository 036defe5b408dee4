"""The trader whom the player stands by."""

from functools import partial

from fission.core.events import Event, Refused
from fission.core.game import Command, Plan, whole_number
from fission.core.streams import stream
from fission.wasteland.actions import Actions
from fission.wasteland.rules import Offer
from fission.wasteland.tiles import Tile

_OFFERS = 3


class Trade:
    VERBS: tuple[str, ...] = ("trade",)

    def __init__(self, actions: Actions) -> None:
        self._actions = actions
        self._state = actions.state

    def candidates(self) -> list[Command]:
        return [f"trade {number}" for number in self.offers()]

    def offers(self) -> dict[int, Offer]:
        """What the trader here still has, by number."""
        here = self._state.position
        if self._actions.world.at(here) is not Tile.TRADER and here != self._state.market:
            return {}
        dice = stream(self._actions.seed, "trader", *here)
        trades = [trade for _, trade in sorted(self._actions.rules.trades.items())]
        stock = [trades.pop(dice.below(len(trades))) for _ in range(min(_OFFERS, len(trades)))]
        return {n: trade for n, trade in enumerate(stock, 1) if (here, n) not in self._state.trades}

    def plan(self, parts: list[str]) -> Plan:
        number = whole_number(" ".join(parts[1:])) or 0
        if not (offer := self.offers().get(number)):
            raise Refused("no_such_trade")
        for item, count in offer.give.items():
            if self._state.player.bag.get(item, 0) < count:
                raise Refused("too_few", item=item)
        return partial(self._trade, number, offer)

    def _trade(self, number: int, trade: Offer) -> list[Event]:
        self._state.trades.append((self._state.position, number))
        changes = [*((item, -count) for item, count in trade.give.items()), *trade.get.items()]
        return [told for item, count in changes for told in self._actions.stow(item, count)]
