"""What happens in a dungeon that code inspects."""

from fission.core.events import Event


class Engaged(Event, frozen=True, tag="engaged"):
    enemy: str


class Clashed(Event, frozen=True, tag="clashed"):
    enemy: str
    action: str
    enemy_action: str
    dealt: int
    taken: int
    healed: int
