"""The scoreboards, in words."""

from concurrent.futures import wait
from pathlib import Path

from fission.core.events import Refused
from fission.core.problems import BadInput
from fission.core.text import printable
from fission.scores.boards import Board, Page, Ranking, RuleSet
from fission.scores.client import Receipt, Scores, Shown
from fission.scores.remote import LOOK_SECONDS, Accepted, Declined, Unavailable
from fission.session.progress import note_name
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
    title = _("Stage {number}: money") if figure == "money" else _("Stage {number}: lives")
    return title.format(number=number)


def edition_name(rules: RuleSet) -> str:
    number = f"{rules.edition}.{rules.revision}" if rules.revision else rules.edition
    return _("edition {number}").format(number=number)


def players_name(assisted: bool) -> str:
    return _("with the computer") if assisted else _("two players")


def ranking_title(board: Board, page: Page) -> str:
    """The title of a ranking. The edition is named only where the board has another."""
    parts = [board_title(board.name)]
    if not board.name.startswith("daily-"):
        parts += [name_of(board.difficulty), players_name(board.assisted)]
    if page.other_rules:
        parts.append(edition_name(page.rules))
    return listed(parts)


def rows_of(page: Page) -> list[list[str]]:
    """A heading and the entries, as cells. A server's names and dates may be long or unprintable."""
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
    if shown.failed:
        return _("The server cannot be reached, so these are this machine's boards.")
    return _("This machine's boards.")


def ranking_name(ranking: Ranking) -> str:
    return f"{ranking_title(ranking.as_board(), Page([], 0))} ({ranking.total})"


def receipt_text(receipt: Receipt) -> str:
    """What became of a score here, and at the server as far as that is known."""
    if receipt.renamed:
        here = _("This run was entered before. On this machine it is now under {name}.")
    elif receipt.repeated:
        here = _("This run was entered before, and counts once.")
    else:
        here = _("You are on the boards of this machine.") if receipt.sending else _("You are on the boards.")
    return " ".join(filter(None, [here.format(name=receipt.name), _answer_text(receipt)]))


def _answer_text(receipt: Receipt) -> str:
    match receipt.answer:
        case Accepted(repeated=True, entry=entry) if entry:
            return _("The server has it already, under {name}.").format(name=printable(entry.name)[:40])
        case Accepted(repeated=repeated):
            return _("The server has had it before.") if repeated else _("The server has taken it.")
        case Declined() as reason:
            return _("The server refuses it: {reason}").format(reason=printable(str(reason)))
        case Unavailable() as reason if str(reason):
            return _("It waits to be sent. The server says: {reason}").format(reason=printable(str(reason)))
        case Unavailable():
            return _("The server cannot be reached, so it waits to be sent.")
    return _("It is on its way to the server.") if receipt.pending else ""


def entered(settings: SettingsFile, win: Session | Path, name: str) -> Receipt | str:
    """Put a game, or a kept win, on the boards and remember the name. A text says what is wrong."""
    scores = Scores(settings.values)
    try:
        receipt = scores.enter_kept(name, win) if isinstance(win, Path) else scores.enter(name, win)
    except Refused as refusal:
        return narrate(refusal.event)
    except BadInput as error:
        return explain(error.problems[0])
    note_name(receipt.name, settings.values.name)
    return receipt


def enter_and_wait(settings: SettingsFile, win: Session | Path, name: str) -> str:
    """Enter a name, give the server a few seconds to answer, and say what came of it."""
    if isinstance(receipt := entered(settings, win, name), str):
        return receipt
    wait([receipt.sending] if receipt.sending else [], LOOK_SECONDS)
    return receipt_text(receipt)


def enter_name(settings: SettingsFile, session: Session, name: str) -> str | None:
    """For a prompt: what is wrong, if anything."""
    return result if isinstance(result := entered(settings, session, name), str) else None
