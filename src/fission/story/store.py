"""The variables of a story in play, as its conditions, expressions and texts see them."""

import ast
from collections import ChainMap
from collections.abc import MutableMapping
from copy import copy

from msgspec import ValidationError

from fission.core.expressions import ALWAYS, PERSISTENT, Expression, Walker, parse_expression, variable
from fission.core.problems import Invalid
from fission.core.streams import Stream, stream
from fission.core.text import printable
from fission.core.values import LARGEST_NUMBER, Value, size_of
from fission.story.cast import Cast
from fission.story.host import Host
from fission.story.script import Script
from fission.story.state import Said, StoryState
from fission.story.statements import Ask, Assign, Casting, Menu, Option, Say, Set, Speech
from fission.story.text import Placeholder, Text, filled_in, masked

_SHOWS_DISABLED = "config.menu_include_disabled"
_UNSET = object()


def check_saved(state: StoryState, script: Script) -> None:
    """Check that the script could have made each variable of a state. Raises `ValidationError`."""
    hidden = (pair for frame in state.calls for pair in frame.hidden.items())
    for name, value in (*state.variables.items(), *hidden):
        try:
            whole = type(value) is int and abs(value) <= LARGEST_NUMBER
            fits = size_of(value) if script.renpy else whole
        except Invalid:
            fits = False
        if not fits:
            raise ValidationError(f"Expected a value within the limits for {name} - at `$.variables`")


