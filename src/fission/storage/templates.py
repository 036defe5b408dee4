"""Writes a small working example for an author to start from."""

import shutil
from pathlib import Path

from fission.core.problems import bad_input, message
from fission.storage.files import unusable
from fission.storage.folders import CONTENT

#: The examples that are built-in packs too. The rest are in `templates`.
_BUILT_IN = {"dungeon": CONTENT / "dungeon" / "lair"}


def write_template(kind: str, folder: Path) -> list[Path]:
    """Returns the files. Raises `BadInput`, and never writes into a folder that holds anything."""
    try:
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            raise bad_input(folder, None, message("something is already here; name a new or empty folder"))
        source = _BUILT_IN.get(kind, CONTENT / "templates" / kind)
        files = [path.relative_to(source) for path in sorted(source.rglob("*")) if path.is_file()]
        files = [name for name in files if "__pycache__" not in name.parts]
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source / name, folder / name)
    except OSError as error:
        raise unusable(folder, error) from None
    return [folder / name for name in files]
