"""The score server's pages. They run no script and load nothing."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from fission.files.markup import Markup, document, table, tag
from fission.scores.boards import Board, Page
from fission.scores.results import STAGE_BOARDS
from fission.ui.text.i18n import _
from fission.ui.text.score_words import board_title, edition_name, ranking_name, ranking_title, rows_of
from fission.ui.text.siege_words import name_of


class Choice(NamedTuple):
    """What the page's address asks for."""

    board: str  # empty for all
    difficulty: str | None  # None, with `assisted`, for whichever ranking has entries
    assisted: bool | None
    limit: int
    offset: int
    edition: int | None

    def of(self, board: Board) -> "Choice":
        return self._replace(board=board.name, difficulty=board.difficulty, assisted=board.assisted)

    def link(self, text: str, *, current: bool = False) -> Markup:
        query = urlencode(
            {key: str(value).lower() for key, value in self._asdict().items() if value is not None}
        )
        return tag("a", text, href=f"?{query}", aria_current="true" if current else None)


def boards_page(choice: Choice, pages: dict[Board, Page], days: list[str]) -> str:
    def switch(text: str, **change: Any) -> Markup:
        changed = choice._replace(**change)
        return changed._replace(offset=0).link(text, current=changed == choice)

    def opening(text: str, name: str) -> Markup:
        return choice._replace(board=name, difficulty=None, assisted=None, offset=0).link(
            text, current=name == choice.board
        )

    names = [opening(board_title(name), name) for name in (*STAGE_BOARDS, *days)]
    parts = [tag("nav", opening(_("All boards"), ""), *names)]
    if not choice.board.startswith("daily-"):
        levels = [switch(name_of(each), difficulty=each) for each in ("easy", "hard")]
        players = switch(_("two players"), assisted=False), switch(_("with the computer"), assisted=True)
        parts.append(tag("nav", *levels, *players))
    for board, page in pages.items():
        parts += [tag("h2", ranking_title(board, page)), *_ranking(choice.of(board), page)]
    shown = [board[:3] for board in pages]
    others = [each for each in next(iter(pages.values())).rankings if each.as_board()[:3] not in shown]
    if others:
        links = (
            choice.of(each.as_board())._replace(offset=0, edition=None).link(ranking_name(each))
            for each in others
        )
        parts += [tag("p", _("Others with entries:")), tag("nav", *links)]
    return document("The Fission", *parts)


def refusal_page(reasons: list[str]) -> str:
    return document(
        "The Fission", *(tag("p", each) for each in reasons), tag("nav", tag("a", _("All boards"), href="?"))
    )


def _ranking(choice: Choice, page: Page) -> list[Markup]:
    first, paging = choice.offset, []
    if first:
        paging.append(choice._replace(offset=max(0, first - choice.limit)).link(_("Previous")))
    if first + choice.limit < page.total:
        paging.append(choice._replace(offset=first + choice.limit).link(_("Next")))
    paging += [
        choice._replace(edition=each, offset=0).link(edition_name(each))
        for each in page.editions
        if each != page.edition
    ]
    if not page.entries:
        return [tag("p", _("Nobody is on this board yet.")), tag("nav", *paging)]
    span = f"{first + 1}-{first + len(page.entries)} / {page.total}"
    return [table(rows_of(page)), tag("p", span), tag("nav", *paging)]


def api_page(schema: dict[str, Any]) -> str:
    """The OpenAPI schema, for people. FastAPI's own page would load its scripts from another host."""
    parts = [tag("p", tag("a", "openapi.json", href="openapi.json"))]
    for path, methods in schema["paths"].items():
        for method, route in methods.items():
            summary = " ".join(route["description"].split())
            parts += [tag("h2", f"{method.upper()} {path}"), tag("p", summary)]
            parts.append(table([["Parameter", "Schema"], *_parameters(route)]))
            answers = [[status, each["description"]] for status, each in route["responses"].items()]
            parts.append(table([["Status", "Meaning"], *answers]))
    return document(schema["info"]["title"] + ": OpenAPI", *parts)


def _parameters(route: dict[str, Any]) -> list[list[str]]:
    if "requestBody" in route:
        body = route["requestBody"]["content"]["application/json"]["schema"]
        return [[f"{name} (body)", _outline(each)] for name, each in body["properties"].items()]
    return [[f"{each['name']} ({each['in']})", _outline(each["schema"])] for each in route["parameters"]]


def _outline(schema: dict[str, Any]) -> str:
    return ", ".join(f"{key} {value}" for key, value in schema.items() if key != "title")
