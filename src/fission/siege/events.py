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


class Stray(Event, frozen=True, tag="stray"):
    """A press with no note."""

    lane: int


class Charged(Event, frozen=True, tag="charged"):
    pass


class Surged(Event, frozen=True, tag="surged"):
    x: int
    y: int
    count: int


class Upgraded(Event, frozen=True, tag="upgraded"):
    tower: str
    level: int
    x: int
    y: int


class Specialised(Upgraded, frozen=True, tag="specialised"):
    speciality: str


class FullCombo(Event, frozen=True, tag="full_combo"):
    money: int


class Flawless(FullCombo, frozen=True, tag="flawless"):
    """A full combo that pays and does not clear the field."""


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
