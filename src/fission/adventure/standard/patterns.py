"""Reads the actions that a rule is about. They are written as a player types them, with ids for nouns."""

from collections.abc import Collection
from itertools import islice, product

from fission.adventure.common.grammar import Grammar, Reading
from fission.adventure.common.phrases import Phrase, phrase, spelt
from fission.adventure.common.verbs import VERBS
from fission.adventure.common.vocabulary import OPPOSITE, direction
from fission.adventure.standard.facts import PRONOUNS, nothing_called
from fission.adventure.standard.format import Words, listed
from fission.adventure.standard.rules import ANYTHING, Pattern
from fission.core.problems import Invalid, message, suggest

MOST_ALTERNATIVES, _MOST_WORDS = 200, 20
_ANY = ("something", "anything", "someone", "anyone")


class Patterns:
    def __init__(
        self, grammar: Grammar, verbs: Collection[str], things: Collection[str], ways: Collection[str]
    ) -> None:
        """`verbs` and `ways` are the game's own."""
        self._grammar = grammar
        self._verbs = verbs
        self._things: dict[Phrase, str | None] = {phrase(each): each for each in (*PRONOUNS, *things)}
        self._things |= {(word,): None for word in _ANY}
        self._ways = {phrase(each): each for each in ways}
        self._read: dict[str, list[Pattern]] = {}

    def all_of(self, written: Words) -> list[Pattern]:
        """`open/fix plug, go north`. Raises `Invalid`."""
        return [pattern for each in listed(written) for pattern in self._alternatives(each)]

    def _alternatives(self, written: str) -> list[Pattern]:
        if written not in self._read:
            lines = list(
                islice(product(*(word.split("/") for word in written.split())), MOST_ALTERNATIVES + 1)
            )
            if len(lines) > MOST_ALTERNATIVES:
                raise Invalid(
                    message("this stands for more than the limit of {limit} actions", limit=MOST_ALTERNATIVES)
                )
            self._read[written] = list(dict.fromkeys(self._one(phrase(" ".join(each))) for each in lines))
        return self._read[written]

    def _one(self, words: Phrase) -> Pattern:
        if words == (ANYTHING,):
            return Pattern(ANYTHING)
        if spelt(words) in VERBS:  # which `turn` and `set` would not be taken for
            return Pattern(spelt(words))
        readings = self._grammar.readings(words) if 0 < len(words) <= _MOST_WORDS else []
        readings = [each for each in readings if each.verb in VERBS or each.verb in self._verbs]
        for reading in readings:
            if self._unknown(reading) is None:
                slots, topic = reading.slots, reading.slots.get("?", ())
                first, second = self._thing(slots.get("1")), self._thing(slots.get("2"))
                noun = self._way(slots[">"]) if ">" in slots and "1" not in slots else first
                return Pattern(reading.verb, noun, second, self._thing(topic) or spelt(topic) or None)
        for reading in readings:
            if reading.looseness < len(words) and reading.verb != "order":
                name = spelt(self._unknown(reading) or ())
                known = [*filter(None, self._things.values()), *OPPOSITE]
                raise Invalid(suggest(nothing_called(name), name, known))
        verb = "".join(words[:1])
        unknown = message("there is no verb {name}", name=verb[:40])
        raise Invalid(suggest(unknown, verb, self._grammar.first_words(), message("add it under [verbs]")))

    def _thing(self, words: Phrase | None) -> str | None:
        return self._things.get(_plain(words)) if words else None

    def _way(self, words: Phrase) -> str | None:
        return direction(words) or self._ways.get(words)

    def _unknown(self, reading: Reading) -> Phrase | None:
        for slot, words in reading.slots.items():
            if not (self._way(words) if slot == ">" else slot == "?" or _plain(words) in self._things):
                return words
        return None


def _plain(words: Phrase) -> Phrase:
    return words[1:] if words[0] == "the" and words[1:] else words
