"""The scoreboards, in words."""

from fission.core.events import Refused
from fission.core.problems import BadInput
from fission.core.text import printable
from fission.scores.boards import Board, Page
from fission.scores.client import Scores, Shown
from fission.session.session import Session
from fission.session.settings import SettingsFile
from fission.ui.text.i18n import _, explain
from fission.ui.text.names import listed
from fission.ui.text.narration import narrate
from fission.ui.text.siege_words import name_of


def board_title(name: str) -> str:
    if name.startswith("daily-"):
        return _("Daily journey, {date}").format(date=name.removeprefix("daily-"))
    _stage, number, figure = name.split("-")
    return (_("Stage {number}: money") if figure == "money" else _("Stage {number}: lives")).format(
        number=number
    )


def edition_name(edition: int) -> str:
    return _("edition {number}").format(number=edition)


def ranking_title(board: Board, page: Page) -> str:
    """The edition is named only where the board has another."""
    parts = [board_title(board.name)]
    if not board.name.startswith("daily-"):
        parts += [name_of(board.difficulty), _("with the computer") if board.assisted else _("two players")]
    if set(page.editions) - {page.edition}:
        parts.append(edition_name(page.edition))
    return listed(parts)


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


def enter_name(settings: SettingsFile, session: Session, name: str) -> str | None:
    """Put a winning game on the boards, and remember the name. Returns what is wrong, if anything."""
    try:
        settings.values.name = Scores(settings.values).enter(name, session)
    except Refused as refusal:
        return narrate(refusal.event)
    except BadInput as error:
        return explain(error.problems[0])
    settings.store()
    return None
