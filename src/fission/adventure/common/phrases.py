"""Words as the parser compares them."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Generic, TypeVar

T = TypeVar("T")

#: Folded words. Chinese and Japanese have a word to a character, so they need no spaces.
Phrase = tuple[str, ...]

_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\s\u3040-\u30ff\u3400-\u9fff]+")
_STROKES = str.maketrans("łđøıħ", "ldoih")
_LONGEST_IGNORED = 4


@lru_cache(maxsize=8192)
def phrase(text: str) -> Phrase:
    """The words of a text, with case folded. Punctuation and hyphens part words."""
    folded = unicodedata.normalize("NFKC", text.casefold()).casefold()
    return tuple(_WORD.findall("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in folded)))


@lru_cache(maxsize=8192)
def unaccented(words: Phrase) -> Phrase:
    parted = (unicodedata.normalize("NFD", word).translate(_STROKES) for word in words)
    return tuple(re.sub("[\u0300-\u036f]", "", word) for word in parted)


def after_ignored(words: Phrase, ignored: Collection[Phrase]) -> Phrase:
    """The words after the ignored phrase that they begin with, if they do."""
    lengths = range(min(_LONGEST_IGNORED, len(words)), 0, -1)
    return next((words[n:] for n in lengths if unaccented(words[:n]) in ignored), words)


def without(words: Phrase, ignored: Collection[Phrase]) -> Phrase:
    kept = []
    while words:
        if (rest := after_ignored(words, ignored)) == words:
            kept.append(words[0])
            rest = words[1:]
        words = rest
    return tuple(kept)


def contains(words: Phrase, part: Phrase) -> bool:
    return bool(part) and f" {' '.join(unaccented(part))} " in f" {' '.join(unaccented(words))} "


@lru_cache(maxsize=8192)
def singular(words: Phrase) -> Phrase:
    """Drop the final s of each word. That is rough, and serves if both sides of a comparison have it done."""
    return tuple(word[:-1] if word.endswith("s") and len(word) > 3 else word for word in words)


def as_typed(ending: Phrase, line: str) -> str:
    """The end of a line that folds to these words, with its case and punctuation."""
    tails = (line[start:] for start in range(len(line)) if ending)
    return next((tail.strip() for tail in tails if phrase(tail) == ending), spelt(ending))


def spelt(words: Phrase) -> str:
    return re.sub(r"(?<=[\u3040-\u9fff]) (?=[\u3040-\u9fff])", "", " ".join(words))


def nearest(word: str, known: list[str], likeness: float = 0.65) -> str:
    return next(iter(get_close_matches(word[:60], [each.lower() for each in known], 1, likeness)), "")


class Lexicon(Generic[T]):
    """Phrases and what they mean. A missing or added accent is forgiven where that is unambiguous."""

    def __init__(self, entries: Iterable[tuple[Phrase, T]]) -> None:
        self._exact: dict[Phrase, list[T]] = {}
        self._loose: dict[Phrase, list[Phrase]] = {}
        for words, meaning in entries:
            if words and words not in self._exact:
                self._loose.setdefault(unaccented(words), []).append(words)
            if words and meaning not in self._exact.setdefault(words, []):
                self._exact[words].append(meaning)
        self.longest = max(map(len, self._exact), default=0)

    def get(self, words: Phrase) -> list[T]:
        """The meanings, in the order in which they were given."""
        if words in self._exact:
            return self._exact[words]
        near = [self._exact[each] for each in self._loose.get(unaccented(words), [])]
        return near[0] if near and all(each[0] == near[0][0] for each in near) else []

    def starting(self, words: Phrase) -> list[tuple[T, Phrase]]:
        """Each way in which these words begin with a phrase, the longest first, with what is left."""
        lengths = range(min(self.longest, len(words)), 0, -1)
        return [(found[0], words[length:]) for length in lengths if (found := self.get(words[:length]))]

    def spellings(self) -> list[str]:
        return [spelt(words) for words in self._exact]
