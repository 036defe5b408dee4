"""Reads a dungeon's folder."""

from collections.abc import Callable
from functools import partial

from fission.core import codec
from fission.core.problems import BadInput, Invalid, Report, message
from fission.dungeon.drawn import Drawing, read_layout
from fission.dungeon.figures import STANDARD_TILES, Figures
from fission.dungeon.generator import generate
from fission.dungeon.rooms import Layout
from fission.storage.bulk import building
from fission.storage.packs import Pack
from fission.storage.toml_files import TomlFile

KIND, INDEX = "dungeon", "dungeon.toml"
#: The built-in dungeons: three drawn rooms, and the cast of the generated ones.
LAIR, BUNKER = "lair", "bunker"
#: The length of a dungeon that lists no rooms, unless another is asked for.
SHORT = 3
MOST_ROOMS = 1000


def load_dungeon(
    pack: Pack, rooms: int | None = None, report: Report | None = None
) -> Callable[[int], Layout]:
    """What gives the dungeon for a seed: its drawn rooms, or so many generated ones. Raises `BadInput`."""
    file = TomlFile(pack.require(INDEX), pack.report(INDEX, report))
    figures = file.build(Figures, {"name": "Dungeon", "tiles": codec.dump(STANDARD_TILES)})
    if rooms or not figures.rooms:
        return partial(generate, figures, length=rooms or SHORT)
    if len(figures.rooms) > MOST_ROOMS:
        file.complain(message("the limit is {limit} rooms", limit=MOST_ROOMS), "rooms")
    drawings = []
    for name in figures.rooms[:MOST_ROOMS]:
        try:
            if (text := pack.text(name)) is None:
                raise Invalid(message("there is no file {path}", path=name))
            drawings.append(Drawing(text, pack.report(name, file.report)))
        except Invalid as error:
            file.complain(error.message, "rooms")
        except BadInput as error:
            file.report.errors += error.problems
    file.report.raise_errors()
    with building():
        layout = read_layout(figures, drawings, file.report, file.complain)
    return lambda seed: layout
