"""What a player's journeys have opened, and what is left to open."""

from collections.abc import Iterator
from functools import cache

from fission.modes.wasteland.rulesets import load_rules
from fission.modes.wasteland.setup import printing_after
from fission.session.career import Career
from fission.ui.text.career_words import ENDING_HINTS, note_names
from fission.ui.text.i18n import _, ngettext
from fission.ui.text.tactics_words import named
from fission.wasteland.road.notes import PRINTINGS, Note
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.variants import Departure


@cache
def openable() -> RoadRules:
    """The rules whose starts, grades and notes are opened by play."""
    rules = load_rules()
    assert isinstance(rules, RoadRules)
    return rules


def closed_starts(career: Career) -> list[Departure]:
    return [each for each in openable().starts.values() if not career.has_earned(each.earned_by)]


def opened_by(career: Career, playthrough: str) -> str:
    """The starts, the grade and the notes that one journey has opened, by name."""
    rules, grade = openable(), career.highest_grade
    parts = [
        _("New start: {name}.").format(name=named(each.name))
        for each in rules.starts.values()
        if career.earners(each.earned_by) == {playthrough}
    ]
    if career.grades.get(grade - 1) == playthrough and grade <= len(rules.grades):
        parts.append(_("Grade {grade} is open.").format(grade=grade))
    if playthrough in career.journeys and (notes := _notes_after(career.journeys.index(playthrough) + 1)):
        parts.append(_("New notes for later journeys: {names}.").format(names=note_names(notes)))
    return " ".join(parts)


def goals(career: Career) -> Iterator[str]:
    """What is left to open or to find, the nearest first."""
    if count := len(_notes_after(len(career.journeys) + 1)):
        more = ngettext("Another journey opens {count} note.", "Another journey opens {count} notes.", count)
        yield more.format(count=count)
    for start in closed_starts(career)[:1]:
        yield _("A start to earn: {hint}").format(hint=named(start.hint))
    if (grade := career.highest_grade) < len(openable().grades):
        yield _("A win at grade {grade} opens the next.").format(grade=grade)
    if hints := [hint for name, hint in ENDING_HINTS.items() if name not in career.endings]:
        yield _("An ending to find: {hint}").format(hint=_(hints[0]))


def _notes_after(journeys: int) -> list[Note]:
    """The notes that are first offered once a player has made so many journeys."""
    notes = openable().notes.values() if journeys < PRINTINGS else ()
    return [each for each in notes if each.stars and each.printing == printing_after(journeys)]
