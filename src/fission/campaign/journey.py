"""The journey as a `Game`: the story at the bottom, the wasteland above it, and any visit on top."""

from collections.abc import Sequence
from functools import partial
from typing import Self

from msgspec import Struct, ValidationError
from msgspec.structs import replace

from fission.campaign.content import Content
from fission.campaign.host import JourneyHost
from fission.campaign.places import SavedVisit
from fission.campaign.prices import FREE, Price, price_of
from fission.campaign.retries import Checkpoint, revive, survivable
from fission.core import codec
from fission.core.events import Event, Refused, event
from fission.core.game import Command, Game, Outcome, State, View
from fission.core.modes import Mode
from fission.core.problems import Problem
from fission.core.streams import stream
from fission.story.events import Campfire, Roadside
from fission.story.game import Story, StoryState
from fission.story.script import TOP
from fission.wasteland.events import Camped, SiteEntered, Travelled, Victory, Walked
from fission.wasteland.reviews import Review

#: The command that pays for a retry and goes on from here. A loaded daily sends one for each later death.
COUNT_RETRY = "count retry"
_NEARLY_THERE = 9


class JourneyState(Struct, frozen=True, omit_defaults=True):
    wasteland: State
    story: State
    visit: SavedVisit | None = None
    checkpoint: Checkpoint | None = None  # the start of the last scene, if the rules allow a retry
    earlier: list[Checkpoint] = []  # of the scenes before it, the latest last


class Record(Struct, frozen=True):
    """What the closing screen tells."""

    cause_of_death: str | None
    days: int
    distance: int
    kills: int
    seed: int
    rules: str


