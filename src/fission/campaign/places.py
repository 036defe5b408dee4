"""How a further mode becomes a place that a journey can enter."""

from typing import Protocol

from msgspec import Struct

from fission.core.game import Entry, Game, State


class Ticket(Struct, frozen=True):
    """All that is needed to start one visit."""

    mode: str
    pack: str
    seed: int
    entry: Entry


class Place(Protocol):
    def start(self, ticket: Ticket) -> Game: ...

    def restore(self, ticket: Ticket, state: State) -> Game: ...


class SavedVisit(Struct, frozen=True):
    ticket: Ticket
    state: State
