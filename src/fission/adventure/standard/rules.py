"""Actions, and the rules that are about them."""

from operator import attrgetter
from typing import Literal, NamedTuple

from msgspec import Struct

from fission.adventure.common.marks import Pieces
from fission.core.expressions import Expression
from fission.core.game import Result

When = Literal["before", "instead", "after", "each_turn", "timer"]
#: The keys that lead to a value in the file.
Keys = tuple[str, ...]
ANYTHING = "anything"


def kind_of(key: str) -> str:
    """The id in the file of a thing, which for all but the first of a `count` is such as `coin#2`."""
    return key.partition("#")[0] if "#" in key and "/" not in key else key


class Action(NamedTuple):
    verb: str
    noun: str = ""  # the id of a thing, or a way to go
    second: str = ""
    topic: str = ""
    actor: str = ""  # who is told to do it


class Pattern(NamedTuple):
    """The actions that a rule is about. A part that is None fits anything."""

    verb: str
    noun: str | None = None
    second: str | None = None
    topic: str | None = None


class Code(NamedTuple):
    """A condition, or a value."""

    expression: Expression
    at: Keys


class Effect(NamedTuple):
    target: Expression | None
    value: Code


class Marked(NamedTuple):
    """A text that has marks."""

    id: str
    pieces: Pieces
    codes: dict[str, Code]  # of its values and conditions


#: Texts, each with the condition on which it is shown.
Text = list[tuple[Code | None, str]]


class Rule(Struct, kw_only=True, gc=False):
    name: str = ""  # by which a save knows that it has fired
    at: Keys = ()
    when: When = "instead"
    patterns: list[Pattern] = []
    unless: list[Pattern] = []
    actor: str = ""
    rooms: list[str] = []
    condition: Code | None = None
    once: bool = False
    text: Text = []
    effects: list[Effect] = []
    attempt: Pattern | None = None
    doer: str = ""  # the person who makes the attempt, if the player does not
    score: int = 0
    end: Result | None = None
    rank: int = 0

    @property
    def acts(self) -> bool:
        """Whether the rule does more than show a text."""
        return bool(self.effects or self.attempt or self.end or self.score)


class Rulebook:
    """Rules are tried in the order in which they were added."""

    def __init__(self) -> None:
        self.rules: list[Rule] = []
        self._index: dict[tuple[When, str, str | None], list[Rule]] = {}
        self._by_thing: dict[str | None, list[tuple[Rule, Pattern]]] = {}
        self._about: dict[str | None, list[tuple[Rule, Pattern]]] = {}

    def add(self, rule: Rule) -> None:
        rule.rank = len(self.rules)
        self.rules.append(rule)
        for pattern in rule.patterns:
            self._index.setdefault((rule.when, pattern.verb, pattern.noun), []).append(rule)
            if rule.when == "timer":  # whose name stands in the place of a verb
                continue
            self._about.setdefault(pattern.noun, []).append((rule, pattern))
            if rule.acts:
                self._by_thing.setdefault(pattern.noun, []).append((rule, pattern))

    def candidates(self, when: When, action: Action) -> list[Rule]:
        keys = (when, action.verb, kind_of(action.noun)), (when, action.verb, None), (when, ANYTHING, None)
        found = {rule.rank: rule for key in keys for rule in self._index.get(key, ())}
        return sorted(found.values(), key=attrgetter("rank")) if len(found) > 1 else list(found.values())

    def answers(self, verb: str) -> bool:
        return any(("instead", verb, noun) in self._index for noun in (None, ""))

    def acts_on(self, verb: str, noun: str) -> bool:
        """Whether a verb has a rule for a thing, other than one that only leads to another action."""
        return any(pattern.verb == verb and not rule.attempt for rule, pattern in self.acting_on(noun))

    def about(self, noun: str | None) -> list[tuple[Rule, Pattern]]:
        """Every rule that names a thing as its first noun."""
        return self._about.get(noun and kind_of(noun), [])

    def acting_on(self, noun: str | None) -> list[tuple[Rule, Pattern]]:
        """The rules that do more than show a text when something is done to a thing."""
        return self._by_thing.get(noun and kind_of(noun), [])
