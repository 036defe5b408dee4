"""A setup is all that a game is made from. With it, a snapshot is a save and commands are a replay."""

import secrets
from collections.abc import Iterable
from datetime import date
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from fission.adventure.game import Adventure
from fission.campaign.content import Content, check_cues, places_named
from fission.campaign.journey import Journey
from fission.cave.game import Expedition
from fission.core import codec
from fission.core.game import Game, State
from fission.core.problems import Report, bad_input, message, suggest
from fission.dungeon.game import Dungeon
from fission.dungeon.generator import LONGEST
from fission.siege.game import Siege
from fission.siege.music import Score
from fission.siege.partners import AUTOPLAY_HITS, PARTNER_HITS
from fission.siege.state import Half
from fission.storage import adventures, dungeons, stages
from fission.storage.catalogs import Catalogs, pack_catalogs, script_catalogs
from fission.storage.caves import CavePlan
from fission.storage.packs import Pack
from fission.storage.places import known_places, load_places
from fission.storage.progress import progress
from fission.storage.scripts import ScriptSource, script_path
from fission.storage.stages import Difficulty
from fission.story.game import Story
from fission.story.script import TOP
from fission.wasteland.rules import Rules


def fresh_seed() -> int:
    """Short enough to pass on to a friend."""
    return secrets.randbelow(1_000_000)


def digest(data: object) -> str:
    return sha256(msgspec.json.encode(data, order="sorted")).hexdigest()[:32]


class _Scripted(Struct, frozen=True, tag_field="mode"):
    seed: int
    script: ScriptSource

    @property
    def title(self) -> str:
        """Many scripts are called `story.txt`, and only their folders tell them apart."""
        path = Path(self.script.name)
        return path.absolute().parent.name if path.stem == "story" else path.stem

    def anchored(self) -> Self:
        return replace(self, script=self.script.anchored())

    def latest(self) -> Self:
        """With the content as it is on disk today, so that a save follows an author's edits."""
        return replace(self, script=self.script.latest())

    def catalogs(self) -> list[Catalogs]:
        return [script_catalogs(script_path(self.script.name))]


class JourneySetup(_Scripted, frozen=True, tag="journey"):
    rules: Rules
    packs: dict[str, Pack] = {}  # of the places that it enters, gathered on first use
    daily: date | None = None

    def content(self) -> Content:
        """Raises `BadInput`."""
        report = Report(self.script.name)
        content = self.draft(report)
        report.raise_errors()
        return content

    def draft(self, report: Report) -> Content:
        script = self.script.draft(report)
        places = load_places(
            [*places_named(script, self.rules), *self.packs], self.packs, self.script.home, report
        )
        check_cues(script, self.rules, [*places, *known_places()], report)
        return Content(self.rules, script, places)

    def catalogs(self) -> list[Catalogs]:
        return [*map(pack_catalogs, self.packs.values()), *super().catalogs()]

    def start(self) -> Journey:
        return Journey.start(self.content(), self.seed)

    def restore(self, state: State) -> Journey:
        return Journey.restore(self.content(), self.seed, state)


class StorySetup(_Scripted, frozen=True, tag="story"):
    label: str = TOP  # to start from

    def start(self) -> Story:
        script = self.script.compile()
        if self.label not in script.labels:
            unknown = message("there is no label {label}", label=self.label)
            raise bad_input(self.script.name, None, suggest(unknown, self.label, script.labels))
        return Story.start(script, label=self.label)

    def restore(self, state: State) -> Story:
        return Story.restore(self.script.compile(), state)


class _Fixed(Struct, frozen=True, tag_field="mode"):
    """A game that keeps the content that it began with, because its state would not fit an edited one."""

    seed: int

    def anchored(self) -> Self:
        return self

    def latest(self) -> Self:
        return self

    def catalogs(self) -> list[Catalogs]:
        return []


class _Packed(_Fixed, frozen=True):
    pack: Pack

    @property
    def title(self) -> str:
        return Path(self.pack.name).absolute().name

    def catalogs(self) -> list[Catalogs]:
        return [pack_catalogs(self.pack)]


