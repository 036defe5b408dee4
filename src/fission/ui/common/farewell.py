"""What is said on leaving a game."""

from fission.storage.sitting import Sitting
from fission.ui.common.i18n import _, explain


def farewell(sitting: Sitting, *, window: bool = False) -> list[str]:
    lines = [explain(problem) for problem in sitting.troubles]
    if sitting.autosaved and not lines and not sitting.game.outcome:
        name = sitting.autosaved.stem + " --window" * window
        lines.append(_("Saved. To go on: fission play --load {name}").format(name=name))
    return lines
