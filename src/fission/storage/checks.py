"""Lists the problems of any kind of file or pack."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct

from fission.adventure import solver
from fission.adventure.game import first_moment
from fission.campaign.stage import FACTS
from fission.core import codec
from fission.core.problems import BadInput, Problem, Report, bad_input, in_order, message
from fission.siege import rows
from fission.siege.charts import Chart
from fission.siege.osu import read_osu
from fission.storage import adventures, catalogs, caves, dungeons, replays, settings, stages
from fission.storage.files import read_text
from fission.storage.kinds import kind_by_suffix, kind_of, owner_of
from fission.storage.loading import DamagedSave, open_save
from fission.storage.packs import Pack
from fission.storage.places import carried_out
from fission.storage.progress import read_progress
from fission.storage.rulesets import load_rules
from fission.storage.scripts import ScriptSource, script_in, script_path
from fission.storage.setups import JourneySetup
from fission.story import branches, survey

Summary = dict[str, Any]


class Findings(Struct):
    kind: str
    errors: list[Problem] = []
    warnings: list[Problem] = []
    summary: Summary = {}


def check(name: str, bpm: int | None = None) -> Findings:
    """With `bpm`, in thousandths, the file is a chart."""
    name = name if bpm else owner_of(script_in(name))
    findings = Findings(kind_by_suffix(name))
    report = Report(name)
    try:
        findings.kind = "chart" if bpm and not Path(name).is_dir() else kind_of(name)
        chart = findings.kind == "chart"
        findings.summary = _chart(name, report, bpm) if chart else _CHECKS[findings.kind](name, report)
        report.raise_errors()
    except DamagedSave as error:
        *findings.errors, offer = error.problems
        report.warnings.append(offer)
    except BadInput as error:
        findings.errors = list(error.problems)
    findings.kind = "stage" if findings.kind == stages.KIND else findings.kind
    findings.warnings = in_order(report.warnings)
    return findings


def _dungeon(name: str, report: Report) -> Summary:
    layout = dungeons.load_dungeon(Pack.open(dungeons.KIND, name), report=report)(0)
    enemies = Counter(each.kind for number in range(layout.length) for each in layout.room(number).enemies)
    return {"name": layout.figures.name, "rooms": layout.length, "enemies": dict(enemies)}


def _adventure(name: str, report: Report) -> Summary:
    pack = Pack.open(adventures.KIND, name)
    world = adventures.load_adventure(pack, report, strict=True)
    for language in catalogs.pack_catalogs(pack):
        file = f"{language}.po"
        texts = ((text, None) for text in world.texts())
        catalogs.review(texts, pack.require(file), pack.label(file), pack.report(file, report))
    verdict = solver.solve(world, first_moment(world))
    if not verdict.walkthrough:
        none = message(
            "the game cannot be won: none of its {count} positions leads to room -1", count=verdict.positions
        )
        unknown = message(
            "no way to win was found within the budget of {count} positions", count=solver.BUDGET
        )
        pack.report(adventures.INDEX, report).warn(1, none if verdict.exhaustive else unknown)
    winnable = True if verdict.walkthrough else False if verdict.exhaustive else None
    search = {"winnable": winnable, "positions": verdict.positions, "budget": solver.BUDGET}
    return {"rooms": len(world.files.rooms), **search, "walkthrough": verdict.walkthrough}


def _cave(name: str, report: Report) -> Summary:
    if Path(name).is_file() and Path(name).name.casefold() != caves.INDEX:
        mine = caves.Mine(map=caves.read_map(Path(name)))
    else:
        mine = caves.read_mine(Pack.open(caves.KIND, name), report)
    cave = mine.cave(0)
    return {
        "rows": cave.rows,
        "columns": cave.columns,
        "total_gold": len(cave.gold),
        "oxygen": cave.oxygen(mine.oxygen),
    }


def _notes(chart: Chart) -> Summary:
    holds = [sum(note.end is not None for note in lane) for lane in chart.lanes]
    taps = [len(lane) - count for lane, count in zip(chart.lanes, holds, strict=True)]
    return {"taps": taps, "holds": holds, "first_ms": chart.first_ms, "last_ms": chart.last_ms}


def _chart(name: str, report: Report, bpm: int | None) -> Summary:
    if kind_by_suffix(name) == "chart":
        pack = stages.open_stage(name, report=report)
        chart = stages.load_stage(pack, report=report).chart
        if not stages.music_of(pack, name):
            report.warn(None, message("its audio file was not found, so there is no music"))
        return _notes(chart)
    text = read_text(Path(name), stages.LARGEST_CHART)
    if "[HitObjects]" in text or "osu file format v" in text:
        return _notes(read_osu(text, report).chart)
    if not bpm:
        raise bad_input(name, None, message("a chart of rows needs its tempo; add --bpm N"))
    return _notes(rows.read_chart(text, bpm, report))


def _stage(name: str, report: Report) -> Summary:
    stage = stages.load_stage(Pack.open(stages.KIND, name), report=report)
    return {"title": stage.title, **_notes(stage.chart), "enemies": len(stage.spawns)}


def _progress(name: str, report: Report) -> Summary:
    return {"version": read_progress(Path(name)).version}


def _story(name: str, report: Report) -> Summary:
    rules = load_rules()
    setup = JourneySetup(0, ScriptSource.read(name), rules)
    script = setup.draft(report).script
    survey.check_circles(script, report)
    provided = {*FACTS, "won", *rules.items, *carried_out(setup.packs)}
    survey.check_variables(script, provided, report)
    branches.check_reach(script, provided, report)
    for path in catalogs.beside(script_path(name)).values():
        catalogs.review(survey.texts_of(script), read_text(path), str(path), report)
    return dict(codec.dump(survey.summarise(script)))


def _rules(name: str, report: Report) -> Summary:
    rules = load_rules(name)
    return {"name": rules.name, "items": rules.item_ids()}


def _save(name: str, report: Report) -> Summary:
    sitting = open_save(Path(name))
    report.warnings += sitting.warnings()
    return {"mode": sitting.game.mode}


def _replay(name: str, report: Report) -> Summary:
    replay = replays.Replay(Path(name))
    return {"commands": sum(1 for _ in replay.steps()), "seed": replay.setup.seed}


def _settings(name: str, report: Report) -> Summary:
    return {"version": settings.read_settings(Path(name)).version}


_CHECKS: dict[str, Callable[[str, Report], Summary]] = {
    "story": _story,
    "dungeon": _dungeon,
    "adventure": _adventure,
    "cave": _cave,
    "siege": _stage,
    "progress": _progress,
    "rules": _rules,
    "save": _save,
    "replay": _replay,
    "settings": _settings,
}
