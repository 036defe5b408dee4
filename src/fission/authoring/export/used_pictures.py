"""Works out which files some pictures can be made of, whatever the story's variables hold."""

import ast
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from fnmatch import fnmatchcase
from glob import escape

from fission.authoring.export.comments import rpy_without_comments
from fission.core.expressions import parse_tree, variable
from fission.core.problems import Invalid
from fission.story.depiction import BOUND, file_named
from fission.story.displayables import Computed, Look, Named, file_key, image_key, parts_of
from fission.story.rpy.draft import text_in
from fission.story.rpy.lines import STRING
from fission.story.rpy.media import PICTURES
from fission.story.script import Script

#: What stands for a value in a text that is filled in.
_GAP = re.compile(r"\[.*?\]|\{.*?\}|%(?:\(\w+\))?[-\d.]*[sdifx]")
_SPELT = re.compile(rf"(\+\s*)?({STRING})(?=(\s*\+)?)")
_IMAGE = re.compile(r"^( *+)(?:layered)?image\s.*(?:\n(?:\1[ \t].*|\r?$))*+", re.MULTILINE)
_LOADABLE = re.compile(r"\brenpy\.loadable\b")
_MOST_PATTERNS = 50
_LONGEST_CALL = 300


def names_in(script: Script, looks: Iterable[Look], code: Collection[str]) -> set[str]:
    """The images and files that they lead to. A variable may hold any that a string in the `code` makes."""
    names, waiting = set[str](), [part for look in looks for part in parts_of(look)]
    tried: set[str] = set()
    while waiting:
        for pattern in _patterns_of(script, waiting.pop()) - tried:
            tried.add(pattern)
            for name in _matches(script, _spelt(code) if pattern == "*" else [pattern]):
                declared = name if name in script.looks else script.wardrobe.layered_in(name)
                waiting += parts_of(script.looks[declared]) if declared and declared not in names else ()
                names |= {name, declared or name}
    return names


def files_of(script: Script, names: Iterable[str]) -> set[str]:
    found = (file_named(script, name) for name in names if not _is_hidden(script, name))
    return {each.path for each in found if each}


def files_asked_for(script: Script, code: Iterable[str]) -> set[str]:
    """The paths of all that a `renpy.loadable` in the `code` could ask about."""
    rests = (rest for text in code for rest in _LOADABLE.split(text)[1:])
    patterns = {file_key(pattern) for rest in rests for pattern in _first_argument(rest)}
    patterns |= {f"*/{each}" for each in patterns}  # for its `directory`
    return {path for key, path in script.paths.items() if any(fnmatchcase(key, each) for each in patterns)}


def _first_argument(rest: str) -> set[str]:
    """Patterns for it, from the text that follows a function's name."""
    for end in re.finditer(r"\)", rest[:_LONGEST_CALL]):
        with suppress(Invalid):
            match parse_tree(f"_{rest[: end.end()]}"):
                case ast.Call(ast.Name(), [first, *_]):
                    return _results(first)
    return {"*"}


def _is_hidden(script: Script, name: str) -> bool:
    """Whether a declared image takes the place of the file that has its name."""
    return name in script.looks and Named(name) not in list(parts_of(script.looks[name]))


def _patterns_of(script: Script, look: Look) -> set[str]:
    match look:
        case Named(name, fills):
            return {_pattern(name) if fills else escape(name)}
        case Computed(name) if (bound := f"{BOUND}{variable(name.tree)}") in script.looks:
            return {bound}
        case Computed(name):
            return {re.sub(r"\*+", "*", each) for each in _results(name.tree)}
    return set()


def _pattern(text: str) -> str:
    return "*".join(map(escape, _GAP.split(text)))


def _results(node: ast.expr) -> set[str]:
    """Patterns for all that an expression could give."""
    parts: list[ast.expr] = []
    match node:
        case ast.BinOp(left, ast.Mod()) | ast.Call(ast.Attribute(left, "format")) if text := text_in(left):
            return {_pattern(text)}
        case ast.Constant(str(text)):
            return {escape(text)}
        case ast.IfExp(_, body, otherwise):
            return _results(body) | _results(otherwise)
        case ast.BinOp(left, ast.Add(), right):
            parts = [left, right]
        case ast.JoinedStr(values):
            parts = values
    results = {"" if parts else "*"}
    for part in parts:
        results = {start + end for end in _results(part) for start in results}
        results = results if len(results) <= _MOST_PATTERNS else {"*"}
    return results


def _spelt(code: Iterable[str]) -> set[str]:
    """Patterns for the strings outside `image` statements. One that starts with a gap says too little."""
    found = (each for text in code for each in _SPELT.findall(_IMAGE.sub("", rpy_without_comments(text))))
    patterns = (
        "*" * bool(before) + _pattern(text[1:-1]) + "*" * bool(after) for before, text, after in found
    )
    return {each for each in patterns if not each.startswith("*") and len(each) < 200}


def _matches(script: Script, patterns: Iterable[str]) -> set[str]:
    """The keys of the images and files that fit any of these patterns."""
    files = [key for key in script.paths if key.rpartition(".")[2] in PICTURES]
    names = [*script.looks, *script.images, *files, *(each.removeprefix("images/") for each in files)]
    found = set()
    for pattern in patterns:
        if pattern in script.looks:
            found.add(pattern)
        elif "*" not in pattern and "[" not in pattern:
            found.add(image_key(pattern) if "." not in pattern else file_key(pattern))
        else:
            key = file_key(pattern)
            found.update(name for name in names if fnmatchcase(name, key))
            found.update(name for name in script.wardrobe.layered if key.startswith(f"{name} "))
    return found
