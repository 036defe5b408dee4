"""A whole game, as its files describe it."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Literal

from msgspec import Struct

from fission.adventure import format as files
from fission.adventure.format import Entity, Response
from fission.adventure.keys import Path
from fission.adventure.phrases import Phrase, phrase
from fission.core.problems import Problem

#: Places, besides rooms (by `World.place`) and bags (by their ids).
CARRIED, NOWHERE = "you", ""
PLAYER = "player"

Kind = Literal["takable", "fixed", "characters", "player"]


class Thing(Struct, gc=False):
    """An entity in its place. Its id is its first place and its key, so a key may recur in another room."""

    id: str
    key: str
    kind: Kind
    home: str
    entity: Entity
    file: str
    at: Path

    @property
    def name(self) -> str:
        first = self.entity.names[0]
        return first.lower() if first.isupper() else first

    @property
    def is_bag(self) -> bool:
        return self.entity.capacity is not None

    @property
    def fights(self) -> bool:
        return self.kind == "characters" and bool(self.entity.health and self.entity.combat)


class Files(Struct):
    setup: files.SetupFile
    commands: files.CommandsFile
    types: files.TypesFile
    player: files.PlayerFile
    storage: files.StorageFile
    events: files.EventsFile
    combat: files.CombatFile
    rooms: list[files.RoomFile]
    bags: dict[int, files.BagFile]


class World:
    author, most_score = "", 0

    def __init__(self, read: Files, translations: Callable[[], list[dict[str, str]]] = list) -> None:
        self.files = read
        self.setup = read.setup
        self.types = dict(sorted(read.types.types.items()))
        self.events = {each.id: each.stages for each in read.events.events}
        self.imported: files.ImportedSave | None = None
        self.warnings: list[Problem] = []
        self.things: dict[str, Thing] = {}
        self.homes: dict[str, list[Thing]] = {}
        self._by_key: dict[Phrase, list[Thing]] = {}
        self._translations = translations
        self.add(
            Thing(PLAYER, "MAIN CHARACTER", "player", NOWHERE, read.player.player, files.PLAYER, (PLAYER,))
        )
        self._fill(CARRIED, "takable", read.storage.objects, files.STORAGE, "objects")
        for number, room in enumerate(read.rooms, 1):
            place, file = str(number), files.ROOM.format(number)
            self._fill(place, "takable", room.takable, file, "takable")
            self._fill(place, "fixed", room.fixed, file, "fixed")
            self._fill(place, "characters", room.characters, file, "characters")
        for number, bag in read.bags.items():
            place, file = f"bag-{number}", files.BAG.format(number)
            home = str(bag.room) if bag.room else CARRIED
            self.add(Thing(place, bag.names[0] if bag.names else place, "takable", home, bag, file, ()))
            self._fill(place, "takable", bag.objects, file, "objects")

    def _fill(self, place: str, kind: Kind, entities: files.Entities, file: str, table: str) -> None:
        for key, entity in entities.items():
            self.add(Thing(f"{place}/{table}/{key}", key, kind, place, entity, file, (table, key)))

    def add(self, thing: Thing) -> None:
        self.things[thing.id] = thing
        self.homes.setdefault(thing.home, []).append(thing)
        self._by_key.setdefault(phrase(thing.key), []).append(thing)

    def room(self, number: int) -> files.RoomFile:
        return self.files.rooms[number - 1]

    def place(self, number: int) -> str:
        """What a room is called as the place of things."""
        return str(number)

    def has_room(self, number: int) -> bool:
        return 1 <= number <= len(self.files.rooms)

    def called(self, reference: str) -> list[Thing]:
        """What a file means by `DOOR`, or by `2/DOOR` for the one in room 2."""
        place, _, key = reference.partition("/")
        if key and place.strip().isdecimal():
            return [each for each in self.homes.get(place.strip(), []) if phrase(each.key) == phrase(key)]
        if reference == PLAYER and (PLAYER,) not in self._by_key:
            return [self.things[PLAYER]]
        return self._by_key.get(phrase(reference)) or self._by_name.get(phrase(reference), [])

    @cached_property
    def _by_name(self) -> dict[Phrase, list[Thing]]:
        found: dict[Phrase, list[Thing]] = {}
        for thing in self.things.values():
            for name in thing.entity.names:
                found.setdefault(phrase(name), []).append(thing)
        return found

    def staged(self, reference: str) -> list[tuple[str, int | None]]:
        """The id of all that an event means, which may be `ROOM 2`, with its last stage if it has one."""
        room = re.fullmatch(r"room[ -]?(\d{1,9})", reference, re.IGNORECASE)
        if room and phrase(reference) not in self._by_key:
            return [(str(int(room[1])), None)] if self.has_room(int(room[1])) else []
        return [(each.id, each.entity.stages) for each in self.called(reference)]

    def changes(self, event: int | None) -> Iterator[tuple[str, int]]:
        """The stages that an event sets, by id. What it names in vain is left out."""
        for reference, stage in self.events.get(event, {}).items() if event is not None else ():
            for key, last in self.staged(reference):
                if 1 <= stage <= (last or stage):
                    yield key, stage

    def responses(self) -> Iterator[tuple[str, Path, Response]]:
        """Every response and exit, with where it is written."""
        for thing in self.things.values():
            for verb, staged in thing.entity.responses.items():
                for index, response in enumerate(staged):
                    yield thing.file, (*thing.at, "responses", verb, index), response
        for number, room in enumerate(self.files.rooms, 1):
            for way, exits in room.exits.items():
                for index, response in enumerate(exits):
                    yield files.ROOM.format(number), ("exits", way, index), response

    @cached_property
    def _catalogs(self) -> list[dict[str, str]]:
        return self._translations()

    def spellings(self, word: str) -> list[str]:
        """A name or verb, and its translations. All are understood, so a replay plays in any language."""
        shown = word.lower() if word.isupper() else word
        return [
            word,
            *(each for catalog in self._catalogs for each in catalog.get(shown, "").split("|") if each),
        ]

    def texts(self) -> Iterator[str]:
        """All that a translation covers."""
        setup, combat = self.setup, self.files.combat
        told = [
            setup.title,
            setup.wrong,
            setup.game_over,
            setup.play_again,
            *(each.text for each in setup.hints),
        ]
        for texts in (setup.intro, setup.inventory, combat):
            told += [getattr(texts, name) for name in texts.__struct_fields__]
        told += [*self.files.types.attributes, *self.types]
        words = [*self.files.commands.commands, setup.yes, setup.no, setup.save, setup.load]
        for room in self.files.rooms:
            told += [room.name, *room.description]
            words += room.exits
        for thing in self.things.values():
            told += [thing.name, thing.entity.here]
        told += [text for _, _, each in self.responses() for text in (each.text, each.otherwise)]
        return filter(None, [*told, *(word.lower() if word.isupper() else word for word in words)])
