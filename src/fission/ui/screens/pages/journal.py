"""What the player has done: the journal, the endings found, and the Guide."""

from collections.abc import Sequence

from fission.modes.story.setup import StorySetup
from fission.modes.wasteland.setup import built_in_story
from fission.session.progress import progress
from fission.story.survey import summarise
from fission.ui.controls.actions import Action
from fission.ui.present.wasteland.guide import guide_of, translated
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, indent, paragraph, wrap
from fission.ui.screens.pages.reader import Reader
from fission.ui.screens.shell import Shell
from fission.ui.text.i18n import _, authored, use_content
from fission.ui.text.names import title_of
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
    setup, found = StorySetup(0, built_in_story()), progress().endings
    use_content(setup.catalogs())
    names = summarise(setup.script.compile()).endings
    lines = [
        [
            Span(f"{n}. {title_of(authored(name))}", palette.STRONG)
            if name in found
            else Span(f"{n}. ???", palette.PAST)
        ]
        for n, name in enumerate(names, 1)
    ]
    title = _("Endings found: {count}").format(count=f"{len(set(found) & set(names))}/{len(names)}")
    return Reader(shell, title, lambda width: lines, Action.ESCAPE)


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
    shown = [_entry_lines(each, glyphs, size.width) for each in translated(entries)][-max(1, size.height) :]
    for index, lines in enumerate(shown):
        if sum(map(len, shown)) > size.height:
            shown[index] = lines[:1]
    return [line for lines in shown for line in lines]


def guide(shell: Shell, entries: Sequence[Review] = ()) -> Reader:
    """The page of the Guide, given the entries of the journey in play."""
    view = guide_of(entries)

    def lines(width: int) -> list[Line]:
        def listed(reviews: Sequence[Review]) -> list[Line]:
            return [line for each in reviews for line in (*_entry_lines(each, shell.glyphs, width), [])]

        heading = [[Span(view.heading, palette.KEY)], []] if view.heading else []
        return [*listed(view.entries), *heading, *listed(view.earlier)] or paragraph(
            view.empty, width, palette.PAST
        )

    return Reader(shell, view.title, lines, Action.GUIDE)


def kept_guide(shell: Shell) -> Reader:
    """The Guide for the title screen, where no journey is in play."""
    use_content(StorySetup(0, built_in_story()).catalogs())
    return guide(shell)
