"""How a monster arrives, moves and chooses its blow. None of it is random."""

from collections.abc import Callable, Iterable, Sequence
from string import ascii_uppercase

from fission.core.events import event
from fission.core.grid import Point
from fission.wasteland.tactics.board import EDGE, HERE, NEIGHBOURS
from fission.wasteland.tactics.events import Routed
from fission.wasteland.tactics.field import Battlefield
from fission.wasteland.tactics.rules import MOST_MONSTERS, Blow, Tactics
from fission.wasteland.tactics.shapes import SHAPES
from fission.wasteland.tactics.state import Body

_FAR = 99
#: A blow is declared only if the target would take at least its damage divided by this.
_WORTHWHILE = 4


def fresh_monster(rules: Tactics, kind: str, letter: str, cell: Point) -> Body:
    """A monster as it enters a fight."""
    monster = rules.monsters[kind]
    return Body(letter, cell, monster.hp, kind, dict.fromkeys(monster.begins, 0))


def rout(field: Battlefield) -> None:
    """Make the last monster of a beaten pack run away, if its kind `routs`."""
    state = field.state
    if state.slain and len(state.monsters) == 1 and not state.coming and state.aim != "reach":
        [last] = state.monsters
        if field.kind_of(last).routs:
            state.monsters = []
            field.events.append(Routed(monster=last.name, name=field.kind_name(last)))


def bring_in(field: Battlefield) -> None:
    """Put the next waiting monster on the free edge cell that is farthest from the player."""
    state = field.state
    free = [cell for cell in EDGE if field.is_free(cell) and cell not in state.goals] if state.coming else []
    if free and len(state.monsters) < MOST_MONSTERS:
        kind, state.coming = state.coming[0], state.coming[1:]
        cell = max(free, key=lambda cell: (not field.ground_name(cell), cell.steps_to(state.player.position)))
        fresh = ascii_uppercase[state.slain + len(state.monsters) :] + ascii_uppercase
        letter = next(each for each in fresh if all(each != other.name for other in state.monsters))
        newcomer = fresh_monster(field.rules, kind, letter, cell)
        state.monsters = sorted([*state.monsters, newcomer], key=lambda each: each.name)
        field.events.append(event("newcomer", monster=letter, name=field.kind_name(newcomer)))


def take_turn(field: Battlefield, monster: Body, marked: set[Point]) -> None:
    """Move a monster, and declare its blow if one can land. `marked` holds the cells of earlier blows."""
    kind, targets, goals = field.kind_of(monster), _targets(field, monster), field.state.goals
    monster.aim = None
    if any(each.stuns for each in field.conditions_of(monster)):
        return
    places = _within_reach(field, monster)
    if kind.hunts == "goal" and goals:  # it strikes only from where its way there takes it
        places = {_nearest(field, monster, places, goals): 0}
    hungry = field.state.aim == "reach" and kind.hunts == "amy"
    if monster.winded or hungry:
        monster.winded = False
        _go(field, monster, _nearest(field, monster, places, goals[:1] if hungry else targets[:1]))
        return
    blow = kind.next_blow if kind.next_blow and monster.blows % 2 else kind.blow
    start, monster.position = monster.position, Point(-1, -1)  # so that it is not in its own way
    plans = (_best_blow(field, monster, blow, places, target, marked) for target in targets)
    plan = next(filter(None, plans), None)
    monster.position = start
    cell, aim = plan or (_nearest(field, monster, places, targets[:1]), None)
    _go(field, monster, cell)
    if aim is not None and monster.hp:
        monster.aim, monster.winded = aim, kind.rests
        monster.blows += 1
        marked.update(cell for cell, damage in field.intent(monster).items() if damage * 2 >= blow.damage)


def _go(field: Battlefield, monster: Body, cell: Point) -> None:
    if cell != monster.position:
        field.place(monster, cell)


def _targets(field: Battlefield, monster: Body) -> list[Point]:
    """The positions of the player and Amy, with the monster's preferred target first."""
    player, amy, hunts = field.state.player, field.state.amy, field.kind_of(monster).hunts
    if not amy:
        return [player.position]
    near = monster.position.steps_to
    for_amy = hunts == "amy" or (hunts == "nearest" and near(amy.position) < near(player.position))
    return [amy.position, player.position] if for_amy else [player.position, amy.position]


def _within_reach(field: Battlefield, monster: Body) -> dict[Point, int]:
    """The cells where a monster can end its move, each with its steps, avoiding harmful ground."""
    kind = field.kind_of(monster)
    steps, edge = {monster.position: 0}, [monster.position]
    taken = {body.position for body in field.bodies()}

    def is_open(cell: Point) -> bool:
        return cell not in taken and (not field.ground_name(cell) or field.is_safe_for(monster, cell))

    for step in range(1, 1 + (0 if field.is_rooted(monster) else kind.moves)):
        edge = [cell for inner in edge for cell in NEIGHBOURS[inner] if cell not in steps]
        edge = [cell for cell in dict.fromkeys(edge) if kind.gait == "leaps" or is_open(cell)]
        steps.update(dict.fromkeys(edge, step))
    if kind.gait == "leaps":
        return {cell: count for cell, count in steps.items() if not count or is_open(cell)}
    return steps


def _best_blow(
    field: Battlefield, monster: Body, blow: Blow, places: dict[Point, int], target: Point, marked: set[Point]
) -> tuple[Point, Point] | None:
    """The cell and aim for a monster's blow. Safety counts first, then damage less that to other monsters."""
    state, shape, shy = field.state, SHAPES[blow.shape], field.kind_of(monster).gait == "shies"
    best, best_rank = None, None
    for cell, steps in places.items():
        for aim in shape.aims_at(blow, cell, target) if blow.damage or shape.AIMED else (HERE,):
            area = shape.area(field, blow, cell, aim)
            if blow.damage and area.get(target, 0) * _WORTHWHILE < blow.damage:
                continue
            friends = sum(area.get(each.position, 0) for each in state.monsters)
            rank = (
                not field.hazard_for(monster, cell),
                cell not in marked,
                2 * area.get(target, 0) - friends,
                cell.steps_to(state.player.position) if shy or not blow.damage else 0,
                -steps,
            )
            if best_rank is None or rank > best_rank:
                best, best_rank = (cell, aim), rank
    return best


def _nearest(field: Battlefield, monster: Body, places: dict[Point, int], goals: Sequence[Point]) -> Point:
    """The place from which a monster has the shortest path to one of the goals."""
    leaps = field.kind_of(monster).gait == "leaps"
    distance = distances(field, goals, lambda cell: leaps or field.is_safe_for(monster, cell))

    def rank(cell: Point) -> tuple[int, int, int]:
        return distance.get(cell, _FAR), min(map(cell.squared_distance, goals)), places[cell]

    return min(places, key=rank)


def distances(
    field: Battlefield, goals: Iterable[Point], passable: Callable[[Point], bool]
) -> dict[Point, int]:
    """The steps from each cell to the nearest goal, as if nobody stood in the way. Open floor is passable."""
    steps = dict.fromkeys(goals, 0)
    queue, ground = list(steps), field.state.ground
    for cell in queue:
        for onward in NEIGHBOURS[cell]:
            if onward not in steps and (not ground[onward.y][onward.x] or passable(onward)):
                steps[onward] = steps[cell] + 1
                queue.append(onward)
    return steps
