"""The picture above a scene or a camp: the land, the sky and who is there."""

from typing import TYPE_CHECKING

from fission.ui.screens import logos
from fission.ui.screens.drawing import Size
from fission.wasteland.tiles import REGIONS, Tile

if TYPE_CHECKING:  # the title screen opens without the rules
    from fission.wasteland.view import Status


#: The picture of the sky, by the hour at which it comes.
_SKIES = {21: "moon", 18: "sun", 7: "day", 5: "dawn", 0: "moon"}


def scenery(status: "Status | None" = None, room: Size | None = None) -> logos.Pixels:
    """Enlarged or cut to fit the room. Without a journey, it shows the start of one."""
    picture = _scene(status)
    if room is None:
        return picture
    zoom = max(1, min(room.width // len(picture[0]), 2 * room.height // len(picture)))
    rows = ("".join(pixel * zoom for pixel in row) for row in picture for _ in range(zoom))
    return logos.cropped(tuple(rows), room.width)


def _scene(status: "Status | None") -> logos.Pixels:
    if status is None:
        return _layers("sun", Tile.RUINS, "player", "amy")
    layers = [
        next(sky for hour, sky in _SKIES.items() if status.minutes // 60 % 24 >= hour),
        status.region if status.region in REGIONS else Tile.RUINS,
        "player",
    ]
    if status.amy and status.amy.alive:
        layers.append("amy")
    if status.camped:
        layers.append("fire")
    return _layers(*layers)


def _layers(*names: str) -> logos.Pixels:
    return logos.layered(*(logos.pixels(f"scenery/{name}") for name in names))