class Journey(Game):
    MODE = Mode.WASTELAND

    def __init__(
        self, content: Content, host: JourneyHost, story: Story, checkpoints: Sequence[Checkpoint]
    ) -> None:
        """Use `start` or `restore`."""
        self.wasteland = host.wasteland
        self.story = story
        self._content = content
        self._host = host
        self._checkpoints = checkpoints  # the latest last
        self._prices: dict[int, list[Price]] = {}  # by the menu, since the latest command
        self.wasteland.meet = self._interlude
        self.opening = [*story.opening, *self._settle()]

    @classmethod
    def start(cls, content: Content, seed: int, wasteland: State | None = None, label: str = TOP) -> Self:
        host = JourneyHost(content.land_host(seed, wasteland), content.places, content.parts.encounters)
        journey = cls(content, host, Story.start(content.script, host, label, seed, content.remembered), ())
        journey._mark_scene()
        return journey

    @classmethod
    def restore(cls, content: Content, seed: int, state: State) -> Self:
        saved = codec.load(state, JourneyState)
        if saved.visit and saved.visit.ticket.place not in content.places:
            raise ValidationError(f"Expected a known place, got {saved.visit.ticket.place}")
        checkpoints = [*saved.earlier, saved.checkpoint] if saved.checkpoint else []
        for each in checkpoints:  # so that damage to one shows now, and not after a death
            content.land_host(seed, each.wasteland)
            codec.load(each.story, StoryState)
        host = JourneyHost(
            content.land_host(seed, saved.wasteland), content.places, content.parts.encounters, saved.visit
        )
        story = Story.restore(content.script, saved.story, host, content.remembered)
        return cls(content, host, story, checkpoints)

    def snapshot(self) -> State:
        saved = JourneyState(self.wasteland.snapshot(), self.story.snapshot(), self._host.saved_visit())
        if self._checkpoints:
            saved = replace(saved, checkpoint=self._checkpoints[-1], earlier=list(self._checkpoints[:-1]))
        state: State = codec.dump(saved)
        return state

    def fingerprint(self) -> list[object]:
        visit = self._host.visit
        return [self.wasteland.fingerprint(), self.story.fingerprint(), visit and visit[1].fingerprint()]

    @property
    def active(self) -> Game:
        """The innermost running mode."""
        if self._host.visit:
            return self.wasteland if self.wasteland.state.in_battle else self._host.visit[1]
        on_the_road = self._host.busy and not self.story.state.caller
        return self.wasteland if on_the_road or self.wasteland.outcome else self.story

    @property
    def place(self) -> str | None:
        """What is being visited, as `mode/pack`."""
        return self._host.visit[0].place if self._host.visit else None

    @property
    def cards_played(self) -> Sequence[str]:
        return self._host.land.played

    @property
    def deeds(self) -> Sequence[str]:
        return self._host.land.deeds

    @property
    def guide(self) -> Sequence[Review] | None:
        """The entries of the Guide, or None if the journey keeps none."""
        return self._host.land.guide

    @property
    def outcome(self) -> Outcome | None:
        told = self.story.outcome
        return self.wasteland.outcome or (told and Outcome("won", told.ending))

    @property
    def warnings(self) -> Sequence[Problem]:
        return self.story.warnings

    def after_load(self) -> None:
        told = self.story.opening
        if not self.outcome:
            self.story.after_load()
        if self.story.opening is not told:
            notices = [each for each in self.opening if each not in told and each not in self.story.recap()]
            self.opening = [*notices, *self.story.opening, *self._settle()]

    def commands(self) -> list[Command]:
        return [] if self.outcome else self.active.commands()

    def view(self) -> View:
        return self.active.view()

    def prices(self) -> list[Price]:
        """The price of each choice that the story shows. They are worked out once for each menu."""
        view, land = self.story.view(), self._host.land
        if view.offer or not land.SHOWS_PRICES:
            return [FREE] * len(view.choices)
        if view.buttons == len(view.choices):
            return [FREE] * view.buttons
        if self.story.index not in self._prices:
            copy = partial(self._content.land_host, self.wasteland.seed, self.wasteland.snapshot())
            numbers = range(1, len(view.choices) - view.buttons + 1)
            self._prices[self.story.index] = [price_of(number, self.story, copy()) for number in numbers]
        return self._prices[self.story.index] + [FREE] * view.buttons

    def apply(self, command: Command) -> list[Event]:
        if self.outcome:
            raise Refused("game_over")
        self._prices = {}
        if command == COUNT_RETRY and self._content.rules.retry:
            self.wasteland.state.luck += 1
            return [event("retry_counted"), *self._host.land.pay_for_retry(self._host.land), *self._settle()]
        state, variables = self.wasteland.state, self.story.state.variables
        scenes, was_fighting, was_travelling = state.scenes, state.in_battle, bool(state.target)
        events = self.active.apply(command)
        if was_fighting and not state.in_battle:
            won = any(isinstance(each, Victory) for each in events)
            if self._host.visit and not self.outcome:
                events += self._host.visit[1].after_fight(self._host.health, won=won)
            elif not was_travelling:
                variables["won"] = int(won)
        if site := next((each.site for each in events if isinstance(each, SiteEntered)), None):
            events += self._host.enter(self._content.parts.sites[site], variables)
        events += self._interlude(set(map(type, events))) + self._settle()
        if state.scenes != scenes:
            self._mark_scene()
        return events

    def _interlude(self, happened: set[type[Event]]) -> list[Event]:
        """Play an interlude if one is due: in the second half of a stretch, or at its first camp."""
        state = self.wasteland.state
        when = "campfire" if Camped in happened else "roadside"
        if not state.target or state.in_battle or self.active is not self.wasteland or self.outcome:
            return []
        if when == "roadside" and not (
            happened & {Walked, Travelled} and state.position.steps_to(state.target) <= _NEARLY_THERE
        ):
            return []
        dice = stream(self.wasteland.seed, when, state.scenes)
        due = when == "campfire" or dice.chance(self._content.rules.map.roadside)
        if (
            not due
            or state.interludes.get(when) == state.scenes
            or not (label := self._host.land.interlude(self.story, when, dice))
        ):
            return []
        state.interludes[when] = state.scenes
        return [Campfire() if when == "campfire" else Roadside(), *self.story.interrupt(label)]

    def _settle(self) -> list[Event]:
        """Close a visit that has ended, and let the story go on once nothing stands above it."""
        events: list[Event] = []
        while not self.outcome:
            if self._host.visit and (outcome := self._host.visit[1].outcome):
                if not self.wasteland.state.target:  # so the story sent the player in, and not the map
                    self.story.state.variables["won"] = int(outcome.result == "won")
                events += self._host.come_back(self._host.visit[0], outcome, self.story.state.variables)
            elif self._host.visit and (fight := self.active.waiting_fight):
                events += self._host.open_fight(fight, self.story.state.variables)
            elif not self._host.visit and (due := self._host.land.step_in(self.story)) is not None:
                events += due
            elif self._host.busy or self.story.needs_player:
                break
            else:
                events += self._host.land.go_on(self.story)
        return events

    # After a death

    def _mark_scene(self) -> None:
        """Add a checkpoint. Only the latest keeps its story's `starts`, which serve to follow edits."""
        if self._content.rules.retry and not self._host.visit:
            earlier = [replace(each, story=each.story | {"starts": []}) for each in self._checkpoints]
            latest = Checkpoint(self.wasteland.snapshot(), self.story.snapshot())
            self._checkpoints = [*earlier, latest][-self.wasteland.actions.needs.retry.scenes :]

    @property
    def retries(self) -> int:
        return self.wasteland.state.luck

    @property
    def can_retry(self) -> bool:
        return bool(self.wasteland.outcome and self._checkpoints and self.wasteland.retries_left != 0)

    def retry(self) -> "Journey":
        """A new game from the start of the last scene that can be survived, with fresh luck."""
        if not self.can_retry:
            raise Refused("no_retry")
        content, seed = self._content, self.wasteland.seed
        *earlier, latest = survivable(self._checkpoints, self.retries, partial(content.land_host, seed))
        land = content.land_host(seed, latest.wasteland)
        revive(land.wasteland)
        land.wasteland.state.luck = self.retries + 1
        paid = land.pay_for_retry(self._host.land)
        if content.keeps_persistent:
            content = replace(content, remembered=self.story.state.persistent())
        saved = JourneyState(land.wasteland.snapshot(), latest.story, None, latest, earlier)
        journey = Journey.restore(content, seed, codec.dump(saved))
        went_further = len(earlier) + 1 < len(self._checkpoints)
        fed = not land.wasteland.state.player.hunger and not land.wasteland.actions.needs.retry.hunger
        left = land.wasteland.retries_left
        journey.opening = [
            event("retried_earlier" if went_further else "retried" if fed else "retried_hungry"),
            *paid,
            *([] if left is None else [event("retries_left", count=left)]),
            *(journey.opening or journey.story.recap()),
        ]
        return journey

    def points(self) -> int:
        """For the daily board: arriving, Amy, and what is left to spare, less the time and each retry."""
        state = self.wasteland.state
        gains = (
            5000
            + 2000 * state.amy.alive
            + 25 * state.kills
            + state.player.hp // 2
            + 10 * min(30, sum(state.player.bag.values()))
        )
        return max(0, gains - state.minutes // 30 - 1000 * state.luck)

    def record(self) -> Record:
        state = self.wasteland.state
        seed, rules = self.wasteland.seed, self._content.rules.name
        return Record(state.cause_of_death, state.day, state.distance, state.kills, seed, rules)
