"""Whether the game is a journey, where a siege has the story's own words and pictures."""

_in_journey = False


def use_dress(in_journey: bool) -> None:
    global _in_journey
    _in_journey = in_journey


def is_dressed() -> bool:
    return _in_journey
