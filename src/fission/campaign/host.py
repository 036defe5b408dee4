"""The journey's side of a story: it carries out cues in the wasteland and the places beyond."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Protocol, Self

from fission.campaign.places import Place, SavedVisit, Ticket
from fission.core.events import Event, event
from fission.core.game import Game, Loadout, Outcome, State, WaitingFight
from fission.core.streams import Stream, derive
from fission.core.values import Value
from fission.story.game import Story
from fission.story.host import Offer
from fission.story.statements import Amy, AmyHunger, Cue, Enter, Fight, Give, Take, Travel
from fission.wasteland.events import SetUpon
from fission.wasteland.game import Wasteland
from fission.wasteland.reviews import Review

#: What conditions can read, besides each item's count.
FACTS = ("hp", "hunger", "day", "amy_alive", "amy_hunger")


class LandHost(Protocol):
    """What one kind of land adds to the host of a story. The defaults add nothing."""

    wasteland: Wasteland
    #: Whether the options of a menu show their prices.
    SHOWS_PRICES: bool = False

    @property
    def busy(self) -> bool:
        """Whether the story must wait, although no scene is on the map yet."""

    @property
    def played(self) -> Sequence[str]:
        """The labels of the cards that have been played."""

    @property
    def guide(self) -> Sequence[Review] | None:
        """The entries of the Guide, or None if the journey keeps none."""

    @property
    def deeds(self) -> Sequence[str]:
        """What the script has noted for later journeys."""
        return ()

    def facts(self) -> dict[str, Value]:
        """The values of `JourneyParts.facts`."""
        return {}

    def is_meal(self, item: str) -> bool:
        return False

    def flags(self) -> dict[str, Value]:
        """What a visit is told, besides the story's variables."""

    def perform(self, cue: Cue, variables: Mapping[str, Value]) -> list[Event] | None:
        """Carry out a cue, or leave it to the `JourneyHost` with None."""

    def offer(self) -> Offer | None:
        """What the player must choose from before the last cue is done."""
        return None

    def accept(self, chosen: str) -> list[Event]:
        return []

    def pay_for_retry(self, dead: Self) -> list[Event]:
        """Give up what a retry costs, and what the earlier ones of the `dead` journey did."""
        return []

    def abandon(self) -> None:
        """Take the scenes off the map."""

    def step_in(self, story: Story) -> list[Event] | None:
        """Do what is due before the story or the player goes on, if anything is."""
        return None

    def go_on(self, story: Story) -> list[Event]:
        """Let the story go on, now that its cue is done."""
        return story.resume()

    def interlude(self, story: Story, when: str, dice: Stream) -> str | None:
        """The label of an interlude that is to be played now, if there is any."""
        return dice.pick(names) if (names := story.interludes(when)) else None

    def rename_cards(self, renamed: Callable[[str], str]) -> None:
        """Follow an edit of the script's labels."""
        return


class JourneyHost:
    """The `Host` of a journey's story."""

    def __init__(
        self,
        land: LandHost,
        places: Mapping[str, Place],
        encounters: Iterable[str] = (),
        saved: SavedVisit | None = None,
    ) -> None:
        """A visit may have the journey fight any of the `encounters`."""
        self._encounters = list(encounters)
        self.land = land
        self.wasteland = land.wasteland
        self.visit: tuple[Ticket, Game] | None = None
        self._places = places
        if saved:
            self._open(saved.ticket, saved.state)

    @property
    def busy(self) -> bool:
        state = self.wasteland.state
        return bool(self.visit or state.target or state.in_battle or self.land.busy)

    def facts(self) -> Mapping[str, Value]:
        state = self.wasteland.state
        player, amy = state.player, state.amy
        figures = (self.health, player.hunger // 10, state.day, int(amy.alive), amy.hunger // 20)
        items = dict.fromkeys(self.wasteland.rules.items, 0) | player.bag
        return items | dict(zip(FACTS, figures, strict=True)) | self.land.facts()

    def perform(self, cue: Cue, variables: Mapping[str, Value]) -> list[Event]:
        if (events := self.land.perform(cue, variables)) is not None:
            return events
        state, bag = self.wasteland.state, self.wasteland.bag
        match cue:
            case Travel():
                return self.wasteland.land.set_target()
            case Fight(monsters, kinds):
                opening = self.wasteland.battles.open(SetUpon, monsters, kinds)
                return bag.age(state.minutes) + bag.fit() + opening
            case Give(item, count):
                return bag.receive(item, count) + bag.age(state.minutes)
            case Take(item, count):
                return bag.receive(item, -(state.player.bag.get(item, 0) if count is None else count))
            case Amy(action) if state.amy.alive:
                state.amy.alive = action != "dies"
                state.amy.following = action != "leaves"
                return [event(f"amy_{action}")]
            case AmyHunger(percent):
                state.amy.set_hunger(percent)
            case Enter():
                return self.enter(cue.place, variables)
        return []

    def offer(self) -> Offer | None:
        return self.land.offer()

    def accept(self, chosen: str) -> list[Event]:
        return self.land.accept(chosen)

    def enter(self, place: str, variables: Mapping[str, Value]) -> list[Event]:
        state = self.wasteland.state
        known = {**variables, **self.land.flags()}
        flags = {name: int(value) for name, value in known.items() if isinstance(value, int)}
        loadout = Loadout(
            self.health,
            self.wasteland.battles.attack_power(),
            dict(state.player.bag),
            flags,
            self._encounters,
        )
        ticket = Ticket(place, derive(self.wasteland.seed, place, state.luck, state.minutes), loadout)
        return list(self._open(ticket, None).opening)

    def _open(self, ticket: Ticket, saved: State | None) -> Game:
        game = self._places[ticket.place](ticket.seed, ticket.loadout, saved)
        self.visit = ticket, game
        return game

    def snapshot(self) -> State | None:
        return self.wasteland.snapshot()

    def abandon(self) -> None:
        self.visit = None
        self.wasteland.battles.abandon()
        self.land.abandon()

    def come_back(self, ticket: Ticket, outcome: Outcome, variables: dict[str, Value]) -> list[Event]:
        """Close a visit, and apply what it did."""
        self.visit = None
        if outcome.health == 0:
            self.wasteland.state.player.hp = 0
            return self.wasteland.actions.check_death(ticket.place.partition("/")[0])
        return self._carry_out(outcome.health, outcome.items, variables) + self.wasteland.pass_time(
            outcome.minutes
        )

    def open_fight(self, fight: WaitingFight, variables: dict[str, Value]) -> list[Event]:
        """Begin a visit's fight, with the wounds and the finds of the visit so far."""
        events = self._carry_out(fight.health, fight.items, variables)
        return events + self.wasteland.battles.open(SetUpon, 1, [fight.encounter])

    def _carry_out(
        self, health: int | None, items: Mapping[str, int], variables: dict[str, Value]
    ) -> list[Event]:
        """Apply a visit's HP and finds. A find that is no item becomes a variable of the story."""
        player, bag = self.wasteland.state.player, self.wasteland.bag
        if health is not None and health != self.health:
            player.change(hp=10 * health - player.hp)
        variables.update(sorted(item for item in items.items() if item[0] not in self.wasteland.rules.items))
        return [happened for item, count in items.items() for happened in bag.receive(item, count)]

    def saved_visit(self) -> SavedVisit | None:
        return SavedVisit(self.visit[0], self.visit[1].snapshot()) if self.visit else None

    @property
    def health(self) -> int:
        """The player's HP, rounded up so that the living never have 0."""
        return -(-self.wasteland.state.player.hp // 10)
