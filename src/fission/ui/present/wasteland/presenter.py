"""The map as the player steers it: a walk or a rest under way, the routes, the bag and the stops."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from fission.core.game import Command, whole_number
from fission.core.grid import DIRECTIONS, Point, direction_of
from fission.session.session import Reply, Session
from fission.ui.present.presenter import Option, Presenter
from fission.ui.present.wasteland.bag import BagPresenter, carried, offer
from fission.ui.present.wasteland.header import header_of
from fission.ui.present.wasteland.scenery import layers_of
from fission.ui.present.wasteland.signposts import (
    detours_of,
    margin_of,
    markers_of,
    places_of,
    retries_text,
    sign,
)
from fission.ui.present.wasteland.view import Deal, MapScreen, MapWindow, Route, Sign, Stop
from fission.ui.text.detour_words import pursuer_text
from fission.ui.text.i18n import _
from fission.ui.text.names import COMPASS, capital, item_name, tile_name
from fission.ui.text.road_words import goods, lying, route_facts, rumour_of
from fission.ui.text.tactics_guide import shop_offer
from fission.wasteland.game import Wasteland
from fission.wasteland.road.land import Road
from fission.wasteland.rules import Offer
from fission.wasteland.tactics.arms import ShopOffer
from fission.wasteland.tiles import BUILDINGS, SITES, Tile
from fission.wasteland.view import Status
from fission.wasteland.world import disc

#: Actions that are commands of the same name. The rules say why they refuse one.
_COMMANDS = (*DIRECTIONS, "rest", "scan", "navigator", "enter", "attack", "escape")


def road_of(wasteland: Wasteland) -> Road | None:
    """The land, if it is the road. Its screens differ from the classic land's in their whole layout."""
    return wasteland.land if isinstance(wasteland.land, Road) else None


def screen_of(wasteland: Wasteland) -> Literal["road", "fight", "classic map", "classic battle"]:
    if road_of(wasteland):
        return "fight" if wasteland.battle else "road"
    return "classic battle" if wasteland.battle else "classic map"


