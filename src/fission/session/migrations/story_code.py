"""Finds the Python in a script of release 0.2.0, and puts what `story_values` makes of it in its place."""

import ast
import json
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial
from itertools import pairwise

from fission.core.expressions import parse_statements, parse_tree
from fission.core.problems import Invalid, Report
from fission.session.migrations.story_values import SETTINGS, Rewriter
from fission.story.rpy.draft import text_in
from fission.story.rpy.lines import STRING, Line, read_blocks, unquoted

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
_ANY_LABEL = re.compile(r"(?:label|menu)\s+(\w+)")
_AIM = re.compile(rf"(?si)(journal\s+aim\s+)((?:{STRING}))(.*)")
#: Names that now have a value of their own until they are set.
_ONCE_ZERO = re.compile(r"\b_(?:return|in_replay)\b")
_MENU_SET = re.compile(r"(?m)^[ \t]+set +(?:store\.)?([\w.]+)")


def keep_meanings(files: dict[str, str], marked: Collection[str]) -> dict[str, str]:
    """The files that change. A save may hold a tuple or a set in each `marked` variable."""
    whole = "\n".join(files.values())
    code = _Code({*marked, *_MENU_SET.findall(whole)})
    blocks = {name: _blocks(text) for name, text in files.items()}
    code.note_defaults([each for lines in blocks.values() for top in lines for each in top.walk()])
    edited = {name: _edited(files[name], lines, code) for name, lines in blocks.items()}
    changed = {name: text for name, text in edited.items() if text != files[name]}
    zeroes = [f"{name} = 0" for name in sorted(set(_ONCE_ZERO.findall(whole)))]
    if any(blocks.values()) and (changed or code.fields or code.texts or zeroes):
        name = max(files, key=lambda each: len(blocks[each]))
        row = files[name].split("\n")[blocks[name][0].number - 1]
        prelude = ["init -999 python:", *(f"    {each}" for each in (*zeroes, *code.prelude()))]
        prelude += code.entries()
        changed[name] = "\n".join([edited[name], *(_margin(row) + each for each in prelude), ""])
    return changed


def _entry(how: str, label: str) -> str:
    return f"_old_{how}_{label.replace('.', '__')}"


def _listed(parameters: dict[str, str]) -> str:
    return ", ".join(f"{name}={value}" if value else name for name, value in parameters.items())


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
        self._scene = ""  # which local labels belong to
        self._entered: set[str] = set()  # `call` and `jump`, if any has no plain label

    def prelude(self) -> list[str]:
        replacing = "".join(f".replace({old!r}, {new!r})" for old, new in self.fields.items())
        text_filter = f"config.say_menu_text_filter = lambda _it: {self.texts!r}.get(_it, _it{replacing})"
        return self._python.prelude() + ([text_filter] if self.fields or self.texts else [])

    def entries(self) -> list[str]:
        """Labels that give the defaults, for a call or a jump that works out where it goes."""
        rows = []
        for how in sorted(self._entered):
            for label, parameters in self._parameters.items():
                entry, defaults = _entry(how, label), {name: it for name, it in parameters.items() if it}
                if how == "call":
                    rows.append(f"label {entry}({_listed(parameters)}):")
                else:
                    rows += (
                        f"label {entry}:",
                        f"    $ [{', '.join(defaults)}] = [{', '.join(defaults.values())}]",
                    )
                rows.append(f"    jump {label}")
        return rows and ["return", *rows]

    def _entering(self, how: str, label: ast.expr) -> ast.expr:
        if not self._parameters:
            return label
        self._entered.add(how)
        entries = {name: _entry(how, name) for name in self._parameters}
        entries |= {
            name.removeprefix(self._scene): entries[name]
            for name in entries
            if name.startswith(f"{self._scene}.")
        }
        return ast.Call(parse_tree(f"lambda _it: {entries!r}.get(str(_it), _it)"), [label], [])

    def _pass_defaults(self, label: str, call: ast.Call, given: int) -> None:
        named, label = {each.arg for each in call.keywords}, self._scene * label.startswith(".") + label
        for name, value in list(self._parameters.get(label, {}).items())[given:]:
            if value and name not in named:
                call.keywords.append(ast.keyword(name, parse_tree(value)))

    def _redirected(self, statement: ast.stmt) -> ast.stmt:
        for node in ast.walk(statement):
            match node:
                case ast.Call(ast.Attribute(ast.Name("renpy"), "call" | "jump" as how), [label, *given]):
                    if (name := text_in(label)) is None:
                        node.args[0] = self._entering(how, label)
                    elif how == "call":
                        self._pass_defaults(name, node, len(given))
        return statement

    def note_defaults(self, lines: list[Line]) -> None:
        """A jump gave a parameter its default only if it had no value. So each call is made to pass it."""
        for line in lines:
            with suppress(Invalid, ValueError):
                if (head := _LABEL.fullmatch(line.text)) and any(
                    (parameters := self._defaults(head[2])).values()
                ):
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
        self._scene = head[1] if (head := _ANY_LABEL.match(code)) else self._scene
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
            how = code[:4]
            code = self._within(parts, lambda tree: self._entering(how, self._python.value(tree)))
        if parts := _CALL.fullmatch(code):
            return [self._call(parts)]
        if parts := _AIM.fullmatch(code):
            new = self._python.text(old := unquoted(parts[2]), stores=True)
            code = code if new == old else parts[1] + json.dumps(new, ensure_ascii=False) + parts[3]
        else:
            self._note_fields(code)
        if " if" in code and (parts := _CONDITION.fullmatch(code)):
            code = self._within(parts, partial(self._python.value, stores=not line.block))
        return [code]

    def _within(self, parts: re.Match[str], rewrite: Callable[[ast.expr], ast.expr]) -> str:
        old = ast.unparse(tree := parse_tree(parts[2]))
        return parts[0] if (new := ast.unparse(rewrite(tree))) == old else f"{parts[1]} {new}{parts[3]}"

    def _statements(self, code: str, *, at_init: bool) -> str:
        new = "; ".join(
            self._python.statement(self._redirected(each), at_init=at_init) for each in parse_statements(code)
        )
        return code if new == "; ".join(map(ast.unparse, parse_statements(code))) else new

    def _label(self, head: re.Match[str]) -> list[str]:
        if parameters := self._parameters.get(head[1]):
            given = (self._python.unless_set(name, parse_tree(it)) for name, it in parameters.items() if it)
            return [f"label {head[1]}({', '.join(parameters)}){head[3]}", *(f"$ {each}" for each in given)]
        return [f"label {head[1]}({_listed(self._defaults(head[2]))}){head[3]}"]

    def _call(self, parts: re.Match[str]) -> str:
        if not isinstance(call := parse_tree(f"_{parts[3] or '()'}"), ast.Call):
            return parts[0]
        old = ast.unparse(call)
        self._python.value(call)
        self._pass_defaults(parts[2] or "", call, len(call.args))
        return parts[0] if (new := ast.unparse(call)) == old else f"{parts[1]}{new[1:]}{parts[4]}"

    def _note_fields(self, code: str) -> None:
        for text in map(unquoted, re.findall(STRING, code)) if "[" in code else ():
            if re.match(r"extend\b", code):  # which alone stored what its calls changed
                new = self._python.text(text, stores=True)
                self.texts |= {text: new} if new != text else {}
            else:
                self.fields.update(self._python.fields(text, stores=False))
