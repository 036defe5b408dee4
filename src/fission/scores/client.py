"""The game's side of the boards: always local, and a server's too if one is named. It never waits."""

import json
import os
import stat
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple, TypeVar

from fission.core.problems import BadInput, Problem, bad_input, message
from fission.files.folders import data_folder
from fission.files.json_files import parse_json
from fission.files.stored import reporting_problems
from fission.files.text import decode, read_bytes
from fission.files.writing import write_atomically
from fission.scores.boards import Board, Boards, Page, Results, ScoreRow
from fission.scores.remote import LOOK_SECONDS, Accepted, Declined, Server, Unavailable
from fission.scores.results import clean_name, results_of
from fission.session.replays import Replay, check_replay_version
from fission.session.session import Session
from fission.session.settings import Settings
from fission.session.wins import forget_win

T = TypeVar("T")
#: What a server made of each run that was sent.
Answers = dict[str, Accepted | Declined | Unavailable]


class Receipt(NamedTuple):
    """What came of entering a name."""

    name: str
    results: Results
    entry: ScoreRow | None  # on this machine's first board for it
    repeated: bool
    renamed: bool
    sending: Future[Answers] | None

    @property
    def pending(self) -> bool:
        return bool(self.sending and not self.sending.done())

    @property
    def answer(self) -> Accepted | Declined | Unavailable | None:
        """The server's, once it has come."""
        return self.sending.result().get(self.results.run) if self.sending and not self.pending else None


class Question(NamedTuple):
    """A look at a server's board that has not been answered yet."""

    answer: Future[Page]
    deadline: float
    otherwise: "Shown"


class Shown(NamedTuple):
    page: Page
    pending: Question | None = None
    remote: bool = False
    failed: bool = False
    problem: Problem | None = None  # with the local database

    def latest(self, *, wait: bool = False) -> "Shown":
        if not (question := self.pending):
            return self
        left = question.deadline - time.monotonic()
        if left > 0 and not (wait or question.answer.done()):
            return self
        try:
            return Shown(question.answer.result(max(0, left)), remote=True)
        except (Unavailable, TimeoutError):
            return question.otherwise


def _in_background(work: Callable[[], T]) -> Future[T]:
    """On a thread that does not keep the program from ending."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    if sys.platform == "emscripten":  # a page has no threads
        run()
    else:
        threading.Thread(target=run, daemon=True).start()
    return future


def outbox(suffix: str = ".json") -> list[Path]:
    """The scores that wait for a server, or with `.refused` those that it will not take."""
    return sorted((data_folder() / "outbox").glob(f"*{suffix}"))


def _waiting_score(path: Path) -> bytes:
    """A file of the outbox, if it is whole. Raises `BadInput`, or `OSError` if it has gone."""
    if not stat.S_ISREG(path.stat().st_mode):
        raise bad_input(path, None, message("this is not an ordinary file"))
    score = path.read_bytes()
    match parse_json(decode(score, str(path)), str(path)):
        case {"name": str(), "replay": str(replay)}:
            check_replay_version(replay, str(path))
            return score
    raise bad_input(path, 1, message("this is not a {kind} file", kind="score"))


def server_named(settings: Settings) -> tuple[str, str]:
    """The score server's URL, which is empty for none, and its token."""
    url = os.environ.get("FISSION_SCORES_URL", settings.scores_url)
    return url.strip(), os.environ.get("FISSION_SCORES_TOKEN", settings.scores_token).strip()


