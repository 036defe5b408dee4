"""Where a line of English, Chinese or Japanese may be broken."""

import re
from collections.abc import Callable

_WIDE = "\u1100-\u11ff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uff60\U00020000-\U0003ffff"
_SMALL_KANA = "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰ-ㇿｧ-ｰ"
_CLOSERS = f"，。、；：！？）」』》〉】〕”’…‥・ー々〜ゝゞヽヾ,.;:!?){_SMALL_KANA}\u3099\u309a\u1160-\u11ff"
_OPENERS = "（「『《〈【〔“‘("
#: `_WIDE` is named only once, since compiling it is a good part of the start-up.
_UNBREAKABLE = re.compile(rf"[{_OPENERS}]*(?:[^ {_WIDE}]+|[^ ])[{_CLOSERS}]*| +")


def unbreakables(text: str) -> list[str]:
    """Words, runs of spaces, and wide characters with the punctuation that clings to them."""
    return _UNBREAKABLE.findall(text)


def wrap_by(text: str, room: float, measure: Callable[[str, int], float]) -> list[str]:
    """Break at spaces, and between Chinese characters. A word wider than the line is cut.

    `measure` is given a piece of the text, and where it starts.
    """
    lines, used, at = [""], 0.0, 0
    for word in unbreakables(text):
        for piece in word if measure(word, at) > room else [word]:
            wide, at = measure(piece, at), at + len(piece)
            if (used := used + wide) <= room:
                lines[-1] += piece
            elif not piece.isspace():
                lines.append(piece)
                used = wide
    return lines
