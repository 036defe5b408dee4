"""The messages that are shown around a story's line. `mistakes` are those of a watched script."""

from itertools import islice
from pathlib import Path

from fission.core.events import Event
from fission.session.events import Saved, Trouble
from fission.session.messages import MessageLog
from fission.session.saves import Note
from fission.story.events import (
    Answered,
    Asked,
    Campfire,
    Chose,
    MiddleText,
    Notified,
    PassedOver,
    PlaceLost,
    Roadside,
    Spoken,
    StageText,
)
from fission.story.game import spoken
from fission.story.state import Said
from fission.ui.text.narration import manner_of, narrate
from fission.ui.text.wording import Tone
from fission.wasteland.events import Arrived, NoteTaken, NoteTorn

_NOTICES = (Trouble, Saved, PassedOver, PlaceLost, Notified)
_ON_THE_PAGE = (Spoken, MiddleText, Asked, StageText)
_UNREMARKABLE = (Chose, Answered, Arrived, Roadside, Campfire)


def _torn(log: MessageLog) -> list[str]:
    """The words for taking each note that has just been torn out."""
    return [narrate(NoteTaken(each.note, each.name)) for each in log.latest if isinstance(each, NoteTorn)]


def around_line(log: MessageLog, mistakes: list[Event], *, middle: bool) -> tuple[list[Note], list[Note]]:
    """This scene's messages before the line on show, and the latest after it. `middle` text has few."""
    notes = [note for turn in reversed([*islice(reversed(log.turns), 30)]) for note in turn]
    backwards = range(len(notes) - 1, -1, -1)
    shown = next((at for at in backwards if notes[at].tells_of(Spoken, MiddleText)), len(notes))
    start = next((at for at in backwards if at < shown and manner_of(notes[at].type).opens), 0)
    before = [note for note in notes[start:shown] if not note.tells_of(Arrived, MiddleText, Trouble)]
    if middle:
        before = [note for note in before if not note.tells_of(Spoken)][-2:]
    after = [note for note in notes[shown + 1 :] if not note.tells_of(Asked)][-2:] if log.news else []
    torn = _torn(log)
    after = [note for note in after if note.text not in torn]  # or a short screen may show only the taking
    if mistakes:
        after = [note for note in after if not note.tells_of(Trouble)]
    return before, [*(Note(each.type, narrate(each)) for each in mistakes[:2]), *after]


def news(log: MessageLog) -> list[Note]:
    """What the latest command gave, took or brought about, apart from what the page itself shows."""
    notes = log.turns[-1] if log.news else []
    openings = (at for at, each in enumerate(notes) if manner_of(each.type).opens)
    start = max((at for at in openings if not notes[at].tells_of(MiddleText)), default=0)
    torn = _torn(log)
    return [
        each
        for each in notes[start:]
        if not (each.tells_of(*_ON_THE_PAGE, *_NOTICES, *_UNREMARKABLE) or each.text in torn)
        and manner_of(each.type).tone not in (Tone.ROUTINE, Tone.CHATTER)
    ]


def of_page(lines: list[Said]) -> list[Note]:
    """Earlier lines of a page of NVL."""
    return [Note(event.type, narrate(event)) for event in map(spoken, lines)]


def notices(log: MessageLog, mistakes: list[Event], script: str) -> list[Note]:
    """The first few notices. The script is named without its folder, which could fill the line."""
    events = [*mistakes, *(each for each in log.latest if each not in mistakes)]
    shown = [each for each in events if isinstance(each, _NOTICES)][:3]
    return [Note(each.type, narrate(each).replace(script, Path(script).name, 1)) for each in shown]
