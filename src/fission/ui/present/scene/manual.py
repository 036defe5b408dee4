"""The manual of a story that plays by itself."""

from collections.abc import Mapping

from fission.ui.controls.actions import Action
from fission.ui.controls.keys import ACTIONS
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _


def chapters(keys: Mapping[Action, str], skip_key: str) -> list[Chapter]:
    """`keys` names the key for each action."""
    table = [
        ("Enter", _("Complete the line, then go on")),
        ("1-9", _("Make a choice")),
        (_("Left"), _("Step back")),
        (skip_key, _("Skip what you have read, and then to the next choice")),
        *(
            (keys[action], _(ACTIONS[action][1]))
            for action in (Action.AUTO, Action.HISTORY, Action.SAVE, Action.SETTINGS, Action.QUIT)
        ),
    ]
    return [Chapter(_("Reading a story"), [], table)]
