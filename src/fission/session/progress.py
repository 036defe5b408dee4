"""What the player has unlocked and found, across all games."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from fission.files.folders import data_folder
from fission.files.stored import StoredFile
from fission.session.career import Career, LastChoice
from fission.session.migrations.progress import earlier_career
from fission.wasteland.reviews import Review

if TYPE_CHECKING:  # the title screen opens without the rules
    from fission.modes.setup import ProgressUpdate

FORMAT, VERSION = "fission-progress", 1


class Progress(Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    stages: list[int] = []  # of the siege, that have been won
    endings: list[str] = []  # of the journey
    cards: list[str] = []  # of the journey's deck, that have been played
    guide: list[Review] = []  # the latest entry for each place
    tips: list[str] = []  # the topics that have been shown
    #: The last name entered for a score, under the `name` that the settings had then.
    names: dict[str, str] = {}
    career: Career | None = None  # None in a file of 0.2.0 or earlier
    last_choice: LastChoice = LastChoice()

    def career_so_far(self) -> Career:
        self.career = self.career or earlier_career(self.endings, self.cards)
        return self.career

    def add(self, playthrough: str, update: "ProgressUpdate") -> None:
        """Add the cards that a journey has played, the entries of its Guide, and its achievements."""
        career = self.career_so_far()
        if update.achievements:
            career.add(playthrough, update.achievements)
        self.cards = list(dict.fromkeys([*self.cards, *update.cards]))
        self.guide = list({each.place: each for each in (*self.guide, *update.guide)}.values())


def _file(path: Path | None = None) -> StoredFile[Progress]:
    return StoredFile(path or data_folder() / "progress.json", Progress, 2**20)


def read_progress(path: Path) -> Progress:
    """Read any progress file strictly. Raises `BadInput`."""
    return _file(path).load()


def progress() -> Progress:
    return _file().read()


def change_progress(edit: Callable[[Progress], None]) -> None:
    """Store what `edit` does to the progress, as `StoredFile.change` does."""
    _file().change(edit)


def note_progress(*, stage: int | None = None, ending: str | None = None, tip: str | None = None) -> None:
    """Add a stage that was won, an ending that was found, or a tip that was shown."""

    def edit(known: Progress) -> None:
        if ending:
            known.career_so_far()  # or this ending would later be taken for one of an earlier release
        known.stages = sorted({*known.stages, *([stage] if stage else [])})
        known.endings = list(dict.fromkeys([*known.endings, *([ending] if ending else [])]))
        known.tips = list(dict.fromkeys([*known.tips, *([tip] if tip else [])]))

    change_progress(edit)


def note_name(entered: str, setting: str) -> None:
    """Remember the name that was entered for a score, until the `name` in the settings is changed."""

    def edit(known: Progress) -> None:
        known.names = {setting: entered}

    change_progress(edit)


def name_to_offer(setting: str) -> str:
    """The name to suggest for a score, given the `name` in the settings."""
    return progress().names.get(setting, setting)


def note_finds(playthrough: str, update: "ProgressUpdate") -> None:
    if any(update):
        change_progress(lambda known: known.add(playthrough, update))


def note_choice(choice: LastChoice) -> None:
    def edit(known: Progress) -> None:
        known.last_choice = choice

    change_progress(edit)
