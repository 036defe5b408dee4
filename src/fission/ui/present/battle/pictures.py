"""Turns a battlefield into a picture, and the recorded end of a round into a series of them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from fission.core.events import Event
from fission.core.grid import Point
from fission.session.saves import Note
from fission.ui.present.battle.forecasts import short_names
from fission.ui.present.battle.view import Banner, Cell, Fallen, Fighter, GroundKind, Picture, Sign
from fission.ui.text.i18n import _
from fission.ui.text.narration import NARRATOR
from fission.ui.text.tactics_guide import ground_text
from fission.ui.text.tactics_words import named
from fission.wasteland.party import FULL
from fission.wasteland.tactics import rounds
from fission.wasteland.tactics.board import CELLS, HEIGHT, HERE, WIDTH, way_to
from fission.wasteland.tactics.defences import COLLISION
from fission.wasteland.tactics.events import AllyCalled, Fell, Hurt, Mended, Reacted, Shielded
from fission.wasteland.tactics.field import Battlefield
from fission.wasteland.tactics.rules import Ground, Tactics
from fission.wasteland.tactics.state import COMMANDS_A_ROUND, YOU, Body, FieldState

#: The action of a click or a tap on each cell.
TAPS = {cell: f"tap {cell.x} {cell.y}" for cell in CELLS}
TAPPED = {action: cell for cell, action in TAPS.items()}
_GUARD_MARK = "#"


class Beat(NamedTuple):
    """One frame of the end of a round."""

    picture: Picture
    notes: list[Note]  # all that has happened up to it
    seconds: float
    later: list[Event]  # those of the beats to come
    banner: Banner | None = None


def beats_of(moments: Sequence[rounds.Moment]) -> Iterator[Beat]:
    notes: list[Note] = []
    later = [each for moment in moments for each in moment.events]
    for field, events, phase, striking, striker in moments:
        later = later[len(events) :]
        notes = notes + [Note(each.type, text) for each in events if (text := NARRATOR.logged(each))]
        strongest = max(striking.values(), default=0)
        landing = [cell for cell, damage in striking.items() if 4 * damage >= strongest]
        picture = picture_of(
            field, events, landing=landing, striker=striker, shows_plans=phase != "aftermath"
        )
        tells = any(isinstance(each, Hurt | Reacted | Fell | AllyCalled) for each in events)
        yield Beat(picture, notes, 0.45 if tells else 0.12 if phase == "moves" else 0.15, later)


def picture_of(
    field: Battlefield,
    events: Sequence[Event] = (),
    at_stake: Mapping[str, int] = {},
    harms: Mapping[Point, int] = {},
    *,
    foreseen: Sequence[Event] = (),
    lit: Collection[Point] = (),
    landing: Collection[Point] = (),
    striker: str = "",
    shows_plans: bool = True,
) -> Picture:
    """The field, with the HP that the events took marked on their cells.

    `harms` are the cells' figures, and `foreseen` the events with which the round would end.
    """
    state, rules, names = field.state, field.rules, short_names(field)
    player, *others = (
        _fighter(field, each, names[each.name], at_stake.get(each.name, 0), shows_plans)
        for each in field.bodies()
    )
    attackers, damage, losses = defaultdict[Point, str](str), Counter[Point](), Counter[Point]()
    for fighter in others:
        for cell, amount in (*fighter.blow, *fighter.beyond):
            attackers[cell] += fighter.id if amount else ""
            damage[cell] += amount
    places, signs = {each.id: each.position for each in (player, *others)}, dict[Point, Sign]()
    for each in events:
        if isinstance(each, Hurt):
            losses[Point(each.x, each.y)] += each.damage
            if each.cause == COLLISION:
                signs[Point(each.x, each.y)] = "collision"
        elif isinstance(each, Shielded | Mended) and each.fighter in places:
            signs[places[each.fighter]] = "mended" if isinstance(each, Mended) else "shielded"
    goals = dict.fromkeys(state.goals, _("food") if state.aim == "reach" else _("goal"))
    present = {name for row in state.ground for name in row}
    return Picture(
        size=Point(WIDTH, HEIGHT),
        cells=[
            Cell(
                at,
                TAPS[at],
                field.ground_name(at),
                goals.get(at, ""),
                attackers[at],
                damage.get(at, 0),
                harms.get(at),
                at in lit,
                at in landing,
                losses.get(at, 0),
                signs.get(at, ""),
            )
            for at in CELLS
        ],
        grounds={name: _ground(rules, each) for name, each in rules.ground.items() if name in present},
        player=player,
        amy=others.pop(0) if state.amy else None,
        monsters=others,
        aim=_aim(state),
        goal_is_food=state.aim == "reach",
        round=state.round,
        commands_left=state.commands_left,
        commands_a_round=COMMANDS_A_ROUND + state.extra_commands,
        coming=len(state.coming),
        notes_at_work=[each.note for each in (*events, *foreseen) if isinstance(each, Reacted) and each.note],
        fallen=[
            Fallen(each.name, each.kind, each.position, "dead" if field.is_floor(each.position) else "sunk")
            for each in field.fallen
            if each.name not in places  # a newcomer may have taken the letter
        ],
        striker=striker,
        ally=next((each.ally for each in events if isinstance(each, AllyCalled)), ""),
    )


def _fighter(field: Battlefield, body: Body, called: str, at_stake: int, shows_plans: bool) -> Fighter:
    kind, conditions = field.kind_of(body) if body.kind else None, field.conditions_of(body)
    name = named(kind.name) if kind else _("you") if body.name == YOU else _("Amy")
    steps = shows_plans and body is field.state.amy
    way = rounds.amy_step(field).minus(body.position) if steps else body.aim
    fighter = Fighter(
        id=body.name,
        kind=body.kind or body.name,
        name=name,
        called=called,
        label=name if body.hp or body.name == YOU else _("weak"),
        position=body.position,
        hp=body.hp,
        most_hp=max(body.hp, kind.hp if kind else FULL // 10),
        at_stake=at_stake,
        conditions=[named(each.name) for each in conditions],
        condition_ids=list(body.conditions),
        marks="".join(each.mark for each in conditions),
        facing=way_to(HERE, way) if way and any(way) else None,
    )
    if not kind:
        return fighter
    guarded, shape = field.is_guarded(body), field.blow_of(body).shape
    return replace(
        fighter,
        conditions=[_("guarded"), *fighter.conditions] if guarded else fighter.conditions,
        marks=_GUARD_MARK * guarded + fighter.marks,
        lobs_at=body.position.plus(body.aim) if shape == "lob" and body.aim else None,
        in_lines=shape in ("ray", "beam", "cross"),
        boss=kind.boss,
        guarded=guarded,
        changes_at=kind.phase.hp if kind.phase else None,
        beyond=list(field.beyond(body).items()) if shows_plans else [],
        label=f"{body.name}{body.hp}",
        blow=list(field.intent(body).items()) if shows_plans else [],
        figure=kind.figure or [f"({kind.name[0]})", "/ \\"],
        portrait=kind.portrait,
        colour=kind.colour,
    )


def _ground(rules: Tactics, ground: Ground) -> GroundKind:
    name = named(ground.name)
    label = f"{name} {ground.damage}+{ground.damage}" if ground.damage else name
    return GroundKind(
        name, ground_text(rules, ground), label, ground.figure, ground.mark or "", ground.colour
    )


def _aim(state: FieldState) -> str:
    aims = {
        "survive": _("Last until round {rounds} ends").format(rounds=state.rounds),
        "escort": _("Get Amy to the far side") if state.amy else _("Get to the far side"),
        "hold": _("Keep them off the goal until round {rounds} ends").format(rounds=state.rounds),
        "reach": _("Reach the food first"),
    }
    return aims.get(state.aim, "")
