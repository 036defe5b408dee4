"""The contents of a site's bundle, which `fission export` writes and the game in the page reads."""

from pathlib import Path

import msgspec
from msgspec import Struct

CONTENTS = "contents.json"


class Medium(Struct, frozen=True):
    """A picture or a sound. The bundle has an empty file in its place, and the page fetches the real one."""

    url: str
    size: tuple[int, int] | None = None


class Work(Struct, frozen=True):
    title: str
    kind: str  # as `fission check` names it
    path: str  # in the bundle, or the name of a built-in one
    project: bool = False  # whether a `project.toml` may give it a cover and an author

    def name_under(self, root: Path) -> str:
        """What opens it, once the bundle is unpacked."""
        return str(root / self.path) if (root / self.path).exists() else self.path


class Contents(Struct, frozen=True):
    work: Work | None  # None for the whole game
    media: dict[str, Medium]  # by their paths in the bundle
    scores_url: str = ""


def read_contents(path: Path) -> Contents:
    return msgspec.json.decode(path.read_bytes(), type=Contents)
