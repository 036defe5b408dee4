"""What happens in a siege that code inspects."""

from fission.core.events import Event


class Hit(Event, frozen=True):
    lane: int
    error: int  # in milliseconds, and negative when early


class Perfect(Hit, frozen=True, tag="perfect"):
    pass


class Good(Hit, frozen=True, tag="good"):
    pass


class Missed(Event, frozen=True, tag="missed"):
    lane: int


class FullCombo(Event, frozen=True, tag="full_combo"):
    money: int


class Built(Event, frozen=True, tag="built"):
    tower: str
    x: int
    y: int


class Destroyed(Event, frozen=True, tag="destroyed"):
    enemy: str
    money: int
    x: int
    y: int


class Robbed(Event, frozen=True, tag="robbed"):
    money: int
    x: int
    y: int


class Breached(Event, frozen=True, tag="breached"):
    enemy: str
    lives: int
