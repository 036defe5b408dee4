"""After an unexpected error: a report that holds what is needed to repeat it."""

import platform
import traceback
from datetime import datetime

from fission import __version__
from fission.cli.output import complain, remark
from fission.core.problems import BadInput
from fission.files.folders import data_folder
from fission.files.writing import write_atomically
from fission.session.session import Session
from fission.ui.text.exit_message import exit_message
from fission.ui.text.i18n import _


def report_crash(error: Exception) -> None:
    """By now the front end has restored the terminal, and closed the game, which saves it."""
    session, told = Session.last_played, "".join(traceback.format_exception(error))
    path = data_folder() / "crashes" / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.txt"
    replay = session.command_log.replay() if session else b""
    heading = f"The Fission {__version__}, Python {platform.python_version()}, {platform.platform()}"
    try:
        write_atomically(path, f"{heading}\n\n{told}\n".encode(errors="replace") + replay)
        if replay:
            write_atomically(path.with_suffix(".replay"), replay)
    except BadInput as unwritten:
        remark([told])
        complain(unwritten.problems)
    else:
        remark([_("Something went wrong in the game itself. A report is in {path}").format(path=path)])
    remark(exit_message(session) if session else [])
