"""Finds the Python in a script of release 0.2.0, and puts what `story_values` makes of it in its place."""

import ast
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import reduce
from itertools import pairwise

from fission.core.expressions import parse_statements, parse_tree
from fission.core.problems import Invalid, Report
from fission.session.migrations.story_values import SETTINGS, Rewriter
from fission.story.rpy.lines import STRING, Line, read_blocks, unquoted
from fission.story.text import field_parts, written_fields

_NO_STATEMENTS = re.compile(r"(screen|style|translate|test(case|suite)|layeredimage|image|transform)\b")
_PYTHON = re.compile(r"(init\s+([-+]?\d+\s+)?)?python\b")
_INIT = re.compile(r"init\b|python\s+early\b")
#: Each is a line's start, an expression, and the line's end.
_BRANCH = re.compile(r"(?s)((?:if|elif|while)\b)(.+)(:)")
_DEFINITION = re.compile(r"(?s)((?:define|default)\s+(?:[-+]?\d+\s+)?(?=\w)[\w.]+\s*[+|]?=)(.+)()")
_RETURN = re.compile(r"(?s)(return\b)(.+)()")
_CONDITION = re.compile(rf"(?s)((?:{STRING}|[^\"'`])+?(?<=[\s\"')])if\b)(.+?)(:?)")
_TARGET = re.compile(r"(?s)((?:call|jump)\s+expression\b)(.+?)(\s(?:pass|from)\b.*|)")
_CALL = re.compile(r"(?s)(call\s+(?:expression\b.+\spass|([\w.]++)))\s*(\(.*\))?(\s*from\s+[\w.]+|)")
_LABEL = re.compile(r"(?s)label\s+([\w.]+)\s*\((.*)\)(\s*(?:hide)?\s*:?)")
_UNNAMED_CALL = re.compile(r"\b(?:call|jump)\s+expression\b|\brenpy\.(?:call|jump)\b")
#: Names that now have a value of their own until they are set.
_ONCE_ZERO = re.compile(r"\b_(?:return|in_replay)\b")
_MENU_SET = re.compile(r"(?m)^[ \t]+set +(?:store\.)?([\w.]+)")


def keep_meanings(files: dict[str, str], marked: Collection[str]) -> dict[str, str]:
    """The files that change. A save may hold a tuple or a set in each `marked` variable."""
    whole = "\n".join(files.values())
    code = _Code({*marked, *_MENU_SET.findall(whole)})
    blocks = {name: _blocks(text) for name, text in files.items()}
    if not _UNNAMED_CALL.search(whole):
        code.note_defaults([each for lines in blocks.values() for top in lines for each in top.walk()])
    edited = {name: _edited(files[name], lines, code) for name, lines in blocks.items()}
    changed = {name: text for name, text in edited.items() if text != files[name]}
    zeroes = [f"{name} = 0" for name in sorted(set(_ONCE_ZERO.findall(whole)))]
    if any(blocks.values()) and (changed or code.fields or code.texts or zeroes):
        name = max(files, key=lambda each: len(blocks[each]))
        row = files[name].split("\n")[blocks[name][0].number - 1]
        prelude = ["init -999 python:", *(f"    {each}" for each in (*zeroes, *code.prelude()))]
        changed[name] = "\n".join([edited[name], *(_margin(row) + each for each in prelude), ""])
    return changed


def _blocks(text: str) -> list[Line]:
    report = Report("")
    report.MOST_ERRORS = text.count("\n") + 3
    return read_blocks(text, 1, report)


def _margin(row: str) -> str:
    return row[: len(row) - len(row.lstrip())]


def _edited(text: str, lines: list[Line], code: "_Code") -> str:
    rows = text.split("\n")
    following = dict(pairwise([*(each.number for top in lines for each in top.walk()), len(rows) + 1]))
    for line, new in reversed(list(code.changes(lines))):
        first, end = line.number - 1, following[line.number] - 1
        inner = rows[line.block[0].number - 1] if line.block else rows[first]
        head, *added = new
        made = [_margin(rows[first]) + head, *(_margin(inner) + each for each in added)]
        rows[first:end] = made + [""] * (end - first - len(made) - head.count("\n"))
    return "\n".join(rows)


