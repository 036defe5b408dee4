"""What a reaction needs and what it can set off, for those who offer notes or value them."""

from collections.abc import Sequence

from fission.wasteland.tactics.reactions import Action, Reaction
from fission.wasteland.tactics.rules import Blow

#: The triggers that come in any fight, and so tie nothing together.
_COMMONPLACE = {"fight", "round", "round_end", "arrival", "step", "wait", "hit", "kill", "death"}


def set_off_by(source: Blow | Action) -> set[str]:
    """The triggers that a weapon, a reaction or an ally can bring about, such as `caught burning`."""
    if isinstance(source, Blow):
        return {each.format(name=effect.name) for effect in source.effects for each in effect.SETS_OFF}
    return {each.format(name=effect.name) for effect in source.do for each in effect.meaning.sets_off}


def needed_by(reaction: Reaction) -> set[str]:
    """The triggers that must have happened for a reaction to work: its own, and those of what it asks for."""
    needed, check = {reaction.when.to_data()}, reaction.only_if
    if check and not check.negated and check.word in ("is", "on"):
        needed.add(f"caught {check.name}" if check.word == "is" else "ground")
    if reaction.to.name:
        needed.add(f"caught {reaction.to.name}")
    return needed


def needs_amy(reaction: Reaction) -> bool:
    """Whether a reaction does nothing in a fight without Amy."""
    return reaction.to.word in ("amy", "beside_amy")


def combine(one: Sequence[Reaction], other: Sequence[Reaction]) -> bool:
    """Whether one note sets the other off, or both wait for the same uncommon thing."""
    first, second = _wanted_by(one), _wanted_by(other)
    return bool(
        first & second
        or any(first & set_off_by(each) for each in other)
        or any(second & set_off_by(each) for each in one)
    )


def serves(weapon: Blow, reactions: Sequence[Reaction]) -> bool:
    """Whether a weapon sets a note off by more than hitting."""
    return bool(set_off_by(weapon) & _wanted_by(reactions))


def _wanted_by(reactions: Sequence[Reaction]) -> set[str]:
    wanted = set[str]()
    for each in reactions:
        wanted |= needed_by(each)
        if each.only_if and each.only_if.word == "idle" and not each.only_if.negated:
            wanted |= {"cancelled", "caught stunned"}
    return wanted - _COMMONPLACE
