"""What a journey is made from: a script, rules, and the packs of the places that it enters."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Annotated

from msgspec import Meta, field

from fission.campaign.content import Content, check_cast, check_cues, check_variables, places_named
from fission.campaign.edits import follow_edit
from fission.campaign.journey import Journey
from fission.core.editions import FIRST_EDITION, NEWEST_EDITION
from fission.core.game import Game, Outcome, State, words
from fission.core.modes import Mode
from fission.core.problems import Invalid, Report, bad_input, message, suggest
from fission.core.streams import derive
from fission.files.catalogs import Catalogs, pack_catalogs
from fission.files.packs import Pack
from fission.modes.setup import (
    Achievements,
    Earning,
    Music,
    ProgressUpdate,
    Unlocks,
    Whereabouts,
    seed_or_fresh,
)
from fission.modes.story.scripts import BUILT_IN, CLASSIC_STORY, JOURNEY, ScriptSource
from fission.modes.story.setup import ScriptSetup
from fission.modes.wasteland.editions import RoadRulesFile, RulesFile
from fission.modes.wasteland.places import carried_out, check_encounters, known_places, load_places, visits_to
from fission.modes.wasteland.rulesets import (
    DEFAULT,
    built_in_items,
    built_in_rules,
    common_items,
    is_built_in,
    load_rules,
)
from fission.wasteland.road.notes import PRINTINGS, printing_of
from fission.wasteland.road.variants import Outset

#: The daily of each revision has a board of its own. That of release 0.2.0 was 0.
DAILY_REVISION = 1
#: From this printing on, every built-in note is offered.
_LATE_PRINTING = 6
#: A journey that is left counts as one if it has reached so many scenes.
_A_FEW_SCENES = 3


class JourneySetup(ScriptSetup, frozen=True, tag="journey"):
    MODE = Mode.WASTELAND
    KEPT_FROM_START = True

    rules: RulesFile
    packs: dict[str, Pack] = {}  # gathered on first use
    daily: date | None = None
    seen: tuple[str, ...] = ()  # cards to hold back, under rules that do not leave that to the seed
    absent_items: list[str] = []  # that the script may name and the rules lack, gathered on first use
    tells_of_amy: bool = True  # whether a classic visit is told of her death
    start_id: str = field(default="", name="start")  # none, if the rules have no starts
    grade: Annotated[int, Meta(ge=0)] = 0
    deeds: tuple[str, ...] = ()  # of the player's earlier journeys
    rules_file: str = ""  # its name, if the rules are not built in
    revision: int = 0  # of a daily

    def __post_init__(self) -> None:
        starts, grades = (
            (self.rules.starts, self.rules.grades) if isinstance(self.rules, RoadRulesFile) else ({}, [])
        )
        if self.start_id and self.start_id not in starts:
            unknown = message("these rules have no start called {name}", name=self.start_id[:40])
            known = message("the starts are {names}", names=", ".join(starts)) if starts else None
            raise Invalid(suggest(unknown, self.start_id, starts, known))
        if not 0 <= self.grade <= len(grades):
            raise Invalid(message("the grades of these rules go from 0 to {high}", high=len(grades)))

    def content(self) -> Content:
        report = Report(self.script.name)
        content = self.draft(report)
        report.raise_errors()
        return content

    def draft(self, report: Report) -> Content:
        """As much of the content as can be read. It must not be played if the report has errors."""
        script, parts = self.script.draft(report), self.rules.parts(Outset(self.start_id, self.grade))
        named = [*places_named(script, parts), *self.packs]
        places = load_places(named, self.packs, self.script.home, self.rules.edition, report)
        check_encounters(self.packs, parts.encounters, report)
        check_variables(script, parts, common_items, script.placing(report))
        check_cues(script, parts, [*places, *known_places()], self._may_lack, script.placing(report))
        if self.script.name not in BUILT_IN:  # which plays under any rules, with stand-ins
            check_cast(script, parts, script.placing(report))
        lent = {"won", *carried_out(self.packs)}  # which the journey sets only once it has fought or visited
        unset = (name for name in script.reads if name in lent or name in built_in_items())
        script.presets |= dict.fromkeys(unset, 0)
        remembered, keeps = self.script.persistent, self.script.keeps_persistent
        return Content(parts, script, places, remembered, self.seen, keeps, self.tells_of_amy, self.deeds)

    def _may_lack(self, item: str) -> bool:
        """A script may name any built-in item. The setup notes those, and so outlives their removal."""
        if item not in self.absent_items and item in built_in_items():
            self.absent_items.append(item)
        return item in self.absent_items

    def catalogs(self) -> list[Catalogs]:
        return [*map(pack_catalogs, self.packs.values()), *super().catalogs()]

    def files(self) -> list[Path]:
        self.catalogs()  # which reads those of the packs
        return [*super().files(), *(path for pack in self.packs.values() for path in pack.paths())]

    def item_names(self) -> dict[str, str]:
        return {name: item.name for name, item in self.rules.items.items() if item.name}

    def start(self) -> Journey:
        return Journey.start(self.content(), self.seed)

    def restore(self, state: State) -> Journey:
        return Journey.restore(self.content(), self.seed, state)

    def follow(self, game: Game) -> Journey | None:
        assert isinstance(game, Journey)
        report = Report(self.script.name)
        content = self.draft(report)
        if self.script.name in BUILT_IN:  # which may have come to need newer rules than this game's
            check_cast(content.script, content.parts, report)
            return None if report.errors else follow_edit(game, content)
        report.raise_errors()
        return follow_edit(game, content)

    def whereabouts(self, game: Game) -> Whereabouts:
        assert isinstance(game, Journey)
        scene, day = game.story.state.heading, game.record().days
        return Whereabouts(
            self.shown_title, scene, {}, day, self.rules.name, self.daily, self.start_name, self.grade
        )

    @property
    def start_name(self) -> str:
        starts = self.rules.starts if isinstance(self.rules, RoadRulesFile) else {}
        return starts[self.start_id].name if self.start_id else ""

    def music(self, game: Game) -> Music | None:
        assert isinstance(game, Journey)
        return visits_to(game.place).music(self.packs[game.place]) if game.place else None

    def unlocks(self, outcome: Outcome) -> Unlocks:
        return Unlocks(ending=outcome.ending if self.script.name in BUILT_IN else None)

    def progress_update(self, game: Game) -> ProgressUpdate:
        assert isinstance(game, Journey)
        if self.script.name not in BUILT_IN:
            return ProgressUpdate()
        achievements = self._achievements(game) if self.opens_things else None
        return ProgressUpdate(tuple(game.cards_played), tuple(game.guide or ()), achievements)

    @property
    def opens_things(self) -> bool:
        """Whether this is the built-in journey under built-in current rules, of this release or another."""
        is_current = self.script.name == JOURNEY and isinstance(self.rules, RoadRulesFile)
        return is_current and is_built_in(self.rules.name) and not self.rules_file

    def _achievements(self, game: Journey) -> Achievements:
        outcome = game.outcome
        won = outcome is not None and outcome.result == "won"
        return Achievements(
            counts_as_journey=outcome is not None or game.wasteland.state.scenes >= _A_FEW_SCENES,
            grade_won=self.grade if won else None,
            deeds=tuple(game.deeds),
            endings=[outcome.ending] if outcome and outcome.ending and won else [],
            cards=tuple(game.cards_played),
            notes=game.wasteland.status().notes,
        )

    @property
    def ranked(self) -> bool:
        return bool(self.daily)

    @property
    def counts_retries(self) -> bool:
        return self.ranked

    def earnings(self, game: Game) -> list[Earning]:
        assert isinstance(game, Journey)
        return [Earning(f"daily-{self.daily}", game.points(), self.rules.edition, revision=self.revision)]

    def official(self) -> "JourneySetup | None":
        if not (self.daily and self.daily <= today() + timedelta(days=1)):
            return None
        return daily_setup(self.daily, self.rules.edition)


def journey_setup(
    seed: int | None = None,
    rules: str | None = None,
    story: str | None = None,
    *,
    start: str | None = None,
    grade: int = 0,
    deeds: Sequence[str] = (),
) -> JourneySetup:
    """The built-in story is that of the rules' edition. Only it is told of the `deeds`. Raises `BadInput`."""
    source = ScriptSource.read(story) if story and story != JOURNEY else None
    loaded = load_rules(name := rules or (source and source.own_rules()) or DEFAULT)
    try:
        return JourneySetup(
            seed_or_fresh(seed),
            source or built_in_story(loaded.edition),
            loaded,
            start_id=start_id_of(start) if start else _first_start(loaded),
            grade=grade,
            deeds=() if source or loaded.edition == FIRST_EDITION else tuple(deeds),
            rules_file="" if is_built_in(name) else Path(name).name,
        )
    except Invalid as error:
        raise bad_input(name, None, error.message) from None


