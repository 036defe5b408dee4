"""Reads a siege's stage, from a folder or a song of another rhythm game, and chooses its rules."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct

from fission.core import codec
from fission.core.codec import Fixed
from fission.core.editions import FIRST_EDITION, NEWEST_EDITION, Edition
from fission.core.game import whole_number
from fission.core.grid import Point
from fission.core.problems import BadInput, Invalid, Report, message, suggest
from fission.files.folders import CONTENT
from fission.files.packs import Pack
from fission.files.text import read_text
from fission.files.toml_files import TomlFile
from fission.modes.setup import Music
from fission.modes.siege import songs
from fission.siege import rows
from fission.siege.classic import stages as classic
from fission.siege.classic.game import ClassicSiege
from fission.siege.clock import Siege
from fission.siege.music import Score
from fission.siege.powered import stages as powered
from fission.siege.powered.game import PoweredSiege
from fission.siege.powered.tuning import Figures, Tuning
from fission.siege.rules import Against, EnemyKind, Landscape, Stage, TowerKind

KIND, INDEX = "siege", "stage.toml"
#: The built-in stages, in the order in which they unlock.
STAGES = ("road", "spillway", "dam")
#: The usual figures of the current rules, and the file that says where in its archive a song's chart was.
FIGURES, _MEMBER = "edition-2.toml", "member.txt"
#: The file that says which chart of a StepMania file is played.
_NUMBER = "number.txt"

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
    landscape: Landscape = "meadow"
    towers: dict[str, TowerKind]
    enemies: dict[str, EnemyKind]
    edition: Edition = FIRST_EDITION
    terms: Tuning | None = None

    def __post_init__(self) -> None:
        if self.edition == FIRST_EDITION and (later := next(self._powered_keys(), None)):
            raise Invalid(message("this needs edition = 2 at the top of the file"), *later)
        for flag, helper in self.terms.helpers.items() if self.terms else ():
            if helper.tower and helper.tower not in self.towers:
                unknown = message("nothing is called {name}", name=helper.tower)
                raise Invalid(suggest(unknown, helper.tower, self.towers), "terms", "helpers", flag, "tower")
        for name, kind in self.enemies.items():
            if next(other for other, each in self.enemies.items() if each.type == kind.type) != name:
                raise Invalid(message("another enemy already has this type"), "enemies", name, "type")
        for name, tower in self.towers.items():
            for keys in [(name,), *((name, "specialities", each) for each in tower.specialities)]:
                if not (keys[-1].isidentifier() and keys[-1] == keys[-1].casefold()):
                    raise Invalid(message("a tower's name is one lower-case word"), "towers", *keys)

    def _powered_keys(self) -> Iterator[tuple[str, ...]]:
        """The keys that are set, and mean nothing to the classic rules."""
        if self.terms:
            yield ("terms",)
        for name, tower in self.towers.items():
            if tower.splash or tower.against != Against():
                yield "towers", name, "splash" if tower.splash else "against"
            if tower.specialities:
                yield "towers", name, "specialities"
        yield from (
            ("enemies", name, "trait") for name, kind in self.enemies.items() if kind.trait != "plain"
        )


def usual_figures(pack: Pack) -> Figures:
    """The pack's own copy of the figures, made now if need be, so that its saves outlive any retuning."""
    if not pack.has(FIGURES):
        pack.keep(FIGURES, read_text(CONTENT / "siege" / FIGURES))
    return _read_figures(pack.require(FIGURES), pack.label(FIGURES))


@lru_cache(maxsize=8)
def _read_figures(text: str, file: str) -> Figures:
    return TomlFile(text, Report(file)).build(Figures)


class _Folder:
    def __init__(self, pack: Pack, report: Report | None) -> None:
        self._pack = pack
        self._file = TomlFile(pack.require(INDEX), pack.report(INDEX, report))
        if self._file.table.get("edition", FIRST_EDITION) == FIRST_EDITION:
            usual = codec.dump({"towers": classic.TOWERS, "enemies": classic.ENEMIES})
            if "terms" in self._file.table:  # so that the complaint is of the edition, not of missing keys
                usual["terms"] = codec.dump(usual_figures(pack).terms)
        else:
            usual = codec.dump(usual_figures(pack))
        self.index = self._file.build(StageFile, usual)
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

    def check_helpers(self, path: frozenset[Point]) -> None:
        taken = set(path)
        for flag, helper in self.index.terms.helpers.items() if self.index.terms else ():
            if helper.tower and (site := Point(helper.x, helper.y)) in taken:
                self._file.complain(
                    message("its tower needs a tile of ground to itself"), "terms", "helpers", flag
                )
            elif helper.tower:
                taken.add(site)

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


