"""Who speaks a line of `.rpy`, by the values of now. These methods raise `Invalid`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Protocol

from msgspec import UNSET
from msgspec.structs import replace

from fission.core.expressions import Expression, variable
from fission.core.problems import Invalid
from fission.core.text import printable
from fission.core.values import Value
from fission.story.python.syntax import parse_expression
from fission.story.script import Script
from fission.story.state import Said, StoryState
from fission.story.statements import CHARACTER_KEY, Casting, Character, Speech
from fission.story.text import Text, colour_of, substituted

#: The fields of `Character`, by the arguments that set them.
ARGUMENTS = {
    "name": "name",
    "dynamic": "dynamic",
    "condition": "condition",
    "interact": "waits",
    "who_prefix": "name_prefix",
    "who_suffix": "name_suffix",
    "what_prefix": "prefix",
    "what_suffix": "suffix",
    "color": "colour",
    "who_color": "colour",
    "image": "image",
}
#: The same by the attributes that a script may read and set. `e.name` is a variable of that name.
ATTRIBUTES = {
    **{name: ARGUMENTS[name] for name in ARGUMENTS.keys() - {"interact", "color", "who_color", "image"}},
    "image_tag": "image",
}
#: The fields that are left as they are if they cannot be worked out.
LOOKS = ("colour", "image")
#: The function that stands for `Character(...)` in Python. Each call numbers a key, after this mark.
MAKE, INSTANCE = "<character>", "#"
_MADE, _COUNT = ".<made>", "<characters>"
_FIELDS = frozenset(ARGUMENTS.values())
_FILTER = "config.say_menu_text_filter"
NOBODY = Character(None)
_DEEPEST_NAME = 5
_UNSET = object()


class Values(Protocol):
    """What a cast needs of the store."""

    def setting(self, name: str, default: Value = None) -> Value: ...

    def value(self, expression: Expression) -> Value: ...

    def write(self, name: str, value: Value) -> None: ...

    def call(self, function: Value, /, *args: Value) -> Value: ...

    def shown(self, value: Value) -> str: ...

    def first_value(self, expression: Expression) -> Value: ...

    def knows(self, name: str | None) -> bool: ...

    def text(self, *sources: str) -> Text: ...


def changed(character: Character, values: Iterable[tuple[str, Value]]) -> Character:
    """A character with these fields set, to whatever a script has given them."""
    fields = {field: _fitted(field, value) for field, value in values}
    if not fields:
        return character
    computed = tuple(each for each in character.computed if each[0] not in fields)
    return replace(character, computed=computed, **fields)


def _fitted(field: str, value: Value) -> str | bool | None:
    if field in ("dynamic", "waits", "nvl"):
        return bool(value)
    if value is None:
        return None if field == "name" else ""
    return {"colour": colour_of, "image": str.casefold}.get(field, str)(str(value))


def _worked_out(
    fields: Iterable[tuple[str, Expression]], work_out: Callable[[Expression], Value]
) -> Iterator[tuple[str, str | bool | None]]:
    for field, expression in fields:
        with suppress(*[Invalid] * (field in LOOKS)):
            yield field, _fitted(field, work_out(expression))


class Cast:
    def __init__(self, script: Script, state: StoryState, values: Values) -> None:
        self._script = script
        self._state = state
        self._values = values
        self._naming: list[str] = []  # the names that are being worked out, which may refer to each other

    def key_of(self, name: str) -> str | None:
        """The key in `Script.characters` that a name leads to now, if it leads to a character."""
        characters, held = self._script.characters, self._values.setting(name, _UNSET)
        if f"character.{name}" in characters or held is _UNSET:
            return name if name.partition(INSTANCE)[0] in characters else None
        return self.key_in(held)

    def key_in(self, value: Value) -> str | None:
        """The key of the character that a value is, if it is one."""
        is_key = isinstance(value, str) and value.startswith(CHARACTER_KEY)
        key = value if is_key else getattr(value, "key", None)
        return key if key and key.partition(INSTANCE)[0] in self._script.characters else None

    def character(self, name: str) -> Character:
        """A variable of this name may hold any character, or a name to show."""
        values = self._values
        if (key := self.key_of(name)) is None:
            if (held := values.setting(name, _UNSET)) is _UNSET:
                raise Invalid(self._script.no_speaker(name))
            if isinstance(held, str):
                return self._named(held)
            if held is None and name != "narrator":
                return self._built_in("narrator")
            return self._script.characters.get(name) or self._named(name)
        character = self._script.characters[key.partition(INSTANCE)[0]]
        if not self._script.cast_varies:
            return character
        if isinstance(made := values.setting(key + _MADE), dict):
            character = changed(character, (each for each in made.items() if each[0] in _FIELDS))
        character = changed(
            character, self._state.cast.get(name + key, self._state.cast.get(key, {})).items()
        )
        work_out = values.value if key.startswith(CHARACTER_KEY) else values.first_value
        character = changed(character, _worked_out(character.computed, work_out))
        found = (
            (field, values.setting(f"{key}.{attribute}", _UNSET)) for attribute, field in ATTRIBUTES.items()
        )
        return changed(character, (each for each in found if each[1] is not _UNSET))

    def _built_in(self, name: str) -> Character:
        return self.character(name) if name in self._script.characters else NOBODY

    def _named(self, name: str) -> Character:
        kind = next((each for each in ("name_only", "adv") if self.key_of(each)), "")
        return changed(self._built_in(kind), [("name", name), ("dynamic", False)])

    def attribute(self, name: str, attribute: str) -> Value:
        """One of `ATTRIBUTES`, of the character that a name or a key leads to."""
        value = getattr(self.character(name), ATTRIBUTES[attribute])
        return value or None if attribute in ("condition", "image_tag") else value

    def make(self, casting: Casting) -> None:
        """Keep the values that a character is made with."""
        character = self._script.characters[casting.key]
        if fields := dict(_worked_out(character.computed, self._values.value)):
            owners = (casting.name + casting.key, casting.key)
            self._state.cast = self._state.cast | dict.fromkeys(owners, fields)

    def instance(self, key: str, fields: dict[str, Value]) -> str:
        """The key of a new character, which has these values where the one of `key` has expressions."""
        self._values.write(_COUNT, count := self._values.setting(_COUNT, 0) + 1)
        self._values.write((key := f"{key}{INSTANCE}{count}") + _MADE, fields)
        return key

    def filtered(self, text: str) -> str:
        """A line or an option, as the script's own filter has it."""
        if not (function := self._values.setting(_FILTER)):
            return text
        return "\n".join(map(printable, self._values.shown(self._values.call(function, text)).split("\n")))

    def name_of(self, name: str) -> str:
        """What `[e]` stands for. It keeps its tags."""
        if name in self._naming or len(self._naming) > _DEEPEST_NAME:
            return ""
        self._naming.append(name)
        try:
            source = self._name(self.character(name)) or ""
            return substituted(source, self._values.text(source).values)
        finally:
            self._naming.pop()

    def _name(self, character: Character) -> str | None:
        if not (character.dynamic and character.name):
            return character.name
        expression = parse_expression(character.name)
        name = self._values.value(expression) if self._values.knows(variable(expression.tree)) else None
        return None if name is None else str(name)

    def speaker_of(self, line: Speech) -> Character:
        if line.extends:
            who = NOBODY
        else:
            who = (
                self.character(line.who)
                if line.who
                else self._named(line.speaker)
                if line.speaker
                else NOBODY
            )
        if not line.given:
            return who
        once = changed(who, _worked_out(line.given, self._values.value))
        return once if who.waits else replace(once, waits=False)

    def is_heard(self, line: Speech, who: Character) -> bool:
        if line.extends:
            return not self._state.unheard
        return not who.condition or bool(self._values.value(parse_expression(who.condition)))

    def said(self, line: Speech, who: Character, before: Said | None) -> Said:
        """A line as it is shown now. One that extends the line `before` holds that too."""
        text, hurry, words = self._values.text, "" if who.waits else "{nw}", self.filtered(line.text)
        if line.extends and before:
            sources = before.text.sources
            kept = len(sources) - 2 if "{#end}" in sources[-2:-1] else len(sources)
            return replace(before, text=text(*sources[:kept], "{fast}", hurry, words, *sources[kept:]))
        name = self._name(who)
        speaker = text(who.name_prefix + name + who.name_suffix) if name else None
        whole = text(hurry, who.prefix, words, *(["{#end}", who.suffix] if who.suffix else []))
        return Said(
            speaker or None,
            whole,
            line.middle or who.middle,
            who.colour,
            who.nvl or UNSET,
            who.looks or UNSET,
        )
