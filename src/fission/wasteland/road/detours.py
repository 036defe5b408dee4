"""The named places off each leg's routes: where they lie, what they cost, and what they give."""

from collections.abc import Iterator
from functools import partial

from msgspec import ValidationError

from fission.core.events import Event, Refused, event
from fission.core.game import Command, Plan, whole_number
from fission.core.grid import Point
from fission.core.streams import Stream, stream
from fission.wasteland.actions import Actions
from fission.wasteland.events import DetourEmptied, DetourReached, NothingLeft, StarsFound
from fission.wasteland.party import TURN
from fission.wasteland.road import labyrinth
from fission.wasteland.road.country import Country
from fission.wasteland.road.detour_rules import Place
from fission.wasteland.road.needs import RoadNeeds
from fission.wasteland.road.pursuer import Pursuer
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.state import Detour, RoadState, Route
from fission.wasteland.tactics.fights import Fights
from fission.wasteland.tiles import Tile
from fission.wasteland.view import DetourView
from fission.wasteland.walking import cost_of_step

#: A detour lies at least so many km east of where its leg begins, and so many from the other detour.
_EAST, _APART = 2, 4


class Detours:
    """Lays out, prices and resolves the detours. Under rules with no `[detours]`, no leg has any."""

    VERBS: tuple[str, ...] = ("detour",)

    def __init__(
        self,
        rules: RoadRules,
        road: RoadState,
        actions: Actions,
        world: Country,
        needs: RoadNeeds,
        fights: Fights,
    ) -> None:
        self._places = rules.detours.places if rules.detours else {}
        if not all(each.place in self._places for each in road.detours):
            raise ValidationError("Expected only detours that the rules have")
        self.pursuer = Pursuer(rules.pursuer, actions.state, road, world)
        self._rules = rules
        self._road = road
        self._actions = actions
        self._state = actions.state
        self._world = world
        self._needs = needs
        self._fights = fights

    def cells(self) -> list[Point]:
        return [each.position for each in self._road.detours]

    # Laying them out

    def lay(self) -> None:
        """Put one or two detours beside the new routes. No place comes again until all have been used."""
        self.clear()
        if not self._rules.detours:
            return
        road, dice = self._road, stream(self._actions.seed, "detours", self._state.scenes)
        routes = [each for each in road.routes if not each.way.maze]
        chances = self._rules.detours
        for _ in range(dice.chance(chances.first) and 1 + dice.chance(chances.second)):
            useful = [name for name, place in sorted(self._places.items()) if self._is_useful(place)]
            fresh = [name for name in useful if name not in road.offered]
            if not fresh:
                road.offered = [each.place for each in road.detours]
                fresh = [name for name in useful if name not in road.offered]
            if fresh and (cell := self._site(self._places[name := dice.pick(fresh)].km, routes, dice)):
                road.detours.append(Detour(len(road.detours) + 1, name, cell))
                road.offered.append(name)
        self.pursuer.call_at(self.cells())

    def clear(self) -> None:
        self._road.detours, self._road.errand = [], None
        self.pursuer.call_at([])

    def _is_useful(self, place: Place) -> bool:
        return not any(map(self._is_owned, place.gives))

    def _is_owned(self, item: str) -> bool:
        """Whether an item is equipment or a weapon that the player has already."""
        return not self._rules.items[item].is_supply and bool(self._state.player.bag.get(item))

    def _site(self, km: int, routes: list[Route], dice: Stream) -> Point | None:
        """A cell that adds so many km to one route, and no fewer to any. The next detour prefers another."""
        first = dice.below(len(routes)) if routes else 0
        for route in [*routes[first:], *routes[:first]]:
            if cells := list(filter(partial(self._suits, km), self._beside(route.position, km // 2))):
                routes[:] = [each for each in routes if each is not route] or routes
                return dice.pick(cells)
        return None

    def _beside(self, end: Point, rows: int) -> Iterator[Point]:
        """The cells that lie so many rows north or south of all the shortest ways to a route's end."""
        here = self._state.position
        for y in (min(here.y, end.y) - rows, max(here.y, end.y) + rows):
            yield from (Point(x, y) for x in range(here.x + _EAST, end.x + 1))

    def _suits(self, km: int, cell: Point) -> bool:
        """Whether a cell is free, far enough off every route, and not hidden behind a maze."""
        door, terrain = self._world.terrain.maze_door(cell.x), self._world.terrain
        return (
            all(self._extra_km(cell, each.position) >= km for each in self._road.routes)
            and all(cell.steps_to(other) >= _APART for other in self.cells())
            and not (door and (cell.x < door.x + labyrinth.WIDTH or abs(cell.y - door.y) <= labyrinth.REACH))
            and terrain.at(cell) is Tile.GROUND
            and not terrain.is_river(*cell)
        )

    def _extra_km(self, cell: Point, end: Point) -> int:
        here = self._state.position
        return here.steps_to(cell) + cell.steps_to(end) - here.steps_to(end)

    # What happens at them

    def catch_up(self) -> list[Event]:
        """Let the pursuer walk until now, and empty the detours that he reaches."""
        reached = self.pursuer.catch_up()
        lost = [each for each in self._road.detours if each.position in reached]
        events: list[Event] = []
        for detour in (each for each in lost if each.position != self._state.position):
            assert self._rules.pursuer
            events.append(DetourEmptied(self._rules.pursuer.name, self._close(detour).name))
        return events

    def visit(self) -> list[Event]:
        """Search the detour that the player stands on, if any, or begin the fight for it."""
        here = self._state.position
        detour = next((each for each in self._road.detours if each.position == here), None)
        if not detour or self._state.in_battle:
            return []
        place = self._close(detour)
        self._road.strayed = True
        events: list[Event] = [DetourReached(place.name, place.line, place.hours)]
        if place.guarded:
            return events + self._fights.challenge(here, place.gives)
        events += self._needs.wait(60 * place.hours)
        self._actions.look()
        return events + self._take_from(place) + self.catch_up()

    def _close(self, detour: Detour) -> Place:
        road = self._road
        road.detours = [each for each in road.detours if each != detour]
        road.errand = None if road.errand == detour.position else road.errand
        return self._places[detour.place]

    def _take_from(self, place: Place) -> list[Event]:
        dice, arms = self._actions.loot_dice(), self._fights.arms
        lucky = [(item, 1) for item, chance in sorted(place.maybe.items()) if dice.chance(chance)]
        events = [
            told
            for item, count in (*place.gives.items(), *lucky)
            if not self._is_owned(item)
            for told in arms.receive(item, count)
        ]
        if place.stars:
            self._road.stars_found += place.stars
            events.append(StarsFound(count=place.stars))
        if place.trader:
            self._state.market = self._state.position
            events.append(event("trader"))
        return (events + arms.open_shop() if place.shop else events) or [NothingLeft()]

    # The command

    def candidates(self) -> list[Command]:
        return [f"detour {each.number}" for each in self._road.detours]

    def plan(self, parts: list[str]) -> Plan:
        number = whole_number(" ".join(parts[1:]))
        if not (detour := next((each for each in self._on_offer() if each.number == number), None)):
            raise Refused("no_such_detour")
        if self._rules.pursuer and (self._minutes_to_spare(detour) or 0) < 0:
            raise Refused("too_late", name=self._rules.pursuer.name)
        return partial(self._choose, detour)

    def _choose(self, detour: Detour) -> list[Event]:
        self._road.errand = detour.position
        return [event("detour_chosen", place=self._places[detour.place].name)]

    # What the player is told

    def _on_offer(self) -> list[Detour]:
        """The detours that can be chosen: none from inside a maze, where distances are unknown."""
        return (
            [] if not self._road.detours or self._world.maze_at(self._state.position) else self._road.detours
        )

    def _minutes_to_spare(self, detour: Detour) -> int | None:
        """How long the player can put off walking straight there. The pursuer moves after the last step."""
        due = self.pursuer.due_at(detour.position)
        walk = TURN * (self._state.position.steps_to(detour.position) - 1)
        return None if due is None else due - 1 - self._state.minutes - walk

    def views(self) -> list[DetourView]:
        """Each detour, with what it adds to the route that is aimed at."""
        route = next((each for each in self._road.routes if each.position == self._state.target), None)
        return [self._view_of(each, route) for each in self._on_offer()] if route else []

    def _view_of(self, detour: Detour, route: Route) -> DetourView:
        place, cell, state = self._places[detour.place], detour.position, self._state
        km, step = self._extra_km(cell, route.position), cost_of_step(self._actions, cell)
        direct = state.minutes + TURN * state.position.steps_to(route.position)
        own = TURN * km + 60 * place.hours
        minutes = route.way.begins(direct + own) - route.way.begins(direct)
        least, nearest = min(
            (self._extra_km(cell, each.position), n) for n, each in enumerate(self._road.routes, 1)
        )
        spare = self._minutes_to_spare(detour)
        lair = self._fights.lair(cell, place.gives) if place.guarded else None
        return DetourView(
            number=detour.number,
            place=detour.place,
            position=cell,
            about=place.name,
            km=km,
            hours=round(minutes / TURN) / 2,
            adds_wait=minutes > own,
            hunger=round(
                (step.hunger * km + self._rules.hardship.waiting.hunger * (minutes / TURN - km)) / 10
            ),
            hp=round(-step.hp * km / 10),
            gives=place.gives,
            maybe={item: chance / 100 for item, chance in place.maybe.items() if not self._is_owned(item)},
            stars=place.stars,
            shop=place.shop,
            trader=place.trader,
            monsters=lair.monsters if lair else [],
            hours_to_spare=None if spare is None else spare // TURN / 2,
            nearer_route=(nearest, least) if least < km else None,
            chosen=cell == self._road.errand,
        )
