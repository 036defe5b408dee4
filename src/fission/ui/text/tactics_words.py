"""The events of the current battle, in words."""

from collections.abc import Callable

from fission.ui.text.i18n import N_, _, authored
from fission.ui.text.names import capital, item_name, one_item
from fission.ui.text.wording import Told, Tone, Words
from fission.wasteland.tactics.defences import BY_RULE, COLLISION
from fission.wasteland.tactics.state import AMY, YOU

_REMARKS = {
    "sorry": (N_("That was me. I am the one in the coat."), N_("Ow! Whose side are you on?")),
    "weak": (
        N_("I can't dodge. You will have to move me, or them."),
        N_("I can see it coming. I just can't get out of the way."),
        N_("If there is anything in that bag, now would be the time."),
    ),
    "hurt": (
        N_("I'm all right. I'm not, but go on."),
        N_("It's only my arm. Watch the others."),
        N_("That one counted."),
    ),
    "fell": (N_("I haven't heard it land."), N_("Mind the gap."), N_("Don't look down there. I did.")),
    "friendly_fire": (
        N_("They don't get on, do they?"),
        N_("Did you mean that? Say you meant that."),
        N_("Leave them to it."),
    ),
    "untouched": (
        N_("Not a scratch. That is going in the Guide."),
        N_("You were a lift inspector. I keep having to remind myself."),
        N_("Is that all of them? Good. I've dropped my pencil."),
    ),
}

#: Texts that only the rules of games stored by 0.2.0 have. Listing them keeps their translations.
_OF_STORED_RULES = (
    N_("Foreman"),
    N_("Mother"),
    N_("Lamplighter"),
    N_("He swings his chain wide, and then short. Step in, then out."),
    N_("Each swipe calls another hound. They will all run when she falls."),
    N_("It lights its row and column, and then throws a lamp."),
)


def named(text: str) -> str:
    """A name or a tip from the rules, translated by the work's own catalog or else by ours."""
    return _(authored(text))


def is_proper(name: str) -> bool:
    """Whether a name from the rules is somebody's own, as "the Foreman" is and "hound" is not."""
    return name != name.lower()


def who(letter: str, name: str) -> str:
    if not letter or is_proper(name):
        return named(name)
    return _("{name} {letter}").format(name=named(name), letter=letter)


def _is_named(cause: str) -> bool:
    """Your blow, a note and an ally have each been told of just before their damage."""
    return cause not in ("", BY_RULE)


def _cause(name: str) -> str:
    if name == COLLISION:
        return _("the collision")
    return named(name) if is_proper(name) else _("the {thing}").format(thing=named(name))


def _hit(monster: str, damage: int, name: str = "", cause: str = "", **_others: int) -> str:
    """A monster is hurt. The classic battle sends this event without a name."""
    if not name:
        return _("You hit monster {monster} for {damage}.").format(monster=monster, damage=damage)
    template = _("{who} takes {damage} from {cause}.") if _is_named(cause) else _("{who} takes {damage}.")
    return capital(template.format(who=who(monster, name), damage=damage, cause=_cause(cause)))


def _slain(monster: str, name: str = "", cause: str = "", **_others: int) -> str:
    if not name:
        return _("You kill monster {monster}.").format(monster=monster)
    template = _("{who} goes down, thanks to {cause}.") if _is_named(cause) else _("{who} goes down.")
    return capital(template.format(who=who(monster, name), cause=_cause(cause)))


def _struck(monster: str, damage: int, name: str | None = None, **_others: int) -> str:
    if name is None:
        return _("Monster {monster} hits you for {damage}.").format(monster=monster, damage=damage)
    if monster:
        return capital(_("{who} hits you for {damage}.").format(who=who(monster, name), damage=damage))
    template = _("You take {damage} from {cause}.") if _is_named(name) else _("You take {damage}.")
    return template.format(damage=damage, cause=_cause(name))


def _amy_struck(monster: str, name: str, damage: int, **_others: int) -> str:
    if monster:
        return capital(_("{who} hits Amy for {damage}.").format(who=who(monster, name), damage=damage))
    templates = {"": _("You hit Amy for {damage}."), BY_RULE: _("Amy takes {damage}.")}
    template = templates.get(name, _("Amy takes {damage} from {cause}."))
    return template.format(damage=damage, cause=_cause(name))


def _afflicted(fighter: str, name: str, condition: str) -> str:
    templates = {YOU: _("You are {condition}."), AMY: _("Amy is {condition}.")}
    template = templates.get(fighter, _("{who} is {condition}."))
    return capital(template.format(who=who(fighter, name), condition=named(condition)))


def _shielded(fighter: str, name: str, damage: int) -> str:
    templates = {YOU: _("You are spared {damage}."), AMY: _("Amy is spared {damage}.")}
    template = templates.get(fighter, _("{who} shrugs off {damage}."))
    return capital(template.format(who=who(fighter, name), damage=damage))


def _mended(fighter: str, name: str, amount: int) -> str:
    template = _("You regain {amount} HP.") if fighter == YOU else _("{who} regains {amount} HP.")
    return capital(template.format(who=who(fighter, name), amount=amount))


def _reacted(note: str, monster: str, name: str, line: str, **_others: object) -> str:
    template = _("{who} reacts.") if monster else _("Note: {who}.")
    return named(line) or capital(template.format(who=who(monster, name)))


def _phase_began(monster: str, name: str, line: str) -> str:
    return named(line) or capital(_("{who} changes.").format(who=who(monster, name)))


