"""Settles what a picture is now: its names are followed, its conditions tested and its values filled in."""

import re
from collections.abc import Iterable
from typing import Protocol

from msgspec.structs import replace

from fission.core.expressions import Expression, variable
from fission.core.problems import Invalid, Message, message
from fission.core.text import printable
from fission.core.values import Value
from fission.story.displayables import (
    NOTHING,
    Change,
    Computed,
    File,
    Flat,
    Framed,
    Layered,
    Lettering,
    Look,
    Loop,
    Motion,
    Named,
    On,
    Proxy,
    Shaped,
    Stack,
    Switch,
    Together,
    Worn,
    Written,
    file_key,
    image_key,
    parts_of,
)
from fission.story.script import Script, not_found
from fission.story.stage import Placement, Sprite, aligned, placement_for
from fission.story.text import Text, field_of, written_fields

#: In `Script.looks`, this stands before the name of a variable that was defined as a picture.
BOUND = "$"
MOST_PARTS, DEEPEST_PART = 2000, 40
_COLOUR = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)
_DENSITY = re.compile(r"@([1-9]\d?(?:\.\d+)?)\.\w+$")
_PLAIN_TEXT = Shaped(Written("", Lettering(align=0.5)), aligned(0.5, 0.5))


class Scope(Protocol):
    """Its methods raise `Invalid`."""

    def value(self, expression: Expression) -> Value: ...

    def text(self, source: str, /) -> Text: ...


def paint_of(written: object) -> str:
    """A colour as `#rrggbb` or `#rrggbbaa`, or nothing if it is none."""
    if isinstance(written, tuple | list) and len(written) in (3, 4):
        whole = all(isinstance(each, int) and 0 <= each < 256 for each in written)
        return "#" + bytes(written).hex() if whole else ""
    if not (isinstance(written, str) and (found := _COLOUR.fullmatch("#" + written.strip().lstrip("#")))):
        return ""
    return "#" + (found[1] if len(found[1]) > 4 else "".join(2 * digit for digit in found[1])).lower()


def file_named(script: Script, name: str) -> File | None:
    """The picture that a path leads to, or that is called so for its file's name."""
    key = file_key(name)
    named = script.images.get(image_key(name))
    path = script.paths.get(key) or script.paths.get(f"images/{key}") or (named and named.path)
    return File(path, float(dense[1]) if (dense := _DENSITY.search(path)) else 1) if path else None


def words_in(looks: Iterable[Look]) -> list[Text]:
    """The texts among settled pictures."""
    parts = (part for look in looks for part in parts_of(look))
    return [
        each.text for each in parts if isinstance(each, Written) and isinstance(each.text, Text) and each.text
    ]


