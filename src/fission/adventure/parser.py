"""Works out what a typed line asks for, and does it."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import cached_property

from fission.adventure.deeds import Deeds
from fission.adventure.phrases import Lexicon, Phrase, phrase, spelt, without
from fission.adventure.vocabulary import ROLES
from fission.adventure.world import CARRIED, Thing
from fission.core.game import Event, Refused

#: A verb of the game that fails for one of these may still be a built-in word.
_NOT_UNDERSTOOD = ("which_thing", "unknown_noun")
_LONGEST_LINE = 40


class Aside(Exception):
    """The line is about the game, such as `undo`, and not a deed in it."""

    def __init__(self, name: str, rest: Phrase) -> None:
        self.name = name
        self.rest = rest


class Parser:
    """For one line. Raises `Refused` or `Aside`."""

    def __init__(self, scene: Deeds, it: str | None = None) -> None:
        self.it = it
        self._scene = scene
        self._words = scene.words

    def obey(self, line: str) -> list[Event]:
        words, typed = self._words, phrase(line)[:_LONGEST_LINE]
        if not (words.verbs.starting(typed) or words.built_in.starting(typed)):
            typed = without(typed, words.ignored) or typed
        readings = [(verb, words.role_of(verb), rest) for verb, rest in words.verbs.starting(typed)]
        built_in = [(words.verb_for.get(name), name, rest) for name, rest in words.built_in.starting(typed)]
        for _, role, rest in [*readings, *built_in]:
            if events := self._with_two_nouns(role, rest):
                return events
        if not readings and (way := self._exit(typed)):
            return self._scene.respond(self._scene.exits()[way])
        failures = []
        for reading in [*readings, *built_in]:
            try:
                return self._with_one_noun(*reading)
            except Refused as refusal:
                if refusal.event.type not in _NOT_UNDERSTOOD:
                    raise
                failures.append(refusal)
        raise failures[0] if failures else self._no_verb(typed)

    def _no_verb(self, typed: Phrase) -> Refused:
        words, wrong = self._words, self._scene.world.setup.wrong
        if self._is_direction(typed):
            return Refused("no_exit")
        if things := self.named(typed):
            return Refused("which_verb", thing=things[0].name, text=wrong)
        first = spelt(typed[:1] if typed and len(typed[0]) > 1 else typed)
        known = [*words.verbs.spellings(), *words.built_in.spellings(), *self._scene.exits()]
        return Refused("unknown_verb", word=first[:40], near=_nearest(first, known), text=wrong)

    # Nouns

    @cached_property
    def _nouns(self) -> tuple[Lexicon[Thing], Lexicon[Thing]]:
        """Names as they are written, and without the ignored words that they hold."""
        words = self._words
        names = [(name, each) for each in self._scene.in_reach() for name in words.phrases(each.entity.names)]
        return Lexicon(names), Lexicon((without(name, words.ignored), each) for name, each in names)

    def named(self, words: Phrase) -> list[Thing]:
        bare = without(words, self._words.ignored)
        found = self._nouns[0].get(words) or self._nouns[0].get(bare) or self._nouns[1].get(bare)
        if not found and (self._words.means(words, "it") or self._words.means(bare, "it")):
            return [each for each in self._scene.in_reach() if each.id == self.it]
        return found

    def _exit(self, words: Phrase) -> str | None:
        exits = self._scene.exits()
        own = Lexicon((name, way) for way in exits for name in self._words.phrases([way]))
        for each in (words, without(words, self._words.ignored)):
            if found := own.get(each) or [way for way in exits if self._words.means(each, way.lower())]:
                return found[0]
        return None

    def _is_direction(self, words: Phrase) -> bool:
        return any(self._words.means(words, way) for way in ("north", "south", "east", "west", "up", "down"))

    # Forms

    def _around(self, words: Phrase, joint: str) -> Iterator[tuple[Thing, Phrase]]:
        """Each way to read the words as a thing, then this joint, then more."""
        for start in range(1, len(words) - 1):
            for end in range(start + 1, min(start + 3, len(words))):
                if self._words.means(words[start:end], joint):
                    yield from ((thing, words[end:]) for thing in self.named(words[:start]))

    def _with_two_nouns(self, role: str | None, words: Phrase) -> list[Event]:
        scene = self._scene
        if self.named(words):
            return []
        for joint in ("in", "on", "from"):
            for thing, rest in self._around(words, joint):
                hand = [
                    self._words.means(without(rest, self._words.ignored), each) for each in ("left", "right")
                ]
                if role == "equip" and any(hand):
                    return scene.equip(thing, hand.index(True))
                for other in self.named(rest):
                    self.it = thing.id
                    if role == "put" and joint == "in" and other.is_bag:
                        return scene.put(thing, other)
                    if role == "take" and joint == "from":
                        return scene.act(self._words.verb_for.get(role), role, thing)
                    if role == "attack" and joint == "on":
                        return scene.act(self._words.verb_for.get(role), role, thing, other)
                    if role in ("use", "put"):
                        return scene.use_on(thing, other)
                    if role is None and joint == "on":  # "open door with key", or "give coin to man"
                        carried = thing in scene.within(CARRIED) and other not in scene.within(CARRIED)
                        return scene.use_on(*((thing, other) if carried else (other, thing)))
        return []

    def _with_one_noun(self, verb: str | None, role: str | None, rest: Phrase) -> list[Event]:
        scene, words = self._scene, self._words
        if role and role not in (*ROLES, "put", "empty", "go"):
            if rest and role not in ("save", "load"):
                raise Refused("unknown_noun", word=spelt(rest)[:40], near="", text=scene.world.setup.wrong)
            raise Aside(role, rest)
        bare = without(rest, words.ignored)
        if role in ("go", None) and not self.named(rest) and (way := self._exit(rest)):
            return scene.respond(scene.exits()[way])
        if role == "go":
            raise Refused("no_exit")
        if things := self.named(rest):
            return self._first_that_works(things, lambda thing: self._do(verb, role, thing))
        if words.means(bare, "room") or (role == "look" and not bare):
            return scene.describe()
        if role in ("take", "drop") and words.means(bare, "all"):
            return self._do_to_all(verb, role)
        for hand, name in enumerate(("left", "right")):
            if role == "equip" and words.means(bare[-1:], name) and (things := self.named(bare[:-1])):
                return scene.equip(things[0], hand)
        if not bare:
            raise Refused("which_thing", text=scene.world.setup.wrong)
        near = _nearest(spelt(bare), self._nouns[0].spellings())
        raise Refused("unknown_noun", word=spelt(bare)[:40], near=near, text=scene.world.setup.wrong)

    def _do(self, verb: str | None, role: str | None, thing: Thing) -> list[Event]:
        self.it = thing.id
        if role == "empty":
            return self._scene.empty(thing)
        return self._scene.use_on(thing, None) if role == "use" else self._scene.act(verb, role, thing)

    def _first_that_works(self, things: list[Thing], deed: Callable[[Thing], list[Event]]) -> list[Event]:
        """Two things in reach may share a name."""
        for thing in things[:-1]:
            try:
                return deed(thing)
            except Refused:
                continue
        return deed(things[-1])

    def _do_to_all(self, verb: str | None, role: str) -> list[Event]:
        scene, events = self._scene, []
        for thing in scene.contents(room := scene.here if role == "take" else CARRIED):
            if thing.kind == "takable" and not scene.result and room in (scene.here, CARRIED):
                try:
                    events += scene.act(verb, role, thing)
                except Refused as refusal:
                    if not events:
                        raise
                    return [*events, refusal.event]
        if not events:
            raise Refused("nothing_to_move")
        return events


def _nearest(word: str, known: list[str]) -> str:
    return next(iter(get_close_matches(word[:60], [each.lower() for each in known], 1, 0.65)), "")
