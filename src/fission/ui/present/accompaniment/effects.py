"""Chooses the short sounds for events."""

from collections.abc import Iterator, Sequence

from fission.campaign.journey import Journey
from fission.core.events import Event
from fission.dungeon.battle import Clashed
from fission.wasteland.events import Gained, PartedWith, Used

#: The ids of the events that make each sound. The sounds that matter most come first.
SOUNDS = {
    "alarm": ("ambush", "challenge", "set_upon", "engaged", "phase_began", "ally_called"),
    "victory": ("victory", "dungeon_cleared"),
    "hurt": ("struck", "wounded", "starved", "suffocated"),
    "amy-hurt": ("amy_struck",),
    "fall": ("fell_in", "fell_in_hole"),
    "kill": ("slain", "beaten"),
    "burst": ("burst", "ground_burst"),
    "shove": ("shoved", "changed_places"),
    "blow": ("hit",),
    "block": ("shielded", "blow_turned", "donned", "wielded"),
    "level": ("levelled", "stars_found", "ally_joined"),
    "note": ("note_taken", "reviewed"),
    "coins": ("bought", "gold_found", "weapon_modified"),
    "eat": ("fed", "sated", "amy_sated"),
    "heal": ("healed", "revived"),
    "find": ("found", "amy_found", "gained", "weapon_gained", "armed", "looted", "picked_up", "cooked"),
    "warning": ("low_hp", "starving", "amy_starving", "amy_fading", "deputy_close", "escape_failed"),
    "door": ("entered", "room_entered"),
    "draught": ("draught_felt",),
    "step": ("walked", "travelled", "stepped", "escaped"),
}
_BY_EVENT = {event: sound for sound, events in SOUNDS.items() for event in events}
_MOST = 3


def effects_of(events: Sequence[Event], journey: Journey | None) -> list[str]:
    """The few sounds that matter most, once each and in order. A step is heard only alone."""
    traded = {PartedWith, Gained} <= set(map(type, events))
    sounds = dict.fromkeys(
        "coins" if traded and sound == "find" else sound
        for each in events
        for sound in _sounds(each, journey)
    )
    kept = [each for each in SOUNDS if each in sounds and (each != "step" or len(sounds) == 1)][:_MOST]
    return [each for each in sounds if each in kept]


def _sounds(happened: Event, journey: Journey | None) -> Iterator[str]:
    if isinstance(happened, Clashed):
        amounts = {"heal": happened.healed, "blow": happened.dealt, "hurt": happened.taken}
        yield from [sound for sound, amount in amounts.items() if amount] or ["block"]
    elif isinstance(happened, Used) and journey:
        yield "eat" if journey.wasteland.rules.items[happened.item].hunger < 0 else "heal"
    elif sound := _BY_EVENT.get(happened.type):
        yield sound
