"""Makes a world of a game's file, and tells of all in it that does not fit."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from itertools import cycle, pairwise
from keyword import iskeyword
from typing import cast, get_args

from msgspec.structs import replace

from fission.adventure.common import marks
from fission.adventure.common.grammar import MOST_SLOTS
from fission.adventure.common.phrases import phrase
from fission.adventure.common.verbs import NEEDS_TWO, TARGETED
from fission.adventure.common.vocabulary import OPPOSITE, direction
from fission.adventure.common.world import CARRIED, NOWHERE, PLAYER
from fission.adventure.standard import facts, people
from fission.adventure.standard.facts import no_room_called, nothing_called
from fission.adventure.standard.format import (
    Convention,
    Prose,
    RoomTable,
    RuleTable,
    ThingTable,
    Trait,
    listed,
)
from fission.adventure.standard.patterns import Patterns
from fission.adventure.standard.plurals import regular_plural
from fission.adventure.standard.rules import (
    ANYTHING,
    Code,
    Effect,
    Keys,
    Marked,
    Pattern,
    Rule,
    Text,
    When,
    kind_of,
)
from fission.adventure.standard.world import EVERYWHERE, Room, StandardThing, StandardWorld
from fission.core.codec import digest
from fission.core.expressions import ALWAYS
from fission.core.problems import Invalid, Message, message, suggest
from fission.core.values import size_of

Tell = Callable[[Keys, Message], None]

MOST_EXITS, DEEPEST_HOLDER = 100, 100
#: In a whole game: the stops of routes, and the things that `count` adds.
MOST_STOPS, MOST_COPIES = 200, 10_000

_TRAITS = frozenset(get_args(Trait))
_IMPLIED: dict[str, Trait] = {
    "open": "openable", "locked": "openable", "on": "switchable", "worn": "wearable", "following": "person",
    "still": "person",
}  # fmt: skip
_SCENERY: frozenset[Trait] = frozenset({"scenery"})
_RESERVED = {*facts.PRONOUNS, *facts.FIGURES, facts.HERE, CARRIED, "true", "false", "text", "topic", "random"}
_WHEN: tuple[When, ...] = ("before", "instead", "after")
_PLAYER_NAMES = ["me", "myself", "self", "yourself", "我", "自己", "我自己"]


class Builder:
    def __init__(self, world: StandardWorld, error: Tell, warn: Tell) -> None:
        self._world, self._game = world, world.game
        self._error, self._warn = error, warn
        game = world.game
        self._tables = {PLAYER: ThingTable()} | game.things
        self._facts = facts.Reader(self._tables, game.rooms, world.variables)
        ways = {way for room in game.rooms.values() for way in room.exits}
        self._patterns = Patterns(world.grammar, game.verbs, self._tables, ways)
        self._names: Counter[str] = Counter()
        self._copies = self._stops = 0

    def build(self) -> None:
        game, world = self._game, self._world
        self._check_ids()
        world.intro = self._text(game.intro, "intro")
        world.hints = [
            (self._code(each.until, "hints", str(n), "until"), each.text) for n, each in enumerate(game.hints)
        ]
        for number, hint in enumerate(game.hints):
            self._text(hint.text, "hints", str(number), "text")
        for number, rule in enumerate(game.rules):
            self._add_rule(rule, ("rules", str(number)))
        for number, (key, room) in enumerate(game.rooms.items(), 1):
            self._add_room(number, key, room)
        for key, thing in self._tables.items():
            self._add_thing(key, thing)
        self._add_scenery(EVERYWHERE, game.scenery, ("scenery",))
        for key, room in game.rooms.items():
            self._add_scenery(key, room.scenery, ("rooms", key, "scenery"))
            self._add_exits(key, room)
            self._add_replies(room.reply, ("rooms", key), rooms=[key])
        self._add_replies(game.reply, ())
        self._join_rooms()
        self._check_holders()
        self._check_people()
        world.most_score = sum(max(0, rule.score) for rule in game.rules)

    @contextmanager
    def _noting(self, *at: str) -> Iterator[None]:
        try:
            yield
        except Invalid as error:
            self._error(at, error.message)

    def _check_ids(self) -> None:
        game, seen = self._game, set(_RESERVED)
        tables: dict[str, Collection[str]] = {
            "things": self._tables,
            "rooms": game.rooms,
            "variables": game.variables,
            "timers": game.timers,
        }
        for table, keys in tables.items():
            for key in keys:
                if not key.isidentifier() or iskeyword(key):
                    self._error(
                        (table, key), message("an id is letters, digits and _, and no word such as `in`")
                    )
                elif key in seen:
                    self._error((table, key), message("this id is already in use; choose another"))
                seen.add(key)
        for key, value in game.variables.items():
            with self._noting("variables", key):
                size_of(value)
        for verb, ways in game.verbs.items():
            if any(way.count("_") > MOST_SLOTS for way in listed(ways)):
                self._error(
                    ("verbs", verb), message("this is past the limit of {limit} nouns", limit=MOST_SLOTS)
                )
        for name in sorted(set(listed(game.without)).difference(conventions := get_args(Convention))):
            choices = message("write some of {names}", names=", ".join(conventions))
            self._error(("without",), suggest(nothing_called(name), name, conventions, choices))
        if not game.rooms:
            self._error(("rooms",), message("add a room, such as [rooms.hall]"))
        if game.start:
            self._is_room(game.start, "start")

    def _is_room(self, key: str, *at: str) -> bool:
        if not (known := key in self._game.rooms):
            self._error(at, suggest(no_room_called(key), key.casefold(), self._game.rooms))
        return known

    def _is_thing(self, key: str, *at: str) -> bool:
        if not (known := key in self._tables):
            self._error(at, suggest(nothing_called(key), key.casefold(), self._tables))
        return known

    # Texts and conditions

    def _code(self, source: str, *at: str) -> Code | None:
        if source:
            with self._noting(*at):
                return Code(self._facts.condition(source), at)
        return None

    def _text(self, prose: Prose, *at: str) -> Text:
        if isinstance(prose, str):
            text: Text = [(None, prose)] if prose else []
        else:
            cases = sorted(prose.items(), key=lambda case: case[0] == "else")
            text = [(None if key == "else" else self._code(key, *at, key), each) for key, each in cases]
        for _, each in text:
            if "[" in each and each not in self._world.marked:
                self._world.marked[each] = self._marked(each, at)
        return text

    def _marked(self, text: str, at: Keys) -> Marked:
        """A mark that cannot be read is shown as it is, with a warning, since prose has brackets too."""
        try:
            pieces = marks.parse(text) if self._world.has("marks") else marks.flat(text)
            cases = (each for each in marks.every_mark(pieces) if isinstance(each, marks.Cases))
            tests = {test: None for each in cases for test, _ in each.branches if test}
            codes = {marks.case_key(test): Code(self._facts.condition(test), at) for test in tests}
        except Invalid as error:
            self._warn(
                at, message("this text's marks are shown as they are: {trouble}", trouble=error.message)
            )
            pieces, codes = marks.flat(text), {}
            at_fault = True
        else:
            at_fault = False
        for source in {
            each.source: None for each in marks.every_mark(pieces) if isinstance(each, marks.Slot)
        }:
            try:
                codes |= self._shown_value(source, at)
            except Invalid as error:
                if not at_fault:
                    self._warn(at, error.message)
        return Marked(digest(text)[:12], pieces, codes)

    def _shown_value(self, source: str, at: Keys) -> dict[str, Code]:
        """Nothing for such as `[1]` or `[...]`, which names nothing. Raises `Invalid`."""
        known = {*self._world.variables, *facts.FIGURES, *facts.PRONOUNS, "topic"}
        if source.strip() == "topic":
            return {source: Code(ALWAYS, at)}
        if not any(map(str.isalpha, source)) or not (source in known or self._world.has("marks")):
            return {}
        try:
            return {source: Code(self._facts.condition(source), at)}
        except Invalid as error:
            if source.isidentifier():
                unknown = message("[{name}] is no variable, and is shown as it is", name=source[:40])
                raise Invalid(suggest(unknown, source, known)) from None
            unread = message(
                "[{mark}] is shown as it is, so begin it with [[ if that is meant: {trouble}",
                mark=source[:40],
                trouble=error.message,
            )
            raise Invalid(unread) from None

    # Rooms

    def _add_room(self, number: int, key: str, table: RoomTable) -> None:
        dark: bool | Code = table.dark is True
        if isinstance(table.dark, str) and (code := self._code(table.dark, "rooms", key, "dark")):
            dark = code
            if any(name.endswith((" is near", " is dark")) for name in code.expression.names()):
                self._error(code.at, message("darkness cannot depend on what is near or dark"))
        name = table.name or key.replace("_", " ").title()
        self._world.rooms[key] = Room(
            number, name, self._text(table.text, "rooms", key, "text"), dark, table.end
        )

    def _add_exits(self, key: str, table: RoomTable) -> None:
        """An exit is a room's id, or a sentence that says why the player stays."""
        if len(table.exits) > MOST_EXITS:
            self._error(
                ("rooms", key, "exits"), message("this is past the limit of {limit} exits", limit=MOST_EXITS)
            )
            return
        for written, beyond in table.exits.items():
            at, way = ("rooms", key, "exits", written), direction(phrase(written)) or written
            unknown = message("this is no direction, so the player must type it as it is")
            if way not in OPPOSITE and (doubt := suggest(unknown, way, OPPOSITE)) is not unknown:
                self._warn(at, doubt)
            if not beyond.isidentifier() and beyond.strip(" .,;") not in self._game.rooms:
                text = self._text(beyond, *at)
                self._world.rulebook.add(Rule(at=at, patterns=[Pattern("go", way)], rooms=[key], text=text))
            elif self._is_room(beyond, *at):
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
                    self._error(("things", door, "between"), message("no exit joins these rooms"))

    # Things

    def _traits(self, key: str, table: ThingTable) -> frozenset[Trait]:
        traits = {word.casefold() for each in listed(table.traits) for word in each.split()}
        for word in sorted(traits - _TRAITS):
            unknown = message("there is no trait called {name}", name=word[:40])
            choices = message("the traits are {names}", names=", ".join(get_args(Trait)))
            self._error(("things", key, "is"), suggest(unknown, word, _TRAITS, choices))
        traits |= {_IMPLIED[each] for each in traits if each in _IMPLIED}
        traits |= {"person"} if table.route else set()
        traits |= {"openable"} if table.key or table.between else set()
        traits |= (
            {"fixed"} if table.between or key == PLAYER or len(listed(table.within)) > table.count else set()
        )
        return cast(frozenset[Trait], frozenset(traits))

    def _homes(self, key: str, table: ThingTable) -> list[str]:
        at, rooms = ("things", key), self._world.rooms
        if sides := listed(table.between):
            if len(sides) != 2:
                self._error((*at, "between"), message("name the two rooms that it stands between"))
            elif sum(self._is_room(each, *at, "between") for each in sides) == 2:
                rooms[sides[0]].doors[sides[1]] = rooms[sides[1]].doors[sides[0]] = key
            return sides
        homes = listed(table.on or table.within)
        if whole := table.part_of:
            if homes or table.count > 1 or self._tables.get(whole, table).count > 1:
                self._error(
                    (*at, "part_of"),
                    message("a part has no `in` or `on`, and neither it nor its whole a `count`"),
                )
            return [whole] if self._is_whole(whole, *at, "part_of") else []
        if table.count > 1 and len(homes) not in (0, 1, table.count):
            self._error((*at, "count"), message("name one place for all of them, or one for each"))
        homes = homes or listed(table.route)[:1]
        for home in homes:
            if home not in rooms and (len(homes) > table.count or home not in self._tables):
                known = [*rooms, *self._tables]
                self._error((*at, "on" if table.on else "in"), suggest(nothing_called(home), home, known))
        return [CARRIED if home == PLAYER else home for home in homes]

    def _is_whole(self, key: str, *at: str) -> bool:
        if key == PLAYER:
            self._error(at, message("describe the player's parts under [scenery]"))
        return key != PLAYER and self._is_thing(key, *at)

    def _add_thing(self, key: str, table: ThingTable) -> None:
        at, traits = ("things", key), self._traits(key, table)
        if table.key:
            self._is_thing(table.key, *at, "key")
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
            text=self._text(table.text, *at, "text"),
            here=self._text(table.here, *at, "here"),
            read=self._text(table.read, *at, "read"),
            adjectives=listed(table.adjectives),
            article=table.article,
            key=table.key,
            capacity=table.capacity,
            condition=self._code(table.condition, *at, "if"),
            topics=[
                ([] if words == "else" else listed(words), self._text(prose, *at, "topics", words))
                for words, prose in table.topics.items()
            ],
            whole=table.part_of,
            plural=table.plural or (regular_plural(names[0]) if table.count > 1 else ""),
            suggests=listed(table.suggests),
            pronoun=table.pronoun or (people.implied_pronoun(names) if "person" in traits else None),
            route=[each for each in listed(table.route) if self._is_room(each, *at, "route")],
        )
        self._add_replies(table.reply, at, thing=key)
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
            self._error(at, message("this is past the limit of {limit} things", limit=MOST_COPIES))
            return [thing]
        if thing.id == PLAYER or self._tables[thing.id].between:
            self._error(at, message("the player and a door can have no `count`"))
        things = [thing, *(replace(thing, id=f"{thing.id}#{n}") for n in range(2, count + 1))]
        self._world.alike[thing.id] = [each.id for each in things]
        return things

    def _check_people(self) -> None:
        world = self._world
        for thing in world.walkers:
            at = ("things", kind_of(thing.id), "route")
            self._stops += len(thing.route)
            if self._stops > MOST_STOPS:
                self._error(
                    at, message("this is past the limit of {limit} stops in all routes", limit=MOST_STOPS)
                )
                break
            if thing.id == PLAYER:
                self._error(at, message("only a person can have a route"))
            for start, goal in pairwise([*thing.route, thing.route[0]]):
                if start not in world.ways_to(goal):
                    self._error(at, message("no exits lead from {start} to {goal}", start=start, goal=goal))
        for key, thing in world.things.items():
            if thing.suggests and key in self._tables:
                patterns = (each for noun in (key, None) for _, each in world.rulebook.about(noun))
                known = {name for names, _ in thing.topics for name in names}
                known |= {each.topic for each in patterns if each.verb == "ask" and each.topic}
                for name in (each for each in thing.suggests if each not in known):
                    unknown = message("{name} is not among this person's topics", name=name[:40])
                    self._error(("things", key, "suggests"), suggest(unknown, name, known))

    def _add_scenery(self, place: str, scenery: dict[str, Prose], at: Keys) -> None:
        for written, prose in scenery.items():
            if not (names := listed(written)):
                self._error((*at, written), message("give it one name at least"))
                continue
            text = self._text(prose, *at, written)
            self._world.add(StandardThing(f"{place}/{names[0]}", names, place, traits=_SCENERY, text=text))

    def _check_holders(self) -> None:
        things, depths = self._world.things, dict[str, int]()
        for key, thing in things.items():
            holder = things.get(thing.home)
            if holder and not (holder.can_hold or thing.whole):
                trouble = message(
                    "{name} holds nothing, unless it is a container or a surface", name=thing.home[:40]
                )
                self._error(("things", kind_of(key)), trouble)
            chain: dict[str, None] = {}
            while key in things and key not in depths and key not in chain:
                chain[key], key = None, things[key].home
            if key in chain:
                self._error(("things", key), message("this is inside itself"))
            for depth, link in enumerate(reversed(chain), depths.get(key, 0) + 1):
                depths[link] = depth
                if depth == DEEPEST_HOLDER + 1:
                    too_deep = message(
                        "this is past the limit of {limit} things within one another", limit=DEEPEST_HOLDER
                    )
                    self._error(("things", link), too_deep)

    # Rules

    def _add_replies(
        self, replies: dict[str, Prose], at: Keys, thing: str = "", rooms: list[str] | None = None
    ) -> None:
        """Add rules that only show a text. In a room's replies, or the game's, a lone verb means no noun."""
        for written, prose in replies.items():
            with self._noting(*at, "reply", written):
                patterns = self._patterns.all_of(written)
                if thing:
                    targeted = [each for each in patterns if each.verb in TARGETED - {"take", "use", "go"}]
                    patterns = [each._replace(noun=thing, second=each.noun) for each in patterns]
                    patterns += [each._replace(second=thing) for each in targeted]
                else:
                    patterns = [
                        each if each.noun or each.verb == "go" else each._replace(noun="")
                        for each in patterns
                    ]
                text = self._text(prose, *at, "reply", written)
                self._world.rulebook.add(Rule(at=at, patterns=patterns, rooms=rooms or [], text=text))

    def _add_rule(self, table: RuleTable, at: Keys) -> None:
        stated = [when for when in _WHEN if getattr(table, when)]
        if len(stated) + table.each_turn + bool(table.timer) != 1:
            self._error(at, message("give a rule one of before, instead, after, each_turn and timer"))
            return
        if table.timer and table.timer not in self._game.timers:
            unknown = message("{name} is not under [timers]", name=table.timer[:40])
            self._error((*at, "timer"), suggest(unknown, table.timer, self._game.timers))
        when: When = stated[0] if stated else "timer" if table.timer else "each_turn"
        actions = getattr(table, when) if stated else ANYTHING
        trigger = ", ".join(listed(actions)) if stated else table.timer
        name = table.name or " ".join(filter(None, [when, trigger, table.condition]))
        self._names[name] += 1
        rule = Rule(
            name=name if self._names[name] == 1 else f"{name} ({self._names[name]})",
            at=at,
            when=when,
            actor=table.who if table.who and self._is_thing(table.who, *at, "who") else "",
            rooms=[each for each in listed(table.room) if self._is_room(each, *at, "room")],
            condition=self._code(table.condition, *at, "if"),
            once=table.once,
            text=self._text(table.text, *at, "text"),
            score=table.score,
            end=table.end,
        )
        with self._noting(*at, when):
            rule.patterns = [Pattern(table.timer, "")] if table.timer else self._patterns.all_of(actions)
        if rule.actor and not (stated or self._world.has("acting")):
            rule.patterns = []
        with self._noting(*at, "except"):
            rule.unless = self._patterns.all_of(table.unless)
        with self._noting(*at, "try"):
            self._add_attempt(rule, table.attempt)
        with self._noting(*at, "do"):
            source = table.do if isinstance(table.do, str) else "\n".join(table.do)
            effects = self._facts.effects(source) if source else ()
            rule.effects = [Effect(target, Code(value, (*at, "do"))) for target, value in effects]
        self._world.rulebook.add(rule)

    def _add_attempt(self, rule: Rule, written: str) -> None:
        """`Meg, open box` is for Meg to do, as is whatever her own rule tries. Raises `Invalid`."""
        name, *rest = listed(written) or [""]
        if rest and name in self._tables and self._world.has("acting"):
            rule.doer, written = name, rest[0]
        elif rule.when in ("each_turn", "timer") and rule.patterns:
            rule.doer = rule.actor
        rule.attempt = attempt = next(iter(self._patterns.all_of(written)), None)
        if not (rule.doer and attempt):
            return
        if attempt.verb not in people.VERBS:
            verbs = ", ".join(people.VERBS)
            raise Invalid(
                message("a person can only {verbs}; tell anything else with `text` and `do`", verbs=verbs)
            )
        if not attempt.noun or (attempt.verb in NEEDS_TWO and not attempt.second):
            raise Invalid(message("name each thing, or the way to go"))
        if "person" not in self._traits(rule.doer, self._tables[rule.doer]):
            raise Invalid(message('{name} cannot act; add is = "person"', name=rule.doer))
