"""What the player sees of an adventure, and the commands that it offers."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from fission.adventure.common.verbs import phrased

#: Stands in an offer for a noun that is still to be chosen.
BLANK = "…"
#: Begins a noun that stands for every thing of its name.
ALL_OF = "every "


class AdventureView(Struct, frozen=True):
    room: int
    name: str
    attributes: dict[str, int]
    inventory: dict[str, int]
    hands: tuple[str | None, str | None]
    bags: dict[str, list[str]]
    exits: list[str]
    asking: str | None  # during character creation: "type", or an attribute
    points: int
    score: int
    turns: int


class Presentation(Struct, frozen=True):
    """How a game is shown, which stays the same throughout it."""

    title: str
    speed: int  # milliseconds to type a character
    guide: Literal["staged", "standard"]  # which account of the commands applies
    shows_turns: bool = False  # and the score, in place of the attributes
    most_score: int = 0
    types: dict[str, dict[str, int]] = {}  # the bonuses of each type of character
    play_again: str = ""  # the game's own question at its end


class Offer(NamedTuple):
    """A command that the game offers, in the parts from which it can be put into any language."""

    verb: str  # or a direction
    noun: str = ""
    role: str | None = None  # the built-in word that the verb stands for
    thing: str = ""  # the id of what the noun names
    patterned: bool = False  # whether the verb's pattern in `verbs.py` orders the words
    second: str = ""
    actor: str = ""

    @property
    def line(self) -> str:
        if not self.patterned:
            return " ".join(filter(None, [self.verb, self.noun, self.second]))
        return ", ".join(filter(None, [self.actor, phrased(self.verb, self.noun, self.second)]))

    def filled(self, name: str) -> "Offer":
        return self._replace(noun=name) if self.noun == BLANK else self._replace(second=name)


class Noun(NamedTuple):
    """A thing in sight. It is `scenery` if nothing but a reply would ever come of it."""

    key: str
    names: list[str]  # the first is shown
    standing: Literal["carried", "here", "scenery"]
    number: int = 1  # of those of its name that stand alike


class Handling(NamedTuple):
    """Something to do with a thing. If the offer has a `BLANK`, each of the `fillers` may go there."""

    offer: Offer
    fillers: Sequence[str] = ()
