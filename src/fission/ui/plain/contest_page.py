"""A contest's report: one HTML file that needs nothing else."""

from fission.contest.standings import Standing
from fission.contest.tournament import Finish
from fission.ui.common.i18n import _
from fission.ui.common.markup import Plot, document, table, tag


def table_of(standings: list[Standing]) -> list[list[str]]:
    rows = [["#", _("Bot"), _("Raw score"), _("Score"), _("Deaths"), _("Faults")]]
    for place, each in enumerate(standings, 1):
        raw = f"{each.mean_raw_score:.2f}" + ("" if each.margin is None else f" ± {each.margin:.2f}")
        rows.append([str(place), each.bot, raw, f"{each.mean_score:.1f}", str(each.deaths), str(each.faults)])
    return rows


def page(finish: Finish, standings: list[Standing], remarks: list[str]) -> str:
    top = max(100, *(each.raw_score for results in finish.results.values() for each in results))
    means, spread = (Plot([each.bot for each in standings], top) for _plot in range(2))
    for row, each in enumerate(standings):
        means.bar(row, each.mean_raw_score, each.margin or 0)
        spread.dots(row, [result.raw_score for result in finish.results[each.bot][:2000]])
    return document(
        _("Cave contest"),
        table(table_of(standings)),
        *(tag("p", line) for line in remarks),
        tag("h2", _("Mean raw score")),
        means.svg(),
        tag("h2", _("Raw score in each cave")),
        spread.svg(),
    )
