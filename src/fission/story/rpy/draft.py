"""A `.rpy` script while it is being read: what the parts of the reader share."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager

from fission.core.expressions import Expression, checked, dotted, parse_expression, parse_tree
from fission.core.problems import Invalid, Message, Report, message
from fission.core.text import printable
from fission.core.values import Value
from fission.story.rpy.lines import Line
from fission.story.script import Script
from fission.story.stage import FARTHEST, Transition
from fission.story.statements import Statement
from fission.story.text import TAGS, field_of, field_parts, no_value, tags_in, written_fields


class Draft:
    def __init__(self, script: Script, report: Report) -> None:
        self.script = script
        self.report = report
        self.line = 1
        self.scene = ""  # the latest global label, which local ones belong to
        self.monologue = "double"  # how many line ends part the lines in triple quotes
        self.labels: set[str] = set()  # at the left edge of any file, known before they are read
        #: By name, the parameters and block of a `transform`, or the Python that makes one.
        self.transforms: dict[str, tuple[str, list[Line]] | ast.expr] = {}
        self.images: dict[str, tuple[int, Line | ast.expr]] = {}  # that are declared, and not yet read
        self.pictures: dict[str, int] = {}  # each name or path that a picture is made of, with its first line
        self.figures: dict[str, Value] = {}  # the plain values of `define`
        self.layers: dict[str, int] = {}  # of the script's own, in the order of their first use
        self.transitions: dict[str, Transition] = {}
        self.audio: dict[str, str] = {}  # the path that each name stands for
        self.channels: dict[str, bool] = {}  # whether each of the script's own loops
        #: Names that skipped Python would have set, with its line.
        self.skipped_names: dict[str, int] = {}
        self.speakers: dict[str, int] = {}  # each with the first line that they speak
        self.styles: dict[str, int] = {}  # that the story's own files define, each with its first line
        #: For each statement that shows a screen: the screens and the labels that it names.
        self.screen_uses: list[tuple[int, list[tuple[int, str | None]], list[tuple[str, bool]]]] = []
        self._warned: set[str] = set()

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Read one line. If it is wrong, that is reported, and reading goes on."""
        self.line = line
        try:
            yield
        except Invalid as error:
            self.report.error(self.line, error.message)

    def add(self, statement: Statement) -> None:
        self.script.append(self.line, statement)

    @property
    def here(self) -> int:
        """The index that the next statement will have."""
        return len(self.script.statements)

    def warn_once(self, kind: str, trouble: Message) -> None:
        if kind not in self._warned:
            self._warned.add(kind)
            self.report.warn(self.line, trouble)

    def skip(self, what: str) -> None:
        """One warning for each kind of thing that only changes the look."""
        self.warn_once(
            what, message("{what} only changes the look, and is skipped, here and below", what=what)
        )

    def expression(self, code: str | ast.expr) -> Expression:
        """Check an expression, and note the names and texts in it. Raises `Invalid`."""
        expression = parse_expression(code) if isinstance(code, str) else checked(code)
        for name in expression.names():
            self.script.reads.setdefault(name, self.line)
        if not isinstance(code, str) or "_(" in code:
            for node in ast.walk(expression.tree):
                if isinstance(node, ast.Call) and (phrase := text_in(node)):
                    self.script.phrases.setdefault(phrase, self.line)
        return expression

    def text(self, source: str) -> str:
        """Take note of the values and tags in a text. Raises `Invalid`."""
        for written in written_fields(source):
            if written not in self.script.fields and self._is_field(written):
                for name in field_of(written).expression.names():
                    self.script.reads.setdefault(name, self.line)
                self.script.fields[written] = self.line
        for tag in tags_in(source) if "{" in source else ():
            if tag not in TAGS:
                self.skip(f"{{{tag[:20]}}}")
        return source

    def phrase(self, source: str) -> str:
        """A text that the catalog needs, and no statement holds."""
        self.script.phrases.setdefault(source, self.line)
        return self.text(source)

    def _is_field(self, written: str) -> bool:
        try:
            parse_tree(field_parts(written).code)
        except Invalid:
            self.report.warn(self.line, no_value(written))
            return False
        return True


def expected(form: str) -> Invalid:
    return Invalid(message("write this as: {form}", form=form))


def text_in(node: ast.expr | None) -> str | None:
    """The text that a node spells out, with or without `_()` around it."""
    match node:
        case ast.Constant(str(text)):
            return "\n".join(map(printable, text.split("\n")))
        case ast.Call(function, [ast.Constant() as inner], []) if dotted(function) in ("_", "__"):
            return text_in(inner)
    return None


def number_of(node: ast.expr | None) -> float | None:
    """The number that a node spells out. An int stays an int."""
    match node:
        case ast.Constant(int() | float() as number) if abs(number) <= FARTHEST:
            return number + 0
        case ast.UnaryOp(ast.USub(), ast.Constant() as inner) if (positive := number_of(inner)) is not None:
            return -positive
    return None


def arguments(call: ast.Call, *names: str) -> dict[str, ast.expr]:
    """A call's arguments by name, given the names of those that may go without."""
    named = {each.arg: each.value for each in call.keywords if each.arg}
    return dict(zip(names, call.args, strict=False)) | named
