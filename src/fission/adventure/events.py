"""What happens in an adventure that code inspects."""

from fission.core.events import Event


class Described(Event, frozen=True, tag="described"):
    text: str


class NoSpace(Event, frozen=True, tag="no_space"):
    text: str
    bag: str
    floor: bool


class CarriedAlready(Event, frozen=True, tag="carried_already"):
    thing: str
