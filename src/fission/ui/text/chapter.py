"""A part of a manual inside the game."""

from typing import NamedTuple


class Chapter(NamedTuple):
    title: str
    paragraphs: list[str]
    table: list[tuple[str, str]] = []
