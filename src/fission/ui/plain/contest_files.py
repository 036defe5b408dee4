"""The reports that a contest leaves: JSON, spreadsheets, and one HTML file that needs nothing else."""

import csv
import io
import json
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from fission.cave.caves import Cave
from fission.contest.ownership import REPORTS
from fission.contest.standings import Standing, rank
from fission.contest.tournament import Finish
from fission.core.signals import signals_held
from fission.core.text import printable
from fission.files.markup import Plot, render
from fission.files.writing import write_output
from fission.ui.plain.contest import (
    as_data,
    by_short_names,
    cause_of_death,
    deaths_in,
    doubts_on,
    faults_of,
    leads_in,
    summary_of,
    table_of,
)
from fission.ui.text.i18n import _

_MOST_DOTS = 2000
#: So many letters of a name fit beside a plot on a phone.
_LABEL = 18


def write_reports(finish: Finish, folder: Path) -> None:
    """Write all of the reports or none, since any one of them marks the contest as finished."""
    standings = rank(finish.results)
    places = [{key: value for key, value in asdict(each).items() if key != "reasons"} for each in standings]
    runs = [
        {"bot": bot, "cave": number, "seed": seed, **asdict(result)}
        for bot, results in finish.results.items()
        for number, (seed, result) in enumerate(zip(finish.caves, results, strict=True), 1)
    ]
    contents = (
        json.dumps(as_data(finish) | {"runs": runs}, indent=1).encode(),
        _spreadsheet(places),
        _spreadsheet(runs),
        _page(by_short_names(finish)).encode(errors="replace"),
    )
    with signals_held(), ExitStack() as undo:
        for name, data in zip(REPORTS, contents, strict=True):
            write_output(folder / name, data)
            undo.callback((folder / name).unlink)
        undo.pop_all()


def _spreadsheet(rows: list[dict[str, Any]]) -> bytes:
    """The rows as CSV, with the byte-order mark that Excel needs."""
    sheet = io.StringIO()
    csv.writer(sheet).writerows([list(rows[0]), *(map(_inert, row.values()) for row in rows)])
    return sheet.getvalue().encode("utf-8-sig", "replace")


def _inert(value: object) -> object:
    """A cell that could be taken for a formula is marked as text."""
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _page(finish: Finish) -> str:
    """The standings, two plots, and a viewer of two runs side by side."""
    standings = rank(finish.results)
    words = {
        "watch": _("Watch two runs"),
        "previous": _("Previous cave"),
        "next": _("Next cave"),
        "enlarge": _("Full screen"),
        "cave": _("Cave"),
        "bot": _("Bot"),
        "oxygen": _("Oxygen"),
        "log": _("The end of its log"),
        "step": _("Step"),
        "speed": _("speed"),
    }
    marks = [_("● the bot"), _("▼ the entrance"), _("◆ gold"), _("◇ gold taken"), _("✕ its end")]
    hazards = [_("◯ a hole"), _("D the Deputy")] if finish.plan.is_deep else []
    return render(
        "ui/plain/contest_report.html",
        title=_("Cave contest"),
        standings=table_of(standings),
        summary=summary_of(finish),
        notes={
            _("Sure leads"): leads_in(standings),
            _("Too close to call"): doubts_on(standings),
            _("Deaths"): deaths_in(finish, standings),
            _("Faults"): faults_of(standings),
        },
        words=words,
        key=[*marks, *hazards, _("In the graph, the line is oxygen and the shaded part is gold.")],
        runs=_viewer_data(finish, [each.bot for each in standings]),
        plots=_plots(finish, standings),
    )


def _plots(finish: Finish, standings: list[Standing]) -> dict[str, str]:
    top = max(100, *(each.raw_score for results in finish.results.values() for each in results))
    labels = [_label(each.bot) for each in standings]
    means, spread = Plot(labels, top), Plot(labels, top)
    for row, each in enumerate(standings):
        means.bar(row, each.mean_raw_score, each.margin or 0)
        spread.dots(row, [result.raw_score for result in finish.results[each.bot][:_MOST_DOTS]])
    return {_("Mean raw score"): means.svg(), _("Raw score in each cave"): spread.svg()}


def _label(name: str) -> str:
    """A name that fits beside a plot. Both ends are kept, since names often differ only at the end."""
    return name if len(name) <= _LABEL else f"{name[: _LABEL - 8]}…{name[-7:]}"


def _viewer_data(finish: Finish, bots: list[str]) -> dict[str, object]:
    """What `contest_viewer.js` reads, with the best bot first. It shows names and logs only as text."""
    viewed = len(finish.tracks[bots[0]])
    seeds = finish.caves[: 1 if finish.plan.map else viewed]
    runs = [
        [
            [
                track,
                round(result.raw_score, 1),
                None if result.alive else cause_of_death(result),
                result.fault,
            ]
            for track, result in zip(finish.tracks[bot], finish.results[bot], strict=False)
        ]
        for bot in bots
    ]
    words = {
        "cave": _("Cave {number}: {first} against {second}"),
        "figures": _("Oxygen {oxygen} · Gold {gold} of {total}"),
        "left": _("Left at step {step}, with a raw score of {score}"),
        "died": _("Died at step {step}: {reason}"),
        "fault": _("Fault at step {step}: {reason}"),
        "play": _("Play"),
        "pause": _("Pause"),
    }
    caves = [_map(finish.plan.cave(each)) for each in seeds]
    return {"bots": bots, "caves": caves, "runs": runs, "words": words}


def _map(cave: Cave) -> dict[str, object]:
    gold, holes, (entrance,) = (
        sorted(y * cave.columns + x for x, y in cells) for cells in (cave.gold, cave.holes, [cave.entrance])
    )
    floor = [f"{row:x}" for row in cave.floor.rows]
    return {"columns": cave.columns, "floor": floor, "gold": gold, "holes": holes, "entrance": entrance}
