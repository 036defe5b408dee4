"""A `.rpy` script while it is being read: what the parts of the reader share."""

import ast
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

from fission.core.expressions import Expression, dotted, parse_tree
from fission.core.problems import Invalid, Message, Report, message
from fission.core.text import printable
from fission.core.values import Value
from fission.story.python.compiler import Code, compiled, compiled_block
from fission.story.python.names import COMPREHENSIONS, Uses
from fission.story.python.syntax import check, plain_names
from fission.story.rpy.lines import Line
from fission.story.script import Script
from fission.story.stage import FARTHEST, Transition
from fission.story.statements import Statement
from fission.story.text import TAGS, field_of, field_parts, no_value, tags_in, written_fields

#: Ren'Py's own settings.
SETTINGS = re.compile(r"(config|gui|build|style|_?preferences|layout|theme|bubble|achievement)\.")
#: The files of Ren'Py's own menus and their looks.
BOILERPLATE = ("/gui.rpy", "/screens.rpy", "/options.rpy")
_parsed = lru_cache(maxsize=1024)(parse_tree)


class Early(NamedTuple):
    """A `define`, a `default` or one statement of `init python`, before it is compiled."""

    priority: int
    line: int
    tree: ast.stmt
    name: str = ""  # that a `define` or `default` sets
    is_default: bool = False
    refusal: Invalid | None = None  # if it could not even be parsed


