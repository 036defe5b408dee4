"""Reads what holds for the whole script wherever it stands: characters, values, images and transforms."""

import ast
import re
from contextlib import suppress

from msgspec.structs import replace

from fission.core.expressions import (
    dotted,
    parse_statements,
    parse_tree,
)
from fission.core.problems import Invalid, message
from fission.story.python.names import whole_name
from fission.story.rpy import looks, showing, sources
from fission.story.rpy.characters import character_of, foresee
from fission.story.rpy.draft import SETTINGS, Draft, Early, arguments, expected, number_of, text_in
from fission.story.rpy.lines import Line

INIT_PYTHON = re.compile(r"(?:init\s+(?:[-+]?\d+\s+)?python|python\s+early)\b.*:", re.DOTALL)
_DEFINE = re.compile(r"(define|default)\s+(?:([-+]?\d{1,9})\s+)?([\w.]+)(\[.*?\])?\s*([+|]?=)(.*)", re.DOTALL)
_PRIORITY = re.compile(r"init\s+(offset\s*=\s*)?([-+]?\d{1,9})\b")
_NAMED_STORE = re.compile(r"(?:init|python)\b[^:]*\bin\s+(?!store\s*:)(\w+)[\w.]*\s*:")
_BRANCHING = ("if", "elif", "else", "while")
_NAMING = re.compile(r"(?:def|class)\s+(\w+)|(\w+)\s*(?:[-+]?=(?!=)|\[|\.(?:append|extend|add)\()")
_EARLIEST = -(10**10)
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
    offset = draft.priority
    for group in sources.whole_statements(lines) if at_init else [[each] for each in lines]:
        if at_init and keyword_of(group[0].text) in ("if", "while"):
            _init_python(draft, list(map(_as_python, group)))
            group = [replace(each, block=_without_python(each.block)) for each in group]
        for line in group:
            if line.text.startswith("init") and (given := _PRIORITY.match(line.text)):
                draft.priority += 0 if given[1] else int(given[2])
                offset = int(given[2]) if given[1] else offset
            if not line.text.startswith('"') or line.block:
                with draft.at(line.number):
                    _declare(draft, line, at_init=at_init)
            draft.priority = offset


def _as_python(line: Line) -> Line:
    """A line of an `init` block, with all but its Python left out."""
    keyword = keyword_of(line.text)
    if keyword in _BRANCHING:
        return Line(line.number, line.text, list(map(_as_python, line.block)))
    if keyword == "python":
        return Line(line.number, "if True:", line.block)
    return Line(line.number, line.text[1:].strip() if keyword == "$" else "pass")


def _without_python(lines: list[Line]) -> list[Line]:
    kept = (each for each in lines if keyword_of(each.text) not in ("$", "python"))
    return [
        replace(each, block=_without_python(each.block)) if keyword_of(each.text) in _BRANCHING else each
        for each in kept
    ]


def _declare(draft: Draft, line: Line, *, at_init: bool) -> None:
    code, keyword = line.text, keyword_of(line.text)
    if keyword in ("define", "default"):
        _define(draft, code)
    elif keyword in ("image", "layeredimage", "transform"):
        showing.declare(draft, keyword, line)
    elif (named := _NAMED_STORE.fullmatch(code)) and (at_init or INIT_PYTHON.fullmatch(code)):
        refusal = Invalid(message("a named store cannot run Python; use `define {name}.NAME`", name=named[1]))
        guess = ast.Assign([ast.Name(named[1], ast.Store())], ast.Constant(None))
        draft.early.append(Early(draft.priority, line.number, guess, refusal=refusal))
    elif INIT_PYTHON.fullmatch(code) or (at_init and keyword == "python"):
        draft.priority = _EARLIEST if re.match(r"python\s+early", code) else draft.priority
        if re.search(r"\bhide\b", code):
            _init_python(draft, [line], hidden=True)
        for group in () if re.search(r"\bhide\b", code) else sources.whole_statements(line.block):
            _init_python(draft, group)
    elif keyword == "$" and at_init:
        _init_python(draft, [Line(line.number, code[1:].strip())])
    elif keyword != "$" and keyword not in _HOLDS_NO_STATEMENTS and line.block:
        declare_all(draft, line.block, at_init=(at_init and keyword != "label") or keyword == "init")
    elif "Character(" in code:
        with suppress(Invalid):  # the statement's own reader will report it
            for statement in parse_statements(code.removeprefix("$").strip()):
                if isinstance(statement, ast.Assign) and (made := character_of(draft, statement.value)):
                    foresee(draft, dotted(statement.targets[0]), made)


