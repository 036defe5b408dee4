"""Searches the standard world for a way to win."""

from collections.abc import Callable, Hashable, Iterator

from fission.adventure.common.search import Move, Search
from fission.adventure.common.state import Moment
from fission.adventure.common.view import Offer
from fission.adventure.common.vocabulary import OPPOSITE
from fission.adventure.common.world import CARRIED, NOWHERE
from fission.adventure.standard.actions import carry_out
from fission.adventure.standard.offers import going, offer_of, ruled, suits, suits_as_second, usual
from fission.adventure.standard.rules import Action, Code, Keys, kind_of
from fission.adventure.standard.surroundings import Surroundings
from fission.adventure.standard.turn import Turn
from fission.adventure.standard.world import StandardWorld
from fission.core.codec import encode
from fission.core.game import Result
from fission.core.problems import Problem, message

#: The verbs that make progress, and are all that is tried at first.
_GAINFUL = ("take", "open", "switch on", "wear", "enter")
_MOST_NAMED, _LONGEST_DETOUR = 10, 5


class RuleSearch(Search):
    """Tries what the rules are about, and the usual things with whatever their conditions name."""

    def __init__(self, world: StandardWorld, seed: int, budget: int) -> None:
        super().__init__(budget)
        self._world, self._seed = world, seed
        self._thorough = False
        self._offered: dict[Offer, Action] = {}
        self._reached: set[int] = set()
        rules = world.rulebook.rules
        codes = [*(rule.condition for rule in rules), *(room.dark for room in world.rooms.values())]
        codes += [effect.value for rule in rules for effect in rule.effects]
        self._read = {name for code in codes if isinstance(code, Code) for name in code.expression.names()}
        patterns = [pattern for rule in rules if rule.acts for pattern in rule.patterns]
        self._matter = {word for name in self._read for word in name.split()}
        self._matter |= {each for pattern in patterns for each in pattern[1:3] if each}
        for key, thing in world.things.items():
            self._matter.add(thing.key)
            if "light" in thing.traits or ("container" in thing.traits and key in world.homes):
                self._matter.add(key)
        self._timed = "turns" in self._read or any(rule.when == "each_turn" and rule.acts for rule in rules)
        self._timed |= bool(world.game.timers or world.walkers)

    def way(self, start: Moment) -> list[Offer] | None:
        """A way to win. Putting things down multiplies the positions, so that is tried last."""
        self._reached.add(start.room)
        for thorough in (False, True) if self._goals() else ():
            self._thorough = thorough
            way = self.from_moment(start, share=8)
            if not (way or self.finished):
                way = self.from_moment(
                    start, share=1 if thorough else 2, rank=_Promise(self._world, self._read)
                )
                way = way and self._shortened(start, way)
            if way:
                return way
        return None

    def rest_of(self, way: list[Offer], now: Moment) -> list[Offer] | None:
        """The end of a way that was found earlier, if that still wins. So hints keep to one plan."""
        rests = (way[at:] for at in reversed(range(len(way))))
        rest = next((each for each in rests if self._wins(now, each)), None)
        return rest and self._shortened(now, rest)

    def _shortened(self, start: Moment, way: list[Offer]) -> list[Offer]:
        """The way without its detours, as far as half the budget again can find them."""
        stop, at, now = self.spent + self.budget // 2, 0, start
        while at < len(way) and self.spent < stop:
            rests = (way[at + length :] for length in range(_LONGEST_DETOUR, 0, -1))
            if rest := next((each for each in rests if self._wins(now, each)), None):
                way = way[:at] + rest
            elif turn := self._step(now, way[at]):
                at, now = at + 1, turn.now
            else:
                break
        return way

    def _wins(self, now: Moment, way: list[Offer]) -> bool:
        for at, offer in enumerate(way, 1):
            if not (turn := self._step(now, offer)):
                return False
            if turn.result:
                return at == len(way) and turn.result != "lost"
            now = turn.now
        return False

    def _step(self, now: Moment, offer: Offer) -> Turn | None:
        """The turn that an offer plays, if all that it names is there."""
        self.spent += 1
        turn = Turn(self._world, now.copy(), self._seed, carry_out)
        action = _as_typed(turn, self._offered[offer])
        named = [each for each in (action.noun, action.second, action.actor) if each in self._world.things]
        is_no_exit = action.verb == "go" and not action.actor and action.noun not in turn.place.exits
        if is_no_exit or (named and not set(named) <= set(turn.seen())):
            return None
        turn.play([action])
        return turn

    def _goals(self) -> list[Keys]:
        """Where the file says that the game is won, or is over without loss."""
        ends: dict[Keys, Result | None] = {
            ("rooms", key, "end"): room.end for key, room in self._world.rooms.items()
        }
        ends |= {(*rule.at, "end"): rule.end for rule in self._world.rulebook.rules if rule.end}
        return [at for at, end in ends.items() if end in ("won", "ended")]

    def unproved(self) -> list[Problem]:
        """What a search that has failed did not get to."""
        world, unproved = (
            self._world,
            message("the search never got to this ending, which may still be possible"),
        )
        troubles = [(at, unproved) for at in self._goals()[:_MOST_NAMED]]
        if not troubles:
            troubles = [((), message('nothing ends the game well; give a room or a rule end = "won"'))]
        elif rooms := [
            key for key, each in world.rooms.items() if not (each.end or each.number in self._reached)
        ]:
            unreached = message(
                "the search never got to these rooms: {names}", names=", ".join(rooms[:_MOST_NAMED])
            )
            troubles.append((("rooms", rooms[0]), unreached))
        return [world.fault(at, trouble).problems[0] for at, trouble in troubles]

    def _actions(self, scene: Surroundings) -> Iterator[Action]:
        seen = scene.seen()
        yield from going(scene)
        for noun in (nouns := (*seen, *OPPOSITE, None)):
            yield from ruled(scene, noun, seen, lambda rule: not rule.attempt)
        for key in (each for each in seen if kind_of(each) in self._matter):
            yield from (each for each in usual(scene, key) if self._thorough or each.verb in _GAINFUL)
            for holder in seen:
                fact = f"{kind_of(key)} in {kind_of(holder)}"
                if fact in self._read or f"count {fact}" in self._read:
                    yield Action("insert" if scene.has(holder, "container") else "put", key, holder)
            if self._thorough and scene.has(key, "open"):
                yield Action("close", key)
        for noun in nouns:  # last, so that a hint names the plainer of two ways
            yield from ruled(scene, noun, seen)
        if self._timed:
            yield Action("wait")

    def moves(self, now: Moment) -> Iterator[Move]:
        scene = Surroundings(self._world, now, self._seed)
        for action in dict.fromkeys(_as_typed(scene, each) for each in self._actions(scene)):
            after = Turn(self._world, now.copy(), self._seed, carry_out)
            after.play([action])
            for _ in range(after.attempts):
                self.spend()
            self._reached.add(after.now.room)
            self._offered[offer := offer_of(scene, action)] = action
            yield offer, after.now, after.result

    def key(self, now: Moment) -> Hashable:
        values = sorted(
            each for each in now.values.items() if not each[0].endswith(" visited") or each[0] in self._read
        )
        figures = now.room, now.inside, now.attributes[0], now.turns if "turns" in self._read else 0
        return figures, frozenset(now.places.items()), frozenset(now.fired), encode(values)


