"""A setup is all that a game is made from. With it, a snapshot is a save and commands are a replay."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import ClassVar, NamedTuple, Self

from msgspec import Struct

from fission.core import codec
from fission.core.game import Game, Outcome, State
from fission.core.modes import Mode
from fission.files.catalogs import Catalogs, pack_catalogs
from fission.files.packs import Pack
from fission.siege.music import Score
from fission.wasteland.reviews import Review


def fresh_seed() -> int:
    """Short enough to pass on to a friend."""
    return secrets.randbelow(1_000_000)


def seed_or_fresh(seed: int | None) -> int:
    return fresh_seed() if seed is None else seed


#: A sound file, or a score with its tempo in thousandths of a beat a minute.
Music = Path | tuple[Score, int]


class LoadOptions(NamedTuple):
    """What was asked for along with a save. Each applies only where the save leaves it open."""

    seed: int | None = None
    rules: str | None = None
    story: str | None = None


class Whereabouts(NamedTuple):
    """Which game it is and how far it has come, for a list of saves. Texts are as their author wrote them."""

    title: str = ""  # none where the name of the mode says it all
    scene: str = ""
    figures: Mapping[str, int] = {}
    day: int | None = None
    rules: str | None = None
    daily: date | None = None
    start: str = ""  # its name
    grade: int = 0


class Unlocks(NamedTuple):
    """What a finished game adds to the player's progress."""

    stage: int | None = None
    ending: str | None = None


class Achievements(NamedTuple):
    """What a journey has done towards opening starts, grades and notes."""

    counts_as_journey: bool = False
    grade_won: int | None = None
    deeds: Sequence[str] = ()
    endings: Sequence[str] = ()
    cards: Sequence[str] = ()
    notes: Sequence[str] = ()


class ProgressUpdate(NamedTuple):
    """What a game adds to the player's progress as it goes, however it ends."""

    cards: Sequence[str] = ()
    guide: Sequence[Review] = ()
    achievements: Achievements | None = None


class Earning(NamedTuple):
    """What a won game puts on one scoreboard."""

    board: str
    value: int
    edition: int
    difficulty: str = "easy"
    assisted: bool = False
    revision: int = 0  # of the built-in rules, within their edition


class Setup(Struct, frozen=True, tag_field="mode"):
    """A mode defines `title`, `start` and `restore`. Methods that read content raise `BadInput`."""

    MODE: ClassVar[Mode]
    #: Whether a bare `save` goes under the game's own name, and `load` is understood in play.
    HAS_OWN_SAVE: ClassVar[bool] = False
    #: Whether a new game is autosaved even if it is left before its first command.
    KEPT_FROM_START: ClassVar[bool] = False

    seed: int

    @property
    def title(self) -> str:
        """The name of its content."""
        raise NotImplementedError

    def start(self) -> Game:
        raise NotImplementedError

    def restore(self, state: State) -> Game:
        """The game that a snapshot holds. Raises `msgspec.ValidationError` if that does not fit."""
        raise NotImplementedError

    def catalogs(self) -> list[Catalogs]:
        return []

    def item_names(self) -> dict[str, str]:
        """The names that its content gives to items, by their ids."""
        return {}

    def whereabouts(self, game: Game) -> Whereabouts:
        return Whereabouts(self.title)

    def unlocks(self, outcome: Outcome) -> Unlocks:
        return Unlocks()

    def progress_update(self, game: Game) -> ProgressUpdate:
        return ProgressUpdate()

    def part_with(self, game: Game) -> None:
        """The player closes the game. Raises `BadInput`."""

    def remember(self, game: Game) -> None:
        """Write down what this game leaves to later ones of the same content."""

    def music(self, game: Game) -> Music | None:
        """What the running game is played to."""
        return None

    # Content on disk

    def anchored(self) -> Self:
        """This setup with paths that hold in any working folder."""
        return self

    def latest(self, path: str | None = None) -> Self:
        """This setup with its script as it is today, or with the script at `path` in its place.

        Other content stays as the game began with it, because a state would not fit an edited one.
        """
        return self

    def is_edit_of(self, stored: Self) -> bool:
        """Whether this setup, which is the `latest` of the stored one, has another script."""
        return False

    def follow(self, game: Game) -> Game | None:
        """The same place as a game has in an earlier version of the script, or an earlier place and a notice.

        None if no place is certain.
        """
        return None

    def unedited(self, latest: Self) -> Self:
        """This stored setup, ready to go on in its own copy of the script."""
        return self

    def files(self) -> list[Path]:
        """Every file on disk that a started game uses, pictures, sounds and catalogs too."""
        return []

    def watched_script(self) -> Path | None:
        """The file whose edits a running game can follow."""
        return None

    def edited(self) -> Self:
        """This setup with its watched script as it is now."""
        return self.latest()

    def resume_edited(self, game: Game) -> Game:
        """As `follow`, for a watched script, whose author would rather start again than miss the edit."""
        raise NotImplementedError

    # Scoreboards

    @property
    def ranked(self) -> bool:
        """Whether a win goes on the scoreboards."""
        return False

    @property
    def counts_retries(self) -> bool:
        """Whether a retry costs points, so that loading a save must not dodge one."""
        return False

    def earnings(self, game: Game) -> list[Earning]:
        """Given a ranked game that has been won."""
        return []

    def official(self) -> "Setup | None":
        """The ranked game that this claims to be, made from our own content alone, if there is one."""
        return None


class PackSetup(Setup, frozen=True):
    pack: Pack

    @property
    def title(self) -> str:
        return Path(self.pack.name).absolute().name

    def catalogs(self) -> list[Catalogs]:
        return [pack_catalogs(self.pack)]

    def files(self) -> list[Path]:
        self.catalogs()  # which reads them
        return self.pack.paths()


def dump_setup(setup: Setup) -> State:
    data: State = codec.dump(setup.anchored())
    return data
