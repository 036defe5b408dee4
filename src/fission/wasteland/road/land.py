"""The land of the road: a choice of routes, across country that the story lays out."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from fission.core.events import Event, Refused, event
from fission.core.game import Command, Plan, whole_number
from fission.core.grid import Point
from fission.core.streams import stream
from fission.wasteland.actions import Actions
from fission.wasteland.events import Waded, is_uneventful
from fission.wasteland.hours import Hour
from fission.wasteland.parts import Land
from fission.wasteland.party import TURN
from fission.wasteland.road.bag import SmallBag
from fission.wasteland.road.country import Country
from fission.wasteland.road.guide import Guide
from fission.wasteland.road.halts import HELD_BACK, needs_decision
from fission.wasteland.road.needs import RoadNeeds, reminder
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.state import RoadState, Way
from fission.wasteland.rules import Effect
from fission.wasteland.tiles import REGIONS, Tile
from fission.wasteland.view import PlaceView, RouteView, Status


class Road(Land):
    VERBS: tuple[str, ...] = ("aim",)

    def __init__(
        self,
        rules: RoadRules,
        road: RoadState,
        actions: Actions,
        world: Country,
        needs: RoadNeeds,
        bag: SmallBag,
        guide: Guide,
    ) -> None:
        self.rules = rules
        self.road = road
        self.bag = bag
        self.guide = guide
        self._actions = actions
        self._state = actions.state
        self._world = world
        self.needs = needs
        self.travels_stepwise = rules.travel is not None

    def fingerprint(self) -> list[object]:
        notes = [self.road.notes] if self.rules.guide else []
        return [[self.scenes(), self.road.played, self.road.left], *notes]

    # What the story asks for

    def set_target(self) -> list[Event]:
        """Offer one way, of which nothing is known."""
        dice = stream(self._actions.seed, "target", self._state.scenes)
        regions = [each for each in REGIONS if each in self.rules.regions] or [Tile.GROUND]
        here = self._actions.region_name()
        region = dice.pick([here, here, dice.pick(regions)])
        return self.offer([Way("", dice.between(*self.rules.map.scene_distance), region, region)])

    def offer(self, ways: Sequence[Way]) -> list[Event]:
        """Put these ways on the map, and aim at the first."""
        state = self._state
        self.road.routes = self._world.lay(
            state.position, ways, stream(self._actions.seed, "routes", state.scenes)
        )
        state.target, state.camped = self.road.routes[0].position, False
        self._world.touch(state.position)
        self._actions.look()
        warnings = map(reminder, state.warnings())
        told = self._rumours() or self.navigator()
        return [*self.bag.age(state.minutes), *self.bag.fit(), *warnings, *self.needs.amy_fading(), *told]

    def withdraw(self) -> None:
        """Take the routes off the map."""
        self.road.routes, self.road.reached, self._state.target = [], None, None

    def set_scene(self, region: Tile | None, hour: Hour | None) -> list[Event]:
        """Set the region and the hour. Before the first step the clock is set, and after it the two wait."""
        state = self._state
        if region:
            self._world.settle_in(state.position, region)
        if hour and not state.distance and state.minutes == 60 * self.rules.start.hour:
            state.minutes = hour.begins if hour.minutes_from(state.minutes) else state.minutes
        self._actions.look()
        return self._wait_for(hour)

    def pass_time(self, minutes: int) -> list[Event]:
        events = self.needs.wait(minutes)
        self._actions.look()
        return events

    def for_scene(self, events: list[Event]) -> list[Event]:
        return [each for each in events if each.type not in HELD_BACK]

    def _wait_for(self, hour: Hour | None) -> list[Event]:
        if not (hour and (minutes := hour.minutes_from(self._state.minutes))):
            return []
        return [event("waited", hour=hour, hours=_in_hours(minutes)), *self.pass_time(minutes)]

    # Walking

    def scenes(self) -> list[Point]:
        return [route.position for route in self.road.routes]

    def footing(self, goal: Point) -> Callable[[Point], Tile]:
        """A walk goes round the scenes that it is not headed for, and ignores how the ground looks."""
        others, seen, target = set(self.scenes()) - {goal}, self._state.marks.seen, self._state.target

        def footing(cell: Point) -> Tile:
            if cell in others:
                return Tile.WALL
            return self._world.at(cell) if cell in seen and cell != target else Tile.UNSEEN

        return footing

    def step_onto(self, cell: Point) -> tuple[Effect, list[Event]]:
        is_river = self._world.terrain.is_river
        if not is_river(*cell):
            return Effect(), []
        return self.rules.hardship.wading, [] if is_river(*self._state.position) else [Waded()]

    def follow_up(self, events: Sequence[Event]) -> list[Event]:
        return self._questions(events) if self.rules.travel and self._state.target else []

    def _questions(self, events: Sequence[Event]) -> list[Event]:
        """The decisions that notices bring with them: whether to sleep, and who eats the only food."""
        assert self.rules.travel
        state, types = self._state, {each.type for each in events}
        would_heal = self.rules.camp and self.needs.heals() and state.player.hp <= self.rules.travel.hurt
        return [event("could_sleep")] if "dusk" in types and would_heal and not state.camped else []

    def halts(self, events: Sequence[Event]) -> bool:
        if not self.rules.travel:
            return not is_uneventful(events)
        return needs_decision(events, has_food=self.bag.meals() > 0)

    def arrive(self) -> list[Event]:
        for number, route in enumerate(self.road.routes, 1):
            if route.position == self._state.position:
                self.road.reached, self.road.routes = (number, route.way), []
                return self._wait_for(route.way.hour)
        return []

    def candidates(self) -> list[Command]:
        return [f"aim {number}" for number, _ in enumerate(self.road.routes, 1)]

    def plan(self, parts: list[str]) -> Plan:
        if not 0 < (number := whole_number(" ".join(parts[1:])) or 0) <= len(self.road.routes):
            raise Refused("no_such_route", count=len(self.road.routes))
        return partial(self._aim, number)

    def _aim(self, number: int) -> list[Event]:
        self._state.target = self.road.routes[number - 1].position
        return [event("aimed", number=number)]

    # What the player is told

    def navigator(self) -> list[Event]:
        return [*self._rumours(), self._actions.navigator()]

    def _rumours(self) -> list[Event]:
        return [
            event(
                "route",
                number=n,
                rumour=each.rumour,
                km=each.distance,
                ground=each.ground,
                hour=each.hour or "",
                wait=each.wait,
            )
            for n, each in enumerate(self._routes(), 1)
            if each.rumour
        ]

    def _routes(self) -> list[RouteView]:
        return [self._view_of(each.way, each.position) for each in self.road.routes]

    def _view_of(self, way: Way, end: Point) -> RouteView:
        km = self._state.position.steps_to(end)
        wait = way.hour.minutes_from(self._state.minutes + TURN * km) if way.hour else 0
        return RouteView(
            end, km, way.rumour, Tile.MAZE if way.maze else way.ground, way.hour, _in_hours(wait)
        )

    def report(self, status: Status) -> Status:
        places = [] if status.battle else self._world.places_near(status.position, self.rules.map.sight)
        return replace(status, routes=self._routes(), places=[PlaceView(tile, cell) for cell, tile in places])


def _in_hours(minutes: int) -> int:
    """The nearest whole number of hours, which is 0 only for no time at all."""
    return minutes and max(1, round(minutes / 60))
