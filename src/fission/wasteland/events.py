"""What happens in the wasteland that code inspects."""

from collections.abc import Iterable

from fission.core.events import Event
from fission.wasteland.tiles import Tile


class Uneventful(Event, frozen=True):
    """An event after which a walk or a long rest goes on."""


class Walked(Uneventful, frozen=True, tag="walked"):
    direction: str


class Rested(Uneventful, frozen=True, tag="rested"):
    minutes: int


class FoundNothing(Uneventful, frozen=True, tag="found_nothing"):
    building: Tile


class RegionEntered(Uneventful, frozen=True, tag="region"):
    region: Tile


class Minor(Event, frozen=True):
    """An event that is told, and does not stop a walk."""


def is_uneventful(events: Iterable[Event]) -> bool:
    """Whether these events let a walk or a long rest go on under any rules."""
    return all(isinstance(happened, Uneventful | Minor) for happened in events)


class Gleaned(Minor, frozen=True, tag="found"):
    building: Tile
    item: str


class GleanedByAmy(Gleaned, frozen=True, tag="amy_found"):
    pass


class DetourReached(Minor, frozen=True, tag="detour_reached"):
    place: str
    line: str
    hours: int


class DetourEmptied(Minor, frozen=True, tag="detour_emptied"):
    name: str  # of the pursuer
    place: str


class NoteWorked(Minor, frozen=True, tag="note_worked"):
    note: str
    name: str


class Waded(Minor, frozen=True, tag="waded"):
    pass


class Wasting(Uneventful, frozen=True, tag="wasting"):
    """Starvation, while it is far from killing."""


class Travelled(Event, frozen=True, tag="travelled"):
    km: int


class Arrived(Event, frozen=True, tag="arrived"):
    pass


class Camped(Event, frozen=True, tag="camped"):
    pass


class SiteEntered(Event, frozen=True, tag="entered"):
    site: Tile


class BattleOpened(Event, frozen=True):
    count: int


class Ambush(BattleOpened, frozen=True, tag="ambush"):
    pass


class Challenge(BattleOpened, frozen=True, tag="challenge"):
    pass


class SetUpon(BattleOpened, frozen=True, tag="set_upon"):
    pass


class Burst(Event, frozen=True, tag="burst"):
    monster: str
    damage: int


class Victory(Event, frozen=True, tag="victory"):
    meat: int


class NotesOffered(Event, frozen=True, tag="notes_offered"):
    notes: list[str]


class NoteTaken(Event, frozen=True, tag="note_taken"):
    note: str
    name: str


class NoteTorn(Event, frozen=True, tag="note_torn"):
    note: str
    name: str


class Dusk(Event, frozen=True, tag="dusk"):
    pass


class Dawn(Event, frozen=True, tag="dawn"):
    pass


class LandmarkReached(Event, frozen=True, tag="landmark"):
    number: int


class Gained(Event, frozen=True, tag="gained"):
    item: str
    count: int


class PartedWith(Event, frozen=True, tag="parted_with"):
    item: str
    count: int


class Used(Event, frozen=True, tag="used"):
    item: str


class Fed(Event, frozen=True, tag="fed"):
    item: str


class NothingLeft(Event, frozen=True, tag="nothing_left"):
    pass


class StarsFound(Event, frozen=True, tag="stars_found"):
    count: int


class Healed(Event, frozen=True, tag="healed"):
    hp: int


class Sated(Event, frozen=True, tag="sated"):
    hunger: int


class AmySated(Event, frozen=True, tag="amy_sated"):
    hunger: int


class HeldUp(Event, frozen=True, tag="held_up"):
    name: str  # of the pursuer
    hours: int


class Spoiling(Event, frozen=True, tag="spoiling"):
    item: str
    hours: int


class Spoiled(Event, frozen=True, tag="spoiled"):
    item: str
    count: int


class Starved(Event, frozen=True, tag="starved"):
    hp: int


class LowHp(Event, frozen=True, tag="low_hp"):
    pass


class LowSp(Event, frozen=True, tag="low_sp"):
    pass


class Hungry(Event, frozen=True, tag="hungry"):
    pass


class Starving(Event, frozen=True, tag="starving"):
    pass


class AmyHungry(Event, frozen=True, tag="amy_hungry"):
    pass


class AmyAsks(AmyHungry, frozen=True, tag="amy_hungry"):
    wording: int  # 0 if she does not speak


class AmyStarving(Event, frozen=True, tag="amy_starving"):
    pass


class AmyFading(Event, frozen=True, tag="amy_fading"):
    hours: int


#: The event that tells of each of a status's `warnings`.
WARNINGS = {kind.tag(): kind() for kind in (LowHp, LowSp, Hungry, Starving, AmyHungry, AmyStarving)}
