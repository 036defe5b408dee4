"""Reads Quaver's charts, which are YAML that leaves out every zero."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import floor
from typing import NamedTuple

import yaml

from fission.core.problems import Invalid, Report, bad_input, message
from fission.siege import charts
from fission.siege.charts import BEAT_MS, LANES, LATEST, MOST_NOTES, Note, Pace, Scroll, Song, leave_out
from fission.siege.tables import number

DEEPEST = 20

_METERS = {"triple": 3, "3": 3}
_MINE = ("mine", "1")
_Fields = dict[str, str]


class _Document(NamedTuple):
    """The top-level values, and the rows of each top-level list, with their lines. Keys are lower case."""

    values: dict[str, tuple[int, str]]
    rows: dict[str, list[tuple[int, _Fields]]]

    def value(self, key: str) -> str:
        return self.values.get(key, (1, ""))[1].strip()

    def is_set(self, key: str) -> bool:
        return self.value(key).casefold() == "true"


def _events(text: str, file: str) -> Iterator[tuple[int, yaml.Event]]:
    """The parser's own events. They build no objects, follow no aliases, and need no recursion."""
    try:
        for each in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            yield each.start_mark.line + 1 if each.start_mark else 1, each
    except yaml.YAMLError as error:
        mark, reason = getattr(error, "problem_mark", None), getattr(error, "problem", None)
        wrong = message("this is not valid YAML: {reason}", reason=reason or getattr(error, "reason", ""))
        raise bad_input(file, mark.line + 1 if mark else 1, wrong) from None


@lru_cache(maxsize=8)  # a page has no compiled parser, and reads a song's charts again as one is chosen
def _parse(text: str, file: str) -> _Document:
    document, depth, section = _Document({}, {}), 0, ""
    key: str | None = None
    row: _Fields = {}
    for line, each in _events(text, file):
        if isinstance(each, yaml.CollectionStartEvent):
            if (depth := depth + 1) > DEEPEST:
                raise bad_input(file, line, message("the limit is {limit} levels of nesting", limit=DEEPEST))
            if depth == 2:
                section = key or ""
            elif depth == 3:
                (rows := document.rows.setdefault(section, [])).append((line, row := {}))
                if len(rows) > MOST_NOTES:
                    raise bad_input(file, line, message("the limit is {limit} notes", limit=MOST_NOTES))
            key = None
        elif isinstance(each, yaml.CollectionEndEvent):
            depth, key = depth - 1, None
        elif isinstance(each, yaml.NodeEvent) and depth in (1, 3):
            value = each.value if isinstance(each, yaml.ScalarEvent) else "*"
            if key is None:
                key = value.casefold()
                continue
            if depth == 1:
                document.values[key] = line, value
            else:
                row[key] = value
            key = None
    return document


def _figure(fields: _Fields, key: str) -> Fraction:
    value = number(fields.get(key.casefold(), "0"))
    if value is None or abs(value) > LATEST:
        raise Invalid(message("{key} must be a number, and a time lies within ten hours", key=key))
    return value


def _figures(
    document: _Document, section: str, keys: str, report: Report
) -> Iterator[tuple[int, _Fields, list[Fraction]]]:
    for line, fields in document.rows.get(section, []):
        try:
            yield line, fields, [_figure(fields, key) for key in keys.split()]
        except Invalid as error:
            leave_out(line, error, report)


def _scrolls(document: _Document, paces: list[Pace], end: int) -> list[Scroll]:
    if not document.is_set("bpmdoesnotaffectscrollvelocity"):
        return charts.scrolling_by_tempo(paces, end)
    first = number(document.value("initialscrollvelocity"))
    changes = ((start, speed) for start, bpm, speed in paces if bpm is None)
    return charts.scrolling(changes, Fraction(1) if first is None else first)


def read_quaver(text: str, report: Report) -> Song:
    """The song in the text of a .qua file. Raises `BadInput`."""
    document = _parse(text, report.file)
    if not (document.values or document.rows):
        raise bad_input(report.file, 1, message("the chart has no notes"))
    if (keys := document.value("mode").casefold().removeprefix("keys")) not in ("4", ""):
        wrong = message("this chart has {count} keys, and only 4 keys play", count=keys[:20])
        raise bad_input(report.file, document.values["mode"][0], wrong)
    if document.is_set("hasscratchkey"):
        wrong = message("this chart has {count} keys, and only 4 keys play", count="4+1")
        raise bad_input(report.file, document.values["hasscratchkey"][0], wrong)
    notes = []
    for line, fields, (start, end, lane) in _figures(
        document, "hitobjects", "StartTime EndTime Lane", report
    ):
        if fields.get("type", "").casefold() in _MINE:
            continue
        if lane in range(1, LANES + 1):
            held = floor(end) if end > 0 and floor(end) > floor(start) else None
            notes.append((line, Note(floor(start), int(lane) - 1, held)))
        else:
            report.warn(line, message("a lane is 1 to 4, so this note is left out"))
    timings = list(_figures(document, "timingpoints", "StartTime Bpm", report))
    points = sorted(
        (round(start), round(1000 * bpm), _METERS.get(fields.get("signature", "").casefold(), 4))
        for _, fields, (start, bpm) in timings
        if bpm > 0 and BEAT_MS[0] <= 60_000 / bpm <= BEAT_MS[1]
    )
    paces = [Pace(round(start), bpm) for _, _, (start, bpm) in timings if bpm >= 0]
    paces += [
        Pace(round(start), None, speed)
        for _, _, (start, speed) in _figures(document, "slidervelocities", "StartTime Multiplier", report)
    ]
    chart = charts.arrange(notes, charts.metered(points), report)
    preview = number(document.value("songpreviewtime"))
    return Song(
        chart._replace(scrolls=_scrolls(document, sorted(paces, key=lambda each: each.start), chart.last_ms)),
        document.value("title"),
        document.value("difficultyname"),
        document.value("audiofile"),
        document.value("artist"),
        int(preview) if preview and 0 < preview <= LATEST else None,
    )
