"""What a tap names before it spends anything: a route, a detour, a cell or a halt, each with its price."""

from functools import partial
from itertools import islice
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from fission.core.grid import Point
from fission.ui.present.presenter import Option
from fission.ui.present.wasteland.bag import offer
from fission.ui.present.wasteland.scenery import sky_at
from fission.ui.text.detour_words import (
    detour_goods,
    detour_hours,
    detour_km,
    lair_text,
    lead_text,
    pursuer_text,
    too_late,
)
from fission.ui.text.i18n import N_, _
from fission.ui.text.names import capital, tile_name, way_to
from fission.ui.text.road_words import rumour_of
from fission.ui.text.tactics_words import named
from fission.wasteland.game import Wasteland
from fission.wasteland.party import TURN
from fission.wasteland.rehearsal import Rehearsal, Toll
from fission.wasteland.road.land import Road
from fission.wasteland.route import next_step, steps_between
from fission.wasteland.tiles import BUILDINGS, SITES, Tile
from fission.wasteland.view import DetourView, RouteView, Status

#: A walk is priced only within so many km, since the work grows as their square.
_FURTHEST = 60
_PROSPECTS = {
    **dict.fromkeys(BUILDINGS, N_("Step on it to search it.")),
    **dict.fromkeys(SITES, N_("There is a way in.")),
    Tile.TRADER: N_("Somebody with things to swap."),
    Tile.LANDMARK: N_("You would see far from there."),
}


class Fact(Struct, frozen=True):
    kind: Literal["km", "time", "ground", "hunger", "hp", "sp", "pursuer"]
    text: str
    grave: bool = False


class Ticket(Struct, frozen=True, kw_only=True):
    kind: Literal["route", "detour", "cell", "halt"]
    action: str  # picks it
    number: int | None = None  # of its key
    picture: str  # a route's ground, a detour's place, a cell's tile, or the halt
    sky: str = "day"  # over its picture
    label: str
    about: str = ""
    brief: str = ""  # its length
    facts: list[Fact]
    position: Point | None = None
    path: list[Point] = []
    options: list[Option]  # that spend it, the usual one first


def _km(km: int) -> str:
    return _("{km} km").format(km=km)


def _facts(toll: Toll, status: Status) -> list[Fact]:
    """A loss of HP is grave, and so is a hunger that ends in starving."""
    if toll.fatal:  # and then its time is only that until death
        return [Fact("hp", _("would kill you"), grave=True)]
    hours, wait = (round(each / TURN) / 2 for each in (toll.minutes, toll.waited))
    time = _("{hours:g} h ({wait:g} of them waiting)") if wait else _("{hours:g} h")
    facts = [Fact("time", time.format(hours=hours, wait=wait))]
    if toll.hunger:
        facts.append(
            Fact("hunger", f"{_('hunger')} {toll.hunger:+}", round(status.hunger) + toll.hunger >= 100)
        )
    return [*facts, Fact("hp", f"{_('HP')} {toll.hp:+}", toll.hp < 0)] if toll.hp else facts


