"""What `fission check` makes of a stage, a song, a folder of songs, or one file of a stage."""

import re
from contextlib import suppress
from pathlib import Path

from fission.core.editions import FIRST_EDITION
from fission.core.problems import BadInput, Problem, Report, bad_input, message
from fission.files.archives import Archive
from fission.files.packs import Pack
from fission.files.sounds import can_be_played
from fission.files.text import is_file, read_text
from fission.modes.descriptor import Summary
from fission.modes.setup import Music
from fission.modes.siege import library, songs, stages
from fission.siege import rows, tables
from fission.siege.charts import Chart
from fission.siege.osu import read_osu

_LONG_TAIL_MS = 20_000


def _notes(chart: Chart) -> Summary:
    holds = [sum(note.end is not None for note in lane) for lane in chart.lanes]
    taps = [len(lane) - count for lane, count in zip(chart.lanes, holds, strict=True)]
    summary: Summary = {"taps": taps, "holds": holds, "first_ms": chart.first_ms, "last_ms": chart.last_ms}
    return summary | ({"speed_changes": len(chart.scrolls)} if chart.scrolls else {})


def _check_sound(music: Music | None, report: Report) -> None:
    if isinstance(music, Path) and not can_be_played(music):
        report.warn(None, message("its music cannot be decoded; use an MP3, Ogg, FLAC or WAV file"))


def check_stage(name: str, report: Report) -> Summary:
    stage = stages.load_stage(pack := Pack.open(stages.KIND, name), report=report)
    _check_sound(stages.music_of(pack, name), report)
    edition = stage.edition
    if edition == FIRST_EDITION and stage.spawns[-1].time < stage.chart.last_ms - _LONG_TAIL_MS:
        report.warn(None, message("a win may come long before the last note; edition = 2 plays the song out"))
    return {"title": stage.title, **_notes(stage.chart), "enemies": len(stage.spawns), "edition": edition}


def _check_song(path: Path, report: Report, *, decodes: bool) -> list[songs.Found]:
    """Every chart of a file, and each music that they name. Raises `BadInput`."""
    found = songs.songs_in(path, report)
    report.warnings += [warning for each in found for warning in each.warnings]
    for each in {(Path(each.name).parent, each.song.audio): each for each in found}.values():
        if not (music := songs.audio_file(path, each.name, each.song.audio)):
            report.warn(None, message("its audio file was not found, so there is no music"))
        elif decodes:
            _check_sound(music, report)
    return found


def check_chart(name: str, report: Report, bpm: int | None) -> Summary:
    if songs.is_song(name):
        found = _check_song(Path(name), report, decodes=True)
        sparsest = min((each.song.chart for each in found), key=lambda chart: sum(map(len, chart.lanes)))
        return _notes(sparsest) | ({"charts": [each.song.version for each in found]} if found[1:] else {})
    text = read_text(Path(name), songs.LARGEST_CHART)
    if "[HitObjects]" in text or "osu file format v" in text:
        return _notes(read_osu(text, report).chart)
    if not bpm:
        raise bad_input(name, None, message("a chart of rows needs its tempo; add --bpm N"))
    return _notes(rows.read_chart(text, bpm, report))


def check_songs(name: str, report: Report) -> Summary:
    """A file that cannot be played is a warning, as in the list, unless none can. No music is decoded."""
    refusals, counts = list[Problem](), []
    for path in library.song_files(Path(name), refusals):
        try:
            if not is_file(path):
                raise bad_input(path, None, message("this is not an ordinary file"))
            counts.append(len(_check_song(path, report.about(str(path)), decodes=False)))
        except BadInput as error:
            refusals += error.problems
    (report.warnings if counts else report.errors).extend(refusals)
    return {"files": len(counts), "charts": sum(counts)}


def check_waves(name: str, report: Report) -> Summary:
    """By itself, it can send only the usual enemies."""
    kinds = stages.usual_figures(Pack(name, {})).enemies
    spawns = rows.read_waves(read_text(Path(name)), kinds, report)
    return {"enemies": len(spawns), "first_ms": spawns[0].time, "last_ms": spawns[-1].time}


def check_map(name: str, report: Report) -> Summary:
    return {"path": len(rows.read_map(read_text(Path(name)), report))}


def is_song(name: str) -> bool:
    """A plain zip may hold anything, so it counts only with a chart in it."""
    if songs.suffix_of(name) != ".zip":
        return songs.is_song(name)
    with suppress(BadInput):
        return any(map(songs.is_chart, Archive(Path(name)).names))
    return False


def is_chart(text: str) -> bool:
    has_heading = re.search(r"^(\[HitObjects\]|osu file format v)", text, re.MULTILINE)
    return bool(has_heading) or tables.resembles(text, rows.CHART)


def is_waves(text: str) -> bool:
    return tables.resembles(text, rows.WAVES)


def is_map(text: str) -> bool:
    """Whether most of its lines are long rows of 0 and 1."""
    drawn = [
        re.fullmatch(r"[01]{10,}", re.sub(r'[\s,;"]', "", line)) for _, line in tables.lines(text[:5000])
    ]
    return 2 * sum(map(bool, drawn)) > len(drawn)
