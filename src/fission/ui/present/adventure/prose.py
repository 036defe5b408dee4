"""An adventure's transcript, in which the things and exits at hand are links."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from fission.adventure.common.events import Described, Entered
from fission.session.events import Trouble, Typed
from fission.session.saves import Note
from fission.ui.text.adventure_words import WORDING
from fission.ui.text.narration import manner_of

_MOST_TURNS = 60
#: A letter of a script that parts its words with spaces.
_LETTER = r"[^\W\u3040-\u9fff]"

LinkKind = Literal["thing", "scenery", "way"]


class Link(NamedTuple):
    name: str
    action: str
    kind: LinkKind
    only_in: str = ""  # the type of note, for a word that means something else in any other


class Run(Struct, frozen=True, omit_defaults=True):
    text: str
    action: str = ""
    kind: LinkKind | None = None


class Paragraph(Struct, frozen=True):
    kind: str  # `typed`, `room`, or a `Tone` in small letters
    runs: list[Run]


class Passage(Struct, frozen=True):
    """A command and its reply."""

    key: int
    paragraphs: list[Paragraph]


class Linker:
    def __init__(self, links: Iterable[Link]) -> None:
        """Of two links with one name, or two names for one thing, the earlier is the better."""
        self._links: dict[str, Link] = {}
        for link in links:
            self._links.setdefault(link.name.lower(), link)
        names = "|".join(map(re.escape, sorted(self._links, key=len, reverse=True)))
        edge = f"(?:(?<!{_LETTER})|(?!{_LETTER}))"
        self._pattern = re.compile(f"{edge}({names})s?{edge}", re.IGNORECASE)

    def runs(self, note: Note) -> Iterator[Run]:
        """The text, with a link at one mention of each thing, which is by its best name."""
        names = list(self._links)
        mentions = [each for each in self._pattern.finditer(note.text) if each[1].lower() in self._links]
        best: dict[str, tuple[re.Match[str], Link]] = {}
        for found in sorted(mentions, key=lambda each: names.index(each[1].lower())):
            if (link := self._links[found[1].lower()]).only_in in ("", note.type):
                best.setdefault(link.action, (found, link))
        start = 0
        for found, link in sorted(best.values(), key=lambda each: each[0].start()):
            yield Run(note.text[start : found.start()])
            yield Run(found[0], link.action, link.kind)
            start = found.end()
        yield Run(note.text[start:])


def passages(turns: Sequence[list[Note]], linker: Linker) -> list[Passage]:
    """The latest turns. Only what has been told since the room was last described has links."""
    found: list[Passage] = []
    is_here = True
    for key, notes in reversed(_of_the_visit(turns)):
        paragraphs = []
        for note in reversed(notes):
            paragraphs.append(_paragraph(note, linker if is_here else None))
            is_here = is_here and not note.tells_of(Entered, Described)
        found.append(Passage(key, paragraphs[::-1]))
    return found[::-1]


def _of_the_visit(turns: Sequence[list[Note]]) -> list[tuple[int, list[Note]]]:
    """Each command with its reply, without what a journey tells before and after the adventure."""
    found: list[tuple[int, list[Note]]] = []
    is_awaited = False
    for turn in list(turns)[-_MOST_TURNS:]:
        # An author's warnings, which the log holds, would bury the opening.
        notes = [each for each in turn if not each.tells_of(Trouble) or turn[0].tells_of(Trouble)]
        own = [at for at, each in enumerate(notes) if WORDING.tells(each.type)]
        notes = notes[: own[-1] + 1] if own else notes
        is_typed = len(notes) == 1 and notes[0].tells_of(Typed)
        if is_awaited and not is_typed:
            found[-1][1].extend(notes)
        elif own and not is_typed:
            found = [(id(turn), notes[own[0] :])]
        else:
            found.append((id(turn), notes))
        is_awaited = is_typed
    return found


def _paragraph(note: Note, linker: Linker | None) -> Paragraph:
    if note.tells_of(Typed):
        return Paragraph("typed", [Run(note.text.removeprefix("> "))])
    if note.tells_of(Entered):
        return Paragraph("room", [Run(note.text)])
    runs = [each for each in linker.runs(note) if each.text] if linker else [Run(note.text)]
    return Paragraph(manner_of(note.type).tone.name.lower(), runs)
