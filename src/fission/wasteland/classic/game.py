"""The classic wasteland: its land, its bag and its hunger, assembled with its battle."""

from collections.abc import Callable

from fission.core import codec
from fission.core.events import Event, event
from fission.core.game import State
from fission.core.grid import Point
from fission.core.streams import stream
from fission.wasteland.actions import Actions
from fission.wasteland.classic.battles import Battles, ClassicState
from fission.wasteland.classic.rules import ClassicRules
from fission.wasteland.classic.world import World
from fission.wasteland.events import AmyFading, FoundNothing
from fission.wasteland.game import Wasteland
from fission.wasteland.parts import Bag, Land, Needs, Parts, RetryTerms
from fission.wasteland.party import DAY, FULL, TURN
from fission.wasteland.rules import Effect, Rules
from fission.wasteland.state import WastelandState
from fission.wasteland.tiles import Tile


def classic_wasteland(rules: ClassicRules, seed: int, saved: State | None = None) -> Wasteland:
    """A new game, or the one of a snapshot."""
    state = ClassicState.at_start(rules) if saved is None else codec.load(saved, ClassicState)
    world = World(rules, seed, state.marks)
    actions = Actions(rules, seed, state, world, ClassicNeeds(rules, state))
    return Wasteland(
        Parts(actions, OpenLand(actions, world), EndlessBag(actions), Battles(rules, state, actions))
    )


class OpenLand(Land):
    """An endless land, with one scene at a time on it."""

    def __init__(self, actions: Actions, world: World) -> None:
        self._actions = actions
        self._state = actions.state
        self._world = world

    def scenes(self) -> list[Point]:
        return [self._state.target] if self._state.target else []

    def set_target(self) -> list[Event]:
        actions, state = self._actions, self._state
        dice = stream(actions.seed, "target", state.scenes)
        steps = dice.between(*actions.rules.map.scene_distance)
        actions.look()  # the scene may have taken hours
        state.target, state.camped = self._world.place_at_distance(state.position, steps, dice), False
        return self.navigator()

    def navigator(self) -> list[Event]:
        return [self._actions.navigator()]

    def footing(self, goal: Point) -> Callable[[Point], Tile]:
        return lambda cell: Tile.TARGET if cell == self._state.target else self._world.known(cell)

    def pass_time(self, minutes: int) -> list[Event]:
        events: list[Event] = []
        self._state.minutes += minutes % TURN
        for _ in range(minutes // TURN):
            if self._state.player.hp:
                events += self._actions.spend_idle_turn()
        return events


class EndlessBag(Bag):
    """A bag that holds everything, and keeps it for ever."""

    def __init__(self, actions: Actions) -> None:
        self._actions = actions
        self._player = actions.state.player

    def has(self, item: str) -> bool:
        return bool(self._player.bag.get(item))

    def use(self, item: str) -> list[Event]:
        return self._actions.use(item)

    def feed(self, item: str) -> list[Event]:
        self._actions.state.amy.minutes_starving = 0
        return self._actions.feed(item)

    def receive(self, item: str, count: int) -> list[Event]:
        return self._actions.stow(item, count)

    def search(self, building: Tile) -> list[Event]:
        actions, events = self._actions, list[Event]()
        if gain := actions.rules.buildings[building].attack:
            self._player.attack += gain
            events.append(event("armed", building=building, gain=gain, attack=self._player.attack))
        if item := actions.draw_loot(building, actions.loot_dice()):
            self._player.stow(item, 1)
            events.append(event("found", building=building, item=item))
        return events or [FoundNothing(building=building)]


class ClassicNeeds(Needs):
    """Only starving has a cost, and a full day of it kills Amy."""

    retry = RetryTerms(FULL, FULL, 0)

    def __init__(self, rules: Rules, state: WastelandState) -> None:
        self._rules = rules
        self._rest = rules.rest
        self._state = state

    def understudy(self, state: WastelandState) -> "ClassicNeeds":
        return ClassicNeeds(self._rules, state)

    def heals(self) -> bool:
        return True

    def rest_effect(self) -> Effect:
        return Effect(hunger=self._rest.hunger) if self._state.player.starving else self._rest

    def wasting(self) -> Event:
        return event("wasting")

    def amy_endures(self, turn: Effect) -> list[Event]:
        amy = self._state.amy
        if not amy.present:
            return []
        if amy.starving:
            amy.minutes_starving += TURN
        amy.grow_hungry(turn.hunger)
        if amy.minutes_starving >= DAY:
            amy.alive = False
            return [event("amy_died")]
        if amy.minutes_starving and amy.minutes_starving % (DAY // 4) == 0:
            return [AmyFading(hours=(DAY - amy.minutes_starving) // 60)]
        return []
