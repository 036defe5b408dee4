"""The parts of a round that the player does not play.

Each part is a generator that yields between its steps, so that `finish` can record them for an animation.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from msgspec import Struct

from fission.core.events import Event
from fission.core.grid import Point
from fission.wasteland.tactics import monsters
from fission.wasteland.tactics.board import CELLS, NEIGHBOURS
from fission.wasteland.tactics.field import Battlefield
from fission.wasteland.tactics.shapes import Area
from fission.wasteland.tactics.state import AMY, COMMANDS_A_ROUND, YOU, Body

#: The blows land, then the ground and conditions do their damage, and then the monsters move.
Phase = Literal["blows", "aftermath", "moves"]


class Forecast(Struct, frozen=True):
    """The harm to the player and to Amy if the round ended now. Mending can make it negative."""

    player: int
    amy: int


class Moment(NamedTuple):
    """One step of the end of a round: its events, and the field that they leave."""

    field: Battlefield
    events: list[Event]
    phase: Phase
    striking: Area  # the cells of the blow that is about to land
    striker: str = ""  # the name of the body that deals it


def is_over(field: Battlefield) -> bool:
    return bool(field.state.result) or not field.state.player.hp


def check_victory(field: Battlefield) -> None:
    """Mark the fight as won if its aim is met. Killing every monster meets any aim."""
    state = field.state
    runner = state.amy if state.aim == "escort" and state.amy else state.player
    waves_to_come = state.coming and state.aim == "kill"
    has_arrived = runner.position in state.goals and state.aim != "hold"
    if not state.result and (has_arrived or not (state.monsters or waves_to_come)):
        state.result = "won"


def declare(field: Battlefield) -> Iterator[Body]:
    """Start a round: bring in a waiting monster, and yield each once it has moved and declared its blow."""
    state, field.stage = field.state, "moves"
    monsters.rout(field)
    known = [each.name for each in state.monsters] if state.round > 1 else []
    monsters.bring_in(field)
    field.watch_monsters()
    marked: set[Point] = set()
    for monster in field.state.monsters:
        if monster.hp and field.state.player.hp:
            monsters.take_turn(field, monster, marked)
            yield monster
    if field.watched:
        for monster in state.monsters:
            if monster.name not in known:
                field.notice("arrival", monster)
        if state.round == 1:
            field.notice("fight")
        field.notice("round")
    field.settle()
    field.stage = "orders"
    check_victory(field)


def wait(field: Battlefield) -> None:
    """Give up the rest of the round's commands."""
    field.state.commands_left, field.stage = 0, "blows"
    field.notice("wait")
    field.settle()
    check_victory(field)


def resolve(field: Battlefield) -> Iterator[Body | None]:
    """End a round: Amy steps, the blows land, and ground and conditions do their damage.

    Yields each monster just before it strikes, and None after each step.
    """
    state, field.stage = field.state, "blows"
    if state.amy and (cell := amy_step(field)) != state.amy.position:
        field.place(state.amy, cell)
        check_victory(field)
        yield None
    for monster in state.monsters:
        if monster.hp and monster.aim is not None and not is_over(field):
            yield monster
            field.land_blow(monster)
            field.settle()
            yield None
    if not is_over(field):
        field.notice("round_end")
        field.settle()
    if not is_over(field):
        _apply_lasting_harm(field)
        field.settle()
        check_victory(field)
    if not is_over(field):
        if state.aim in ("reach", "hold") and any(each.position in state.goals for each in state.monsters):
            state.result = "failed"
        elif state.rounds and state.round >= state.rounds:
            state.result = "won"


def next_round(field: Battlefield) -> Iterator[Body]:
    state = field.state
    state.round += 1
    state.extra_commands, state.owed_commands = state.owed_commands, 0
    state.commands_left = COMMANDS_A_ROUND + state.extra_commands
    state.struck_with = state.spent_in_round = ()
    yield from declare(field)


