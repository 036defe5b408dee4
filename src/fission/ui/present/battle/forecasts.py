"""What changes between two states of a field, in short phrases."""

from collections import defaultdict

from fission.ui.text.i18n import _, ngettext
from fission.ui.text.names import capital, listed
from fission.ui.text.reaction_words import guard_text
from fission.ui.text.tactics_words import is_proper, named
from fission.wasteland.tactics import rounds
from fission.wasteland.tactics.events import (
    Afflicted,
    BlowTurned,
    Cancelled,
    CommandGained,
    CommandOwed,
    PhaseBegan,
    Reacted,
    Shielded,
)
from fission.wasteland.tactics.field import Battlefield
from fission.wasteland.tactics.state import AMY, YOU


def short_names(field: Battlefield) -> dict[str, str]:
    """What a sentence calls each fighter, by id: a monster's own name if it has one, and else its letter."""
    names = {each.name: field.kind_name(each) for each in field.state.monsters}
    taken = list(names.values())
    return {YOU: _("you"), AMY: _("Amy")} | {
        letter: named(name) if is_proper(name) and taken.count(name) == 1 else letter
        for letter, name in names.items()
    }


def full_names(field: Battlefield) -> dict[str, str]:
    """The `short_names`, with its kind before each letter."""
    names = short_names(field)
    lettered = (each for each in field.state.monsters if names[each.name] == each.name)
    return names | {
        each.name: _("{name} {letter}").format(name=named(field.kind_name(each)), letter=each.name)
        for each in lettered
    }


def fates(before: Battlefield, after: Battlefield, names: dict[str, str]) -> list[str]:
    """Which monsters die, are hurt or are mended."""
    lost, told = rounds.losses(before, after), []
    for monster in before.state.monsters:
        who, damage = names.get(monster.name, monster.name), lost[monster.name]
        if damage >= monster.hp:
            told.append(_("{letter} dies").format(letter=who))
        elif damage > 0:
            told.append(_("{letter} takes {damage}").format(letter=who, damage=damage))
        elif damage:
            told.append(_("{letter} regains {amount}").format(letter=who, amount=-damage))
    return told


def side_effects(after: Battlefield, names: dict[str, str], *, blows_matter: bool) -> list[str]:
    """What the events on a field did to the survivors, apart from harm, and the commands that they gave."""
    alive = {each.name for each in after.bodies()}
    told: dict[str, None] = {}
    caught = defaultdict[str, list[str]](list)
    gained = owed = 0
    for each in after.events:
        if isinstance(each, PhaseBegan) and each.monster in alive:
            told[_("{who} changes").format(who=names.get(each.monster, each.monster))] = None
        elif isinstance(each, Cancelled) and each.monster in alive:
            who = names.get(each.monster, each.monster)
            text = _("{letter} loses its blow") if who == each.monster else _("{letter} loses the blow")
            told[text.format(letter=who)] = None
        elif blows_matter and isinstance(each, BlowTurned) and each.monster in alive:
            who = names.get(each.monster, each.monster)
            text = _("{letter} turns its blow") if who == each.monster else _("{letter} turns the blow")
            told[text.format(letter=who)] = None
        elif isinstance(each, Afflicted) and each.fighter in alive:
            caught[each.condition].append(names.get(each.fighter, each.fighter))
        gained += isinstance(each, CommandGained)
        owed += isinstance(each, CommandOwed)
    for condition, bearers in caught.items():
        told[_("{who} {condition}").format(who="/".join(bearers), condition=named(condition))] = None
    if gained:
        told[ngettext("+{count} command", "+{count} commands", gained).format(count=gained)] = None
    if owed:
        text = ngettext("+{count} command next round", "+{count} commands next round", owed)
        told[text.format(count=owed)] = None
    return list(told)


def defences(before: Battlefield, after: Battlefield, names: dict[str, str]) -> tuple[list[str], list[str]]:
    """A phrase for each monster that was spared some harm, and a sentence for each guard that did that."""
    spared = defaultdict[str, int](int)
    for each in after.events:
        if isinstance(each, Shielded):
            spared[each.fighter] += each.damage
    phrases, reasons = [], []
    for monster in before.state.monsters:
        if damage := spared.get(monster.name):
            phrases.append(_("{who} shrugs off {damage}").format(who=names[monster.name], damage=damage))
            if (guard := before.kind_of(monster).guard) and before.is_guarded(monster):
                reasons.append(guard_text(before.rules, guard))
    return phrases, list(dict.fromkeys(reasons))


def with_causes(phrases: list[str], after: Battlefield, names: dict[str, str]) -> str:
    """The phrases as a list, followed by the notes and the monsters' rules that worked on a field."""
    causes = {
        _("{who}'s rule").format(who=names.get(each.monster, each.monster))
        if each.monster
        else named(each.name): None
        for each in after.events
        if isinstance(each, Reacted)
    }
    if not (phrases and causes):
        return listed(phrases) or capital(listed(list(causes)))
    return _("{text} ({aside})").format(text=listed(phrases), aside=listed(list(causes)))
