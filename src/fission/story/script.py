"""A compiled story, and the names that saves give to places in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from inspect import Signature
from itertools import chain, islice

from msgspec import Struct

from fission.core.grid import Point
from fission.core.problems import BadInput, Invalid, Message, Problem, Report, bad_input, message, suggest
from fission.core.values import Value
from fission.story.displayables import Look, Motion, Style, TitlePart
from fission.story.line_ids import line_ids
from fission.story.python.compiler import Code
from fission.story.screens.tree import Book
from fission.story.statements import Call, Character, Jump, Label, Statement, menu_of
from fission.story.text import Text
from fission.story.wardrobe import Wardrobe

#: The label of whatever comes before the first label.
TOP = ""
#: A script of several files counts each file's lines from a multiple of this.
FILE_STRIDE = 10_000_000
STAGE = Point(1600, 832)


class Asset(Struct, frozen=True):
    path: str
    line: int
    size: Point | None = None


def not_found(path: str) -> Message:
    return message("{path} was not found, and the story goes on without it", path=path)


def leads_out(path: str) -> Message:
    return message("{path} leads out of the story's folder; move the file in", path=path)


class Definition(Struct, frozen=True):
    """A `define`, a `default`, or one statement of `init python`."""

    line: int
    names: tuple[str, ...]  # that it sets
    code: Code | None
    refusal: Message | None  # why it has no code
    at_init: bool  # so that what it makes follows the script. Otherwise that is a variable's first value
    once: bool  # only if its name has no value
    strict: bool  # whether its failure is an error, even if nothing needs it
    changes: tuple[str, ...]  # the other names that it may set, or change in place
    may_change: tuple[str, ...]  # in place, under another name


class Script:
    def __init__(self, file: str) -> None:
        self.file = file
        self.classic = False
        self.statements: list[Statement] = [Label(TOP)]
        self.lines = [1]  # of each statement in the file
        self.labels = {TOP: 0}
        self.images: dict[str, Asset] = {}
        self.sounds: dict[str, Asset] = {}
        self.colors: dict[str, str] = {}  # of speakers' names, such as `#ff8800`
        self.warnings: list[Problem] = []
        self.names: dict[str, str] = {}  # to show for speakers
        # Only `.rpy` uses these.
        self.renpy = False
        #: Errors that `check` lists, and that stop a game only if it comes to them.
        self.unfinished: list[Problem] = []
        self.files = [file]
        self.title = ""
        self.stage: Point | None = None  # if the script states its size
        self.characters: dict[str, Character] = {}
        self.book = Book()
        self.cast_varies = False  # whether any character depends on a value, or does not wait
        self.definitions: list[Definition] = []  # in the order in which they run
        self.codes: dict[str, Code] = {}  # of its functions, by their keys
        #: The statements, each with its line, that stand for a call in the midst of Python.
        self.inner: dict[str, list[tuple[int, Statement]]] = {}
        self.sets: dict[str, int] = {}  # each name that functions and blocks of Python set, with its line
        self.spaces: set[str] = set()  # such as `stats`, where it defines `stats.hp`
        self.presets: dict[str, Value] = {}  # the values of names that nothing else gives one
        self.lent: set[str] = set()  # the names that it reads, and leaves to a journey to set
        self.parameters: dict[str, Signature] = {}  # of labels
        self.computed_sounds: list[str] = []  # those of `sounds` that a variable or an expression may name
        self.wardrobe = Wardrobe()
        self.paths: dict[str, str] = {}  # of all the project's files, by their `file_key`
        self.looks: dict[str, Look] = {}  # the declared images. `images` has the files
        self.look_lines: dict[str, int] = {}
        self.loose_looks: list[Look] = []  # which are shown without a name
        self.styles: dict[str, Style] = {}  # of Ren'Py's own screens, and of characters
        self.title_parts: list[TitlePart] = []
        self.motions: dict[str, Motion] = {}
        self.settings: dict[str, Value] = {}  # the plain values of `gui.*` and `config.*`
        self.fields: dict[str, int] = {}  # each `[value]` in a text, with the first line that has it
        self.reads: dict[str, int] = {}  # each name in an expression, with the first line that has it
        self.phrases: dict[str, int] = {}  # texts for the catalog that no statement holds
        self._labels_above = [TOP]  # of each statement
        self._line_ids: dict[str, dict[int, str]] = {}

    def place(self, line: int) -> tuple[str, int]:
        """The file that one of `lines` is in, and its line there."""
        return self.files[line // FILE_STRIDE], line % FILE_STRIDE

    def fault(self, line: int, trouble: Message) -> BadInput:
        return bad_input(*self.place(line), trouble)

    @contextmanager
    def blaming(self, index: int) -> Iterator[None]:
        """Turns an `Invalid` into a problem at the line of this statement."""
        try:
            yield
        except Invalid as error:
            raise self.fault(error.line or self.lines[index], error.message) from None

    def placing(self, report: Report) -> Report:
        """A view of a report that takes this script's `lines`, and names the right file for each."""
        return _Placing(self, report) if self.renpy else report

    def append(self, line: int, statement: Statement) -> None:
        if isinstance(statement, Label):
            self.labels[statement.name] = len(self.statements)
        self._labels_above.append(statement.name if isinstance(statement, Label) else self._labels_above[-1])
        self.statements.append(statement)
        self.lines.append(line)

    def plain(self, text: str) -> str:
        """One of the script's texts, without any tags."""
        return str(Text.filled([text], {})) if self.renpy else text

    def numbered(self) -> Iterator[tuple[int, Statement]]:
        return zip(self.lines, self.statements, strict=True)

    def everything(self) -> Iterator[tuple[int, Statement]]:
        """The `numbered` statements, and the `inner` ones."""
        return chain(self.numbered(), *self.inner.values())

    def assets(self) -> Iterator[tuple[str, Asset]]:
        """Each picture and sound, with the folder that SimRen'Py keeps its kind in."""
        yield from (("images", each) for each in self.images.values())
        yield from (("audios", each) for each in self.sounds.values())

    def jumps(self) -> Iterator[tuple[int, str]]:
        """Every mention of a label, with its line."""
        for line, statement in self.everything():
            if isinstance(statement, Jump | Call) and isinstance(statement.label, str):
                yield line, statement.label
            elif menu := menu_of(statement):
                yield from ((option.line, option.label) for option in menu.options if option.label)
        yield from self.book.labels

    def check_jumps(self, report: Report) -> None:
        for line, label in self.jumps():
            if label not in self.labels:
                fix = message("add the line: {line}", line="label " + label + ":" * self.renpy)
                report.error(line, self.no_label(label, fix))

    def no_label(self, label: str, fix: Message | None = None) -> Message:
        """What to say of a label that the script lacks."""
        unknown = message("there is no label {label}", label=label)
        return suggest(unknown, label, islice(self.labels, 5000), fix)

    def no_speaker(self, name: str) -> Message:
        line = f'define {name} = Character("{name.title()}")'
        unknown = message("nobody is called {name}; add the line: {line}", name=name, line=line)
        return suggest(unknown, name, filter(str.isprintable, self.characters))

    def label_of(self, index: int) -> str:
        return self._labels_above[index]

    def locate(self, index: int) -> tuple[str, str]:
        """The label and line id of a statement."""
        label = self.label_of(index)
        return label, self.line_ids(label)[index]

    def find(self, label: str, line_id: str) -> int | None:
        """The reverse of `locate`. An empty id stands for the label itself."""
        if label not in self.labels or not line_id:
            return self.labels.get(label)
        return next((at for at, found in self.line_ids(label).items() if found == line_id), None)

    def line_ids(self, label: str) -> dict[int, str]:
        if label not in self._line_ids:
            self._line_ids[label] = dict(line_ids(self.statements, self.labels[label]))
        return self._line_ids[label]


class _Placing(Report):
    def __init__(self, script: Script, whole: Report) -> None:
        super().__init__(whole.file)
        self.errors, self.warnings = whole.errors, whole.warnings
        self._script = script

    def error(self, line: int | None, trouble: Message) -> None:
        file, line = self._script.place(line) if line else (self.file, None)
        self.about(file).error(line, trouble)

    def warn(self, line: int | None, trouble: Message) -> None:
        file, line = self._script.place(line) if line else (self.file, None)
        self.about(file).warn(line, trouble)
