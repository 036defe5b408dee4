"""Requests to a score server, which may be down, slow or talk nonsense."""

import threading
import time
from functools import cache
from typing import TYPE_CHECKING, Any

import msgspec

from fission.scores.boards import Board, Page

if TYPE_CHECKING:
    from ssl import SSLContext

#: Seconds for a whole answer: to a look at a board, and to a score, which must be checked.
LOOK_SECONDS, SEND_SECONDS = 4, 30

_LARGEST_ANSWER = 2**20
#: The server has understood the score and will never take it.
_FINAL = (413, 422)
_loading_certificates = threading.Lock()


class Unavailable(Exception):
    """Worth another try later. Its text is the server's reason, if it gave one."""


class Declined(Exception):
    """The server will never take this score. Its text is the reason."""


class Server:
    def __init__(self, url: str, token: str) -> None:
        self._url = (url if "://" in url else f"http://{url}").rstrip("/")
        self._token = token

    def page(self, board: Board, limit: int, offset: int) -> Page:
        """Raises `Unavailable`."""
        query = {"difficulty": board.difficulty, "assisted": board.assisted, "limit": limit, "offset": offset}
        if board.edition:
            query["edition"] = board.edition
        status, answer = self._ask("GET", f"/api/boards/{board.name}", LOOK_SECONDS, params=query)
        try:
            return msgspec.convert(answer if status == 200 else None, Page)
        except msgspec.ValidationError:
            raise Unavailable from None

    def post(self, score: bytes) -> None:
        """Returns once the server has it. Raises `Declined` or `Unavailable`."""
        headers = {b"Content-Type": b"application/json"}
        if self._token:
            headers[b"Authorization"] = f"Bearer {self._token}".encode(errors="replace")
        match self._ask("POST", "/api/scores", SEND_SECONDS, content=score, headers=headers):
            case 200 | 201, {"boards": _}:
                return
            case status, {"detail": reason}:
                raise (Declined if status in _FINAL else Unavailable)(str(reason)[:200])
        raise Unavailable

    def _ask(self, method: str, route: str, seconds: float, **request: Any) -> tuple[int, object]:
        import httpx

        deadline, body = time.monotonic() + seconds, b""
        try:
            with _loading_certificates:
                trusted = _certificates()
            with httpx.stream(method, self._url + route, timeout=seconds, verify=trusted, **request) as reply:
                for chunk in reply.iter_bytes():
                    if len(body := body + chunk) > _LARGEST_ANSWER or time.monotonic() > deadline:
                        raise Unavailable
                return reply.status_code, msgspec.json.decode(body)
        except Exception:  # httpx has no one kind: a SOCKS proxy in the environment gives an ImportError
            raise Unavailable from None


@cache
def _certificates() -> "SSLContext":
    """Loading them takes far longer than a request does."""
    import httpx

    return httpx.create_ssl_context()
