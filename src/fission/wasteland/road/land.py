"""The land of the road: a choice of routes, across country that the story lays out."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import islice

from msgspec.structs import replace

from fission.core.events import Event, Refused, event
from fission.core.game import Command, Plan, whole_number
from fission.core.grid import Point
from fission.core.streams import stream
from fission.wasteland.actions import Actions
from fission.wasteland.events import WARNINGS, Dusk, Gained, Gleaned, Waded, Walked, is_uneventful
from fission.wasteland.hours import Hour
from fission.wasteland.parts import Land
from fission.wasteland.party import TURN
from fission.wasteland.rehearsal import Rehearsal, Toll
from fission.wasteland.road.bag import SmallBag
from fission.wasteland.road.country import Country
from fission.wasteland.road.detours import Detours
from fission.wasteland.road.guide import Guide
from fission.wasteland.road.halts import HELD_BACK, HUNGERS, needs_decision
from fission.wasteland.road.margins import Margins
from fission.wasteland.road.needs import RoadNeeds, reminder
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.state import RoadState, Route, Way
from fission.wasteland.route import next_step, steps_between
from fission.wasteland.rules import Effect
from fission.wasteland.tactics.fights import Fights
from fission.wasteland.tiles import REGIONS, Tile
from fission.wasteland.view import LairView, PlaceView, RouteView, Status

#: A route has a toll only within so many km, since the work grows as their square.
_FURTHEST = 25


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
        fights: Fights,
        detours: Detours,
        margins: Margins,
    ) -> None:
        self.rules = rules
        self.road = road
        self.bag = bag
        self.guide = guide
        self.pursuer = detours.pursuer
        self._fights = fights
        self._detours = detours
        self._margins = margins
        self._actions = actions
        self._state = actions.state
        self._world = world
        self.needs = needs
        self.travels_stepwise = rules.travel is not None
        #: The steps of the routes are remembered for as long as the land lies the same.
        self._lie: object = None
        self._onward = cache(self._foresee)

    def fingerprint(self) -> list[object]:
        notes = [self.road.notes] if self.rules.guide else []
        pursuit = self.road.pursuit
        detours = [[self._detours.cells(), pursuit and pursuit.position]] if self.rules.detours else []
        return [[self.scenes(), self.road.played, self.road.left], *notes, *detours]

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
        self.pursuer.catch_up()  # over the land as it lay
        self.road.routes = self._world.lay(
            state.position, ways, stream(self._actions.seed, "routes", state.scenes)
        )
        state.target, state.camped = self.road.routes[0].position, False
        self._world.touch(state.position)
        self._detours.lay()
        self._actions.look()
        warnings = map(reminder, state.warnings())
        told = self._rumours() or self.navigator()
        return [*self.bag.age(state.minutes), *self.bag.fit(), *warnings, *self.needs.amy_fading(), *told]

    def withdraw(self) -> None:
        """Take the routes off the map."""
        self.road.routes, self.road.reached, self._state.target = [], None, None
        self._detours.clear()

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
        events = self.needs.wait(minutes) + self._detours.catch_up()
        self._actions.look()
        return events + self._margins.react(events)

    def for_scene(self, events: list[Event]) -> list[Event]:
        return [each for each in events if not isinstance(each, HELD_BACK)]

    def _wait_for(self, hour: Hour | None) -> list[Event]:
        if not (hour and (minutes := hour.minutes_from(self._state.minutes))):
            return []
        return [event("waited", hour=hour, hours=_in_hours(minutes)), *self.pass_time(minutes)]

    # Walking

    def scenes(self) -> list[Point]:
        return [route.position for route in self.road.routes]

    def errand(self) -> Point | None:
        return self.road.errand

    def footing(self, goal: Point, *, foreseen: bool = False) -> Callable[[Point], Tile]:
        """A walk goes round the scenes and detours that it is not headed for, however the ground looks."""
        others = {*self.scenes(), *self._detours.cells()} - {goal}
        seen, target = self._state.marks.seen, goal if foreseen else self._state.target

        def footing(cell: Point) -> Tile:
            if cell in others:
                return Tile.WALL
            return self._world.at(cell) if (foreseen or cell in seen) and cell != target else Tile.UNSEEN

        return footing

    def step_onto(self, cell: Point) -> tuple[Effect, list[Event]]:
        is_river = self._world.terrain.is_river
        if not is_river(*cell):
            return Effect(), []
        return self.rules.hardship.wading, [] if is_river(*self._state.position) else [Waded()]

    def follow_up(self, events: Sequence[Event]) -> list[Event]:
        more = self._detours.catch_up() + self._detours.visit()
        more += self._margins.react([*events, *more])
        is_walking = self._state.target and not self._state.in_battle and Walked in map(type, events)
        return more + self._questions([*events, *more]) if is_walking else more

    def _questions(self, events: Sequence[Event]) -> list[Event]:
        """The decisions that a step's notices bring: whether to sleep, and who eats the only food."""
        if not (travel := self.rules.travel):
            return []
        would_heal = self.rules.camp and self.needs.heals() and self._state.player.hp <= travel.hurt
        finds = [
            each for each in events if isinstance(each, Gleaned | Gained) and self.bag.is_meal(each.item)
        ]
        meals = sum(each.count if isinstance(each, Gained) else 1 for each in finds)
        is_hungry = any(isinstance(WARNINGS[each], HUNGERS) for each in self._state.warnings())
        due = {
            "could_sleep": would_heal and any(isinstance(each, Dusk) for each in events),
            "could_eat": meals and meals == self.bag.meals() and is_hungry,
        }
        return [event(question) for question, applies in due.items() if applies]

    def halts(self, events: Sequence[Event]) -> bool:
        if not self.rules.travel:
            return not is_uneventful(events)
        return needs_decision(events, has_food=self.bag.meals() > 0)

    def arrive(self) -> list[Event]:
        for number, route in enumerate(self.road.routes, 1):
            if route.position == self._state.position:
                self.road.reached, self.road.routes = (number, route.way), []
                self._detours.clear()
                return self._wait_for(route.way.hour)
        return []

    def candidates(self) -> list[Command]:
        return [f"aim {number}" for number, _ in enumerate(self.road.routes, 1)]

    def plan(self, parts: list[str]) -> Plan:
        if not 0 < (number := whole_number(" ".join(parts[1:])) or 0) <= len(self.road.routes):
            raise Refused("no_such_route", count=len(self.road.routes))
        return partial(self._aim, number)

    def _aim(self, number: int) -> list[Event]:
        self._state.target, self.road.errand = self.road.routes[number - 1].position, None
        return [event("aimed", number=number)]

    # What the player is told

    def navigator(self) -> list[Event]:
        return [*self._rumours(), self._actions.navigator()]

    def tolls(self) -> list[int]:
        """The HP that each route's walk and wait will cost. It is 0 if unknown, as through a maze."""
        return [max(0, -toll.hp) if toll else 0 for _path, toll in map(self.forecast, self.road.routes)]

    def forecast(self, route: Route) -> tuple[list[Point], Toll | None]:
        """The steps that `travel` will take as the land comes into sight, and their toll with the wait."""
        here = self._state.position
        if route.way.maze or self._world.maze_at(here) or here.steps_to(route.position) > _FURTHEST:
            return [], None
        lie = (self._world.upheavals, self._world.losses, self.scenes(), self._detours.cells())
        if lie != self._lie:
            self._lie, self._onward = lie, cache(self._foresee)
        steps = steps_between(here, route.position, self._onward)
        path, rehearsal = list(islice(steps, 4 * _FURTHEST)), Rehearsal(self._actions)  # it may be walled in
        rehearsal.walk(path, lambda cell: self.step_onto(cell)[0])
        state, arrival = rehearsal.state, rehearsal.state.minutes
        if state.player.hp:
            self.needs.understudy(state).wait(route.way.begins(arrival) - arrival)
        return path, rehearsal.toll(waited=state.minutes - arrival)

    def _foresee(self, cell: Point, end: Point) -> Point:
        return next_step(cell, end, self.footing(end, foreseen=True))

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
                hp=hp,
            )
            for n, (each, hp) in enumerate(zip(self._routes(), self.tolls(), strict=True), 1)
            if each.rumour
        ]

    def _routes(self) -> list[RouteView]:
        return [self._view_of(each.way, each.position) for each in self.road.routes]

    def _view_of(self, way: Way, end: Point) -> RouteView:
        km = self._state.position.steps_to(end)
        wait = way.begins(arrival := self._state.minutes + TURN * km) - arrival
        return RouteView(
            end, km, way.rumour, Tile.MAZE if way.maze else way.ground, way.hour, _in_hours(wait)
        )

    def report(self, status: Status) -> Status:
        pursuer = self.pursuer.view()
        status = replace(status, routes=self._routes(), pursuer=pursuer, tarry=pursuer and pursuer.position)
        if status.battle:
            return status
        near = self._world.places_near(status.position, self.rules.map.sight)
        lairs = ((cell, self._fights.lair(cell)) for cell, tile in near if tile is Tile.MONSTER)
        return replace(
            status,
            places=[PlaceView(tile, cell) for cell, tile in near if tile is not Tile.MONSTER],
            lairs=[LairView(cell, lair.monsters, lair.prize) for cell, lair in lairs if lair],
            detours=self._detours.views(),
        )


def _in_hours(minutes: int) -> int:
    """The nearest whole number of hours, which is 0 only for no time at all."""
    return minutes and max(1, round(minutes / 60))