def _ally_called(ally: str, name: str, line: str) -> str:
    return named(line) or _("You call {who}.").format(who=named(name))


def _of_monster(template: str, of_somebody: str = "") -> Callable[..., str]:
    """`of_somebody` is the wording for a proper name, where that differs."""

    def tell(monster: str, name: str, ground: str = "") -> str:
        told = of_somebody if of_somebody and is_proper(name) else template
        return capital(_(told).format(who=who(monster, name), ground=named(ground)))

    return tell


def _victory(meat: int) -> str:
    return _("You win, and carve off {meat} meat.").format(meat=meat) if meat else _("It is over.")


def _escort(rounds: int, amy: bool) -> str:
    if amy:
        return _("Get Amy to the far side. She makes for it by herself, a cell each round.")
    return _("Get to the far side.")


def _introduced(name: str, tip: str) -> str:
    template = _("{speaker}: {text}") if tip else "{speaker}"
    return capital(template.format(speaker=named(name), text=named(tip)))


def _remark(topic: str, number: int) -> str:
    return _("{speaker}: {text}").format(
        speaker=_("Amy"), text=_(_REMARKS[topic][number % len(_REMARKS[topic])])
    )


EVENTS: dict[str, Words | Told] = {
    "hit": _hit,
    "slain": Told(_slain, Tone.GOOD),
    "struck": Told(_struck, Tone.DANGER),
    "victory": Told(_victory, Tone.GOOD, opens=True),
    "amy_struck": Told(_amy_struck, Tone.DANGER),
    "amy_remarks": Told(_remark, Tone.AMY),
    "afflicted": Told(_afflicted, Tone.WARNING),
    "shoved": _of_monster(N_("You shove {who}.")),
    "blow_cancelled": Told(_of_monster(N_("{who} loses its blow."), N_("{who} loses the blow.")), Tone.GOOD),
    "fell_in": Told(_of_monster(N_("{who} drops into the {ground}.")), Tone.GOOD),
    "newcomer": Told(_of_monster(N_("{who} joins in.")), Tone.WARNING),
    "routed": Told(_of_monster(N_("{who} looks round for the others, and runs.")), Tone.GOOD),
    "reacted": Told(_reacted, Tone.ADVICE),
    "shielded": _shielded,
    "mended": _mended,
    "blow_turned": _of_monster(N_("{who} turns its blow."), N_("{who} turns the blow.")),
    "command_gained": Told(N_("You have another command."), Tone.GOOD),
    "command_owed": Told(N_("You will have another command next round."), Tone.GOOD),
    "second_wind": Told(N_("Fright gives you a second wind. You have {sp} SP."), Tone.GOOD),
    "phase_began": Told(_phase_began, Tone.WARNING),
    "ally_called": Told(_ally_called, Tone.GOOD),
    "ally_joined": Told(
        lambda name: capital(_("{who} will come once, when you call in a fight.").format(who=named(name))),
        Tone.GOOD,
    ),
    "noise_made": Told(N_("Something has heard that."), Tone.WARNING),
    "changed_places": N_("You and Amy change places."),
    "ground_broken": lambda ground: _("The {ground} gives way.").format(ground=named(ground)),
    "ground_burst": Told(
        lambda ground: _("The {ground} goes up.").format(ground=named(ground)), Tone.WARNING
    ),
    "monster_met": Told(_introduced, Tone.ADVICE, apart=True),
    "aim_survive": Told(N_("You need not win. Last {rounds} rounds."), Tone.ADVICE),
    "aim_escort": Told(_escort, Tone.ADVICE),
    "aim_reach": Told(N_("Step onto the food before a hound has stood on it for a round."), Tone.ADVICE),
    "aim_hold": Told(
        N_("Hold out for {rounds} rounds. No monster may be on a goal when a round ends."), Tone.ADVICE
    ),
    "goal_lost": Told(N_("They are through, and lose all interest in you."), Tone.WARNING, opens=True),
    "aim_missed": Told(N_("They have the food, and lose all interest in you."), Tone.WARNING, opens=True),
    "wielded": N_("You take up the {item}."),
    "weapon_gained": Told(lambda item: _("You have {item} now.").format(item=one_item(item)), Tone.GOOD),
    "weapon_left": Told(N_("You can carry only two weapons, and leave the {item}."), Tone.WARNING),
    "weapon_stripped": N_("You have no use for a second {item}, and strip it for parts."),
    "weapon_modified": Told(
        lambda item, name: _("Your {item} is now {change}.").format(item=item_name(item), change=named(name)),
        Tone.GOOD,
    ),
    "weapon_shop": Told(
        N_("A weapon shop, with a bench at the back. There is time for one thing."), Tone.ADVICE
    ),
    # Refusals
    "which_way": N_("Name a direction, as in: {verb} east"),
    "nothing_to_undo": N_("Only the first command of a round can be taken back, and not an escape."),
    "nothing_to_shove": N_("There is no monster there to shove."),
    "monster_blocks": N_("A monster is in the way. Attack it, or shove it."),
    "no_such_ally": N_("Nobody of that name will come."),
    "no_footing": N_("You cannot stand there."),
    "held_fast": N_("You are held. You can still attack and shove."),
    "weapon_too_slow": N_("That weapon strikes only once a round."),
    "too_tired_to_strike": N_("You have too little SP for a second attack."),
    "nothing_in_reach": N_("That would hit no monster."),
}
