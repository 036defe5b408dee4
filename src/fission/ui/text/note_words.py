"""What a margin note does, in words that are derived from its triggers and effects."""

from fission.ui.text.detour_words import road_reaction_text
from fission.ui.text.reaction_words import reaction_text
from fission.wasteland.road.notes import Note
from fission.wasteland.road.rules import RoadRules


def note_rule(rules: RoadRules, note: Note) -> str:
    """A sentence for each of a note's reactions."""
    road = [road_reaction_text(rules, note.road)] if note.road else []
    return " ".join([*(reaction_text(rules.tactics, each) for each in note.battle), *road])
