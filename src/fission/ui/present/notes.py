"""Margin notes as the Guide, a review's offer and a fight show them."""

from msgspec import Struct

from fission.ui.text.names import item_name
from fission.ui.text.note_words import note_rule
from fission.ui.text.tactics_words import named
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.tactics.partners import combine, serves
from fission.wasteland.tactics.rules import Weapon
from fission.wasteland.view import Status


class NoteView(Struct, frozen=True):
    id: str
    name: str
    stars: int
    remark: str
    rule: str
    partners: list[str]  # the names of the held notes and the carried weapons that it combines with


def note_view(rules: RoadRules, status: Status, note_id: str) -> NoteView:
    note = rules.notes[note_id]
    held = [rules.notes[each] for each in status.notes if each != note_id]
    partners = [named(each.name) for each in held if combine(note.battle, each.battle)]
    partners += [
        item_name(item)
        for item, weapon in status.weapons.items()
        if isinstance(weapon, Weapon) and serves(weapon, note.battle)
    ]
    rule = note_rule(rules, note)
    return NoteView(note_id, named(note.name), note.stars, named(note.remark), rule, partners)
