"""The sketch pad as text or as an image, for `render`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from fission.contest.gym.pool import REACH

RENDERING = {"render_modes": ["ansi", "rgb_array"], "render_fps": 30}

#: By the values of the pad's cells, and then for the explorer and the Deputy.
_MARKS = " X@ ·0U&D"
_COLOURS = np.frombuffer(
    bytes.fromhex("11120f 8a8470 9bd46a 33342a 46627c f2c14e b0503c ffffff ff3df0"), np.uint8
).reshape(-1, 3)
_EXPLORER, _DEPUTY = 7, 8
_PIXELS = 8  # to a cell, which keeps each side even, as video needs


def check_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi", "rgb_array"):
        raise ValueError(f"render_mode is one of {RENDERING['render_modes']}")
    return mode


def picture(mode: str, pad: NDArray[np.uint8], at: int, deputy_at: int) -> str | NDArray[Any]:
    """`deputy_at` is the explorer's own cell when he cannot be smelt."""
    cells = pad.copy()
    cells.flat[[deputy_at, at]] = _DEPUTY, _EXPLORER
    if mode == "rgb_array":
        image: NDArray[Any] = _COLOURS[cells[REACH:-REACH, REACH:-REACH]]
        return image.repeat(_PIXELS, 0).repeat(_PIXELS, 1)
    rows = ("".join(_MARKS[value] for value in row).rstrip() for row in cells.tolist())
    return "\n".join(filter(None, rows))
