"""What every text adventure does alike: several commands to a line, undo, hints and the end of a visit."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, ClassVar, NamedTuple, Self

from msgspec import ValidationError
from msgspec.structs import replace

from fission.adventure.common.events import Aside, Hinted
from fission.adventure.common.phrases import as_typed, phrase
from fission.adventure.common.search import Verdict
from fission.adventure.common.state import AdventureState, Moment, MoveMoment
from fission.adventure.common.steps import first_steps
from fission.adventure.common.view import AdventureView, Handling, Noun, Offer, Presentation
from fission.adventure.common.world import Thing, World
from fission.core import codec
from fission.core.events import Event, Refused, event
from fission.core.game import Command, Game, Loadout, Outcome, Request, Result, State, Verb
from fission.core.modes import Mode
from fission.core.problems import Problem

UNDO_DEPTH = 30
_MOST_STEPS = 100
_REQUESTS = {"save": Verb.SAVE, "load": Verb.LOAD, "quit": Verb.QUIT, "transcript": Verb.TRANSCRIPT}
_MINUTES_A_MOVE, _LONGEST_VISIT = 2, 180


class Obeyed(NamedTuple):
    """What one command leads to."""

    now: Moment
    it: str | None  # the thing that the word `it` now means
    result: Result | None
    events: list[Event]


class Adventure(Game):
    """The base of the two engines, each of which supplies a parser and a model of the world."""

    MODE = Mode.ADVENTURE
    KEEPS_TRANSCRIPT = True
    #: How much of one command the parser reads.
    MOST_WORDS: ClassVar[int]

    def __init__(
        self, world: World[Any], loadout: Loadout | None = None, saved: State | None = None, seed: int = 0
    ) -> None:
        """A `loadout` makes the game a place in a journey, which can be left with what is carried."""
        self.world = world
        self.loadout = loadout
        self.seed = seed
        self.words = world.words
        self.opening: list[Event] = []
        if saved is None:
            self.opening = self._start()
        else:
            self.state = codec.load(saved, AdventureState)
            for now in (self.state.now, *self.state.earlier):
                things = [*filter(None, now.hands), *now.places]
                if not world.has_room(now.room) or any(each not in world.things for each in things):
                    raise ValidationError("Expected rooms and objects that the game has")
                self._check_moment(now)

    # What an engine supplies

    @abstractmethod
    def view(self) -> AdventureView: ...

    @abstractmethod
    def presentation(self) -> Presentation: ...

    @abstractmethod
    def nouns(self) -> list[Noun]: ...

    @abstractmethod
    def handlings(self, key: str) -> list[Handling]:
        """What to offer a player who points at one of the nouns."""

    @abstractmethod
    def solve(self, budget: int, advance: Callable[[], None] = lambda: None) -> Verdict:
        """Search so many positions for a way to win from the start, calling `advance` for each."""

    @abstractmethod
    def _start(self) -> list[Event]:
        """Set the state to that of a new game, and tell its opening."""

    @abstractmethod
    def _check_moment(self, now: Moment) -> None:
        """Check a saved moment against the world. Raises `ValidationError`."""

    @abstractmethod
    def _mover(self, old: "Adventure") -> MoveMoment | None:
        """What moves a moment of the `old` game into this one, which has just begun."""

    @abstractmethod
    def _rehearse(self, line: str) -> None:
        """Parse a line, and change nothing. Raises `Refused` or `Aside`."""

    @abstractmethod
    def _ways_to_part(self, line: str) -> list[tuple[str, str]]:
        """Each first command that a line may have, with the rest of the line, in the order to try them."""

    @abstractmethod
    def _obey(self, command: str) -> Obeyed:
        """Carry out one command on a copy of the moment. Raises `Refused` or `Aside`."""

    @abstractmethod
    def _doable(self) -> list[Offer]:
        """Examples of the actions that would be accepted now."""

    @abstractmethod
    def _inventory(self) -> list[Event]: ...

    @abstractmethod
    def _carried(self) -> Sequence[Thing]: ...

    @abstractmethod
    def _help(self) -> Event: ...

    @abstractmethod
    def _nudge(self, now: Moment) -> str:
        """The author's hint for a moment, if there is one."""

    @abstractmethod
    def _way_on(self) -> list[Offer] | None:
        """The commands that win from here, if a short search finds them."""

    def _first_steps(self, line: str) -> list[tuple[str, str]]:
        return first_steps(line)

    def _told_hint(self, text: str) -> Event:
        return event("nudge", text=text)

    # State

    def follow(self, old: "Adventure") -> bool:
        """Go on from the latest moment of `old` that is certain in this edited game, if there is one."""
        state, move = old.state, self._mover(old)
        moments = [move(each) for each in (state.now, *reversed(state.earlier))] if move else []
        for back, now in enumerate(moments):
            if now:
                earlier = [*filter(None, takewhile(bool, moments[back + 1 :]))][::-1]
                it = state.it if state.it in self.world.things else None
                self.state = replace(state, now=now, earlier=earlier, it=it, last="" if back else state.last)
                self.opening = [event("edit_took_back", count=back), *self.recap()] if back else []
                return True
        return False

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

    # Commands

    def aside(self, line: str) -> str | None:
        """The built-in word that a line is, such as `save` or `quit`, unless the game has a use for it."""
        return reading.name if isinstance(reading := self._read(line), Aside) else None

    def _read(self, line: str) -> Aside | Refused | None:
        """What keeps a line from being an action, if anything does."""
        try:
            self._rehearse(line)
        except (Aside, Refused) as objection:
            return objection
        return None

    def read_request(self, line: str) -> Request | None:
        """An adventure may have its own words for saving, loading and quitting, or other uses for ours."""
        if isinstance(aside := self._read(line), Aside) and aside.name in _REQUESTS:
            return Request(_REQUESTS[aside.name], as_typed(aside.rest, line))
        return None

    def objection_to(self, line: str) -> Event | None:
        while line:
            command, line = self._first_steps(line)[0]
            if len(phrase(command.replace(",", " and ").replace("，", " and "))) > self.MOST_WORDS:
                return event("too_many_words", most=self.MOST_WORDS)
        return None

    def read_answer(self, line: str) -> bool | None:
        """Whether a line is the game's word for yes or for no, or None if it is neither."""
        return next((name == "yes" for name in ("yes", "no") if self.words.means(phrase(line), name)), None)

    def apply(self, command: Command) -> list[Event]:
        if self.outcome:
            raise Refused("game_over")
        events: list[Event] = []
        for _ in range(_MOST_STEPS):
            try:
                step, command, more = self._first_step(command)
            except Refused as refusal:
                if not events:
                    raise
                return [*events, event("typed", text=self._first_steps(command)[0][0]), refusal.event]
            events += [event("typed", text=step), *more] if events else more
            if self.outcome or not command:
                break
        return events

    def _first_step(self, line: str) -> tuple[str, str, list[Event]]:
        """Carry out a line's first command. Returns it, the rest of the line, and what happened."""
        refusals = {}
        for step, rest in self._ways_to_part(line):
            try:
                return step, rest, self._step(step)
            except Refused as refusal:
                refusals[step] = refusal
        raise refusals[self._first_steps(line)[0][0]]

    def _step(self, command: str) -> list[Event]:
        try:
            now, it, result, events = self._obey(command)
        except Aside as aside:
            return self._about(aside.name)
        state = self.state
        if now != state.now:
            state.earlier = [*state.earlier, state.now][-UNDO_DEPTH:]
            state.nudged = state.nudged and self._nudge(now) == self._nudge(state.now)
        state.now, state.it, state.last = now, it, command
        state.moves += 1
        if result:
            self._finish("won" if self.loadout and result == "ended" else result)
        return events

    def _about(self, name: str) -> list[Event]:
        state = self.state
        match name:
            case "inventory":
                return self._inventory()
            case "help":
                return [self._help()]
            case "hint":
                return [self._hint()]
            case "undo" if state.earlier:
                state.now = state.earlier.pop()
                return [event("undone"), *self.recap()]
            case "again" if state.last and not self.aside(state.last):
                return self._step(state.last)
            case "leave" if self.loadout:
                self._finish("ended")
                return [event("adventure_left")]
            case "load":
                return self.load_own_save()
            case "restart" if not self.loadout:
                return self._start()
            case "score":
                return [event("score", score=state.now.score, most=self.world.most_score, turns=self.turns)]
            case "pronouns" if state.it in self.world.things:
                return [event("it_means", thing=self.world.things[state.it].name)]
            case "about":
                return [event("about_game", title=self.world.title, author=self.world.author)]
            case "verbose":
                return [event("always_verbose")]
            case "oops":
                raise Refused("nothing_to_correct")
        raise Refused("nothing_for_that")

    @property
    def turns(self) -> int:
        return self.state.moves

    def load_own_save(self) -> list[Event]:
        """Go on from a save that came with the game's files. Raises `Refused`."""
        raise Refused("nothing_to_load")

    def _hint(self) -> Event:
        if not self.state.nudged and (text := self._nudge(self.state.now)):
            self.state.nudged = True
            return self._told_hint(text)
        if not (way := self._way_on()):
            return event("no_hint")
        if not (step := way[0]).patterned:
            return Hinted(step.verb, step.noun)
        verb, _, rest = step.line.partition(" ")
        parts = [step.verb, step.noun, step.second, step.actor]
        return Hinted(verb, rest, parts)

    def _finish(self, result: Result) -> None:
        state, items = self.state, dict[str, int]()
        for thing in self._carried():
            if thing.item and thing.quantity > 0:
                items[thing.item] = items.get(thing.item, 0) + thing.quantity
        health = max(0, min(100, state.now.attributes[0])) if state.now.attributes else None
        minutes = min(_LONGEST_VISIT, _MINUTES_A_MOVE * state.moves)
        state.outcome = Outcome(result, None, health, minutes, items)

    def offers(self) -> list[Offer]:
        """Examples of what would be accepted now."""
        if self.outcome:
            return []
        asides = ["inventory", "hint", "help", *(["undo"] if self.state.earlier else [])]
        return self._doable() + self._offered_asides(*asides)

    def _offered_asides(self, *names: str) -> list[Offer]:
        """Offers of these built-in words, and of `leave` in a journey, unless the game has taken them."""
        words = {name: self.words.word_for(name) for name in (*names, *(["leave"] if self.loadout else []))}
        return [Offer(word, role=name) for name, word in words.items() if self.aside(word) == name]

    def commands(self) -> list[Command]:
        return list(dict.fromkeys(offer.line for offer in self.offers()))

    @property
    def can_retry(self) -> bool:
        return bool(self.outcome) and not self.loadout

    def retry(self) -> Self:
        return type(self)(self.world, seed=self.seed)
