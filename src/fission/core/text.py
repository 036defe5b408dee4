"""Makes text from files and keyboards safe to show."""

import re
from collections.abc import Callable
from typing import Self

from fission.core.problems import Message

# Control characters, lone surrogates, and the marks that reverse the direction of text.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


def printable(text: str) -> str:
    """One line of text that cannot move the cursor or restyle a terminal."""
    return _UNSAFE.sub("", text.replace("\t", " "))


class Composed(str):
    """Words that were put together from an author's texts, and can be again from their translations."""

    def remade(self, translate: Callable[[str], str]) -> str:
        return translate(str(self))


#: The tag after words that we add to a script. Our catalog has them, if the author's does not.
OURS = "{#game}"


class Worded(str):
    """Words of our own that stand among an author's texts, and may hold some."""

    message: Message

    @classmethod
    def of(cls, message: Message) -> Self:
        worded = cls(message.render())
        worded.message = message
        return worded

    def to_data(self) -> str:
        return str(self)
