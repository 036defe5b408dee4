"""Reads a dungeon's folder."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from fission.core import codec
from fission.core.editions import FIRST_EDITION, Edition
from fission.core.problems import BadInput, Invalid, Report, in_order, message, suggest
from fission.dungeon.drawn import Drawing, read_layout, read_rows
from fission.dungeon.generator import generate
from fission.dungeon.rooms import Layout
from fission.dungeon.rules import STANDARD_TILES, DungeonRules, Kit
from fission.files.garbage import gc_paused
from fission.files.packs import Pack
from fission.files.toml_files import TomlFile

KIND, INDEX = "dungeon", "dungeon.toml"
#: The built-in dungeons: three drawn rooms, and the cast of the generated ones.
LAIR, BUNKER = "lair", "bunker"
#: The length of a dungeon that lists no rooms, unless another is asked for.
SHORT = 3
MOST_ROOMS = 1000


class _DungeonFile(DungeonRules, frozen=True, kw_only=True):
    edition: Edition = FIRST_EDITION

    def __post_init__(self) -> None:
        if self.edition == FIRST_EDITION and self.kit not in (None, Kit()):
            raise Invalid(message("this needs the line edition = 2 at the top of the file"), "kit")
        super().__post_init__()

    def rules(self) -> DungeonRules:
        """The rules, in which the edition has become the presence of a kit."""
        return replace(self, kit=None if self.edition == FIRST_EDITION else self.kit or Kit())


def load_dungeon(
    pack: Pack, rooms: int | None = None, report: Report | None = None
) -> Callable[[int], Layout]:
    """Read a dungeon, as a function from a seed to its drawn or generated rooms. Raises `BadInput`."""
    file = TomlFile(pack.require(INDEX), pack.report(INDEX, report))
    rules = None
    with suppress(BadInput):  # the report has its problems, and those of the rooms are still to come
        rules = file.build(_DungeonFile, {"name": "Dungeon", "tiles": codec.dump(STANDARD_TILES)}).rules()
    if rules and (rooms or not rules.rooms):
        return _generator(file, rules, rooms or SHORT)
    drawings = _drawings(pack, file)
    if not rules or file.report.errors:
        marks = _written_marks(file)
        for drawing in drawings:
            read_rows(drawing, marks)
        raise BadInput(*in_order(file.report.errors))
    with gc_paused():
        layout = read_layout(rules, drawings, file.report, file.complain)
    return lambda seed: layout


def check_encounters(pack: Pack, known: Collection[str], report: Report) -> None:
    """Report each enemy whose encounter a journey's rules lack."""
    file = TomlFile(pack.require(INDEX), pack.report(INDEX, report))
    for name, kind in load_dungeon(pack)(0).rules.enemies.items():
        if kind.encounter and kind.encounter not in known:
            unknown = message("there is no monster or encounter called {name}", name=kind.encounter)
            file.complain(suggest(unknown, kind.encounter, known), "enemies", name, "encounter")


def _generator(file: TomlFile, rules: DungeonRules, length: int) -> Callable[[int], Layout]:
    if not rules.tiles["door"].walkable:
        file.complain(
            message("must be true, because doors join generated rooms"), "tiles", "door", "walkable"
        )
    file.report.raise_errors()
    return partial(generate, rules, length=length)


def _drawings(pack: Pack, file: TomlFile) -> list[Drawing]:
    """The drawings of the listed rooms, as far as they can be read."""
    names = file.table.get("rooms")
    names = [name for name in names if isinstance(name, str)] if isinstance(names, list) else []
    if len(names) > MOST_ROOMS:
        file.complain(message("the limit is {limit} rooms", limit=MOST_ROOMS), "rooms")
    drawings = []
    for name in names[:MOST_ROOMS]:
        try:
            if (text := pack.text(name)) is None:
                raise Invalid(message("there is no file {path}", path=name))
            drawings.append(Drawing(text, pack.report(name, file.report)))
        except Invalid as error:
            file.complain(error.message, "rooms")
        except BadInput as error:
            file.report.errors += error.problems
    return drawings


def _written_marks(file: TomlFile) -> list[str]:
    """The marks that a file gives, whatever else is wrong with the tables that hold them."""
    tables = [file.table.get(name) for name in ("tiles", "enemies", "pickups")]
    kinds = [kind for table in tables if isinstance(table, dict) for kind in table.values()]
    marks = [str(kind["mark"]) for kind in kinds if isinstance(kind, dict) and "mark" in kind]
    return list(dict.fromkeys([*(kind.mark for kind in STANDARD_TILES.values()), *marks]))
