"""What something will cost, found by taking a copy of the player through it."""

from collections.abc import Callable, Iterable
from copy import copy

from msgspec import Struct
from msgspec.structs import replace

from fission.core.grid import Point
from fission.wasteland.actions import Actions
from fission.wasteland.party import Amy
from fission.wasteland.rules import Effect
from fission.wasteland.walking import cost_of_step


class Toll(Struct, frozen=True):
    """How the clock and the player change, in the units that the player sees."""

    minutes: int
    hp: int
    sp: int
    hunger: int
    fatal: bool
    waited: int  # of the minutes


class Rehearsal(Actions):
    def __init__(self, real: Actions) -> None:
        state = replace(real.state, player=copy(real.state.player), amy=Amy())
        super().__init__(real.rules, real.seed, state, real.world, real.needs.understudy(state))
        self._real = real.state

    def look(self) -> None:
        """The map is the real one, so nothing is marked on it."""

    def walk(self, cells: Iterable[Point], extra: Callable[[Point], Effect]) -> None:
        """As one who eats nothing, and rests only when he must."""
        player, rules, self.state.camped = self.state.player, self.rules, False
        for cell in cells:
            while player.hp and player.sp < -rules.step.sp and self.needs.rest_effect().sp > 0:
                self.rest()
            if player.hp:
                self.spend_turn(cost_of_step(self, cell, extra(cell)))

    def toll(self, waited: int = 0) -> Toll:
        after, before = self.state.player, self._real.player
        changes = (after.hp - before.hp, after.sp - before.sp, after.hunger - before.hunger)
        hp, sp, hunger = (round(each / 10) for each in changes)
        return Toll(self.state.minutes - self._real.minutes, hp, sp, hunger, not after.hp, waited)
