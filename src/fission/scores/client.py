"""The game's side of the boards: always local, and a server's too if one is named. It never waits."""

import json
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from fission.core.problems import BadInput, Problem
from fission.scores.boards import Board, Boards, Page
from fission.scores.results import clean_name, results_of
from fission.storage.files import read_text, write_atomically
from fission.storage.folders import data_folder
from fission.storage.settings import Settings
from fission.storage.sitting import Sitting

T = TypeVar("T")

#: Seconds for a whole answer: to a look at a board, and to a score, which must be checked.
LOOK_SECONDS, SEND_SECONDS = 4, 30
_LARGEST_ANSWER = 2**20
#: The server has understood the score and will never take it.
_FINAL = (413, 422)


class Unavailable(Exception):
    """The server is down, slow, or talks nonsense."""


class Shown(NamedTuple):
    page: Page
    pending: "Future[Page] | None" = None  # the server's answer
    remote: bool = False
    failed: bool = False
    problem: Problem | None = None  # with the local database

    def latest(self, *, wait: bool = False) -> "Shown":
        if not self.pending or not (wait or self.pending.done()):
            return self
        try:
            return Shown(self.pending.result(2 * LOOK_SECONDS), remote=True)
        except (Unavailable, TimeoutError):
            return self._replace(pending=None, failed=True)


def _in_background(work: Callable[[], T]) -> "Future[T]":
    """On a thread that does not keep the program from ending."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def outbox() -> list[Path]:
    return sorted((data_folder() / "outbox").glob("*.json"))


class Scores:
    def __init__(self, settings: Settings, database: Path | None = None) -> None:
        self.url = os.environ.get("FISSION_SCORES_URL", settings.scores_url).strip().rstrip("/")
        self._token = os.environ.get("FISSION_SCORES_TOKEN", settings.scores_token)
        self._database = database
        self._sending: Future[None] | None = None

    def enter(self, name: str, sitting: Sitting) -> str:
        """Put a winning game on the boards. Returns the name as it was entered. Raises `Refused` or
        `BadInput`.
        """
        name, results = clean_name(name), results_of(sitting.setup, sitting.game)
        assert results
        if self.url and (replay := sitting.replay()):
            score = {"name": name, "replay": replay.decode()}
            write_atomically(
                data_folder() / "outbox" / f"{results.run}.json",
                json.dumps(score).encode(),
                keep_previous=False,
            )
            self.send_later()
        Boards(self._database).add(name, results)
        return name

    def look(self, board: Board, limit: int, offset: int) -> Shown:
        """The local page at once, and the server's when it comes."""
        pending = _in_background(lambda: self._fetch(board, limit, offset)) if self.url else None
        try:
            return Shown(Boards(self._database).page(board, limit, offset), pending)
        except BadInput as error:
            return Shown(Page([], 0), pending, problem=error.problems[0])

    def look_at_all(self, boards: list[Board], limit: int, offset: int) -> dict[Board, Shown]:
        """For a command that has nothing else to do: it waits, and gives all the server's or all our own."""
        local = {board: self.look(board, limit, offset) for board in boards}
        remote = {}
        for board, shown in local.items():
            remote[board] = shown.latest(wait=True)
            if remote[board].failed:
                return {key: each._replace(pending=None, failed=True) for key, each in local.items()}
        return remote

    def flush(self) -> None:
        """Give waiting scores a few seconds to be sent, as the program ends."""
        if sending := self.send_later():
            with suppress(TimeoutError):
                sending.result(LOOK_SECONDS)

    def _fetch(self, board: Board, limit: int, offset: int) -> Page:
        query = {"difficulty": board.difficulty, "assisted": board.assisted, "limit": limit, "offset": offset}
        status, answer = self._ask("GET", f"/api/boards/{board.name}", LOOK_SECONDS, params=query)
        try:
            return msgspec.convert(answer if status == 200 else None, Page)
        except msgspec.ValidationError:
            raise Unavailable from None

    def send_later(self) -> "Future[None] | None":
        """Start on the scores that wait in the outbox."""
        if self.url and outbox() and (not self._sending or self._sending.done()):
            self._sending = _in_background(self._send)
        return self._sending

    def _send(self) -> None:
        """A score leaves the outbox only once the server has it. The server enters a repeat once."""
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {self._token}"} if self._token else {}
        )
        for path in outbox():
            with suppress(BadInput, OSError):
                try:
                    status, answer = self._ask(
                        "POST", "/api/scores", SEND_SECONDS, content=read_text(path), headers=headers
                    )
                except Unavailable:
                    return
                if status in (200, 201) and isinstance(answer, dict) and "boards" in answer:
                    path.unlink()
                elif status in _FINAL and isinstance(answer, dict) and "detail" in answer:
                    path.replace(path.with_suffix(".refused"))
                else:
                    return

    def _ask(self, method: str, route: str, seconds: float, **request: Any) -> tuple[int, object]:
        import httpx

        deadline, body = time.monotonic() + seconds, b""
        try:
            with httpx.stream(method, self.url + route, timeout=seconds, **request) as response:
                for chunk in response.iter_bytes():
                    if len(body := body + chunk) > _LARGEST_ANSWER or time.monotonic() > deadline:
                        raise Unavailable
                return response.status_code, msgspec.json.decode(body)
        except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError, RecursionError, msgspec.DecodeError):
            raise Unavailable from None
