"""The wasteland of edition 2 as a `Game`."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import ValidationError
from msgspec.structs import asdict, replace

from fission.core.events import Event, Refused, event
from fission.core.game import Command, Plan, acceptable, whole_number, words
from fission.core.grid import Point
from fission.core.streams import stream
from fission.wasteland.game import Wasteland
from fission.wasteland.road.actions import RoadActions
from fission.wasteland.road.bag import Bag
from fission.wasteland.road.country import Country
from fission.wasteland.road.state import Hour, RoadState, Way
from fission.wasteland.tiles import REGIONS, Tile
from fission.wasteland.view import PlaceView, RouteView, Status

_ROAD_VERBS = ("aim", "drop", "take")


class Road(Wasteland):
    world: Country
    actions: RoadActions

    def _build(self) -> None:
        rules, state = self.rules, self.state
        assert rules.hardship
        self.road = state.road = state.road or RoadState(packed=dict(state.player.bag))
        if any(item not in rules.items for item in self.road.left):
            raise ValidationError("Expected only known items at the player's feet")
        self.bag = Bag(rules, rules.hardship, state, self.road)
        self.world = Country(rules, self.seed, state.marks, self.road.legs)
        self.actions = RoadActions(rules, self.seed, state, self.world, self._open_battle, self.bag)

    def fingerprint(self) -> list[object]:
        road = self.road
        return [*super().fingerprint(), [[each.position for each in road.routes], road.played, road.left]]

    # What the story asks for

    def set_target(self) -> list[Event]:
        """A script's bare `travel`: one way, of which nothing is known."""
        dice = stream(self.seed, "target", self.state.scenes)
        regions = [each for each in REGIONS if each in self.rules.regions] or [Tile.GROUND]
        here = self.world.regions.at(*self.state.position)
        region = dice.pick([here, here, dice.pick(regions)])
        return self.offer([Way("", dice.between(*self.rules.map.scene_distance), region, region)])

    def offer(self, ways: Sequence[Way]) -> list[Event]:
        """Put these on the map, and aim at the first."""
        state = self.state
        dice = stream(self.seed, "routes", state.scenes)
        self.road.routes = self.world.lay(state.position, ways, dice)
        state.target, state.camped = self.road.routes[0].position, False
        self.world.touch(state.position)
        self.actions.look()
        warnings = [event(warning) for warning in state.warnings()]
        told = self._rumours() or self._navigator()
        return [*self.bag.settle(state.minutes), *warnings, *self.actions.amy_fading(), *told]

    def withdraw(self) -> None:
        """Take the routes off the map."""
        self.road.routes, self.road.reached, self.state.target = [], None, None

    def set_scene(self, region: Tile | None, hour: Hour | None) -> list[Event]:
        """Before the first step the clock is set, and after it the two wait."""
        state = self.state
        if region:
            self.world.settle_in(state.position, region)
        if hour and not state.distance and state.minutes == 60 * self.rules.start.hour:
            state.minutes = hour.begins if hour.minutes_from(state.minutes) else state.minutes
        self.actions.look()
        return self.actions.wait_for(hour)

    def pass_time(self, minutes: int) -> list[Event]:
        def wait() -> list[Event]:
            self.actions.wait(minutes)
            return []

        since = self.state.minutes
        return super()._run(wait) + self.bag.age(since)

    # Commands

    def commands(self) -> list[Command]:
        bag, left = self.state.player.bag, self.road.left
        own = [f"aim {number}" for number, _ in enumerate(self.road.routes, 1)]
        own += [f"{verb} {item}" for item in left if not bag.get(item) for verb in ("use", "feed")]
        own += [f"take {item}" for item in left] + [f"drop {item}" for item in bag if bag[item]]
        return super().commands() + acceptable([*own, "guide"], self._plan)

    def _run(self, plan: Plan) -> list[Event]:
        since = self.state.minutes
        events = super()._run(plan)
        return events if self.outcome or self.state.in_battle else events + self.bag.settle(since)

    def _plan(self, command: Command) -> Plan:
        parts = words(command)
        if self.outcome or not parts or parts[0] not in (*_ROAD_VERBS, "guide"):
            return super()._plan(command)
        if self.state.in_battle:
            raise Refused("in_battle")
        match parts:
            case ["guide"]:
                return self._guide
            case ["aim", word] if 0 < (number := whole_number(word) or 0) <= len(self.road.routes):
                return partial(self._aim, number)
            case ["aim", *_]:
                raise Refused("no_such_route", count=len(self.road.routes))
            case ["drop" | "take" as verb]:
                raise Refused("which_item", verb=verb)
            case ["drop", *name]:
                if not self.bag.takes_room(item := super()._carried(name)):
                    raise Refused("takes_no_room", item=item)
                return partial(self._move, item, -1)
            case ["take", *name]:
                if not self.road.left.get(item := self._item_called(name)):
                    raise Refused("not_lying_here", item=item)
                if self.bag.load() >= self.bag.capacity():
                    raise Refused("bag_full")
                return partial(self._move, item, 1)
        return super()._plan(command)

    def _plan_on_map(self, parts: list[str]) -> Plan:
        if parts == ["recover"] and self.actions.is_recovered() and not self.actions.heals():
            raise Refused("too_hungry_to_heal")
        return super()._plan_on_map(parts)

    def _carried(self, name: list[str]) -> str:
        item = self._item_called(name)
        at_hand = self.road.left.get(item) and not self.rules.items[item].gear and not self.state.in_battle
        return item if at_hand else super()._carried(name)

    def _aim(self, number: int) -> list[Event]:
        self.state.target = self.road.routes[number - 1].position
        return [event("aimed", number=number)]

    def _move(self, item: str, count: int) -> list[Event]:
        self.bag.move(item, count)
        return [event("gained", item=item, count=count) if count > 0 else event("put_down", item=item)]

    def _guide(self) -> list[Event]:
        return [event("guide_entry", **asdict(each)) for each in self.road.guide] or [event("guide_empty")]

    def _rumours(self) -> list[Event]:
        return [
            event(
                "route",
                number=n,
                rumour=each.rumour,
                km=each.distance,
                ground=each.ground,
                hour=each.hour or "",
            )
            for n, each in enumerate(self._routes(), 1)
            if each.rumour
        ]

    def _navigator(self) -> list[Event]:
        return self._rumours() + super()._navigator()

    def _footing(self, goal: Point) -> Callable[[Point], Tile]:
        """A walk goes round the scenes that it is not headed for. How the ground looks is no matter to it."""
        others, seen = {each.position for each in self.road.routes} - {goal}, self.state.marks.seen

        def footing(cell: Point) -> Tile:
            if cell in others:
                return Tile.WALL
            return self.world.at(cell) if cell in seen and cell != self.state.target else Tile.UNSEEN

        return footing

    # What the player sees

    def known(self, cell: Point) -> Tile:
        is_scene = any(each.position == cell for each in self.road.routes)
        return Tile.TARGET if is_scene else self.world.known(cell)

    def chart(self, origin: Point, width: int, height: int) -> list[list[Tile]]:
        rows = super().chart(origin, width, height)
        for x, y in (each.position.minus(origin) for each in self.road.routes):
            if 0 <= x < width and 0 <= y < height:
                rows[y][x] = Tile.TARGET
        return rows

    def _routes(self) -> list[RouteView]:
        here = self.state.position
        return [
            RouteView(at, here.steps_to(at), way.rumour, Tile.MAZE if way.maze else way.ground, way.hour)
            for way, at in ((each.way, each.position) for each in self.road.routes)
        ]

    def status(self) -> Status:
        status = super().status()
        places = [] if self.state.in_battle else self.world.places_near(status.position, self.rules.map.sight)
        return replace(
            status,
            routes=self._routes(),
            places=[PlaceView(tile, cell) for cell, tile in places],
            capacity=self.bag.capacity(),
            load=self.bag.load(),
            meals=self.bag.meals(),
            left=dict(self.road.left),
            spoils_in=self.bag.hours_left(),
            amy=status.amy and replace(status.amy, hours_left=self.actions.amy_hours_left()),
        )
