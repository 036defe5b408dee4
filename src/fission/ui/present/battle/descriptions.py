"""What there is to know about each thing in a fight, for a player who looks at it."""

from fission.core.grid import Point
from fission.ui.text.i18n import _, ngettext
from fission.ui.text.names import capital, listed
from fission.ui.text.reaction_words import condition_text, monster_rules, reaction_text
from fission.ui.text.tactics_guide import ground_text, monster_text
from fission.ui.text.tactics_words import named
from fission.wasteland.tactics.board import CELLS
from fission.wasteland.tactics.field import Battlefield
from fission.wasteland.tactics.state import YOU, Body


def cell_descriptions(field: Battlefield) -> dict[Point, str]:
    """What stands or lies on each cell, with the monsters first."""
    described = {}
    for monster in field.state.monsters:
        kind = field.kind_of(monster)
        facts = [monster_text(field.rules, kind).strip(), *_conditions(field, monster)]
        described[monster.position] = _entry(named(kind.name), " ".join(facts))
    for body in (field.state.player, field.state.amy):
        if body and body.conditions:
            name = _("you") if body.name == YOU else _("Amy")
            described[body.position] = _entry(name, " ".join(_conditions(field, body)))
    for cell in CELLS:
        if cell not in described and (ground := field.ground_at(cell)):
            described[cell] = _entry(named(ground.name), f"{ground_text(field.rules, ground)}.")
    return described


def amy_description(field: Battlefield) -> str:
    """What her figure on the field means."""
    assert field.state.amy
    if not field.state.amy.hp:
        return _("Amy is too hungry to step clear. Move onto her to change places, or feed her.")
    text = _("Amy steps clear by herself. Blows make her hungrier, and after {hp} more she is too weak to.")
    return text.format(hp=field.state.amy.hp)


def note_descriptions(field: Battlefield) -> dict[str, str]:
    """The rule of each note that is in force, drawbacks included, by id."""
    return {
        key: _entry(named(note.name), " ".join(reaction_text(field.rules, each) for each in note.reactions))
        for key, note in field.kit.notes.items()
    }


def tricks(field: Battlefield) -> list[str]:
    """How to beat a boss in its present phase, and then the rule of each other kind that has one."""
    rules, told = field.rules, []
    for name in sorted(
        {each.kind for each in field.state.monsters}, key=lambda name: (not rules.monsters[name].boss, name)
    ):
        kind = rules.monsters[name]
        if kind.boss:
            lines = (
                each.phase.line
                for each in rules.monsters.values()
                if each.phase and each.phase.becomes == name
            )
            hint = named(kind.tip or next(lines, ""))
        else:
            hint = " ".join(monster_rules(rules, kind))
        told += [_entry(named(kind.name), hint)] if hint else []
    return told


def _conditions(field: Battlefield, body: Body) -> list[str]:
    told = []
    for name, left in body.conditions.items():
        condition = field.rules.conditions[name]
        lasts = ngettext("{count} round left", "{count} rounds left", left).format(count=left) if left else ""
        facts = listed([each for each in (condition_text(field.rules, condition), lasts) if each])
        text = named(condition.name)
        text = _("{text} ({aside})").format(text=text, aside=facts) if facts else text
        told.append(capital(_("{sentence}.").format(sentence=text)))
    return told


def _entry(name: str, text: str) -> str:
    return capital(_("{speaker}: {text}").format(speaker=name, text=text))
