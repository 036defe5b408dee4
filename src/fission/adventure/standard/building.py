"""Makes a world of a game's file: its rooms and things, and how they fit together."""

from collections.abc import Collection
from itertools import cycle, pairwise
from keyword import iskeyword
from typing import get_args

from msgspec.structs import replace

from fission.adventure.common.grammar import MOST_SLOTS
from fission.adventure.common.phrases import phrase
from fission.adventure.common.vocabulary import OPPOSITE, direction
from fission.adventure.common.world import CARRIED, NOWHERE, PLAYER
from fission.adventure.standard import facts, people
from fission.adventure.standard.drafting import Draft, Tell
from fission.adventure.standard.facts import nothing_called
from fission.adventure.standard.format import (
    Convention,
    Prose,
    RoomTable,
    ThingTable,
    Trait,
    listed,
)
from fission.adventure.standard.plurals import regular_plural
from fission.adventure.standard.rule_building import RuleBuilder
from fission.adventure.standard.rules import (
    Code,
    Keys,
    Pattern,
    Rule,
    kind_of,
)
from fission.adventure.standard.world import EVERYWHERE, Room, StandardThing, StandardWorld
from fission.core.problems import message, suggest
from fission.core.values import size_of

MOST_EXITS, DEEPEST_HOLDER = 100, 100
#: In a whole game: the stops of routes, and the things that `count` adds.
MOST_STOPS, MOST_COPIES = 200, 10_000

_SCENERY: frozenset[Trait] = frozenset({"scenery"})
_RESERVED = {*facts.PRONOUNS, *facts.FIGURES, facts.HERE, CARRIED, "true", "false", "text", "topic", "random"}
_PLAYER_NAMES = ["me", "myself", "self", "yourself", "我", "自己", "我自己"]


