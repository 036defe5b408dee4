"""What a siege is made from: a stage, a difficulty, and the halves that the computer plays."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from fission.core.editions import FIRST_EDITION, NEWEST_EDITION
from fission.core.game import Game, Outcome, State
from fission.core.modes import Mode
from fission.files.packs import Pack
from fission.modes.setup import Earning, Music, PackSetup, Unlocks, Whereabouts, seed_or_fresh
from fission.modes.siege import stages
from fission.modes.siege.stages import Difficulty
from fission.siege.classic.stages import ClassicStage
from fission.siege.clock import Siege
from fission.siege.partners import AUTOPLAY_HITS, PARTNER_HITS
from fission.siege.state import Half


class SiegeSetup(PackSetup, frozen=True, tag="siege"):
    MODE = Mode.SIEGE

    difficulty: Difficulty = "easy"
    computer: list[Half] = []
    autoplay: bool = False
    number: Annotated[int, Meta(ge=1, le=len(stages.STAGES))] | None = None  # of a built-in stage
    source: str = ""  # where any other stage is, for its music
    paves: bool = False  # see `ClassicStage.paves`

    @classmethod
    def choose(
        cls,
        seed: int | None,
        stage: str | int,
        difficulty: Difficulty = "easy",
        computer: Iterable[Half] = (),
        *,
        autoplay: bool = False,
        version: str | None = None,
        edition: int = NEWEST_EDITION,
    ) -> Self:
        """A stage by its path, or a built-in one by its number. A folder states its own edition."""
        halves = set(computer)
        if autoplay:
            halves.add("rhythm")
        if isinstance(stage, str):
            pack = stages.open_stage(stage, difficulty, version, edition=edition)
            number, source = None, str(pack.folder or Path(stage).absolute())
        else:
            pack, number, source = Pack.built_in(stages.KIND, stages.STAGES[stage - 1], edition), stage, ""
        return cls(
            seed_or_fresh(seed), pack, difficulty, sorted(halves), autoplay, number, source, not number
        )

    def start(self) -> Siege:
        return self.restore(None)

    def restore(self, state: State | None) -> Siege:
        stage = stages.load_stage(self.pack, self.difficulty)
        if isinstance(stage, ClassicStage):
            stage = replace(stage, paves=self.paves)
        return stages.rules_for(stage)(
            stage, self.seed, self.computer, AUTOPLAY_HITS if self.autoplay else PARTNER_HITS, None, state
        )

    def whereabouts(self, game: Game) -> Whereabouts:
        assert isinstance(game, Siege)
        figures = {"seconds": max(0, game.state.ms) // 1000, "lives": game.state.lives}
        return Whereabouts(game.stage.title, figures=figures)

    def music(self, game: Game) -> Music | None:
        return stages.music_of(self.pack, self.source)

    def unlocks(self, outcome: Outcome) -> Unlocks:
        return Unlocks(stage=self.number if outcome.result == "won" else None)

    @property
    def ranked(self) -> bool:
        return bool(self.number)

    def earnings(self, game: Game) -> list[Earning]:
        assert isinstance(game, Siege)
        edition, takings, assisted = game.stage.edition, game.takings(), bool(self.computer)
        revision = stages.usual_figures(self.pack).revision if self.pack.has(stages.FIGURES) else 0
        figures = {"money": game.state.money if takings is None else takings, "lives": game.state.lives}
        return [
            Earning(f"stage-{self.number}-{name}", value, edition, self.difficulty, assisted, revision)
            for name, value in figures.items()
        ]

    def official(self) -> Self | None:
        if not self.number:
            return None
        edition = NEWEST_EDITION if self.pack.has(stages.FIGURES) else FIRST_EDITION
        return self.choose(
            self.seed, self.number, self.difficulty, self.computer, autoplay=self.autoplay, edition=edition
        )


def first_unwon(won: Collection[int]) -> int:
    """The number of the built-in stage to play next."""
    numbers = range(1, len(stages.STAGES) + 1)
    return next((number for number in numbers if number not in won), numbers[-1])
