"""The marks in [brackets] in an author's text.

The rules settle what each mark comes to, and the text is filled in only once it has been translated.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Literal, NamedTuple

from fission.core.problems import Invalid, message

DEEPEST, LONGEST_MARK = 10, 200
#: A mark may hold one further level of brackets, as in `[names[0]]`. `[[` is a bracket.
MARK = re.compile(r"\[\[|\[((?:[^\[\]]|\[[^\[\]]*+\])++)\]")

Order = Literal["cycling", "stopping", "at random"]
_ORDERS: dict[str, Order] = {
    "end": "cycling", "cycling": "cycling", "stopping": "stopping", "at random": "at random",
}  # fmt: skip
_CONDITION = re.compile(r"(?:(else |otherwise |el))?if (.+)", re.DOTALL)


class Slot(NamedTuple):
    """A value to show."""

    source: str


class Cases(NamedTuple):
    """Phrases, each under a condition, which is empty for `[else]`."""

    branches: list[tuple[str, "Pieces"]]


class Variety(NamedTuple):
    """Phrases of which one is shown each time."""

    key: str
    order: Order
    phrases: list["Pieces"]


Pieces = list[str | Slot | Cases | Variety]


def case_key(condition: str) -> str:
    return f"if {condition}"


def _tokens(text: str) -> Iterator[str | Slot]:
    start = 0
    for found in MARK.finditer(text):
        yield text[start : found.start()]
        yield "[" if not found[1] else found[0] if len(found[1]) > LONGEST_MARK else Slot(found[1])
        start = found.end()
    yield text[start:]


def flat(text: str) -> Pieces:
    """A text in which every mark is taken for a value."""
    return list(_tokens(text))


def parse(text: str) -> Pieces:
    """Raises `Invalid` if the marks do not pair up."""
    reader = _Reader(text)
    pieces, stray = reader.run(0)
    if stray:
        raise Invalid(message("[{mark}] has no [if …] or [one of] before it", mark=stray[:40]))
    return pieces


class _Reader:
    def __init__(self, text: str) -> None:
        self._tokens = _tokens(text)
        self._varieties = 0

    def run(self, depth: int) -> tuple[Pieces, str]:
        """The pieces up to a mark that ends a phrase, and that mark."""
        if depth > DEEPEST:
            raise Invalid(message("the marks nest past the limit of {limit} levels", limit=DEEPEST))
        pieces: Pieces = []
        for token in self._tokens:
            mark = token.source.strip() if isinstance(token, Slot) else ""
            case = _CONDITION.fullmatch(mark)
            if mark in (*_ORDERS, "or", "else", "otherwise", "end if") or (case and case[1]):
                return pieces, mark
            if case:
                pieces.append(self._cases(case[2], depth + 1))
            else:
                pieces.append(self._variety(depth + 1) if mark == "one of" else token)
        return pieces, ""

    def _cases(self, condition: str, depth: int) -> Cases:
        branches = []
        while True:
            phrase, mark = self.run(depth)
            branches.append((condition, phrase))
            if mark in ("end", "end if"):
                return Cases(branches)
            case = _CONDITION.fullmatch(mark)
            if not (condition and (case or mark in ("else", "otherwise"))):
                raise Invalid(message("close [if …] with [end]"))
            condition = case[2] if case else ""

    def _variety(self, depth: int) -> Variety:
        self._varieties += 1
        key, phrases, mark = f"one of {self._varieties}", [], "or"
        while mark == "or":
            phrase, mark = self.run(depth)
            phrases.append(phrase)
        if mark not in _ORDERS:
            raise Invalid(message("close [one of] with [cycling], [stopping] or [at random]"))
        return Variety(key, _ORDERS[mark], phrases)


def every_mark(pieces: Pieces) -> Iterator[Slot | Cases | Variety]:
    for piece in pieces:
        if not isinstance(piece, str):
            yield piece
        if isinstance(piece, Cases):
            yield from (mark for _, phrase in piece.branches for mark in every_mark(phrase))
        elif isinstance(piece, Variety):
            yield from (mark for phrase in piece.phrases for mark in every_mark(phrase))


def marks_of(text: str) -> set[tuple[str, int]]:
    """Each mark of a text with how often it is there, which a translation must keep."""
    marks = [found[1] for found in MARK.finditer(text) if found[1]]
    return {(mark, marks.count("or") if mark == "or" else 1) for mark in set(marks)}


def filled(text: str, values: Mapping[str, str], shown: Callable[[str], str] = str) -> str:
    """A text or its translation, given what its marks came to. A mark without a value stays as it is."""
    try:
        has_phrases = any(key.startswith(("if ", "one of ")) for key in values)
        pieces = parse(text) if has_phrases else flat(text)
    except Invalid:
        pieces = flat(text)
    return "".join(_words(pieces, values, shown))


def _words(pieces: Pieces, values: Mapping[str, str], shown: Callable[[str], str]) -> Iterator[str]:
    for piece in pieces:
        match piece:
            case Slot(source):
                yield shown(values[source]) if source in values else f"[{source}]"
            case Cases(branches):
                fitting = (each for test, each in branches if not test or values.get(case_key(test)))
                yield from _words(next(fitting, []), values, shown)
            case Variety(key, _, phrases):
                yield from _words(phrases[int(values.get(key, 0)) % len(phrases)], values, shown)
            case _:
                yield piece
