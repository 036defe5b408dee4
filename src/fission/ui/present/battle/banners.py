"""The beats with which a drawn battle opens and ends."""

from collections.abc import Sequence

from msgspec.structs import replace

from fission.core.events import Event
from fission.session.saves import Note
from fission.ui.present.battle.pictures import Beat
from fission.ui.present.battle.view import Banner, BattleScreen, Fallen, Picture
from fission.ui.text.i18n import _
from fission.ui.text.narration import NARRATOR
from fission.wasteland.events import Victory

_SECONDS = 1.2


def opening(screen: BattleScreen, name: str = "") -> Beat:
    return Beat(screen.field, screen.notes, _SECONDS, [], Banner("opening", name or _("Fight!")))


def rout(picture: Picture, routed: Event) -> Beat:
    """The last monster of the picture runs away."""
    fled = [Fallen(each.id, each.kind, each.position, "fled") for each in picture.monsters]
    told = [Note(routed.type, NARRATOR.logged(routed) or "")]
    return Beat(replace(picture, monsters=[], fallen=[*picture.fallen, *fled]), told, _SECONDS / 2, [])


def closing(picture: Picture, events: Sequence[Event], *, lost: bool) -> Beat:
    """`events` are those of the fight's last command. A fight that is neither won nor lost has been fled."""
    won = [Note(each.type, NARRATOR.logged(each) or "") for each in events if isinstance(each, Victory)]
    if won:
        return Beat(picture, won, _SECONDS, [], Banner("won", _("Victory")))
    banner = Banner("lost", _("Defeat")) if lost else Banner("escaped", _("You get away"))
    return Beat(picture, [], _SECONDS, [], banner)
