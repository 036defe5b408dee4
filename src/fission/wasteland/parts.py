"""The parts that one wasteland is composed of. `classic` and `road` each assemble a set.

A part subclasses its protocol, and leaves out each hook whose default, of doing nothing, suits it.
"""

from collections.abc import Callable, Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

from fission.core.events import Event
from fission.core.game import Command, Plan, View
from fission.core.grid import Point
from fission.wasteland.events import WARNINGS, BattleOpened, is_uneventful
from fission.wasteland.rules import Effect
from fission.wasteland.state import WastelandState
from fission.wasteland.tiles import Tile
from fission.wasteland.view import Status

if TYPE_CHECKING:
    from fission.wasteland.actions import Actions


class Land(Protocol):
    """Where the scenes lie, and what the ground adds to a walk."""

    #: Whether `travel` tells of regions and meets roadside scenes, as its single steps would.
    travels_stepwise: bool = False

    def scenes(self) -> Collection[Point]:
        """The cells on which a scene waits."""

    def set_target(self) -> list[Event]:
        """Put the next scene on the map, for a script's bare `travel`."""

    def navigator(self) -> list[Event]:
        """Tell the way to the next scene."""

    def errand(self) -> Point | None:
        """Where `travel` goes before it goes to the target."""
        return None

    def footing(self, goal: Point) -> Callable[[Point], Tile]:
        """What a route to this goal takes each cell for."""

    def step_onto(self, cell: Point) -> tuple[Effect, list[Event]]:
        """What a step from the player's cell onto this one adds to its cost, and what is told of it."""
        return Effect(), []

    def arrive(self) -> list[Event]:
        """Take note that the player has reached a scene."""
        return []

    def follow_up(self, events: Sequence[Event]) -> list[Event]:
        """Do what follows from the events of one command, on the map or in a battle."""
        return []

    def halts(self, events: Sequence[Event]) -> bool:
        """Whether a walk or a long rest stops after the events of one turn."""
        return not is_uneventful(events)

    def for_scene(self, events: list[Event]) -> list[Event]:
        """Those of the events that are told while a scene is on."""
        return events

    def pass_time(self, minutes: int) -> list[Event]:
        """Let time pass while the player is away from the map."""

    def fingerprint(self) -> list[object]:
        return []


class Bag(Protocol):
    """How items are found, kept and used."""

    def has(self, item: str) -> bool:
        """Whether an item is at hand, to be used or given to Amy."""

    def use(self, item: str) -> list[Event]: ...

    def feed(self, item: str) -> list[Event]: ...

    def receive(self, item: str, count: int) -> list[Event]:
        """Add to the bag, or with a negative count take from it. An item that the rules lack is nothing."""

    def search(self, building: Tile) -> list[Event]: ...

    def move_on(self) -> None:
        """Take note that the player is leaving a cell."""
        return

    def age(self, since: int) -> list[Event]:
        """Let the time from the minute `since` work on the items."""
        return []

    def fit(self) -> list[Event]:
        """Put down what there is no room for."""
        return []


class Battles(Protocol):
    """Opens and runs the battles."""

    #: Whether Amy is on the field, where she can be fed.
    AMY_FIGHTS: bool

    def open(
        self, how: type[BattleOpened], count: int | None = None, names: Sequence[str] = ()
    ) -> list[Event]: ...

    def challenge(self, cell: Point) -> list[Event]:
        """Open the battle that the player has picked with the monsters on a cell."""

    def abandon(self) -> None:
        """End the running battle, if there is one, with no result."""

    def commands(self) -> list[Command]:
        """The running battle's commands, apart from those that use an item."""

    def plan(self, parts: list[str]) -> Plan: ...

    def with_item(self, item: str, use: Plan) -> list[Event]:
        """Run `use`, and pay what using this item costs in a running battle."""

    def attack_power(self) -> int: ...

    def view(self) -> View | None: ...

    def fingerprint(self) -> list[object]: ...


class RetryTerms(NamedTuple):
    """A retry begins with at least this HP and SP, and at most this hunger."""

    hp: int
    sp: int
    hunger: int
    limit: int = 0  # of retries in a journey; 0 is none
    scenes: int = 1  # how far back one may go


class Needs(Protocol):
    """What hunger does to the player and to Amy."""

    retry: RetryTerms

    def understudy(self, state: WastelandState) -> "Needs":
        """The same needs, of a copy of the party."""

    def heals(self) -> bool:
        """Whether the player is fed well enough for wounds to heal."""

    def rest_effect(self) -> Effect: ...

    def limit(self, turn: Effect) -> Effect:
        """A turn's effect, less the healing that the player is in no state for."""
        return turn

    def wasting(self) -> Event:
        """What is told of a turn spent starving."""

    def warning(self, trouble: str) -> Event:
        """What is told of a trouble that has just come on."""
        return WARNINGS[trouble]

    def amy_endures(self, turn: Effect) -> list[Event]:
        """Let Amy live through a turn at the player's side."""


class Verbs(Protocol):
    """A mechanism that has commands of its own on the map."""

    VERBS: tuple[str, ...]

    def candidates(self) -> list[Command]:
        """The commands that may be accepted now."""

    def plan(self, parts: list[str]) -> Plan | None:
        """Plan a command that begins with one of `VERBS`, or leave it to an earlier mechanism with None."""


class Parts(NamedTuple):
    actions: "Actions"
    land: Land
    bag: Bag
    battles: Battles
    verbs: Sequence[Verbs] = ()
    #: Each adds what it knows to the status.
    reports: Sequence[Callable[[Status], Status]] = ()
