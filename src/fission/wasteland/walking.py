"""A step on the map, and what it comes upon."""

from fission.core.events import Event, event
from fission.core.grid import DIRECTIONS, Point
from fission.core.streams import stream
from fission.wasteland.actions import Actions
from fission.wasteland.events import Ambush, Arrived, LandmarkReached, RegionEntered, Walked
from fission.wasteland.parts import Parts
from fission.wasteland.rules import Change, Effect
from fission.wasteland.tiles import BUILDINGS, SITES, Tile

LANDMARKS = 6
#: From a landmark the player sees so far.
_VISTA = 22
_FREE = Effect()


def walk(parts: Parts, direction: str) -> list[Event]:
    actions, state = parts.actions, parts.actions.state
    cell = state.position.plus(DIRECTIONS[direction])
    tile = actions.world.touch(cell)
    if cell in parts.land.scenes():
        state.target = cell
    elif tile is Tile.MONSTER:  # solid: the player fights it from here
        return parts.battles.challenge(cell)
    region, (extra, told) = actions.region_name(), parts.land.step_onto(cell)
    parts.bag.move_on()
    state.position, state.camped = cell, False
    state.distance += 1
    events = [Walked(direction=direction), *told, *actions.spend_turn(cost_of_step(actions, cell, extra))]
    if (entered := actions.region_name()) is not region:
        events.append(RegionEntered(region=entered))
    if state.player.hp:
        events += _arrive_on(parts, tile)
    actions.look()
    return events


def cost_of_step(actions: Actions, cell: Point, extra: Effect = _FREE) -> Effect:
    """What a step onto a cell costs. A road spares what the region would add, and free walking stays free."""
    step, gear = actions.rules.step, actions.gear()
    if step == _FREE:
        return step
    road = actions.rules.road if actions.world.is_road(*cell) else None
    ground = road or actions.region(cell).step
    hp, hunger = step.hp + ground.hp, step.hunger + ground.hunger
    hp = max(0, hp) if any(each.mask for each in gear) else hp
    sp = min(max(0, step.sp), step.sp + ground.sp + sum(each.step for each in gear))
    hunger = max(min(0, hunger), hunger + sum(each.hunger for each in gear))
    return Effect(Change(hp + extra.hp), Change(sp + extra.sp), Change(hunger + extra.hunger))


def _arrive_on(parts: Parts, tile: Tile) -> list[Event]:
    actions, state, world = parts.actions, parts.actions.state, parts.actions.world
    if state.position == state.target:
        state.target = None
        state.scenes += 1
        return [Arrived(), *parts.land.arrive()]
    if tile in BUILDINGS:
        return parts.bag.search(tile)
    if tile in SITES:
        return [event("site", site=tile)]
    if tile is Tile.TRADER:
        return [event("trader")]
    if tile is Tile.LANDMARK:
        world.look_from(state.position, _VISTA)
        return [LandmarkReached(stream(actions.seed, "landmark", *state.position).below(LANDMARKS))]
    if actions.is_night() and actions.has_light():
        lured = (cell for cell in state.position.neighbours() if world.at(cell) is Tile.HIDDEN_MONSTER)
        tile = world.touch(cell) if (cell := next(lured, None)) else tile
    if tile is Tile.HIDDEN_MONSTER:
        return parts.battles.open(Ambush)
    if tile is Tile.HIDDEN_MAZE and world.raise_maze(state.position, state.target):
        return [event("maze")]
    return []
