"""Applies a start and a grade to a rule set."""

from collections.abc import Sequence
from functools import reduce
from typing import TypeVar

from msgspec.structs import asdict

from fission.core import codec
from fission.core.problems import Invalid, Report, message, suggest
from fission.files.toml_files import Table, TomlFile
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.variants import Outset

R = TypeVar("R", bound=RoadRules)
#: The keys that lead to a start or a grade in a rules file.
Keys = tuple[str, str]

_NOT_FIGURES = ("name", "retry", "starts", "grades", "notes")


def varied(rules: R, outset: Outset) -> R:
    """The rules as a journey from this start, at this grade, plays them. Raises `BadInput`."""
    file = TomlFile("", Report(rules.name))
    result = _with_all(rules, outset, file)
    file.report.raise_errors()
    return result


def check_variants(rules: RoadRules, file: TomlFile) -> None:
    """Report each start and grade that the file itself writes, and that leads to impossible figures."""
    tables = {key.casefold(): table for key, table in file.table.items()}
    for name in tables.get("starts", ()):
        _with_all(rules, Outset(name), file)
    if "grades" in tables:
        _with_all(rules, Outset("", len(rules.grades)), file)
    file.report.raise_errors()


def _with_all(rules: R, outset: Outset, file: TomlFile) -> R:
    places = [("starts", outset.start)] if outset.start else []
    places += [("grades", str(index)) for index in range(outset.grade)]
    changes = zip(places, rules.variants(outset), strict=True)
    return reduce(lambda result, each: _with_added(result, each[1].adds, each[0], file), changes, rules)


def _with_added(rules: R, adds: Table, place: Keys, file: TomlFile) -> R:
    """Only the tables that change are built again, since that is slow."""
    keys, errors, tables = (*place, "adds"), len(file.report.errors), asdict(rules)
    known = [name for name in tables if name not in _NOT_FIGURES]
    for name, amounts in adds.items():
        if name.casefold() not in known:
            file.complain(suggest(message("there is no such key"), name, known), *keys, name)
        else:
            table = _sum(codec.dump(tables[name.casefold()]), amounts, (*keys, name), file)
            tables[name.casefold()] = file.field(type(rules), name.casefold(), table, (*keys, name))
    try:
        return type(rules)(**tables) if adds and len(file.report.errors) == errors else rules
    except Invalid as error:
        file.complain(error.message, *keys, *error.keys)
        return rules


def _sum(figure: object, amount: object, keys: Sequence[str], file: TomlFile) -> object:
    """A figure, or a table of them, with an amount added. What is missing counts as 0, as in a bag."""
    if isinstance(amount, dict) and isinstance(figure, dict | None):
        table = dict(figure or {})
        for key, each in amount.items():
            name = key if key in table else key.casefold()
            table[name] = _sum(table.get(name), each, (*keys, key), file)
        return table
    if type(amount) in (int, float) and type(figure or 0) in (int, float):
        return round((figure or 0) + amount, 2)  # type: ignore[operator]
    file.complain(message("only a number can be added, and only to a number"), *keys)
    return figure
