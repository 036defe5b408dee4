"""The notes that a review offers, or of which one must be torn out."""

from collections.abc import Callable

from msgspec import Struct

from fission.campaign.journey import Journey
from fission.session.session import Reply, Session
from fission.ui.present.notes import NoteView, note_view
from fission.ui.text.i18n import _
from fission.ui.text.names import listed
from fission.wasteland.events import NoteTaken, NoteTorn
from fission.wasteland.road.rules import RoadRules


class OfferView(Struct, frozen=True):
    notes: list[NoteView]  # one for each of the page's choices
    tearing: bool  # the choice is of a note to lose
    held: list[NoteView]  # none while tearing, when they are the choices
    held_label: str  # such as "In the margin (2 of 5)"
    verb: str  # for the button that confirms the choice
    partners: list[str]  # for each of the notes, `partners_text`
    refusing: str = ""  # the label of `keep_notes`, where the margins are full


def offer_of(journey: Journey) -> OfferView | None:
    ids, rules = journey.story.view().offer, journey.wasteland.rules
    if not (ids and isinstance(rules, RoadRules) and rules.guide):
        return None
    status = journey.wasteland.status()
    notes = [note_view(rules, status, each) for each in ids]
    partners = list(map(partners_text, notes))
    if ids[0] in status.notes:
        return OfferView(notes, True, [], "", _("tear it out"), partners)
    label = _("In the margin ({count} of {most})").format(count=len(status.notes), most=rules.guide.held)
    held = [note_view(rules, status, each) for each in status.notes]
    refusing = _("keep my notes") if len(held) == rules.guide.held else ""
    return OfferView(notes, False, held, label, _("take it"), partners, refusing)


def keep_notes(session: Session, offer: OfferView, do: Callable[[str], Reply]) -> Reply:
    """Turn an offer down, by taking a note and tearing it out. Neither is told."""
    with session.log.omitting(NoteTaken.tag(), "margins_full", NoteTorn.tag()):
        taken = do("choose 1")
        return do(f"choose {len(offer.held) + 1}") if taken.accepted else taken


def partners_text(note: NoteView) -> str:
    """What a note combines with, or nothing."""
    return _("Goes with: {names}").format(names=listed(note.partners)) if note.partners else ""