class Scores:
    #: The latest sending of this process. A look waits for it, and so shows a score that was just entered.
    _sending: ClassVar[Future[Answers] | None] = None

    def __init__(self, settings: Settings, database: Path | None = None) -> None:
        """Given a database, it uses that alone."""
        url, token = server_named(settings)
        self.objection = ""  # the server's reason for the last score that it did not take
        self._server = Server(url, token) if url and not database else None
        self._database = database
        self._fetched: dict[Board, Page] = {}

    def enter(self, name: str, session: Session) -> Receipt:
        """Put a winning game on the boards. Raises `Refused` or `BadInput`."""
        results = results_of(session.setup, session.game)
        assert results
        return self._enter(clean_name(name), results, session.replay())

    def enter_kept(self, name: str, win: Path) -> Receipt:
        """Put one of `unnamed_wins` on the boards. Raises `Refused` or `BadInput`."""
        name, replay = clean_name(name), Replay(win)
        replay.play_through()
        if not (results := results_of(replay.setup, replay.game)):
            raise bad_input(win, None, message("this game was not won"))
        return self._enter(name, results, read_bytes(win))

    def _enter(self, name: str, results: Results, replay: bytes | None) -> Receipt:
        sending = None
        if self._server and replay:
            score = json.dumps({"name": name, "replay": replay.decode()}).encode()
            write_atomically(data_folder() / "outbox" / f"{results.run}.json", score, keep_previous=False)
            sending = self.send_later()
        boards = Boards(self._database)
        repeated = not boards.add(name, results)
        renamed = repeated and boards.rename(results.run, name)
        if replay:
            forget_win(replay)
        return Receipt(name, results, boards.entry_of(results.run), repeated, renamed, sending)

    def look(self, board: Board, limit: int, offset: int) -> Shown:
        """The local page at once, and the server's when it comes.

        Once the server has answered for a board, its last page stands in for the next, so that scrolling
        keeps its place.
        """
        try:
            local = Shown(Boards(self._database).page(board, limit, offset))
        except BadInput as error:
            local = Shown(Page([], 0), problem=error.problems[0])
        if not (server := self._server):
            return local
        last = self._fetched.get(board)

        def fetch() -> Page:
            wait([Scores._sending] if Scores._sending else [], LOOK_SECONDS)
            try:
                waiting, page = outbox(), server.page(board, limit, offset)
                if waiting:  # and the server is back
                    wait([sending] if (sending := self.send_later()) else [], LOOK_SECONDS)
                    page = server.page(board, limit, offset)
                self._fetched[board] = page
            except Unavailable:
                self._fetched.pop(board, None)
                raise
            return page

        deadline = time.monotonic() + 2 * LOOK_SECONDS
        question = Question(_in_background(fetch), deadline, local._replace(failed=True))
        return Shown(last, question, remote=True) if last else local._replace(pending=question)

    def look_at_all(self, boards: list[Board], limit: int, offset: int) -> dict[Board, Shown]:
        """For a command that has nothing else to do: it waits, and gives all the server's or all our own."""
        asked = {board: self.look(board, limit, offset) for board in boards}
        if any(shown.latest(wait=True).failed for shown in asked.values()):
            return {board: shown.pending.otherwise for board, shown in asked.items() if shown.pending}
        return {board: shown.latest() for board, shown in asked.items()}

    def flush(self) -> None:
        """Give waiting scores a few seconds to be sent, as the program ends."""
        if sending := self.send_later():
            with suppress(TimeoutError):
                sending.result(LOOK_SECONDS)

    def send_later(self) -> Future[Answers] | None:
        """Start on the scores that wait in the outbox, after any that are on their way."""
        if not ((server := self._server) and (waiting := outbox())):
            return None
        Scores._sending = _in_background(partial(self._send, server, waiting, Scores._sending))
        return Scores._sending

    def _send(self, server: Server, waiting: list[Path], earlier: Future[Answers] | None) -> Answers:
        """A score leaves the outbox only once the server has it. The server enters a repeat once."""
        wait([earlier] if earlier else [])
        answers: Answers = {}
        for path in waiting:
            with reporting_problems(path), suppress(OSError):  # another game may be sending it too
                try:
                    answers[path.stem] = server.post(_waiting_score(path))
                    path.unlink()
                except Declined as reason:
                    answers[path.stem], self.objection = reason, str(reason)
                    path.replace(path.with_suffix(".refused"))
                except Unavailable as reason:
                    self.objection = str(reason)
                    return {each.stem: reason for each in waiting} | answers
        return answers
