"""Hunger on the road."""

from msgspec.structs import replace

from fission.core.events import Event, event
from fission.wasteland.events import WARNINGS, AmyAsks, AmyFading, Starved, Wasting
from fission.wasteland.parts import Needs, RetryTerms
from fission.wasteland.party import FULL, TURN
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.state import RoadState
from fission.wasteland.rules import NO_CHANGE, Change, Effect
from fission.wasteland.state import WastelandState
from fission.wasteland.view import Status

#: While Amy starves, the hours that she has left are told this often, in minutes.
_REMINDER = 3 * 60
#: Waiting leaves the player so many tenths of HP, and Amy so many minutes.
_LAST_HP, _LAST_HOUR = 10, 60
#: The number of Amy's lines that ask for food, and the least hours between two of them.
ASKINGS, _BETWEEN_ASKINGS = 12, 36


def reminder(trouble: str) -> Event:
    """The event of a warning in its plain wording, and not in Amy's voice."""
    return AmyAsks(wording=0) if trouble == "amy_hungry" else WARNINGS[trouble]


class RoadNeeds(Needs):
    """What hunger does, by the figures of `[hardship]`."""

    def __init__(self, rules: RoadRules, seed: int, state: WastelandState, road: RoadState) -> None:
        terms = rules.hardship
        self.retry = RetryTerms(
            terms.retry_hp, terms.retry_sp, terms.retry_hunger, terms.retries, terms.retry_scenes
        )
        self._rules = rules
        self._seed = seed
        self._rest = rules.rest
        self._starving = rules.starving
        self._hardship = rules.hardship
        self._state = state
        self._road = road

    def understudy(self, state: WastelandState) -> "RoadNeeds":
        return RoadNeeds(self._rules, self._seed, state, RoadState())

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

    def warning(self, trouble: str) -> Event:
        """Amy asks for food in her own words only on a walk, and not too often."""
        state, road = self._state, self._road
        if trouble != "amy_hungry" or not state.target or state.in_battle or state.minutes < road.quiet_until:
            return reminder(trouble)
        road.askings += 1
        self.hush(_BETWEEN_ASKINGS)
        return AmyAsks(wording=(self._seed + road.askings) % ASKINGS + 1)

    def hush(self, hours: int) -> None:
        """Keep Amy from asking for food for so long."""
        self._road.quiet_until = max(self._road.quiet_until, self._state.minutes + 60 * hours)

    def wait(self, minutes: int) -> list[Event]:
        """Let time pass in a scene, where both grow hungry and no one dies."""
        state, player, amy, turn = self._state, self._state.player, self._state.amy, self._hardship.waiting
        turns = (state.minutes % TURN + minutes) // TURN
        starved = self._turns_starving(turns, FULL - player.hunger, turn.hunger)
        state.minutes += minutes
        player.change(hp=max(0, turn.hp) * (turns - starved), sp=turn.sp * turns, hunger=turn.hunger * turns)
        if amy.present:
            clock = TURN * self._turns_starving(turns, 2 * FULL - amy.hunger, self._amys_share(turn.hunger))
            amy.minutes_starving += max(0, min(clock, self._amy_minutes_left() - _LAST_HOUR))
            amy.grow_hungry(self._amys_share(turn.hunger * turns))
        if (lost := min(-self._starving.hp * starved, player.hp - _LAST_HP)) <= 0:
            return []
        player.change(hp=-lost)
        return [Starved(hp=max(1, round(lost / 10)))]

    def _turns_starving(self, turns: int, room: int, growth: int) -> int:
        """How many turns of a wait begin at full hunger, which is `room` away and nearer by `growth` each."""
        if not self._hardship.waiting_starves or growth < 0 or (room and not growth):
            return 0
        return max(0, turns - (room and -(-room // growth)))

    def amy_endures(self, turn: Effect) -> list[Event]:
        """The hours for which Amy has starved are made good only by as many in which she is not hungry."""
        amy = self._state.amy
        if not amy.present:
            return []
        starving = amy.starving
        amy.grow_hungry(self._amys_share(turn.hunger))
        if not starving:
            amy.minutes_starving = max(0, amy.minutes_starving - (0 if amy.warnings() else TURN))
            return self.amy_fading()
        amy.minutes_starving += TURN
        if (left := self._amy_minutes_left()) <= 0:
            amy.alive, self._road.mourning = False, True
            return [event("amy_died")]
        return self.amy_fading() if left % _REMINDER == 0 or left == 60 else []

    def _amys_share(self, players_tenths: int) -> int:
        """The twentieths of hunger that Amy gains while the player gains so much."""
        return 2 * players_tenths * self._hardship.amy_appetite // 100

    def _amy_minutes_left(self) -> int:
        return 60 * self._hardship.amy_lasts - self._state.amy.minutes_starving

    def _amy_hours_left(self) -> int | None:
        """For how long Amy can still starve, if she is starving."""
        amy = self._state.amy
        return max(1, self._amy_minutes_left() // 60) if amy.present and amy.starving else None

    def amy_fading(self) -> list[Event]:
        return [AmyFading(hours)] if (hours := self._amy_hours_left()) else []

    def report(self, status: Status) -> Status:
        return replace(status, amy=status.amy and replace(status.amy, hours_left=self._amy_hours_left()))
