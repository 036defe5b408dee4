"""The player's two weapons, and the weapon shop that changes them."""

from collections.abc import Mapping
from functools import partial, reduce

from msgspec import Struct
from msgspec.structs import replace

from fission.core.events import Event, event
from fission.core.game import Command, Plan, whole_number
from fission.core.grid import Point
from fission.core.streams import stream
from fission.wasteland.actions import Actions
from fission.wasteland.rules import Item
from fission.wasteland.state import WastelandState
from fission.wasteland.tactics.rules import Modification, Tactics, Weapon
from fission.wasteland.tactics.state import Fight
from fission.wasteland.view import Status

CARRIED = 2


class ArmedItem(Item, frozen=True):
    """An item that may be a weapon."""

    weapon: Weapon | None = None

    @property
    def is_weapon(self) -> bool:
        return self.weapon is not None


class ArmedState(WastelandState):
    """A wasteland's state, with what the fights and the weapon shops add to a save."""

    fight: Fight | None = None
    encounters: list[str] = []  # that have been met; under rules that allow repeats, the latest
    met: list[str] = []  # the kinds of monster that have been introduced
    allies: list[str] = []  # who can still be called in a fight
    shop: Point | None = None  # a weapon shop whose offer is still open

    @property
    def in_battle(self) -> bool:
        return self.fight is not None


class ShopOffer(Struct, frozen=True):
    weapon: str
    modification: str | None  # None offers the weapon itself
    result: Weapon
    replaces: str | None = None  # the spare that would be left behind


def modified(weapon: Weapon, change: Modification) -> Weapon:
    return replace(
        weapon,
        damage=max(0, weapon.damage + change.damage),
        reach=weapon.reach + change.reach,
        sp=max(0, weapon.sp + change.sp),
        effects=[*weapon.effects, *change.effects],
    )


class Arms:
    VERBS: tuple[str, ...] = ("trade",)

    def __init__(
        self, items: Mapping[str, ArmedItem], tactics: Tactics, state: ArmedState, actions: Actions
    ) -> None:
        self._weapons = {name: item.weapon for name, item in items.items() if item.weapon}
        self._modifications = tactics.modifications
        self._duplicates = tactics.duplicates
        self._actions = actions
        self._state = state
        self._player = state.player

    def report(self, status: Status) -> Status:
        return replace(status, weapons=self.carried(), shop=self.offers())

    def receive(self, item: str, count: int) -> list[Event]:
        """Take up a weapon, or stow anything else."""
        return self.take_up(item) if item in self._weapons and count > 0 else self._actions.stow(item, count)

    def carried(self) -> dict[str, Weapon]:
        """The weapons with their modifications, the one in hand first."""
        names = sorted(name for name in self._weapons if self._player.bag.get(name))
        names.sort(key=lambda name: name != self._player.in_hand)
        return {name: self._as_carried(name) for name in names[:CARRIED]}

    def _as_carried(self, name: str) -> Weapon:
        changes = (
            self._modifications[each]
            for each in self._player.modifications.get(name, ())
            if each in self._modifications
        )
        return reduce(modified, changes, self._weapons[name])

    def wield(self, name: str) -> list[Event]:
        self._player.in_hand = name
        return [event("wielded", item=name)]

    def take_up(self, name: str) -> list[Event]:
        """A new weapon becomes the spare, and the old spare is left behind."""
        held = list(self.carried())
        if name in held:
            return self._use_for_parts(name)
        self._player.in_hand = held[0] if held else name
        events = []
        for old in held[CARRIED - 1 :]:
            self._player.stow(old, -self._player.bag[old])
            self._player.modifications.pop(old, None)
            events.append(event("weapon_left", item=old))
        self._player.stow(name, 1)
        return [event("weapon_gained", item=name), *events]

    def _use_for_parts(self, duplicate: str) -> list[Event]:
        """Fit the first of `duplicates` that suits the same weapon in hand, or else the other one."""
        for weapon in (duplicate, *self.carried()):
            if change := next((key for key in self._duplicates if self._can_take(weapon, key)), None):
                return [event("weapon_stripped", item=duplicate), *self._modify(weapon, change)]
        return []

    def _can_take(self, weapon: str, change: str) -> bool:
        fits = self._modifications[change].fits or [weapon]
        return weapon in fits and change not in self._player.modifications.get(weapon, ())

    def _modify(self, weapon: str, change: str) -> list[Event]:
        self._player.modifications.setdefault(weapon, []).append(change)
        return [event("weapon_modified", item=weapon, name=self._modifications[change].name)]

    # The shop

    def open_shop(self) -> list[Event]:
        self._state.shop = self._state.position
        return [event("weapon_shop")]

    def offers(self) -> dict[int, ShopOffer]:
        """The shop's offers by number. One can be had, for as long as the player stands in the shop."""
        if self._state.shop != self._state.position:
            return {}
        carried = self.carried()
        spare = list(carried)[-1] if len(carried) == CARRIED else None
        weapons = [
            ShopOffer(name, None, each, spare)
            for name, each in sorted(self._weapons.items())
            if name not in carried
        ]
        changes = [
            ShopOffer(name, key, modified(weapon, change))
            for name, weapon in sorted(carried.items())
            for key, change in sorted(self._modifications.items())
            if self._can_take(name, key)
        ]
        dice, stock = stream(self._actions.seed, "shop", *self._state.position), list[ShopOffer]()
        for shelf in (weapons, changes if spare else weapons, changes):
            if shelf := shelf or weapons or changes:
                stock.append(shelf.pop(dice.below(len(shelf))))
        return dict(enumerate(stock, 1))

    def candidates(self) -> list[Command]:
        return [f"trade {number}" for number in self.offers()]

    def plan(self, parts: list[str]) -> Plan | None:
        offer = self.offers().get(whole_number(" ".join(parts[1:])) or 0)
        return partial(self._accept, offer) if offer else None

    def _accept(self, offer: ShopOffer) -> list[Event]:
        self._state.shop = None
        if not offer.modification:
            return self.take_up(offer.weapon) + self.wield(offer.weapon)
        return self._modify(offer.weapon, offer.modification)
