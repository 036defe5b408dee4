"""How a further mode becomes a place that a journey can enter."""

from collections.abc import Callable

from msgspec import Struct

from fission.core.game import Entry, Game, State
from fission.wasteland.tiles import Tile

#: Starts a visit from a seed and an entry, or restores one from its snapshot.
Place = Callable[[int, Entry, State | None], Game]
#: The place behind each way in on the map. Places are named `mode/pack`.
SITES = {
    Tile.BUNKER: "dungeon/bunker",
    Tile.MINE: "cave/mine",
    Tile.CLINIC: "adventure/clinic",
    Tile.STATION: "adventure/station",
}


class Ticket(Struct, frozen=True):
    """All that is needed to start one visit."""

    place: str
    seed: int
    entry: Entry


class SavedVisit(Struct, frozen=True):
    ticket: Ticket
    state: State
