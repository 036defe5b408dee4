"""What is told at the end of a journey: what a retry costs, what has opened, and a text for a friend."""

import shlex
from heapq import nlargest
from itertools import islice
from pathlib import Path

from msgspec import Struct

from fission.campaign.journey import Journey
from fission.core.text import printable
from fission.modes.story.scripts import BUILT_IN
from fission.modes.wasteland.rulesets import DEFAULT
from fission.modes.wasteland.setup import JourneySetup
from fission.session.progress import progress
from fission.session.session import Session
from fission.ui.present.wasteland.guide import translated
from fission.ui.present.wasteland.openings import goals, opened_by
from fission.ui.text.career_words import note_names
from fission.ui.text.i18n import _, ngettext
from fission.ui.text.names import listed
from fission.ui.text.narration import closing_of
from fission.ui.text.road_words import stars_drawn
from fission.ui.text.save_words import outset_told
from fission.ui.text.tactics_words import named
from fission.wasteland.events import NoteTorn
from fission.wasteland.reviews import Review
from fission.wasteland.road.rules import RoadRules

_GOALS_TOLD, _REVIEWS_SHARED = 2, 3


class EndingView(Struct, frozen=True):
    outset: str = ""  # the start and the grade
    retry: str = ""  # how many are left, and what the next costs
    opened: str = ""
    goals: list[str] = []
    share: list[str] = []  # the closing Guide, as lines of text to copy


class Postcard(Struct, frozen=True):
    """A finished journey, in brief."""

    title: str
    headline: str
    figures: str
    reviews: list[Review]  # the best few
    notes: list[str]  # the ids of those held
    named_notes: str

    def lines(self) -> list[str]:
        entry = _("{stars} {place}: {line}")
        reviews = (
            entry.format(stars=stars_drawn(each.stars, ascii_only=False), place=each.place, line=each.line)
            for each in self.reviews
        )
        return [self.title, self.headline, self.figures, *reviews, self.named_notes]


def ending_of(session: Session) -> EndingView:
    """The view of a game that is over. One that is no journey on the road has an empty one."""
    setup, journey = session.setup, session.journey
    if not (isinstance(setup, JourneySetup) and journey and (card := postcard_of(session))):
        return EndingView()
    career = progress().career_so_far()
    return EndingView(
        listed(outset_told(setup.start_name, setup.grade)),
        _retry_terms(journey),
        opened_by(career, session.playthrough_id) if setup.opens_things else "",
        list(islice(goals(career), _GOALS_TOLD)) if setup.opens_things else [],
        [printable(line) for line in (*card.lines(), _command(setup)) if line],
    )


def _retry_terms(journey: Journey) -> str:
    """The cost is read from a retry that is made and thrown away, and so is exact."""
    if not journey.wasteland.outcome:
        return ""
    if not journey.can_retry:
        return _("No retries are left.") if journey.retries else ""
    parts = []
    if left := journey.wasteland.retries_left:
        parts.append(ngettext("{count} retry is left.", "{count} retries are left.", left).format(count=left))
    for torn in (each for each in journey.retry().opening if isinstance(each, NoteTorn)):
        parts.append(_('Retrying tears out the note "{name}".').format(name=named(torn.name)))
    return " ".join(parts)


def postcard_of(session: Session) -> Postcard | None:
    """Only a journey on the road has one."""
    setup, journey = session.setup, session.journey
    if not (isinstance(setup, JourneySetup) and isinstance(setup.rules, RoadRules) and journey):
        return None
    record = journey.record()
    title = _("Daily journey {date}").format(date=setup.daily) if setup.daily else ""
    figures = [
        ngettext("{count} day", "{count} days", record.days).format(count=record.days),
        _("{km} km").format(km=record.distance),
        *outset_told(setup.start_name, setup.grade),
    ]
    best = nlargest(_REVIEWS_SHARED, translated(journey.guide or ())[::-1], key=lambda each: each.stars)
    held = list(journey.wasteland.status().notes)
    notes = note_names(setup.rules.notes[each] for each in held)
    return Postcard(
        listed([*filter(None, [setup.shown_title or _("The Fission"), title])]),
        closing_of(journey).headline,
        listed(figures),
        best,
        held,
        _("Notes: {names}").format(names=notes) if notes else "",
    )


def _command(setup: JourneySetup) -> str:
    """The command that plays the same journey. It names files without their folders, which are private.

    A game that an earlier release began has none, since its seed gives another journey today.
    """
    if not (setup.start_id or setup.rules_file):
        return ""
    words = ["fission", "play", "--seed", str(setup.seed)]
    if setup.start_id:
        words += ["--start", setup.start_id, "--grade", str(setup.grade)]
    if setup.script.name not in BUILT_IN:
        words += ["--story", Path(setup.script.name).absolute().name]
    rules = setup.rules_file or setup.rules.name
    if rules != Path(setup.script.project.rules or DEFAULT).name:
        words += ["--rules", rules]
    return shlex.join(words)
