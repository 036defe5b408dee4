"""Parts a line into its commands."""

import re

LONGEST_LINE = 2000
_MOST_CUTS = 20
_STOP = r"(?<!\bmr)(?<!\bmrs)(?<!\bms)(?<!\bdr)(?<!\bst)\.(?!\d)|[;\n。；]"
_THEN = r"[,，]?\s*+(?:\b(?:and )?then\b|然后|接着)"
_HARD = re.compile(rf"(?:[^\S\n]*+(?:{_STOP}|{_THEN}))++\s*+", re.IGNORECASE)
_SOFT = re.compile(r"\s*+(?:,\s*+and\b|[,，]再?|\band\b|并且|并|再)\s*+", re.IGNORECASE)


#: Speech, which runs to the end of the line if its double quote is never closed.
_QUOTED = re.compile(
    r"""(?<![A-Za-z0-9])"[^"\n]*+"?|“[^”\n]*+”?|「[^」\n]*+」?|(?<!\w)['‘](?:[^'’\n]|(?<=\w)['’](?=\w))*+['’]"""
)


def quotations(line: str) -> list[str]:
    return _QUOTED.findall(line[:LONGEST_LINE])


def first_steps(line: str, *, quotes: bool = False) -> list[tuple[str, str]]:
    """Each way to take one command off a line, with what is left.

    A full stop or `then` always ends one. A comma or `and` may, which is tried afterwards, the last first.
    With `quotes`, nothing within them does.
    """
    line = line[:LONGEST_LINE].strip()
    line = line[start.end() :] if (start := _HARD.match(line)) else line
    bare = _QUOTED.sub(lambda speech: '"' * len(speech[0]), line) if quotes else line
    stop = _HARD.search(bare)
    head, rest = (line[: stop.start()], line[stop.end() :]) if stop else (line, "")
    soft = [
        (head[: cut.start()], line[cut.end() :]) for cut in _SOFT.finditer(bare[: len(head)]) if cut.start()
    ]
    return [(head, rest), *reversed(soft[:_MOST_CUTS])]
