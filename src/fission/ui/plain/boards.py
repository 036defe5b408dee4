"""What `fission scores show` prints."""

from fission.core import codec
from fission.core.problems import BadInput
from fission.scores.boards import Board
from fission.scores.client import Shown, outbox
from fission.session.wins import unnamed_wins
from fission.ui.plain.lines import columns, say, send
from fission.ui.text.i18n import _
from fission.ui.text.score_words import ranking_title, rows_of, source_of


def _first(boards: dict[Board, Shown]) -> Shown:
    first = next(iter(boards.values()))
    if first.problem:
        raise BadInput(first.problem)
    return first


def tell_boards(boards: dict[Board, Shown]) -> None:
    source = source_of(_first(boards))
    pages = {board: shown.page for board, shown in boards.items() if shown.page.entries}
    for board, page in pages.items():
        ids = ["id", *(str(entry.id) for entry in page.entries)]
        rows = [[*row, each] for row, each in zip(rows_of(page), ids, strict=True)]
        say(ranking_title(board, page), *columns(rows), "")
    if not pages:
        say(_("Nobody is on this board yet."))
    say(source)


def tell_unsent(objection: str) -> None:
    """The scores that the server does not have, and its reason if it has just given one."""
    if wins := unnamed_wins():
        line = _("Wins without a name: {count}. To enter the latest: fission scores name NAME")
        say(line.format(count=len(wins)))
    if waiting := outbox():
        say(_("Scores that wait to be sent: {count}").format(count=len(waiting)))
    if refused := outbox(".refused"):
        line = _("Scores that the server refused: {count}, kept in {folder}")
        say(line.format(count=len(refused), folder=refused[0].parent))
    if objection:
        say(_("The server says: {reason}").format(reason=objection))


def _dumped(shown: Shown) -> dict[str, object]:
    return {key: value for key, value in codec.dump(shown.page).items() if key != "rankings"}


def send_boards(boards: dict[Board, Shown]) -> None:
    first = _first(boards)
    source = {"source": "server" if first.remote else "local", "server_failed": first.failed}
    rankings = [board.described() | _dumped(shown) for board, shown in boards.items()]
    send(source | {"boards": rankings})