def _as_typed(scene: Surroundings, action: Action) -> Action:
    """The action with those of a `count` that the parser would take for its words."""

    def meant(key: str, fits: Callable[[Surroundings, str, str], bool], taken: str = "") -> str:
        if (kind := kind_of(key)) not in scene.world.alike:
            return key
        alike = [each for each in scene.seen() if kind_of(each) == kind]
        alike = [each for each in alike if scene.holder(each) != taken] or alike
        return next((each for each in alike if fits(scene, action.verb, each)), alike[0] if alike else key)

    if not scene.world.alike:
        return action
    second = meant(action.second, suits_as_second)
    return action._replace(noun=meant(action.noun, suits, second), second=second)


class _Promise:
    """Ranks first a position in which something is true for the first time, and then one with most changed.

    That puts off the other orders in which unrelated things can be done, which are what swamps a search.
    A count, the place of a walker, and a place that no rule asks about are less of a novelty.
    """

    def __init__(self, world: StandardWorld, read: set[str]) -> None:
        """`read` has the facts that the rules ask about."""
        self._things, self._read = world.things, {name.removeprefix("count ") for name in read}
        self._walkers = {each.id for each in world.walkers}
        self._timers = world.game.timers
        self._known: set[Hashable] = set()

    def __call__(self, now: Moment) -> tuple[int, int]:
        lasting: list[Hashable] = [*now.fired, now.inside]
        passing: list[Hashable] = []
        for key, place in now.places.items():
            is_gain = place in (CARRIED, NOWHERE) or f"{kind_of(key)} in {kind_of(place)}" in self._read
            is_lasting = is_gain and key not in self._walkers and place != self._things[key].home
            (lasting if is_lasting else passing).append((key, place))
        for name, value in now.values.items():
            if type(value) is not int:
                lasting.append((name, encode(value)))
            elif name not in self._timers:
                passing.append((name, value))
            elif value:
                lasting.append(name)
                passing.append((name, value))
        changes = len(lasting) + now.score
        novelties = [self._learn(now.room, changes, facts) for facts in (lasting, passing)]
        return [*novelties, True].index(True), -changes

    def _learn(self, room: int, changes: int, facts: list[Hashable]) -> bool:
        before = len(self._known)
        self._known.update((room, changes, fact) for fact in facts)
        return len(self._known) > before
