"""Reads what holds for the whole script wherever it stands: characters, values, images and transforms."""

import ast
import re
from contextlib import suppress

from fission.core.expressions import (
    PERSISTENT,
    dotted,
    not_allowed,
    parse_statements,
    parse_tree,
    variable,
)
from fission.core.problems import Invalid, message
from fission.story.rpy import looks, showing
from fission.story.rpy.characters import character_of, foresee
from fission.story.rpy.draft import Draft, arguments, expected, number_of, text_in
from fission.story.rpy.lines import Line
from fission.story.script import Definition

#: Ren'Py's own settings.
SETTINGS = re.compile(r"(config|gui|build|style|_?preferences|layout|theme|bubble|achievement)\.")
INIT_PYTHON = re.compile(r"(?:init\s+(?:[-+]?\d+\s+)?python|python\s+early)\b.*:", re.DOTALL)
_DEFINE = re.compile(r"(define|default)\s+(?:[-+]?\d+\s+)?([\w.]+)(\[.*?\])?\s*([+|]?)=(.*)", re.DOTALL)
_KEYWORD = re.compile(r"\$|\w*")
_HOLDS_NO_STATEMENTS = (
    "screen",
    "style",
    "translate",
    "testcase",
    "testsuite",
    "show",
    "scene",
)


def keyword_of(code: str) -> str:
    found = _KEYWORD.match(code)
    return found[0] if found else ""


def declare_all(draft: Draft, lines: list[Line], *, at_init: bool = False) -> None:
    for line in lines:
        if not line.text.startswith('"') or line.block:
            with draft.at(line.number):
                _declare(draft, line, at_init=at_init)


def _declare(draft: Draft, line: Line, *, at_init: bool) -> None:
    code, keyword = line.text, keyword_of(line.text)
    if keyword in ("define", "default"):
        _define(draft, code)
    elif keyword in ("image", "layeredimage", "transform"):
        showing.declare(draft, keyword, line)
    elif INIT_PYTHON.fullmatch(code) or (at_init and keyword == "python"):
        for inner in line.block:
            draft.line = inner.number
            _init_python(draft, inner)
    elif keyword == "$" and at_init:
        _init_python(draft, Line(line.number, code[1:].strip()))
    elif keyword != "$" and keyword not in _HOLDS_NO_STATEMENTS and line.block:
        declare_all(draft, line.block, at_init=at_init or keyword == "init")
    elif "Character(" in code:
        with suppress(Invalid):  # the statement's own reader will report it
            for statement in parse_statements(code.removeprefix("$").strip()):
                if isinstance(statement, ast.Assign) and (made := character_of(draft, statement.value)):
                    foresee(draft, dotted(statement.targets[0]), made)


def _define(draft: Draft, code: str) -> None:
    if not (parts := _DEFINE.fullmatch(code)):
        raise expected(f"{keyword_of(code)} NAME = VALUE")
    keyword, name, item, operator, value = parts.groups()
    if SETTINGS.match(name):
        return
    if item:
        raise expected(f"$ {name}{item} = VALUE")
    tree = parse_tree(f"{name} {operator} ({value}\n)" if operator else value)
    if not bind(draft, name, tree):
        target = draft.expression(name)
        if not (plain := variable(target.tree)):
            raise not_allowed(target.tree)
        _add_definition(draft, plain, tree, constant=keyword == "define")


def _add_definition(draft: Draft, name: str, tree: ast.expr, *, constant: bool) -> None:
    constant = constant and not name.startswith(PERSISTENT)
    draft.script.definitions.append(Definition(draft.line, name, draft.expression(tree), constant))


def bind(draft: Draft, name: str, tree: ast.expr) -> bool:
    """Give a name to a character, a sound, a transition or a position. False for anything else."""
    if (path := text_in(tree)) is not None:
        if name.startswith("audio."):
            draft.audio[name.removeprefix("audio.")] = path
        return name.startswith("audio.")
    if character := character_of(draft, tree):
        draft.script.characters[name] = draft.script.characters[name.removeprefix("character.")] = character
    elif not isinstance(tree, ast.Constant) and (transition := looks.transition_of(draft, tree)):
        draft.transitions[name] = transition
    elif looks.is_look(tree):
        showing.bind_look(draft, name, tree)
    else:
        return name.startswith("audio.")
    return True


def _init_python(draft: Draft, line: Line) -> None:
    """Plain values are kept. The rest is skipped, which is an error only if the story needs what it names."""
    try:
        match [] if line.block else parse_statements(line.text):
            case [ast.Assign([target], value)]:
                if SETTINGS.match(dotted(target)) or bind(draft, dotted(target), value):
                    return
                if name := variable(target):
                    _add_definition(draft, name, value, constant=True)
                    return
            case [ast.Expr(ast.Call(function) as call)] if dotted(function) == "renpy.music.register_channel":
                given = arguments(call, "name", "mixer", "loop")
                draft.channels[text_in(given.get("name")) or ""] = number_of(given.get("loop")) != 0
                return
            case [ast.Expr(ast.Call() as call)] if showing.declare_call(draft, call):
                return
            case [ast.Import([ast.alias("random")]) | ast.Pass()]:
                return
    except Invalid:
        pass
    draft.warn_once("init python", message("this Python is skipped, since a script runs none"))
    for inner in [line] if keyword_of(line.text) in ("def", "class") else line.walk():
        if named := re.match(
            r"(?:def|class)\s+(\w+)|(\w+)\s*(?:[-+]?=(?!=)|\[|\.(?:append|extend|add)\()", inner.text
        ):
            draft.skipped_names.setdefault(named[1] or named[2], inner.number)
