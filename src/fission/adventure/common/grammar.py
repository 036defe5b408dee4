"""Matches a line against the patterns of the verbs. Whether its nouns name anything is not asked here."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple

from fission.adventure.common.phrases import Phrase, phrase
from fission.adventure.common.verbs import ASIDES, TARGETED, VERBS

SLOTS = ("1", "2", ">", "?")
MOST_SLOTS = 3
#: A slot, or the phrases that may stand there.
Part = str | tuple[Phrase, ...]
Pattern = tuple[Part, ...]
#: By first word: each verb and pattern, and whether that is cut short.
Index = dict[str, list[tuple[str, Pattern, bool]]]

_WITH, _WITH_IN_CHINESE, _FRONTED = (
    (("with",), ("using",)),
    (("用",), ("使", "用"), ("拿",)),
    (("把",), ("将",)),
)


class Reading(NamedTuple):
    verb: str
    slots: dict[str, Phrase]
    spans: dict[str, slice]  # where each slot's words are in the line
    own: bool  # whether the game added this way to say it
    partial: bool  # whether it leaves out a part of its pattern

    @property
    def looseness(self) -> int:
        """How many words the reading leaves to its slots."""
        return sum(map(len, self.slots.values()))


def _parsed(pattern: str) -> Pattern:
    return tuple(part if part in SLOTS else tuple(map(phrase, part.split("/"))) for part in pattern.split())


def _variants(verb: str, pattern: Pattern) -> Iterator[Pattern]:
    """The pattern, and the forms that every verb has: with a tool, and with its noun first."""
    yield pattern
    slots = [part for part in pattern if isinstance(part, str)]
    if slots == ["1"]:
        fronted: list[Pattern] = [(_FRONTED, "1", *pattern[:-1])] if pattern[-1] == "1" else []
        yield from fronted
        if verb not in TARGETED:
            yield *pattern, _WITH, "2"
            yield from ((_WITH_IN_CHINESE, "2", *each) for each in (pattern, *fronted))


def _cut_short(pattern: Pattern) -> Iterator[Pattern]:
    slots = [part for part in pattern if isinstance(part, str)]
    if slots and (head := tuple(takewhile(lambda part: part not in SLOTS, pattern))):
        yield head
        if slots == ["1", "2"]:
            yield *head, "1"


def _index(patterns: Iterable[tuple[str, str]]) -> Index:
    """The patterns by first word. Those that may begin with any word are under the empty one."""
    index: Index = {}
    for verb, written in patterns:
        whole = _parsed(written)
        short = list(_cut_short(whole))
        for pattern in (*_variants(verb, whole), *short) if whole else ():
            first = pattern[0]
            for word in {""} if isinstance(first, str) else {each[0] if each else "" for each in first}:
                index.setdefault(word, []).append((verb, pattern, pattern in short))
    return index


@cache
def _standard() -> Index:
    verbs = [*VERBS.items(), *ASIDES.items()]
    return _index((name, each) for name, verb in verbs for each in "|".join(verb).split("|"))


def own_patterns(written: str) -> list[str]:
    """An author's `oil` or `pry _ open`, as patterns."""
    slots, words = iter("12"), written.replace("_", " _ ").split()
    parts = (next(slots, "?") if word == "_" else "-".join([*phrase(word), ""]) for word in words)
    pattern = " ".join(filter(None, parts))
    if words.count("_") > MOST_SLOTS:  # each multiplies the ways to read a line
        return []
    return [pattern] if "_" in words or not pattern else [f"{pattern} 1", f"{pattern} 1 on/in/to/at 2"]


class Grammar:
    def __init__(self, own: Mapping[str, Iterable[str]]) -> None:
        """`own` has the game's ways to say its verbs, which may be standard ones."""
        self._own = _index(
            (verb, each) for verb, ways in own.items() for way in ways for each in own_patterns(way)
        )

    def readings(self, words: Phrase) -> list[Reading]:
        """The readings of a line, first those that account for the most words, and of those the game's own.

        One that is cut short comes last, so that `go down` is no `go down THING` without its thing.
        """
        return sorted(
            _readings(self._own, words, own=True) + _standard_readings(words),
            key=lambda each: (each.partial and not each.own, each.looseness, not each.own, "?" in each.slots),
        )

    def first_words(self) -> list[str]:
        return [word for word in (*self._own, *_standard()) if word]


def _readings(index: Index, words: Phrase, *, own: bool) -> list[Reading]:
    return [
        Reading(verb, {slot: words[span] for slot, span in spans.items()}, spans, own, short)
        for verb, pattern, short in (*index.get(words[0], ()), *index.get("", ()))
        for spans in _matches(pattern, words, 0)
    ]


@lru_cache(maxsize=2048)
def _standard_readings(words: Phrase) -> list[Reading]:
    return _readings(_standard(), words, own=False)


def _matches(pattern: Pattern, words: Phrase, at: int) -> Iterator[dict[str, slice]]:
    if not pattern:
        if at == len(words):
            yield {}
    elif isinstance(slot := pattern[0], str):
        for end in range(at + 1, len(words) + 1):
            yield from ({slot: slice(at, end), **rest} for rest in _matches(pattern[1:], words, end))
    else:
        for literal in slot:
            if words[at : at + len(literal)] == literal:
                yield from _matches(pattern[1:], words, at + len(literal))
