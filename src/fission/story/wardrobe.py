"""Chooses among a tag's images by their attributes."""

from collections.abc import Iterator, Mapping, Sequence

SIDE = "side"


class Wardrobe:
    def __init__(self) -> None:
        #: For each tag, the names of its images.
        self.names: dict[str, list[str]] = {}
        #: For each layered image its attributes, each with those that cannot be worn with it.
        self.layered: dict[str, Mapping[str, frozenset[str]]] = {}

    def add(self, name: str) -> None:
        self.names.setdefault(name.partition(" ")[0], []).append(name)

    def image_for(self, wanted: Sequence[str], shown: str) -> str | None:
        """The image with all the wanted attributes, in any order, and the most of those that are on show."""
        exact = " ".join(wanted)
        if exact in self.names.get(wanted[0], ()) and exact not in self.layered:
            return exact
        return self.closest(wanted, shown)

    def closest(self, wanted: Sequence[str], shown: str) -> str | None:
        needed = {word for word in wanted if not word.startswith("-")}
        kept = set(shown.split()) - {word[1:] for word in wanted if word.startswith("-")}
        return max(self._fitting(wanted[0], needed, kept), key=lambda name: name.count(" "), default=None)

    def _fitting(self, tag: str, needed: set[str], kept: set[str]) -> Iterator[str]:
        for name in self.names.get(tag, ()):
            words, rivals = set(name.split()), self.layered.get(name, {})
            if words <= needed | kept and needed - words <= rivals.keys():
                worn = needed - words
                worn |= {each for each in (kept - words) & rivals.keys() if not rivals[each] & worn}
                yield " ".join([name, *sorted(worn)])

    def could_show(self, wanted: Sequence[str]) -> bool:
        """Whether any image has these attributes, among others."""
        needed = {word for word in wanted if not word.startswith("-")}
        names = self.names.get(wanted[0], ())
        return any(needed <= {*name.split(), *self.layered.get(name, ())} for name in names)

    def layered_in(self, image: str) -> str | None:
        """The layered image that this name starts with."""
        return max(
            (each for each in self.layered if f"{image} ".startswith(f"{each} ")), key=len, default=None
        )
