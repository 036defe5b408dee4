"""How things stand in the standard world at one moment. Conditions are evaluated here."""

from collections.abc import Iterator

from fission.adventure.common.state import Moment
from fission.adventure.common.world import CARRIED, NOWHERE, PLAYER
from fission.adventure.standard.facts import HERE, PRONOUNS
from fission.adventure.standard.format import Trait
from fission.adventure.standard.rules import Action, Code, Rule, Text, kind_of
from fission.adventure.standard.world import EVERYWHERE, Room, StandardThing, StandardWorld
from fission.core.expressions import Walker
from fission.core.problems import Invalid, message
from fission.core.streams import Stream, stream
from fission.core.values import Value


class Surroundings:
    def __init__(self, world: StandardWorld, now: Moment, seed: int = 0) -> None:
        self.world = world
        self.words = world.words
        self.now = now
        self.here = world.place(now.room)
        self.seed = seed
        #: The action that `noun` and `second` refer to.
        self.action = Action("")
        self._draws = 0
        #: The timers that have been set in this turn, and so do not run down in it.
        self.wound: set[str] = set()
        #: Those who have just followed the player here.
        self.followers: list[str] = []

    @property
    def place(self) -> Room:
        return self.world.rooms[self.here]

    def ways(self) -> str:
        """The exits, as an event's argument."""
        return "|".join(way.lower() for way in self.place.exits)

    def contents(self, place: str) -> list[StandardThing]:
        """What is in or on a place, which its parts are not."""
        found = self.world.contents(place, self.now.places)
        return [each for each in found if not self.is_part(each.id)] if place in self.world.parts else found

    def parts(self, key: str) -> list[StandardThing]:
        return [each for each in self.world.parts.get(key, ()) if self.is_part(each.id)]

    def is_part(self, key: str) -> bool:
        return key in self.world.things and bool(self.thing(key).whole) and key not in self.now.places

    def is_portable(self, key: str) -> bool:
        return self.thing(key).traits.isdisjoint(("fixed", "scenery", "person")) and not self.is_part(key)

    def all_of(self, key: str) -> list[str]:
        """The things of a `count`, or else the one."""
        return self.world.alike.get(key) or [key]

    def one_of(self, key: str, among: list[str] | None = None) -> str:
        """Which of a `count` is meant: that of the action, or else the nearest to hand."""
        if key not in self.world.alike:
            return key
        named, seen = self.action[1:3], set(self.seen())
        return max(
            among or self.all_of(key),
            key=lambda each: (each in named, self.holder(each) == CARRIED, self.is_held(each), each in seen),
        )

    def room_of(self, key: str) -> str:
        """The room that a thing is in, at whatever depth."""
        outermost = [*self.holders(key)][-1]
        return self.here if outermost == CARRIED else outermost

    def thing(self, key: str) -> StandardThing:
        return self.world.things[key]

    def name(self, key: str) -> str:
        """The name of a thing. Any other word, such as a direction, is its own name."""
        return "yourself" if key == PLAYER else thing.name if (thing := self.world.things.get(key)) else key

    def has(self, key: str, trait: Trait) -> bool:
        return bool(self.now.values.get(f"{key} is {trait}", trait in self.thing(key).traits))

    def holder(self, key: str) -> str:
        """The room, the thing or the hands that a thing is directly in."""
        if key == PLAYER:
            return self.now.inside or self.here
        return self.now.places.get(key, self.thing(key).home)

    def holders(self, key: str) -> Iterator[str]:
        """What a thing is in, from the nearest outwards, as far as a room or the player's hands."""
        while key in self.world.things:
            yield (key := self.holder(key))

    def enclosures(self, key: str) -> Iterator[str]:
        """Its holders, but for those of which it is only on the outside, as a part."""
        for holder in self.holders(key):
            if not self.is_part(key):
                yield holder
            key = holder

    def owner(self, key: str) -> str | None:
        """The person who has a thing, if anyone does."""
        things = self.world.things
        return next((each for each in self.holders(key) if each in things and self.has(each, "person")), None)

    def is_held(self, key: str) -> bool:
        return CARRIED in self.holders(key)

    def has_key_to(self, lock: str) -> bool:
        return self.is_held(self.one_of(self.thing(lock).key))

    def is_shut(self, key: str) -> bool:
        return self.has(key, "openable") and not self.has(key, "open")

    def hides(self, key: str) -> bool:
        """Whether what a thing holds is out of sight."""
        return self.is_shut(key) and self.has(key, "container") and not self.has(key, "transparent")

    def barrier(self, key: str) -> str | None:
        """A shut container that stands between the player and a thing."""
        mine, its = (set(self.enclosures(each)) for each in (PLAYER, key))
        between = (mine ^ its) - {key} if CARRIED not in its else its
        shut = (each for each in sorted(between) if each in self.world.things and self.is_shut(each))
        return next((each for each in shut if self.has(each, "container")), None)

    def route_to(self, goal: str) -> list[str]:
        """The shortest way, through rooms that the player has been in."""
        routes: dict[str, list[str]] = {self.here: []}
        for room in (queue := [self.here]):
            for way, beyond in self.world.rooms[room].exits.items():
                if beyond not in routes:
                    routes[beyond] = [*routes[room], way]
                    queue += [beyond] if f"{beyond} is visited" in self.now.values else []
        return routes.get(goal, [])

    # Sight

    def _open_to_view(self, place: str) -> list[StandardThing]:
        found = self.contents(place)
        for thing in found:  # which grows
            if not self.hides(thing.id):
                found += self.contents(thing.id)
            if thing.id in self.world.parts:
                found += self.parts(thing.id)
        return found

    def _shell(self) -> str | None:
        """The container that the player is shut in, and cannot see out of."""
        return next((each for each in self.holders(PLAYER) if each != self.here and self.hides(each)), None)

    def _around(self) -> list[StandardThing]:
        """All that would be seen in the light."""
        if shell := self._shell():
            return [self.thing(shell), *self._open_to_view(shell), *self._open_to_view(CARRIED)]
        return [each for place in (self.here, CARRIED, EVERYWHERE) for each in self._open_to_view(place)]

    def _is_unlit(self, room: str) -> bool:
        dark = self.now.values.get(f"{room} is dark", self.world.rooms[room].dark)
        return self.holds(dark) if isinstance(dark, Code) else bool(dark)

    def is_dark(self) -> bool:
        is_unlit = bool(self.now.inside and self._shell()) or self._is_unlit(self.here)
        return is_unlit and not any(self._shines(each.id) for each in self._around())

    def _shines(self, key: str) -> bool:
        return self.has(key, "light") and (self.has(key, "on") or not self.has(key, "switchable"))

    def in_sight(self) -> list[StandardThing]:
        """The things that can be named. In the dark, those are the ones that the player touches."""
        things, inside = self.world.things, self.now.inside
        if not self.is_dark():
            return [*self._around(), things[PLAYER]]
        return [*self._open_to_view(CARRIED), *([things[inside]] if inside else []), things[PLAYER]]

    def seen(self, trait: Trait | None = None) -> list[str]:
        """The ids of the things in sight, or of those among them that have a trait."""
        return [each.id for each in self.in_sight() if not trait or self.has(each.id, trait)]

    def sees(self, key: str) -> bool:
        return key in self.seen()

    # Changes

    def move(self, key: str, place: str) -> None:
        if key == PLAYER:
            self._move_player(place)
            return
        if key == place or key in self.holders(place):
            raise Invalid(message("this would put {name} inside itself", name=key))
        self.now.places.pop(key, None)
        self.now.places[key] = place
        self.set(key, "worn", False)
        self.now.inside = None if self.now.inside == key else self.now.inside

    def _move_player(self, place: str) -> None:
        now, room = self.now, place if place in self.world.rooms else [NOWHERE, *self.holders(place)][-1]
        if room not in self.world.rooms:
            raise Invalid(message("the player can only be put in a room, or in what stands in one"))
        now.inside = None if place == room else place
        if room != self.here:
            self.followers = [each.id for each in self.contents(self.here) if self.has(each.id, "following")]
            for key in self.followers:
                self.move(key, room)
            now.values[f"{self.here} is visited"], now.came_from = True, self.here
            now.room, self.here = self.world.rooms[room].number, room

    def set(self, key: str, trait: Trait, value: bool) -> None:
        """Only what differs from the start is recorded, so that like positions are equal."""
        self.now.values.pop(f"{key} is {trait}", None)
        if value != (trait in self.thing(key).traits):
            self.now.values[f"{key} is {trait}"] = value

    # What an author's expressions see

    def holds(self, condition: Code | None) -> bool:
        """Whether a condition is true now. Raises `BadInput`."""
        try:
            return condition is None or bool(Walker(self).value(condition.expression))
        except Invalid as error:
            raise self.world.fault(condition.at if condition else (), error.message) from None

    def may_fire(self, rule: Rule) -> bool:
        """Whether a rule applies in this room, and is not spent."""
        room = self.room_of(rule.actor) if rule.actor and rule.when in ("each_turn", "timer") else self.here
        is_in_place = room in rule.rooms if rule.rooms else room != NOWHERE
        return is_in_place and not (rule.once and rule.name in self.now.fired)

    def chosen(self, text: Text) -> str:
        return next((each for condition, each in text if self.holds(condition)), "")

    def meant(self, name: str) -> str:
        """The id that `noun`, `second` or `here` stands for. Any other name stands for itself."""
        return {"noun": self.action.noun, "second": self.action.second, HERE: self.here}.get(name, name)

    def read(self, name: str) -> Value:
        now, variables = self.now, self.world.variables
        match name.split():
            case [subject, relation, other]:
                keys = [self.meant(subject)] if subject not in self.world.alike else self.all_of(subject)
                return (all if other == "gone" else any)(self._fact(key, relation, other) for key in keys)
            case ["count", subject, relation, other]:
                return sum(
                    self._fact(key, relation, other) for key in self.all_of(kind_of(self.meant(subject)))
                )
        if name in PRONOUNS:
            return kind_of(self.meant(name))
        if name in variables:
            return now.values.get(name, variables[name])
        figures = {"score": now.score, "turns": now.turns, "health": now.attributes[0]}
        return figures.get(name, self.meant(name))

    def _fact(self, key: str, relation: str, other: str) -> bool:
        if relation == "is":
            return self._is(key, other)
        places = self.all_of(other) if other in self.world.alike else [self.meant(other)]
        return any(self._is_in(key, place) for place in places)

    def _is_in(self, key: str, place: str) -> bool:
        if key not in self.world.things:  # the action has no such noun
            return False
        holders, place = list(self.holders(key)), CARRIED if place == PLAYER else place
        at_hand = CARRIED in holders and place in self.holders(PLAYER)
        return place in holders or at_hand or self.thing(key) in self.contents(place)

    def _is(self, key: str, state: Value) -> bool:
        match state:
            case "dark":
                return self.is_dark() if key == self.here else self._is_unlit(key)
            case "visited":
                return f"{key} is visited" in self.now.values
            case _ if key not in self.world.things:  # the action has no such noun
                return False
            case "held" if self.world.has("in_hand"):
                return self.holder(key) == CARRIED
            case "held" | "carried":
                return self.is_held(key)
            case "gone":
                return self.holder(key) == NOWHERE
            case "near":
                return self.sees(key)
        return self.has(key, state)

    def write(self, name: str, value: Value) -> None:
        things, rooms = self.world.things, self.world.rooms
        match self._meant_by(name.split(), value):
            case [timer] if timer in self.world.game.timers:
                if type(value) is not int or value > 10**6:
                    raise Invalid(message("set the timer {name} to a whole number of turns", name=timer))
                self.now.values[timer] = max(0, value)
                self.wound.add(timer)
            case ["health"]:
                self.now.attributes[0] = max(0, min(100, int(value)))
            case [variable] if variable in self.world.game.variables:
                self.now.values[variable] = value
            case [room, "is", "dark"]:
                self.now.values[f"{room} is dark"] = value
            case [key, "in", place] if key in things and (place in things or place in rooms):
                self.move(key, CARRIED if place == PLAYER else place)
            case [key, "is", state] if key in things:
                self.make(key, state, value)
            case _:
                raise Invalid(message("`{code}` names no thing just now", code=name))

    def _meant_by(self, words: list[str], value: Value) -> list[str]:
        """Of a `count`, a step changes one of which it is not yet true."""
        meant = [self.one_of(each) if each in self.world.alike else self.meant(each) for each in words]
        if words[0] in self.world.alike:
            pending = [each for each in self.all_of(words[0]) if self._fact(each, *words[1:]) != value]
            meant[0] = self.one_of(words[0], pending)
        return meant

    def make(self, key: str, state: Value, value: bool) -> None:
        if state == "gone" or (state in ("held", "carried", "worn") and value):
            self.move(key, NOWHERE if state == "gone" else CARRIED)
        if state not in ("gone", "held", "carried"):
            self.set(key, state, value)
        if value and state in ("open", "locked"):
            self.set(key, "locked" if state == "open" else "open", False)

    def dice(self) -> Stream:
        self._draws += 1
        return stream(self.seed, "adventure", self.now.turns, self._draws)
