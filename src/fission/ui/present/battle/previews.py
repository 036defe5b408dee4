"""What would come of each order that the player could give now, and the advice that follows from that."""

from fission.core.grid import direction_of
from fission.ui.present.battle.pictures import picture_of
from fission.ui.present.battle.view import Choice, Picture
from fission.ui.text.i18n import N_, _
from fission.ui.text.names import COMPASS, capital, listed
from fission.ui.text.tactics_words import named
from fission.wasteland.tactics import orders, rounds
from fission.wasteland.tactics.events import Cancelled, Fell
from fission.wasteland.tactics.field import Battlefield
from fission.wasteland.tactics.orders import Deed, Order
from fission.wasteland.tactics.state import AMY, YOU

_VERBS = {Deed.MOVE: "", Deed.ATTACK: N_("attack"), Deed.SHOVE: N_("shove"), Deed.WAIT: N_("wait")}


class Preview:
    """An order, tried on copies of the field."""

    def __init__(self, field: Battlefield, order: Order) -> None:
        self.order = order
        self._before, self._after = field, field.copy()
        orders.obey(self._after, order)
        self._ended = rounds.after_blows(self._after)
        #: What each fighter would lose by the order and the blows together.
        self.losses = rounds.losses(field, self._ended)
        self.harm, self.amy_harm = self.losses[YOU], self.losses.get(AMY, 0)
        self.stops_a_blow = any(isinstance(each, Cancelled | Fell) for each in self._after.events)
        self._fatal = not self._ended.state.player.hp
        self._wins = self._ended.state.result == "won" and not self._fatal

    def picture(self) -> Picture:
        field, here, (deed, way, _ally) = self._before, self._before.state.player.position, self.order
        lit = field.area(orders.in_hand(field)[1], here, way) if deed is Deed.ATTACK else [here.plus(way)]
        return picture_of(self._after, self._after.events, rounds.losses(self._after, self._ended), lit=lit)

    def choice(self) -> Choice:
        deed, way, ally = self.order
        verb = (
            _("call {who}").format(who=named(self._before.rules.allies[ally].name))
            if ally
            else _(_VERBS[deed])
        )
        label = " ".join(filter(None, [verb, _(COMPASS[direction_of(way)]) if any(way) else ""]))
        return Choice(
            f"choose {self.order.command}",
            label,
            _("{speaker}: {text}").format(speaker=capital(label), text=self._forecast()),
            _("dead") if self._fatal else str(-self.harm),
            deed=deed,
            way=way,
            aimed=self.order.is_aimed,
            harm=self.harm,
            amy_harm=self.amy_harm,
            wins=self._wins,
        )

    def _forecast(self) -> str:
        """What the order does at once, and what the blows would then do."""
        after, sp = self._after, self._before.state.sp - self._ended.state.sp
        at_once = _monster_fates(self._before, after)
        at_once += [
            _("{letter} loses its blow").format(letter=each.monster)
            for each in after.events
            if isinstance(each, Cancelled)
        ]
        at_once += [_("{sp} SP").format(sp=sp)] if sp > 1 else []
        if self._wins and after.state.result and not (self.harm or self.amy_harm):
            return _("{changes}. That wins.").format(changes=listed(at_once) or _("no harm"))
        parts = [_("you take {damage}").format(damage=self.harm) if self.harm > 0 else _("you are not hit")]
        parts += [_("Amy takes {damage}").format(damage=self.amy_harm)] if self.amy_harm else []
        parts += _monster_fates(after, self._ended)
        parts += [_("it would kill you")] if self._fatal else []
        parts += [_("you win")] if self._wins else []
        parts += [_("the food is lost")] if self._ended.state.result == "failed" else []
        last = not after.state.commands_left
        template = _("The round ends: {harm}.") if last else _("If the round ends then, {harm}.")
        then = template.format(harm=listed(parts))
        return _("{changes}. {then}").format(changes=listed(at_once), then=then) if at_once else then


def _monster_fates(before: Battlefield, after: Battlefield) -> list[str]:
    lost = rounds.losses(before, after)
    return [
        (_("{letter} dies") if damage >= each.hp else _("{letter} takes {damage}")).format(
            letter=each.name, damage=damage
        )
        for each in before.state.monsters
        if (damage := lost[each.name]) > 0
    ]


def lesson(field: Battlefield, previews: dict[Order, Preview], can_undo: bool) -> str:
    """What a newcomer most needs to know about this position, with a placeholder for each key."""
    amy, last, waiting = field.state.amy, field.state.commands_left == 1, previews[orders.WAIT]
    if any(order.deed is Deed.SHOVE and each.stops_a_blow for order, each in previews.items()):
        return _("Shove ({shove}) a monster into something, and it loses its blow.")
    if waiting.amy_harm and amy and not amy.hp:
        return _("Amy is too hungry to step clear. Move onto her to change places, or feed her.")
    if waiting.harm and last and not can_undo:
        return _("The blows land after this command. Step off the marked cells.")
    if waiting.harm and last:
        return _("The blows land after this command. Step off the marked cells, or undo ({undo}).")
    if waiting.harm:
        return _("Marked cells are hit after your two commands. Attack ({attack}), then step clear.")
    if waiting.amy_harm:
        return _("Amy cannot get clear by herself. Kill or shove what aims at her, or step in its way.")
    if last:
        return _("You are safe here. Attack ({attack}), or wait ({rest}). Their blows hit each other too.")
    return _("You have two commands. Walk with {move}, and attack with {attack}.")
