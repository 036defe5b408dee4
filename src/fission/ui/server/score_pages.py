"""The score server's pages. They run no script and load nothing."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from urllib.parse import urlencode

from fission.files.markup import render
from fission.scores.boards import Board, Page
from fission.scores.results import STAGE_BOARDS
from fission.ui.text.i18n import _
from fission.ui.text.score_words import board_title, edition_name, ranking_name, ranking_title, rows_of
from fission.ui.text.siege_words import name_of


class Link(NamedTuple):
    text: str
    query: str = ""
    current: bool = False


class Section(NamedTuple):
    links: Sequence[Link]
    paragraphs: Sequence[str] = ()
    heading: str = ""
    rows: Sequence[Sequence[str]] = ()  # of a table, with its head


class Choice(NamedTuple):
    """What the page's address asks for."""

    board: str  # empty for all
    difficulty: str | None  # None, with `assisted`, for whichever ranking has entries
    assisted: bool | None
    limit: int
    offset: int
    edition: int | None
    revision: int | None

    def of(self, board: Board) -> "Choice":
        return self._replace(board=board.name, difficulty=board.difficulty, assisted=board.assisted)

    def link(self, text: str, *, current: bool = False) -> Link:
        given = {key: str(value).lower() for key, value in self._asdict().items() if value is not None}
        return Link(text, urlencode(given), current)


def boards_page(choice: Choice, pages: dict[Board, Page], days: list[str]) -> str:
    def switch(text: str, **change: Any) -> Link:
        changed = choice._replace(**change)
        return changed._replace(offset=0).link(text, current=changed == choice)

    def opening(text: str, name: str) -> Link:
        return choice._replace(board=name, difficulty=None, assisted=None, offset=0, revision=None).link(
            text, current=name == choice.board
        )

    names = [opening(board_title(name), name) for name in (*STAGE_BOARDS, *days)]
    filters = [[opening(_("All boards"), ""), *names]]
    if not choice.board.startswith("daily-"):
        levels = [switch(name_of(each), difficulty=each) for each in ("easy", "hard")]
        players = switch(_("two players"), assisted=False), switch(_("with the computer"), assisted=True)
        filters.append([*levels, *players])
    sections = [_ranking(choice, board, page) for board, page in pages.items()]
    shown = [board[:3] for board in pages]
    others = [each for each in next(iter(pages.values())).rankings if each.as_board()[:3] not in shown]
    if others:
        links = [
            choice.of(each.as_board())
            ._replace(offset=0, edition=None, revision=None)
            .link(ranking_name(each))
            for each in others
        ]
        sections.append(Section(links, [_("Others with entries:")]))
    return render("ui/server/boards.html", sections=sections, filters=filters, choose=_("Choose a board"))


def refusal_page(reasons: list[str]) -> str:
    return render("ui/server/boards.html", sections=[Section([Link(_("All boards"))], reasons)], filters=[])


def _ranking(asked: Choice, board: Board, page: Page) -> Section:
    choice, first, paging = asked.of(board), asked.offset, []
    if first:
        paging.append(choice._replace(offset=max(0, first - choice.limit)).link(_("Previous")))
    if first + choice.limit < page.total:
        paging.append(choice._replace(offset=first + choice.limit).link(_("Next")))
    paging += [
        choice._replace(edition=each.edition, revision=each.revision, offset=0).link(edition_name(each))
        for each in sorted(page.other_rules)
    ]
    if not page.entries:
        return Section(paging, [_("Nobody is on this board yet.")], ranking_title(board, page))
    span = f"{first + 1}-{first + len(page.entries)} / {page.total}"
    return Section(paging, [span], ranking_title(board, page), rows_of(page))


def api_page(schema: dict[str, Any]) -> str:
    """The OpenAPI schema, for people. FastAPI's own page would load its scripts from another host."""
    return render("ui/server/api.html", title=schema["info"]["title"] + ": OpenAPI", paths=schema["paths"])
