"""`globals()`, which is the store's variables as a dictionary."""

from collections.abc import Iterator, MutableMapping
from typing import TYPE_CHECKING

from fission.core.values import Value
from fission.story.python.values import Named

if TYPE_CHECKING:
    from fission.story.python.machine import Machine

GLOBALS = Named("<globals>")


class StoreTable(MutableMapping[str, Value]):
    def __init__(self, machine: "Machine") -> None:
        self._machine = machine

    def _name(self, key: str) -> str:
        return self._machine.member(Named("store"), key)

    def __getitem__(self, key: str) -> Value:
        try:
            return self._machine.scope.look_up(self._name(key))
        except NameError:
            raise KeyError(key) from None

    def __setitem__(self, key: str, value: Value) -> None:
        self._machine.scope.write(self._name(key), value)

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        self._machine.scope.forget(key)

    def __iter__(self) -> Iterator[str]:
        raise TypeError("globals() cannot be listed")

    def __len__(self) -> int:
        raise TypeError("globals() cannot be listed")


def opened(machine: "Machine", whole: Value) -> Value:
    """What to look an item up in."""
    return StoreTable(machine) if type(whole) is Named and whole == GLOBALS else whole
