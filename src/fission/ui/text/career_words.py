"""Starts, grades, notes and endings, in words, for a player who is deciding whether to go again."""

from collections.abc import Iterator

from fission.session.career import Career
from fission.session.journeys import Opened, closed_starts, notes_opened_by, openable
from fission.ui.text.i18n import N_, _, ngettext
from fission.ui.text.names import listed
from fission.ui.text.note_words import note_rule
from fission.ui.text.tactics_words import named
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


def start_told(rules: RoadRules, start: Departure) -> str:
    """A start's kit, its note with the rule, and its drawback."""
    parts = [named(start.about)]
    if start.note:
        note = rules.notes[start.note]
        parts.append(_("Note, {name}: {rule}").format(name=named(note.name), rule=note_rule(rules, note)))
    parts.append(_("Drawback: {rule}").format(rule=named(start.rule)))
    return " ".join(filter(None, parts))


def opened_told(opened: Opened) -> str:
    parts = [_("New start: {name}.").format(name=named(each.name)) for each in opened.starts]
    if opened.grade:
        parts.append(_("Grade {grade} is open.").format(grade=opened.grade))
    if notes := [named(each.name) for each in opened.notes]:
        parts.append(_("New notes for later journeys: {names}.").format(names=listed(notes)))
    return " ".join(parts)


def goals(career: Career) -> Iterator[str]:
    """What is left to open or to find, the nearest first."""
    if count := len(notes_opened_by(len(career.journeys) + 1)):
        yield ngettext(
            "Another journey opens {count} note.", "Another journey opens {count} notes.", count
        ).format(count=count)
    for start in closed_starts(career)[:1]:
        yield _("A start to earn: {hint}").format(hint=named(start.hint))
    if (grade := career.highest_grade) < len(openable().grades):
        yield _("A win at grade {grade} opens the next.").format(grade=grade)
    for name, hint in ENDING_HINTS.items():
        if name not in career.endings:
            yield _("An ending to find: {hint}").format(hint=_(hint))
            break
