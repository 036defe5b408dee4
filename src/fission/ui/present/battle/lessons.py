"""The advice of a journey's first fights."""

from collections.abc import Mapping

from fission.ui.present.battle.previews import Preview
from fission.ui.text.i18n import _
from fission.wasteland.tactics.field import Battlefield
from fission.wasteland.tactics.orders import WAIT, Deed, Order


def lesson(field: Battlefield, previews: Mapping[Order, Preview], can_undo: bool, *, by_taps: bool) -> str:
    """What a newcomer most needs to know about this position, with a placeholder for each key."""
    amy, last, waiting = field.state.amy, field.state.commands_left == 1, previews[WAIT]
    if waiting.fails:
        return _("A monster is on the goal. Kill it or move it before the round ends.")
    if any(order.deed is Deed.SHOVE and each.stops_a_blow for order, each in previews.items()):
        return _("Shove ({shove}) a monster into something, and it loses its blow.")
    if waiting.amy_harm > 0 and amy and not amy.hp:
        return _("Amy is too hungry to step clear. Move onto her to change places, or feed her.")
    if waiting.harm > 0 and last and not can_undo:
        return _("The blows land after this command. Step off the marked cells.")
    if waiting.harm > 0 and last:
        return _("The blows land after this command. Step off the marked cells, or undo ({undo}).")
    if waiting.harm > 0 and by_taps:
        return _("Striped cells are hit after your two commands. Tap a monster to attack, then step clear.")
    if waiting.harm > 0:
        return _("Marked cells are hit after your two commands. Attack ({attack}), then step clear.")
    if waiting.amy_harm > 0:
        return _("Amy cannot get clear by herself. Kill or shove what aims at her, or step in its way.")
    if last:
        return _("You are safe here. Attack ({attack}), or wait ({rest}). Their blows hit each other too.")
    if by_taps:
        return _(
            "You have two commands. Tap a cell or a monster to see what would happen, and again to do it."
        )
    return _("You have two commands. Walk with {move}, and attack with {attack}.")
