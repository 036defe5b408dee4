"""Reads the songs of other rhythm games: osu!mania's, Quaver's and StepMania's charts, and their archives."""

import os
import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from fission.core.problems import BadInput, Invalid, Problem, Report, bad_input, message, suggest
from fission.files.archives import Archive
from fission.files.folders import cache_folder
from fission.files.packs import Pack
from fission.files.text import decode, is_file, read_text
from fission.files.writing import write_atomically
from fission.siege.charts import Song
from fission.siege.osu import read_osu
from fission.siege.stepmania import MOST_CHARTS, Simfile

#: StepMania's files, each of which holds several charts.
SIMFILES = (".sm", ".ssc")
CHARTS, ARCHIVES = (".osu", ".qua", *SIMFILES), (".osz", ".qp", ".smzip", ".zip")
#: Formats that people bring, and that do not play.
OTHER_FORMATS = {
    **dict.fromkeys((".bms", ".bme", ".bml", ".pms", ".bmson"), "BMS"),
    **dict.fromkeys((".mc", ".mcz"), "Malody"),
    ".ojn": "O2Jam",
    ".dwi": "Dance With Intensity",
    ".ksf": "Kick It Up",
    ".sma": "StepMania AMX",
    ".tja": "Taiko Jiro",
    ".adofai": "A Dance of Fire and Ice",
}
SUFFIXES = frozenset([*CHARTS, *ARCHIVES, *OTHER_FORMATS])
LARGEST_CHART = 16 * 2**20

_SOUNDS = (".ogg", ".mp3", ".wav", ".flac")


class Found(NamedTuple):
    song: Song
    text: str
    name: str  # of its file, or its member of an archive
    number: int  # among the charts of a StepMania file, from 1, and otherwise 0
    warnings: list[Problem]

    @property
    def member(self) -> str:
        """What tells it from the other charts of its file or archive."""
        return f"{self.name}#{self.number}" if self.number else self.name


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.casefold()


def is_chart(name: str) -> bool:
    return suffix_of(name) in (*CHARTS, *OTHER_FORMATS)


def is_song(name: str) -> bool:
    return suffix_of(name) in SUFFIXES and not os.path.isdir(name)  # noqa: PTH112 (which never raises)


def without_doubles(names: Sequence[str]) -> list[str]:
    """As in StepMania, an .ssc file stands in for the .sm of its name."""
    older = {name[:-4].casefold() + ".sm" for name in names if suffix_of(name) == ".ssc"}
    return [name for name in names if name.casefold() not in older]


def read_song(name: str, text: str, report: Report, number: int = 1) -> Song:
    """Read a chart in the format that the suffix of its name gives. Raises `BadInput`."""
    if suffix_of(name) == ".qua":
        from fission.siege.quaver import read_quaver  # which alone needs PyYAML

        return read_quaver(text, report)
    if suffix_of(name) in SIMFILES:
        simfile = Simfile(text, report.file)
        return simfile.song(max(1, min(len(simfile), number)) - 1, report)
    return read_osu(text, report)


def _refuse_other_formats(name: str, file: object) -> None:
    if game := OTHER_FORMATS.get(suffix_of(name)):
        wrong = message(
            "this chart is for {format}; only osu!mania, Quaver and StepMania charts play", format=game
        )
        raise bad_input(file, None, wrong)


def _charts_in(name: str, text: str, file: str, refusals: list[Problem]) -> Iterator[Found]:
    """One chart of a StepMania file that cannot be played hides no other. Raises `BadInput`."""
    if suffix_of(name) not in SIMFILES:
        yield Found(read_song(name, text, own := Report(file)), text, name, 0, own.warnings)
        return
    simfile = Simfile(text, file)
    for index in range(len(simfile)):
        try:
            yield Found(simfile.song(index, own := Report(file)), text, name, index + 1, own.warnings)
        except BadInput as error:
            refusals += [each for each in error.problems if each not in refusals[-MOST_CHARTS:]]


def songs_in(path: Path, report: Report) -> list[Found]:
    """The charts of a file that can be played. The others are warnings, unless there are none."""
    _refuse_other_formats(path.name, path)
    found, refusals = list[Found](), list[Problem]()
    if suffix_of(path.name) in CHARTS:
        found += _charts_in(path.name, read_text(path, LARGEST_CHART), str(path), refusals)
    else:
        archive = Archive(path)
        for name in without_doubles([each for each in archive.names if not each.startswith("__MACOSX")]):
            try:
                _refuse_other_formats(name, file := f"{path}/{name}")
                if suffix_of(name) in CHARTS:
                    text = decode(archive.read(name, LARGEST_CHART) or b"", file)
                    found += _charts_in(name, text, file, refusals)
            except BadInput as error:
                refusals += error.problems
    if not found:
        empty = message("this zip archive holds no .osu, .qua, .sm or .ssc chart; unpack it if it is a stage")
        raise BadInput(*refusals) if refusals else bad_input(path, None, empty)
    report.warnings += refusals
    return found


def choose_chart(name: str, hard: bool, version: str | None, report: Report) -> Found:
    """The chart of a file that has this version or member name, or else its sparsest or densest."""
    found = sorted(songs_in(Path(name), report), key=lambda each: sum(map(len, each.song.chart.lanes)))
    if version is None or suffix_of(name) not in (*ARCHIVES, *SIMFILES):
        return found[-1 if hard else 0]
    named = [each for each in found if version in (each.member, each.name)]
    named += [each for each in found if each.song.version.casefold() == version.casefold()]
    if not named:
        known = [each.song.version for each in found]
        listing = message("the charts here are: {names}", names=", ".join(known))
        raise bad_input(name, None, suggest(listing, version, known))
    return named[0]


def _audio_names(chart: str, audio: str) -> list[str]:
    """StepMania finds a song's music after it has been converted, or when the chart does not name it."""
    chart = re.sub(r"#\d+$", "", chart)
    stems = [audio.rpartition(".")[0], PurePosixPath(chart).stem] if suffix_of(chart) in SIMFILES else []
    return [*filter(None, [audio]), *(stem + suffix for stem in stems if stem for suffix in _SOUNDS)]


def audio_file(path: Path, member: str | None, audio: str) -> Path | None:
    """A chart's audio, found from the chart's folder. One in an archive is unpacked. Raises `BadInput`."""
    if not is_file(path):
        return None
    if suffix_of(path.name) in CHARTS:
        folder = Pack(str(path), {}, path.parent.resolve())
        try:
            return next(filter(None, map(folder.find, _audio_names(path.name, audio))), None)
        except Invalid as error:
            raise bad_input(path, None, error.message) from None
    archive = Archive(path)
    charts = [member] if member else [name for name in archive.names if suffix_of(name) in CHARTS]
    inside = (PurePosixPath(name).parent / each for name in charts for each in _audio_names(name, audio))
    for sound in dict.fromkeys(inside):
        if data := archive.read(str(sound)):
            return _unpacked(sound, data)
    return None


def _unpacked(sound: PurePosixPath, data: bytes) -> Path:
    suffix = "".join(filter(str.isalnum, sound.suffix))[:5]
    if not (unpacked := cache_folder() / "music" / f"{sha256(data).hexdigest()[:20]}.{suffix}").exists():
        write_atomically(unpacked, data)
    return unpacked
