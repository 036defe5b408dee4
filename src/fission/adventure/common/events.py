"""What happens in an adventure that code inspects."""

from typing import Any

from fission.adventure.common.phrases import Phrase
from fission.core.events import Event

#: A refusal quotes so many characters of what was typed.
LONGEST_QUOTE = 40


class Described(Event, frozen=True, tag="described"):
    text: str


class NoSpace(Event, frozen=True, tag="no_space"):
    text: str
    bag: str
    floor: bool


class CarriedAlready(Event, frozen=True, tag="carried_already"):
    thing: str


class UnknownVerb(Event, frozen=True, tag="unknown_verb"):
    text: str
    word: str
    near: str


class Entered(Event, frozen=True, tag="room_named"):
    name: str


class Reply(Event, frozen=True, tag="reply"):
    """One of the standard world's own sentences."""

    reason: str
    thing: str = ""
    other: str = ""


class Seen(Event, frozen=True, tag="seen"):
    """Things in a room, or in or on a `holder`, each with its article, or its count."""

    relation: str
    holder: str
    things: list[tuple[str, str]]
    plurals: dict[str, str] = {}  # by the names of those that are counted


class Absent(Event, frozen=True, tag="absent"):
    """The player has named a person who is elsewhere, or used a pronoun that fits nobody here."""

    person: str = ""
    pronoun: str = ""


class Hinted(Event, frozen=True, tag="try_this"):
    """The next command. With `parts`, which are its verb, two nouns and actor, it can be translated."""

    verb: str
    noun: str
    parts: list[str] | None = None

    @property
    def args(self) -> dict[str, Any]:
        return {name: value for name, value in super().args.items() if value is not None}


class Aside(Exception):
    """The line is about the game, such as `undo`, and not an action in it."""

    def __init__(self, name: str, rest: Phrase = ()) -> None:
        self.name = name
        self.rest = rest
