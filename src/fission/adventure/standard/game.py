"""A game in the standard world."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import ValidationError

from fission.adventure.common.events import Absent, Aside
from fission.adventure.common.game import Adventure, Obeyed
from fission.adventure.common.search import HINT_BUDGET, Verdict
from fission.adventure.common.state import BASE, AdventureState, Moment, MoveMoment
from fission.adventure.common.steps import first_steps
from fission.adventure.common.view import AdventureView, Handling, Noun, Offer, Presentation
from fission.adventure.common.world import CARRIED, NOWHERE, PLAYER
from fission.adventure.standard import describing, pointing
from fission.adventure.standard.actions import carry_out
from fission.adventure.standard.edits import StandardEdit
from fission.adventure.standard.offers import offers
from fission.adventure.standard.parser import MOST_WORDS, Misread, Parser, typed_words
from fission.adventure.standard.questions import Unfinished
from fission.adventure.standard.rules import kind_of
from fission.adventure.standard.solver import RuleSearch
from fission.adventure.standard.turn import Turn
from fission.adventure.standard.wording import values_in
from fission.adventure.standard.world import StandardThing, StandardWorld
from fission.core.events import Event, Notice, Refused, event
from fission.core.game import Command
from fission.core.problems import Invalid
from fission.core.values import size_of

_TEXTS_RECALLED = 40


class StandardAdventure(Adventure):
    MOST_WORDS = MOST_WORDS
    world: StandardWorld
    #: This engine's search pays for each action, of which a position has several.
    hint_budget = 5 * HINT_BUDGET

    #: The line that awaits an answer. No save holds it, since replays hold each line as it was completed.
    _unfinished: Unfinished | None = None
    #: The texts lately shown in this room. They only choose between two refusals, so no save holds them.
    _told: Sequence[str] = ()
    #: The search that gave the last hint, and the way that it found.
    _plan: tuple[RuleSearch, list[Offer]] | None = None

    def _turn(self, now: Moment | None = None) -> Turn:
        """Start a turn on a copy of the moment."""
        return Turn(self.world, (now or self.state.now).copy(), self.seed, carry_out)

    def _start(self) -> list[Event]:
        """A journey's variables replace the game's own of the same names."""
        world, game, loadout = self.world, self.world.game, self.loadout
        room = world.rooms[game.start].number if game.start else 1
        health, flags = (loadout.health, loadout.flags) if loadout else (BASE, {})
        now = Moment(room, [health], values={name: flags[name] for name in flags if name in game.variables})
        holds = self._turn(now).holds
        absent = (key for key, each in world.things.items() if key != PLAYER and not holds(each.condition))
        now.places = dict.fromkeys(absent, NOWHERE)
        self.state = AdventureState(now)
        turn = self._turn()
        events = describing.prose(turn, world.intro) + describing.room(turn)
        now.varied = turn.now.varied
        return events

    def _check_moment(self, now: Moment) -> None:
        if self.state.type or len(now.attributes) != 1 or not _is_sound(self.world, now):
            raise ValidationError("Expected things, places and values that the game could have")

    def fingerprint(self) -> list[object]:
        now = self.state.now
        return [*super().fingerprint(), now.values, now.inside, now.score]

    def recap(self) -> list[Event]:
        return describing.room(self._turn())

    @property
    def turns(self) -> int:
        return self.state.now.turns

    def _mover(self, old: Adventure) -> MoveMoment | None:
        if not isinstance(old, StandardAdventure):
            return None
        edit = StandardEdit(old.world, self.world, self.state.now)
        return lambda now: moved if (moved := edit.move(now)) and _is_sound(self.world, moved) else None

    # Commands

    def spell_out(self, line: str) -> Command:
        """An answer, or an `oops`, stands for the whole line that it completes."""
        unfinished, self._unfinished = self._unfinished, None
        if not unfinished:
            return line
        step, rest = self._first_steps(line)[0]
        objection = self._read(step) if unfinished.is_open else None
        is_command = not isinstance(objection, Refused) or isinstance(objection.event, Absent)
        if unfinished.is_open and is_command:  # and so no answer
            return line
        if (whole := unfinished.completed(step)) and self.aside(line) not in ("undo", "quit"):
            return f"{whole}. {rest}" if rest else whole
        return line

    def _first_steps(self, line: str) -> list[tuple[str, str]]:
        return first_steps(line, quotes=self.world.has("quotes"))

    def _rehearse(self, line: str) -> None:
        if not self._first_steps(line)[0][1]:
            self._parser(self._turn()).command(line)

    def _parser(self, turn: Turn) -> Parser:
        """A parser for the next command, in which `them` is whatever last moved together."""
        state = self.state
        before = self._turn(state.earlier[-1]) if state.earlier else turn
        moved = [key for key in self.world.things if key != PLAYER and before.holder(key) != turn.holder(key)]
        them = [key for key in moved if turn.is_portable(key)]
        return Parser(turn, state.it, them, self._told)

    def _ways_to_part(self, line: str) -> list[tuple[str, str]]:
        """`drop pole and net` lists two things, even where `net` is a verb too."""
        first, *others = self._first_steps(line)
        names = self.words.phrases(each.name for each in self.world.things.values()) if others else []
        return [first, *(each for each in others if typed_words(each[1]) not in names)]

    def _first_step(self, line: str) -> tuple[str, str, list[Event]]:
        self._unfinished = None
        room = self.state.now.room
        try:
            step, rest, events = super()._first_step(line)
        except Misread as misread:
            self._unfinished = misread.unfinished
            raise
        texts = [each.values["text"] for each in events if isinstance(each, Notice) and "text" in each.values]
        self._told = [*(self._told if self.state.now.room == room else ()), *texts][-_TEXTS_RECALLED:]
        return step, rest, events

    def _obey(self, command: str) -> Obeyed:
        if command.strip() in ("?", "？"):
            raise Aside("help")
        turn = self._turn()
        actions = self._parser(turn).command(command)
        events = turn.play(actions) or [event("equipped", text="")]
        named = [key for key in actions[-1][1:3] if key in self.world.things and key != PLAYER]
        it = next(filter(turn.sees, named), named[0] if named else self.state.it)
        return Obeyed(turn.now, it, turn.result, events)

    def _inventory(self) -> list[Event]:
        return describing.inventory(self._turn())

    def _help(self) -> Event:
        return event("standard_help", verbs="|".join(self.world.game.verbs))

    def _nudge(self, now: Moment) -> str:
        turn = self._turn(now)
        return next((text for until, text in self.world.hints if not (until and turn.holds(until))), "")

    def _told_hint(self, text: str) -> Event:
        values = values_in(self._turn(), text)
        return Notice("nudge", {"text": text} | ({"values": values} if values else {}))

    def _way_on(self) -> list[Offer] | None:
        if self._plan and (rest := self._plan[0].rest_of(self._plan[1], self.state.now)):
            return rest
        search = RuleSearch(self.world, self.seed, self.hint_budget)
        way = search.way(self.state.now)
        self._plan = (search, way) if way else None
        return way

    def solve(self, budget: int, advance: Callable[[], None] = lambda: None) -> Verdict:
        search = RuleSearch(self.world, self.seed, budget)
        search.advance = advance
        if way := search.way(self.retry().state.now):
            return Verdict([offer.line for offer in way], False, search.positions)
        return Verdict(None, False, search.positions, search.unproved())

    def _carried(self) -> list[StandardThing]:
        turn = self._turn()
        return [thing for key, thing in self.world.things.items() if thing.item and turn.is_held(key)]

    def _doable(self) -> list[Offer]:
        parser = Parser(turn := self._turn())
        found = []
        for offer in {each._replace(thing=kind_of(each.thing)): each for each in offers(turn)}.values():
            with suppress(Refused, Aside):
                parser.actions(typed_words(offer.line))
                found.append(offer)
        return found

    def nouns(self) -> list[Noun]:
        return pointing.nouns(self._turn())

    def handlings(self, key: str) -> list[Handling]:
        return list(pointing.handlings(self._turn(), key))

    def view(self) -> AdventureView:
        turn, now = self._turn(), self.state.now
        carried, is_dark = turn.contents(CARRIED), turn.is_dark()
        counts = Counter[str]()
        for thing in carried:
            counts[thing.name] += thing.quantity
        holders = [each for each in carried if turn.contents(each.id) and not turn.hides(each.id)]
        return AdventureView(
            room=now.room,
            name="" if is_dark else turn.place.name,
            attributes={"Health": now.attributes[0]},
            inventory=dict(counts),
            hands=(None, None),
            bags={bag.name: [each.name for each in turn.contents(bag.id)] for bag in holders},
            exits=[] if is_dark else [way.lower() for way in turn.place.exits],
            asking=None,
            points=0,
            score=now.score,
            turns=now.turns,
        )

    def presentation(self) -> Presentation:
        game = self.world.game
        return Presentation(game.title, game.speed, "standard", True, self.world.most_score)


def _is_place(world: StandardWorld, place: str) -> bool:
    return place in (CARRIED, NOWHERE) or place in world.rooms or (place in world.things and place != PLAYER)


def _is_sound(world: StandardWorld, now: Moment) -> bool:
    """Whether every thing is somewhere, and none is inside itself."""
    try:
        for value in now.values.values():
            size_of(value)
    except Invalid:
        return False
    figures = [*world.game.timers, *(f"{each.id} is bound" for each in world.walkers)]
    if not all(type(value := now.values.get(name, 0)) is int and value >= 0 for name in figures):
        return False
    for key in now.places:
        passed = set()
        while key in world.things and key not in passed:
            passed.add(key)
            key = now.places.get(key, world.things[key].home)
        if key in passed or PLAYER in passed:
            return False
    inside = now.inside is None or (now.inside in world.things and now.inside != PLAYER)
    return inside and all(_is_place(world, place) for place in now.places.values())
