"""What `[detours]` and `[pursuer]` in a rules file hold. The built-in rules say what each key means."""

from typing import Annotated

from msgspec import Meta, Struct

from fission.core.codec import Chance
from fission.core.problems import Invalid, message
from fission.wasteland.tactics.rules import Few, Sentence, Title


class Place(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A named place off the way, and what is to be had there."""

    name: Title
    line: Sentence = ""  # that is told on arrival
    km: Annotated[int, Meta(ge=2, le=20)]  # that it adds to the route that passes nearest
    hours: Few = 0  # to search it
    gives: dict[str, Annotated[int, Meta(ge=1, le=99)]] = {}
    maybe: dict[str, Chance] = {}  # one of each item, by its own chance
    stars: Few = 0
    shop: bool = False
    trader: bool = False
    guarded: bool = False

    def __post_init__(self) -> None:
        if self.km % 2:
            raise Invalid(message("must be even, since it is the way there and back"), "km")
        others = self.maybe or self.stars or self.shop or self.trader
        if not (self.gives or others):
            raise Invalid(message("add the missing {names}", names="gives"), "name")
        if self.guarded and (others or self.hours):
            raise Invalid(message("a guarded place has only what it gives, which is the prize"), "guarded")


class DetourRules(Struct, frozen=True, kw_only=True):
    first: Chance  # that a leg has one
    second: Chance  # that it then has two
    places: dict[str, Place]


class PursuerRules(Struct, frozen=True, kw_only=True):
    name: Title
    lead: Annotated[int, Meta(ge=1, le=30)]  # the km that he keeps behind
    pace: Annotated[int, Meta(ge=10, le=600)]  # minutes to a km
    stay: Few  # hours at a detour
    reach: Annotated[int, Meta(ge=0, le=5)]  # the km within which he empties buildings
