"""A text adventure as a `Game`."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from msgspec import Struct, ValidationError

from fission.adventure.actions import Actions
from fission.adventure.offers import Offer, offers
from fission.adventure.parser import Aside, Parser
from fission.adventure.phrases import as_typed, phrase
from fission.adventure.solver import BASE, HINT_BUDGET, Search
from fission.adventure.state import AdventureState, Moment
from fission.adventure.vocabulary import Vocabulary
from fission.adventure.world import CARRIED, World
from fission.core import codec
from fission.core.events import Event, Refused, event
from fission.core.game import (
    Command,
    Game,
    Loadout,
    Outcome,
    Request,
    Result,
    State,
    Verb,
    whole_number,
    words,
)
from fission.core.modes import Mode
from fission.core.problems import Problem

UNDO_DEPTH = 30
_MINUTES_A_MOVE, _LONGEST_VISIT = 2, 180


class AdventureView(Struct, frozen=True):
    room: int
    name: str
    attributes: dict[str, int]
    inventory: dict[str, int]
    hands: tuple[str | None, str | None]
    bags: dict[str, list[str]]
    exits: list[str]
    asking: str | None  # during character creation: "type", or an attribute
    points: int


def first_moment(world: World) -> Moment:
    storage = world.files.storage
    left, right = (
        next((each.id for each in world.called(name) if each.home == CARRIED), None) if name else None
        for name in (storage.left, storage.right)
    )
    return Moment(hands=(left, None if right == left else right))


class Adventure(Game):
    MODE = Mode.ADVENTURE

    def __init__(self, world: World, loadout: Loadout | None = None, saved: State | None = None) -> None:
        """With a `loadout` it is a place in a journey: it can be left, and what is carried goes along."""
        self.world = world
        self.loadout = loadout
        self.words = Vocabulary(world)
        self.opening: list[Event] = []
        if saved is not None:
            self.state = codec.load(saved, AdventureState)
            self._check_state()
            return
        self.state = AdventureState(first_moment(world), points=world.files.types.points)
        self.opening = _told(world.setup.intro.welcome)
        if world.types:
            self.opening += _told(world.setup.intro.types) or [event("choose_a_type")]
            self.opening += self.recap()
        else:
            self.state.now.attributes = [BASE] * len(world.files.types.attributes)
            self.opening += self._begin()

    def _check_state(self) -> None:
        state, world = self.state, self.world
        count = len(world.files.types.attributes)
        if state.type not in (None, *world.types):
            raise ValidationError("Expected a type that the game has")
        for now in (state.now, *state.earlier):
            things = [*filter(None, now.hands), *now.places]
            if not world.has_room(now.room) or any(each not in world.things for each in things):
                raise ValidationError("Expected rooms and objects that the game has")
            if any(world.things[key].is_bag and place in world.things for key, place in now.places.items()):
                raise ValidationError("Expected no bag inside another")
            if len(now.attributes) != count and (now is not state.now or not self._asking):
                raise ValidationError("Expected a value for each attribute")

    def snapshot(self) -> State:
        state: State = codec.dump(self.state)
        return state

    def fingerprint(self) -> list[object]:
        state, now = self.state, self.state.now
        return [state.moves, now.room, now.attributes, now.hands, now.stages, now.places, bool(state.outcome)]

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def warnings(self) -> Sequence[Problem]:
        return self.world.warnings

    @property
    def scene(self) -> Actions:
        """A copy, which actions may change."""
        return Actions(self.world, self.words, self.state.now.copy())

    def recap(self) -> list[Event]:
        """Where the player is, or what is being asked."""
        if self._asking == "type":
            return [event("type_offered", number=n, name=name) for n, name in enumerate(self.world.types, 1)]
        return [event("asked", attribute=self._asking)] if self._asking else self.scene.describe()

    # Character creation

    @property
    def _asking(self) -> str | None:
        if not self.world.types:
            return None
        left = self.world.files.types.attributes[len(self.state.now.attributes) :]
        return "type" if self.state.type is None else next(iter(left), None)

    def _answers(self) -> range:
        return (
            range(1, len(self.world.types) + 1) if self.state.type is None else range(self.state.points + 1)
        )

    def _create(self, line: str) -> list[Event]:
        state, types = self.state, list(self.world.types)
        named = [
            n
            for n, name in enumerate(types, 1)
            if not state.type and phrase(line) in self.words.phrases([name])
        ]
        number = named[0] if named else whole_number("".join(words(line)).rstrip("."))
        if number is None or number not in (answers := self._answers()):
            raise Refused("give_a_number", low=self._answers().start, high=self._answers().stop - 1)
        events = []
        if state.type is None:
            state.type = types[answers.index(number)]
            events = _told(self.world.setup.intro.attributes) or [event("spend_points", points=state.points)]
        else:
            state.points -= number
            state.now.attributes.append(
                BASE + number + self.world.types[state.type][len(state.now.attributes)]
            )
        return events + ([event("asked", attribute=self._asking)] if self._asking else self._begin())

    def _begin(self) -> list[Event]:
        if self.loadout:
            self.state.now.attributes[0] = self.loadout.health
        return _told(self.world.setup.intro.ready) + self.scene.describe()

    # Commands

    def aside(self, line: str) -> str | None:
        """The built-in word that a line is, such as `save` or `quit`, unless the game has a use for it."""
        return self._read_aside(line)[0]

    def _read_aside(self, line: str) -> tuple[str | None, str]:
        """The built-in word that a line is, if any, and the name that follows `save` or `load`."""
        with suppress(Refused):
            try:
                Parser(self._probe(), self.state.it).obey(line)
            except Aside as aside:
                return aside.name, as_typed(aside.rest, line)
        return None, ""

    def read_request(self, line: str) -> Request | None:
        """An adventure may have words of its own for these, or other uses for ours."""
        aside, name = self._read_aside(line)
        verb = {"save": Verb.SAVE, "load": Verb.LOAD, "quit": Verb.QUIT}.get(aside or "")
        return Request(verb, name) if verb else None

    def _probe(self) -> Actions:
        scene = self.scene
        scene.now.attributes += [BASE] * (len(self.world.files.types.attributes) - len(scene.now.attributes))
        return scene

    def apply(self, command: Command) -> list[Event]:
        if self.outcome:
            raise Refused("game_over")
        if self._asking:
            aside = self.aside(command)
            return self._about(aside) if aside in ("load", "leave", "help") else self._create(command)
        state, scene = self.state, self.scene
        came_from = next((each.room for each in reversed(state.earlier) if each.room != state.now.room), None)
        parser = Parser(scene, state.it, came_from)
        try:
            events = parser.obey(command)
        except Aside as aside:
            return self._about(aside.name)
        if scene.now != state.now:
            state.earlier = [*state.earlier, state.now][-UNDO_DEPTH:]
            state.nudged &= scene.hint() == self.scene.hint()
        state.now, state.it, state.last = scene.now, parser.it, command
        state.moves += 1
        if scene.result:
            self._finish("won" if self.loadout and scene.result == "ended" else scene.result)
        return events

    def _about(self, name: str) -> list[Event]:
        state = self.state
        match name:
            case "inventory":
                return self.scene.inventory()
            case "help":
                verbs = "|".join(map(self.words.word_for_verb, self.world.files.commands.commands))
                return [event("adventure_help", verbs=verbs)]
            case "hint":
                return [self._hint()]
            case "undo" if state.earlier:
                state.now = state.earlier.pop()
                return [event("undone"), *self.scene.describe()]
            case "again" if state.last and not self.aside(state.last):
                return self.apply(state.last)
            case "leave" if self.loadout:
                self._finish("ended")
                return [event("adventure_left")]
            case "load":
                return self.take_over()
        raise Refused("nothing_for_that")

    def take_over(self) -> list[Event]:
        """Go on from Adventure Engine's own save, which holds a room and a character and no more."""
        if self.loadout or not (saved := self.world.imported):
            raise Refused("nothing_to_load")
        now = first_moment(self.world)
        now.room, now.attributes = saved.room + 1, list(saved.attributes)
        self.state = AdventureState(now, list(self.world.types)[saved.type])
        return [event("imported"), *self.scene.describe()]

    def _hint(self) -> Event:
        if not self.state.nudged and (text := self.scene.hint()):
            self.state.nudged = True
            return event("nudge", text=text)
        way = Search(self.world, self.words, HINT_BUDGET).from_moment(self.state.now)
        return event("try_this", verb=way[0].verb, noun=way[0].noun) if way else event("no_hint")

    def _finish(self, result: Result) -> None:
        state, items = self.state, dict[str, int]()
        for thing in self.scene.within(CARRIED):
            if thing.entity.item and thing.entity.quantity > 0:
                items[thing.entity.item] = items.get(thing.entity.item, 0) + thing.entity.quantity
        health = max(0, min(100, state.now.attributes[0])) if state.now.attributes else None
        state.outcome = Outcome(
            result, None, health, min(_LONGEST_VISIT, _MINUTES_A_MOVE * state.moves), items
        )

    def offers(self) -> list[Offer]:
        """Examples of what would be accepted now."""
        if self.outcome:
            return []
        word = self.words.word_for
        leave = [Offer(word("leave"))] if self.loadout and self.aside(word("leave")) == "leave" else []
        if self._asking:
            return [Offer(str(number)) for number in self._answers()[:21]] + leave
        asides = ["inventory", "hint", "help", *(["undo"] if self.state.earlier else [])]
        found = [each for each in (*offers(self.scene), Offer(word("look"))) if self._is_accepted(each.line)]
        return found + [Offer(word(name)) for name in asides if self.aside(word(name)) == name] + leave

    def _is_accepted(self, line: str) -> bool:
        try:
            Parser(self.scene).obey(line)
        except (Refused, Aside):
            return False
        return True

    def commands(self) -> list[Command]:
        return list(dict.fromkeys(offer.line for offer in self.offers()))

    @property
    def can_retry(self) -> bool:
        return bool(self.outcome) and not self.loadout

    def retry(self) -> Self:
        return type(self)(self.world)

    def view(self) -> AdventureView:
        scene, now = self.scene, self.state.now
        carried = scene.contents(CARRIED)
        left, right = (self.world.things[each].name if each else None for each in now.hands)
        return AdventureView(
            room=now.room,
            name=scene.room.name,
            attributes=dict(zip(self.world.files.types.attributes, now.attributes, strict=False)),
            inventory={each.name: each.entity.quantity for each in carried},
            hands=(left, right),
            bags={bag.name: [each.name for each in scene.contents(bag.id)] for bag in carried if bag.is_bag},
            exits=[way.lower() for way in scene.exits()],
            asking=self._asking,
            points=self.state.points,
        )


def _told(text: str) -> list[Event]:
    return [event("told", text=text)] if text else []
