"""Reads a siege's stage: a folder, an `.osu` chart or an `.osz` archive."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from fission.core import codec
from fission.core.codec import Fixed
from fission.core.editions import FIRST_EDITION, Edition
from fission.core.problems import BadInput, Invalid, Problem, Report, bad_input, message, suggest
from fission.files.archives import Archive
from fission.files.folders import cache_folder
from fission.files.packs import Pack
from fission.files.text import decode, read_text
from fission.files.toml_files import TomlFile
from fission.files.writing import write_atomically
from fission.modes.setup import Music
from fission.siege import rows
from fission.siege.music import Score
from fission.siege.osu import Song, read_osu
from fission.siege.rules import ENEMIES, TOWERS, EnemyKind, TowerKind
from fission.siege.stages import Stage, stage_for

KIND, INDEX = "siege", "stage.toml"
#: The built-in stages, in the order in which they unlock.
STAGES = ("road", "spillway", "dam")
#: What a pack that was made from one osu!mania chart calls it.
OSU = "chart.osu"
LARGEST_CHART = 16 * 2**20

Difficulty = Literal["easy", "hard"]
Name = Annotated[str, Meta(min_length=1, max_length=200)]
T = TypeVar("T")


class Bpm(Fixed):
    PARTS = 1000
    LOW, HIGH = 20, 1000


class StageFile(Struct, frozen=True, kw_only=True):
    title: Name
    bpm: Bpm
    chart: Name
    hard_chart: Name | None = None
    map: Name
    waves: Name
    music: Name | None = None  # a sound file, or a score to synthesise
    towers: dict[str, TowerKind]
    enemies: dict[str, EnemyKind]
    edition: Edition = FIRST_EDITION

    def __post_init__(self) -> None:
        for name, kind in self.enemies.items():
            if next(other for other, each in self.enemies.items() if each.type == kind.type) != name:
                raise Invalid(message("another enemy already has this type"), "enemies", name, "type")
        for name in self.towers:
            if not (name.isidentifier() and name == name.casefold()):
                raise Invalid(message("a tower's name is one lower-case word"), "towers", name)


class _Folder:
    def __init__(self, pack: Pack, report: Report | None) -> None:
        self._pack = pack
        self._file = TomlFile(pack.require(INDEX), pack.report(INDEX, report))
        self.index = self._file.build(StageFile, codec.dump({"towers": TOWERS, "enemies": ENEMIES}))
        self.report = self._file.report

    def part(self, key: str, read: Callable[[str, Report], T]) -> T | None:
        """One file's problems do not keep the others from being read."""
        name = getattr(self.index, key)
        own = Report(self._pack.label(name))
        try:
            if (text := self._pack.text(name)) is None:
                raise Invalid(message("there is no file {path}", path=name))
            return read(text, own)
        except Invalid as error:
            self._file.complain(error.message, key)
        except BadInput as error:
            self.report.errors += error.problems
        finally:
            self.report.warnings += own.warnings
        return None

    def music(self) -> Path | Score | None:
        if not (name := self.index.music):
            return None
        try:
            if name.casefold().endswith(".toml") and self._pack.has(name):
                return self.part("music", lambda text, report: TomlFile(text, report).build(Score))
            if not (found := self._pack.find(name)) and self._pack.folder:
                self.report.warn(
                    self._file.line_of("music"),
                    message("{path} was not found, so there is no music", path=name),
                )
        except Invalid as error:
            self._file.complain(error.message, "music")
            return None
        return found


def load_stage(pack: Pack, difficulty: Difficulty = "easy", report: Report | None = None) -> Stage:
    """Raises `BadInput`."""
    if OSU in pack.names() and not pack.folder and not pack.has(INDEX):
        song = read_osu(pack.require(OSU), report := report.about(pack.name) if report else Report(pack.name))
        return stage_for(
            " ".join(filter(None, [song.title, song.version and f"[{song.version}]"]))[:80], song.chart
        )._replace(warnings=report.warnings)
    folder = _Folder(pack, report)
    index = folder.index
    charts = [
        folder.part(key, lambda text, report: rows.read_chart(text, index.bpm, report))
        for key in ("chart", "hard_chart")
        if getattr(index, key)
    ]
    path = folder.part("map", rows.read_map)
    spawns = folder.part("waves", lambda text, report: rows.read_waves(text, index.enemies, report))
    folder.music()
    folder.report.raise_errors()
    chart = charts[-1 if difficulty == "hard" else 0]
    assert chart
    return Stage(
        index.title,
        chart,
        path or frozenset(),
        spawns or [],
        index.towers,
        index.enemies,
        folder.report.warnings,
        index.edition,
    )


def open_stage(
    name: str, difficulty: Difficulty = "easy", version: str | None = None, report: Report | None = None
) -> Pack:
    """Of an archive's charts, that of this version, or else the sparsest or densest. Raises `BadInput`."""
    path = Path(name)
    if path.suffix.casefold() == ".osu":
        return Pack(name, {OSU: read_text(path, LARGEST_CHART)})
    if path.suffix.casefold() != ".osz":
        return Pack.open(KIND, name)
    songs = sorted(_songs(path, report or Report(name)), key=lambda each: sum(map(len, each[0].chart.lanes)))
    if version is None:
        return Pack(name, {OSU: songs[-1 if difficulty == "hard" else 0][1]})
    for song, text in songs:
        if song.version.casefold() == version.casefold():
            return Pack(name, {OSU: text})
    known = [song.version for song, _ in songs]
    raise bad_input(
        name, None, suggest(message("the charts here are: {names}", names=", ".join(known)), version, known)
    )


def _songs(path: Path, report: Report) -> list[tuple[Song, str]]:
    """Those that can be played. The others are warnings, unless there are none."""
    archive, songs, refusals = Archive(path), [], list[Problem]()
    for name in archive.names:
        if name.casefold().endswith(".osu") and not name.startswith("__MACOSX"):
            try:
                text = decode(archive.read(name, LARGEST_CHART) or b"", f"{path}/{name}")
                songs.append((read_osu(text, Report(f"{path}/{name}")), text))
            except BadInput as error:
                refusals += error.problems
    if not songs:
        raise (
            BadInput(*refusals)
            if refusals
            else bad_input(path, None, message("this archive holds no .osu chart"))
        )
    report.warnings += refusals
    return songs


def music_of(pack: Pack, source: str) -> Music | None:
    """`source` is where the pack came from. Raises `BadInput`."""
    path = Path(source)
    if pack.has(INDEX):
        on_disk = Pack(pack.name, dict(pack.to_data()["files"]), path if path.is_absolute() else None)
        folder = _Folder(pack if pack.folder else on_disk, None)
        music = folder.music()
        return (music, folder.index.bpm) if isinstance(music, Score) else music
    if not (audio := read_osu(pack.require(OSU), Report(source)).audio) or not path.is_file():
        return None
    if path.suffix.casefold() == ".osu":
        try:
            return Pack(source, {}, path.parent.resolve()).find(audio)
        except Invalid as error:
            raise bad_input(source, None, error.message) from None
    archive = Archive(path)
    inside = (
        str(PurePosixPath(name).parent / audio) for name in archive.names if name.casefold().endswith(".osu")
    )
    if not (data := next(filter(None, map(archive.read, dict.fromkeys(inside))), None)):
        return None
    suffix = "".join(filter(str.isalnum, Path(audio).suffix))[:5]
    if not (unpacked := cache_folder() / "music" / f"{sha256(data).hexdigest()[:20]}.{suffix}").exists():
        write_atomically(unpacked, data)
    return unpacked
