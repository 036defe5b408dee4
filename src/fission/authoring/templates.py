"""Writes a small working example for an author to start from."""

import shutil
from pathlib import Path

from fission.core.problems import bad_input, message
from fission.files.text import unusable
from fission.modes.descriptor import Template
from fission.modes.registry import descriptors


def templates(flag: str = "") -> dict[str, Template]:
    """The usual one of each kind, or those that a flag picks."""
    every = (each for mode in descriptors() for each in (mode.template, *mode.other_templates))
    return {each.kind: each for each in every if each and each.flag == flag}


def write_template(kind: str, folder: Path, flag: str = "") -> list[Path]:
    """Returns the files. Raises `BadInput`, and never writes into a folder that holds anything."""
    try:
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            raise bad_input(folder, None, message("something is already here; name a new or empty folder"))
        source = templates(flag)[kind].folder
        files = [path.relative_to(source) for path in sorted(source.rglob("*")) if path.is_file()]
        files = [name for name in files if "__pycache__" not in name.parts]
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source / name, folder / name)
    except OSError as error:
        raise unusable(folder, error) from None
    return [folder / name for name in files]
