"""Tells when an edit makes it wrong to go on from a place, although the place itself is still there."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from functools import cached_property

from fission.core.values import Value
from fission.story import flow, road
from fission.story.branches import guards
from fission.story.edits.comparison import Comparison, Version
from fission.story.parameters import NO_PARAMETERS, listed
from fission.story.script import Script
from fission.story.statements import (
    CHARACTER_KEY,
    Ask,
    Assign,
    Call,
    CallScreen,
    Cue,
    Give,
    Menu,
    Python,
    Set,
    Statement,
    Take,
)
from fission.story.survey import assignments

_Effect = Set | Assign | Python | Menu | Ask | Call | CallScreen | Cue


class Position:
    """Where a reader stands in one version of a script."""

    def __init__(self, script: Script, places: Sequence[int], passed: Collection[str]) -> None:
        """`places` are the statement on show and the calls around it. `passed` are labels."""
        self.script = script
        self.places = places
        self.passed = passed
        self.within = {script.label_of(place): place for place in places}

    def has_passed(self, index: int) -> bool:
        label = self.script.label_of(index)
        return index <= self.within[label] if label in self.within else label in self.passed


class Hazards:
    def __init__(self, comparison: Comparison) -> None:
        self._comparison = comparison
        self._old, self._new = comparison.old.script, comparison.new.script
        self._removed = _effects_in(comparison.old, comparison.kept.keys())
        self._added = _effects_in(comparison.new, set(comparison.kept.values()))

    def any_at(self, old: Position, new: Position, variables: Mapping[str, Value]) -> bool:
        return (
            self._moves_an_effect(old, new)
            or self._renumbers_routes(old, new)
            or self._strands_a_value(old, new, variables)
            or self._brings_back_a_scene(old, new)
        )

    def _moves_an_effect(self, old: Position, new: Position) -> bool:
        """Whether an effect has crossed the reader, so that it would happen twice or never."""
        behind, ahead = Counter[Hashable](), Counter[Hashable]()
        sides = (self._comparison.old, old, self._removed, -1), (self._comparison.new, new, self._added, 1)
        for version, position, effects, change in sides:
            for index in effects:
                counts = behind if position.has_passed(index) else ahead
                counts[version.nodes[index].key] += change
                if version.script.label_of(index) in position.within:  # where it may have changed too
                    counts[_subject(version.script.statements[index])] += change
        return any(change * ahead[effect] < 0 for effect, change in behind.items())

    def _renumbers_routes(self, old: Position, new: Position) -> bool:
        """Whether `way`, the number of the route that was taken, would stand for another route."""
        return any(
            [self._comparison.kept.get(index) for index in _routes_to(self._old, before)]
            != _routes_to(self._new, after)
            for before, after in zip(old.places, new.places, strict=True)
        )

    def _strands_a_value(self, old: Position, new: Position, variables: Mapping[str, Value]) -> bool:
        """Whether the script would look for a value under another name, or not understand it."""
        for before, after in zip(old.within, new.within, strict=False):
            if _parameters(self._old, before) != _parameters(self._new, after):
                return True
        known = self._new.characters.keys() | self._comparison.reworded.keys()
        return not self._renamed.isdisjoint(variables) or any(
            value.startswith(CHARACTER_KEY) and value not in known
            for value in variables.values()
            if isinstance(value, str) and value in self._old.characters
        )

    @cached_property
    def _renamed(self) -> set[str]:
        """The variables that are gone, where a new one is now set in the same scene."""
        before, after = _variables_read(self._old), _variables_read(self._new)
        fresh = {label for name in after.keys() - before.keys() for label in after[name]}
        labels = self._comparison.labels
        return {
            name
            for name in before.keys() - after.keys()
            if any(labels.get(label or "", label) in fresh or label in fresh for label in before[name])
        }

    def _brings_back_a_scene(self, old: Position, new: Position) -> bool:
        """Whether a scene that has been played now comes after the reader, and no longer before."""
        labels = self._comparison.labels
        was_ahead = flow.spread(self._old, list(old.places), into_calls=False)
        is_ahead = flow.spread(self._new, list(new.places), into_calls=False)
        played = (
            label for label in old.passed if label in labels and self._old.labels[label] not in was_ahead
        )
        returning = is_ahead.intersection(self._new.labels[labels[label]] for label in played)
        return bool(returning and returning - flow.leading_to(self._new, new.places))


def _effects_in(version: Version, kept: Collection[int]) -> list[int]:
    """The statements of one version alone that change the state, or ask something of the reader."""
    return [
        index
        for index in version.nodes
        if index not in kept
        and isinstance(statement := version.script.statements[index], _Effect)
        and not isinstance(statement, road.Card | road.Payoff | road.Surprise)
    ]


def _subject(effect: Statement) -> Hashable:
    """What an effect acts on, whatever its figures."""
    match effect:
        case Set(name):
            return name
        case Assign(targets, value):
            return next((targets[0] if targets else value).names(), "")
        case Give(item) | Take(item):
            return type(effect), item
        case Call(label):
            return Call, str(label)
        case Menu(options):
            return tuple(option.text for option in options)
    return type(effect)


def _routes_to(script: Script, place: int) -> list[int]:
    """The routes of the latest `reach` in a scene, up to this statement."""
    routes, reaches = [], 0
    for index in range(place, script.labels[script.label_of(place)], -1):
        reaches += isinstance(script.statements[index], road.Reach)
        if reaches > 1:
            break
        if reaches and isinstance(script.statements[index], road.Route):
            routes.append(index)
    return routes


def _variables_read(script: Script) -> dict[str, set[str | None]]:
    """Each variable that a script sets and reads, with the scenes that set it. A `default` is in none."""
    read = {*script.reads, *(name for _, condition in guards(script) for name in condition.names())}
    found: dict[str, set[str | None]] = {}
    for label, name in _settings(script):
        if name in read:
            found.setdefault(name, set()).add(label)
    return found


def _settings(script: Script) -> Iterator[tuple[str | None, str]]:
    scene_of = {line: script.label_of(index) for index, line in enumerate(script.lines)}
    defaults = {each.line for each in script.definitions}
    return ((None if line in defaults else scene_of.get(line), name) for line, name in assignments(script))


def _parameters(script: Script, label: str) -> str:
    return listed(script.parameters.get(label, NO_PARAMETERS))
