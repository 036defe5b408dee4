"""The current battle in sentences. Places are told from where the player stands."""

from fission.core.grid import Point, direction_of
from fission.session.session import Session
from fission.ui.plain.guide import CONTROLS
from fission.ui.present.battle.presenter import BattlePresenter
from fission.ui.present.battle.view import BattleScreen, Choice, Fighter, Picture
from fission.ui.text.i18n import _, ngettext
from fission.ui.text.names import COMPASS, capital, listed, way_to
from fission.wasteland.tactics.orders import Deed


def _presenter(session: Session) -> BattlePresenter:
    return BattlePresenter(session, lambda: CONTROLS | {"rest": '"wait"'})


def describe_battle(session: Session) -> list[str]:
    """What is said after each command: who is where, what is coming, and what each move would cost."""
    view = _presenter(session).view()
    return _summary(view) + ([view.lesson] if view.lesson else [])


def look_at_battle(session: Session) -> list[str]:
    """The description, and then the cells that each blow will fall on, and all the rules in play."""
    view = (presenter := _presenter(session)).view()
    field, lines, here = view.field, _summary(view), view.field.player.position
    for monster in field.monsters:
        if worst := sorted(monster.blow + monster.beyond, key=lambda hit: (-hit[1], hit[0].steps_to(here)))[
            :8
        ]:
            cells = "; ".join(f"{_way(field, cell)}: {damage}" for cell, damage in worst)
            lines.append(
                _("The blow of {letter} falls on: {cells}.").format(letter=monster.called, cells=cells)
            )
    for name, ground in field.grounds.items():
        places = "; ".join(_way(field, cell.position) for cell in field.cells if cell.ground == name)
        lines.append(f"{capital(ground.name)}: {places}.")
    first, last = (_way(field, field.cells[end].position) for end in (0, -1))
    lines.append(_("The field runs from {first} to {last}.").format(first=first, last=last))
    lines += [f"{each.about} {each.rule}" for each in view.choices if each.ally]
    return [*lines, *presenter.facts(), *(f"{each.name}: {each.facts}." for each in view.weapons)]


def _way(field: Picture, cell: Point) -> str:
    return way_to(cell.minus(field.player.position))


def _summary(view: BattleScreen) -> list[str]:
    field, left = view.field, view.field.commands_left
    opening = [
        _("Round {number}.").format(number=field.round),
        ngettext("{count} command left.", "{count} commands left.", left).format(count=left),
        *([f"{field.aim}."] if field.aim else []),
        *([f"{view.prize}."] if view.prize and field.round == 1 else []),
    ]
    lines = [" ".join(opening), *(_monster(field, each) for each in field.monsters)]
    if party := _party(field):
        lines.append(" ".join(party))
    costs = [_cost(each) for each in view.choices if each.deed in (Deed.MOVE, Deed.WAIT)]
    lines.append(_("Harm if you: {costs}.").format(costs="; ".join(costs)))
    lines += [
        each.about
        for each in view.choices
        if each.deed in (Deed.ATTACK, Deed.SHOVE) or (each.by_note and not each.ally)
    ]
    if calls := [
        f"{each.action.removeprefix('choose ')} ({each.ally})" for each in view.choices if each.ally
    ]:
        lines.append(_("Allies, whom look tells of: {calls}.").format(calls=listed(calls)))
    return lines


def _monster(field: Picture, monster: Fighter) -> str:
    blow = dict(monster.blow)
    hits = [
        _("{who} for {damage}").format(who=each.called, damage=blow[cell])
        for cell, each in field.fighters().items()
        if blow.get(cell)
    ]
    idle = _("aims at nobody") if blow else _("plans no blow")
    plan = _("aims at {targets}").format(targets=listed(hits)) if hits else idle
    facts = [_("HP {hp}").format(hp=monster.hp), *monster.conditions, _way(field, monster.position)]
    facts += [_("changes at {hp}").format(hp=monster.changes_at)] if monster.changes_at else []
    lettered = _("{name} {letter}").format(name=monster.name, letter=monster.id)
    who = lettered if monster.called == monster.id else monster.called
    return capital(_("{who}: {facts}; {plan}.").format(who=who, facts=listed(facts), plan=plan))


def _party(field: Picture) -> list[str]:
    told = []
    if field.player.conditions:
        told.append(_("You are {condition}.").format(condition=listed(field.player.conditions)))
    if amy := field.amy:
        still = _("stays") if amy.hp else _("is too weak to step")
        plan = _("will step {way}").format(way=_(COMPASS[direction_of(amy.facing)])) if amy.facing else still
        told.append(_("Amy is {way}, and {plan}.").format(way=_way(field, amy.position), plan=plan))
    if goals := [cell.position for cell in field.cells if cell.goal]:
        nearest = min(goals, key=field.player.position.steps_to)
        told.append(_("The goal is {way}.").format(way=_way(field, nearest)))
    return told


def _cost(choice: Choice) -> str:
    amy = [_("Amy {damage}").format(damage=choice.amy_harm)] if choice.amy_harm > 0 else []
    harm = str(choice.harm) if choice.harm >= 0 else _("you regain {damage}").format(damage=-choice.harm)
    return listed([f"{choice.label} {harm}", *amy, *([choice.value] if choice.loses else [])])