class Builder:
    def __init__(self, world: StandardWorld, error: Tell, warn: Tell) -> None:
        self._world, self._game = world, world.game
        self._draft = Draft(world, error, warn)
        self._rules = RuleBuilder(self._draft)
        self._copies = self._stops = 0

    def build(self) -> None:
        game, world = self._game, self._world
        self._check_ids()
        world.intro = self._draft.text(game.intro, "intro")
        world.hints = [
            (self._draft.code(each.until, "hints", str(n), "until"), each.text)
            for n, each in enumerate(game.hints)
        ]
        for number, hint in enumerate(game.hints):
            self._draft.text(hint.text, "hints", str(number), "text")
        for number, rule in enumerate(game.rules):
            self._rules.add_rule(rule, ("rules", str(number)))
        for number, (key, room) in enumerate(game.rooms.items(), 1):
            self._add_room(number, key, room)
        for key, thing in self._draft.tables.items():
            self._add_thing(key, thing)
        self._add_scenery(EVERYWHERE, game.scenery, ("scenery",))
        for key, room in game.rooms.items():
            self._add_scenery(key, room.scenery, ("rooms", key, "scenery"))
            self._add_exits(key, room)
            self._rules.add_replies(room.reply, ("rooms", key), rooms=[key])
        self._rules.add_replies(game.reply, ())
        self._join_rooms()
        self._check_holders()
        self._check_people()
        world.most_score = sum(max(0, rule.score) for rule in game.rules)

    def _check_ids(self) -> None:
        game, seen = self._game, set(_RESERVED)
        tables: dict[str, Collection[str]] = {
            "things": self._draft.tables,
            "rooms": game.rooms,
            "variables": game.variables,
            "timers": game.timers,
        }
        for table, keys in tables.items():
            for key in keys:
                if not key.isidentifier() or iskeyword(key):
                    self._draft.error(
                        (table, key), message("an id is letters, digits and _, and no word such as `in`")
                    )
                elif key in seen:
                    self._draft.error((table, key), message("this id is already in use; choose another"))
                seen.add(key)
        for key, value in game.variables.items():
            with self._draft.noting("variables", key):
                size_of(value)
        for verb, ways in game.verbs.items():
            if any(way.count("_") > MOST_SLOTS for way in listed(ways)):
                self._draft.error(
                    ("verbs", verb), message("this is past the limit of {limit} nouns", limit=MOST_SLOTS)
                )
        for name in sorted(set(listed(game.without)).difference(conventions := get_args(Convention))):
            choices = message("write some of {names}", names=", ".join(conventions))
            self._draft.error(("without",), suggest(nothing_called(name), name, conventions, choices))
        if not game.rooms:
            self._draft.error(("rooms",), message("add a room, such as [rooms.hall]"))
        if game.start:
            self._draft.is_room(game.start, "start")

    # Rooms

    def _add_room(self, number: int, key: str, table: RoomTable) -> None:
        dark: bool | Code = table.dark is True
        if isinstance(table.dark, str) and (code := self._draft.code(table.dark, "rooms", key, "dark")):
            dark = code
            if any(name.endswith((" is near", " is dark")) for name in code.expression.names()):
                self._draft.error(code.at, message("darkness cannot depend on what is near or dark"))
        name = table.name or key.replace("_", " ").title()
        self._world.rooms[key] = Room(
            number, name, self._draft.text(table.text, "rooms", key, "text"), dark, table.end
        )

    def _add_exits(self, key: str, table: RoomTable) -> None:
        """An exit is a room's id, or a sentence that says why the player stays."""
        if len(table.exits) > MOST_EXITS:
            self._draft.error(
                ("rooms", key, "exits"), message("this is past the limit of {limit} exits", limit=MOST_EXITS)
            )
            return
        for written, beyond in table.exits.items():
            at, way = ("rooms", key, "exits", written), direction(phrase(written)) or written
            unknown = message("this is no direction, so the player must type it as it is")
            if way not in OPPOSITE and (doubt := suggest(unknown, way, OPPOSITE)) is not unknown:
                self._draft.warn(at, doubt)
            if not beyond.isidentifier() and beyond.strip(" .,;") not in self._game.rooms:
                text = self._draft.text(beyond, *at)
                self._world.rulebook.add(Rule(at=at, patterns=[Pattern("go", way)], rooms=[key], text=text))
            elif self._draft.is_room(beyond, *at):
                self._world.rooms[key].exits[way] = beyond

    def _join_rooms(self) -> None:
        """A way leads back too, unless the room beyond says otherwise."""
        rooms, tables = self._world.rooms, self._game.rooms
        stated = {key: {direction(phrase(each)) for each in table.exits} for key, table in tables.items()}
        for key, room in rooms.items():
            for way, beyond in list(room.exits.items()):
                back = OPPOSITE.get(way)
                if back and back not in stated[beyond] and key not in rooms[beyond].exits.values():
                    rooms[beyond].exits.setdefault(back, key)
        for key, room in rooms.items():
            for beyond, door in room.doors.items():
                if beyond not in room.exits.values() and key not in rooms[beyond].exits.values():
                    self._draft.error(("things", door, "between"), message("no exit joins these rooms"))

    # Things

    def _homes(self, key: str, table: ThingTable) -> list[str]:
        at, rooms = ("things", key), self._world.rooms
        if sides := listed(table.between):
            if len(sides) != 2:
                self._draft.error((*at, "between"), message("name the two rooms that it stands between"))
            elif sum(self._draft.is_room(each, *at, "between") for each in sides) == 2:
                rooms[sides[0]].doors[sides[1]] = rooms[sides[1]].doors[sides[0]] = key
            return sides
        homes = listed(table.on or table.within)
        if whole := table.part_of:
            if homes or table.count > 1 or self._draft.tables.get(whole, table).count > 1:
                self._draft.error(
                    (*at, "part_of"),
                    message("a part has no `in` or `on`, and neither it nor its whole a `count`"),
                )
            return [whole] if self._is_whole(whole, *at, "part_of") else []
        if table.count > 1 and len(homes) not in (0, 1, table.count):
            self._draft.error((*at, "count"), message("name one place for all of them, or one for each"))
        homes = homes or listed(table.route)[:1]
        for home in homes:
            if home not in rooms and (len(homes) > table.count or home not in self._draft.tables):
                known = [*rooms, *self._draft.tables]
                self._draft.error(
                    (*at, "on" if table.on else "in"), suggest(nothing_called(home), home, known)
                )
        return [CARRIED if home == PLAYER else home for home in homes]

    def _is_whole(self, key: str, *at: str) -> bool:
        if key == PLAYER:
            self._draft.error(at, message("describe the player's parts under [scenery]"))
        return key != PLAYER and self._draft.is_thing(key, *at)

    def _add_thing(self, key: str, table: ThingTable) -> None:
        at, traits = ("things", key), self._draft.traits(key, table)
        if table.key:
            self._draft.is_thing(table.key, *at, "key")
        if key == PLAYER:
            names, homes, item = _PLAYER_NAMES + listed(table.names), [NOWHERE], ""
        else:
            plain, item = key.replace("_", " "), table.item
            names = listed(table.names) or [plain.title() if "person" in traits else plain]
            homes = self._homes(key, table) or [CARRIED if "worn" in traits else NOWHERE]
        thing = StandardThing(
            key,
            names,
            homes[0],
            item,
            table.quantity,
            traits=traits,
            text=self._draft.text(table.text, *at, "text"),
            here=self._draft.text(table.here, *at, "here"),
            read=self._draft.text(table.read, *at, "read"),
            adjectives=listed(table.adjectives),
            article=table.article,
            key=table.key,
            capacity=table.capacity,
            condition=self._draft.code(table.condition, *at, "if"),
            topics=[
                ([] if words == "else" else listed(words), self._draft.text(prose, *at, "topics", words))
                for words, prose in table.topics.items()
            ],
            whole=table.part_of,
            plural=table.plural or (regular_plural(names[0]) if table.count > 1 else ""),
            suggests=listed(table.suggests),
            pronoun=table.pronoun or (people.implied_pronoun(names) if "person" in traits else None),
            route=[each for each in listed(table.route) if self._draft.is_room(each, *at, "route")],
        )
        self._rules.add_replies(table.reply, at, thing=key)
        for home in homes[1:] if table.count == 1 else ():
            self._world.homes.setdefault(home, []).append(thing)
        for each, home in zip(self._with_copies(thing, table.count), cycle(homes)):
            each.home = home
            self._world.add(each)
            if each.route:
                self._world.walkers.append(each)
        if thing.whole:
            self._world.parts.setdefault(thing.whole, []).append(thing)

    def _with_copies(self, thing: StandardThing, count: int) -> list[StandardThing]:
        at = ("things", thing.id, "count")
        self._copies += count - 1
        if count == 1:
            return [thing]
        if self._copies > MOST_COPIES:
            self._draft.error(at, message("this is past the limit of {limit} things", limit=MOST_COPIES))
            return [thing]
        if thing.id == PLAYER or self._draft.tables[thing.id].between:
            self._draft.error(at, message("the player and a door can have no `count`"))
        things = [thing, *(replace(thing, id=f"{thing.id}#{n}") for n in range(2, count + 1))]
        self._world.alike[thing.id] = [each.id for each in things]
        return things

    def _check_people(self) -> None:
        world = self._world
        for thing in world.walkers:
            at = ("things", kind_of(thing.id), "route")
            self._stops += len(thing.route)
            if self._stops > MOST_STOPS:
                self._draft.error(
                    at, message("this is past the limit of {limit} stops in all routes", limit=MOST_STOPS)
                )
                break
            if thing.id == PLAYER:
                self._draft.error(at, message("only a person can have a route"))
            for start, goal in pairwise([*thing.route, thing.route[0]]):
                if start not in world.ways_to(goal):
                    self._draft.error(
                        at, message("no exits lead from {start} to {goal}", start=start, goal=goal)
                    )
        for key, thing in world.things.items():
            if thing.suggests and key in self._draft.tables:
                patterns = (each for noun in (key, None) for _, each in world.rulebook.about(noun))
                known = {name for names, _ in thing.topics for name in names}
                known |= {each.topic for each in patterns if each.verb == "ask" and each.topic}
                for name in (each for each in thing.suggests if each not in known):
                    unknown = message("{name} is not among this person's topics", name=name[:40])
                    self._draft.error(("things", key, "suggests"), suggest(unknown, name, known))

    def _add_scenery(self, place: str, scenery: dict[str, Prose], at: Keys) -> None:
        for written, prose in scenery.items():
            if not (names := listed(written)):
                self._draft.error((*at, written), message("give it one name at least"))
                continue
            text = self._draft.text(prose, *at, written)
            self._world.add(StandardThing(f"{place}/{names[0]}", names, place, traits=_SCENERY, text=text))

    def _check_holders(self) -> None:
        things, depths = self._world.things, dict[str, int]()
        for key, thing in things.items():
            holder = things.get(thing.home)
            if holder and not (holder.can_hold or thing.whole):
                trouble = message(
                    "{name} holds nothing, unless it is a container or a surface", name=thing.home[:40]
                )
                self._draft.error(("things", kind_of(key)), trouble)
            chain: dict[str, None] = {}
            while key in things and key not in depths and key not in chain:
                chain[key], key = None, things[key].home
            if key in chain:
                self._draft.error(("things", key), message("this is inside itself"))
            for depth, link in enumerate(reversed(chain), depths.get(key, 0) + 1):
                depths[link] = depth
                if depth == DEEPEST_HOLDER + 1:
                    too_deep = message(
                        "this is past the limit of {limit} things within one another", limit=DEEPEST_HOLDER
                    )
                    self._draft.error(("things", link), too_deep)
