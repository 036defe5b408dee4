"""What a cave is made from: a few figures or a map, and for a mine a folder with `cave.toml`."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from fission.campaign.places import Place
from fission.cave import private_view
from fission.cave.caves import Cave, generate
from fission.cave.game import Expedition
from fission.core.codec import Fixed
from fission.core.editions import FIRST_EDITION, Edition
from fission.core.problems import Invalid, Report, message
from fission.files.garbage import gc_paused
from fission.files.packs import Pack
from fission.files.text import read_text
from fission.files.toml_files import TomlFile

KIND, INDEX = "cave", "cave.toml"


class Factor(Fixed):
    PARTS = 1_000_000


ONE = Factor(Factor.PARTS)


class CavePlan(Struct, frozen=True):
    size: Literal["small", "medium", "large", "extra-large"] = "medium"
    complexity: Literal["simple", "fair", "complex", "extra-complex"] = "fair"
    oxygen: Factor = ONE
    map: Annotated[str, Meta(min_length=1, max_length=2_000_000)] | None = None  # a private view

    def cave(self, seed: int) -> Cave:
        if not self.map:
            return generate(seed, self.size, self.complexity)
        with gc_paused():
            return private_view.read(self.map, Report("map"))


def read_map(path: Path) -> str:
    """Its text, once that is known to be a cave. Raises `BadInput`."""
    text = read_text(path, 2**20)
    private_view.read(text, Report(str(path)))
    return text


class Mine(CavePlan, frozen=True):
    """In `cave.toml`, `map` is the name of a file."""

    prices: dict[str, Annotated[int, Meta(ge=1, le=1_000_000)]] = {}
    edition: Edition = FIRST_EDITION


def read_mine(pack: Pack, report: Report | None) -> Mine:
    """Raises `BadInput`."""
    file = TomlFile(pack.require(INDEX), pack.report(INDEX, report))
    mine = file.build(Mine)
    if mine.map:
        try:
            if (text := pack.text(mine.map)) is None:
                raise Invalid(message("there is no file {path}", path=mine.map))
            private_view.read(text, pack.report(mine.map, file.report))
            mine = replace(mine, map=text)
        except Invalid as error:
            file.complain(error.message, "map")
    file.report.raise_errors()
    return mine


def load_mine(pack: Pack, report: Report) -> Place:
    mine = read_mine(pack, report)
    return lambda seed, loadout, saved: Expedition(
        cave := mine.cave(seed), cave.oxygen(mine.oxygen), loadout, mine.prices, saved
    )
