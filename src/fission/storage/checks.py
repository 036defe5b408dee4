"""Works out what kind of file a path is, and lists its problems."""

import os
import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec import Struct

from fission.campaign.profile import looks_like_profile
from fission.campaign.stage import FACTS
from fission.core import codec
from fission.core.problems import BadInput, Problem, Report, bad_input, in_order, message
from fission.storage import dungeons, replays, settings
from fission.storage.files import read_text
from fission.storage.json_files import stated_format
from fission.storage.loading import DamagedSave, open_save
from fission.storage.packs import Pack
from fission.storage.rulesets import BUILT_IN, load_rules, rules_path
from fission.storage.scripts import JOURNEY, ScriptSource, script_path
from fission.storage.setups import JourneySetup
from fission.story import survey

Summary = dict[str, Any]


class Findings(Struct):
    kind: str
    errors: list[Problem] = []
    warnings: list[Problem] = []
    summary: Summary = {}


def check(name: str) -> Findings:
    findings = Findings(_KIND_OF_SUFFIX.get(Path(name).suffix.casefold(), "story"))
    report = Report(name)
    try:
        findings.kind = _kind_of(name)
        findings.summary = _CHECKS[findings.kind](name, report)
        report.raise_errors()
    except DamagedSave as error:
        *findings.errors, offer = error.problems
        report.warnings.append(offer)
    except BadInput as error:
        findings.errors = list(error.problems)
    findings.warnings = in_order(report.warnings)
    return findings


def _kind_of(name: str) -> str:
    if kind := _KIND_OF_INDEX.get(Path(name).name.casefold()):
        return kind
    if name != JOURNEY and os.path.isdir(name):  # noqa: PTH112 (which, unlike Path's, never raises)
        return _kind_of_folder(name)
    text = read_text(rules_path(name) if name in BUILT_IN else script_path(name))
    if stated := stated_format(text):
        return stated.removeprefix("fission-")
    if name in BUILT_IN or re.search(r"^(base\s*=|\[(start|map|battle)\])", text, re.MULTILINE):
        return "rules"
    if text.lstrip().startswith("{") or (looks_like_profile(text) and not re.search(r"[^\s\d.,e+-]", text)):
        return "save"
    return _KIND_OF_SUFFIX.get(Path(name).suffix.casefold(), "story")


def _kind_of_folder(name: str) -> str:
    pack = Pack.open("", name)
    for index, kind in _KIND_OF_INDEX.items():
        if pack.has(index):
            return kind
    raise bad_input(name, None, message("this folder has none of {files}", files=", ".join(_KIND_OF_INDEX)))


def _dungeon(name: str, report: Report) -> Summary:
    layout = dungeons.load_dungeon(Pack.open(dungeons.KIND, name), report=report)(0)
    enemies = Counter(each.kind for number in range(layout.length) for each in layout.room(number).enemies)
    return {"name": layout.figures.name, "rooms": layout.length, "enemies": dict(enemies)}


def _story(name: str, report: Report) -> Summary:
    rules = load_rules()
    script = JourneySetup(0, ScriptSource.read(name), rules).draft(report).script
    survey.check_circles(script, report)
    survey.check_variables(script, [*FACTS, "won", *rules.items], report)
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


_KIND_OF_INDEX = {dungeons.INDEX: "dungeon"}
_KIND_OF_SUFFIX = {".toml": "rules", ".json": "save", ".bak": "save", ".replay": "replay"}
_CHECKS: dict[str, Callable[[str, Report], Summary]] = {
    "story": _story,
    "dungeon": _dungeon,
    "rules": _rules,
    "save": _save,
    "replay": _replay,
    "settings": _settings,
}
