"""The figures of a rule set for the road."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from fission.core.problems import Invalid, message
from fission.wasteland.party import FULL
from fission.wasteland.road.detour_rules import DetourRules, PursuerRules
from fission.wasteland.road.halts import TravelRules
from fission.wasteland.road.notes import GuideRules, Note
from fission.wasteland.road.variants import Departure, Outset, Variant
from fission.wasteland.rules import Effect, Level, Percent, Rules
from fission.wasteland.tactics.arms import ArmedItem
from fission.wasteland.tactics.rules import Few, Tactics, check_names


class Hardship(Struct, frozen=True):
    """The bag, healing, Amy's hunger, waiting, wading and retries."""

    capacity: Annotated[int, Meta(ge=1, le=1000)]
    meal: Level
    heals_below: Level
    unwatched: Percent
    amy_appetite: Percent
    amy_lasts: Annotated[int, Meta(ge=1, le=24)]
    waiting: Effect
    wading: Effect
    retry_hp: Level
    retry_hunger: Level
    retry_sp: Level = Level(FULL)
    waiting_starves: bool = False
    retries: Few = 0  # in a journey; 0 is no limit
    retry_notes: Few = 0  # that a retry tears out
    retry_scenes: Annotated[int, Meta(ge=1, le=5)] = 1  # how far back a retry may go


class DeckRules(Struct, frozen=True):
    #: The seed holds back half of the cards, and the others are so many times as likely to be dealt.
    lean: Annotated[int, Meta(ge=1, le=1000)]


class RoadRules(Rules, frozen=True, kw_only=True):
    """A new mechanism is one more table here, whose default leaves the mechanism out."""

    items: dict[str, ArmedItem]
    tactics: Tactics
    hardship: Hardship
    travel: TravelRules | None = None
    detours: DetourRules | None = None
    pursuer: PursuerRules | None = None
    deck: DeckRules | None = None
    guide: GuideRules | None = None
    notes: dict[str, Note] = {}
    starts: dict[str, Departure] = {}
    grades: list[Variant] = []

    def __post_init__(self) -> None:
        super().__post_init__()
        weapons = {name: item.weapon for name, item in self.items.items() if item.weapon}
        self.tactics.check_items(self.items, weapons)
        for name in (*self.notes, *self.starts):
            if not (name.isidentifier() and name == name.casefold()):
                table = "notes" if name in self.notes else "starts"
                raise Invalid(message("an id is a lower-case word, such as mud_crab"), table, name)
        for name, note in self.notes.items():
            for number, reaction in enumerate(note.battle):
                self.tactics.check_action(reaction, "notes", name, "battle", str(number))
            for effect in note.road.do if note.road else ():
                check_names([effect.name or None], self.items, "notes", name, "road", "do")
        for name, place in self.detours.places.items() if self.detours else ():
            check_names(place.gives, self.items, "detours", "places", name, "gives")
            check_names(place.maybe, self.items, "detours", "places", name, "maybe")
        for name, start in self.starts.items():
            check_names([start.note], self.notes, "starts", name, "note")
            check_names(start.notes, self.notes, "starts", name, "notes")
        for index, grade in enumerate(self.grades):
            check_names(grade.notes, self.notes, "grades", str(index), "notes")

    def variants(self, outset: Outset) -> list[Variant]:
        """The start of a journey, if it has one, and each grade up to its own."""
        return [*([self.starts[outset.start]] if outset.start else []), *self.grades[: outset.grade]]

    def texts(self) -> Iterator[str]:
        yield from super().texts()
        for monster in self.tactics.monsters.values():
            yield from (monster.name, monster.tip, monster.phase.line if monster.phase else "")
            yield from (each.line for each in monster.reactions)
        yield from (item.weapon.tip for item in self.items.values() if item.weapon)
        yield from (each.name for each in self.tactics.ground.values())
        yield from (each.name for each in self.tactics.modifications.values())
        yield from (each.name or "" for each in self.tactics.encounters.values())
        for ally in self.tactics.allies.values():
            yield from (ally.name, ally.line)
        for condition in self.tactics.conditions.values():
            yield from (condition.name, condition.onset)
        for note in self.notes.values():
            yield from (note.name, note.remark)
        for place in self.detours.places.values() if self.detours else ():
            yield from (place.name, place.line)
        yield from [self.pursuer.name] if self.pursuer else []
        for start in self.starts.values():
            yield from (start.name, start.about, start.rule, start.hint)
        yield from (grade.rule for grade in self.grades)
