"""What a reader types. It never becomes a tag or a `[value]`, whatever the script makes of it.

In the place of each letter that begins a mark it has a stand-in, which is shown and compared as that letter.
"""

import operator
from collections.abc import Callable
from typing import TypeVar, cast

from fission.core.values import Value

_V = TypeVar("_V")
MASKS = {"{": "\u2774", "[": "\u2045", "%": "\u2052"}
_UNMASKED = str.maketrans({mask: letter for letter, mask in MASKS.items()})


def masked(answer: str, *, wholly: bool = False) -> str:
    letters = "{[%" if wholly or "(" in answer or "%%" in answer else "{["
    return answer.translate({ord(letter): MASKS[letter] for letter in letters})


def unmasked(value: str) -> str:
    return value if value.isascii() else value.translate(_UNMASKED)


def _comparing(how: Callable[[str, str], bool]) -> Value:
    return lambda self, other: (
        how(unmasked(self), unmasked(other)) if type(other) in (str, Typed) else NotImplemented
    )


class Typed(str):
    """A text with stand-ins in it."""

    __slots__ = ()
    __eq__, __ne__ = _comparing(operator.eq), _comparing(operator.ne)
    __lt__, __le__ = _comparing(operator.lt), _comparing(operator.le)
    __gt__, __ge__ = _comparing(operator.gt), _comparing(operator.ge)

    def __hash__(self) -> int:
        return hash(unmasked(self))

    def to_data(self) -> str:
        """Where it is not a variable, as in a screen's tag, a save has it with its stand-ins."""
        return "".join(self)


def as_value(value: _V) -> _V:
    """Each text that is newly made must pass through this."""
    text: Value = value
    has_masks = type(text) is str and not text.isascii() and any(mask in text for mask in MASKS.values())
    return cast(_V, Typed(text)) if has_masks else value


def as_typed(value: Value) -> Value:
    """With its real letters, if it is a text."""
    return unmasked(value) if type(value) is Typed else value
