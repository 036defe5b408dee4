"""Reads a text adventure's folder."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

from fission.adventure import format as files
from fission.adventure.keys import Path, as_written, reader
from fission.adventure.review import Review, Severity
from fission.adventure.world import Files, World
from fission.core.problems import BadInput, Message, Report, message
from fission.storage.bulk import building
from fission.storage.catalogs import pack_catalogs
from fission.storage.json_files import lines_of_values, parse_json
from fission.storage.packs import Pack

KIND, INDEX = "adventure", files.SETUP
LABORATORY = "laboratory"
MOST_ROOMS, MOST_BAGS = 100_000, 1000

_SINGLE = (files.SETUP, files.COMMANDS, files.TYPES, files.PLAYER, files.STORAGE, files.EVENTS, files.COMBAT)


def load_adventure(pack: Pack, report: Report | None = None, *, strict: bool = False) -> World:
    """Raises `BadInput`. With `strict`, a flaw that play can pass over is an error too."""
    with building():
        return _Loader(pack, report or Report(pack.name), strict).load()


class _Loader:
    def __init__(self, pack: Pack, report: Report, strict: bool) -> None:
        self._pack = pack
        self._report = report
        self._strict = strict
        self._kinds: dict[str, Any] = {}
        self._lines = lru_cache(maxsize=4)(lambda name: lines_of_values(pack.require(name)))

    def load(self) -> World:
        errors = len(self._report.errors)
        setup, commands, types, player, storage, events, combat = (self._read(name) for name in _SINGLE)
        rooms = [self._read(files.ROOM, n) for n in self._numbers(setup, "rooms", 1, MOST_ROOMS, files.ROOM)]
        bags = {n: self._read(files.BAG, n) for n in self._numbers(setup, "bags", 0, MOST_BAGS, files.BAG)}
        if len(self._report.errors) > errors:
            self._report.raise_errors()
        read = Files(setup, commands, types, player, storage, events, combat, rooms, bags)
        catalogs = pack_catalogs(self._pack)
        world = World(read, lambda: [catalog() for catalog in catalogs.values()])
        Review(world, self._tell).run()
        self._report.raise_errors()
        world.imported = self._imported(world)
        world.warnings = self._report.warnings
        return world

    def _numbers(self, setup: Any, key: str, least: int, most: int, pattern: str) -> list[int]:
        """Those of the counted files that are there."""
        count = getattr(setup, key, None)
        if count is None:
            return []
        if not least <= count <= most:
            wrong = message(
                "{word} must be a whole number from {low} to {high}", word=count, low=least, high=most
            )
            self._tell("error", files.SETUP, (key,), wrong)
            return []
        found = []
        for number in range(1, count + 1):
            if self._pack.has(name := pattern.format(number)):
                found.append(number)
            else:
                missing = message("there is no file {path}", path=name)
                self._tell("error" if least else "warning", files.SETUP, (key,), missing)
        if least and self._pack.has(name := pattern.format(count + 1)):
            self._tell("warning", files.SETUP, (key,), message("{path} is left out by this count", path=name))
        return found

    def _read(self, pattern: str, number: int = 0) -> Any:
        name, wrong = pattern.format(number), []
        self._kinds[name] = kind = files.FILES[pattern]
        try:
            data = parse_json(self._pack.require(name), self._pack.label(name))
        except BadInput as error:
            for problem in error.problems:
                self._report.about(problem.file).error(problem.line, problem.message)
            return None
        value = reader(kind)(data, (), lambda at, trouble: wrong.append((at, trouble)))
        for at, trouble in wrong:
            self._pack.report(name, self._report).error(self._line(name, at), trouble)
        return value

    def _line(self, name: str, at: Path) -> int:
        lines: dict[Path, int] = self._lines(name)
        return next((lines[at[:n]] for n in range(len(at), -1, -1) if at[:n] in lines), 1)

    def _tell(self, severity: Severity, name: str, at: Path, trouble: Message) -> None:
        fatal = severity == "error" or (severity == "flaw" and self._strict)
        if fatal or len(self._report.warnings) < Report.MOST_ERRORS:
            data = parse_json(self._pack.require(name), name)
            line = self._line(name, as_written(data, self._kinds[name], at))
            report = self._pack.report(name, self._report)
            (report.error if fatal else report.warn)(line, trouble)

    def _imported(self, world: World) -> files.ImportedSave | None:
        """That engine's own save. A damaged one must not keep the game from starting."""
        if not self._pack.has(files.SAVE):
            return None
        with suppress(BadInput):
            if not self._pack.require(files.SAVE).strip():
                return None
        try:
            return read_imported(self._pack.require(files.SAVE), self._pack.label(files.SAVE), world)
        except BadInput as error:
            self._report.warnings += error.problems
            return None


def read_imported(text: str, file: str, world: World) -> files.ImportedSave:
    """Raises `BadInput`."""
    report = Report(file)
    saved: files.ImportedSave = reader(files.ImportedSave)(
        parse_json(text, file),
        (),
        lambda at, trouble: report.error(lines_of_values(text).get(at, 1), trouble),
    )
    report.raise_errors()
    fits = len(saved.attributes) == len(world.files.types.attributes) and saved.attributes[0] > 0
    if not (fits and world.has_room(saved.room + 1) and 0 <= saved.type < len(world.types)):
        report.error(1, message("this save does not fit the game's rooms, types or attributes"))
    report.raise_errors()
    return saved