def run(steps: Iterable[object]) -> None:
    """Play a part of a round without recording its steps."""
    for _step in steps:
        pass


def finish(field: Battlefield) -> list[Moment]:
    """After a round's last command, land the blows and start the next round. Returns each step of that."""
    moments: list[Moment] = []
    recorded = 0

    def record(phase: Phase, striker: Body | None = None) -> None:
        nonlocal recorded
        striking, name = (field.intent(striker), striker.name) if striker else ({}, "")
        moments.append(Moment(field.copy(), field.events[recorded:], phase, striking, name))
        recorded = len(field.events)

    if field.state.commands_left and not is_over(field):
        return []
    record("blows")
    for striker in () if is_over(field) else resolve(field):
        record("blows", striker)
    if len(field.events) > recorded:
        record("aftermath")
    for _monster in () if is_over(field) else next_round(field):
        record("moves")
    if len(field.events) > recorded and field.watched:
        record("moves")
    return moments


def after_blows(field: Battlefield) -> Battlefield:
    """A copy of the field as it would be if the round ended now, by waiting if any command is left."""
    twin = field.copy()
    if twin.state.commands_left and "wait" in twin.watched and not is_over(twin):
        wait(twin)
    if not is_over(twin):
        run(resolve(twin))
    return twin


def losses(before: Battlefield, after: Battlefield) -> dict[str, int]:
    """The harm to each body between two states, by name, less what is mended. A monster's is its HP."""
    later = {body.name: -body.hp if body.kind else body.harm for body in after.bodies()}
    return {
        each.name: later.get(each.name, 0) + (each.hp if each.kind else -each.harm)
        for each in before.bodies()
    }


def forecast(field: Battlefield) -> Forecast:
    lost = losses(field, after_blows(field))
    return Forecast(lost[YOU], lost.get(AMY, 0))


def _apply_lasting_harm(field: Battlefield) -> None:
    """Apply the damage of ground and conditions, and age both by a round."""
    for body in field.bodies():
        if field.ground_name(body.position) and (ground := field.hazard_for(body, body.position)):
            field.hurt_by_ground(body, ground)
        if body.conditions:
            for condition in field.conditions_of(body):
                field.hurt(body, condition.damage, condition.name)
            body.conditions = {name: max(0, left - 1) for name, left in body.conditions.items() if left != 1}
    for cell, name in _cells_with_ground(field.state.ground):
        if becomes := field.rules.ground[name].becomes:
            field.set_ground(cell, "" if becomes == "floor" else becomes)


@lru_cache(maxsize=256)
def _cells_with_ground(ground: tuple[tuple[str, ...], ...]) -> list[tuple[Point, str]]:
    """The cells that are not open floor."""
    return [(cell, name) for cell in CELLS if (name := ground[cell.y][cell.x])]


def amy_step(field: Battlefield) -> Point:
    """Where Amy will be when the blows land. In an escort she heads for the goal, even if weak."""
    state, amy = field.state, field.state.amy
    assert amy
    start, escorted = amy.position, state.aim == "escort"
    if field.is_rooted(amy) or not (amy.hp or escorted):
        return start

    def danger(cell: Point) -> int:
        blows = field.threat(amy, cell) if amy.hp else 0
        ground = field.hazard_for(amy, cell)
        return blows + (1 + ground.damage * (1 if cell == start else 2) if ground else 0)

    if not escorted and not danger(start):
        return start
    cells = [start, *(cell for cell in NEIGHBOURS[start] if field.is_free(cell))]
    if not escorted:
        player = state.player.position
        return min(cells, key=lambda cell: (danger(cell), cell != start, cell.steps_to(player)))
    to_go = monsters.distances(field, state.goals, partial(field.is_safe_for, amy))
    return min(
        cells, key=lambda cell: (0 if cell in state.goals else danger(cell), to_go.get(cell, len(to_go)))
    )
