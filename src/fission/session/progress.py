"""What the player has unlocked and found, across all games."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from fission.core import codec
from fission.core.problems import BadInput
from fission.files.folders import data_folder
from fission.files.json_files import check_version, misfit, parse_json
from fission.files.text import read_text
from fission.files.writing import write_atomically
from fission.wasteland.road.state import Review

FORMAT, VERSION = "fission-progress", 1


class Progress(Struct, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    stages: list[int] = []  # of the siege, that have been won
    endings: list[str] = []  # of the journey
    cards: list[str] = []  # of the journey's deck, that have been played
    guide: list[Review] = []  # the latest entry for each place


def _path() -> Path:
    return data_folder() / "progress.json"


def read_progress(path: Path) -> Progress:
    """Raises `BadInput`."""
    text = read_text(path, 2**20)
    check_version(data := parse_json(text, str(path)), FORMAT, VERSION, str(path))
    try:
        return codec.load(data, Progress)
    except msgspec.ValidationError as error:
        raise misfit(error, text, str(path)) from None


def progress() -> Progress:
    """Nothing, if the file is missing or damaged. `note_progress` tells of the damage."""
    with suppress(BadInput):
        return read_progress(_path())
    return Progress()


def note_progress(*, stage: int | None = None, ending: str | None = None) -> None:
    """Raises `BadInput`, and then leaves the file as it is."""
    known = read_progress(_path()) if _path().exists() else Progress()
    known.stages = sorted({*known.stages, *([stage] if stage else [])})
    known.endings = list(dict.fromkeys([*known.endings, *([ending] if ending else [])]))
    _write(known)


def keep(cards: Sequence[str], guide: Sequence[Review]) -> None:
    """Add a journey's cards and Guide. Raises `BadInput`, and then leaves the file as it is."""
    if not (cards or guide):
        return
    known = read_progress(_path()) if _path().exists() else Progress()
    if {*cards} - {*known.cards} or {*guide} - {*known.guide}:
        known.cards = list(dict.fromkeys([*known.cards, *cards]))
        known.guide = list({each.place: each for each in (*known.guide, *guide)}.values())
        _write(known)


def _write(known: Progress) -> None:
    write_atomically(_path(), msgspec.json.format(codec.encode(known)) + b"\n")
