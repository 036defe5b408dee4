"""Assembles the wasteland of the road.

A new mechanism is a table in `RoadRules`, a field with a default in `RoadState`, and an object that is
hooked in here, to `actions.each_turn`, `verbs` and `reports`, if the rules have the table.
"""

from fission.core import codec
from fission.core.game import State
from fission.wasteland.actions import Actions
from fission.wasteland.game import Wasteland
from fission.wasteland.parts import Parts, Verbs
from fission.wasteland.road.bag import SmallBag
from fission.wasteland.road.country import Country
from fission.wasteland.road.detours import Detours
from fission.wasteland.road.guide import Guide
from fission.wasteland.road.land import Road
from fission.wasteland.road.margins import Margins
from fission.wasteland.road.needs import RoadNeeds
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.state import RoadState
from fission.wasteland.road.variants import PLAIN_OUTSET, Outset
from fission.wasteland.tactics.arms import ArmedState, Arms
from fission.wasteland.tactics.fights import Fights


class _State(ArmedState):
    road: RoadState | None = None


def road_wasteland(
    rules: RoadRules, seed: int, saved: State | None = None, outset: Outset = PLAIN_OUTSET
) -> Wasteland:
    """A new game, or the one of a snapshot."""
    return Wasteland(assemble_road(rules, seed, saved, outset))


def assemble_road(
    rules: RoadRules, seed: int, saved: State | None = None, outset: Outset = PLAIN_OUTSET
) -> Parts:
    state = _State.at_start(rules) if saved is None else codec.load(saved, _State)
    first_note = rules.starts[outset.start].note if outset.start else None
    road = state.road or RoadState(packed=dict(state.player.bag), notes=[first_note] if first_note else [])
    state.road = road
    world, needs = Country(rules, seed, state.marks, road.legs), RoadNeeds(rules, seed, state, road)
    actions = Actions(rules, seed, state, world, needs)
    arms = Arms(rules.items, rules.tactics, state, actions)
    bag = SmallBag(rules, road, actions, arms)
    guide = Guide(rules, road, actions, outset)
    fights = Fights(rules.tactics, state, actions, arms, guide.in_battle)
    detours = Detours(rules, road, actions, world, needs, fights)
    margins = Margins(rules, state, road, guide, fights, detours.pursuer)
    land = Road(rules, road, actions, world, needs, bag, guide, fights, detours, margins)
    verbs: list[Verbs] = [arms, land, bag, guide, detours]
    reports = [arms.report, land.report, bag.report, needs.report, guide.report]
    return Parts(actions, land, bag, fights, verbs, reports)
