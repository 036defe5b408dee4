"""The messages that are shown around a story's line. `mistakes` are those of a watched script."""

from itertools import islice
from pathlib import Path

from fission.core.events import Event
from fission.session.events import Saved, Trouble
from fission.session.messages import MessageLog
from fission.session.saves import Note
from fission.story.events import Asked, MiddleText, Notified, PassedOver, PlaceLost, Spoken
from fission.story.game import spoken
from fission.story.state import Said
from fission.ui.text.narration import manner_of, narrate
from fission.wasteland.events import Arrived, NoteTaken, NoteTorn

_NOTICES = (Trouble, Saved, PassedOver, PlaceLost, Notified)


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
    torn = [narrate(NoteTaken(each.note, each.name)) for each in log.latest if isinstance(each, NoteTorn)]
    after = [note for note in after if note.text not in torn]  # or a short screen may show only the taking
    if mistakes:
        after = [note for note in after if not note.tells_of(Trouble)]
    return before, [*(Note(each.type, narrate(each)) for each in mistakes[:2]), *after]


def of_page(lines: list[Said]) -> list[Note]:
    """Earlier lines of a page of NVL."""
    return [Note(event.type, narrate(event)) for event in map(spoken, lines)]


def notices(log: MessageLog, mistakes: list[Event], script: str) -> list[Note]:
    """The first few notices. The script is named without its folder, which could fill the line."""
    events = [*mistakes, *(each for each in log.latest if each not in mistakes)]
    shown = [each for each in events if isinstance(each, _NOTICES)][:3]
    return [Note(each.type, narrate(each).replace(script, Path(script).name, 1)) for each in shown]
