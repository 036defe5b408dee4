"""What a bot's run and a contest print."""

import os
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import Any

from msgspec.structs import asdict, replace

from fission.contest.bots import Bot
from fission.contest.entries import Entries, Trial
from fission.contest.runner import Result
from fission.contest.standings import Standing, rank
from fission.contest.tournament import Finish
from fission.core.text import printable
from fission.ui.plain.lines import columns, say
from fission.ui.text.cave_words import score_line
from fission.ui.text.i18n import _, ngettext


def result_lines(result: Result, seed: int) -> Iterator[str]:
    if result.fault:
        yield _("Fault: {reason}").format(reason=result.fault)
    if not result.alive:
        yield _("It died: {cause}.").format(cause=cause_of_death(result))
    yield from (score_line(result), _("seed {seed}").format(seed=seed))


def cause_of_death(result: Result) -> str:
    if result.death == "fall":
        return _("it fell into a hole, with too little air to climb out")
    return _("it ran out of air")


def remarks_on(field: Entries) -> list[str]:
    """What an organiser should know before the runs begin."""
    return [*(each.render(_) for bot in field.bots for each in bot.faults), *left_out_of(field)]


def left_out_of(field: Entries) -> list[str]:
    """What is kept out of the contest, and out of each entry."""
    told = _("Not entered, since they are no bots of their own: {names}")
    left_out = [told.format(names=", ".join(field.left_out))] if field.left_out else []
    return [*left_out, *(line for bot in field.bots for line in withheld_from(bot))]


def withheld_from(bot: Bot) -> list[str]:
    told = _("{bot} names what is no part of its entry, and cannot read it: {names}")
    names = printable(", ".join(map(os.path.relpath, bot.withheld)))
    return [told.format(bot=bot.name, names=names)] if names else []


def tell_trial(trial: Trial) -> None:
    if trial.problems:
        say(_("MEND  {bot}").format(bot=trial.bot), *(f"      {each}" for each in trial.problems))
    else:
        died = _("It runs, but {cause}.").format(cause=cause_of_death(trial.result))
        outcome = score_line(trial.result) if trial.result.alive else died
        say(_("ok    {bot}: {outcome}").format(bot=trial.bot, outcome=outcome))


def standings_lines(finish: Finish) -> list[str]:
    finish = by_short_names(finish)
    standings = rank(finish.results)
    notes = [
        *summary_of(finish),
        *leads_in(standings),
        *doubts_on(standings),
        *deaths_in(finish, standings),
        *faults_of(standings),
    ]
    return [*columns(table_of(standings)), "", *notes]


def by_short_names(finish: Finish) -> Finish:
    """Without the folder that the entries share, unless two bots would then have one name."""
    paths = [parts for name in finish.results if (parts := name.rstrip("/").split("/")[:-1])]
    shared = takewhile(lambda level: len(set(level)) == 1, zip(*paths, strict=False))
    folder = "".join(f"{level[0]}/" for level in shared)
    short = {name: name.removeprefix(folder) for name in finish.results}
    if len(paths) < 2 or folder == "/" or len(set(short.values())) < len(short):
        return finish
    results = {
        short[name]: [replace(each, fault=each.fault and each.fault.removeprefix(folder)) for each in runs]
        for name, runs in finish.results.items()
    }
    return finish._replace(
        results=results, tracks={short[name]: each for name, each in finish.tracks.items()}
    )


def as_data(finish: Finish) -> dict[str, Any]:
    standings = [asdict(each) for each in rank(finish.results)]
    return {"seed": finish.seed, "caves": len(finish.caves), "standings": standings}


def table_of(standings: list[Standing]) -> list[list[str]]:
    rows = [["#", _("Bot"), _("Raw score"), _("Score"), _("Deaths"), _("Faults")]]
    for each in standings:
        raw = f"{each.mean_raw_score:.2f}" + ("" if each.margin is None else f" ± {each.margin:.2f}")
        rows.append(
            [str(each.rank), each.bot, raw, f"{each.mean_score:.1f}", str(each.deaths), str(each.faults)]
        )
    return rows


def summary_of(finish: Finish) -> list[str]:
    """What the table's figures mean."""
    count = len(finish.caves)
    terms = ngettext("{count} cave, seed {seed}.", "{count} caves, seed {seed}.", count)
    means = [_("Scores are means, and ± is a 95% confidence interval.")] if count > 1 else []
    return [
        " ".join([terms.format(count=count, seed=finish.seed), *means]),
        _("Raw score: the percentage of the gold that was carried out, with a bonus for air left."),
        _("Score: the same, rounded down and capped at 100. A death or a fault scores 0."),
    ]


def leads_in(standings: list[Standing]) -> list[str]:
    sure = _("{first} beats {second}: its lead of {lead:.2f} is too large to be luck.")
    return [
        sure.format(first=first.bot, second=second.bot, lead=first.mean_raw_score - second.mean_raw_score)
        for first, second in pairwise(standings)
        if first.clear_lead
    ]


def deaths_in(finish: Finish, standings: list[Standing]) -> list[str]:
    return [
        f"{each.bot}: {cause} (x{count})"
        for each in standings
        for cause, count in Counter(
            cause_of_death(run) for run in finish.results[each.bot] if not run.alive
        ).most_common()
    ]


def doubts_on(standings: list[Standing]) -> list[str]:
    close = _("The lead of {first} over {second} is too small to trust. More caves may settle it.")
    level = _("{first} and {second} are level.")
    return [
        (level if first.rank == second.rank else close).format(first=first.bot, second=second.bot)
        for first, second in pairwise(standings)
        if first.mean_raw_score and not first.clear_lead
    ]


def faults_of(standings: list[Standing]) -> list[str]:
    return [
        ("" if reason.startswith(f"{each.bot}:") else f"{each.bot}: ") + f"{reason} (x{count})"
        for each in standings
        for reason, count in each.reasons.items()
    ]
