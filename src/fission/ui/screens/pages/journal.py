"""What the player has done: the journal, the endings found, and the Guide."""

from collections.abc import Sequence

from fission.ui.controls.actions import Action
from fission.ui.present.notes import NoteView
from fission.ui.present.wasteland.guide import GuideView, ending_rows
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, indent, paragraph, wrap
from fission.ui.screens.pages.reader import Reader
from fission.ui.screens.shell import Shell
from fission.ui.text.i18n import _
from fission.ui.text.road_words import stars_drawn
from fission.wasteland.reviews import MOST_STARS, Review


def journal(shell: Shell, sections: list[tuple[str, list[str]]]) -> Reader:
    def lines(width: int) -> list[Line]:
        parts = [
            ([Span(title, palette.KEY)], *(line for text in texts for line in paragraph(text, width)), [])
            for title, texts in sections
        ]
        return [line for part in parts for line in part]

    return Reader(shell, _("Journal"), lines, Action.JOURNAL)


def endings(shell: Shell) -> Reader:
    rows = ending_rows()

    def lines(width: int) -> list[Line]:
        shown: list[Line] = []
        for number, row in enumerate(rows, 1):
            first, *rest = paragraph(
                row.name or f"??? {row.hint}", width - 4, palette.STRONG if row.name else palette.PAST
            )
            shown += [[Span(f"{number:2}. "), *first], *indent(rest, 4)]
        return shown

    title = _("Endings found: {count}").format(count=f"{sum(bool(row.name) for row in rows)}/{len(rows)}")
    return Reader(shell, title, lines, Action.ESCAPE)


def _entry_lines(review: Review, glyphs: palette.Glyphs, width: int) -> list[Line]:
    """An entry's stars and place on the first line, and what Amy wrote under them."""
    stars = Span(stars_drawn(review.stars, ascii_only=glyphs.ascii) + " ", palette.KEY)
    line = paragraph(review.line, width - MOST_STARS - 1, palette.AMY)
    return [
        *wrap([stars, Span(review.place, palette.STRONG)], width),
        *indent(line, MOST_STARS + 1),
    ]


def guide_page(entries: Sequence[Review], glyphs: palette.Glyphs, size: Size) -> list[Line]:
    """As much as fits on one page. The latest entries keep their words longest, and their place."""
    shown = [_entry_lines(each, glyphs, size.width) for each in entries][-max(1, size.height) :]
    for index, lines in enumerate(shown):
        if sum(map(len, shown)) > size.height:
            shown[index] = lines[:1]
    return [line for lines in shown for line in lines]


def _note_lines(note: NoteView, glyphs: palette.Glyphs, width: int) -> list[Line]:
    """A note is laid out as an entry is, with its rule under its remark."""
    stars = Span(stars_drawn(note.stars, ascii_only=glyphs.ascii) + " ", palette.KEY)
    texts = [(note.remark, palette.AMY), (note.rule, "")]
    under = [line for text, ink in texts if text for line in paragraph(text, width - MOST_STARS - 1, ink)]
    return [*wrap([stars, Span(note.name, palette.STRONG)], width), *indent(under, MOST_STARS + 1)]


def guide(shell: Shell, view: GuideView) -> Reader:
    def lines(width: int) -> list[Line]:
        def entries(reviews: Sequence[Review]) -> list[Line]:
            return [line for each in reviews for line in _entry_lines(each, shell.glyphs, width)]

        def prose(*texts: str, ink: str = "") -> list[Line]:
            return [line for text in texts if text for line in paragraph(text, width, ink)]

        parts = {
            "top": prose(view.stars) + prose(view.found, ink=palette.PAST),
            "notes": [line for each in view.notes for line in _note_lines(each, shell.glyphs, width)],
            "drawbacks": prose(*view.drawbacks),
            "entries": entries(view.entries),
            "earlier": entries(view.earlier),
            "empty": prose(view.empty, ink=palette.PAST),
        }
        return [
            line
            for name, part in parts.items()
            if part
            for line in (*prose(view.headings.get(name, ""), ink=palette.KEY), *part, [])
        ]

    return Reader(shell, view.title, lines, Action.GUIDE)
