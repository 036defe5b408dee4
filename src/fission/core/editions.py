"""Editions of the rules. Content states its own, and is played by that edition for ever."""

from typing import Annotated, Final

from msgspec import Meta

#: The rules of release 0.1.0, and of all content that states no edition.
FIRST_EDITION: Final = 1
NEWEST_EDITION: Final = 2

Edition = Annotated[int, Meta(ge=FIRST_EDITION, le=NEWEST_EDITION)]
