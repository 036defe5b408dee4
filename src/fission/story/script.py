"""A compiled story, and places in it that survive edits."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from hashlib import blake2b
from itertools import islice

from msgspec import Struct

from fission.core.grid import Point
from fission.core.problems import Problem, Report, message, suggest
from fission.story.statements import (
    Aim,
    Amy,
    AmyHunger,
    Ending,
    Enter,
    Fight,
    Give,
    Interlude,
    Jump,
    Label,
    Menu,
    Return,
    Say,
    Set,
    Show,
    Sound,
    Statement,
    Take,
    Travel,
    Wait,
)

#: The label of whatever comes before the first label.
TOP = ""
#: Saves and replays hold these, so they never change, whatever the classes come to be called.
_LINE_IDS: dict[type[Statement], str] = {
    Say: "say",
    Menu: "menu",
    Label: "label",
    Interlude: "interlude",
    Jump: "jump",
    Set: "set",
    Ending: "ending",
    Show: "show",
    Sound: "sound",
    Return: "return",
    Aim: "aim",
    Travel: "travel",
    Fight: "fight",
    Give: "give",
    Take: "take",
    Amy: "amy",
    AmyHunger: "amyhunger",
    Wait: "wait",
    Enter: "enter",
}


class Asset(Struct, frozen=True):
    path: str
    line: int
    size: Point | None = None


class Script:
    def __init__(self, file: str) -> None:
        self.file = file
        self.classic = False
        self.statements: list[Statement] = [Label(TOP)]
        self.lines = [1]  # of each statement in the file
        self.labels = {TOP: 0}
        self.images: dict[str, Asset] = {}
        self.sounds: dict[str, Asset] = {}
        self.colors: dict[str, tuple[int, int, int]] = {}
        self.warnings: list[Problem] = []
        self._label_starts = [0]
        self._label_names = [TOP]

    def append(self, line: int, statement: Statement) -> None:
        if isinstance(statement, Label):
            self.labels[statement.name] = len(self.statements)
            self._label_starts.append(len(self.statements))
            self._label_names.append(statement.name)
        self.statements.append(statement)
        self.lines.append(line)

    def numbered(self) -> Iterator[tuple[int, Statement]]:
        return zip(self.lines, self.statements, strict=True)

    def jumps(self) -> Iterator[tuple[int, str]]:
        """Every mention of a label, with its line."""
        for line, statement in self.numbered():
            if isinstance(statement, Jump):
                yield line, statement.label
            elif isinstance(statement, Menu):
                yield from ((option.line, option.label) for option in statement.options)

    def check_jumps(self, report: Report) -> None:
        for line, label in self.jumps():
            if label not in self.labels:
                unknown = message("there is no label {label}", label=label)
                fix = message("add the line: {line}", line="label " + label)
                report.error(line, suggest(unknown, label, islice(self.labels, 5000), fix))

    def label_of(self, index: int) -> str:
        return self._label_names[bisect_right(self._label_starts, index) - 1]

    def locate(self, index: int) -> tuple[str, str]:
        """The label and line id of a statement."""
        label = self.label_of(index)
        return label, next(line_id for at, line_id in self.line_ids(label) if at == index)

    def find(self, label: str, line_id: str) -> int | None:
        """The reverse of `locate`, in this script or in an edited one."""
        if label not in self.labels:
            return None
        return next((at for at, found in self.line_ids(label) if found == line_id), None)

    def line_ids(self, label: str) -> Iterator[tuple[int, str]]:
        """A line id is a digest of the text, or else the kind of statement, and a count of its like."""
        counts: Counter[str] = Counter()
        for index in range(self.labels[label], len(self.statements)):
            statement = self.statements[index]
            if isinstance(statement, Label) and statement.name != label:
                return
            kind = _LINE_IDS[type(statement)]
            if isinstance(statement, Say):
                kind = blake2b(statement.text.encode(), digest_size=4).hexdigest()
            counts[kind] += 1
            yield index, f"{kind}-{counts[kind]}"
