"""Watches one journey being played, and counts. Unlike a player, a tally may look at the state."""

from collections.abc import Iterable
from zlib import crc32

from fission.balance.summary import Run
from fission.campaign.journey import Journey
from fission.core.events import Event
from fission.story.events import MiddleText, Spoken
from fission.wasteland.classic.battle import COMMANDS_A_ROUND
from fission.wasteland.classic.battles import ClassicState
from fission.wasteland.events import BattleOpened, DetourReached, NotesOffered, NoteTaken
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.tactics.arms import ArmedState

#: Food is a meal if it takes away so much hunger, in tenths, where the rules do not say.
_MEAL = 250


class Tally:
    def __init__(self, journey: Journey) -> None:
        rules = journey.wasteland.rules
        least = rules.hardship.meal if isinstance(rules, RoadRules) else _MEAL
        self._meal_items = [name for name, item in rules.items.items() if -item.hunger >= least]
        self._run = Run()
        self.watch(journey)

    def watch(self, journey: Journey) -> None:
        """Count a journey from its opening. A retry is a new journey, which adds to the same run."""
        self._journey, self._state = journey, journey.wasteland.state
        self._remember()
        self._read(journey.opening)

    def _remember(self) -> None:
        """How things stand before the next command."""
        state, chapter = self._state, self._journey.story.state.variables.get("chapter")
        self._mode, self._fighting = self._journey.mode.value, state.in_battle
        self._hp, self._scenes, self._chapter = state.player.hp, state.scenes, chapter
        # A classic battle does not count its rounds, so each is counted as it begins.
        battle = state.battle if isinstance(state, ClassicState) else None
        self._round_begins = bool(battle and battle.commands_left == COMMANDS_A_ROUND)
        self._round = state.fight.field.round if isinstance(state, ArmedState) and state.fight else 0

    def add(self, events: Iterable[Event]) -> None:
        """Count the command that has just been carried out."""
        state, story = self._state, self._journey.story
        self._run.commands[self._mode] += 1
        self._read(events)
        if self._fighting:
            self._run.hp_lost += max(0, self._hp - state.player.hp)
            self._run.rounds += self._round_begins + (0 if state.in_battle else self._round)
        if state.scenes != self._scenes:
            self._run.last_scene = story.script.label_of(story.index)
            self._run.meals_by_scene[self._run.last_scene] = self._count_meals()
        if story.state.variables.get("chapter") != self._chapter:
            self._end_chapter()
        self._remember()

    def _read(self, events: Iterable[Event]) -> None:
        for happened in events:
            if isinstance(happened, Spoken | MiddleText):
                self._run.lines.add(crc32(str(happened.text).encode()))
                self._run.words += len(str(happened.text).split())
            elif isinstance(happened, BattleOpened):
                self._run.fights += 1
            elif isinstance(happened, DetourReached):
                self._run.legs_with_detour.add(self._scenes)
            elif isinstance(happened, NotesOffered):
                self._run.offered += happened.notes
            elif isinstance(happened, NoteTaken):
                self._run.picked.append(happened.note)

    def _count_meals(self) -> int:
        return sum(self._state.player.bag.get(item, 0) for item in self._meal_items)

    def _end_chapter(self) -> None:
        if isinstance(self._chapter, int):
            self._run.meals[self._chapter] = self._count_meals()
            self._run.hp[self._chapter] = self._state.player.hp // 10

    def run(self) -> Run:
        run, state, outcome = self._run, self._state, self._journey.outcome
        run.scenes, run.amy_alive = state.scenes, state.amy.alive
        run.ending, run.death = (outcome.ending, state.cause_of_death) if outcome else (None, "unfinished")
        run.cards, run.deeds = list(self._journey.cards_played), list(self._journey.deeds)
        if isinstance(state, ArmedState) and state.fight:
            run.fatal_encounter = state.fight.encounter
        if not run.death:
            self._end_chapter()
        return run
