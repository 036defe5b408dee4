"""The picture above a scene or a camp: the land, the sky and who is there."""

from typing import TYPE_CHECKING

from fission.ui.screens import logos
from fission.wasteland.tiles import REGIONS, Tile

if TYPE_CHECKING:  # the title screen opens without the rules
    from fission.wasteland.view import Status


def scenery(status: "Status | None" = None) -> logos.Pixels:
    """Without a journey, it shows the start of one."""
    if status is None:
        return _layers("sun", Tile.RUINS, "player", "amy")
    layers = [
        "moon" if status.night else "sun",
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
