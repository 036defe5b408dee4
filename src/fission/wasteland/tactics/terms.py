"""The short phrases in which a reaction is written, such as `collision`, `damage 8` or `inflict burning`."""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from fission.core.problems import Invalid, Message, message, suggest

Table = Literal["conditions", "ground", "monsters"]
_MOST = 999


class Meaning:
    """What the first word of a term stands for, and what must follow that word."""

    #: The term in words, where `{name}` and `{count}` are what follows the first word.
    told: Message
    #: The table of the rules in which a second word is looked up, if there is one.
    names: Table | None = None
    #: Whether a number ends the term.
    counted: Literal["never", "always", "maybe"] = "never"

    def form(self, word: str) -> str:
        number = {"never": "", "always": " NUMBER", "maybe": " [NUMBER]"}[self.counted]
        return f'"{word}{" NAME" if self.names else ""}{number}"'


M = TypeVar("M", bound=Meaning)


class Term(Generic[M]):
    """A word from a subclass's `WORDS`, with the name and the number that it takes."""

    WORDS: ClassVar[Mapping[str, Any]]

    def __init__(self, word: str, name: str = "", count: int = 0) -> None:
        self.word = word
        self.name = name
        self.count = count

    @property
    def meaning(self) -> M:
        meaning: M = self.WORDS[self.word]
        return meaning

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.to_data())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.to_data()!r})"

    def to_data(self) -> str:
        return " ".join(str(part) for part in (self.word, self.name, self.count) if part)

    @classmethod
    def from_data(cls, raw: object) -> Self:
        word, *rest = (raw.casefold().split() if isinstance(raw, str) else []) or [str(raw)]
        if not (meaning := cls.WORDS.get(word)):
            known = message("write one of {names}", names=", ".join(cls.WORDS))
            raise Invalid(suggest(message("nothing is called {name}", name=word), word, cls.WORDS, known))
        numbered = meaning.counted != "never" and len(rest) > bool(meaning.names) and rest[-1].isdecimal()
        number = rest.pop() if numbered else ""
        if len(rest) != bool(meaning.names) or (meaning.counted == "always" and not number):
            raise Invalid(message("write this as: {form}", form=meaning.form(word)))
        if number and not (len(number) <= len(str(_MOST)) and int(number)):
            raise Invalid(message("the number must be from 1 to {most}", most=_MOST))
        return cls(word, "".join(rest), int(number or 0))
