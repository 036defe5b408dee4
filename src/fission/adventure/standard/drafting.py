"""Reads the ids, conditions, texts and traits of a game's file, and tells where one does not fit."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import cast, get_args

from fission.adventure.common import marks
from fission.adventure.common.world import PLAYER
from fission.adventure.standard import facts
from fission.adventure.standard.facts import no_room_called, nothing_called
from fission.adventure.standard.format import (
    Prose,
    ThingTable,
    Trait,
    listed,
)
from fission.adventure.standard.rules import (
    Code,
    Keys,
    Marked,
    Text,
)
from fission.adventure.standard.world import StandardWorld
from fission.core.codec import digest
from fission.core.expressions import ALWAYS
from fission.core.problems import Invalid, Message, message, suggest

Tell = Callable[[Keys, Message], None]

_TRAITS = frozenset(get_args(Trait))
_IMPLIED: dict[str, Trait] = {
    "open": "openable", "locked": "openable", "on": "switchable", "worn": "wearable", "following": "person",
    "still": "person",
}  # fmt: skip


class Draft:
    """A world while it is being built."""

    def __init__(self, world: StandardWorld, error: Tell, warn: Tell) -> None:
        self.world, self.game = world, world.game
        self.error, self.warn = error, warn
        self.tables = {PLAYER: ThingTable()} | self.game.things
        self.facts = facts.Reader(self.tables, self.game.rooms, world.variables)

    @contextmanager
    def noting(self, *at: str) -> Iterator[None]:
        try:
            yield
        except Invalid as error:
            self.error(at, error.message)

    def is_room(self, key: str, *at: str) -> bool:
        if not (known := key in self.game.rooms):
            self.error(at, suggest(no_room_called(key), key.casefold(), self.game.rooms))
        return known

    def is_thing(self, key: str, *at: str) -> bool:
        if not (known := key in self.tables):
            self.error(at, suggest(nothing_called(key), key.casefold(), self.tables))
        return known

    def code(self, source: str, *at: str) -> Code | None:
        if source:
            with self.noting(*at):
                return Code(self.facts.condition(source), at)
        return None

    def text(self, prose: Prose, *at: str) -> Text:
        if isinstance(prose, str):
            text: Text = [(None, prose)] if prose else []
        else:
            cases = sorted(prose.items(), key=lambda case: case[0] == "else")
            text = [(None if key == "else" else self.code(key, *at, key), each) for key, each in cases]
        for _, each in text:
            if "[" in each and each not in self.world.marked:
                self.world.marked[each] = self._marked(each, at)
        return text

    def _marked(self, text: str, at: Keys) -> Marked:
        """A mark that cannot be read is shown as it is, with a warning, since prose has brackets too."""
        try:
            pieces = marks.parse(text) if self.world.has("marks") else marks.flat(text)
            cases = (each for each in marks.every_mark(pieces) if isinstance(each, marks.Cases))
            tests = {test: None for each in cases for test, _ in each.branches if test}
            codes = {marks.case_key(test): Code(self.facts.condition(test), at) for test in tests}
        except Invalid as error:
            self.warn(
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
                    self.warn(at, error.message)
        return Marked(digest(text)[:12], pieces, codes)

    def _shown_value(self, source: str, at: Keys) -> dict[str, Code]:
        """Nothing for such as `[1]` or `[...]`, which names nothing. Raises `Invalid`."""
        known = {*self.world.variables, *facts.FIGURES, *facts.PRONOUNS, "topic"}
        if source.strip() == "topic":
            return {source: Code(ALWAYS, at)}
        if not any(map(str.isalpha, source)) or not (source in known or self.world.has("marks")):
            return {}
        try:
            return {source: Code(self.facts.condition(source), at)}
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

    def traits(self, key: str, table: ThingTable) -> frozenset[Trait]:
        traits = {word.casefold() for each in listed(table.traits) for word in each.split()}
        for word in sorted(traits - _TRAITS):
            unknown = message("there is no trait called {name}", name=word[:40])
            choices = message("the traits are {names}", names=", ".join(get_args(Trait)))
            self.error(("things", key, "is"), suggest(unknown, word, _TRAITS, choices))
        traits |= {_IMPLIED[each] for each in traits if each in _IMPLIED}
        traits |= {"person"} if table.route else set()
        traits |= {"openable"} if table.key or table.between else set()
        traits |= (
            {"fixed"} if table.between or key == PLAYER or len(listed(table.within)) > table.count else set()
        )
        return cast(frozenset[Trait], frozenset(traits))