class Depiction:
    """A picture that cannot be settled is left out, and noted in `troubles` with its line, or 0."""

    def __init__(self, script: Script, scope: Scope) -> None:
        self.troubles: list[tuple[int, Message]] = []
        self._script = script
        self._scope = scope
        self._left = MOST_PARTS
        self._within: list[str] = []  # the names that are being followed
        self._attributes = frozenset[str]()  # of the layered image that is being put on
        self._words: Text | None = None  # that take the place of a text's own

    def of(self, look: Look) -> Look:
        self._left, self._within, self._attributes = MOST_PARTS, [], frozenset()
        try:
            return self._settled(look, 0)
        except Invalid as error:
            self._note(error.message)
            return NOTHING

    def of_sprite(self, sprite: Sprite) -> Shaped:
        plain = sprite.words is not None and sprite.image not in self._script.looks
        self._words = sprite.words
        child, self._words = self.of(_PLAIN_TEXT if plain else Named(sprite.image)), None
        if not (sprite.run and (motion := self._script.motions.get(sprite.run.motion))):
            return Shaped(child, sprite.placement)
        moving = self.of(Shaped(NOTHING, {}, motion))
        return Shaped(child, sprite.placement, getattr(moving, "motion", ()), sprite.run.origin)

    def placement(self, computed: Iterable[tuple[str, Expression]]) -> Placement:
        """Properties that are worked out in play. Raises `Invalid`."""
        parts = (placement_for(name, self._scope.value(each)) or {} for name, each in computed)
        return {name: figure for part in parts for name, figure in part.items()}

    def name(self, look: Named | Computed) -> str:
        """Raises `Invalid`."""
        if isinstance(look, Computed):
            return value if isinstance(value := self._scope.value(look.name), str) else paint_of(value)
        if not look.fills:
            return look.name
        fields = map(field_of, written_fields(look.name))
        values = {each.written: each.shown(self._scope.value(each.expression)) for each in fields}
        return str(Text.filled([look.name], values))

    def words(self, text: str | Expression) -> Text:
        """Raises `Invalid`."""
        if isinstance(text, Expression):
            return Text("\n".join(map(printable, str(self._scope.value(text)).split("\n"))))
        return text if isinstance(text, Text) else self._scope.text(text)

    def _note(self, trouble: Message) -> None:
        self.troubles.append(
            (self._script.look_lines.get(self._within[-1], 0) if self._within else 0, trouble)
        )

    def _settled(self, look: Look, depth: int) -> Look:
        self._left, depth = self._left - 1, depth + 1
        if self._left < 0 or depth > DEEPEST_PART:
            raise Invalid(too_many_parts())
        match look:
            case Computed(name) if (bound := f"{BOUND}{variable(name.tree)}") in self._script.looks:
                return self._declared(bound, frozenset(), depth)
            case Named() | Computed():
                return self._named(self.name(look), depth, checked=isinstance(look, Named) and not look.fills)
            case Written(text):
                return replace(look, text=self.words(text) if self._words is None else self._words)
            case Framed(child):
                return replace(look, child=self._settled(child, depth))
            case Stack(children):
                return replace(look, children=tuple(self._settled(each, depth) for each in children))
            case Shaped(child, placement, motion, origin, computed):
                placement = placement | self.placement(computed)
                return Shaped(self._settled(child, depth), placement, self._motion(motion, depth), origin)
            case Switch(cases):
                chosen = (each for condition, each in cases if self._scope.value(condition))
                return self._settled(next(chosen, NOTHING), depth)
            case Worn(child, needs):
                worn = all(each.met_by(self._attributes) for each in needs)
                return self._settled(child, depth) if worn else NOTHING
            case Layered(child, rivals, defaults):
                usual = [each for each in defaults if not rivals[each] & self._attributes]
                self._attributes = self._attributes.union(usual)
                return self._settled(child, depth)
            case Proxy(of):
                return self._named(" ".join([self.name(of), *sorted(self._attributes)]), depth, checked=True)
        return look

    def _named(self, name: str, depth: int, *, checked: bool) -> Look:
        """A name that is spelt out in the script has been `checked`, and is not complained of again."""
        key = image_key(name)
        if key in self._script.looks and key not in self._within:
            return self._declared(key, frozenset(), depth)
        if colour := name.startswith("#") and paint_of(name):
            return Flat(colour)
        if file := file_named(self._script, name):
            return file
        if layered := self._script.wardrobe.layered_in(key):
            return self._declared(layered, frozenset(key.split()) - set(layered.split()), depth)
        if name and not checked:
            self._note(not_found(printable(name[:200])))
        return NOTHING

    def _declared(self, name: str, attributes: frozenset[str], depth: int) -> Look:
        outer, self._attributes = self._attributes, attributes
        self._within.append(name)
        look = self._settled(self._script.looks[name], depth)
        self._within.pop()
        self._attributes = outer
        return look

    def _motion(self, motion: Motion, depth: int) -> Motion:
        steps = list(motion)
        self._left -= len(steps) // 4
        for at, step in enumerate(steps):
            match step:
                case Change(child):
                    steps[at] = Change(self._settled(child, depth))
                case Loop() | On():
                    steps[at] = replace(step, steps=self._motion(step.steps, depth))
                case Together(tracks):
                    steps[at] = Together(tuple(self._motion(each, depth) for each in tracks))
        return tuple(steps)


def too_many_parts() -> Message:
    return message(
        "a picture is past the limit of {limit} parts or {depth} levels, and is left out",
        limit=MOST_PARTS,
        depth=DEEPEST_PART,
    )
