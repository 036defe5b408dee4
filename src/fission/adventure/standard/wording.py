"""Settles what the marks of a text come to at one moment."""

from fission.adventure.common.marks import Cases, Pieces, Slot, Variety, case_key
from fission.adventure.standard.rules import Code, Marked
from fission.adventure.standard.surroundings import Surroundings
from fission.core.expressions import Walker
from fission.core.problems import Invalid, message
from fission.core.streams import Stream, stream
from fission.core.values import Value

_LONGEST_VALUE = 10_000


def values_in(scene: Surroundings, text: str) -> dict[str, str]:
    """What each mark that is reached comes to. Each `[one of]` among them moves on. Raises `BadInput`."""
    if not (marked := scene.world.marked.get(text)):
        return {}
    (wording := _Wording(scene, marked)).settle(marked.pieces)
    return wording.values


class _Wording:
    """A text changes no variable, and has dice of its own, so rewording one never changes the game."""

    def __init__(self, scene: Surroundings, marked: Marked) -> None:
        self._scene, self._marked = scene, marked
        self._walker = Walker(self)
        self._dice = stream(scene.seed, f"adventure text {marked.id}", scene.now.turns)
        self.values: dict[str, str] = {}

    def read(self, name: str) -> Value:
        return self._scene.read(name)

    def write(self, name: str, value: Value) -> None:
        raise Invalid(message("a text cannot change {name}; do that in a rule's `do`", name=name))

    def dice(self) -> Stream:
        return self._dice

    def _value(self, code: Code) -> Value:
        try:
            return self._walker.value(code.expression)
        except Invalid as error:
            raise self._scene.world.fault(code.at, error.message) from None

    def settle(self, pieces: Pieces) -> None:
        for piece in pieces:
            match piece:
                case Slot(source) if source in self._marked.codes and source not in self.values:
                    self.values[source] = self._shown(source)
                case Cases(branches):
                    self.settle(next((each for test, each in branches if not test or self._holds(test)), []))
                case Variety(key, _, phrases):
                    self.values[key] = str(picked := self._pick(piece))
                    self.settle(phrases[picked])

    def _shown(self, source: str) -> str:
        scene, name = self._scene, source.strip()
        if name == "topic":
            return scene.action.topic
        if (key := scene.meant(name)) in scene.world.rooms:
            return scene.world.rooms[key].name
        if key != name or key in scene.world.things:
            return scene.name(key)
        return str(self._value(self._marked.codes[source]))[:_LONGEST_VALUE]

    def _holds(self, condition: str) -> bool:
        if (key := case_key(condition)) not in self.values:
            self.values[key] = "yes" if self._value(self._marked.codes[key]) else ""
        return bool(self.values[key])

    def _pick(self, variety: Variety) -> int:
        """At random, no phrase comes twice running."""
        varied, key, count = self._scene.now.varied, f"{self._marked.id} {variety.key}", len(variety.phrases)
        last = varied.get(key)
        if variety.order == "at random":
            picked = self._dice.below(count) if last is None else last + 1 + self._dice.below(count - 1 or 1)
        else:
            picked = 0 if last is None else min(last + 1, count - 1 if variety.order == "stopping" else count)
        varied[key] = picked % count
        return varied[key]