def song_chart(pack: Pack) -> str | None:
    """The name of the chart in a pack that was made from a song, and None for any other pack."""
    names = (f"chart{suffix}" for suffix in songs.CHARTS)
    return None if pack.folder or pack.has(INDEX) else next(filter(pack.has, names), None)


def chart_number(pack: Pack) -> int:
    """See `Found.number`."""
    return whole_number(pack.text(_NUMBER) or "") or 0


def _song_stage(pack: Pack, name: str, report: Report) -> Stage:
    """The stage that is made for a song. A pack without figures is played by the classic rules."""
    song = songs.read_song(name, pack.require(name), report, chart_number(pack))
    game = "StepMania" if chart_number(pack) else "osu!mania"
    title = " ".join(filter(None, [song.title or game, song.version and f"[{song.version}]"]))[:80]
    if pack.has(FIGURES):
        return powered.song_stage(title, NEWEST_EDITION, song.chart, report.warnings, usual_figures(pack))
    tempos = classic.each_a_new_bar(song.chart.tempos) if name.endswith(".osu") else song.chart.tempos
    return classic.song_stage(title, FIRST_EDITION, song.chart._replace(tempos=tempos), report.warnings)


def load_stage(pack: Pack, difficulty: Difficulty = "easy", report: Report | None = None) -> Stage:
    """Read a stage, for the rules that it asks for. Raises `BadInput`."""
    if name := song_chart(pack):
        return _song_stage(pack, name, report.about(pack.name) if report else Report(pack.name))
    folder = _Folder(pack, report)
    index, report = folder.index, folder.report
    charts = [
        folder.part(key, lambda text, own: rows.read_chart(text, index.bpm, own))
        for key in ("chart", "hard_chart")
        if getattr(index, key)
    ]
    path = folder.part("map", rows.read_map)
    spawns = folder.part("waves", lambda text, own: rows.read_waves(text, index.enemies, own))
    folder.check_helpers(path or frozenset())
    folder.music()
    report.raise_errors()
    chart = charts[-1 if difficulty == "hard" else 0]
    assert chart
    assert path
    assert spawns
    common = (index.title, index.edition, chart, path, spawns, index.towers, index.enemies, report.warnings)
    if not index.terms:
        return classic.ClassicStage(*common, landscape=index.landscape)
    stage = powered.PoweredStage(
        *common, landscape=index.landscape, tuning=index.terms, hard=difficulty == "hard"
    )
    return stage if stage.hard else stage.eased()


def rules_for(stage: Stage) -> type[Siege]:
    return ClassicSiege if stage.edition == FIRST_EDITION else PoweredSiege


def open_stage(
    name: str,
    difficulty: Difficulty = "easy",
    version: str | None = None,
    report: Report | None = None,
    edition: int = NEWEST_EDITION,
) -> Pack:
    """Open a folder, a built-in stage or a song, of which only a folder states its own edition."""
    if songs.is_song(name):
        chart = songs.choose_chart(name, difficulty == "hard", version, report or Report(name))
        pack = Pack(name, {f"chart{songs.suffix_of(chart.name)}": chart.text, _MEMBER: chart.name})
        if chart.number:
            pack.keep(_NUMBER, str(chart.number))
        if edition != FIRST_EDITION:
            usual_figures(pack)  # which the pack keeps
        return pack
    pack = Pack.open(KIND, name)
    return Pack.built_in(KIND, name, edition) if name in STAGES and not Path(name).exists() else pack


def music_of(pack: Pack, source: str) -> Music | None:
    """The music of a pack that came from the path `source`. Raises `BadInput`."""
    path = Path(source)
    if name := song_chart(pack):
        song = songs.read_song(name, pack.require(name), Report(source), chart_number(pack))
        return songs.audio_file(path, pack.text(_MEMBER), song.audio)
    on_disk = Pack(pack.name, dict(pack.to_data()["files"]), path if path.is_absolute() else None)
    folder = _Folder(pack if pack.folder else on_disk, None)
    music = folder.music()
    return (music, folder.index.bpm) if isinstance(music, Score) else music
