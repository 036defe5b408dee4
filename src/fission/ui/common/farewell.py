"""What is said on leaving a game."""

from fission.storage.sitting import Sitting
from fission.ui.common.i18n import _, explain


def farewell(sitting: Sitting) -> list[str]:
    lines = [explain(problem) for problem in sitting.troubles]
    if sitting.autosaved and not lines and not sitting.game.outcome:
        lines.append(_("Saved. To go on: fission play --load {name}").format(name=sitting.autosaved.stem))
    return lines
