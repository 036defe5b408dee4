"""The world of a game in one file: its rooms, its things with their traits, and its rules."""

from collections.abc import Callable, Iterator
from functools import cached_property

from msgspec import Struct

from fission.adventure.common.grammar import Grammar
from fission.adventure.common.verbs import NEEDS_TWO, needs_noun
from fission.adventure.common.vocabulary import OPPOSITE
from fission.adventure.common.world import PLAYER, Thing, Translations, World
from fission.adventure.standard.format import GameFile, Trait, listed
from fission.adventure.standard.rules import Action, Code, Keys, Rulebook, Text
from fission.core.game import Result
from fission.core.problems import BadInput, Message

#: Where the scenery of the whole game is.
EVERYWHERE = "*"


def is_backdrop(key: str) -> bool:
    """Whether a thing comes from a `scenery` table, and so has a description and no more."""
    return "/" in key


class StandardThing(Thing, kw_only=True, gc=False):
    traits: frozenset[Trait]
    text: Text = []
    here: Text = []
    read: Text = []
    adjectives: list[str] = []
    article: str | None = None
    key: str = ""
    capacity: int | None = None
    topics: list[tuple[list[str], Text]] = []
    condition: Code | None = None  # unless it holds at the start, the thing is nowhere

    @property
    def portable(self) -> bool:
        return self.traits.isdisjoint(("fixed", "scenery", "person"))

    @property
    def can_hold(self) -> bool:
        return not self.traits.isdisjoint(("container", "surface", "person"))


class Room(Struct, gc=False):
    number: int
    name: str
    text: Text
    dark: bool | Code
    end: Result | None
    exits: dict[str, str] = {}  # the room that each leads to
    doors: dict[str, str] = {}  # by the room beyond


class StandardWorld(World[StandardThing]):
    def __init__(
        self, game: GameFile, translations: Translations, fault: Callable[[Keys, Message], BadInput]
    ) -> None:
        """An empty world, for `building.py` to fill. `fault` finds the line of what fails in play."""
        super().__init__(game.title, len(game.rooms), translations)
        self.game = game
        self.fault = fault
        self.author = game.author
        self.room_ids = list(game.rooms)
        self.rooms: dict[str, Room] = {}
        self.rulebook = Rulebook()
        self.intro: Text = []
        self.hints: list[tuple[Code | None, str]] = []  # each is given until its condition holds

    def place(self, number: int) -> str:
        """The id of a room, by the number that a save has for it."""
        return self.room_ids[number - 1]

    def is_complete(self, action: Action) -> bool:
        """Whether an action has the things that its verb needs."""
        if action.verb in ("go", "peer"):
            return bool(action.noun)
        slots = (action.noun, needs_noun(action.verb)), (action.second, action.verb in NEEDS_TWO)
        return all(key in self.things for key, needed in slots if key or needed)

    @cached_property
    def grammar(self) -> Grammar:
        verbs = {verb: [verb.replace("_", " "), *listed(ways)] for verb, ways in self.game.verbs.items()}
        return Grammar({verb: [*ways, *self.spellings(verb)] for verb, ways in verbs.items()})

    def texts(self) -> Iterator[str]:
        texts = [self.intro, self.hints]
        words = [self.game.title, *self.game.verbs]
        for room in self.rooms.values():
            texts.append(room.text)
            words += [room.name, *(way for way in room.exits if way not in OPPOSITE)]
        for key, thing in self.things.items():
            texts += [thing.text, thing.here, thing.read, *(text for _, text in thing.topics)]
            words += [thing.name] if key != PLAYER else []
            words += [names[0] for names, _ in thing.topics if names and names[0] not in self.things]
        for rule in self.rulebook.rules:
            texts.append(rule.text)
            words += [each.topic for each in rule.patterns if each.topic and each.topic not in self.things]
        return filter(None, [*words, *(each for text in texts for _, each in text)])