class Tickets:
    def __init__(self, wasteland: Wasteland) -> None:
        self._wasteland, self._land = wasteland, wasteland.land
        self._walks: dict[Point, list[Point]] = {}  # by their goals, each from the player's cell

    def ways(self, status: Status) -> list[Ticket]:
        """The routes and the detours, or in the classic land the way to its one scene."""
        if not isinstance(self._land, Road):
            return [self._to_target(status, status.target)] if status.target else []
        routes = [self._route(status, self._land, n, each) for n, each in enumerate(status.routes, 1)]
        return routes + [self._detour(status, each) for each in status.detours]

    def _route(self, status: Status, road: Road, number: int, route: RouteView) -> Ticket:
        path, toll = road.forecast(road.road.routes[number - 1])
        km = _km(len(path) or route.distance)
        facts = [Fact("km", km), Fact("ground", tile_name(route.ground))]
        minutes = toll.minutes if toll else TURN * route.distance + 60 * route.wait
        if toll:
            facts += _facts(toll, status)
        elif route.wait:
            facts.append(Fact("time", _("{hours} h wait").format(hours=route.wait)))
        return Ticket(
            kind="route",
            action=f"pick {number}",
            number=number,
            picture=route.ground,
            sky=sky_at(status.minutes + minutes),
            label=rumour_of(route.rumour),
            brief=km,
            facts=facts,
            position=route.position,
            path=path,
            options=[self._setting_off()],
        )

    def _to_target(self, status: Status, target: Point) -> Ticket:
        path, km = self._walk_to(target), _km(status.position.steps_to(target))
        return Ticket(
            kind="route",
            action="pick 1",
            picture=Tile.TARGET,
            label=rumour_of(""),
            about=way_to(target.minus(status.position)),
            brief=km,
            facts=self._price(status, path) if path else [Fact("km", km)],
            position=target,
            path=path,
            options=[self._setting_off()],
        )

    def _setting_off(self) -> Option:
        if self._wasteland.state.player.sp < -self._wasteland.rules.step.sp:
            return Option("look rest", _("rest first"))
        return Option("travel", _("travel"))

    def _detour(self, status: Status, detour: DetourView) -> Ticket:
        """Its price is what it adds to the route that is aimed at."""
        km, number = _("+{km} km").format(km=detour.km), len(status.routes) + detour.number
        facts = [
            Fact("km", detour_km(detour)),
            Fact("time", detour_hours(detour)),
            Fact("hunger", f"{_('hunger')} {detour.hunger:+}"),
        ]
        facts += [Fact("hp", f"{_('HP')} {-detour.hp:+}", grave=True)] if detour.hp > 0 else []
        spare, refusal = detour.hours_to_spare, ""
        if status.pursuer and spare is not None and spare < 0:
            refusal = too_late(status.pursuer.name)
        elif status.pursuer and spare is not None:
            facts.append(Fact("pursuer", lead_text(spare, status.pursuer.name)))
        return Ticket(
            kind="detour",
            action=f"pick {number}",
            number=number,
            picture=detour.place,
            label=named(detour.about),
            about=capital(detour_goods(detour)),
            brief=km,
            facts=facts,
            position=detour.position,
            options=[Option(f"detour {detour.number}", _("detour"), refusal=refusal)],
        )

    def traced(self, ticket: Ticket) -> Ticket:
        """With its path, which is searched for only for the ticket on show unless the rules have it."""
        return (
            ticket
            if ticket.path or not ticket.position
            else replace(ticket, path=self._walk_to(ticket.position))
        )

    def cell(self, status: Status, cell: Point) -> Ticket:
        """Monsters are fought from the next cell."""
        tile, path = self._wasteland.known(cell), self._walk_to(cell)
        lair = next((each for each in status.lairs if each.position == cell), None)
        prospect = _(_PROSPECTS[tile]) if tile in _PROSPECTS else way_to(cell.minus(status.position))
        walked = path[:-1] if tile is Tile.MONSTER else path
        go = offer(self._wasteland, "toward {} {}".format(*cell), _("go"))
        if len(path) == 1 and not walked:
            go = Option("tap {} {}".format(*cell), _("fight"), refusal=go.refusal)
        ticket = Ticket(
            kind="cell",
            action="look {} {}".format(*cell),
            picture=tile,
            sky=sky_at(status.minutes),
            label=capital(tile_name(tile)),
            about=capital(lair_text(lair)) if lair else prospect,
            facts=self._price(status, walked) if walked else [],
            position=cell,
            path=path,
            options=[go],
        )
        if (pursuer := status.pursuer) and pursuer.position == cell and tile not in _PROSPECTS:
            return replace(ticket, picture="tarry", label=named(pursuer.name), about=pursuer_text(pursuer))
        return ticket

    def halt(self, status: Status, name: str) -> Ticket:
        """The price of `camp`, or of one turn of `rest`."""
        rehearsal, wasteland = Rehearsal(self._wasteland.actions), self._wasteland
        if name == "camp":
            rehearsal.spend_idle_turn()
            label, about = _("The camp"), _("Cook there, and at night sleep until dawn.")
            options = [Option("camp", _("make camp"))]
        else:
            rehearsal.rest()
            label, about = _("Rest for half an hour"), ""
            options = [Option("rest", _("rest"))]
            options += [] if wasteland.refusal("recover") else [Option("recover", _("until recovered"))]
        facts = _facts(toll := rehearsal.toll(), status)
        facts += [Fact("sp", f"{_('SP')} {toll.sp:+}")] if toll.sp else []
        return Ticket(
            kind="halt",
            action=f"look {name}",
            picture=name,
            label=label,
            about=about,
            facts=facts,
            options=options,
        )

    def _price(self, status: Status, path: list[Point]) -> list[Fact]:
        rehearsal = Rehearsal(self._wasteland.actions)
        rehearsal.walk(path, lambda cell: self._land.step_onto(cell)[0])
        return [Fact("km", _km(len(path))), *_facts(rehearsal.toll(), status)]

    def _walk_to(self, goal: Point) -> list[Point]:
        """The steps to a cell as the land is known, or none. They are kept while the player keeps to them."""
        here, walk = self._wasteland.state.position, self._walks.pop(goal, [])
        if here not in walk or {Tile.WALL, Tile.MONSTER} & set(map(self._wasteland.world.known, walk[:-1])):
            footing, walk = self._land.footing(goal), [here]
            is_near = here.steps_to(goal) <= _FURTHEST and footing(goal) is not Tile.WALL
            if is_near and next_step(goal, here, footing) != goal:  # from inside, walls are soon searched
                walk += islice(steps_between(here, goal, partial(next_step, known=footing)), 4 * _FURTHEST)
        self._walks[goal] = walk = walk[walk.index(here) :]
        return walk[1:]
