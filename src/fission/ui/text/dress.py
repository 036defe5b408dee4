"""Whether the game is a journey, where a siege or a dungeon has the story's own words."""

_in_journey = False


def use_dress(in_journey: bool) -> None:
    global _in_journey
    _in_journey = in_journey


def is_dressed() -> bool:
    return _in_journey
