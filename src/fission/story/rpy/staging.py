"""Parts a statement into its clauses."""

import re

from fission.story.rpy.lines import STRING

_PIECE = re.compile(rf"{STRING}|[(\[{{]|[)\]}}]|[^\s\"'`()\[\]{{}}]+")


def clauses(code: str, keywords: tuple[str, ...]) -> dict[str, str]:
    """The code after each keyword that is outside strings and brackets. What comes first is under ``."""
    found, keyword, start, depth = {}, "", 0, 0
    for piece in _PIECE.finditer(code):
        depth += (piece[0] in "([{") - (piece[0] in ")]}")
        if not depth and piece[0] in keywords:
            found[keyword] = code[start : piece.start()].strip()
            keyword, start = piece[0], piece.end()
    return found | {keyword: code[start:].strip()}
