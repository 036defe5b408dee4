"""The Guide: Amy's reviews, the stars that they spend, and the margin notes that they bring."""

from collections.abc import Sequence

from msgspec import ValidationError
from msgspec.structs import asdict, replace

from fission.core.events import Event, event
from fission.core.game import Command, Plan
from fission.core.streams import stream
from fission.wasteland.actions import Actions
from fission.wasteland.events import NotesOffered, NoteTaken, NoteTorn
from fission.wasteland.reviews import MOST_STARS, Review
from fission.wasteland.road.notes import STRONGEST, Note, printing_of
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.state import RoadState
from fission.wasteland.road.variants import Outset
from fission.wasteland.tactics.reactions import NoteInForce
from fission.wasteland.view import Status


class Guide:
    """Keeps the reviews, the stars and the notes. Without `[guide]`, a review is only an entry."""

    VERBS: tuple[str, ...] = ("guide",)

    def __init__(self, rules: RoadRules, road: RoadState, actions: Actions, outset: Outset) -> None:
        if not {*road.notes, *road.offer, *road.torn} <= rules.notes.keys():
            raise ValidationError("Expected only notes that the rules have")
        self.outset = outset
        self._rules = rules.guide
        self._notes = rules.notes
        self._standing = [name for variant in rules.variants(outset) for name in variant.notes]
        self._road = road
        self._state = actions.state
        self._seed = actions.seed

    def in_force(self) -> dict[str, Note]:
        """The notes that are held, and then those of the start and the grade."""
        return {name: self._notes[name] for name in (*self._road.notes, *self._standing)}

    def in_battle(self) -> dict[str, NoteInForce]:
        """Those of the notes in force that do something in a fight."""
        notes = self.in_force().items()
        return {name: NoteInForce(note.name, note.battle) for name, note in notes if note.battle}

    @property
    def stars(self) -> int:
        """How many stars there are to give. Without `[guide]` they never run out."""
        if not self._rules:
            return MOST_STARS
        earned = self._rules.stars + self._rules.each_scene * self._state.scenes + self._road.stars_found
        return earned - self._road.stars_given

    def report(self, status: Status) -> Status:
        return replace(
            status,
            notes=list(self._road.notes),
            standing_notes=self._standing,
            stars=self.stars if self._rules else None,
            start=self.outset.start or None,
            grade=self.outset.grade,
        )

    # Reviews

    def write(self, review: Review, *, final: bool) -> list[Event]:
        """Add an entry. The first for a place spends its stars and offers notes, unless it is `final`."""
        road = self._road
        others = [each for each in road.guide if each.place != review.place]
        is_first = len(others) == len(road.guide)
        road.guide = [*others, review]
        events = [event("reviewed", **asdict(review))]
        if not self._rules or final or not is_first:
            return events
        spent = min(review.stars, STRONGEST, self.stars)
        road.stars_given += spent
        road.offer = self._draw(max(1, spent), self._rules.offered)
        return [*events, NotesOffered(road.offer)] if road.offer else events

    def _draw(self, stars: int, count: int) -> list[str]:
        """Notes of so many stars, from different sections. Weaker ones make up for any that are lacking."""
        road, printing = self._road, printing_of(self._seed)
        dice = stream(self._seed, "notes", len(road.guide), stars)
        left = {
            name: note
            for name, note in sorted(self._notes.items())
            if 0 < note.stars <= stars and note.printing <= printing and name not in (*road.notes, *road.torn)
            if self._state.amy.alive or not note.needs_amy
        }
        drawn: list[str] = []
        while left and len(drawn) < count:
            sections = {self._notes[name].section for name in drawn}
            ranks = {name: (note.stars, note.section not in sections) for name, note in left.items()}
            best = max(ranks.values())
            drawn.append(dice.pick([name for name in left if ranks[name] == best]))
            del left[drawn[-1]]
        return drawn

    # Picking a note

    @property
    def is_overfull(self) -> bool:
        return bool(self._rules and len(self._road.notes) > self._rules.held)

    @property
    def choices(self) -> Sequence[str]:
        """The notes of which one must now be taken or, if the Guide is overfull, torn out."""
        return self._road.notes if self.is_overfull else self._road.offer

    def choose(self, name: str) -> list[Event]:
        """Take or tear out one of the `choices`."""
        if self.is_overfull:
            return self._tear_out(name)
        self._road.notes, self._road.offer = [*self._road.notes, name], []
        return [
            NoteTaken(name, self._notes[name].name),
            *([event("margins_full")] if self.is_overfull else []),
        ]

    def withdraw_offer(self) -> None:
        self._road.offer = []
        self._road.notes = self._road.notes[:-1] if self.is_overfull else self._road.notes

    def _tear_out(self, name: str) -> list[Event]:
        self._road.notes = [each for each in self._road.notes if each != name]
        return [NoteTorn(name, self._notes[name].name)]

    def forfeit(self, earlier: Sequence[str], count: int) -> list[Event]:
        """Pay for a retry with so many of the best notes. Those that `earlier` retries cost stay lost."""
        road, events = self._road, list[Event]()
        road.notes, road.torn = [name for name in road.notes if name not in earlier], list(earlier)
        for name in sorted(road.notes, key=lambda name: -self._notes[name].stars)[:count]:
            road.torn.append(name)
            events += self._tear_out(name)
        road.offer = [name for name in road.offer if name not in road.torn]
        return events

    # The command

    def candidates(self) -> list[Command]:
        return ["guide"]

    def plan(self, parts: list[str]) -> Plan | None:
        return self._read if parts == ["guide"] else None

    def _read(self) -> list[Event]:
        return [event("guide_entry", **asdict(each)) for each in self._road.guide] or [event("guide_empty")]
