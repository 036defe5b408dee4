"""The scoreboards, in words."""

from fission.core.game import Refused
from fission.core.problems import BadInput
from fission.core.text import printable
from fission.scores.boards import Board, Page
from fission.scores.client import Scores, Shown
from fission.storage.settings import SettingsFile
from fission.storage.sitting import Sitting
from fission.ui.common.i18n import _, explain
from fission.ui.common.names import listed
from fission.ui.common.narration import narrate
from fission.ui.common.siege_words import name_of


def board_title(name: str) -> str:
    if name.startswith("daily-"):
        return _("Daily journey, {date}").format(date=name.removeprefix("daily-"))
    _stage, number, figure = name.split("-")
    return (_("Stage {number}: money") if figure == "money" else _("Stage {number}: lives")).format(
        number=number
    )


def ranking_title(board: Board) -> str:
    if board.name.startswith("daily-"):
        return board_title(board.name)
    players = _("with the computer") if board.assisted else _("two players")
    return listed([board_title(board.name), name_of(board.difficulty), players])


def rows_of(page: Page) -> list[list[str]]:
    """A server's names and dates are not trusted to be short or clean."""
    rows = [
        [str(each.rank), printable(each.name)[:40], str(each.value), printable(each.date)[:10]]
        for each in page.entries
    ]
    return [["#", _("Name"), _("Score"), _("Date")], *rows]


def source_of(shown: Shown) -> str:
    """Whose boards these are, and why."""
    if shown.problem:
        return explain(shown.problem)
    if shown.remote:
        return _("The server's boards.")
    if shown.pending:
        return _("This machine's boards. Asking the server...")
    return (
        _("The server cannot be reached, so these are this machine's boards.")
        if shown.failed
        else _("This machine's boards.")
    )


def enter_name(settings: SettingsFile, sitting: Sitting, name: str) -> str | None:
    """Put a winning game on the boards, and remember the name. Returns what is wrong, if anything."""
    try:
        settings.values.name = Scores(settings.values).enter(name, sitting)
    except Refused as refusal:
        return narrate(refusal.event)
    except BadInput as error:
        return explain(error.problems[0])
    settings.store()
    return None
