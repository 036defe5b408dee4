"""What would come of each order that the player could give now."""

from collections.abc import Mapping

from fission.core.grid import Point, direction_of
from fission.ui.present.battle.forecasts import defences, fates, side_effects, with_causes
from fission.ui.present.battle.pictures import picture_of
from fission.ui.present.battle.view import Choice, Forecast, Picture
from fission.ui.text.i18n import N_, _
from fission.ui.text.names import COMPASS, capital
from fission.ui.text.reaction_words import ally_text
from fission.ui.text.tactics_words import named
from fission.wasteland.tactics import orders, rounds
from fission.wasteland.tactics.events import AllyCalled, Cancelled, Fell, Hurt, Reacted
from fission.wasteland.tactics.field import Battlefield
from fission.wasteland.tactics.orders import Deed, Order
from fission.wasteland.tactics.shapes import Area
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
        self.fails = self._ended.state.result == "failed"

    @property
    def risk(self) -> tuple[bool, bool, int]:
        """Sorts the safest order first."""
        return self._fatal, self.fails, self.harm + self.amy_harm

    def moments(self) -> list[rounds.Moment]:
        """The order as it is carried out: the stroke, and what comes of it."""
        stroke = rounds.Moment(self._before, [], "blows", self._reach(), YOU)
        result = rounds.Moment(self._after, self._after.events, "blows", {})
        if self.order.deed in (Deed.ATTACK, Deed.SHOVE):
            return [stroke, result]
        return (
            [result] if any(isinstance(each, Hurt | Reacted | AllyCalled) for each in result.events) else []
        )

    def _reach(self) -> Area:
        field, here, (deed, way, _ally) = self._before, self._before.state.player.position, self.order
        if deed is not Deed.ATTACK:
            return {here.plus(way): 1}
        return field.area(orders.in_hand(field)[1], here, way)

    def picture(self) -> Picture:
        """The field just after the order. The player's own cell keeps the figure that the list gives."""
        after, at_stake = self._after, rounds.losses(self._after, self._ended)
        harms = cell_harms(after, at_stake, {after.state.player.position: self.harm})
        return picture_of(
            after, after.events, at_stake, harms, foreseen=self._ended.events, lit=self._reach()
        )

    def choice(self, names: dict[str, str]) -> Choice:
        """`names` are the field's `short_names` or `full_names`."""
        deed, way, called = self.order
        ally = self._before.rules.allies.get(called)
        verb = _("call {who}").format(who=named(ally.name)) if ally else _(_VERBS[deed])
        label = " ".join(filter(None, [verb, _(COMPASS[direction_of(way)]) if any(way) else ""]))
        return Choice(
            f"choose {self.order.command}",
            label,
            _("{speaker}: {text}").format(speaker=capital(label), text=self._sentence(names)),
            _("dead") if self._fatal else _("lose") if self.fails else signed(self.harm),
            deed=deed,
            way=way,
            aimed=self.order.is_aimed,
            harm=self.harm,
            amy_harm=self.amy_harm,
            wins=self._wins,
            fatal=self._fatal,
            loses=self._fatal or self.fails,
            by_note=any(isinstance(each, Reacted) and each.note for each in self._after.events),
            ally=named(ally.name) if ally else "",
            ally_id=called,
            rule=ally_text(self._before.rules, ally) if ally else "",
        )

    def forecast(self, names: dict[str, str]) -> Forecast:
        """What the order does at once, what the blows would then do, and why a guard stopped it."""
        before, after, ended = self._before, self._after, self._ended
        spared, reasons = defences(before, after, names)
        sp = before.state.sp - ended.state.sp
        at_once = [*fates(before, after, names), *spared, *side_effects(after, names, blows_matter=True)]
        at_once += [_("{sp} SP").format(sp=sp)] if sp > 1 else []
        if self._wins and after.state.result and self.harm <= 0 and self.amy_harm <= 0:
            return Forecast(at_once, "", [], [])
        later = [
            *self._party_fates(),
            *fates(after, ended, names),
            *side_effects(ended, names, blows_matter=False),
        ]
        later += [_("it would kill you")] if self._fatal else []
        later += [_("you win")] if self._wins else []
        if self.fails:
            later.append(_("the food is lost") if ended.state.aim == "reach" else _("they get through"))
        ending = _("If the round ends then") if after.state.commands_left else _("The round ends")
        return Forecast(at_once, ending, later, reasons)

    def _sentence(self, names: dict[str, str]) -> str:
        """The forecast, with the notes and the rules that bring it about."""
        forecast = self.forecast(names)
        changes = with_causes(forecast.at_once, self._after, names)
        if not forecast.later:
            return _("{changes}. That wins.").format(changes=changes or _("no harm"))
        goes_on = self._after.state.commands_left
        template = _("If the round ends then, {harm}.") if goes_on else _("The round ends: {harm}.")
        harm = with_causes(forecast.later, self._ended, names)
        then = " ".join([*forecast.reasons, template.format(harm=harm)])
        return _("{changes}. {then}").format(changes=changes, then=then) if changes else then

    def _party_fates(self) -> list[str]:
        harm, amy_harm = self.harm, self.amy_harm
        yours = (
            _("you take {damage}") if harm > 0 else _("you regain {damage}") if harm else _("you are not hit")
        )
        hers = [_("Amy takes {damage}").format(damage=amy_harm)] if amy_harm > 0 else []
        return [yours.format(damage=abs(harm)), *hers]


def signed(harm: int) -> str:
    """Harm as a change of HP: `-16`, `0`, or `+4` for mending."""
    return f"{-harm:+}" if harm else "0"


def cell_harms(
    field: Battlefield, at_stake: Mapping[str, int], known: Mapping[Point, int]
) -> dict[Point, int]:
    """The figure for each cell that is in the line of a blow, or whose harm is `known` to be above 0.

    It is what the player would lose by ending the round there. Under a monster it is that monster's loss.
    """
    harms = {cell: harm for cell, harm in known.items() if harm > 0}
    lines = (area for each in field.state.monsters for area in (field.intent(each), field.beyond(each)))
    for cell in {cell for area in lines for cell, damage in area.items() if damage}:
        if cell in known:
            harms[cell] = known[cell]
        elif (body := field.body_at(cell)) and body.kind:
            harms[cell] = at_stake[body.name]
        elif field.is_floor(cell):
            harms[cell] = _harm_on(field, cell)
    return harms


def _harm_on(field: Battlefield, cell: Point) -> int:
    """The player's harm if the round ended after a step to a cell, or else after being put there."""
    twin = field.copy()
    state, start = twin.state, field.state.player.position
    step = Order(Deed.MOVE, cell.minus(start))
    if state.commands_left and start.steps_to(cell) == 1 and not orders.objection(twin, step):
        orders.obey(twin, step)
    else:
        if state.amy and state.amy.position == cell:
            state.amy.position = start
        twin.place(state.player, cell)
        state.commands_left = 0
    return rounds.after_blows(twin).state.player.harm - field.state.player.harm
