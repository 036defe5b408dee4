"""After an unexpected error: a report that holds what is needed to repeat it."""

import platform
import traceback
from datetime import datetime

from fission import __version__
from fission.cli.output import complain, remark
from fission.core.problems import BadInput
from fission.storage.files import write_atomically
from fission.storage.folders import data_folder
from fission.storage.sitting import Sitting
from fission.ui.common.farewell import farewell
from fission.ui.common.i18n import _


def report_crash(error: Exception) -> None:
    """By now the front end has restored the terminal, and closed the game, which saves it."""
    sitting, told = Sitting.latest, "".join(traceback.format_exception(error))
    path = data_folder() / "crashes" / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}.txt"
    replay = sitting.trail.replay() if sitting else b""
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
    remark(farewell(sitting) if sitting else [])
