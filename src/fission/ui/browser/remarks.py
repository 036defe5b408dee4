"""The log's messages, with the tone that the page colours them by."""

from collections.abc import Iterable

from msgspec import Struct

from fission.session.messages import MessageLog
from fission.session.saves import Note
from fission.ui.text.narration import manner_of
from fission.ui.text.wording import Wording


class Remark(Struct, frozen=True):
    text: str
    tone: str  # a `Tone`, in small letters


def remarks(notes: Iterable[Note]) -> list[Remark]:
    return [Remark(each.text, manner_of(each.type).tone.name.lower()) for each in notes]


def last_told(log: MessageLog, wording: Wording) -> list[Remark]:
    """The latest turn, without what a journey told in it before this mode began."""
    turn = log.turns[-1] if log.turns else []
    return remarks(turn[next((at for at, each in enumerate(turn) if each.type in wording.events), 0) :])