def _define(draft: Draft, code: str) -> None:
    if not (parts := _DEFINE.fullmatch(code)):
        raise expected(f"{keyword_of(code)} NAME = VALUE")
    keyword, priority, name, item, operator, value = parts.groups()
    name = name.removeprefix("store.")
    try:
        parse_tree(value)
        target = f"{name}{item or ''}" if item or operator != "=" else "_"  # a speaker may be called `del`
        tree = sources.parsed([Line(draft.line, f"{target} {operator} ({value.strip()}\n)")])[0]
    except Invalid:
        if SETTINGS.match(name):
            return
        raise
    if isinstance(tree, ast.Assign) and not item:
        made = character_of(draft, tree.value) if keyword == "default" else None
        if made and made.computed:  # which takes the values that the game begins with
            foresee(draft, name, made)
        elif not SETTINGS.match(name) and bind(draft, name, tree.value):
            return
        tree.targets = [ast.Name(name, ast.Store())]
    sets = name if isinstance(tree, ast.Assign) and not item else ""
    is_default = keyword == "default" and bool(sets)
    draft.early.append(Early(draft.priority + int(priority or 0), draft.line, tree, sets, is_default))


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
        return False
    return True


def _init_python(draft: Draft, lines: list[Line], *, hidden: bool = False) -> None:
    """One statement. If it cannot be read, that is an error only where the story needs what it names."""
    draft.line = lines[0].number
    try:
        trees = sources.hidden(lines[0]) if hidden else sources.parsed(lines)
    except Invalid as error:
        inner = lines[:1] if keyword_of(lines[0].text) in ("def", "class") else Line(0, "", lines).walk()
        names = (found[1] or found[2] for each in inner if (found := _NAMING.match(each.text)))
        guess = ast.Assign([ast.Name(name, ast.Store()) for name in names], ast.Constant(None))
        draft.early.append(Early(draft.priority, draft.line, guess, refusal=error))
        return
    for tree in trees:
        with suppress(Invalid):
            if _declares(draft, tree):
                continue
        for node in () if isinstance(tree, ast.Assign) else ast.walk(tree):
            with suppress(Invalid):
                if isinstance(node, ast.Assign) and (made := character_of(draft, node.value)):
                    foresee(draft, whole_name(node.targets[0]), made)
        draft.early.append(Early(draft.priority, draft.line, tree))


def _declares(draft: Draft, tree: ast.stmt) -> bool:
    """Whether a statement only names a character, a look or a sound. If so, it has been read."""
    match tree:
        case ast.Assign([target], value) if name := dotted(target).removeprefix("store."):
            return not SETTINGS.match(name) and bind(draft, name, value)
        case ast.Expr(ast.Call(function) as call) if dotted(function) == "renpy.music.register_channel":
            given = arguments(call, "name", "mixer", "loop")
            draft.channels[text_in(given.get("name")) or ""] = number_of(given.get("loop")) != 0
            return True
        case ast.Expr(ast.Call(function) as call) if dotted(function) == "renpy.register_statement":
            draft.keywords.add(keyword_of(text_in(arguments(call, "name").get("name")) or "") or None)
        case ast.Expr(ast.Call() as call):
            return showing.declare_call(draft, call)
    return False
