"""Plurals, and the words that say how many."""

from collections.abc import Iterator

from fission.adventure.common.phrases import Phrase
from fission.adventure.standard.world import StandardThing

#: The count that stands for as many as there are.
ALL = 0
_ENGLISH = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBERS = {
    word: n for n, word in enumerate(f"{_ENGLISH} sixteen seventeen eighteen nineteen twenty".split(), 1)
}
_DIGITS = {word: n for n, word in enumerate("一二三四五六七八九", 1)} | {"两": 2}
_EVERY = (("all",), ("both",), ("every",), ("each",), ("所", "有"), ("全", "部"))
#: What stands between a number and its noun.
_MEASURES = {"of", *"个枚只把张根块本件条颗支瓶片粒盏位的"}
_IRREGULAR = {"man": "men", "woman": "women", "child": "children", "mouse": "mice", "knife": "knives"}
_IRREGULAR |= {"tooth": "teeth", "foot": "feet", "leaf": "leaves", "loaf": "loaves", "fish": "fish"}


def plural_of(thing: StandardThing) -> str:
    """`tins of ham` for `tin of ham`, unless the file says otherwise."""
    return thing.plural or regular_plural(thing.name)


def regular_plural(name: str) -> str:
    head, joint, tail = name.partition(" of ")
    before, space, word = head.rpartition(" ")
    if word in _IRREGULAR:
        word = _IRREGULAR[word]
    elif word.endswith(("ss", "us", "x", "ch", "sh")):
        word += "es"
    elif word.endswith("y") and word[-2:-1] not in "aeiou":
        word = f"{word[:-1]}ies"
    elif word.isascii() and not word.endswith("s"):
        word += "s"
    return before + space + word + joint + tail


def singulars(words: Phrase) -> Iterator[Phrase]:
    """What the words may be the plural of."""
    *before, last = words
    for ending, stem in (("s", ""), ("es", ""), ("ies", "y")):
        if last.endswith(ending) and len(last) > len(ending) + 1:
            yield *before, last.removesuffix(ending) + stem


def counted(words: Phrase) -> tuple[int, Phrase] | None:
    """The number that the words begin with, and the noun after it."""
    first, count, length = words[0], None, 1
    if every := next((each for each in _EVERY if words[: len(each)] == each), None):
        count, length = ALL, len(every)
    elif first.isdecimal() and len(first) < 7:
        count = int(first) or None
    elif first in _NUMBERS:
        count = _NUMBERS[first]
    elif "十" in words[:2] and (first == "十" or first in _DIGITS):
        length = words.index("十") + 1
        units = _DIGITS.get("".join(words[length : length + 1]), 0)
        count, length = 10 * _DIGITS.get(first, 1) + units, length + bool(units)
    else:
        count = _DIGITS.get(first)
    rest = words[length:]
    rest = rest[1:] if rest[1:] and rest[0] in _MEASURES else rest
    return (count, rest) if count is not None and rest else None
