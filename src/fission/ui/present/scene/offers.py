"""The notes that a review offers, or of which one must be torn out."""

from msgspec import Struct

from fission.campaign.journey import Journey
from fission.ui.present.notes import NoteView, note_view
from fission.ui.text.i18n import _
from fission.ui.text.names import listed
from fission.wasteland.road.rules import RoadRules


class OfferView(Struct, frozen=True):
    notes: list[NoteView]  # one for each of the page's choices
    tearing: bool  # the choice is of a note to lose
    held: list[NoteView]  # none while tearing, when they are the choices
    held_label: str  # such as "In the margin (2 of 5)"
    verb: str  # for the button that confirms the choice


def offer_of(journey: Journey) -> OfferView | None:
    ids, rules = journey.story.view().offer, journey.wasteland.rules
    if not (ids and isinstance(rules, RoadRules) and rules.guide):
        return None
    status = journey.wasteland.status()
    notes = [note_view(rules, status, each) for each in ids]
    if ids[0] in status.notes:
        return OfferView(notes, True, [], "", _("tear it out"))
    label = _("In the margin ({count} of {most})").format(count=len(status.notes), most=rules.guide.held)
    return OfferView(
        notes, False, [note_view(rules, status, each) for each in status.notes], label, _("take it")
    )


def partners_text(note: NoteView) -> str:
    """What a note combines with, or nothing."""
    return _("Goes with: {names}").format(names=listed(note.partners)) if note.partners else ""
