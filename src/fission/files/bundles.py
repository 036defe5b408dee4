"""The contents of a site's bundle, which `fission export` writes and the game in the page reads."""

from pathlib import Path

import msgspec
from msgspec import Struct

CONTENTS = "contents.json"
#: The page unpacks the bundle into `/game`. A script this deep is not taken for part of a project there.
WORK_FOLDER = "work/files"


class Medium(Struct, frozen=True, omit_defaults=True):
    """A picture, a sound or a font. The bundle has an empty file in its place, and the page fetches it."""

    url: str
    size: tuple[int, int] | None = None
    opaque: list[tuple[float, float, float, float]] = []  # for a button that has a `focus_mask`


class Work(Struct, frozen=True):
    title: str
    kind: str  # as `fission check` names it
    path: str  # in the bundle, or the name of a built-in one
    project: bool = False  # whether `project.toml` or Ren'Py's files may give it a title screen

    def name_under(self, root: Path) -> str:
        """What opens it, once the bundle is unpacked."""
        return str(root / self.path) if (root / self.path).exists() else self.path


class Contents(Struct, frozen=True):
    work: Work | None  # None for the whole game
    media: dict[str, Medium]  # by their paths in the bundle
    scores_url: str = ""


def read_contents(path: Path) -> Contents:
    return msgspec.json.decode(path.read_bytes(), type=Contents)
