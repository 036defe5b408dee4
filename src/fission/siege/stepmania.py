"""Reads StepMania's `.sm` and `.ssc` files, each of which holds all the charts of a song."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from fission.core.problems import Report, bad_input, message
from fission.siege import charts
from fission.siege.charts import LANES, LATEST, MOST_NOTES, Note, Song
from fission.siege.step_timing import ROWS, Timing
from fission.siege.tables import number

MOST_CHARTS, MOST_TAGS, MOST_ROWS, MOST_CHANGES = 100, 10_000, 1_000_000, 100_000

_FOUR_PANELS = "dance-single"
_COMMENT, _START = re.compile(r"(?<!\\)//.*"), re.compile(r"#(\w{1,40})[ \t]*:")
#: As in StepMania, a tag that lacks its semicolon ends where a line starts with the next.
_END = re.compile(r"(?<!\\);|\n[ \t]*(?=#)")
_ALIASES = {"FREEZES": "STOPS", "NOTES2": "NOTES"}
_CHANGES = ("BPMS", "STOPS", "DELAYS", "WARPS", "FAKES", "SCROLLS")
#: From this version, a chart with any of these has its own timing, and takes no stop or warp from its song.
_SPLIT_TIMING = Fraction("0.7")
_TIMING = (*_CHANGES, "TIMESIGNATURES", "TICKCOUNTS", "COMBOS", "SPEEDS", "LABELS")
#: What the fields of an .sm file's `NOTES` are called in an .ssc file.
_FIELDS = ("STEPSTYPE", "DESCRIPTION", "DIFFICULTY", "METER", "RADARVALUES", "NOTES")
#: A note's sound, or its attack.
_EXTRA = re.compile(r"\[\d*\]|\{[^{}]*\}")
#: Taps and lifts; holds and rolls; their ends; and nothing, mines, fakes, sounds and attacks.
_TAPS, _HEADS, _TAIL, _UNPLAYED = "1L", "24", "3", "0MFKA"


class _Tag(NamedTuple):
    line: int
    value: str
    is_cut: bool = False  # the file ends within it


_Tags = dict[str, _Tag]


def _text(tags: _Tags, name: str) -> str:
    return re.sub(r"\\([:;#/\\])", r"\1", tags[name].value.strip()[:1000]) if name in tags else ""


def _tags(text: str, file: str) -> Iterator[tuple[str, _Tag]]:
    text, line, counted, position = _COMMENT.sub("", text), 1, 0, 0
    for _ in range(MOST_TAGS + 1):
        if not (start := _START.search(text, position)):
            return
        line, counted = line + text.count("\n", counted, start.start()), start.start()
        end, name = _END.search(text, start.end()), start[1].upper()
        position = end.start() if end else len(text)
        yield _ALIASES.get(name, name), _Tag(line, text[start.end() : position], not end)
    raise bad_input(file, line, message("the limit is {limit} tags", limit=MOST_TAGS))


def _fields(notes: _Tag) -> _Tags:
    tags, line = {}, notes.line
    for name, value in zip(_FIELDS, re.split(r"(?<!\\):", notes.value, maxsplit=len(_FIELDS)), strict=False):
        tags[name], line = _Tag(line, value, notes.is_cut), line + value.count("\n")
    return tags


class Simfile:
    def __init__(self, text: str, file: str) -> None:
        """Find the charts of four panels. Raises `BadInput`."""
        self._file, self._song = file, _Tags()
        self._left = {"notes": MOST_NOTES, "rows": MOST_ROWS, "changes": MOST_CHANGES}
        found: list[_Tags] = []
        tags = self._song
        for name, tag in _tags(text, file):
            if name == "NOTEDATA":
                found.append(tags := {"STEPSTYPE": tag})
            elif name == "NOTES" and tags is self._song:
                found.append(_fields(tag))
            else:
                tags[name] = tag
            if len(found) > MOST_CHARTS:
                raise bad_input(file, tag.line, message("the limit is {limit} charts", limit=MOST_CHARTS))
        if not found:
            raise bad_input(file, 1, message("the chart has no notes"))
        self._charts = [each for each in found if _text(each, "STEPSTYPE").casefold() == _FOUR_PANELS]
        if not self._charts:
            other = message(
                "this chart is for {kind}, and only dance-single plays",
                kind=_text(found[0], "STEPSTYPE")[:40],
            )
            raise bad_input(file, found[0]["STEPSTYPE"].line, other)

    def __len__(self) -> int:
        return len(self._charts)

    def _spend(self, what: str, count: int, line: int) -> None:
        """The limits are for a whole file."""
        self._left[what] -= count
        if self._left[what] < 0:
            past = message(
                "the limit is {notes} notes, {rows} rows and {changes} changes of timing in a file's charts",
                notes=MOST_NOTES,
                rows=MOST_ROWS,
                changes=MOST_CHANGES,
            )
            raise bad_input(self._file, line, past)

    def song(self, index: int, report: Report) -> Song:
        """One of the charts, counting from 0. Raises `BadInput`."""
        chart, song = self._charts[index], self._song
        version = number(_text(song, "VERSION"))
        is_split = (version is None or version >= _SPLIT_TIMING) and any(
            _text(chart, each) for each in _TIMING
        )
        own = {name: tag for name, tag in chart.items() if tag.value.strip()}
        shared = {name: song[name] for name in ("OFFSET", "BPMS") if name in song}
        timing = self._timing(shared | own if is_split else song)
        steps = chart.get("NOTES", _Tag(chart["STEPSTYPE"].line, ""))
        if not (notes := list(self._notes(steps, timing, report))):
            raise bad_input(self._file, steps.line, message("the chart has no notes"))
        if steps.is_cut:
            last = steps.line + steps.value.rstrip().count("\n")
            report.warn(last, message("the notes end without a semicolon, so the file may be cut short"))
        played = charts.arrange(notes, timing.tempos(), report)
        difficulty, preview = _text(chart, "DIFFICULTY"), number(_text(song, "SAMPLESTART"))
        about = _text(chart, "CHARTNAME") or _text(chart, "DESCRIPTION")
        return Song(
            played._replace(scrolls=timing.scrolls(played.last_ms)),
            f"{_text(song, 'TITLE')} {_text(song, 'SUBTITLE')}".strip(),
            about if about and difficulty.casefold() in ("edit", "") else difficulty,
            _text(chart, "MUSIC") or _text(song, "MUSIC"),
            _text(song, "ARTIST"),
            int(1000 * preview) if preview and 0 < 1000 * preview <= LATEST else None,
        )

    def _timing(self, tags: _Tags) -> Timing:
        """A figure that is left out would move every later note, so one that makes no sense is an error."""
        if (offset := number(_text(tags, "OFFSET") or "0")) is None:
            wrong = message("#OFFSET is {text}, which is not a number", text=_text(tags, "OFFSET")[:40])
            raise bad_input(self._file, tags["OFFSET"].line, wrong)
        changes = {name: dict(self._changes(name, tags.get(name, _Tag(1, "")))) for name in _CHANGES}
        changes["BPMS"] = {row: bpm for row, bpm in changes["BPMS"].items() if bpm}
        if not changes["BPMS"]:
            raise bad_input(self._file, tags.get("BPMS", (1,))[0], message("#BPMS must give a tempo"))
        early = sum(pause for name in ("STOPS", "DELAYS") for row, pause in changes[name].items() if row < 0)
        from_0 = {name: {max(0, row): each[row] for row in sorted(each)} for name, each in changes.items()}
        for name in ("STOPS", "DELAYS"):
            from_0[name] = {row: pause for row, pause in changes[name].items() if row >= 0}
        return Timing(offset - early, from_0)

    def _changes(self, name: str, tag: _Tag) -> Iterator[tuple[int, Fraction]]:
        self._spend("changes", tag.value.count(","), tag.line)
        line = tag.line
        for pair in tag.value.split(","):
            if written := pair.strip():
                beat, figure = (number(each) for each in written.partition("=")[::2])
                if beat is None or figure is None:
                    wrong = message(
                        "#{tag} holds {text}, which is not beat=number", tag=name, text=written[:40]
                    )
                    raise bad_input(self._file, line + pair.count("\n", 0, pair.index(written)), wrong)
                yield round(beat * ROWS), figure
            line += pair.count("\n")

    def _rows(self, steps: _Tag) -> Iterator[tuple[int, int, str]]:
        """Each row that holds anything, after its line and its place. A measure's rows share four beats."""
        self._spend("rows", steps.value.count("\n") + steps.value.count(","), steps.line)
        line = steps.line
        for bar, measure in enumerate(steps.value.split(",")):
            rows = [(at, row) for at, each in enumerate(measure.split("\n"), line) if (row := each.strip())]
            line += measure.count("\n")
            for count, (at, row) in enumerate(rows):
                if len(row) != LANES and len(row := _EXTRA.sub("", row)) != LANES:
                    raise bad_input(
                        self._file, at, message("a row has 4 panels, and this is {text}", text=row[:40])
                    )
                if row != "0000":
                    yield at, 4 * ROWS * bar + (8 * ROWS * count + len(rows)) // (2 * len(rows)), row.upper()

    def _notes(self, steps: _Tag, timing: Timing, report: Report) -> Iterator[tuple[int, Note]]:
        held: dict[int, tuple[int, Note]] = {}

        def unended(lane: int) -> Iterator[tuple[int, Note]]:
            if lane in held:
                report.warn(held[lane][0], message("this hold has no end, so it is a tap"))
                yield held.pop(lane)

        for line, row, marks in self._rows(steps):
            if abs(time := timing.ms_at(row)) > LATEST:
                raise bad_input(
                    self._file, line, message("a lane is 0 or more, and a note lies within ten hours")
                )
            for lane, mark in enumerate(marks):
                if mark in _UNPLAYED:
                    continue
                self._spend("notes", mark != _TAIL, line)
                if mark == _TAIL and lane in held:
                    at, note = held.pop(lane)
                    yield at, note._replace(end=time if time > note.time else None)
                elif mark in _TAPS + _HEADS and timing.is_played(row):
                    if mark in _HEADS:
                        yield from unended(lane)
                        held[lane] = line, Note(time, lane)
                    else:
                        yield line, Note(time, lane)
                elif mark not in _TAPS + _HEADS + _TAIL:
                    report.warn(line, message("{kind} is not a type of note", kind=mark))
        for lane in range(LANES):
            yield from unended(lane)
