"""The statements by which a journey of edition 2 declares its routes, its deck of cards and its Guide."""

from typing import Literal

from msgspec import Struct

from fission.core.expressions import ALWAYS, Expression

#: When a card is played that is no destination: half way along a road, at a camp, or as Amy dies.
Occasion = Literal["roadside", "campfire", "grief"]
Company = Literal["two", "alone", "either"]


class RoadCue(Struct, frozen=True):
    """A statement for the journey around the story, which needs the rules of edition 2."""

    @property
    def texts(self) -> list[str]:
        """What the player reads of it."""
        return []


class Setting(RoadCue, frozen=True):
    """Where and when a scene is. What it leaves out may be anything."""

    region: str | None = None
    hour: str | None = None
    river: bool = False


class Route(RoadCue, frozen=True):
    """One way to the scene that the next `Reach` states. A way with no ground is a maze."""

    rumour: str
    ground: str | None = None
    km: int = 0

    @property
    def texts(self) -> list[str]:
        return [self.rumour]


class Reach(RoadCue, frozen=True):
    """Offers the routes that have been listed, and waits for the walk."""

    setting: Setting


class Deal(RoadCue, frozen=True):
    """Offers cards as routes, waits for the walk, and calls the card that it leads to."""

    chapter: int


class Card(RoadCue, frozen=True):
    """Puts the label that it stands under into the deck. Playing it does nothing."""

    condition: Expression = ALWAYS
    company: Company = "two"
    occasion: Occasion | None = None
    # The rest is for a destination.
    chapters: range = range(0)
    setting: Setting = Setting()
    km: int = 0
    rumour: str = ""
    thread: str | None = None

    def suits(self, *, with_amy: bool) -> bool:
        return self.company != ("alone" if with_amy else "two")

    @property
    def texts(self) -> list[str]:
        return [self.rumour] if self.rumour else []


class Payoff(RoadCue, frozen=True):
    """Marks where a thread of cards pays off, for `fission check`."""

    thread: str


class Eat(RoadCue, frozen=True):
    hunger: int  # by which it falls
    who: Literal["both", "me", "amy"] = "both"


class Heal(RoadCue, frozen=True):
    hp: int  # negative for a wound, which never kills


class Shelter(RoadCue, frozen=True):
    """Lets time pass in which nobody grows hungrier."""

    hours: int


class Hush(RoadCue, frozen=True):
    """Keeps Amy from asking for food in her usual way, for so many hours."""

    hours: int


class Surprise(RoadCue, frozen=True):
    """Keeps what follows out of the price of the option that leads here."""


class Deed(RoadCue, frozen=True):
    """Notes something that the player has done, for later journeys."""

    name: str


class Ally(RoadCue, frozen=True):
    """Gives the player a command that works once, in any later fight."""

    name: str


class Pursuer(RoadCue, frozen=True):
    """Puts the pursuer of the rules on the map, or takes him off it."""

    follows: bool


class Review(RoadCue, frozen=True):
    """Adds an entry to the Guide, with as many stars as the variable `STARS` holds."""

    place: str
    line: str
    final: bool = False  # it spends no stars, and offers no note

    @property
    def texts(self) -> list[str]:
        return [self.place, self.line]


STARS = "stars"
