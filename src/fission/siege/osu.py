"""Reads osu!mania charts."""

import re
from bisect import bisect_right
from fractions import Fraction
from math import floor
from typing import NamedTuple

from fission.core.problems import Invalid, Report, bad_input, message
from fission.siege import charts
from fission.siege.charts import BEAT_MS, LANES, LATEST, MOST_NOTES, Note, Pace, Song, Tempo, leave_out
from fission.siege.tables import number

_MODES = {"0": "osu!standard", "1": "osu!taiko", "2": "osu!catch"}
_TAP, _SLIDER, _SPINNER, _HOLD = 1, 2, 8, 128
#: Charts older than version 5 are this many milliseconds early.
_OLD_OFFSET = 24
#: osu! keeps a beat's milliseconds, and a multiple of the scroll speed, within these.
_BEATS, _SPEEDS = (Fraction(6), Fraction(60_000)), (Fraction(1, 100), Fraction(10))
_PLAIN_TAP = re.compile(r"\d{1,3},\d{1,3},\d{1,7},[15]", re.ASCII)


class _Timing(NamedTuple):
    time: Fraction
    beat: Fraction | None  # its length, at a point that sets one
    speed: Fraction
    meter: int = 4


def _within(value: Fraction, bounds: tuple[Fraction, Fraction]) -> Fraction:
    return max(bounds[0], min(bounds[1], value))


def _field(fields: list[str], position: int) -> Fraction:
    """The number in a field, counting fields from 1."""
    value = number(fields[position - 1].partition(":")[0]) if position <= len(fields) else None
    if value is None:
        raise Invalid(message("field {position} must be a number", position=position))
    return value


class _Reader:
    def __init__(self, text: str, report: Report) -> None:
        self.report = report
        self.values: dict[str, tuple[int, str]] = {}
        self.rows: dict[str, list[tuple[int, list[str]]]] = {"timingpoints": [], "hitobjects": []}
        self.offset = 0
        section = ""
        for at, line in enumerate(text.split("\n"), 1):
            line = (
                line if section == "metadata" and not line.startswith("//") else line.partition("//")[0]
            ).strip()
            if line.startswith("[") and line.endswith("]"):
                section = line[1:-1].strip().casefold()
            elif not section and line.startswith("osu file format v"):
                self.offset = _OLD_OFFSET * ((number(line.rpartition("v")[2]) or 5) < 5)
            elif section in self.rows and line:
                self.rows[section].append((at, line.split(",", 9)))
                if len(self.rows[section]) > MOST_NOTES:
                    raise bad_input(report.file, at, message("the limit is {limit} notes", limit=MOST_NOTES))
            elif section in ("", "general", "metadata", "difficulty"):
                key, _, value = line.partition(":")
                self.values[key.strip().casefold()] = at, value.strip()

    def value(self, key: str, default: str = "") -> str:
        return self.values.get(key, (1, ""))[1] or default

    def check_kind(self) -> None:
        mode, keys = self.value("mode", "0"), self.value("circlesize", "5")
        if mode != "3":
            wrong = message(
                "this chart's mode is {mode}, and only osu!mania plays", mode=_MODES.get(mode, mode[:20])
            )
            raise bad_input(self.report.file, self.values.get("mode", (1,))[0], wrong)
        if number(keys) != LANES:
            wrong = message("this chart has {count} keys, and only 4 keys play", count=keys[:20])
            raise bad_input(self.report.file, self.values.get("circlesize", (1,))[0], wrong)

    def timings(self) -> list[_Timing]:
        found = []
        for at, fields in self.rows["timingpoints"]:
            try:
                time, length = _field(fields, 1), number(fields[1]) if fields[1:] else None
                if len(fields) < 7 or fields[6].strip() in ("1", ""):
                    beat, meter = length if length and length > 0 else None, number("".join(fields[2:3]))
                    found.append(_Timing(time, beat, Fraction(1), int(meter or 4)))
                else:
                    found.append(_Timing(time, None, -100 / length if length and length < 0 else Fraction(1)))
            except Invalid as error:
                leave_out(at, error, self.report)
        return sorted(found, key=lambda each: (each.time, each.beat is None))

    def note(self, fields: list[str], timings: list[_Timing], beats: list[_Timing]) -> Note:
        if _PLAIN_TAP.fullmatch(",".join(fields[:4])):  # as most are, which need no fractions
            return Note(int(fields[2]) + self.offset, min(LANES - 1, int(fields[0]) * LANES // 512))
        x, time, kind = _field(fields, 1), _field(fields, 3), int(_field(fields, 4))
        if kind & _TAP:
            end = time
        elif kind & (_HOLD | _SPINNER):
            end = _field(fields, 6)
        elif kind & _SLIDER:
            passed = bisect_right(timings, time, key=lambda each: each.time)
            speed = timings[passed - 1].speed if passed else 1
            beat = beats[max(0, bisect_right(beats, time, key=lambda each: each.time) - 1)].beat or 0
            multiplier = number(self.value("slidermultiplier")) or Fraction("1.4")
            end = time + _field(fields, 7) * _field(fields, 8) / (100 * multiplier * speed) * beat
        else:
            raise Invalid(message("{kind} is not a type of note", kind=kind))
        if max(abs(time), abs(end)) > LATEST:
            raise Invalid(message("a lane is 0 or more, and a note lies within ten hours"))
        start, last = floor(time) + self.offset, floor(end) + self.offset
        return Note(start, max(0, min(LANES - 1, floor(x * LANES / 512))), last if last > start else None)

    def tempos(self, beats: list[_Timing]) -> list[Tempo]:
        return charts.metered(
            (round(time) + self.offset, round(60_000_000 / length), meter)
            for time, length, _, meter in beats
            if length and BEAT_MS[0] <= length <= BEAT_MS[1] and abs(time) <= LATEST
        )


def read_osu(text: str, report: Report) -> Song:
    """The song in the text of an .osu file. Raises `BadInput`."""
    if not text.strip():
        raise bad_input(report.file, 1, message("the file is empty"))
    reader = _Reader(text, report)
    reader.check_kind()
    timings, notes = reader.timings(), []
    beats = [each for each in timings if each.beat] or [_Timing(Fraction(0), Fraction(1000), Fraction(1))]
    for at, fields in reader.rows["hitobjects"]:
        try:
            notes.append((at, reader.note(fields, timings, beats)))
        except Invalid as error:
            leave_out(at, error, report)
    chart = charts.arrange(notes, reader.tempos(beats), report)
    paces = [
        Pace(round(time) + reader.offset, beat and 60_000 / _within(beat, _BEATS), _within(speed, _SPEEDS))
        for time, beat, speed, _ in timings
        if abs(time) <= LATEST
    ]
    preview = number(reader.value("previewtime"))
    return Song(
        chart._replace(scrolls=charts.scrolling_by_tempo(paces, chart.last_ms)),
        reader.value("titleunicode", reader.value("title")),
        reader.value("version"),
        reader.value("audiofilename"),
        reader.value("artistunicode", reader.value("artist")),
        int(preview) if preview and 0 < preview <= LATEST else None,
    )
