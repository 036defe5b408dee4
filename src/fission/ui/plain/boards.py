"""What `fission scores show` prints."""

from fission.core import codec
from fission.core.problems import BadInput
from fission.scores.boards import Board
from fission.scores.client import Shown
from fission.ui.common.i18n import _
from fission.ui.common.score_words import ranking_title, rows_of, source_of
from fission.ui.plain.lines import columns, say
from fission.ui.plain.protocol import send


def _first(boards: dict[Board, Shown]) -> Shown:
    first = next(iter(boards.values()))
    if first.problem:
        raise BadInput(first.problem)
    return first


def tell_boards(boards: dict[Board, Shown]) -> None:
    source = source_of(_first(boards))
    for board, shown in boards.items():
        if shown.page.entries:
            ids = ["id", *(str(entry.id) for entry in shown.page.entries)]
            say(
                ranking_title(board),
                *columns([[*row, each] for row, each in zip(rows_of(shown.page), ids, strict=True)]),
                "",
            )
    say(
        *([] if any(each.page.entries for each in boards.values()) else [_("Nobody is on this board yet.")]),
        source,
    )


def send_boards(boards: dict[Board, Shown]) -> None:
    """`entries` and `total` at the top are the first ranking's, as the server gives them by default."""
    first = _first(boards)
    rankings = [
        {
            "board": board.name,
            "difficulty": board.difficulty,
            "assisted": board.assisted,
            **codec.dump(shown.page),
        }
        for board, shown in boards.items()
    ]
    send(
        {
            "source": "server" if first.remote else "local",
            "server_failed": first.failed,
            **codec.dump(first.page),
            "boards": rankings,
        }
    )
