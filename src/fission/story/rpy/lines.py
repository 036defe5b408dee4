"""Cuts a `.rpy` file into logical lines, and nests them in blocks by their indentation."""

import re
from collections.abc import Iterator

from msgspec import Struct

from fission.core.problems import Invalid, Report, message
from fission.core.text import printable

DEEPEST_BLOCK = 50
LONGEST_LINE = 20_000
#: Of a line of Python, which may spell out a large table.
LONGEST_CODE = 2_000_000

#: A string in any of its quotes. Curly ones are what a word processor makes of straight ones.
STRING = (
    r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"""'
    r"|'''(?:[^'\\]++|\\[\s\S]|'(?!''))*+'''"
    r"|```(?:[^`\\]++|\\[\s\S]|`(?!``))*+```"
    r'|"(?:[^"\\]++|\\[\s\S])*+"'
    r"|'(?:[^'\\]++|\\[\s\S])*+'"
    r"|`(?:[^`\\]++|\\[\s\S])*+`"
)
_TOKEN = re.compile(
    rf"(?P<plain>[^\"'`“„＂#()\[\]{{}}\\\n]++)|(?P<end>\n)|(?P<string>{STRING})|(?P<comment>#.*)"
    r"|(?P<open>[(\[{])|(?P<close>[)\]}])|(?P<joint>\\[ \t]*\n)"
    r"|[“„＂](?P<curly>.*?)[”“＂](?= ++“|[^”“＂\n]*+\n)|(?P<other>\\)|(?P<stray>.)"
)
_CODE = re.compile(r"\$|(define|default|return)\s|[\w.]{1,200}\s*[=(\[]")
_INIT_ONE = re.compile(r"init\s++(?:[-+]?\d++\s*+)?+(?=\$|(?!python\b|offset\b)\w)")
_INDENT = re.compile(r"[^\S\n]*")
_SPACES = str.maketrans("\t\u3000\xa0：", "   :")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{1,4}|[\s\S])")
_ESCAPED = {"n": "\n", "{": "{{", "[": "[[", "%": "%%"}
#: What parts the lines of a string in triple quotes, by the words of `rpy monologue`.
MONOLOGUES = {"double": r"\n\s*\n", "single": r"\n", "none": ""}
_GAPS = re.compile(r"[ \t\n]{2,}|[\t\n]")


class Line(Struct):
    number: int
    text: str  # without its indentation and comment
    block: list["Line"] = []

    def walk(self) -> Iterator["Line"]:
        yield self
        for inner in self.block:
            yield from inner.walk()


def read_blocks(text: str, first: int, report: Report) -> list[Line]:
    """The lines at the left edge, each with its block. They are numbered from `first`."""
    top: list[Line] = []
    stack: list[tuple[int, list[Line]]] = []
    lines = list(_logical_lines(text + "\n", first, report))
    if lines and lines[0][0] > min(indent for indent, _ in lines):
        report.error(lines[0][1].number, message("the first line is indented; move it to the left edge"))
    for indent, line in lines:
        stack = stack or [(indent, top)]
        if indent > stack[-1][0] and len(stack) > DEEPEST_BLOCK:
            report.error(line.number, message("blocks nest past the limit of {limit}", limit=DEEPEST_BLOCK))
        elif indent > stack[-1][0]:
            stack.append((indent, stack[-1][1][-1].block))
        while indent < stack[-1][0]:
            if len(stack) == 1:  # which is the first line's fault
                stack[0] = (indent, top)
            elif indent > stack[-2][0]:
                report.error(line.number, message("this line is indented unlike any above it; line it up"))
                stack[-1] = (indent, stack[-1][1])
            else:
                stack.pop()
        stack[-1][1].append(line)
    return list(map(_unfolded, top))


def _unfolded(line: Line) -> Line:
    """`init` before a statement is a block of that one statement."""
    if head := _INIT_ONE.match(line.text):
        return Line(
            line.number, f"{head[0].rstrip()}:", [Line(line.number, line.text[head.end() :], line.block)]
        )
    return line


def _logical_lines(text: str, number: int, report: Report) -> Iterator[tuple[int, Line]]:
    start = 0
    while start < len(text):
        margin = _INDENT.match(text, start)
        assert margin
        try:
            code, end = _logical_line(text, margin.end())
        except Invalid as error:
            report.error(number, error.message)
            code, end = "pass", text.index("\n", start) + 1
        if code:
            yield len(margin[0].replace("\u3000", "  ").expandtabs(4)), Line(number, code)
        number += text.count("\n", start, end)
        start = end


def _logical_line(text: str, start: int) -> tuple[str, int]:
    """The code of one line, which runs on inside a string or brackets, and where that line ends."""
    code, depth = "", 0
    for token in _TOKEN.finditer(text, start):
        kind, piece = token.lastgroup, token[0]
        if kind == "plain":
            piece = piece if piece.isascii() and "\t" not in piece else piece.translate(_SPACES)
        elif kind == "end" and depth <= 0:
            return code.rstrip(), token.end()
        elif kind == "stray" or (kind == "string" and "\n" in piece and text[token.end()].isalpha()):
            raise Invalid(message('the quote is never closed; end the text with "'))
        elif kind in ("comment", "joint"):
            piece = " "
        elif kind == "curly":
            piece = '"{}"'.format(re.sub(r'(?<!\\)"', r"\\\"", token["curly"]))
        depth += (kind == "open") - (kind == "close")
        code += piece
        if len(code) > (limit := LONGEST_LINE if len(code) <= LONGEST_LINE else _limit_of(code)):
            raise Invalid(message("the limit is {limit} characters a line", limit=limit))
    if depth <= 0:
        return code.rstrip(), len(text)
    raise Invalid(message("a bracket is never closed"))


def _limit_of(code: str) -> int:
    return LONGEST_CODE if _CODE.match(code) else LONGEST_LINE


def is_string(token: str) -> bool:
    return len(token) > 1 and token[0] in "\"'`"


def paragraphs(token: str, monologue: str = "double") -> list[str]:
    """The text of a string. One in triple quotes has paragraphs, unless it is raw."""
    is_raw, token = token[0] == "r", token.removeprefix("r")
    quotes = 3 if len(token) >= 6 and token[:3] == 3 * token[0] else 1
    text = token[quotes:-quotes]
    if is_raw:
        return ["\n".join(map(printable, text.split("\n")))]
    if quotes == 1:
        return [_unescaped(text)]
    if monologue == "none":
        return ["\n".join(_unescaped(each.strip()) for each in text.strip().split("\n"))]
    return [_unescaped(each.strip()) for each in re.split(MONOLOGUES[monologue], text) if each.strip()] or [
        ""
    ]


def unquoted(token: str) -> str:
    return " ".join(paragraphs(token))


def _unescaped(text: str) -> str:
    if "  " in text or not text.isprintable():
        text = printable(_GAPS.sub(" ", text))
    return _ESCAPE.sub(_escaped, text) if "\\" in text else text


def _escaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return printable(chr(int(code[1:], 16))) if len(code) > 1 else _ESCAPED.get(code, code)
