"""Hunger on the road."""

from msgspec.structs import replace

from fission.core.events import Event, event
from fission.wasteland.events import Wasting
from fission.wasteland.parts import Needs, RetryTerms
from fission.wasteland.party import TURN
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.state import RoadState
from fission.wasteland.rules import NO_CHANGE, Change, Effect
from fission.wasteland.state import WastelandState
from fission.wasteland.view import Status

#: While Amy starves, the hours that she has left are told this often, in minutes.
_REMINDER = 3 * 60


class RoadNeeds(Needs):
    """What hunger does, by the figures of `[hardship]`."""

    def __init__(self, rules: RoadRules, state: WastelandState, road: RoadState) -> None:
        terms = rules.hardship
        self.retry = RetryTerms(
            terms.retry_hp, terms.retry_sp, terms.retry_hunger, terms.retries, terms.retry_scenes
        )
        self._rest = rules.rest
        self._hardship = rules.hardship
        self._state = state
        self._road = road

    def heals(self) -> bool:
        return self._state.player.hunger < self._hardship.heals_below

    def rest_effect(self) -> Effect:
        """Rest restores SP even to the starving, who can so always stagger on."""
        return self._rest

    def limit(self, turn: Effect) -> Effect:
        """Wounds do not heal on an empty stomach, and heal slowly in a camp where no one keeps watch."""
        if turn.hp > 0 and not self.heals():
            return replace(turn, hp=NO_CHANGE)
        if turn.hp > 0 and self._state.camped and not self._state.amy.present:
            return replace(turn, hp=Change(turn.hp * self._hardship.unwatched // 100))
        return turn

    def wasting(self) -> Event:
        """A starving player is not stopped at every step, until the end is near."""
        return event("wasting") if "low_hp" in self._state.player.warnings() else Wasting()

    def wait(self, minutes: int) -> None:
        """Let time pass in a scene, where both grow hungry and no one comes to harm."""
        state, turn = self._state, self._hardship.waiting
        turns = (state.minutes % TURN + minutes) // TURN
        state.minutes += minutes
        state.player.change(hp=max(0, turn.hp) * turns, sp=turn.sp * turns, hunger=turn.hunger * turns)
        if state.amy.present:
            self._amy_grows_hungry(turn.hunger * turns)

    def amy_endures(self, turn: Effect) -> list[Event]:
        """The hours for which Amy has starved are made good only by as many in which she is not hungry."""
        amy = self._state.amy
        if not amy.present:
            return []
        starving = amy.starving
        self._amy_grows_hungry(turn.hunger)
        if not starving:
            amy.minutes_starving = max(0, amy.minutes_starving - (0 if amy.warnings() else TURN))
            return self.amy_fading()
        amy.minutes_starving += TURN
        if (left := 60 * self._hardship.amy_lasts - amy.minutes_starving) <= 0:
            amy.alive, self._road.mourning = False, True
            return [event("amy_died")]
        return self.amy_fading() if left % _REMINDER == 0 or left == 60 else []

    def _amy_grows_hungry(self, players_tenths: int) -> None:
        self._state.amy.grow_hungry(2 * players_tenths * self._hardship.amy_appetite // 100)

    def _amy_hours_left(self) -> int | None:
        """For how long Amy can still starve, if she is starving."""
        amy = self._state.amy
        left = 60 * self._hardship.amy_lasts - amy.minutes_starving
        return max(1, left // 60) if amy.present and amy.starving else None

    def amy_fading(self) -> list[Event]:
        return [event("amy_fading", hours=hours)] if (hours := self._amy_hours_left()) else []

    def report(self, status: Status) -> Status:
        return replace(status, amy=status.amy and replace(status.amy, hours_left=self._amy_hours_left()))