class _Code:
    def __init__(self, relisted: Collection[str]) -> None:
        self._python = Rewriter(relisted)
        #: What stands in for each `[value]` that has changed. A line's id is made from its text, which stays.
        self.fields: dict[str, str] = {}
        self.texts: dict[str, str] = {}  # and for whole lines
        self._parameters: dict[str, dict[str, str]] = {}  # of labels, with any default

    def prelude(self) -> list[str]:
        replacing = "".join(f".replace({old!r}, {new!r})" for old, new in self.fields.items())
        text_filter = f"config.say_menu_text_filter = lambda _it: {self.texts!r}.get(_it, _it{replacing})"
        return self._python.prelude() + ([text_filter] if self.fields or self.texts else [])

    def note_defaults(self, lines: list[Line]) -> None:
        """A jump gave a parameter its default only if it had no value. So each call is made to pass it."""
        for head in filter(None, (_LABEL.fullmatch(line.text) for line in lines)):
            with suppress(Invalid, ValueError):
                if "." not in head[1] and any((parameters := self._defaults(head[2])).values()):
                    self._parameters[head[1]] = parameters

    def _defaults(self, code: str) -> dict[str, str]:
        if not isinstance(tree := parse_tree(f"lambda {code}: 0"), ast.Lambda):
            raise ValueError(code)
        names = [each.arg for each in tree.args.args]
        values = [ast.unparse(self._python.value(each)) for each in tree.args.defaults]
        return dict(zip(names, [""] * (len(names) - len(values)) + values, strict=True))

    def changes(
        self, lines: list[Line], *, python: bool = False, at_init: bool = False
    ) -> Iterator[tuple[Line, list[str]]]:
        """Each line that changes, with its new text and any lines to put first in its block."""
        for line in lines:
            if not python and _NO_STATEMENTS.match(line.text):
                continue
            new = [line.text]
            with suppress(Invalid, ValueError, SyntaxError):  # the script's reader will report it
                new = self._line(line, python=python, at_init=at_init)
            if new != [line.text]:
                yield line, new
            is_init = bool(_INIT.match(line.text)) or (at_init and not line.text.startswith("label"))
            is_python = python or bool(_PYTHON.match(line.text))
            for inner, new in self.changes(line.block, python=is_python, at_init=is_init):
                head, *added = new
                yield inner, [f"{line.text[:-1]} {head}", *added] if inner.number == line.number else new

    def _line(self, line: Line, *, python: bool, at_init: bool) -> list[str]:
        code = line.text
        if line.block and (parts := _BRANCH.fullmatch(code)):
            return [self._within(parts, self._python.value)]
        if code.startswith("$"):
            new = self._statements(old := code[1:].strip(), at_init=at_init)
            return [code if new == old else f"$ {new}"]
        if python:
            return [self._statements(code, at_init=at_init)]
        if parts := _DEFINITION.fullmatch(code):
            if SETTINGS.search(parts[1]):
                return [code]
            stores = code.startswith("default")
            return [self._within(parts, lambda tree: self._python.value(tree, stores=stores))]
        if parts := _RETURN.fullmatch(code):
            return [self._within(parts, self._python.value)]
        if parts := _LABEL.fullmatch(code):
            return self._label(parts)
        if parts := _TARGET.fullmatch(code):
            code = self._within(parts, self._python.value)
        if parts := _CALL.fullmatch(code):
            return [self._call(parts)]
        self._note_fields(code)
        if " if" in code and (parts := _CONDITION.fullmatch(code)):
            code = self._within(parts, self._python.value)
        return [code]

    def _within(self, parts: re.Match[str], rewrite: Callable[[ast.expr], ast.expr]) -> str:
        old = ast.unparse(tree := parse_tree(parts[2]))
        return parts[0] if (new := ast.unparse(rewrite(tree))) == old else f"{parts[1]} {new}{parts[3]}"

    def _statements(self, code: str, *, at_init: bool) -> str:
        new = "; ".join(self._python.statement(each, at_init=at_init) for each in parse_statements(code))
        return code if new == "; ".join(map(ast.unparse, parse_statements(code))) else new

    def _label(self, head: re.Match[str]) -> list[str]:
        if parameters := self._parameters.get(head[1]):
            given = (self._python.unless_set(name, parse_tree(it)) for name, it in parameters.items() if it)
            return [f"label {head[1]}({', '.join(parameters)}){head[3]}", *(f"$ {each}" for each in given)]
        written = (f"{name}={value}" if value else name for name, value in self._defaults(head[2]).items())
        return [f"label {head[1]}({', '.join(written)}){head[3]}"]

    def _call(self, parts: re.Match[str]) -> str:
        if not isinstance(call := parse_tree(f"_{parts[3] or '()'}"), ast.Call):
            return parts[0]
        old = ast.unparse(call)
        self._python.value(call)
        named = {each.arg for each in call.keywords}
        for name, value in list(self._parameters.get(parts[2], {}).items())[len(call.args) :]:
            if value and name not in named:
                call.keywords.append(ast.keyword(name, parse_tree(value)))
        return parts[0] if (new := ast.unparse(call)) == old else f"{parts[1]}{new[1:]}{parts[4]}"

    def _note_fields(self, code: str) -> None:
        for text in map(unquoted, re.findall(STRING, code)) if "[" in code else ():
            if re.match(r"extend\b", code):  # which alone stored what its calls changed
                fields = self._fields_in(text, stores=True)
                new = reduce(lambda whole, pair: whole.replace(*pair), fields, text)
                self.texts |= {text: new} if new != text else {}
            else:
                self.fields.update(self._fields_in(text, stores=False))

    def _fields_in(self, text: str, *, stores: bool) -> Iterator[tuple[str, str]]:
        for written in written_fields(text):
            old = field_parts(written).code
            with suppress(Invalid, ValueError):
                if ast.unparse(Rewriter(()).value(parse_tree(old))) != ast.unparse(parse_tree(old)):
                    new = ast.unparse(self._python.value(parse_tree(old), stores=stores))
                    yield f"[{written}]", f"[{new}{written[len(old) :]}]"
