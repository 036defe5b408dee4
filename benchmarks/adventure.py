"""Loading a large adventure, beside reading its files and giving them to `json.loads`."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path

from harness import Result, quickest

from fission.files.folders import CONTENT
from fission.modes.adventure.descriptor import AdventureSetup


def _write(folder: Path, rooms: int) -> list[Path]:
    """The laboratory, continued with copies of its kitchen."""
    shutil.copytree(CONTENT / "adventure" / "laboratory", folder, ignore=shutil.ignore_patterns("*.po"))
    setup = json.loads((folder / "game-setup.json").read_text())
    (folder / "game-setup.json").write_text(json.dumps(setup | {"rooms": rooms}))
    kitchen = json.loads((folder / "rooms" / "room-4.json").read_text())
    for number in (4, *range(8, rooms + 1)):
        exits = {"east": 3, "west": min(rooms, max(8, number + 1))}
        (folder / "rooms" / f"room-{number}.json").write_text(
            json.dumps(kitchen | {"exits": exits}, indent=4)
        )
    return list(folder.rglob("*.json"))


def measure(scratch: Path) -> Iterator[Result]:
    files = _write(scratch / "large", 2000)
    _write(scratch / "vast", 20_000)
    plain, large, vast = quickest(
        lambda: [json.loads(path.read_text()) for path in files],
        lambda: AdventureSetup.choose(0, str(scratch / "large")).start(),
        lambda: AdventureSetup.choose(0, str(scratch / "vast")).start(),
    )
    yield Result.of("2,000 rooms, against json.loads", large, plain, 8)
    yield Result.of("20,000 rooms, against 2,000", vast, large, 12)
