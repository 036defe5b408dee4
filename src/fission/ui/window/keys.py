"""Keys by their places on the keyboard, and what the player's own layout prints there."""

from collections.abc import Iterable
from functools import cache

import pygame

#: By scancode, what a US layout has at each place. The last is the key beside the left Shift in Europe.
PLACES = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A))
PLACES |= dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS)) | {pygame.KSCAN_NONUSBACKSLASH: "<"}
#: Latin, Greek and Cyrillic.
_LETTERS = range(0x21, 0x500)


@cache
def _printed() -> dict[str, str]:
    """pygame cannot name a place's key. But its table of pressed keys finds a key's place, so ask that."""
    place_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    found = ((PLACES.get(place_of[code]), chr(code)) for code in reversed(_LETTERS))
    return {place: letter for place, letter in found if place}


def forget_layout() -> None:
    _printed.cache_clear()


def label(place: str) -> str:
    printed = _printed().get(place, place)
    return printed if printed == "ß" else printed.upper()


def labels(places: Iterable[str]) -> str:
    return " ".join(map(label, places))
