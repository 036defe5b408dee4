"""What an expert thinks that weapons and margin notes are worth together, in HP saved in a fight.

All is worked out from triggers and effects: how often each trigger comes, given what the weapons and the
other notes set off, and what each effect then does. So an author's notes are valued as the built-in ones are.
"""

from collections.abc import Iterable, Mapping, Sequence

from fission.balance.evaluation import boon
from fission.wasteland.tactics.partners import needed_by, set_off_by
from fission.wasteland.tactics.reaction_effects import Effect
from fission.wasteland.tactics.reactions import Reaction
from fission.wasteland.tactics.rules import Tactics, Weapon

#: How often each trigger comes in a fight, before any weapon's or note's effects.
_USUAL = {
    "fight": 1,
    "round": 4,
    "round_end": 3.3,
    "arrival": 3.3,
    "step": 3,
    "wait": 0.4,
    "swap": 0.3,
    "kill": 2,
    "death": 2.5,
    "shove": 1.2,
    "collision": 0.6,
    "moved": 0.6,
    "cancelled": 0.6,
    "ground": 0.3,
    "friendly_hit": 0.8,
    "friendly_kill": 0.3,
    "miss": 2,
    "struck": 0.4,
    "amy_struck": 0.5,
}
#: The chance that an effect which can set off a trigger does so, where that is not certain.
_FOLLOWS = {
    "moved": 0.7,
    "collision": 0.4,
    "cancelled": 0.4,
    "ground": 0.3,
    "death": 0.05,
    "friendly_hit": 0.4,
    "friendly_kill": 0.15,
    "miss": 0.1,
}
#: The chance that an `if` holds, where no other trigger decides that.
_HOLDS = {"close": 0.7, "idle": 0.3, "behind": 0.25, "alone": 0.25, "beside": 0.2}
#: How many bodies a `to` picks, where that is not one.
_REACHED = {"other": 0.5, "neighbours": 0.6, "beside_you": 0.9, "beside_amy": 0.6, "others": 1.4, "all": 1.7}
#: What an effect saves each time, or for each point of its number.
_SAVES = {
    "damage": 0.11,
    "finish": 0.03,
    "mend": -0.11,
    "command": 1.5,
    "cancel": 1.2,
    "sidestep": 0.9,
    "betray": 0.6,
    "turn": 0.5,
    "swap": 0.4,
    "push": 0.3,
    "pull": 0.2,
    "hurl": 0.3,
    "strike": 0.2,
    "follow": -1,
    "summon": -4,
}
#: What a weapon's effect saves in a fight.
_WEAPON_SAVES = {"swap": 10, "pull": 3, "push": 3, "inflict": 3, "leave": -3, "noise": -2}
_ATTACKS = 3.5
#: A chain of reactions is followed for so many links.
_LINKS = 3


def worth_of_kit(rules: Tactics, weapons: Iterable[Weapon], reactions: Sequence[Reaction]) -> float:
    """The worth of these weapons with these reactions. The better weapon is used most."""
    worths = [worth_with(rules, weapon, reactions) for weapon in weapons] or [0]
    return 0.75 * max(worths) + 0.25 * min(worths)


def worth_with(rules: Tactics, weapon: Weapon, reactions: Sequence[Reaction]) -> float:
    hits = _ATTACKS * (1.6 if weapon.shape == "blast" else 1 if weapon.shape == "ray" else 1.2)
    usual = {"hit": hits, **_USUAL}
    rates = usual = _with_sequels(usual, [(set_off_by(weapon), _ATTACKS)])
    for _link in range(_LINKS):
        uses = [_uses(reaction, rates) for reaction in reactions]
        rates = _with_sequels(usual, zip(map(set_off_by, reactions), uses, strict=True))
    saved = (
        count * _saved_by(rules, effect, reaction)
        for reaction, count in zip(reactions, uses, strict=True)
        for effect in reaction.do
    )
    return _might(weapon) + sum(saved)


def _might(weapon: Weapon) -> float:
    """Moving a monster saves more than hitting it hard, and so does sparing Amy."""
    blow = 0.25 * weapon.damage * (0.6 if weapon.slow or weapon.shots else 1) + 1.5 * min(weapon.reach, 3)
    return blow + 8 * weapon.careful + sum(_WEAPON_SAVES.get(effect.verb, 0) for effect in weapon.effects)


def _with_sequels(rates: Mapping[str, float], causes: Iterable[tuple[set[str], float]]) -> dict[str, float]:
    """How often each trigger comes, once these sets of triggers have each had so many chances."""
    rates = dict(rates)
    for triggers, count in causes:
        for trigger in triggers:
            rates[trigger] = min(2 * _ATTACKS, rates.get(trigger, 0) + count * _FOLLOWS.get(trigger, 1))
    return rates


def _uses(reaction: Reaction, rates: Mapping[str, float]) -> float:
    """On how many bodies a reaction works in a fight."""
    trigger, check = reaction.when.to_data(), reaction.only_if
    count = rates.get(trigger, 0)
    for other in sorted(needed_by(reaction) - {trigger}):
        count *= min(0.7, rates.get(other, 0) / 5)
    if check and check.word in _HOLDS:
        chance = _HOLDS[check.word] + 0.1 * min(3, rates["cancelled"]) * (check.word == "idle")
        count *= 1 - chance if check.negated else chance
    most = {"fight": 1, "round": _USUAL["round"], None: count}[reaction.once]
    return min(count, most) * _REACHED.get(reaction.to.word, 1)


def _saved_by(rules: Tactics, effect: Effect, reaction: Reaction) -> float:
    on_party = reaction.party_target(of_monster=False)
    if effect.word == "inflict":
        condition = rules.conditions[effect.name]
        burns = _SAVES["damage"] * condition.damage * min(2, effect.count or condition.rounds or 2)
        if on_party:
            return (
                0.2 * boon(condition) + 0.07 * min(condition.shield, 20) + bool(condition.immune) - 4 * burns
            )
        is_turned = any(each.word == "betray" for each in reaction.do)  # so that its strength is ours
        return 0.5 * burns - 0.2 * boon(condition) * (-0.5 if is_turned and condition.might > 0 else 1)
    if effect.meaning.names == "ground":  # which gets in the party's way as much as in the monsters'
        return -0.4 if rules.ground[effect.name].damage else 0.2
    saved = _SAVES.get(effect.word, 0) * (effect.count or 1)
    return -2.5 * saved if on_party and effect.word in ("damage", "mend") else saved
