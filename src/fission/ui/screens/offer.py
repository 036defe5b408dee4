"""Draws the notes on offer: as cards side by side, or as a list where those have no room."""

from enum import IntEnum, auto
from typing import NamedTuple

from rich.cells import cell_len

from fission.ui.controls.actions import Select
from fission.ui.present.notes import NoteView
from fission.ui.present.scene.offers import OfferView, partners_text
from fission.ui.screens import palette
from fission.ui.screens.drawing import (
    Line,
    Size,
    Span,
    comma_list,
    fit,
    gap,
    indent,
    paragraph,
    to_height,
    width_of,
    wrap,
)
from fission.ui.text.i18n import _
from fission.ui.text.road_words import stars_drawn

_NARROWEST_CARD, _WIDEST_CARD = 25, 34
_MARGIN = 4
#: The corners of a card, clockwise from the top left, and then its top and its side.
_BORDER, _SELECTED_BORDER = "┌┐┘└─│", "╔╗╝╚═║"
_ASCII_BORDER, _ASCII_SELECTED_BORDER = "++++-|", "####=#"


class _Detail(IntEnum):
    """How much a list tells of a note. Each level adds to those before it."""

    NAME = auto()
    RULE = auto()
    PARTNERS = auto()
    REMARK = auto()


class OfferDrawing(NamedTuple):
    offer: OfferView
    selected: int | None
    glyphs: palette.Glyphs

    def lines(self, size: Size) -> list[Line]:
        """The fullest layout that fits, whichever note is selected. A click on a note only selects it."""
        held = indent(self._held(size.width - 2), 1)
        room, count = size.height - len(held), len(self.offer.notes)
        if size.width // count >= _NARROWEST_CARD and len(cards := self._cards(size.width)) <= room:
            return cards + held
        whole = [self._entry(index, size.width, _Detail.REMARK) for index in range(count)]
        for detail in sorted(_Detail, reverse=True):
            entries = [self._entry(index, size.width, detail) for index in range(count)]
            unfolding = max(len(one) - len(other) for one, other in zip(whole, entries, strict=True))
            if (spare := room - sum(map(len, entries)) - unfolding) >= 0:
                break
        if self.selected is not None:
            entries[self.selected] = whole[self.selected]
        lines = [
            line
            for index, entry in enumerate(entries)
            for line in _selecting(index, [fit(each, size.width) for each in entry + [[]] * (spare >= count)])
        ]
        return lines[max(0, min(self.selected or 0, len(lines) - room)) :][:room] + held

    def _held(self, width: int) -> list[Line]:
        """The names of the held notes, with a mark on those that the selected one combines with."""
        if not self.offer.held:
            return []
        partners = [] if self.selected is None else self.offer.notes[self.selected].partners
        label = Span(_("{label}: ").format(label=self.offer.held_label), palette.PAST)
        names = [
            Span(f"+{each.name}", palette.GOOD) if each.name in partners else Span(each.name)
            for each in self.offer.held
        ]
        return [[], *wrap([label, *comma_list(names, _(", "))], width)]

    def _stars(self, note: NoteView) -> Span:
        return Span(stars_drawn(note.stars, ascii_only=self.glyphs.ascii), palette.KEY)

    def _cards(self, width: int) -> list[Line]:
        notes = self.offer.notes
        card = min(_WIDEST_CARD, width // len(notes))
        inside = card - 4
        heads = [paragraph(each.name, inside, palette.STRONG) for each in notes]
        heads = [
            head + _prose(each.remark, inside, palette.AMY) for head, each in zip(heads, notes, strict=True)
        ]
        parts = (
            heads,
            [_prose(each.rule, inside) for each in notes],
            [_partners(each, inside) for each in notes],
        )
        faces: list[list[Line]] = [[] for _note in notes]
        for part in filter(any, parts):
            for face, lines in zip(faces, part, strict=True):
                face += to_height(lines, max(map(len, part)) + 1)
        cards = [self._card(index, face[:-1], inside) for index, face in enumerate(faces)]
        rows = [[span for line in row for span in line] for row in zip(*cards, strict=True)]
        return indent(rows, (width - card * len(notes)) // 2)

    def _card(self, index: int, face: list[Line], inside: int) -> list[Line]:
        usual, lit = (
            (_ASCII_BORDER, _ASCII_SELECTED_BORDER) if self.glyphs.ascii else (_BORDER, _SELECTED_BORDER)
        )
        first, second, third, fourth, rule, side = tuple(lit if index == self.selected else usual)
        ink = self._selection_ink if index == self.selected else palette.FAINT
        number, stars = Span(f" {index + 1} ", palette.KEY), self._stars(self.offer.notes[index])
        between = rule * (inside - cell_len(number.text + stars.text) - 2)
        lines = [
            [Span(first + rule, ink), number, Span(between + " ", ink), stars, Span(f" {rule}{second}", ink)],
            *([Span(f"{side} ", ink), *fit(line, inside), Span(f" {side}", ink)] for line in face),
            [Span(fourth + rule * (inside + 2) + third, ink)],
        ]
        return _selecting(index, lines)

    @property
    def _selection_ink(self) -> str:
        return palette.DANGER if self.offer.tearing else palette.KEY

    def _entry(self, index: int, width: int, detail: _Detail) -> list[Line]:
        """A note as an entry of the list. Where its partners are not named, a mark says that it has some."""
        note, chosen = self.offer.notes[index], index == self.selected
        inside, ink = width - _MARGIN - 1, self._selection_ink if chosen else palette.KEY
        head = [
            Span(f"{self.glyphs.pointer if chosen else ' '} {index + 1} ", ink),
            Span(note.name, f"reverse {ink}" if chosen else palette.STRONG),
            *([gap(1), self._stars(note)] if note.stars else []),
        ]
        under = _prose(note.remark, inside, palette.AMY) if detail >= _Detail.REMARK else []
        under += _prose(note.rule, inside) if detail >= _Detail.RULE else []
        beside = [gap(2), Span(f"+ {partners_text(note)}", palette.GOOD)] if note.partners else []
        if width_of(head + beside) < width:
            head += beside
        elif detail >= _Detail.PARTNERS:
            under += _partners(note, inside)
        elif note.partners:
            head.append(Span(" +", palette.GOOD))
        return [*wrap(head, width - 1), *indent(under, _MARGIN)]


def _prose(text: str, width: int, ink: str = "") -> list[Line]:
    return paragraph(text, width, ink) if text else []


def _partners(note: NoteView, width: int) -> list[Line]:
    return _prose(f"+ {partners_text(note)}" if note.partners else "", width, palette.GOOD)


def _selecting(index: int, lines: list[Line]) -> list[Line]:
    return [[span._replace(action=Select(index)) for span in line] for line in lines]
