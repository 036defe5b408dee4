"""Draws the picture above a scene or a camp."""

from typing import TYPE_CHECKING

from fission.ui.present.wasteland.scenery import layers_of
from fission.ui.screens import logos
from fission.ui.screens.drawing import Size

if TYPE_CHECKING:  # the title screen opens without the rules
    from fission.wasteland.view import Status


def scenery(status: "Status | None" = None) -> logos.Pixels:
    return picture_of(layers_of(status))


def picture_of(layers: list[str], room: Size | None = None) -> logos.Pixels:
    """The layers as one picture, enlarged as far as the room allows."""
    picture = logos.layered(*(logos.pixels(f"scenery/{name}") for name in layers))
    if room is None:
        return picture
    zoom = max(1, min(room.width // len(picture[0]), 2 * room.height // len(picture)))
    return tuple("".join(pixel * zoom for pixel in row) for row in picture for _ in range(zoom))
