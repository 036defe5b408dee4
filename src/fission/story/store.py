"""The variables of a story in play, as its conditions, expressions and texts see them."""

from contextlib import nullcontext
from functools import cached_property

from fission.core.expressions import ALWAYS, Expression, variable
from fission.core.problems import Invalid
from fission.core.text import printable
from fission.core.values import LARGEST_NUMBER, Value
from fission.story import statements
from fission.story.cast import ATTRIBUTES, MAKE, Cast
from fission.story.displayables import file_key
from fission.story.python import methods
from fission.story.python.registry import function
from fission.story.python.typed import as_value, masked
from fission.story.python.values import Set, Speaker
from fission.story.state import Said
from fission.story.statements import Ask, Casting, Character, Menu, Option, Say, Speech
from fission.story.text import Placeholder, Text, filled_in, has_call, printable_lines
from fission.story.variables import OWN_VALUES, UNSET, Variables

_SHOWS_DISABLED = "config.menu_include_disabled"


@function(MAKE)
def _make(store: "Store", key: str, fields: dict[str, Value]) -> Speaker:
    return Speaker(store.cast.name_of(key := store.cast.instance(key, fields)), key)


@function("renpy.loadable")
def _loadable(store: "Store", filename: Value, directory: Value = None, tl: Value = True) -> bool:
    folders = ["", f"{store.shown(directory)}/"] if directory else [""]
    return any(file_key(each + store.shown(filename)) in store.script.paths for each in folders)


@function("renpy.change_language")
def _change_language(store: "Store", language: Value, force: Value = False) -> None:
    store.write("preferences.language", language)


class Store(Variables):
    """The variables, with the characters, choices and texts that use them. Its methods raise `Invalid`."""

    @cached_property
    def _cast(self) -> Cast:
        return Cast(self._script, self._state, self)

    @property
    def cast(self) -> Cast:
        """A character's values are never a function's or a screen's."""
        return self._unscoped._cast if self._unscoped else self._cast

    def find(self, name: str) -> Value:
        value = super().find(name)
        if value is UNSET or (isinstance(value, str) and self.cast.key_in(value)):
            if name in self._script.characters:
                name = name.removeprefix("character.")
            if key := self.cast.key_of(name):
                return Speaker(self.cast.name_of(name), key)
            owner, _, attribute = name.rpartition(".")
            if value is UNSET and attribute in ATTRIBUTES and self.cast.key_of(owner):
                return self.cast.attribute(owner, attribute)
        return value

    def kept(self, name: str) -> dict[str, Value]:
        """The variables of a screen, which the story keeps under a name that no script can write."""
        return held if isinstance(held := self._variables.get(name), dict) else {}

    def carry_out(self, statement: Casting | statements.Set) -> None:
        if isinstance(statement, Casting):
            self.cast.make(statement)
            self.write(statement.name, statement.key)
        else:
            total = statement.value + (self._variables.get(statement.name, 0) if statement.adds else 0)
            self.write(statement.name, max(-LARGEST_NUMBER, min(LARGEST_NUMBER, total)))

    # Choices and questions

    def offered(self, menu: Menu) -> list[Option]:
        """The options of a menu that can be chosen now. Raises `BadInput`."""
        taken, offered = self._taken(menu), []
        for option in menu.options:
            try:
                if option.text not in taken and self._is_open(option):
                    offered.append(option)
            except Invalid as error:
                raise self._script.fault(option.line, error.message) from None
        return offered

    def _is_open(self, option: Option) -> bool:
        if option.condition is ALWAYS and not has_call(option.text):
            return True
        with self.only_looking():
            if (is_open := self.holds(option.condition)) and has_call(option.text):
                self.text(self.cast.filtered(option.text))
        return is_open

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

    def _taken(self, menu: Menu) -> Value:
        return taken if menu.taken and isinstance(taken := self.find(menu.taken), list | Set) else []

    def note_taken(self, menu: Menu, option: Option) -> None:
        if menu.taken:
            methods.call(self.machine, taken := self._taken(menu), "add", option.text)
            self.write(menu.taken, taken)

    def answer(self, question: Ask, typed: str) -> str:
        """What was typed, less the letters that the question bars, or else its default."""
        letters = (each for each in printable(typed).strip() if each not in question.exclude)
        answer = "".join(each for each in letters if each in question.allow or not question.allow)
        with self.only_looking():
            answer = masked(answer[: question.length]) if typed else self.shown(self.value(question.default))
        return as_value(answer)

    # Texts

    def text_of(self, expression: Expression) -> Text:
        """A screen, which has scopes, may call anything. Ren'Py makes no promise of how often."""
        with nullcontext() if self._scopes else self.only_looking():
            return self.text(printable_lines(self.shown(self.value(expression))))

    def text(self, *sources: str) -> Text:
        """A text with any `[values]` filled in. A bare name that has none stays, as in `[laughs]`."""
        if not self._script.renpy:
            return Text("".join(sources))
        return filled_in(sources, self._shown)

    def _shown(self, field: Placeholder) -> str | None:
        if not self.knows(variable(field.expression.tree)):
            return None
        self.machine.weigh(value := self.value(field.expression), 1)
        return field.shown(value)

    def knows(self, name: str | None) -> bool:
        if name is None or name in self._script.characters or any(name in each for each in self._scopes):
            return True
        return super().find(name) is not UNSET or name in OWN_VALUES or "." in name

    def first_value(self, expression: Expression) -> Value:
        """The value that an expression had as the constants were defined."""
        names = self._constants.keys() & expression.names()
        return self.scoped({name: self._constants[name] for name in names}).value(expression)

    def _is_heard(self, line: Speech, who: Character) -> bool:
        store = self.peeking() if who.condition else self
        with store.only_looking():
            return store.cast.is_heard(line, who)

    def said(self, line: Say, before: Said | None) -> Said | None:
        """A line as it is shown now, unless it is passed over."""
        if isinstance(line, Speech):
            with nullcontext() if has_call(line.text) else self.only_looking():
                who = self.cast.speaker_of(line)
                return self.cast.said(line, who, before) if self._is_heard(line, who) else None
        name = line.speaker and Text(self._script.names.get(line.speaker, line.speaker))
        colour = self._script.colors.get(line.speaker or "", "")
        return Said(name or None, Text(line.text), line.middle, colour)
