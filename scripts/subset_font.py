"""Cuts the bundled font out of Noto Sans CJK: subset_font.py NotoSansCJK-Regular.ttc. Needs fonttools."""

import sys
from pathlib import Path

from fontTools import subset, ttLib

TARGET = Path(__file__).parents[1] / "src" / "fission" / "content" / "fonts" / "NotoSansSC-Common.otf"
#: Latin, Greek, Cyrillic, punctuation, arrows, shapes, kana and full-width forms.
BLOCKS = [
    (0x20, 0x24F),
    (0x370, 0x4FF),
    (0x2010, 0x203B),
    (0x2190, 0x2199),
    (0x25A0, 0x266F),
    (0x3000, 0x312F),
    (0xFF01, 0xFF5E),
]


def characters(encoding, first, last):
    pairs = (code.to_bytes(2) for code in range(first, last + 1))
    return {
        ord(text) for pair in pairs if len(text := pair.decode(encoding, "ignore")) == 1 and text > "\x7f"
    }


def main():
    font = next(
        each for each in ttLib.TTCollection(sys.argv[1]) if each["name"].getDebugName(1).endswith("CJK SC")
    )
    wanted = characters("gb2312", 0xB0A1, 0xF7FE) | characters("big5", 0xA440, 0xC67E)
    wanted |= {code for first, last in BLOCKS for code in range(first, last + 1)}
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, name_IDs=["*"]))
    cutter.populate(unicodes=wanted)
    cutter.subset(font)
    font.save(TARGET)


if __name__ == "__main__":
    main()
