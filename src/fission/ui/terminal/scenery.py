"""The picture above a scene or a camp: the land, the sky and who is there."""

from typing import TYPE_CHECKING

from fission.ui.terminal import logos
from fission.wasteland.tiles import REGIONS, Tile

if TYPE_CHECKING:  # the title screen opens without the rules
    from fission.wasteland.view import Status


def scenery(status: "Status | None" = None) -> logos.Pixels:
    """Without a journey, it shows the start of one."""
    if status is None:
        return _layers("sun", Tile.RUINS, "player", "amy")
    return _layers(
        "moon" if status.night else "sun",
        status.region if status.region in REGIONS else Tile.RUINS,
        "player",
        *["amy"] * bool(status.amy and status.amy.alive),
        *["fire"] * status.camped,
    )


def _layers(*names: str) -> logos.Pixels:
    return logos.layered(*(logos.pixels(f"scenery/{name}") for name in names))
