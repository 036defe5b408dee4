"""The triggers and effects of the notes that work on the road. Rules files name each by its key here."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, Struct

from fission.core.events import Event
from fission.core.problems import Message, message
from fission.wasteland.events import (
    AmySated,
    Arrived,
    Camped,
    DetourEmptied,
    DetourReached,
    Fed,
    Healed,
    HeldUp,
    Sated,
    StarsFound,
    Used,
    Victory,
)
from fission.wasteland.tactics.terms import Meaning, Term

if TYPE_CHECKING:
    from fission.wasteland.road.margins import Margins


@dataclass
class RoadOccasion(Meaning):
    """A kind of moment on the road, and how to know it from the events of one command."""

    told: Message
    holds: Callable[[Margins, Sequence[Event]], bool]


def _any(kind: type[Event]) -> Callable[[Margins, Sequence[Event]], bool]:
    return lambda margins, events: any(isinstance(each, kind) for each in events)


_won, _arrived = _any(Victory), _any(Arrived)


def _won_by(cause: str) -> Callable[[Margins, Sequence[Event]], bool]:
    return lambda margins, events: _won(margins, events) and margins.last_killer(events) == cause


class RoadTrigger(Term[RoadOccasion]):
    WORDS = {
        "win": RoadOccasion(message("when you win a fight"), _won),
        "unhurt_win": RoadOccasion(
            message("when you win a fight unhurt"),
            lambda margins, events: _won(margins, events) and margins.is_unhurt(events),
        ),
        "collision_win": RoadOccasion(message("when a collision ends a fight"), _won_by("collision")),
        "ground_win": RoadOccasion(message("when fire or the ground ends a fight"), _won_by("ground")),
        "friendly_win": RoadOccasion(message("when a monster's own blow ends a fight"), _won_by("monster")),
        "camp": RoadOccasion(message("when you make camp"), _any(Camped)),
        "meal": RoadOccasion(
            message("when you eat a meal from the bag"),
            lambda margins, events: margins.had_meal(events, Used),
        ),
        "amy_meal": RoadOccasion(
            message("when you feed Amy a meal"), lambda margins, events: margins.had_meal(events, Fed)
        ),
        "detour": RoadOccasion(message("when you reach a detour"), _any(DetourReached)),
        "no_detour": RoadOccasion(
            message("when you reach a scene with no detour"),
            lambda margins, events: _arrived(margins, events) and not margins.road.strayed,
        ),
        "emptied": RoadOccasion(message("when {pursuer} empties a detour"), _any(DetourEmptied)),
    }


@dataclass
class RoadVerb(Meaning):
    """An effect. `act` is given the term, and returns no events if there was nothing for it to do."""

    told: Message
    act: Callable[[Margins, Term[Any]], list[Event]]
    names: Literal["items"] | None = None  # type: ignore[assignment]
    counted: Literal["always"] = "always"


def _give(margins: Margins, term: Term[Any]) -> list[Event]:
    return margins.arms.receive(term.name, term.count)


def _heal(margins: Margins, term: Term[Any]) -> list[Event]:
    player = margins.state.player
    before = player.hp
    player.change(hp=10 * term.count)
    return [Healed(hp=-((before - player.hp) // 10))] if player.hp > before else []


def _sate(margins: Margins, term: Term[Any]) -> list[Event]:
    margins.state.player.change(hunger=-10 * term.count)
    return [Sated(hunger=term.count)]


def _sate_amy(margins: Margins, term: Term[Any]) -> list[Event]:
    if not margins.state.amy.present:
        return []
    margins.state.amy.grow_hungry(-20 * term.count)
    return [AmySated(hunger=term.count)]


def _stars(margins: Margins, term: Term[Any]) -> list[Event]:
    margins.road.stars_found += term.count
    return [StarsFound(count=term.count)]


def _delay(margins: Margins, term: Term[Any]) -> list[Event]:
    rules = margins.rules.pursuer
    is_held = margins.pursuer.hold_up(term.count)
    return [HeldUp(name=rules.name, hours=term.count)] if rules and is_held else []


class RoadEffect(Term[RoadVerb]):
    WORDS = {
        "give": RoadVerb(message("you get {goods}"), _give, "items"),
        "heal": RoadVerb(message("you regain {count} HP"), _heal),
        "sate": RoadVerb(message("your hunger falls by {count}"), _sate),
        "sate_amy": RoadVerb(message("Amy's hunger falls by {count}"), _sate_amy),
        "stars": RoadVerb(message("the Guide gains {stars}"), _stars),
        "delay": RoadVerb(message("{pursuer} is held up for {count} h"), _delay),
    }


class RoadReaction(Struct, frozen=True, kw_only=True):
    """A trigger with its effects. It works once on a route, its scene included, so it cannot be farmed."""

    when: RoadTrigger
    do: Annotated[list[RoadEffect], Meta(min_length=1, max_length=8)]

    @property
    def needs_amy(self) -> bool:
        return self.when.word == "amy_meal" or all(each.word == "sate_amy" for each in self.do)
