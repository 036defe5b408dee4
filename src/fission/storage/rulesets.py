"""Finds and reads rule sets: the three that are built in, and users' own."""

from pathlib import Path

from fission.core import codec
from fission.core.problems import Report, bad_input, message, suggest
from fission.storage.files import read_text
from fission.storage.folders import CONTENT
from fission.storage.toml_files import TomlFile
from fission.wasteland.rules import Rules

BUILT_IN = ("easy", "normal", "classic")
DEFAULT = "normal"
_LARGEST = 2**20


def rules_path(name: str) -> Path:
    return CONTENT / "rules" / f"{name.casefold()}.toml" if name.casefold() in BUILT_IN else Path(name)


def load_rules(name: str = DEFAULT) -> Rules:
    """A built-in set by its name, or a file by its path. Raises `BadInput`."""
    path = rules_path(name)
    if name.isalpha() and not path.exists():
        unknown = message("the rules are easy, normal, classic or the path of a file")
        raise bad_input(name, None, suggest(unknown, name, BUILT_IN))
    file = TomlFile(read_text(path, _LARGEST), Report(str(path)))
    base = file.table.pop("base", None)
    if base is None:
        return file.build(Rules)
    if base not in BUILT_IN:
        file.complain(suggest(message("must be easy, normal or classic"), str(base), BUILT_IN), "base")
        base = DEFAULT
    return file.build(Rules, codec.dump(load_rules(base)) | {"name": path.stem[:40]})
