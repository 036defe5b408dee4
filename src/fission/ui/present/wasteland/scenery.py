"""Chooses the layers of the picture above a scene or a camp: the sky, the land and who is there."""

from typing import TYPE_CHECKING

from fission.wasteland.tiles import REGIONS, Tile

if TYPE_CHECKING:  # the title screen opens without the rules
    from fission.wasteland.view import Status

#: The picture of the sky, by the hour at which it comes.
_SKIES = {21: "moon", 18: "sun", 7: "day", 5: "dawn", 0: "moon"}


def sky_at(minutes: int) -> str:
    return next(sky for hour, sky in _SKIES.items() if minutes // 60 % 24 >= hour)


def layers_of(status: "Status | None") -> list[str]:
    """The names of the layers, from the back. Without a journey, they show the start of one."""
    if status is None:
        return ["sun", Tile.RUINS, "player", "amy"]
    sky = sky_at(status.minutes)
    there = {"player": True, "amy": status.amy and status.amy.alive, "fire": status.camped}
    return [sky, status.region if status.region in REGIONS else Tile.RUINS, *filter(there.get, there)]
