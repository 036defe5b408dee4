"""The beats with which a drawn battle opens and ends."""

from collections.abc import Sequence

from fission.core.events import Event
from fission.session.saves import Note
from fission.ui.present.battle.pictures import Beat
from fission.ui.present.battle.view import Banner, BattleScreen, Picture
from fission.ui.text.i18n import _
from fission.ui.text.narration import NARRATOR

_SECONDS = 1.2
#: The events that end a fight, apart from the player's death.
_ENDS = ("victory", "escaped", "goal_lost", "aim_missed")


def opening(screen: BattleScreen, name: str = "") -> Beat:
    return Beat(screen.field, screen.notes, _SECONDS, [], Banner("opening", name or _("Fight!")))


def closing(picture: Picture, events: Sequence[Event]) -> Beat:
    """`events` are those of the fight's last command."""
    ending = [each for each in events if each.type in _ENDS][:1]
    match [each.type for each in ending]:
        case ["victory"]:
            banner = Banner("won", _("Victory"))
        case ["escaped"]:
            banner = Banner("escaped", _("You get away"))
        case _:
            banner = Banner("lost", _("Defeat"))
    told = [Note(each.type, text) for each in ending if (text := NARRATOR.logged(each))]
    return Beat(picture, told, _SECONDS, [], banner)
