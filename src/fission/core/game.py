"""The contract that every mode satisfies."""

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import Any, ClassVar, Literal, NamedTuple

from msgspec import Struct

from fission.core.events import Event, Refused
from fission.core.modes import Mode
from fission.core.problems import Problem

#: A command is its text: `north`, `use meat`. Typed input, replays, bots and tests all use it.
Command = str
#: Plain JSON data that holds the whole of a game.
State = dict[str, Any]
#: What the player may see. Each mode has a struct of its own.
View = Struct
Result = Literal["won", "lost", "ended"]


class Loadout(Struct, frozen=True):
    """What the player brings from the journey into another mode."""

    health: int  # percent
    attack: int
    items: dict[str, int]
    flags: dict[str, int]
    encounters: list[str] = []  # that the journey can fight on the visit's behalf


class WaitingFight(Struct, frozen=True):
    """A fight that a visit leaves to the journey's own battle, and what the player brings to it."""

    encounter: str
    health: int  # percent
    items: dict[str, int]  # found since the last one


class Outcome(Struct, frozen=True, omit_defaults=True):
    """How a game ended, and what the player carries out of it."""

    result: Result
    ending: str | None = None
    health: int | None = None  # percent; None leaves it as it was, and 0 is death
    minutes: int = 0
    items: dict[str, int] = {}  # gained, or spent if negative


class Verb(Enum):
    SAVE = auto()
    LOAD = auto()
    QUIT = auto()
    TRANSCRIPT = auto()


class Request(NamedTuple):
    """A line that asks something of the session around the game."""

    verb: Verb
    name: str = ""  # of a save


class Game(ABC):
    """A mode defines the abstract methods, and those of the rest for which it has a better answer."""

    MODE: ClassVar[Mode]
    #: Whether it keeps time with music, which writing a file would make stutter.
    KEEPS_TIME: ClassVar[bool] = False
    #: Whether it is played in sentences, of which the player may want a copy.
    KEEPS_TRANSCRIPT: ClassVar[bool] = False
    #: What happened on starting or restoring, before the first command.
    opening: Sequence[Event] = ()

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None:
        """Set once, when the game ends."""

    @abstractmethod
    def apply(self, command: Command) -> list[Event]:
        """Carry out a command, or raise `Refused`."""

    @abstractmethod
    def commands(self) -> list[Command]:
        """What would be accepted now."""

    @abstractmethod
    def view(self) -> View:
        """Only what the player may see."""

    @abstractmethod
    def snapshot(self) -> State:
        """Everything, for a save."""

    @abstractmethod
    def fingerprint(self) -> list[object]:
        """The few figures by which a replay knows that it is on course.

        Replays hold its hash, so for an edition that has been released it must never change.
        """

    @property
    def active(self) -> "Game":
        """The innermost running game."""
        return self

    @property
    def mode(self) -> Mode:
        """The innermost running mode."""
        return self.active.MODE

    @property
    def warnings(self) -> Sequence[Problem]:
        """What is wrong with the content, and does not keep it from being played."""
        return ()

    @property
    def waiting_fight(self) -> WaitingFight | None:
        """The fight that a visit waits for the journey to fight."""
        return None

    def after_fight(self, health: int, *, won: bool) -> list[Event]:
        """Go on from the `waiting_fight`, which the player has won or fled."""
        return []

    def after_load(self) -> None:  # noqa: B027 (few games have anything to do)
        """The player has opened a save of this game. What comes of that goes into `opening`."""

    def recap(self) -> list[Event]:
        """What tells a returning player where they are."""
        return []

    @property
    def can_retry(self) -> bool:
        """Whether it is over, and offers another go."""
        return False

    def retry(self) -> "Game":
        """Another go, as a new game. This one stays as it ended. Raises `Refused`."""
        raise Refused("game_over")

    @property
    def took_step(self) -> bool:
        """Whether stepping back would take back the last command, and not the one before with it."""
        return True

    @property
    def can_step_back(self) -> bool:
        return False

    def step_back(self) -> list[Event]:
        """Take back the last command, even one that ended the game. Raises `Refused`."""
        raise Refused("no_step_back")

    def read_request(self, line: str) -> Request | None:
        """Whether a line asks to save, load or quit, which are no commands of a game."""
        first, rest, *_others = *line.split(maxsplit=1), "", ""
        verb = {"save": Verb.SAVE, "quit": Verb.QUIT}.get("".join(words(first)))
        return Request(verb, rest) if verb else None

    def objection_to(self, line: str) -> Event | None:
        """Why a typed line is refused, if `apply` would read only a part of it."""
        return None

    def spell_out(self, line: str) -> Command:
        """The command that a line stands for, where that depends on a line that was refused before it."""
        return line

    def join(self, earlier: Command, later: Command) -> Command | None:
        """One command that does just what these two do in turn, if there is one. It keeps replays short."""
        return None


#: A command that has passed its checks. Modes refuse while they plan and change state only when
#: the plan runs, which is why a refusal is harmless and `commands` agrees with `apply`.
Plan = Callable[[], list[Event]]


def acceptable(candidates: Iterable[Command], plan: Callable[[Command], Plan]) -> list[Command]:
    """The candidates that `plan` does not refuse."""
    accepted = []
    for command in candidates:
        try:
            plan(command)
        except Refused:
            continue
        accepted.append(command)
    return accepted


def words(command: Command) -> list[str]:
    """Split a command, forgiving case, spacing and full-width letters."""
    return unicodedata.normalize("NFKC", command).casefold().split()


def whole_number(word: str) -> int | None:
    """The number that a word spells, if it is one of at most nine digits."""
    digits = word[1:] if word.startswith(("-", "+")) else word
    return int(word) if digits.isdecimal() and len(digits) <= 9 else None
