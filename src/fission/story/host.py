"""What a story asks of the game around it."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from fission.core.events import Event
from fission.core.game import State
from fission.core.values import Value
from fission.story.events import PassedOver
from fission.story.road import Card, Payoff, Surprise
from fission.story.statements import AmyHunger, Cue, Fight

#: The cues whose keyword is not their name.
_KEYWORDS: dict[type, str] = {Fight: "battle", AmyHunger: "amy"}


class Offer(NamedTuple):
    """A choice that a cue puts to the reader, in place of a menu."""

    question: str
    ids: list[str]
    names: list[str]


class Host(Protocol):
    """Whatever surrounds a story and carries out its cues."""

    @property
    def busy(self) -> bool:
        """Whether the last cue is still under way, so that the story must wait for `resume`."""

    def facts(self) -> Mapping[str, Value]:
        """What conditions can read besides the story's own variables."""

    def perform(self, cue: Cue, variables: Mapping[str, int]) -> list[Event]:
        """Carry out a cue, or begin to."""

    def offer(self) -> Offer | None:
        """What the reader must choose from before the last cue is done."""
        return None

    def accept(self, chosen: str) -> list[Event]:
        """Go on with the last cue, given one of the ids of its `offer`."""
        return []

    def snapshot(self) -> State | None:
        """All that cues can change."""

    def abandon(self) -> None:
        """Drop the cue that is under way, because the script no longer has it."""


class Alone(Host):
    """The host of a story that plays by itself. Cues are noted and passed over."""

    busy = False

    def facts(self) -> Mapping[str, Value]:
        return {"hp": 100, "day": 1, "amy_alive": 1, "journey.deeds": []}

    def perform(self, cue: Cue, variables: Mapping[str, int]) -> list[Event]:
        if isinstance(cue, Card | Payoff | Surprise):  # which only mark a place
            return []
        return [PassedOver(cue=_KEYWORDS.get(type(cue), type(cue).__name__.lower()))]

    def snapshot(self) -> None:
        return None

    def abandon(self) -> None:
        pass
