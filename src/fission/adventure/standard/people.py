"""What people do by themselves: the actions that a rule gives them, and the steps of their routes."""

from collections.abc import Callable
from functools import partial

from fission.adventure.common.world import CARRIED, NOWHERE, PLAYER
from fission.adventure.standard.format import Pronoun, Trait
from fission.adventure.standard.rules import Action
from fission.adventure.standard.surroundings import Surroundings
from fission.core.events import Event, event

#: For each of these verbs: the trait that its noun needs, and the state that it changes, with the new value.
_TOGGLES: dict[str, tuple[Trait, Trait, bool]] = {
    "open": ("openable", "open", True),
    "close": ("openable", "open", False),
    "lock": ("openable", "locked", True),
    "unlock": ("openable", "locked", False),
    "switch on": ("switchable", "on", True),
    "switch off": ("switchable", "on", False),
}
VERBS = ("go", "take", "drop", "put", "insert", "give", "eat", "drink", *_TOGGLES)
_NAMES: dict[Pronoun, str] = {
    "she": "woman girl lady mother mum sister daughter wife aunt niece grandmother queen widow mrs miss ms",
    "he": "man boy gentleman father dad brother son husband uncle nephew grandfather king mr sir",
}

#: Carries out what a person has been found able to do, and returns what the player sees of it.
Deed = Callable[[], list[Event]]


def implied_pronoun(names: list[str]) -> Pronoun | None:
    """That of a person one of whose names is such as `girl` or `Mr Pym`."""
    words = {word for name in names for word in name.casefold().replace(".", " ").split()}
    fitting = [pronoun for pronoun, known in _NAMES.items() if not words.isdisjoint(known.split())]
    return fitting[0] if len(fitting) == 1 else None


class Person:
    """The rules are about what the player does, so none fires for what a person does."""

    def __init__(self, scene: Surroundings, key: str) -> None:
        self._scene, self._key = scene, key
        self._room = scene.room_of(key)

    def deed(self, action: Action) -> Deed | None:
        """None if the person cannot do it just now."""
        scene, verb = self._scene, action.verb
        if self._room not in scene.world.rooms:
            return None
        if verb == "go":
            return self._going(action.noun)
        second = next(filter(self._reaches, scene.all_of(action.second)), "")
        for noun in filter(self._reaches, scene.all_of(action.noun)):
            if change := self._toggling(verb, noun) if verb in _TOGGLES else self._moving(verb, noun, second):
                return partial(self._do, change, verb, noun, second)
        return None

    def _do(self, change: Callable[[], None], verb: str, noun: str, second: str) -> list[Event]:
        was_seen = self._is_seen()
        change()
        deed = "hand over" if verb == "give" and second == PLAYER else verb
        return [self._told(deed, noun, second)] if was_seen or self._is_seen() else []

    def _is_seen(self) -> bool:
        return self._scene.sees(self._key)

    def _told(self, deed: str, noun: str = "", second: str = "", way: str = "") -> Event:
        name = self._scene.name
        return event(
            "acted", deed=deed, person=name(self._key), thing=name(noun), other=name(second), way=way
        )

    def _reaches(self, key: str) -> bool:
        """Whether a thing is in the person's room, not shut away, and nobody else's."""
        scene = self._scene
        if key not in scene.world.things or scene.is_held(key) or scene.owner(key) not in (None, self._key):
            return False
        around = (each for each in scene.enclosures(key) if each in scene.world.things)
        is_here = scene.room_of(key) == self._room or scene.thing(key) in scene.contents(self._room)
        return is_here and not any(scene.is_shut(each) and scene.has(each, "container") for each in around)

    def _has_key_to(self, lock: str) -> bool:
        scene = self._scene
        return any(self._key in scene.holders(each) for each in scene.all_of(scene.thing(lock).key))

    def _toggling(self, verb: str, key: str) -> Callable[[], None] | None:
        scene, (needed, state, value) = self._scene, _TOGGLES[verb]
        needs_key = state == "locked" or scene.has(key, "locked")
        if not scene.has(key, needed) or scene.has(key, state) == value:
            return None
        if needed == "openable" and needs_key and not self._has_key_to(key):
            return None
        return partial(scene.make, key, state, value)

    def _moving(self, verb: str, key: str, second: str) -> Callable[[], None] | None:
        scene = self._scene
        has_it = scene.holder(key) == self._key
        if not scene.is_portable(key) or key in (second, *scene.holders(second), *scene.holders(PLAYER)):
            return None
        match verb:
            case "take" if not has_it and key not in scene.holders(self._key):
                place = self._key
            case "drop" if has_it:
                place = self._room
            case "eat" | "drink" if scene.has(key, "edible" if verb == "eat" else "drinkable"):
                place = NOWHERE
            case "give" if has_it and second and (second == PLAYER or scene.has(second, "person")):
                place = CARRIED if second == PLAYER else second
            case "put" | "insert" if has_it and second and self._has_space(second):
                place = second
            case _:
                return None
        return partial(scene.move, key, place)

    def _has_space(self, key: str) -> bool:
        scene = self._scene
        is_open = scene.has(key, "surface") or (scene.has(key, "container") and not scene.is_shut(key))
        return is_open and len(scene.contents(key)) < (scene.thing(key).capacity or 10**9)

    def _going(self, way: str) -> Deed | None:
        """A person opens a door, and unlocks it if they have its key."""
        scene, room = self._scene, self._scene.world.rooms[self._room]
        if not (beyond := room.exits.get(way)):
            return None
        if (door := room.doors.get(beyond)) and scene.has(door, "locked") and not self._has_key_to(door):
            return None

        def go() -> list[Event]:
            events = []
            if door and scene.is_shut(door):
                scene.make(door, "open", True)
                events += [self._told("open", door)] if scene.sees(door) else []
            events += [self._told("go", way=way)] if self._is_seen() else []
            scene.move(self._key, beyond)
            return events + ([self._told("arrive")] if self._is_seen() else [])

        return go

    def walk(self) -> list[Event]:
        """One room on towards the next stop of the route. A stop that is named twice running is a pause."""
        scene, route, name = self._scene, self._scene.thing(self._key).route, f"{self._key} is bound"
        if self._room not in scene.world.rooms or scene.is_held(self._key):
            return []
        first = int(route[0] == scene.thing(self._key).home)
        bound = int(scene.now.values.get(name, first)) % len(route)
        step = self._going(scene.world.ways_to(route[bound]).get(self._room, ""))
        events = step() if step else []
        scene.now.values[name] = (bound + (scene.room_of(self._key) == route[bound])) % len(route)
        return events
