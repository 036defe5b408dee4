"""What a contest prints, and the files that it leaves."""

import csv
import io
import json
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from fission.contest.standings import Standing, rank
from fission.contest.tournament import Finish
from fission.core.text import printable
from fission.storage.files import write_atomically
from fission.ui.common.i18n import _
from fission.ui.plain.contest_page import page, table_of
from fission.ui.plain.lines import columns, say


def as_data(finish: Finish) -> dict[str, Any]:
    return {
        "seed": finish.seed,
        "caves": len(finish.caves),
        "standings": list(map(asdict, rank(finish.results))),
    }


def remarks(standings: list[Standing]) -> list[str]:
    close = _("The lead of {first} over {second} is too small to trust. More caves may settle it.")
    lines = [
        close.format(first=first.bot, second=second.bot)
        for first, second in pairwise(standings)
        if not first.clear_lead
    ]
    return lines + [
        f"{each.bot}: {reason} (x{count})" for each in standings for reason, count in each.reasons.items()
    ]


def _summary(finish: Finish) -> str:
    return _("{count} caves, seed {seed}. ± is a 95% confidence interval.").format(
        count=len(finish.caves), seed=finish.seed
    )


def tell_standings(finish: Finish) -> None:
    standings = rank(finish.results)
    say(*columns(table_of(standings)), "", _summary(finish), *remarks(standings))


def _spreadsheet(rows: Iterable[dict[str, Any]]) -> bytes:
    """A cell that could be taken for a formula is marked as text. The byte-order mark is for Excel."""

    def inert(value: object) -> object:
        return (
            "'" + value
            if isinstance(value, str) and (value := printable(value)).lstrip()[:1] in tuple("=+-@")
            else value
        )

    table, rows = io.StringIO(), list(rows)
    csv.writer(table).writerows([list(rows[0]), *([inert(value) for value in row.values()] for row in rows)])
    return table.getvalue().encode("utf-8-sig", "replace")


def write_reports(finish: Finish, folder: Path) -> None:
    standings = rank(finish.results)
    runs = [
        {"bot": bot, "cave": number, "seed": seed, **asdict(result)}
        for bot, results in finish.results.items()
        for number, (seed, result) in enumerate(zip(finish.caves, results, strict=True), 1)
    ]
    files = {
        "results.json": json.dumps(as_data(finish) | {"runs": runs}, indent=1).encode(),
        "standings.csv": _spreadsheet(
            {key: value for key, value in asdict(each).items() if key != "reasons"} for each in standings
        ),
        "runs.csv": _spreadsheet(runs),
        "report.html": page(finish, standings, [_summary(finish), *remarks(standings)]).encode(
            errors="replace"
        ),
    }
    for name, data in files.items():
        write_atomically(folder / name, data, keep_previous=False)
