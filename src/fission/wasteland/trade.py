"""The trader whom the player stands by."""

from collections.abc import Mapping
from functools import partial

from fission.core.events import Event, Refused, event
from fission.core.game import Command, Plan, whole_number
from fission.core.streams import stream
from fission.wasteland.rules import Offer
from fission.wasteland.state import WastelandState
from fission.wasteland.tiles import Tile
from fission.wasteland.world import MarkedWorld

_OFFERS = 3


class Trade:
    def __init__(
        self, offers: Mapping[str, Offer], seed: int, state: WastelandState, world: MarkedWorld
    ) -> None:
        self._offers = offers
        self._seed = seed
        self._state = state
        self._world = world

    def candidates(self) -> list[Command]:
        return [f"trade {number}" for number in self.offers()]

    def offers(self) -> dict[int, Offer]:
        """What the trader here still has, by number."""
        here = self._state.position
        if self._world.at(here) is not Tile.TRADER:
            return {}
        dice = stream(self._seed, "trader", *here)
        trades = [trade for _, trade in sorted(self._offers.items())]
        stock = [trades.pop(dice.below(len(trades))) for _ in range(min(_OFFERS, len(trades)))]
        return {n: trade for n, trade in enumerate(stock, 1) if (here, n) not in self._state.trades}

    def plan(self, parts: list[str]) -> Plan:
        """`parts` are the words after `trade`."""
        number = (whole_number(parts[0]) or 0) if len(parts) == 1 else 0
        if not (offer := self.offers().get(number)):
            raise Refused("no_such_trade")
        for item, count in offer.give.items():
            if self._state.player.bag.get(item, 0) < count:
                raise Refused("too_few", item=item)
        return partial(self._trade, number, offer)

    def _trade(self, number: int, trade: Offer) -> list[Event]:
        self._state.trades.append((self._state.position, number))
        stow = self._state.player.stow
        events = [
            event("parted_with", item=item, count=-stow(item, -count)) for item, count in trade.give.items()
        ]
        return events + [
            event("gained", item=item, count=stow(item, count)) for item, count in trade.get.items()
        ]
