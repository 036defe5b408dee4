"""What reactions, guards, phases, allies and conditions do, in sentences that are derived from the rules."""

from typing import Any

from fission.core.problems import Message
from fission.ui.text.i18n import N_, _
from fission.ui.text.names import capital, listed
from fission.ui.text.tactics_words import named
from fission.wasteland.tactics.reaction_effects import Effect
from fission.wasteland.tactics.reactions import Action, Reaction
from fission.wasteland.tactics.rules import Ally, Condition, Guard, Monster, Tactics
from fission.wasteland.tactics.terms import Term
from fission.wasteland.tactics.triggers import Check

_LET_IN = {"collisions": N_("collisions"), "monsters": N_("other monsters"), "ground": N_("ground")}
_ONCE = {"round": N_("once a round, {rule}"), "fight": N_("once a fight, {rule}")}


def reaction_text(rules: Tactics, reaction: Reaction, *, of_monster: bool = False) -> str:
    """A note's reaction, or a monster's own, as one sentence."""
    who = _("another monster") if reaction.others else _("it") if of_monster else _("a monster")
    check = reaction.only_if
    stands_apart = check and (check.meaning.of_you or (of_monster and not reaction.others))
    if check and not stands_apart:
        template = _("{who} that is not {fact}") if check.negated else _("{who} that is {fact}")
        who = template.format(who=who, fact=_fill(rules, check))
    when = _fill(rules, reaction.when, who=who)
    if check and stands_apart:
        when = _("{when} while {check}").format(when=when, check=_check_text(rules, check))
    it = _("it") if of_monster or reaction.when.meaning.has_subject else _("you")
    rule = _("{when}, {what}").format(when=when, what=_action_text(rules, reaction, it, of_monster))
    return _sentence(_(_ONCE[reaction.once]).format(rule=rule) if reaction.once else rule)


def ally_text(rules: Tactics, ally: Ally) -> str:
    return _sentence(_action_text(rules, ally, _("you"), of_monster=False))


def monster_rules(rules: Tactics, kind: Monster) -> list[str]:
    """A sentence each for a monster's guard, reactions and next phase."""
    told = [guard_text(rules, kind.guard)] if kind.guard else []
    told += [reaction_text(rules, each, of_monster=True) for each in kind.reactions]
    return told + ([_("At {hp} HP it changes.").format(hp=kind.phase.hp)] if kind.phase else [])


def condition_text(rules: Tactics, condition: Condition) -> str:
    """What a condition does to its bearer, as a list of phrases."""
    kinds = (rules.conditions.get(name) or rules.ground[name] for name in condition.immune)
    immune = listed(list(dict.fromkeys(named(each.name) for each in kinds)))
    facts = {
        _("{damage} as each round ends").format(damage=condition.damage): condition.damage,
        _("{percent}% more from each harm").format(percent=condition.extra): condition.extra,
        _("{damage} off each harm").format(damage=condition.shield): condition.shield,
        _("blows do {percent}% more").format(percent=condition.might): condition.might > 0,
        _("blows do {percent}% less").format(percent=-condition.might): condition.might < 0,
        _("safe from {names}").format(names=immune): condition.immune,
        _("cannot walk"): condition.roots,
        _("cannot strike"): condition.stuns,
        _("works once"): condition.once,
    }
    return listed([text for text, applies in facts.items() if applies])


def guard_text(rules: Tactics, guard: Guard) -> str:
    told = _("it takes {percent}% less harm").format(percent=guard.stops)
    told = _("it takes no harm") if guard.stops == 100 else told
    if guard.lets_in:
        told = _("{guard} except from {causes}").format(
            guard=told, causes=_either([_(_LET_IN[each]) for each in guard.lets_in])
        )
    if guard.unless:
        checks = _either([_check_text(rules, each) for each in guard.unless])
        told = _("{guard}, unless {check}").format(guard=told, check=checks)
    return _sentence(told)


def _check_text(rules: Tactics, check: Check) -> str:
    template = _("it is not {fact}") if check.negated else _("it is {fact}")
    if check.meaning.of_you:
        template = _("you are not {fact}") if check.negated else _("you are {fact}")
    return template.format(fact=_fill(rules, check))


def _action_text(rules: Tactics, action: Action, it: str, of_monster: bool) -> str:
    """The effects that fall on the target, with the target named once, and then those that stand alone."""
    is_you = action.party_target(of_monster=of_monster) == "you"
    is_self = action.to.word == "self" and not (isinstance(action, Reaction) and action.others)
    who = _("you") if is_you else it if is_self else _fill(rules, action.to, it=it)
    deeds = [_deed(rules, each, is_you) for each in action.do if not _stands_alone(each)]
    if len(deeds) > 1:  # verbs are not joined as nouns are, in Chinese
        deeds = [_("{does} and {also}").format(does=listed(deeds[:-1]), also=deeds[-1])]
    clauses = [_("{who} {does}").format(who=who, does=each) for each in deeds]
    clauses += [_fill(rules, each, who=who) for each in action.do if _stands_alone(each)]
    return _all(clauses or [_("nothing happens")], _("{first}, and {last}"))


def _stands_alone(effect: Effect) -> bool:
    return not effect.meaning.targeted or "{who}" in effect.meaning.told.template


def _deed(rules: Tactics, effect: Effect, is_you: bool) -> str:
    """An effect without its subject. A condition that changes harm is explained in brackets."""
    told = _fill(rules, effect, effect.meaning.told_of_you if is_you else None)
    if effect.word != "inflict":
        return told
    if effect.count:
        told = (_("{catches} for {count} rounds") if effect.count > 1 else _("{catches} this round")).format(
            catches=told, count=effect.count
        )
    condition = rules.conditions[effect.name]
    if condition.extra or condition.shield or condition.might or condition.immune:
        return _("{text} ({aside})").format(text=told, aside=condition_text(rules, condition))
    return told


def _fill(rules: Tactics, term: Term[Any], told: Message | None = None, **words: str) -> str:
    """A term in the player's language."""
    table = term.meaning.names
    name = named(getattr(rules, table)[term.name].name) if table else ""
    onset = rules.conditions[term.name].onset if table == "conditions" else ""
    catches = named(onset) or _("is {name}").format(name=name)
    template = _((told or term.meaning.told).template)
    return template.format(name=name, condition=name, catches=catches, count=term.count, **words)


def _all(parts: list[str], joint: str) -> str:
    *first, last = parts
    return joint.format(first=listed(first), last=last) if first else last


def _either(parts: list[str]) -> str:
    return _all(parts, _("{first} or {last}"))


def _sentence(text: str) -> str:
    return capital(_("{sentence}.").format(sentence=text))
