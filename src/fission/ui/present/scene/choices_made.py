"""The choices of a story so far, each with where it was made and what was asked."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from msgspec import Struct

from fission.session.messages import MessageLog
from fission.story.events import Campfire, Chose, MiddleText, Roadside, Spoken
from fission.ui.text.narration import narrate
from fission.wasteland.events import Arrived


class ChoiceMade(Struct, frozen=True):
    text: str
    scene: str = ""
    asked: str = ""  # the line that was on show


def _logged(log: MessageLog) -> Iterator[ChoiceMade]:
    scene = asked = ""
    for note in (note for turn in log.turns for note in turn):
        if note.tells_of(MiddleText, Arrived, Roadside, Campfire):
            scene, asked = note.text.rstrip(":："), ""
        elif note.tells_of(Spoken):
            asked = note.text
        elif note.tells_of(Chose):
            yield ChoiceMade(note.text, scene, asked)
            asked = ""


def choices_made(choices: Iterable[str], log: MessageLog) -> list[ChoiceMade]:
    """The log may lack the earliest choices, which then stand bare, and have others that a retry undid."""
    logged, told = list(_logged(log)), [narrate(Chose(each)) for each in choices]
    made = list(map(ChoiceMade, told))
    runs = SequenceMatcher(None, told, [each.text for each in logged], autojunk=False).get_matching_blocks()
    for here, there, length in runs:
        made[here : here + length] = logged[there : there + length]
    return made