class Store:
    """A name leads to a variable, a constant, a fact of the journey or a speaker's name, and else to 0.

    Its methods raise `Invalid`.
    """

    def __init__(
        self, script: Script, state: StoryState, host: Host, constants: dict[str, Value], *, peek: bool
    ) -> None:
        """A store that only `peek`s leaves the state as it is, whatever its expressions do."""
        self._script = script
        self._state = state
        self._host = host
        self._constants = constants
        self._variables: MutableMapping[str, Value] = (
            ChainMap({}, state.variables) if peek else state.variables
        )
        self._peeks = 0 if peek else None
        self._names: dict[str, Value] = {}
        self.walker = Walker(self)
        self.cast = Cast(script, state, self)

    def scoped(self, names: dict[str, Value]) -> "Store":
        """The same store, whose expressions and texts see these local names first."""
        inner = copy(self)
        inner._names, inner.walker = names, Walker(inner)
        return inner

    def kept(self, name: str) -> dict[str, Value]:
        """The variables of a screen, which the story keeps under a name that no script can write."""
        return held if isinstance(held := self._variables.get(name), dict) else {}

    def forget(self, names: list[str]) -> None:
        for name in names:
            del self._variables[name]

    def shown(self, value: Value) -> str:
        return str(value)

    def items(self, value: Value) -> list[Value]:
        return list(self.scoped({"value": value}).value(parse_expression("list(value)")))

    def run(self, block: list[Assign]) -> None:
        for statement in block:
            value = self.value(statement.value)
            for target in statement.targets:
                if isinstance(target.tree, ast.Name):
                    self._names[target.tree.id] = value
                elif isinstance(target.tree, ast.Tuple):
                    self._names.update(zip(map(ast.unparse, target.tree.elts), value, strict=False))
                else:
                    self.walker.assign(target, value)

    def peeking(self) -> "Store":
        """A store that sees what this one does, and changes nothing."""
        return Store(self._script, self._state, self._host, self._constants, peek=True).scoped(
            dict(self._names)
        )

    def value(self, expression: Expression) -> Value:
        return self.walker.value(expression)

    def setting(self, name: str, default: Value = None) -> Value:
        """Such as `config.name` or `gui.text_size`, if the script has given it a plain value."""
        return self._variables.get(name, self._constants.get(name, default))

    def read(self, name: str) -> Value:
        if name in self._names:
            return self._names[name]
        value = self._variables.get(name, self._constants.get(name, _UNSET))
        if value is _UNSET and not name.startswith(PERSISTENT):
            value = self._host.facts().get(name, _UNSET)
        if name in self._script.characters and (value is _UNSET or self.cast.key_in(value)):
            return self.cast.name_of(name)
        return value if value is not _UNSET else None if name.startswith(PERSISTENT) else 0

    def write(self, name: str, value: Value) -> None:
        self._variables[name] = value

    def dice(self) -> Stream:
        if self._peeks is not None:
            self._peeks += 1
            return stream(self._state.seed, "story-peek", self._state.draws, self._peeks)
        self._state.draws += 1
        return stream(self._state.seed, "story", self._state.draws)

    def holds(self, condition: Expression) -> bool:
        """Only `.rpy` has a limit on the steps of all its expressions between two lines."""
        walker = self.walker if self._script.renpy else Walker(self)
        return condition is ALWAYS or bool(walker.value(condition))

    def define(self) -> None:
        """Work out each constant, and each default that has no value yet. Raises `BadInput`."""
        for each in self._script.definitions:
            try:
                if each.constant:
                    peeking = Store(self._script, self._state, self._host, self._constants, peek=True)
                    self._constants[each.name] = peeking.walker.value(each.value)
                elif each.name not in self._variables:
                    self._variables[each.name] = self.walker.value(each.value)
            except Invalid as error:
                raise self._script.fault(each.line, error.message) from None

    def assign(self, statement: Assign | Set) -> None:
        if isinstance(statement, Set):
            total = statement.value + (self._variables.get(statement.name, 0) if statement.adds else 0)
            self._variables[statement.name] = max(-LARGEST_NUMBER, min(LARGEST_NUMBER, total))
        else:
            for stale in self.cast.make(statement) if isinstance(statement, Casting) else ():
                self._variables.pop(stale, None)
            value = self.walker.value(statement.value)
            for target in statement.targets:
                self.walker.assign(target, value)

    # Choices and questions

    def offered(self, menu: Menu) -> list[Option]:
        """The options of a menu that can be chosen now. Raises `BadInput`."""
        taken, offered = self._taken(menu), []
        for option in menu.options:
            try:
                if option.text not in taken and self.holds(option.condition):
                    offered.append(option)
            except Invalid as error:
                raise self._script.fault(option.line, error.message) from None
        return offered

    def disabled(self, menu: Menu, offered: list[Option]) -> list[tuple[int, Option]]:
        """The options to show greyed, each with the count of those offered above it."""
        if (
            len(offered) == len(menu.options)
            or not self._script.renpy
            or not self.setting(_SHOWS_DISABLED, False)
        ):
            return []
        taken = self._taken(menu)
        return [
            (sum(each.line < option.line for each in offered), option)
            for option in menu.options
            if option not in offered and option.text not in taken
        ]

    def _taken(self, menu: Menu) -> list[Value]:
        return taken if menu.taken and isinstance(taken := self.read(menu.taken), list) else []

    def note_taken(self, menu: Menu, option: Option) -> None:
        if menu.taken:
            size_of(taken := [*self._taken(menu), option.text])
            self.write(menu.taken, taken)

    def answer(self, question: Ask, typed: str) -> str:
        """What was typed, less the letters that the question bars, or else its default."""
        letters = (each for each in printable(typed).strip() if each not in question.exclude)
        answer = "".join(each for each in letters if each in question.allow or not question.allow)
        return masked(answer[: question.length]) if typed else str(self.walker.value(question.default))

    # Texts

    def text_of(self, expression: Expression) -> Text:
        return self.text("\n".join(map(printable, str(self.walker.value(expression)).split("\n"))))

    def text(self, *sources: str) -> Text:
        """A text with any `[values]` filled in. A bare name that has none stays, as in `[laughs]`."""
        if not self._script.renpy:
            return Text("".join(sources))
        return filled_in(sources, self._shown)

    def _shown(self, field: Placeholder) -> str | None:
        if not self.knows(variable(field.expression.tree)):
            return None
        return field.shown(self.walker.value(field.expression))

    def knows(self, name: str | None) -> bool:
        if name is None or name in self._variables or name in self._constants or name.startswith(PERSISTENT):
            return True
        return name in self._names or name in self._script.characters or name in self._host.facts()

    def first_value(self, expression: Expression) -> Value:
        """The value that an expression had as the constants were defined."""
        names = self._constants.keys() & expression.names()
        return self.scoped({name: self._constants[name] for name in names}).value(expression)

    def said(self, line: Say, before: Said | None) -> Said | None:
        """A line as it is shown now, unless it is passed over."""
        if isinstance(line, Speech):
            who = self.cast.speaker_of(line)
            return self.cast.said(line, who, before) if self.cast.is_heard(line, who) else None
        name = line.speaker and Text(self._script.names.get(line.speaker, line.speaker))
        colour = self._script.colors.get(line.speaker or "", "")
        return Said(name or None, Text(line.text), line.middle, colour)
