"""The story map: the stages that are open, the scenes around them, and who plays at what difficulty."""

from fission.files.folders import CONTENT
from fission.files.packs import Pack
from fission.modes.siege.setup import SiegeSetup, first_unwon
from fission.modes.siege.stages import KIND, STAGES, Difficulty, load_stage
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.scores.boards import Board
from fission.session.progress import progress
from fission.session.session import Session
from fission.siege.state import Half

PICTURE = CONTENT / "scenes" / "images" / "valley.svg"
#: Where each stage lies on the picture, which is 1600 by 832.
PLACES = ((330, 590), (790, 500), (1170, 330))


def scene(label: str) -> Session:
    """A scene of the siege's own story, such as `before_1`."""
    session = Session.new(StorySetup(0, ScriptSource.read(str(CONTENT / "scenes" / "siege.txt")), label))
    session.autosaves = False
    return session


class Stages:
    """Stages are numbered from 1."""

    def __init__(self, seed: int | None, difficulty: Difficulty, computer: list[Half]) -> None:
        self._seed, self.difficulty, self.computer = seed, difficulty, computer
        self.titles = [load_stage(Pack.built_in(KIND, name)).title for name in STAGES]
        self.won: list[int] = []
        self.refresh()

    def refresh(self) -> None:
        """A first win moves the choice on to the next stage."""
        won, self.won = self.won, progress().stages
        self.last_open = first_unwon(self.won)
        if won != self.won or not won:
            self.chosen = self.last_open

    def choose(self, number: int) -> None:
        self.chosen = max(1, min(self.last_open, number))

    @property
    def is_new(self) -> bool:
        """Whether the chosen stage has never been won, and so comes with its scenes."""
        return self.chosen not in self.won

    @property
    def board(self) -> Board:
        return Board(f"stage-{self.chosen}-money", self.difficulty, bool(self.computer))

    def start(self) -> Session:
        """Raises `BadInput`."""
        return Session.new(SiegeSetup.choose(self._seed, self.chosen, self.difficulty, self.computer))
