"""Takes the text of a script or an adventure out into a catalog."""

from pathlib import Path

from fission.core.problems import bad_input, message
from fission.storage import adventures, catalogs
from fission.storage.kinds import kind_of
from fission.storage.packs import Pack
from fission.storage.scripts import ScriptSource, script_in, script_path
from fission.story.survey import texts_of


def extract(name: str, language: str) -> tuple[Path, int]:
    """The catalog, and how many of its texts are left to translate. Raises `BadInput`."""
    name = script_in(name)
    if (kind := kind_of(name)) not in ("story", adventures.KIND):
        raise bad_input(name, None, message("only a script or an adventure has a catalog"))
    if kind == adventures.KIND:
        pack = Pack.open(adventures.KIND, name)
        texts, path = adventures.load_adventure(pack).texts(), Path(pack.folder or name) / f"{language}.po"
    else:
        texts = (text for text, _ in texts_of(ScriptSource.read(name).compile()))
        path = script_path(name).with_suffix(f".{language}.po")
    return path, catalogs.update(texts, path)
