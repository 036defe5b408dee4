"""The score server. It takes replays, never figures."""

import asyncio
import logging
import secrets
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from math import ceil
from typing import Annotated, Any, Literal, NoReturn, cast
from urllib.parse import parse_qsl, urlencode

import msgspec
from fastapi import FastAPI, HTTPException, Query, Request, Response
from fastapi.exception_handlers import http_exception_handler, request_validation_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.requests import ClientDisconnect

from fission import __version__
from fission.core import codec
from fission.core.editions import FIRST_EDITION, NEWEST_EDITION
from fission.core.events import Refused
from fission.core.problems import BadInput
from fission.modes.wasteland.setup import today
from fission.scores.boards import Board, Boards
from fission.scores.checking import check_replay
from fission.scores.results import LONGEST_NAME, STAGE_BOARDS, board_named, clean_name
from fission.ui.server.score_pages import Choice, api_page, boards_page, refusal_page
from fission.ui.text.i18n import explain
from fission.ui.text.narration import narrate

LARGEST_BODY = 8 * 2**20
#: Looks at the boards are allowed so many times as often as scores.
READS_A_POST = 10
#: So many scores may be on their way in or waiting for their check.
MOST_WAITING = 100

_CHECKERS, _UPLOAD_SECONDS, _DAYS_LISTED = 2, 30, 7
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    "X-Content-Type-Options": "nosniff",
}

Difficulty = Literal["easy", "hard"]
Edition = Annotated[int | None, Query(ge=FIRST_EDITION, le=NEWEST_EDITION)]
Revision = Annotated[int | None, Query(ge=0, le=1000)]
Limit = Annotated[int, Query(ge=1, le=1000)]
Offset = Annotated[int, Query(ge=0, le=10**9)]


class Score(msgspec.Struct):
    name: str
    replay: str


_POSTING: dict[str, Any] = {
    "responses": {
        401: {"description": "This server wants a token, as Authorization: Bearer TOKEN"},
        413: {"description": f"The body is over {LARGEST_BODY >> 20} MiB"},
        422: {"description": f"The replay is refused, or the name is not 1 to {LONGEST_NAME} characters"},
        429: {"description": "Too many requests; see Retry-After"},
        503: {"description": "Too many scores are waiting; see Retry-After"},
    },
    "openapi_extra": {
        "requestBody": {
            "required": True,
            "content": {"application/json": {"schema": msgspec.json.schema(Score)["$defs"]["Score"]}},
        }
    },
}


class RateLimit:
    """Holds each address to so many requests a minute."""

    def __init__(self, most: int) -> None:
        self.most = most
        self._since = time.monotonic()
        self._counts: Counter[str] = Counter()

    def wait(self, address: str) -> int:
        """Count a request. Returns the seconds until one would be allowed, which is 0 if this one is."""
        if (now := time.monotonic()) - self._since >= 60:
            self._since, self._counts = now, Counter()
        self._counts[address] += 1
        return ceil(self._since + 60 - now) if self._counts[address] > self.most else 0


async def _score_in(request: Request) -> Score:
    too_large = HTTPException(413, f"the body is past the limit of {LARGEST_BODY >> 20} MiB")
    if int(request.headers.get("content-length", 0)) > LARGEST_BODY:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(_UPLOAD_SECONDS):
            async for chunk in request.stream():
                if len(body) + len(chunk) > LARGEST_BODY:
                    raise too_large
                body += chunk
        score = msgspec.json.decode(body, type=Score)
        return Score(clean_name(score.name), score.replay)
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, f"the body did not come within {_UPLOAD_SECONDS} s") from None
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise HTTPException(422, f'send JSON with "name" and "replay": {error}') from None
    except Refused as refusal:
        raise HTTPException(422, narrate(refusal.event)) from None


def _board(name: str, difficulty: str, assisted: bool, edition: int | None, revision: int | None) -> Board:
    if not (board := board_named(name, difficulty, assisted, edition, revision)):
        raise HTTPException(404, f"the boards are {', '.join(STAGE_BOARDS)} and daily-YYYY-MM-DD")
    return board


def _without_blanks(query: bytes) -> bytes:
    """A parameter with no value, as in `limit=&offset=`, has its default."""
    return urlencode(parse_qsl(query.decode("latin-1"))).encode()


def _has_token(request: Request, token: str) -> bool:
    offered = request.headers.get("authorization", "").encode("latin-1")  # the bytes as they were sent
    return secrets.compare_digest(offered, f"Bearer {token}".encode(errors="replace"))


def _refuse_token(request: Request) -> NoReturn:
    reason = "the token is wrong" if "authorization" in request.headers else "this server needs a token"
    logging.getLogger("uvicorn.error").warning(
        "Refused a score from %r: %s", request.client and request.client.host, reason
    )
    raise HTTPException(401, f"{reason}; set scores_token", {"WWW-Authenticate": "Bearer"})


