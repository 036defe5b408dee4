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


<<<<<<< Updated upstream
def write_template(kind: str, folder: Path, flag: str = "") -> list[Path]:
=======
def write_template(kind: str, folder: Path, language: str | None = None) -> list[Path]:
>>>>>>> Stashed changes
    """Returns the files. Raises `BadInput`, and never writes into a folder that holds anything."""
    try:
        if folder.exists() and (folder.is_file() or any(folder.iterdir())):
            raise bad_input(folder, None, message("something is already here; name a new or empty folder"))
<<<<<<< Updated upstream
        source = templates(flag)[kind].folder
        files = [path.relative_to(source) for path in sorted(source.rglob("*")) if path.is_file()]
        files = [name for name in files if "__pycache__" not in name.parts]
        for name in files:
=======
        files = _files_of(templates()[kind], language)
        for name, source in files.items():
>>>>>>> Stashed changes
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / name)
    except OSError as error:
        raise unusable(folder, error) from None
    return [folder / name for name in files]


def _files_of(template: Template, language: str | None) -> dict[Path, Path]:
    """Each file's name in the new folder, with its source."""
    if language:
        return {Path(path.name): path for path in template.languages[language].files}
    paths = (path for path in sorted(template.folder.rglob("*")) if path.is_file())
    return {path.relative_to(template.folder): path for path in paths if path.parent.name != "__pycache__"}
