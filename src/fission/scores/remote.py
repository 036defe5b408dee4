"""Requests to a score server, which may be down, slow or talk nonsense."""

import ipaddress
import sys
import threading
import time
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import urlencode

import msgspec

from fission.scores.boards import Board, Page, ScoreRow

if TYPE_CHECKING:
    from ssl import SSLContext

#: Seconds for a whole answer: to a look at a board, and to a score, which must be checked.
LOOK_SECONDS, SEND_SECONDS = 4, 30

_LARGEST_ANSWER = 2**20
#: The server has understood the score and will never take it.
_FINAL = (413, 422)
_loading_certificates = threading.Lock()


class Unavailable(Exception):
    """A request failed, and is worth another try. The text is the server's reason, if it gave one."""


class Declined(Exception):
    """The server will never take this score. Its text is the reason."""


class Accepted(msgspec.Struct):
    repeated: bool
    entry: ScoreRow | None  # on its first board, unless it was removed


class Server:
    def __init__(self, url: str, token: str) -> None:
        self._url = (url if "://" in url else f"http://{url}").rstrip("/")
        self._token = token

    def page(self, board: Board, limit: int, offset: int) -> Page:
        """Fetch a page of one ranking. Raises `Unavailable`."""
        query = {"difficulty": board.difficulty, "assisted": board.assisted, "limit": limit, "offset": offset}
        if board.edition:
            query["edition"] = board.edition
        if board.revision is not None:
            query["revision"] = board.revision
        status, answer = self._ask(f"/api/boards/{board.name}?{urlencode(query).lower()}", LOOK_SECONDS)
        try:
            return msgspec.convert(answer if status == 200 else None, Page)
        except msgspec.ValidationError:
            raise Unavailable from None

    def post(self, score: bytes) -> Accepted:
        """Send a score, and return once the server has it. Raises `Declined` or `Unavailable`."""
        match self._ask("/api/scores", SEND_SECONDS, score):
            case 200, answer:
                with suppress(msgspec.ValidationError):
                    return msgspec.convert(answer, Accepted)
            case status, {"detail": reason}:
                raise (Declined if status in _FINAL else Unavailable)(str(reason)[:200])
        raise Unavailable

    def _ask(self, route: str, seconds: float, body: bytes = b"") -> tuple[int, object]:
        """A request with a body is a POST, and only that carries the token."""
        token = {"Authorization": f"Bearer {self._token}"} if self._token else {}
        method, headers = ("POST", {"Content-Type": "application/json"} | token) if body else ("GET", {})
        try:
            status, answer = _exchange(method, self._url + route, seconds, body, headers)
            return status, msgspec.json.decode(answer)
        except Exception:  # httpx has no one kind: a SOCKS proxy in the environment gives an ImportError
            raise Unavailable from None


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _exchange(
    method: str, url: str, seconds: float, body: bytes, headers: dict[str, str]
) -> tuple[int, bytes]:
    if sys.platform == "emscripten":  # a page has no sockets
        from js import XMLHttpRequest

        request = XMLHttpRequest.new()
        request.open(method, url, False)
        request.timeout = 1000 * seconds
        for header in headers.items():
            request.setRequestHeader(*header)
        request.send(body.decode())
        return request.status, request.responseText[:_LARGEST_ANSWER].encode()

    import httpx

    deadline, answer = time.monotonic() + seconds, b""
    with _loading_certificates:
        trusted = _certificates()
    with httpx.stream(
        method,
        url,
        content=body,
        headers={name.encode(): value.encode(errors="replace") for name, value in headers.items()},
        timeout=seconds,
        verify=trusted,
        follow_redirects=True,
        trust_env=not is_loopback(httpx.URL(url).host),  # a proxy's loopback is not ours
    ) as reply:
        for chunk in reply.iter_bytes():
            if len(answer := answer + chunk) > _LARGEST_ANSWER or time.monotonic() > deadline:
                raise Unavailable
        return reply.status_code, answer


@cache
def _certificates() -> "SSLContext":
    """The trusted certificates, which take far longer to load than a request does."""
    import httpx

    return httpx.create_ssl_context()