class MapPresenter(Presenter[MapScreen, None]):
    """Besides the view's actions it takes `tap X Y`, `pick N`, `next route`, `swap` and `BagPresenter`'s.

    While it is `walking`, `tick` takes the next turn, and any other action stops.
    """

    def __init__(self, session: Session, do: Callable[[Command], Reply] | None = None) -> None:
        """`do` stands in for `Session.do`."""
        assert session.journey
        self._wasteland, self._do = session.journey.wasteland, do or session.do
        self._road = road_of(self._wasteland)
        self.on_the_road = self._road is not None
        self.bag = BagPresenter(self._wasteland, lambda line: self._do(line).accepted, sorts=self.on_the_road)
        self._repeating: Command | None = None  # the command that a long walk or rest is made of
        self._stop: int | None = None  # the selection in the open menu of a stop
        if self._wasteland.state.camped and not self._wasteland.battle:
            self._open_stop()

    @property
    def walking(self) -> bool:
        return self._repeating is not None

    @property
    def at_stop(self) -> bool:
        return self._stop is not None

    # The view

    def view(self) -> MapScreen:
        wasteland, status = self._wasteland, self._wasteland.status()
        here = status.position
        tolls = self._road.tolls() if self._road and not status.battle else [0] * len(status.routes)
        load = [
            Option("bag", _("Bag"), value=f"{status.load}/{status.capacity}"),
            Option("bag", _("meals"), value=str(status.meals)),
        ]
        return MapScreen(
            status=status,
            header=header_of(status),
            walked=wasteland.state.distance,
            options=[Option("stop", _("stop"))] if self.walking else self.options(status),
            steps=[
                Option(way, capital(_(COMPASS[way])), tile_name(wasteland.known(here.plus(step))))
                for way, step in DIRECTIONS.items()
            ],
            routes=[
                Route(
                    f"aim {number}",
                    rumour_of(each.rumour),
                    route_facts(each.distance, each.ground, each.wait, tolls[number - 1]),
                    aimed=each.position == status.target,
                )
                for number, each in enumerate(status.routes, 1)
            ],
            detours=detours_of(status),
            pursuer=pursuer_text(status.pursuer) if status.pursuer else "",
            margin=margin_of(self._road.rules, status) if self._road else None,
            retries=retries_text(status),
            target=status.target and sign(Tile.TARGET, here, status.target),
            places=places_of(status),
            carried=carried(wasteland, status),
            load=load if status.capacity else [],
            lying=lying(status.left) if status.left else "",
            offers=self._offers(status),
            stop=self.stop(status),
            bag=self.bag.view(),
        )

    def options(self, status: Status) -> list[Option]:
        wasteland = self._wasteland
        if status.battle:
            return [Option("attack", _("attack")), Option("escape", _("escape")), Option("bag", _("bag"))]
        absent = "" if status.amy and status.amy.alive else _("Amy is not with you.")
        offered = [
            wasteland.site() and Option("enter", _("go in")),
            (status.trades or status.shop) and Option("trade", _("trade")),
            Option("travel", _("travel")),
            Option("bag", _("bag")),
            Option("feed", _("feed"), refusal=absent),
            wasteland.rules.camp and Option("camp", _("camp")),
            Option("rest", _("rest")),
            Option("scan", _("scan")),
        ]
        return [each for each in offered if isinstance(each, Option)]

    def _offers(self, status: Status) -> list[Deal]:
        deals = [
            Deal(f"trade {number}", _barter(each), gives=each.give, gets=each.get)
            for number, each in status.trades.items()
        ]
        for number, each in status.shop.items():
            assert self._road
            assert isinstance(each, ShopOffer)
            gives, gets = filter(None, [each.replaces]), filter(None, [each.weapon, each.modification])
            label = shop_offer(self._road.rules, each)
            deals.append(
                Deal(f"trade {number}", label, gives=dict.fromkeys(gives, 1), gets=dict.fromkeys(gets, 1))
            )
        if (camp := self._wasteland.rules.camp) and status.camped:
            cooking = _("Turn {raw} into {item} (30 minutes)")
            for raw, done in camp.recipes.items():
                label = cooking.format(raw=item_name(raw), item=item_name(done))
                deals.append(Deal(f"cook {raw}", label, gives={raw: 1}, gets={done: 1}))
            deals.append(Deal("sleep", _("Sleep until dawn")))
        by_action = {each.action: each for each in deals}.values()  # a shop's numbers come before a trader's
        return [replace(each, refusal=offer(self._wasteland, each.action, "").refusal) for each in by_action]

    def stop(self, status: Status) -> Stop | None:
        if self._stop is None:
            return None
        title, offers = _("The trader") if status.trades else _("The camp"), self._offers(status)
        title = capital(tile_name(Tile.WEAPON_SHOP)) if status.shop else title
        keeper = Tile.WEAPON_SHOP if status.shop else Tile.TRADER if status.trades else None
        options = [*offers, Deal("close", _("Done"))]
        return Stop(title, layers_of(status), keeper, options, min(self._stop, len(offers)))

    def window(self, status: Status, columns: int, rows: int) -> MapWindow:
        """The map around the player. The road's routes all lead east, so more of that side shows."""
        party, sight = Point(columns // (3 if self._road else 2), rows // 2), disc(status.sight)
        origin, markers = status.position.minus(party), markers_of(status, party, Point(columns, rows))
        tiles = self._wasteland.chart(origin, columns, rows)
        names = {tile: tile_name(tile) for tile in sorted(set().union(*tiles))}
        return MapWindow(
            origin, tiles, names, party, [sight.get(y - party.y, -1) for y in range(rows)], markers
        )

    def sights(self, status: Status) -> list[Sign]:
        """The nearest of each kind of place in sight, for one who cannot see the map."""
        here, nearest = status.position, dict[Tile, Point]()
        for cell in sorted(here.square(status.sight), key=here.steps_to):
            nearest.setdefault(self._wasteland.known(cell), cell)
        kinds = (*BUILDINGS, *SITES, Tile.TRADER, Tile.LANDMARK, Tile.ROAD, Tile.MONSTER)
        return [sign(kind, here, nearest[kind]) for kind in kinds if kind in nearest]

    # Actions

    def act(self, action: str) -> None:
        repeating, self._repeating = self._repeating, None
        if repeating:
            if action == "tick":
                self._repeat(repeating)
        elif self.at_stop:
            self._act_at_stop(action)
        elif self.bag.is_open:
            self.bag.act(action)
        else:
            self._act_on_map(action)

    def _act_on_map(self, action: str) -> None:
        wasteland, state = self._wasteland, self._wasteland.state
        match action.split():
            case [command] if command in _COMMANDS:
                self._do(command)
            case ["travel"]:
                self._repeat("toward")
            case ["toward", _x, _y]:
                self._repeat(action)
            case ["tap", *cell]:
                self._tap(*map(whole_number, cell[:2]))
            case ["recover"]:
                self._repeat(action if wasteland.refusal(action) else "rest")  # a refusal says why
            case ["aim", _number] if not wasteland.refusal(action):
                self._do(action)
            case ["detour", _number] if self._do(action).accepted:
                self._repeat("toward")
            case ["pick", number]:
                detours = (each.action for each in detours_of(wasteland.status()) if each.value == number)
                self._act_on_map(next(detours, f"aim {number}"))
            case ["next", "route"] if self._road and state.target in (ends := self._road.scenes()):
                self._do(f"aim {(ends.index(state.target) + 1) % len(ends) + 1}")
            case ["trade"] if any(each.action == "trade" for each in self.options(wasteland.status())):
                self._open_stop()
            case ["camp"] if (state.camped and not wasteland.battle) or self._do("camp").accepted:
                self._open_stop()
            case ["swap"]:
                for name in list(wasteland.status().weapons)[1:]:
                    self._do(f"use {name}")
            case ["feed"] if wasteland.battle or not state.amy.present:
                self._do("feed meat")  # which says why not
            case _:
                self.bag.act(action)

    def _tap(self, x: int | None = None, y: int | None = None) -> None:
        """Step onto a cell that is next to the player, or else walk to it."""
        if x is not None and y is not None:
            step = Point(x, y).minus(self._wasteland.state.position)
            if step in DIRECTIONS.values():
                self._do(direction_of(step))
            else:
                self._repeat(f"toward {x} {y}")

    def _repeat(self, command: Command) -> None:
        accepted, events = self._do(command)
        arrived = command == "toward {} {}".format(*self._wasteland.state.position)
        self._repeating = (
            command if accepted and not (arrived or self._wasteland.land.halts(events)) else None
        )

    def _open_stop(self) -> None:
        """Open the menu at sleep if the player can sleep, or else at the first thing that can be done."""
        offers = self._offers(self._wasteland.status())
        possible = {each.action: n for n, each in enumerate(offers) if not each.refusal}
        self._stop = possible.get("sleep", min(possible.values(), default=len(offers)))

    def _act_at_stop(self, action: str) -> None:
        offered = [each.action for each in self._offers(self._wasteland.status())]
        if action.startswith("select "):
            self._stop = (whole_number(action.removeprefix("select ")) or 0) % (len(offered) + 1)
            return
        done = action in offered and self._do(action).accepted
        if action == "close" or (done and (action == "sleep" or not self._offers(self._wasteland.status()))):
            self._stop = None


def _barter(trade: Offer) -> str:
    return _("Give {give} for {get}").format(give=goods(trade.give), get=goods(trade.get))
