"""What an expert thinks that weapons and margin notes are worth together, in HP saved in a fight.

All is worked out from triggers and effects: how often each trigger comes, given what the weapons and the
other notes set off, and what each effect then does. So an author's notes are valued as the built-in ones are.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import inf
from typing import NamedTuple

from fission.balance.evaluation import boon
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.tactics.partners import needed_by, set_off_by
from fission.wasteland.tactics.reaction_effects import Effect
from fission.wasteland.tactics.reactions import Reaction
from fission.wasteland.tactics.rules import Tactics, Weapon

#: How often each trigger comes in a fight, before any effects, to a player who seeks it.
_USUAL = {
    "fight": 1,
    "round": 4,
    "round_end": 3.3,
    "arrival": 3.3,
    "step": 3,
    "wait": 0.9,
    "swap": 0.3,
    "kill": 2,
    "death": 2.5,
    "shove": 2,
    "collision": 0.8,
    "moved": 1.5,
    "cancelled": 0.6,
    "ground": 0.3,
    "friendly_hit": 1.2,
    "friendly_kill": 0.3,
    "miss": 3,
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
_HOLDS = {"close": 0.7, "idle": 0.4, "behind": 0.25, "alone": 0.25, "beside": 0.2}
#: How many bodies a `to` picks, where that is not one.
_REACHED = {"other": 0.5, "neighbours": 0.6, "beside_you": 0.9, "beside_amy": 0.6, "others": 1.4, "all": 1.7}
#: What an effect saves each time, or for each point of its number.
_SAVES = {
    "damage": 0.11,
    "finish": 0.03,
    "mend": -0.11,
    "command": 1.5,
    "cancel": 1.2,
    "sidestep": 0.3,
    "betray": 1,
    "turn": 0.5,
    "swap": 1.2,
    "push": 0.3,
    "pull": 0.2,
    "hurl": 1,
    "strike": 0.2,
    "follow": -1,
    "summon": -4,
}
#: What a weapon's effect saves in a fight.
_WEAPON_SAVES = {"swap": 10, "pull": 3, "push": 3, "inflict": 3, "leave": -3, "noise": -2}
_ATTACKS = 3.5
#: The chance that a road note's trigger comes on a leg, where that is not a half.
_ON_A_LEG = {"unhurt_win": 0.35, "meal": 0.8, "amy_meal": 0.6, "win": 0.7, "emptied": 0.7}
#: For a road note that needs a fight to end in some way: the trigger of the battle that ends it so.
_ENDED_BY = {"collision_win": "collision", "ground_win": "ground", "friendly_win": "friendly_hit"}
#: A chain of reactions is followed for so many links.
_LINKS = 2


class _Link(NamedTuple):
    """What a reaction comes to, in figures."""

    trigger: str
    needs: list[str]  # other triggers, which must have come before
    chance: float  # that its `if` holds, apart from those
    most: float  # times in a fight
    bodies: float  # on which it works each time
    sequels: dict[str, float]  # the triggers that it sets off, each with its chance
    saves: float  # for each body

    def uses(self, rates: Mapping[str, float]) -> float:
        """On how many bodies the reaction works in a fight in which triggers come so often."""
        count = self.chance * rates.get(self.trigger, 0)
        for other in self.needs:
            count *= min(0.7, rates.get(other, 0) / 5)
        return min(count, self.most) * self.bodies


class Builds:
    def __init__(self, rules: RoadRules) -> None:
        self._links = {
            name: [_link_of(rules.tactics, reaction) for reaction in note.battle]
            for name, note in rules.notes.items()
        }
        self._known: dict[object, tuple[dict[str, float], float]] = {}

    def worth(self, weapons: Iterable[Weapon], notes: Sequence[str]) -> float:
        """The worth of these weapons with these notes. The better weapon is used most."""
        worths = [_might(weapon) + self._fight(weapon, notes)[1] for weapon in weapons] or [0]
        return 0.75 * max(worths) + 0.25 * min(worths)

    def chance_on_a_leg(self, trigger: str, weapon: Weapon, notes: Sequence[str]) -> float:
        """The chance that a road note's trigger comes on one leg."""
        if trigger in _ENDED_BY:
            return min(0.4, 0.12 * self._fight(weapon, notes)[0][_ENDED_BY[trigger]])
        return _ON_A_LEG.get(trigger, 0.5)

    def _fight(self, weapon: Weapon, notes: Sequence[str]) -> tuple[dict[str, float], float]:
        """How often each trigger comes in a fight, and what the notes save in it."""
        if (key := (weapon.shape, *weapon.effects, *notes)) in self._known:
            return self._known[key]
        links = [link for name in notes for link in self._links[name]]
        hits = _ATTACKS * {"blast": 1.6, "ray": 1}.get(weapon.shape, 1.2)
        rates = usual = _with_sequels({"hit": hits, **_USUAL}, [(_sequels(weapon), _ATTACKS)])
        for _ in range(_LINKS):
            rates = _with_sequels(usual, [(link.sequels, link.uses(rates)) for link in links if link.sequels])
        return self._known.setdefault(key, (rates, sum(link.uses(rates) * link.saves for link in links)))


def _might(weapon: Weapon) -> float:
    """Moving a monster saves more than hitting it hard, and so does sparing Amy."""
    blow = 0.25 * weapon.damage * (0.6 if weapon.slow or weapon.shots else 1) + 1.5 * min(weapon.reach, 3)
    return blow + 8 * weapon.careful + sum(_WEAPON_SAVES.get(effect.verb, 0) for effect in weapon.effects)


def _sequels(source: Weapon | Reaction) -> dict[str, float]:
    return {trigger: _FOLLOWS.get(trigger, 1) for trigger in set_off_by(source)}


def _with_sequels(
    rates: Mapping[str, float], causes: Iterable[tuple[Mapping[str, float], float]]
) -> dict[str, float]:
    """How often each trigger comes, once each cause has had so many chances to set off its sequels."""
    rates = dict(rates)
    for sequels, count in causes:
        for trigger, chance in sequels.items():
            rates[trigger] = min(2 * _ATTACKS, rates.get(trigger, 0) + count * chance)
    return rates


def _link_of(rules: Tactics, reaction: Reaction) -> _Link:
    trigger, check = reaction.when.to_data(), reaction.only_if
    needs, chance = sorted(needed_by(reaction) - {trigger}), 1.0
    if check and check.word in _HOLDS:
        chance = 1 - _HOLDS[check.word] if check.negated else _HOLDS[check.word]
    most = {"fight": 1, "round": _USUAL["round"], None: inf}[reaction.once]
    saves = sum(_saved_by(rules, effect, reaction) for effect in reaction.do)
    return _Link(trigger, needs, chance, most, _REACHED.get(reaction.to.word, 1), _sequels(reaction), saves)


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
    if effect.meaning.names == "ground":
        return 0.1 + 0.05 * rules.ground[effect.name].damage
    saved = _SAVES.get(effect.word, 0) * (effect.count or 1)
    return -2.5 * saved if on_party and effect.word in ("damage", "mend") else saved
