"""The contract that every mode satisfies."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, Protocol, runtime_checkable

from msgspec import Struct

#: Goes up when the same seed, content and commands no longer give the same game.
RULES_VERSION = 1

#: A command is its text: `north`, `use meat`. Typed input, replays, bots and tests all use it.
Command = str
#: Plain JSON data that holds the whole of a game.
State = dict[str, Any]
#: What the player may see. Each mode has a struct of its own.
View = Struct
Result = Literal["won", "lost", "ended"]


class Event(Struct, frozen=True):
    """Something that happened, as a message id and its arguments. Front ends put it into words."""

    type: str
    args: dict[str, Any]


def event(kind: str, /, **args: str | float) -> Event:
    return Event(kind, args)


class Refused(Exception):
    """The command cannot be carried out, and nothing has changed."""

    def __init__(self, reason: str, /, **args: str | float) -> None:
        super().__init__(reason)
        self.event = Event(reason, args)


class Entry(Struct, frozen=True):
    """What the player brings from the journey into another mode."""

    health: int  # percent
    attack: int
    items: dict[str, int]
    flags: dict[str, int]


class Outcome(Struct, frozen=True, omit_defaults=True):
    """How a game ended, and what the player carries out of it."""

    result: Result
    ending: str | None = None
    health: int | None = None  # percent; None leaves it as it was, and 0 is death
    minutes: int = 0
    items: dict[str, int] = {}  # gained, or spent if negative


class Game(Protocol):
    @property
    def mode(self) -> str:
        """The name of the innermost running mode."""

    @property
    def opening(self) -> Sequence[Event]:
        """What happened on starting or restoring, before the first command."""

    @property
    def outcome(self) -> Outcome | None:
        """Set once, when the game ends."""

    def apply(self, command: Command) -> list[Event]:
        """Carry out a command, or raise `Refused`."""

    def commands(self) -> list[Command]:
        """What would be accepted now."""

    def view(self) -> View:
        """Only what the player may see."""

    def snapshot(self) -> State:
        """Everything, for a save."""


@runtime_checkable
class Retryable(Protocol):
    """A game that can offer another go once it is over."""

    @property
    def can_retry(self) -> bool: ...

    def retry(self) -> Game:
        """A new game. This one stays as it ended."""


def can_retry(game: Game) -> bool:
    return bool(game.outcome) and isinstance(game, Retryable) and game.can_retry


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
