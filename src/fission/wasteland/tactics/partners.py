"""What a reaction needs and what it can set off, for those who offer notes or value them."""

from fission.wasteland.tactics.reactions import Action, Reaction
from fission.wasteland.tactics.rules import Blow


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
