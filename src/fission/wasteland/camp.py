"""What is done at a halt: making camp, cooking, sleeping and trading."""

from functools import partial

from fission.core.game import Event, Plan, Refused, event, whole_number
from fission.core.streams import stream
from fission.wasteland.actions import Actions
from fission.wasteland.party import TURN
from fission.wasteland.rules import Effect, Rules, Trade
from fission.wasteland.state import WastelandState
from fission.wasteland.tiles import Tile
from fission.wasteland.world import World

_OFFERS = 3


class Halt:
    def __init__(
        self, rules: Rules, seed: int, state: WastelandState, world: World, actions: Actions
    ) -> None:
        self._rules = rules
        self._seed = seed
        self._state = state
        self._world = world
        self._actions = actions

    def candidates(self) -> list[str]:
        recipes = self._rules.camp.recipes if self._rules.camp and self._state.camped else ()
        return [
            "camp",
            "sleep",
            *(f"cook {item}" for item in recipes),
            *(f"trade {n}" for n in self.offers()),
        ]

    def offers(self) -> dict[int, Trade]:
        """What the trader here still has, by number."""
        here = self._state.position
        if self._world.at(here) is not Tile.TRADER:
            return {}
        dice = stream(self._seed, "trader", *here)
        trades = [trade for _, trade in sorted(self._rules.trades.items())]
        stock = [trades.pop(dice.below(len(trades))) for _ in range(min(_OFFERS, len(trades)))]
        return {n: trade for n, trade in enumerate(stock, 1) if (here, n) not in self._state.trades}

    def plan(self, parts: list[str]) -> Plan:
        camp, state = self._rules.camp, self._state
        match parts:
            case ["trade", word] if trade := self.offers().get(number := whole_number(word) or 0):
                for item, count in trade.give.items():
                    if state.player.bag.get(item, 0) < count:
                        raise Refused("too_few", item=item)
                return partial(self._trade, number, trade)
            case ["trade", *_]:
                raise Refused("no_such_trade")
            case ["camp"] if camp and not state.camped:
                return self._make_camp
            case ["sleep"] if camp and state.camped:
                if state.player.starving or not self._actions.is_night():
                    raise Refused("too_hungry_to_recover" if state.player.starving else "not_night")
                return partial(self._sleep, camp.sleep)
            case ["cook" | "boil", *name] if (
                camp and state.camped and (item := "_".join(name)) in camp.recipes
            ):
                if not state.player.bag.get(item):
                    raise Refused("none_left", item=item)
                return partial(self._cook, item, camp.recipes[item])
        if camp and not state.camped:
            raise Refused("no_camp")
        raise Refused("nothing_for_that")

    def _make_camp(self) -> list[Event]:
        self._state.camped = True
        return [event("camped"), *self._actions.spend_idle_turn()]

    def _cook(self, raw: str, done: str) -> list[Event]:
        self._state.player.stow(raw, -1)
        self._state.player.stow(done, 1)
        return [event("cooked", raw=raw, item=done), *self._actions.spend_idle_turn()]

    def _sleep(self, effect: Effect) -> list[Event]:
        """Until dawn, or until someone's hunger wakes them."""
        state, events, turns = self._state, list[Event](), 0
        hungry = {"starving", "amy_starving"}
        while (
            self._actions.is_night()
            and state.player.hp
            and not (turns and hungry.intersection(state.warnings()))
        ):
            events += self._actions.spend_turn(effect)
            turns += 1
        return [event("slept", hours=turns * TURN // 60), *events]

    def _trade(self, number: int, trade: Trade) -> list[Event]:
        self._state.trades.append((self._state.position, number))
        stow = self._state.player.stow
        events = [
            event("parted_with", item=item, count=-stow(item, -count)) for item, count in trade.give.items()
        ]
        return events + [
            event("gained", item=item, count=stow(item, count)) for item, count in trade.get.items()
        ]
