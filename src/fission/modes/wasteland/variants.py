"""Applies a start and a grade to a rule set."""

from typing import TypeGuard, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from fission.core import codec
from fission.core.problems import BadInput, Invalid, Message, Problem, Report, message, suggest
from fission.files.toml_files import Table, TomlFile, keyed
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.variants import Outset

R = TypeVar("R", bound=RoadRules)
Keys = tuple[str, ...]

_NOT_FIGURES = ("name", "retry", "starts", "grades", "notes")


def varied(rules: R, outset: Outset) -> R:
    """The rules as a journey from this start, at this grade, plays them. Raises `BadInput`."""
    adder = _Adder()
    result = adder.apply(rules, outset)
    if adder.faults:
        raise BadInput(*(Problem(rules.name, None, keyed(each.message, *each.keys)) for each in adder.faults))
    return result


def faults_of(rules: RoadRules, outset: Outset) -> list[Invalid]:
    """Why a start cannot be played at a grade. The keys of each fault begin with its start or its grade."""
    adder = _Adder()
    adder.apply(rules, outset)
    return adder.faults


class _Adder(TomlFile):
    """Adds amounts to figures, and checks the sums as a file's own figures are checked."""

    def __init__(self) -> None:
        super().__init__("", Report(""))
        self.faults: list[Invalid] = []
        self._sums: dict[Keys, float] = {}

    def complain(self, trouble: Message, *keys: str) -> None:
        if keys in self._sums:
            trouble = message("{trouble}, and the sum is {sum:g}", trouble=trouble, sum=self._sums[keys])
        self.faults.append(Invalid(trouble, *keys))
        super().complain(trouble, *keys)

    def apply(self, rules: R, outset: Outset) -> R:
        places = [("starts", outset.start)] if outset.start else []
        places += [("grades", str(index)) for index in range(outset.grade)]
        for place, variant in zip(places, rules.variants(outset), strict=True):
            rules = self._with_added(rules, variant.adds, (*place, "adds"))
        return rules

    def _with_added(self, rules: R, adds: Table, keys: Keys) -> R:
        """Only the tables that change are built again, since that is slow."""
        faults, tables = len(self.faults), asdict(rules)
        known = [name for name in tables if name not in _NOT_FIGURES]
        for key, amounts in adds.items():
            if (name := key.casefold()) not in known:
                self.complain(suggest(message("there is no such key"), key, known), *keys, key)
                continue
            table = self._sum(tables[name], amounts, (*keys, name))
            if len(self.faults) == faults:
                tables[name] = self.field(type(rules), name, table, (*keys, name))
        try:
            return type(rules)(**tables) if adds and len(self.faults) == faults else rules
        except Invalid as error:
            self.faults.append(Invalid(error.message, *keys, *error.keys))
            return rules

    def _sum(self, figure: object, amount: object, keys: Keys) -> object:
        """A figure, or a table of them, as data with an amount added. A missing figure counts as 0."""
        data = codec.dump(figure)
        if isinstance(amount, dict) and isinstance(figure, Struct | dict):
            parts = asdict(figure) if isinstance(figure, Struct) else figure
            for key, each in amount.items():
                name = key if key in parts else key.casefold()
                if name in parts or not (isinstance(figure, Struct) or isinstance(each, dict)):
                    data[name] = self._sum(parts.get(name), each, (*keys, name))
                else:
                    self.complain(suggest(message("there is no such key"), name, parts), *keys, key)
            return data
        if isinstance(amount, dict) and figure is None:
            self.complain(message("the rules leave this table out, so nothing can be added to it"), *keys)
            return data
        if _is_number(amount) and (data is None or _is_number(data)):
            self._sums[keys] = round((data or 0) + amount, 9)
            return self._sums[keys]
        self.complain(message("only a number can be added, and only to a number"), *keys)
        return data


def _is_number(value: object) -> TypeGuard[float]:
    return type(value) in (int, float)
