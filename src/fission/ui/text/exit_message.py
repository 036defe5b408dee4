"""What is said on leaving a game."""

import shlex

from fission.files.folders import save_owner
from fission.session.session import Session
from fission.ui.text.i18n import _, explain


def exit_message(session: Session, *, window: bool = False) -> list[str]:
    lines = [explain(problem) for problem in session.troubles]
    if session.autosaved and not lines and not session.game.outcome:
        name = f"{session.autosaved.stem} --window" if window else session.autosaved.stem
        name += f" {shlex.quote(owner.path)}" if (owner := save_owner.get()) else ""
        lines.append(_("Saved. To go on: fission play --load {name}").format(name=name))
    return lines