class Draft:
    def __init__(self, script: Script, report: Report, followed: Collection[str]) -> None:
        """Actions change only the settings that are `followed`."""
        self._followed = followed
        self._passed_over: set[str] = set()  # the other settings that actions would change
        self.may_read: set[str] = set()  # by screens that may never be shown
        self.script = script
        self.report = report
        self.line = 1
        self.monologue = "double"  # how many line ends part the lines in triple quotes
        self.functions: set[str] = set()  # known before they are read
        #: Whether it sets an attribute of a character, so that two alike must be kept apart.
        self.renames = False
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
        self.exits: dict[str, int] = {}  # the labels of ours that it needs for quitting, each with its line
        self.early: list[Early] = []
        self.priority = 0  # of what is being declared
        #: Rewrites Python's syntax for the machine.
        self.lower: Callable[[Any], Any] = lambda tree: tree
        #: Each with its first line: the names that the story calls, and such as `hero.hp`.
        self.called: dict[str, int] = {}
        self.attributes: dict[str, int] = {}
        self.assigned: set[str] = set()  # by the story itself
        self.imports: dict[str, tuple[int, Message]] = {}  # that give no value, with the reason
        self.callbacks: list[tuple[int, Uses]] = []  # that characters and pictures hold, with their lines
        self.keywords: set[str | None] = set()  # of the statements that the script adds
        self.tags: set[str] = set()  # in texts, that we pass over
        self._aside: list[tuple[int, Statement]] | None = None
        self.speakers: dict[str, int] = {}  # each with the first line that they speak
        self.styles: dict[str, int] = {}  # that the story's own files define, each with its first line
        self.menu_arguments: dict[int, str] = {}  # in their brackets, by the index of the menu
        #: For each statement that shows a screen: the screens and the labels that it names.
        #: One in a function has the index 0, or None if that is made at init and may never be called.
        self.screen_uses: list[tuple[int | None, list[tuple[int, str | None]], list[tuple[str, bool]]]] = []
        self._warned: set[str] = set()

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Read one line. If it is wrong, that is reported, and reading goes on."""
        self.line = line
        try:
            yield
        except Invalid as error:
            self.report.error(error.line or self.line, error.message)

    def add(self, statement: Statement) -> None:
        if self._aside is None:
            self.script.append(self.line, statement)
        else:
            self._aside.append((self.line, statement))

    @contextmanager
    def aside(self) -> Iterator[tuple[list[tuple[int, Statement]], dict[str, int]]]:
        """Gives the statements that are added meanwhile and the names read, which the script is spared."""
        before = self._aside, self.script.reads, self.called, self.attributes
        self._aside, self.script.reads, self.called, self.attributes = [], {}, {}, {}
        try:
            yield self._aside, self.script.reads
        finally:
            self._aside, self.script.reads, self.called, self.attributes = before

    @contextmanager
    def quiet(self) -> Iterator[None]:
        """Nothing is reported meanwhile."""
        before, self.report, self._warned = (self.report, self._warned), Report(""), set()
        self.report.MOST_ERRORS = 10**9
        try:
            yield
        finally:
            self.report, self._warned = before

    def follows(self, setting: str) -> bool:
        """Whether an action is to change a setting, or any of a group such as `gui`."""
        if setting not in self._followed:
            self._passed_over.add(setting)
        return setting in self._followed

    def may_change(self, setting: str) -> bool:
        """Whether a statement or an action sets it."""
        return setting in {*self.assigned, *self._followed, *self._passed_over}

    def missed_settings(self, obeyed: Collection[str]) -> set[str]:
        """Use this once the story is read. Gives those that it reads, and whose actions were left idle."""
        read = {*self.script.reads, *self.may_read, *obeyed}
        groups = {name.partition(".")[0] for name in read - set(obeyed)}
        missed = {
            name
            for name in self._passed_over
            if name in read or name in groups or name.partition(".")[0] in read
        }
        # One action may read what the next sets, and a long chain must not cost a reading for each link.
        return self._passed_over if missed and self._followed else missed

    def has_variable(self, name: str) -> bool:
        """Whether the script defines it, or has set it above."""
        return name in self.assigned or any(each.name == name for each in self.early)

    @property
    def is_boilerplate(self) -> bool:
        return len(self.script.files) > 1 and self.script.place(self.line)[0].casefold().endswith(BOILERPLATE)

    @property
    def here(self) -> int:
        """The index that the next statement will have. One that is put `aside` may come at any time."""
        return len(self.script.statements) if self._aside is None else 0

    def warn_once(self, kind: str, trouble: Message) -> None:
        if kind not in self._warned:
            self._warned.add(kind)
            self.report.warn(self.line, trouble)

    def skip(self, what: str) -> None:
        """One warning for each kind of thing that only changes the look."""
        self.warn_once(
            what, message("{what} only changes the look, and is skipped, here and below", what=what)
        )

    def expression(self, code: str | ast.expr, local: Collection[str] = ()) -> Expression:
        """Check an expression, and note the names and texts in it. Raises `Invalid`."""
        tree = _parsed(code) if isinstance(code, str) else code
        if (names := plain_names(tree)) is not None:
            for name in (each for each in names if each.id not in local):
                if isinstance(getattr(name, "ctx", None), ast.Store):
                    self.assigned.add(name.id)
                else:
                    self.script.reads.setdefault(name.id, self.line)
            return Expression(tree)
        check(tree := self.lower(tree))
        self.note(Uses([tree], local))
        self._note_parts(tree)
        return Expression(tree)

    def compile(self, statements: list[ast.stmt], local: Iterable[str] = ()) -> tuple[Code, Uses]:
        """Check statements whose lines are the script's. Raises `Invalid`."""
        trees = list(map(self.lower, statements))
        for tree in trees:
            check(tree, has_lines=True)
            self._note_parts(tree)
        code = compiled_block(trees, has_lines=True)
        self.script.codes |= {each.key: each for each in code.within()}
        return code, Uses(trees, local)

    def _note_parts(self, tree: ast.AST) -> None:
        has_functions = False
        for node in ast.walk(tree):
            has_functions |= isinstance(node, (ast.Lambda, *COMPREHENSIONS))
            if isinstance(node, ast.Call) and (phrase := text_in(node)):
                self.script.phrases.setdefault(phrase, self.line)
        if has_functions and isinstance(tree, ast.expr):
            self.script.codes |= {each.key: each for each in compiled(tree).within()}

    def note(self, uses: Uses, *, is_story: bool = True) -> None:
        """Take note of Python that the story runs, or needs."""
        noted = (self.script.reads, uses.read), (self.called, uses.called), (self.attributes, uses.attributes)
        for lines, names in noted:
            for name in sorted(names):
                lines.setdefault(name, self.line)
        self.assigned |= uses.set if is_story else set()

    def text(self, source: str) -> str:
        """Take note of the values and tags in a text. Raises `Invalid`."""
        for written in written_fields(source):
            if written not in self.script.fields and self._is_field(written):
                self.note(Uses([field_of(written).expression.tree]))
                self.script.fields[written] = self.line
        for tag in tags_in(source) if "{" in source else ():
            if tag not in TAGS:
                self.tags.add(tag)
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
