"""Finds what cannot be played, or does nothing, among the notes, starts and grades of a rules file."""

from collections.abc import Collection, Iterator

from fission.core.problems import Invalid, message
from fission.files.toml_files import TomlFile
from fission.modes.wasteland.variants import faults_of, varied
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.variants import Outset
from fission.wasteland.tactics.arms import CARRIED


def check_variants(rules: RoadRules, file: TomlFile) -> None:
    """Raise `BadInput` if the starts and grades that the file itself writes lead to impossible figures."""
    grade = len(rules.grades) if _written(file, "grades") else 0
    starts = _written(file, "starts")
    for outset in (Outset("", grade), *map(Outset, starts)):
        for fault in faults_of(rules, outset):
            file.complain(fault.message, *fault.keys)
    file.report.raise_errors()
    for start in starts if grade else ():
        for fault in faults_of(rules, Outset(start, grade)):
            together = message("{trouble}, from the start {start}", trouble=fault.message, start=start)
            file.complain(together, *fault.keys)
    file.report.raise_errors()


def doubts(rules: RoadRules, file: TomlFile, built_in: RoadRules) -> Iterator[Invalid]:
    """What is probably a mistake in a file that can be played."""
    yield from _idle_parts(rules, file, built_in)
    for start in rules.starts or [""]:
        outset = Outset(start, len(rules.grades))
        if faults := faults_of(rules, outset):
            yield _misfit(faults[0], start, file)
        else:
            yield from _odd_sums(rules, outset)


def _written(file: TomlFile, table: str) -> Collection[str]:
    return next((each for key, each in file.table.items() if key.casefold() == table), ())


def _idle_parts(rules: RoadRules, file: TomlFile, built_in: RoadRules) -> Iterator[Invalid]:
    named = {name for each in (*rules.starts.values(), *rules.grades) for name in each.notes}
    named |= {start.note for start in rules.starts.values() if start.note}
    for name in _written(file, "notes"):
        note = rules.notes[name]
        if not (note.battle or note.road):
            yield Invalid(message("this does nothing; add {keys}", keys="battle / road"), "notes", name)
        if not (note.stars or name in named):
            unused = message("no review offers a note without stars, and no start or grade names this one")
            yield Invalid(unused, "notes", name)
    for index, grade in enumerate(rules.grades):
        if not (grade.adds or grade.notes):
            yield Invalid(message("this does nothing; add {keys}", keys="adds / notes"), "grades", str(index))
    for name, start in rules.starts.items():
        if start.earned_by and name not in built_in.starts:
            always = message("only a built-in start is earned; --start always opens this one")
            yield Invalid(always, "starts", name, "earned_by")


def _misfit(fault: Invalid, start: str, file: TomlFile) -> Invalid:
    """A start or a grade of the base that the file's figures do not suit, at the place that the file has."""
    table, name, _adds, *figure = fault.keys
    grade = int(name) + 1 if table == "grades" else 0
    told = message(
        "the start {start} cannot be played from grade {grade} on, since {figure} {trouble}",
        start=start or "-",
        grade=grade,
        figure=".".join(figure),
        trouble=fault.message,
    )
    if table == "grades" and _written(file, table):
        return Invalid(told, table, name, "adds")
    return Invalid(told, *(("starts", start) if start in _written(file, "starts") else figure[:-1]))


def _odd_sums(rules: RoadRules, outset: Outset) -> Iterator[Invalid]:
    """Figures that are in range, and do not mean what they seem to."""
    begun, hardest = varied(rules, Outset(outset.start)), varied(rules, outset)
    if sum(bool(count) and begun.items[item].is_weapon for item, count in begun.start.bag.items()) > CARRIED:
        many = message("the bag begins with more than the {count} weapons that can be used", count=CARRIED)
        yield Invalid(many, *(("starts", outset.start) if begun.start != rules.start else ("start", "bag")))
    if rules.hardship.retries and not hardest.hardship.retries:
        unlimited = message("hardship.retries comes to 0, which means no limit")
        yield Invalid(unlimited, *(("grades",) if begun.hardship.retries else ("starts", outset.start)))