async def _refused(request: Request, error: Exception) -> Response:
    """A person who asked for the page gets a page, and a program gets JSON."""
    on_page = request.scope["path"] == "/"
    if isinstance(error, HTTPException):
        page = HTMLResponse(refusal_page([error.detail]), error.status_code)
        return page if on_page else await http_exception_handler(request, error)
    assert isinstance(error, RequestValidationError)
    page = HTMLResponse(refusal_page([f"{each['loc'][-1]}: {each['msg']}" for each in error.errors()]), 422)
    return page if on_page else await request_validation_exception_handler(request, error)


def create_app(boards: Boards, token: str = "", rate: int = 120) -> FastAPI:
    """`rate` is the scores that one address may send in a minute."""
    boards.write_ahead()
    app = FastAPI(title="The Fission's scoreboards", version=__version__, docs_url=None, redoc_url=None)
    posts, reads = RateLimit(rate), RateLimit(READS_A_POST * rate)
    checkers, waiting = ThreadPoolExecutor(_CHECKERS), asyncio.Semaphore(MOST_WAITING)

    @app.middleware("http")
    async def hold_back(request: Request, onward: Callable[[Request], Awaitable[Response]]) -> Response:
        limit = posts if request.method == "POST" else reads
        if seconds := limit.wait(request.client.host if request.client else ""):
            return JSONResponse(
                {"detail": f"the limit is {limit.most} such requests a minute"},
                429,
                {"Retry-After": str(seconds)},
            )
        request.scope["query_string"] = _without_blanks(request.scope["query_string"])
        response = await onward(request)
        response.headers.update(_HEADERS)
        return response

    # An exported site calls from another origin. Nothing here depends on a cookie.
    app.add_middleware(
        CORSMiddleware, allow_origins=["*"], allow_methods=["GET", "POST"], allow_headers=["*"]
    )
    for kind in (HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _refused)

    @app.exception_handler(BadInput)
    def unavailable(request: Request, error: BadInput) -> Response:
        return JSONResponse({"detail": error.problems[0].message.render()}, 503)

    def enter(score: Score) -> dict[str, Any]:
        try:
            results = check_replay(score.replay)
        except BadInput as error:
            raise HTTPException(422, explain(error.problems[0])) from None
        entered = [board.described() | {"value": value} for board, value in results.values]
        repeated = not boards.add(score.name, results)
        entry = codec.dump(boards.entry_of(results.run))
        return {"name": score.name, "repeated": repeated, "boards": entered, "entry": entry}

    @app.post("/api/scores", **_POSTING)
    async def post_score(request: Request) -> dict[str, Any]:
        """Plays the text of a --record file, and enters its results. A repeated run is entered once."""
        if token and not _has_token(request, token):
            _refuse_token(request)
        if waiting.locked():
            raise HTTPException(503, f"{MOST_WAITING} scores are waiting already", {"Retry-After": "10"})
        async with waiting:
            return await asyncio.wrap_future(checkers.submit(enter, await _score_in(request)))

    @app.get("/api/boards/{board}", responses={404: {"description": "There is no such board"}})
    def get_board(
        board: str,
        difficulty: Difficulty = "easy",
        assisted: bool = False,
        limit: Limit = 20,
        offset: Offset = 0,
        edition: Edition = None,
        revision: Revision = None,
    ) -> Any:
        """Gives {"entries": [{"rank", "name", "value", "date", "id"}], "total", "edition", "editions",
        "rankings", "revision", "rule_sets"}. The boards are stage-1-money, stage-1-lives and so on, and
        daily-YYYY-MM-DD. Without an edition or a revision, it is the newest that has entries. `rankings`
        lists those that have entries."""
        return codec.dump(boards.page(_board(board, difficulty, assisted, edition, revision), limit, offset))

    @app.get("/", response_class=HTMLResponse)
    def show_boards(
        board: str = "",
        difficulty: Difficulty | None = None,
        assisted: bool | None = None,
        limit: Limit = 20,
        offset: Offset = 0,
        edition: Edition = None,
        revision: Revision = None,
    ) -> str:
        """The boards as a web page: all of them, or the one that is named. A filter that is not given
        takes a value that has entries."""
        daily, pages = f"daily-{today()}", {}
        for name in [board] if board else [*STAGE_BOARDS, daily]:
            shown = _board(name, difficulty or "easy", bool(assisted), edition, revision)
            if difficulty is None or assisted is None:
                page = boards.page(shown, 1)
                fitting = [
                    each
                    for each in page.rankings
                    if difficulty in (None, each.difficulty) and assisted in (None, each.assisted)
                ]
                shown = msgspec.structs.replace(page, rankings=fitting).instead_of(shown)
                shown = shown._replace(edition=edition, revision=revision)
            pages[shown] = boards.page(shown, limit, offset)
        if board:
            board, difficulty, assisted = shown.name, cast(Difficulty, shown.difficulty), shown.assisted
        earlier = boards.days(_DAYS_LISTED, until=board if board.startswith("daily-") else daily)
        days = list(dict.fromkeys([daily, *earlier]))
        return boards_page(Choice(board, difficulty, assisted, limit, offset, edition, revision), pages, days)

    @app.get("/docs", response_class=HTMLResponse, include_in_schema=False)
    def show_api() -> str:
        return api_page(app.openapi())

    return app
