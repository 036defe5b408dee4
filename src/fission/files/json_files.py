"""Reads JSON as people write it, and says on which line it is wrong."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec

from fission.core.problems import BadInput, bad_input, message

DEEPEST = 100
_NESTS = {list, dict}
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = re.compile(rf"{_STRING}|(//[^\n]*|/\*.*?(?:\*/|\Z))", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"{_STRING}|(,)(?=\s*+[\]}}])")
_TOKEN = re.compile(rf"{_STRING}|[\[\]{{}},\n]|[\w.+-]+")
_BRACKET = re.compile(rf"{_STRING}|[\[\]{{}}]")


def parse_json(text: str, file: str, first_line: int = 1) -> Any:
    """Decode JSON, in which comments and trailing commas are allowed. Raises `BadInput`."""
    with suppress(msgspec.DecodeError, RecursionError):
        data = msgspec.json.decode(text)
        if text.count("[") + text.count("{") <= DEEPEST or _is_shallow(data):
            return data
    if not text.strip():
        raise bad_input(file, first_line, message("the file is empty"))
    text = without_trailing_commas(without_comments(text))
    depth = 0
    for offset, depth in _depths(text):
        if depth > DEEPEST:
            raise too_deep(file, first_line + text.count("\n", 0, offset))
    try:
        data = json.loads(text)
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()  # refuses NaN and half characters
    except json.JSONDecodeError as error:
        cut_short = (depth > 0 and not text.rstrip().endswith(("}", "]"))) or error.pos >= len(text.rstrip())
        trouble = message("this is not valid JSON: {reason}", reason=error.msg)
        line = first_line + error.lineno - 1
        raise bad_input(file, line, message("the file is cut short") if cut_short else trouble) from None
    except ValueError as error:
        line = first_line + text.count("\n", 0, _first_bad_value(text))
        raise bad_input(file, line, message("this is not valid JSON: {reason}", reason=error)) from None
    return data


def _first_bad_value(text: str) -> int:
    """Where a text holds what Python's own parser lets through, and JSON forbids."""
    for token in _TOKEN.finditer(text):
        try:
            if token[0] not in "[]{},\n":
                msgspec.json.decode(token[0])
        except (msgspec.DecodeError, UnicodeError):
            return token.start()
    return 0


def too_deep(file: str, line: int) -> BadInput:
    return bad_input(file, line, message("the nesting is past the limit of {limit} levels", limit=DEEPEST))


def _is_shallow(data: Any) -> bool:
    level: list[Any] = [[data]]
    for _ in range(DEEPEST + 1):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if type(inner) in _NESTS
        ]
        if not level:
            return True
    return False


def without_comments(text: str) -> str:
    """JSON with spaces in the place of its comments."""
    return _COMMENT.sub(_blank, text)


def without_trailing_commas(text: str) -> str:
    """JSON that has no comments, with a space in the place of each trailing comma."""
    return _TRAILING_COMMA.sub(_blank, text)


def _blank(match: re.Match[str]) -> str:
    """Keep a string, and turn anything else into as many spaces and line ends."""
    return re.sub(r"[^\n]", " ", match[0]) if match[1] else match[0]


def _depths(text: str) -> Iterator[tuple[int, int]]:
    depth = 0
    for match in _BRACKET.finditer(text):
        depth += (match[0] in ("[", "{")) - (match[0] in ("]", "}"))
        yield match.start(), depth


def stated_format(text: str) -> str | None:
    """Which of our formats a text says that it is, such as `fission-save`. The rest may be damaged."""
    start = without_comments(text[:1000])
    stated = re.match(r'\s*\{[^{]{0,400}"(fission-(?:save|replay|settings|progress))"', start)
    return stated[1] if stated else None


def expect_format(text: str, kind: str, file: str) -> None:
    if (stated := stated_format(text)) not in (None, kind):
        raise bad_input(
            file, 1, message("this is a {stated} file, not a {kind} file", stated=stated, kind=kind)
        )


def check_version(data: object, kind: str, newest: int, file: str) -> None:
    """Refuse a file that is not of this kind, or that only a later release can read."""
    if not isinstance(data, dict) or data.get("format") != kind or not isinstance(data.get("version"), int):
        raise bad_input(file, 1, message("this is not a {kind} file", kind=kind))
    if data["version"] > newest:
        newer = message(
            "this comes from a newer version of The Fission (format {version}); upgrade to open it",
            version=data["version"],
        )
        raise bad_input(file, 1, newer)


@contextmanager
def blaming_values(text: str, file: str) -> Iterator[None]:
    """Turn a `ValidationError` within the block into a problem at the line where its keys lead."""
    try:
        yield
    except msgspec.ValidationError as error:
        offset = 0
        for key in re.findall(r"\.(\w+)", str(error).rpartition("`$")[2]):
            offset = max(offset, text.find(f'"{key}"', offset))
        trouble = message("a value is missing or out of range: {reason}", reason=error)
        raise bad_input(file, text.count("\n", 0, offset) + 1, trouble) from None


def lines_of_values(text: str) -> dict[tuple[str | int, ...], int]:
    """The line of every value in a valid file, by the keys and indexes that lead to it."""
    lines: dict[tuple[str | int, ...], int] = {}
    path: list[str | int] = []
    line, expects_key = 1, False
    for token in _TOKEN.findall(without_comments(text)):
        if token == "\n":
            line += 1
        elif token in ("]", "}"):
            path.pop()
        elif token == ",":
            expects_key = isinstance(last := path[-1], str)
            path[-1] = last if isinstance(last, str) else last + 1
        elif expects_key and token.startswith('"'):
            path[-1], expects_key = json.loads(token), False
            lines[tuple(path)] = line
        else:
            lines.setdefault(tuple(path), line)
            expects_key = token == "{"
            path += [""] if expects_key else [0] if token == "[" else []
    return lines
