"""The Guide: the notes in force, Amy's entries of this journey and earlier ones, and what has been found."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from fission.campaign.deck import cards_in
from fission.modes.story.scripts import JOURNEY
from fission.modes.story.setup import StorySetup
from fission.modes.wasteland.setup import JourneySetup, built_in_story
from fission.session.progress import Progress, progress
from fission.session.session import Session
from fission.story import road
from fission.ui.present.notes import NoteView, note_view
from fission.ui.present.wasteland.openings import closed_starts, openable
from fission.ui.text.career_words import ENDING_HINTS
from fission.ui.text.i18n import _, authored, use_content
from fission.ui.text.names import listed, title_of
from fission.ui.text.tactics_words import named
from fission.wasteland.reviews import Review
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.variants import Outset


class Count(Struct, frozen=True):
    """How many of one kind of thing the player has found, in all their journeys."""

    id: str
    label: str
    found: int
    total: int


class GuideView(Struct, frozen=True, kw_only=True):
    title: str
    stars: str = ""  # in hand, as a sentence
    notes: list[NoteView] = []
    drawbacks: list[str] = []  # of the start and of each grade
    entries: list[Review] = []
    earlier: list[Review] = []
    counts: list[Count] = []
    found: str = ""  # the counts, as a sentence
    headings: dict[str, str] = {}  # of `notes`, `drawbacks`, `entries` and `earlier`, where they need one
    empty: str = ""  # what to show if there are no entries at all


class EndingRow(Struct, frozen=True):
    name: str  # none until it has been found
    hint: str  # none once it has been


def translated(reviews: Sequence[Review]) -> list[Review]:
    return [Review(authored(each.place), authored(each.line), each.stars) for each in reviews]


def guide_of(session: Session) -> GuideView:
    """The Guide of a journey on the road. Only the built-in story has earlier entries and counts."""
    setup, journey = session.setup, session.journey
    assert isinstance(setup, JourneySetup)
    assert journey
    rules = journey.wasteland.rules
    assert isinstance(rules, RoadRules)
    status, entries = journey.wasteland.status(), journey.guide or ()
    known = progress() if setup.script.name == JOURNEY else None
    if known:  # the file lacks what has happened since the last autosave
        known.add(session.playthrough_id, setup.progress_update(journey))
    places, counts = {each.place for each in entries}, _counts(known) if known else []
    earlier = [each for each in known.guide if each.place not in places] if known else []
    notes = [note_view(rules, status, name) for name in status.notes]
    drawbacks = [named(each.rule) for each in rules.variants(Outset(setup.start_id, setup.grade))]
    headings = {
        "notes": (_("Notes in the margin"), notes),
        "drawbacks": (_("Drawbacks"), drawbacks),
        "entries": (_("This journey"), entries if notes or drawbacks else ()),
        "earlier": (_("From earlier journeys"), earlier),
    }
    return GuideView(
        title=_("The Guide"),
        stars="" if status.stars is None else _("Stars in hand: {count}.").format(count=status.stars),
        notes=notes,
        drawbacks=drawbacks,
        entries=translated(entries),
        earlier=translated(earlier),
        counts=counts,
        found=_found(counts),
        headings={part: heading for part, (heading, rows) in headings.items() if rows},
        empty="" if entries or earlier else _("The Guide has no entries yet. Each meal at a place adds one."),
    )


def kept_guide() -> GuideView:
    """The Guide for the title screen, where no journey is in play."""
    _use_built_in_catalogs()
    counts = _counts(known := progress())
    return GuideView(
        title=_("The Guide"), earlier=translated(known.guide), counts=counts, found=_found(counts)
    )


def ending_rows() -> list[EndingRow]:
    """The endings of the built-in journey, for the title screen."""
    _use_built_in_catalogs()
    found = progress().endings
    return [
        EndingRow(title_of(authored(name)), "") if name in found else EndingRow("", _(hint))
        for name, hint in ENDING_HINTS.items()
    ]


def _use_built_in_catalogs() -> None:
    use_content(StorySetup(0, built_in_story()).catalogs())


def _counts(known: Progress) -> list[Count]:
    """What an earlier release had, and this one lacks, is not counted."""

    def count(name: str, label: str, found: Collection[str], everything: Collection[str]) -> Count:
        return Count(name, label, len({*found} & {*everything}), len({*everything}))

    script, rules, career = built_in_story().compile(), openable(), known.career_so_far()
    places = [each.place for each in script.statements if isinstance(each, road.Review)]
    notes = [name for name, note in rules.notes.items() if note.stars]
    return [
        count("places", _("places"), [each.place for each in known.guide], places),
        count("scenes", _("scenes"), known.cards, [each.label for each in cards_in(script)]),
        count("notes", _("notes"), career.notes, notes),
        count("endings", _("endings"), known.endings, ENDING_HINTS),
        Count("starts", _("starts"), len(rules.starts) - len(closed_starts(career)), len(rules.starts)),
    ]


def _found(counts: Sequence[Count]) -> str:
    parts = [f"{each.label} {each.found}/{each.total}" for each in counts]
    return _("Found so far: {counts}.").format(counts=listed(parts)) if parts else ""
