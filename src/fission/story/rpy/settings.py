"""The two settings of Ren'Py that we follow. They may be in a file that is otherwise passed over."""

import re

from fission.core.grid import Point
from fission.core.text import printable

_TITLE = re.compile(
    r"""^[ \t]*+(?:define +|\$ *)?config\.name *= *(?:_\()?u?(["'])(.{1,200}?)\1""", re.MULTILINE
)
_SIZE = re.compile(r"^[ \t]*+gui\.init\( *(\d{2,4}) *, *(\d{2,4})", re.MULTILINE)
_OLD_SIZE = re.compile(r"config\.screen_width *= *(\d{2,4})[\s\S]{0,200}?config\.screen_height *= *(\d{2,4})")


def title_in(text: str) -> str:
    return printable(title[2]) if "config.name" in text and (title := _TITLE.search(text)) else ""


def stage_in(text: str) -> Point | None:
    size = (_SIZE.search(text) if "gui.init" in text else None) or _OLD_SIZE.search(text)
    return size and Point(max(16, int(size[1])), max(16, int(size[2])))
