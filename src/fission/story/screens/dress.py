"""Gives each widget its looks."""

from fission.story.screens.elements import Element
from fission.story.screens.tree import Properties
from fission.story.script import Script
from fission.story.store import Store


class Dresser:
    def __init__(self, script: Script) -> None:
        self._script = script

    def dress(self, element: Element, lines: list[Properties], store: Store, prefix: str) -> str:
        """Gives the prefix for the styles of its children."""
        element.looks = {name: value for line in lines for name, value in line.fixed.items()}
        return prefix
