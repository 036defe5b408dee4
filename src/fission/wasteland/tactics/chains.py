"""Runs reactions. What happens on the field queues those that it sets off, and `settle` works through them.

A chain is all that follows from one command, one blow or one other step of a round. In it a reaction works
at most once for each monster, so it ends whatever the rules say.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from fission.core.grid import Point
from fission.wasteland.tactics.events import PhaseBegan, Reacted
from fission.wasteland.tactics.reaction_effects import Use
from fission.wasteland.tactics.reactions import Action, NoteInForce, Reaction
from fission.wasteland.tactics.targets import Cast

if TYPE_CHECKING:
    from fission.wasteland.tactics.field import Battlefield
    from fission.wasteland.tactics.state import Body

#: A monster that dies of a reaction to a blow counts as killed by that blow.
_KILLS = {"hit": "kill", "friendly_hit": "friendly_kill"}


class Rule(NamedTuple):
    """An action, with the note or the monster that owns it."""

    key: str  # tells it from all others in a fight, for `once`
    action: Action
    note: str = ""  # the id, if it is a note's
    name: str = ""  # of the note or the monster. Without one, its working is not announced


#: For each trigger, the notes' rules that it sets off.
RulesByTrigger = Mapping[str, list[Rule]]


def by_trigger(notes: Mapping[str, NoteInForce]) -> RulesByTrigger:
    rules: dict[str, list[Rule]] = {}
    for key, note in notes.items():
        for number, reaction in enumerate(note.reactions):
            rule = Rule(f"{key} {number}", reaction, key, note.name)
            rules.setdefault(reaction.when.to_data(), []).append(rule)
    return rules


def queue(field: Battlefield, trigger: str, subject: Body | None, way: Point) -> None:
    """Queue the reactions to something that has happened: the notes' in order, and then the monsters'."""
    player, monsters = field.state.player, field.state.monsters
    due = [(rule, player) for rule in field.watched[trigger]]
    gone = [subject] if subject and not subject.hp else []
    for monster in (*monsters, *gone):
        kind = field.kind_of(monster)
        for number, reaction in enumerate(kind.reactions):
            is_concerned = subject is None or reaction.others != (subject is monster)
            if is_concerned and reaction.when.to_data() == trigger:
                due.append(
                    (Rule(f"{monster.name} {monster.kind} {number}", reaction, name=kind.name), monster)
                )
    for rule, owner in due:
        check = rule.action.only_if if isinstance(rule.action, Reaction) else None
        if not check or check.passes(field, subject or owner):
            field.pending.append((rule, Cast(owner, subject or owner, way)))


def enter_phases(field: Battlefield, monster: Body) -> None:
    """Make a hurt monster the kind that its HP calls for, and queue the effects of each phase on the way."""
    while (phase := field.kind_of(monster).phase) and monster.hp <= phase.hp:
        monster.kind, monster.aim, monster.blows, monster.winded = phase.becomes, None, 0, False
        field.events.append(PhaseBegan(monster.name, field.kind_name(monster), phase.line))
        field.pending.append((Rule(f"phase {phase.becomes}", phase), Cast(monster, monster)))
        field.watch_monsters()


def settle(field: Battlefield) -> None:
    """Run the queued reactions, and those that they set off, unless the fight is decided first."""
    state, worked = field.state, set[tuple[str, str]]()
    for rule, cast in field.pending:  # which grows meanwhile
        if state.result or not state.player.hp:
            break
        is_spent = rule.key in state.spent_in_round or rule.key in state.spent_in_fight
        is_orphan = not cast.owner.hp and cast.owner is not cast.it
        was_alive = cast.it.hp
        if is_spent or is_orphan or (rule.key, cast.it.name) in worked or not _perform(field, rule, cast):
            continue
        worked.add((rule.key, cast.it.name))
        if not isinstance(reaction := rule.action, Reaction):
            continue
        if reaction.once == "round":
            state.spent_in_round += (rule.key,)
        elif reaction.once == "fight":
            state.spent_in_fight += (rule.key,)
        if was_alive and not cast.it.hp and reaction.when.word in _KILLS:
            field.notice(_KILLS[reaction.when.word], cast.it)
    field.pending.clear()


def _perform(field: Battlefield, rule: Rule, cast: Cast) -> bool:
    """Apply a rule's effects, and announce it ahead of their events. Returns whether it did anything."""
    state, group, first_event = field.state, rule.action.to, len(field.events)
    targets = group.meaning.pick(field, cast, group.name)
    centre = group.meaning.centre(field, cast) or cast.owner
    reached: dict[str, None] = {}
    for effect in rule.action.do:
        verb = effect.meaning
        for target in targets if verb.targeted else [cast.owner]:
            is_there = target.hp or target is state.amy or verb.on_dead or not verb.targeted
            if is_there and state.player.hp and target.name not in verb.spares:
                origin = state.player if target is centre else centre
                if verb.act(Use(field, target, effect.name, effect.count, cast, origin.position)):
                    reached[target.name] = None
    if reached and rule.name:
        letter = cast.owner.name if cast.owner.kind else ""
        line = rule.action.line if isinstance(rule.action, Reaction) else ""
        field.events.insert(first_event, Reacted(rule.note, letter, rule.name, tuple(reached), line))
    return bool(reached)
