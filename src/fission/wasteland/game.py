"""The wasteland as a `Game`, composed of a land, a bag and a battle: its commands and its refusals."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from msgspec import ValidationError
from msgspec.structs import asdict

from fission.core import codec
from fission.core.events import Event, Refused, UnknownCommand, event
from fission.core.game import Command, Game, Outcome, Plan, State, acceptable, whole_number, words
from fission.core.grid import DIRECTIONS, Point, direction_of
from fission.core.modes import Mode
from fission.wasteland.camp import Camp
from fission.wasteland.events import (
    Arrived,
    RegionEntered,
    Rested,
    SiteEntered,
    Travelled,
    Uneventful,
    Walked,
)
from fission.wasteland.parts import Battles, Parts, Verbs
from fission.wasteland.party import TURN
from fission.wasteland.route import next_step
from fission.wasteland.tiles import SITES, Tile
from fission.wasteland.trade import Trade
from fission.wasteland.view import AmyView, Status, WastelandView
from fission.wasteland.walking import walk

_MAP_VERBS = ("rest", "recover", "travel", "toward", "scan", "navigator", "enter")
_BATTLE_VERBS = ("attack", "escape", "shove", "wait", "undo")
_REPEATS = ("travel", "recover")
#: `travel` and `recover` hand control back after this many turns, even if nothing has happened.
_LONGEST_REPEAT = 200


class Wasteland(Game):
    """Made by `classic.game.classic_wasteland` or `road.game.road_wasteland`."""

    MODE = Mode.WASTELAND

    def __init__(self, parts: Parts) -> None:
        self.actions = actions = parts.actions
        self.land, self.bag, self.battles = parts.land, parts.bag, parts.battles
        self.rules, self.seed = actions.rules, actions.seed
        self.state, self.world = actions.state, actions.world
        #: Begins the roadside scene that is due after events of these types, if any. The journey sets it.
        self.meet: Callable[[set[type[Event]]], list[Event]] = lambda happened: []
        self._parts = parts
        self._trade = Trade(actions)
        self._mechanisms: list[Verbs] = [Camp(actions), self._trade, *parts.verbs]
        self._map_verbs = {*_MAP_VERBS, "feed", *(verb for each in self._mechanisms for verb in each.VERBS)}
        if self.world.at(self.state.position) is Tile.WALL:
            raise ValidationError("Expected the player outside the walls")
        self.world.touch(self.state.position)
        if self.state.position not in self.state.marks.seen:
            actions.look()

    def snapshot(self) -> State:
        state: State = codec.dump(self.state)
        return state

    def fingerprint(self) -> list[object]:
        state, player, amy = self.state, self.state.player, self.state.amy
        return [
            [state.position, state.target, state.minutes, state.kills, state.luck],
            [player.hp, player.sp, player.hunger, player.attack, player.worn, amy.hunger, amy.alive],
            {item: count for item, count in player.bag.items() if count},
            *self.battles.fingerprint(),
            *self.land.fingerprint(),
        ]

    @property
    def outcome(self) -> Outcome | None:
        return None if self.state.player.hp else Outcome("lost")

    @property
    def battle(self) -> Battles | None:
        """The battle part while a battle is being fought, and otherwise None."""
        return self.battles if self.state.in_battle else None

    @property
    def retries_left(self) -> int | None:
        """How many more deaths the journey can go on from, or None if there is no limit."""
        if not self.rules.retry:
            return 0
        limit = self.actions.needs.retry.limit
        return max(0, limit - self.state.luck) if limit else None

    def pass_time(self, minutes: int) -> list[Event]:
        """Let the time pass that was spent in a scene or in another mode."""
        since = self.state.minutes
        return self.land.for_scene(self._run(partial(self.land.pass_time, minutes)) + self.bag.age(since))

    # Commands

    def apply(self, command: Command) -> list[Event]:
        plan, since = self._plan(command), self.state.minutes
        if words(command)[0] in _REPEATS:  # whose turns are each applied
            return plan()
        events = self._run(plan)
        if self.outcome or self.state.in_battle:
            return events
        events += self.bag.age(since) + self.bag.fit()
        return self.land.for_scene(events) if Arrived() in events else events

    def commands(self) -> list[Command]:
        carried = [item for item in self.rules.item_ids() if self.state.player.bag.get(item)]
        items = [f"{verb} {item}" for verb in ("use", "feed") for item in carried]
        if self.state.in_battle and not self.outcome:
            return self.battles.commands() + acceptable(items, self._plan)
        more = [command for each in self._mechanisms for command in each.candidates()]
        return acceptable([*DIRECTIONS, *_MAP_VERBS, *items, *more], self._plan)

    def refusal(self, command: Command) -> Event | None:
        """Why a command would be refused now, if it would."""
        try:
            self._plan(command)
        except Refused as refused:
            return refused.event
        return None

    def _run(self, plan: Plan) -> list[Event]:
        """Carry out a plan, and warn of each trouble that it has brought on."""
        before = self.state.warnings()
        events = plan()
        if self.outcome:
            return events
        events += self.land.follow_up(events)
        known = {*before, *(each.type for each in events)}
        return events + [
            self.actions.needs.warning(each) for each in self.state.warnings() if each not in known
        ]

    def _plan(self, command: Command) -> Plan:
        if self.outcome:
            raise Refused("game_over")
        in_battle = self.state.in_battle
        match words(command):
            case ["use" | "feed" as verb]:
                raise Refused("which_item", verb=verb)
            case ["use", *name]:
                item = self._at_hand(name)
                return partial(self.battles.with_item, item, partial(self.bag.use, item))
            case ["feed", *name] if not in_battle or self.battles.AMY_FIGHTS:
                food = self._food_for_amy(name)
                return partial(self.battles.with_item, food, partial(self.bag.feed, food))
            case ["feed", *_] if self.state.amy.present:
                raise Refused("amy_hiding")
            case [verb, *_] if in_battle and verb in self._map_verbs:
                raise Refused("in_battle")
            case parts:
                return self.battles.plan(parts) if in_battle else self._plan_on_map(parts)

    def _plan_on_map(self, parts: list[str]) -> Plan:
        match parts:
            case [direction] if direction in DIRECTIONS:
                self._check_step(self.state.position.plus(DIRECTIONS[direction]))
                return partial(walk, self._parts, direction)
            case ["rest"]:
                return self.actions.rest
            case ["recover"]:
                if self.actions.is_recovered() and not self.actions.needs.heals():
                    raise Refused("too_hungry_to_heal")
                if self.state.player.starving or self.actions.is_recovered():
                    raise Refused("too_hungry_to_recover" if self.state.player.starving else "already_rested")
                return partial(self._repeat, "rest")
            case ["toward", *place]:
                return partial(self._toward, self._goal(place))
            case ["travel", *place]:
                self._goal(place)
                return partial(self._repeat, " ".join(["toward", *place]))
            case ["enter"]:
                if not (site := self.site()):
                    raise Refused("nothing_to_enter")
                return partial(self._enter, site)
            case ["scan"]:
                return self._scan
            case ["navigator"]:
                return self.land.navigator
            case [verb, *_] if verb in _BATTLE_VERBS:
                raise Refused("no_battle")
            case [verb, *_]:
                for each in reversed(self._mechanisms):
                    if verb in each.VERBS and (plan := each.plan(parts)):
                        return plan
        raise Refused(UnknownCommand())

    def _check_step(self, cell: Point) -> None:
        if self.world.known(cell) is Tile.WALL:
            raise Refused("wall_in_the_way")
        if self.state.player.sp < -self.rules.step.sp:
            raise Refused("too_tired")

    def _at_hand(self, name: list[str]) -> str:
        if not self.bag.has(item := self.actions.item_called(name)):
            raise Refused("none_left", item=item)
        return item

    def _food_for_amy(self, name: list[str]) -> str:
        if not self.state.amy.present:
            raise Refused("amy_absent")
        item = self._at_hand(name)
        if self.rules.items[item].hunger >= 0:
            raise Refused("not_food", item=item)
        return item

    def _goal(self, place: list[str]) -> Point:
        """Where `travel` or `toward` is headed: the given x and y, or else the target."""
        match [whole_number(word) for word in place]:
            case [int(x), int(y)]:
                goal = Point(x, y)
            case [] if self.state.target:
                goal = self.land.errand() or self.state.target
            case []:
                raise Refused("no_target")
            case _:
                raise Refused(UnknownCommand())
        if goal == self.state.position:
            raise Refused("already_there")
        self._check_step(goal)
        return goal

    def _toward(self, goal: Point) -> list[Event]:
        """Take one step of a route, which never picks a fight."""
        here = self.state.position
        cell = next_step(here, goal, self.land.footing(goal))
        if cell == here or self.known(cell) is Tile.MONSTER:
            return [event("way_blocked")]
        return walk(self._parts, direction_of(cell.minus(here)))

    def _repeat(self, command: Command) -> list[Event]:
        """Walk or rest until something happens, and report the routine turns as one."""
        events: list[Event] = []
        for _ in range(_LONGEST_REPEAT):
            if self.refusal(command):
                break
            events += (latest := self.apply(command))
            met = self.meet(set(map(type, latest))) if self.land.travels_stepwise else []
            events += met
            if met or self.land.halts(latest):
                break
        counts = Counter(map(type, events))
        summary: list[Event] = [Travelled(counts[Walked])] if counts[Walked] else []
        summary += [Rested(counts[Rested] * TURN)] if counts[Rested] else []
        regions = [each for each in events if isinstance(each, RegionEntered) and self.land.travels_stepwise]
        return summary + regions[-1:] + [each for each in events if not isinstance(each, Uneventful)]

    def _enter(self, site: Tile) -> list[Event]:
        """Use up the site. The journey starts the visit."""
        self.world.close_site(self.state.position)
        return [SiteEntered(site=site)]

    def _scan(self) -> list[Event]:
        around = self.state.position.square(1)
        return [event("scan", count=sum(self.world.at(cell) is Tile.HIDDEN_MONSTER for cell in around))]

    # What the player sees

    def site(self) -> Tile | None:
        """The way in that the player is standing on."""
        tile = self.world.at(self.state.position)
        return tile if tile in SITES else None

    def known(self, cell: Point) -> Tile:
        return Tile.TARGET if cell in self.land.scenes() else self.world.known(cell)

    def chart(self, origin: Point, width: int, height: int) -> list[list[Tile]]:
        """Any part of the map, as far as the player has seen it."""
        rows = [self.world.known_row(origin.x, origin.y + dy, width) for dy in range(height)]
        for x, y in (scene.minus(origin) for scene in self.land.scenes()):
            if 0 <= x < width and 0 <= y < height:
                rows[y][x] = Tile.TARGET
        return rows

    def status(self) -> Status:
        state, player, amy = self.state, self.state.player, self.state.amy
        status = Status(
            hp=player.hp / 10,
            sp=player.sp / 10,
            hunger=player.hunger / 10,
            attack=self.battles.attack_power(),
            minutes=state.minutes,
            day=state.day,
            position=state.position,
            target=state.target,
            sight=self.actions.sight(),
            maze_exits=self.world.maze_exits(state.position),
            bag={
                item: count
                for item in self.rules.item_ids()
                if (count := player.bag.get(item, 0)) or self.rules.items[item].is_supply
            },
            amy=AmyView(amy.hunger / 20, amy.alive) if amy.following else None,
            battle=self.battles.view(),
            warnings=state.warnings(),
            region=self.actions.region_name(),
            night=self.actions.is_night(),
            camped=state.camped,
            worn=list(player.worn),
            trades=self._trade.offers(),
            retries=self.retries_left,
        )
        for report in self._parts.reports:
            status = report(status)
        return status

    def view(self) -> WastelandView:
        status = self.status()
        origin, side = status.position.minus(Point(status.sight, status.sight)), 2 * status.sight + 1
        return WastelandView(**asdict(status), origin=origin, tiles=self.chart(origin, side, side))
