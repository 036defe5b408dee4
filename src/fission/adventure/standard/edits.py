"""Moves a moment of a one-file game into an edited version of that file."""

from collections.abc import Collection, Sequence

from msgspec.structs import astuple, replace

from fission.adventure.common.state import Moment
from fission.adventure.common.world import CARRIED, NOWHERE
from fission.adventure.standard.format import RuleTable
from fission.adventure.standard.rules import kind_of
from fission.adventure.standard.world import StandardWorld
from fission.core import codec
from fission.core.pairing import Pair, closest_pairs, equal_pairs, pair_in_any_order


class StandardEdit:
    def __init__(self, old: StandardWorld, new: StandardWorld, first: Moment) -> None:
        """`first` is how the edited game begins, which tells where its new things are."""
        self._old, self._new = old, new
        self._new_places = {key: place for key, place in first.places.items() if key not in old.things}
        before, after = _rule_names(old), _rule_names(new)
        pairs = pair_in_any_order(old.game.rules, new.game.rules, [_same, _same_trigger, _one_key_changed])
        self._rules = {before[old_at]: after[new_at] for old_at, new_at in pairs}
        paired = {new_at for _, new_at in pairs}
        gains_a_rule = any(
            rule.once or rule.score for at, rule in enumerate(new.game.rules) if at not in paired
        )
        #: What is gone while something of its kind has come, and so may only have a new name.
        self._doubtful_rules = set(before) - self._rules.keys() if gains_a_rule else set()
        self._doubtful = _maybe_renamed(old.game.things, new.game.things)
        self._doubtful |= _maybe_renamed(old.game.rooms, new.game.rooms)
        self._doubtful |= _maybe_renamed(old.variables, new.variables)

    def move(self, now: Moment) -> Moment | None:
        """The moment in the edited game, if the player and all that they have changed can still be found."""
        new, room = self._new, self._new.rooms.get(self._old.place(now.room))
        touched = map(kind_of, [*now.places, *(name.partition(" is ")[0] for name in now.values)])
        if not (room and self._doubtful.isdisjoint(touched) and self._doubtful_rules.isdisjoint(now.fired)):
            return None
        places = {key: place for key, place in now.places.items() if key in new.things}
        holders = {*places.values(), now.inside or NOWHERE} - {CARRIED, NOWHERE}
        if not all(each in new.rooms or each in new.things for each in holders):
            return None
        return replace(
            now,
            room=room.number,
            places=self._new_places | places,
            came_from=now.came_from if now.came_from in new.rooms else None,
            fired=[self._rules[name] for name in now.fired if name in self._rules],
        )


def _maybe_renamed(old: Collection[str], new: Collection[str]) -> set[str]:
    return set(old).difference(new) if set(new).difference(old) else set()


def _rule_names(world: StandardWorld) -> list[str]:
    """The name of each of the file's `[[rules]]`, by which a save knows that it has fired."""
    return [rule.name for rule in world.rulebook.rules if rule.at[:1] == ("rules",)]


def _same(old: Sequence[RuleTable], new: Sequence[RuleTable]) -> list[Pair]:
    return equal_pairs([*map(codec.encode, old)], [*map(codec.encode, new)], repeats=True)


def _same_trigger(old: Sequence[RuleTable], new: Sequence[RuleTable]) -> list[Pair]:
    def trigger(rule: RuleTable) -> str | bytes:
        when = rule.before, rule.instead, rule.after, rule.each_turn, rule.timer
        return rule.name or codec.encode([when, rule.condition, rule.who, rule.room])

    return equal_pairs([*map(trigger, old)], [*map(trigger, new)])


def _one_key_changed(old: Sequence[RuleTable], new: Sequence[RuleTable]) -> list[Pair]:
    def likeness(before: RuleTable, after: RuleTable) -> float:
        return sum(a != b for a, b in zip(astuple(before), astuple(after), strict=True)) == 1

    return closest_pairs(old, new, likeness)
