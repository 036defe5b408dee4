"""What a game in one file holds."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from fission.core.game import Result

#: A list, or its items in one text with commas between them.
Words = str | list[str]
#: A text, or one for each condition, of which the first that holds is shown. `else` always holds.
Prose = str | dict[str, str]
Trait = Literal[
    "fixed", "scenery", "container", "surface", "transparent", "enterable", "openable", "open", "locked",
    "switchable", "on", "light", "wearable", "worn", "edible", "drinkable", "person", "following",
    "still",
]  # fmt: skip
Pronoun = Literal["she", "he", "they", "it"]
#: What a game can do `without`.
Convention = Literal[
    "acting", "in_hand", "long_names", "marks", "plurals", "pronouns", "quotes", "short_topics"
]
MOST_ALIKE = 100
_Count = Annotated[int, Meta(ge=1, le=10**6)]


class RoomTable(Struct, kw_only=True, gc=False):
    text: Prose
    name: str = ""
    exits: dict[str, str] = {}
    dark: bool | str = False
    scenery: dict[str, Prose] = {}
    reply: dict[str, Prose] = {}
    end: Result | None = None


class ThingTable(Struct, kw_only=True, gc=False):
    names: Words = ""
    adjectives: Words = ""
    article: Literal["a", "an", "some", "the", ""] | None = None
    traits: Words = field(name="is", default="")
    within: Words = field(name="in", default="")
    on: str = ""
    between: Words = ""
    part_of: str = ""
    count: Annotated[int, Meta(ge=1, le=MOST_ALIKE)] = 1
    plural: str = ""
    condition: str = field(name="if", default="")
    text: Prose = ""
    here: Prose = ""
    read: Prose = ""
    key: str = ""
    capacity: _Count | None = None
    item: str = ""
    quantity: _Count = 1
    reply: dict[str, Prose] = {}
    topics: dict[str, Prose] = {}
    suggests: Words = ""
    pronoun: Pronoun | None = None
    route: Words = ""


class RuleTable(Struct, kw_only=True, gc=False):
    name: str = ""
    before: Words = ""
    instead: Words = ""
    after: Words = ""
    each_turn: bool = False
    timer: str = ""
    unless: Words = field(name="except", default="")
    who: str = ""
    room: Words = ""
    condition: str = field(name="if", default="")
    once: bool = False
    text: Prose = ""
    do: str | list[str] = ""
    attempt: str = field(name="try", default="")
    score: Annotated[int, Meta(ge=-(10**6), le=10**6)] = 0
    end: Result | None = None


class HintTable(Struct, kw_only=True):
    text: str
    until: str = ""


class GameFile(Struct, kw_only=True):
    rooms: dict[str, RoomTable]
    title: str = ""
    author: str = ""
    intro: Prose = ""
    start: str = ""
    speed: Annotated[int, Meta(ge=0, le=1000)] = 0
    capacity: _Count = 10**6
    variables: dict[str, Any] = {}
    timers: dict[str, Annotated[int, Meta(ge=0, le=10**6)]] = {}
    without: Words = ""
    verbs: dict[str, Words] = {}
    things: dict[str, ThingTable] = {}
    scenery: dict[str, Prose] = {}
    reply: dict[str, Prose] = {}
    rules: list[RuleTable] = []
    hints: list[HintTable] = []


def listed(words: Words) -> list[str]:
    parts = words.replace("，", ",").replace(";", ",").split(",") if isinstance(words, str) else words
    return [each for part in parts if (each := part.strip())]
