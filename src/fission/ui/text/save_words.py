"""Saves, in words."""

from fission.core.text import printable
from fission.modes.story.scripts import BUILT_IN
from fission.session.loading import UnopenedSave
from fission.session.save_list import ListedSave
from fission.session.saves import is_autosave
from fission.ui.text.i18n import _
from fission.ui.text.names import listed, rules_name
from fission.ui.text.narration import WORDINGS


def save_name(save: ListedSave) -> str:
    return _("(autosave)") if is_autosave(save.path) else save.path.stem


def save_summary(save: ListedSave) -> str:
    """Which game or story it holds, and how far that has come."""
    if not (about := save.about) or not save.mode:
        return _("cannot be read")
    game = _(WORDINGS[save.mode].name)
    title = game if save.title in BUILT_IN else _("{game}: {title}").format(game=game, title=save.title)
    day = _("day {day}").format(day=about.day) if about.day else ""
    scene = "" if about.scene == f"{save.mode.value}: {save.title}"[:60] else about.scene  # as 0.1.0 wrote it
    return printable(listed([part for part in (title, day, rules_name(about.rules or ""), scene) if part]))


def other_way(error: UnopenedSave) -> str:
    return _("Play the save's own copy") if error.own_copy else _("Load the previous copy")
