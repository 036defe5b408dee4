"""The world of a game in one file: its rooms, its things with their traits, and its rules."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache

from msgspec import Struct

from fission.adventure.common.grammar import Grammar
from fission.adventure.common.phrases import Phrase
from fission.adventure.common.verbs import NEEDS_TWO, needs_noun
from fission.adventure.common.vocabulary import OPPOSITE
from fission.adventure.common.world import PLAYER, Thing, Translations, World
from fission.adventure.standard.format import Convention, GameFile, Pronoun, Trait, listed
from fission.adventure.standard.rules import Action, Code, Keys, Marked, Rulebook, Text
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
    whole: str = ""  # what it is a part of, until a rule moves it
    plural: str = ""  # if the file states one, or has a `count` of it
    suggests: list[str] = []
    pronoun: Pronoun | None = None
    route: list[str] = []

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
        self.variables = game.variables | game.timers
        self.marked: dict[str, Marked] = {}  # by their texts
        self.parts: dict[str, list[StandardThing]] = {}  # by their wholes
        self.alike: dict[str, list[str]] = {}  # the ids of all of a `count`, by the first
        self.walkers: list[StandardThing] = []
        self._without = frozenset(listed(game.without))
        self.ways_to = lru_cache(maxsize=256)(self._ways_to)

    def has(self, convention: Convention) -> bool:
        return convention not in self._without

    def _ways_to(self, goal: str) -> dict[str, str]:
        """For each room from which the goal can be reached, the first exit of the shortest way."""
        ways = {goal: ""}
        for room in (queue := [goal]):
            for before, way in self._entrances.get(room, ()):
                if before not in ways:
                    ways[before] = way
                    queue.append(before)
        return ways

    @cached_property
    def _entrances(self) -> dict[str, list[tuple[str, str]]]:
        found: dict[str, list[tuple[str, str]]] = {}
        for key, room in self.rooms.items():
            for way, beyond in room.exits.items():
                found.setdefault(beyond, []).append((key, way))
        return found

    @cached_property
    def whole_names(self) -> set[Phrase]:
        """The names of all things but mere scenery."""
        names = (name for key, thing in self.things.items() if not is_backdrop(key) for name in thing.names)
        return set(self.words.phrases(names))

    @cached_property
    def people(self) -> list[StandardThing]:
        return [each for each in self.things.values() if "person" in each.traits]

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
            words += [thing.name, thing.plural] if key != PLAYER else []
            words += [each for each in thing.suggests if each not in self.things]
            words += [names[0] for names, _ in thing.topics if names and names[0] not in self.things]
        for rule in self.rulebook.rules:
            texts.append(rule.text)
            words += [each.topic for each in rule.patterns if each.topic and each.topic not in self.things]
        return filter(None, [*words, *(each for text in texts for _, each in text)])
