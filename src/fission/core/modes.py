"""The modes by name, and tables that import what belongs to a mode only when it is asked for."""

from collections.abc import Iterator, Mapping
from enum import Enum
from importlib import import_module
from typing import TypeVar

T = TypeVar("T")


class Mode(Enum):
    """Each value names the mode in the JSON protocol, in `enter MODE PACK`, and in `modes/`."""

    WASTELAND = "wasteland"
    STORY = "story"
    DUNGEON = "dungeon"
    ADVENTURE = "adventure"
    SIEGE = "siege"
    CAVE = "cave"


class ModeTable(Mapping[Mode, T]):
    def __init__(self, package: str, places: Mapping[Mode, str]) -> None:
        """Each place is `module:name`, within the package."""
        self._package = package
        self._places = places
        self._loaded: dict[Mode, T] = {}

    def __getitem__(self, mode: Mode) -> T:
        if mode not in self._loaded:
            module, name = self._places[mode].split(":")
            self._loaded[mode] = getattr(import_module(f"{self._package}.{module}"), name)
        return self._loaded[mode]

    def __iter__(self) -> Iterator[Mode]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
