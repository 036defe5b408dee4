"""The log's messages, with the tone that the page colours them by."""

from collections.abc import Iterable

from msgspec import Struct

from fission.session.saves import Note
from fission.ui.text.narration import manner_of


class Remark(Struct, frozen=True):
    text: str
    tone: str  # a `Tone`, in small letters


def remarks(notes: Iterable[Note]) -> list[Remark]:
    return [Remark(each.text, manner_of(each.type).tone.name.lower()) for each in notes]