def start_id_of(typed: str) -> str:
    """`Loading bay` and `loading-bay` are both `loading_bay`."""
    return "_".join(words(typed.replace("-", " "))) or typed


def _first_start(rules: RulesFile) -> str:
    return next(iter(rules.starts), "") if isinstance(rules, RoadRulesFile) else ""


def built_in_story(edition: int = NEWEST_EDITION) -> ScriptSource:
    return ScriptSource.built_in(CLASSIC_STORY if edition == FIRST_EDITION else JOURNEY)


def today() -> date:
    return datetime.now(UTC).date()


def printing_after(journeys: int) -> int:
    """The printing for a player who has made so many journeys. The late printings come round in turn."""
    return journeys if journeys < _LATE_PRINTING else _late_printing(journeys - _LATE_PRINTING)


def _late_printing(turn: int) -> int:
    return _LATE_PRINTING + turn % (PRINTINGS - _LATE_PRINTING)


def daily_setup(day: date, edition: int = NEWEST_EDITION) -> JourneySetup:
    """The journey that is the same for everyone on one date. Its printing has every note."""
    seed = derive(0, "daily", day.toordinal()) % 1_000_000
    rules = built_in_rules(DEFAULT, edition)
    if edition == FIRST_EDITION:
        return JourneySetup(seed, built_in_story(edition), rules, daily=day)
    seed += _late_printing(day.toordinal()) - printing_of(seed)
    return JourneySetup(
        seed, built_in_story(), rules, daily=day, start_id=_first_start(rules), revision=DAILY_REVISION
    )
