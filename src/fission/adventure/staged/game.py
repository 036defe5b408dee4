"""A game of stages and responses, as Adventure Engine plays it."""

from collections.abc import Callable

from msgspec import ValidationError

from fission.adventure.common.game import Adventure, Obeyed
from fission.adventure.common.phrases import phrase
from fission.adventure.common.search import HINT_BUDGET, Verdict
from fission.adventure.common.state import BASE, AdventureState, Moment, MoveMoment
from fission.adventure.common.steps import first_steps
from fission.adventure.common.view import BLANK, AdventureView, Handling, Noun, Offer, Presentation
from fission.adventure.common.world import CARRIED, PLAYER
from fission.adventure.staged.actions import Actions
from fission.adventure.staged.edits import StagedEdit
from fission.adventure.staged.offers import opportunities
from fission.adventure.staged.parser import MOST_WORDS, Parser
from fission.adventure.staged.solver import StageSearch
from fission.adventure.staged.world import StagedThing, StagedWorld
from fission.core.events import Event, Refused, event
from fission.core.game import Command, whole_number, words

#: So many of the numbers that answer a question of character creation are offered.
_MOST_ANSWERS = 21


class StagedAdventure(Adventure):
    MOST_WORDS = MOST_WORDS
    world: StagedWorld

    def _scene(self) -> Actions:
        """The present moment as a copy, which actions may change."""
        return Actions(self.world, self.state.now.copy())

    def _start(self) -> list[Event]:
        world = self.world
        self.state = AdventureState(_first_moment(world), points=world.files.types.points)
        welcome = _told(world.setup.intro.welcome)
        if world.types:
            return welcome + (_told(world.setup.intro.types) or [event("choose_a_type")]) + self.recap()
        self.state.now.attributes = [BASE] * len(world.files.types.attributes)
        return welcome + self._begin()

    def _begin(self) -> list[Event]:
        if self.loadout:
            self.state.now.attributes[0] = self.loadout.health
        return _told(self.world.setup.intro.ready) + self._scene().describe()

    def _check_moment(self, now: Moment) -> None:
        world = self.world
        if self.state.type not in (None, *world.types):
            raise ValidationError("Expected a type that the game has")
        if any(world.things[key].is_bag and place in world.things for key, place in now.places.items()):
            raise ValidationError("Expected no bag inside another")
        is_being_made = now is self.state.now and self._asking
        if len(now.attributes) != len(world.files.types.attributes) and not is_being_made:
            raise ValidationError("Expected a value for each attribute")

    def _mover(self, old: Adventure) -> MoveMoment | None:
        if isinstance(old, StagedAdventure) and old.state.type in (None, *self.world.types):
            return StagedEdit(old.world, self.world).move
        return None

    def load_own_save(self) -> list[Event]:
        """Go on from Adventure Engine's own save, which holds a room and a character and no more."""
        if self.loadout or not (saved := self.world.imported):
            return super().load_own_save()
        now = _first_moment(self.world)
        now.room, now.attributes = saved.room + 1, list(saved.attributes)
        self.state = AdventureState(now, list(self.world.types)[saved.type])
        return [event("imported"), *self._scene().describe()]

    def recap(self) -> list[Event]:
        """Where the player is, or what is being asked."""
        return self._question() or self._scene().describe()

    # Character creation: choosing a type, and then spending points on each attribute

    @property
    def _asking(self) -> str | None:
        """`type`, or an attribute, or None once the character is made."""
        if not self.world.types:
            return None
        left = self.world.files.types.attributes[len(self.state.now.attributes) :]
        return "type" if self.state.type is None else next(iter(left), None)

    def _question(self) -> list[Event]:
        if self._asking == "type":
            return [event("type_offered", number=n, name=name) for n, name in enumerate(self.world.types, 1)]
        return [event("asked", attribute=self._asking)] if self._asking else []

    def _answers(self) -> range:
        state = self.state
        return range(1, len(self.world.types) + 1) if state.type is None else range(state.points + 1)

    def _answer(self, line: str) -> list[Event]:
        """Take a line as the answer to the present question. Raises `Refused`."""
        world, state, types, answers = self.world, self.state, list(self.world.types), self._answers()
        named = (n for n, name in enumerate(types, 1) if phrase(line) in world.words.phrases([name]))
        number = whole_number("".join(words(line)).rstrip("."))
        number = number if state.type else next(named, number)
        if number is None or number not in answers:
            raise Refused("give_a_number", low=answers.start, high=answers.stop - 1)
        if state.type is None:
            state.type = types[answers.index(number)]
            text = world.setup.intro.attributes
            return [event("told", text=text) if text else event("spend_points", points=state.points)]
        state.points -= number
        state.now.attributes.append(BASE + number + world.types[state.type][len(state.now.attributes)])
        return []

    # Commands

    def apply(self, command: Command) -> list[Event]:
        if self.outcome or not self._asking:
            return super().apply(command)
        if (aside := self.aside(command)) in ("load", "leave", "help"):
            return self._about(aside)
        return self._answer(command) + (self._question() or self._begin())

    def _rehearse(self, line: str) -> None:
        scene = self._scene()
        scene.now.attributes += [BASE] * (len(self.world.files.types.attributes) - len(scene.now.attributes))
        Parser(scene, self.state.it).obey(line)

    def _ways_to_part(self, line: str) -> list[tuple[str, str]]:
        """A line that makes sense as a whole is one command, whatever its punctuation."""
        return [(line, ""), *first_steps(line)]

    def _obey(self, command: str) -> Obeyed:
        state, scene = self.state, self._scene()
        came_from = next((each.room for each in reversed(state.earlier) if each.room != state.now.room), None)
        parser = Parser(scene, state.it, came_from)
        events = parser.obey(command)
        return Obeyed(scene.now, parser.it, scene.result, events)

    def _inventory(self) -> list[Event]:
        return self._scene().inventory()

    def _carried(self) -> list[StagedThing]:
        return self._scene().within(CARRIED)

    def _help(self) -> Event:
        verbs = map(self.world.words.word_for_verb, self.world.files.commands.commands)
        return event("adventure_help", verbs="|".join(verbs))

    def _nudge(self, now: Moment) -> str:
        return Actions(self.world, now).hint()

    def _way_on(self) -> list[Offer] | None:
        return StageSearch(self.world, HINT_BUDGET).from_moment(self.state.now)

    def solve(self, budget: int, advance: Callable[[], None] = lambda: None) -> Verdict:
        search = StageSearch(self.world, budget)
        search.advance = advance
        return search.solve(_first_moment(self.world))

    def offers(self) -> list[Offer]:
        if self.outcome or not self._asking:
            return super().offers()
        answers = self._answers()[:_MOST_ANSWERS]
        return [Offer(str(number)) for number in answers] + self._offered_asides()

    def _doable(self) -> list[Offer]:
        look = Offer(self.words.word_for("look"), role="look")
        offers = [*(each.offer for each in opportunities(self._scene())), look]
        return [each for each in offers if not self._read(each.line)]

    def nouns(self) -> list[Noun]:
        scene = self._scene()
        return [
            Noun(each.id, [each.name, *each.names[1:]], "carried" if scene.carries(each) else "here")
            for each in ([] if self._asking else scene.in_reach())
            if each.id != PLAYER
        ]

    def handlings(self, key: str) -> list[Handling]:
        """A response finds the tool that it needs, so only a hand or a bag is left to choose."""
        scene, thing, word_for = self._scene(), self.world.things[key], self.words.word_for
        hands = [word_for("left"), word_for("right")] if all(self.state.now.hands) else []
        found = [
            Handling(each._replace(second=BLANK), hands) if each.role == "equip" and hands else Handling(each)
            for each in self._doable()
            if each.thing == key
        ]
        stowing = Offer("insert", thing.name, patterned=True, second=BLANK)
        bags = [each.name for each in scene.in_reach() if each.is_bag and each.id != scene.place_of(thing)]
        bags = [name for name in bags if not self._read(stowing.filled(name).line)]
        return [*found, Handling(stowing, bags)] if bags else found

    def view(self) -> AdventureView:
        scene, now = self._scene(), self.state.now
        carried = scene.contents(CARRIED)
        left, right = (self.world.things[each].name if each else None for each in now.hands)
        return AdventureView(
            room=now.room,
            name=scene.room.name,
            attributes=dict(zip(self.world.files.types.attributes, now.attributes, strict=False)),
            inventory={each.name: each.quantity for each in carried},
            hands=(left, right),
            bags={bag.name: [each.name for each in scene.contents(bag.id)] for bag in carried if bag.is_bag},
            exits=[way.lower() for way in scene.exits()],
            asking=self._asking,
            points=self.state.points,
            score=now.score,
            turns=self.turns,
        )

    def presentation(self) -> Presentation:
        setup, attributes = self.world.setup, self.world.files.types.attributes
        types = {name: dict(zip(attributes, each, strict=False)) for name, each in self.world.types.items()}
        return Presentation(
            setup.title, setup.speed, "staged", types=types, play_again=setup.game_over or setup.play_again
        )


def _first_moment(world: StagedWorld) -> Moment:
    storage = world.files.storage
    left, right = (
        next((each.id for each in world.called(name) if each.home == CARRIED), None) if name else None
        for name in (storage.left, storage.right)
    )
    return Moment(hands=(left, None if right == left else right))


def _told(text: str) -> list[Event]:
    return [event("told", text=text)] if text else []