class DungeonSetup(_Packed, frozen=True, tag="dungeon"):
    rooms: Annotated[int, Meta(ge=1, le=LONGEST)] | None = None  # to generate

    @classmethod
    def choose(cls, seed: int | None, folder: str | None = None, rooms: int | None = None) -> Self:
        built_in = dungeons.BUNKER if rooms else dungeons.LAIR
        pack = Pack.open(dungeons.KIND, folder) if folder else Pack.built_in(dungeons.KIND, built_in)
        return cls(fresh_seed() if seed is None else seed, pack, rooms)

    def start(self) -> Dungeon:
        return self.restore(None)

    def restore(self, state: State | None) -> Dungeon:
        return Dungeon(dungeons.load_dungeon(self.pack, self.rooms)(self.seed), self.seed, None, state)


class AdventureSetup(_Packed, frozen=True, tag="adventure"):
    @classmethod
    def choose(cls, seed: int | None, folder: str | None = None) -> Self:
        kind = adventures.KIND
        return cls(
            seed or 0, Pack.open(kind, folder) if folder else Pack.built_in(kind, adventures.LABORATORY)
        )

    def start(self) -> Adventure:
        return self.restore(None)

    def restore(self, state: State | None) -> Adventure:
        return Adventure(adventures.load_adventure(self.pack), None, state)


class CaveSetup(_Fixed, frozen=True, tag="cave"):
    plan: CavePlan = CavePlan()

    @classmethod
    def choose(cls, seed: int | None, plan: CavePlan | None = None) -> Self:
        return cls(fresh_seed() if seed is None else seed, plan or CavePlan())

    @property
    def title(self) -> str:
        return str(self.seed)

    def start(self) -> Expedition:
        return self.restore(None)

    def restore(self, state: State | None) -> Expedition:
        cave = self.plan.cave(self.seed)
        return Expedition(cave, cave.oxygen(self.plan.oxygen), saved=state)


class SiegeSetup(_Packed, frozen=True, tag="siege"):
    difficulty: Difficulty = "easy"
    computer: list[Half] = []
    autoplay: bool = False
    number: Annotated[int, Meta(ge=1, le=len(stages.STAGES))] | None = None  # of a built-in stage
    source: str = ""  # where any other stage is, for its music

    @classmethod
    def choose(
        cls,
        seed: int | None,
        stage: str | int | None,
        difficulty: Difficulty = "easy",
        computer: Iterable[Half] = (),
        *,
        autoplay: bool = False,
        version: str | None = None,
    ) -> Self:
        """By its path, or a built-in one by its number. The default is the first that has not been won."""
        halves: list[Half] = ["rhythm"] * autoplay
        seed, halves = fresh_seed() if seed is None else seed, sorted({*computer, *halves})
        if isinstance(stage, str):
            pack = stages.open_stage(stage, difficulty, version)
            return cls(
                seed, pack, difficulty, halves, autoplay, None, str(pack.folder or Path(stage).absolute())
            )
        numbers = range(1, len(stages.STAGES) + 1)
        number = stage or next((each for each in numbers if each not in progress().stages), numbers[-1])
        return cls(
            seed, Pack.built_in(stages.KIND, stages.STAGES[number - 1]), difficulty, halves, autoplay, number
        )

    def start(self) -> Siege:
        return self.restore(None)

    def restore(self, state: State | None) -> Siege:
        stage = stages.load_stage(self.pack, self.difficulty)
        return Siege(
            stage, self.seed, self.computer, AUTOPLAY_HITS if self.autoplay else PARTNER_HITS, None, state
        )


Setup = JourneySetup | StorySetup | DungeonSetup | AdventureSetup | CaveSetup | SiegeSetup


def music_of(setup: Setup, game: Game) -> Path | tuple[Score, int] | None:
    """For the siege that is being played, alone or in a journey. Raises `BadInput`."""
    if isinstance(setup, JourneySetup) and isinstance(game, Journey) and game.place:
        return stages.music_of(setup.packs[game.place], setup.packs[game.place].name)
    return stages.music_of(setup.pack, setup.source) if isinstance(setup, SiegeSetup) else None


def dump_setup(setup: Setup) -> State:
    data: State = codec.dump(setup.anchored())
    return data
