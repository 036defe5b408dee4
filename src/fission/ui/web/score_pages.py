"""The score server's pages. They run no script and load nothing."""

from typing import Any
from urllib.parse import urlencode

from fission.scores.boards import Board, Page
from fission.scores.results import STAGE_BOARDS
from fission.ui.common.i18n import _
from fission.ui.common.markup import Markup, document, table, tag
from fission.ui.common.score_words import board_title, ranking_title, rows_of
from fission.ui.common.siege_words import name_of


def boards_page(board: Board, page: Page, limit: int, offset: int, days: list[str]) -> str:
    def link(text: str, to: Board, start: int = 0, *, current: bool = False) -> Markup:
        query = {
            "board": to.name,
            "difficulty": to.difficulty,
            "assisted": str(to.assisted).lower(),
            "limit": limit,
            "offset": start,
        }
        return tag("a", text, href="?" + urlencode(query), aria_current="true" if current else None)

    names = [
        link(board_title(name), board._replace(name=name), current=name == board.name)
        for name in (*STAGE_BOARDS, *days)
    ]
    filters = [
        link(name_of(each), board._replace(difficulty=each), current=each == board.difficulty)
        for each in ("easy", "hard")
    ]
    for assisted, text in ((False, _("two players")), (True, _("with the computer"))):
        filters.append(link(text, board._replace(assisted=assisted), current=assisted == board.assisted))
    paging = [link(_("Previous"), board, max(0, offset - limit))] * (offset > 0)
    paging += [link(_("Next"), board, offset + limit)] * (offset + limit < page.total)
    return document(
        "The Fission",
        tag("nav", *names),
        tag("nav", *(filters if board.name in STAGE_BOARDS else [])),
        tag("h2", ranking_title(board)),
        table(rows_of(page)) if page.entries else tag("p", _("Nobody is on this board yet.")),
        tag("p", f"{offset + 1}-{offset + len(page.entries)} / {page.total}" if page.entries else ""),
        tag("nav", *paging),
    )


def api_page(schema: dict[str, Any]) -> str:
    """The OpenAPI schema, for people. FastAPI's own page would load its scripts from another host."""
    parts = [tag("p", tag("a", "openapi.json", href="openapi.json"))]
    for path, methods in schema["paths"].items():
        for method, route in methods.items():
            rows = [
                [each["name"], each["in"], _outline(each["schema"])] for each in route.get("parameters", [])
            ]
            body = (
                route.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            )
            rows += [[name, "body", _outline(each)] for name, each in body.get("properties", {}).items()]
            rows += [[status, "response", each["description"]] for status, each in route["responses"].items()]
            parts += [
                tag("h2", f"{method.upper()} {path}"),
                tag("p", " ".join(route["description"].split())),
                table([["", "In", ""], *rows]),
            ]
    return document(schema["info"]["title"] + ": OpenAPI", *parts)


def _outline(schema: dict[str, Any]) -> str:
    return ", ".join(f"{key} {value}" for key, value in schema.items() if key != "title")
