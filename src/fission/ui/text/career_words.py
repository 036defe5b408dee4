"""Starts and unfound endings, in words, for a player who is deciding whether to go again."""

from collections.abc import Iterable

from fission.ui.text.i18n import N_, _
from fission.ui.text.names import listed
from fission.ui.text.note_words import note_rule
from fission.ui.text.tactics_words import named
from fission.wasteland.road.notes import Note
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.variants import Departure

#: For each ending of the built-in journey, until it has been found.
ENDING_HINTS = {
    "five_stars": N_("Bring them both to breakfast, with the lights still on."),
    "table_for_two": N_("Hold the road, and sit down one short."),
    "second_edition": N_("Tell her the truth, and give the committee a reason to want a van."),
    "open_late": N_("There is an inn short of the dam, for two who trust each other."),
    "late_breakfast": N_("Lose the flour, with two meals put by."),
    "whip_round": N_("Lose the flour, with nothing to fall back on but other people."),
    "handrail": N_("Put the lights out, among friends."),
    "lights_out": N_("Put the lights out, having made no friends on the way."),
    "no_entry": N_("Arrive without her, and see that nobody else arrives."),
    "the_guide": N_("Arrive without her, keep the lights on, and stay to finish the book."),
    "night_round": N_("Arrive without her, keep the lights on, and do not get back in the lift."),
}


def note_names(notes: Iterable[Note]) -> str:
    """Each is in quotation marks, since a name may have a comma."""
    return listed([_('"{name}"').format(name=named(each.name)) for each in notes])


def start_told(rules: RoadRules, start: Departure) -> str:
    """A start's kit, its note with the rule, and its drawback."""
    parts = [named(start.about)]
    if start.note:
        note = rules.notes[start.note]
        parts.append(_("Note, {name}: {rule}").format(name=named(note.name), rule=note_rule(rules, note)))
    parts.append(_("Drawback: {rule}").format(rule=named(start.rule)))
    return " ".join(filter(None, parts))
