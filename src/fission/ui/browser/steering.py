"""Reads what `screens/steering.js` sends for a tap on a map."""

import re

from fission.core.grid import Point

_TAP = re.compile(r"go (-?[0-9]{1,6}) (-?[0-9]{1,6})")


def cell_tapped(action: str) -> Point | None:
    found = _TAP.fullmatch(action)
    return Point(int(found[1]), int(found[2])) if found else None
