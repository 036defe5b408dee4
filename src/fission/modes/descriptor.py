"""What a mode tells the rows above about itself."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from fission.campaign.places import Place
from fission.core.game import Game
from fission.core.problems import Report
from fission.files.packs import Pack
from fission.modes.setup import LoadOptions, Music, Setup

#: What `fission check` reports of a file without errors.
Summary = dict[str, Any]


class Texts(NamedTuple):
    """What a catalog of some content holds, and where it is kept."""

    texts: Iterable[str]
    catalog: Path


class Format(Struct, frozen=True, kw_only=True):
    """A kind of file or folder: how it is recognised, checked and translated."""

    kind: str  # as `fission check` names it
    check: Callable[[str, Report], Summary]
    #: The file by which a folder is known, and then those by which it is known when that is lost.
    markers: Sequence[str] = ()
    #: For a file whose text does not show what it is.
    suffixes: Sequence[str] = ()
    #: Whether a name settles it, whatever the file holds.
    claims: Callable[[str], bool] = lambda name: False
    looks_like: Callable[[str], bool] = lambda text: False
    #: Whether it is what a folder holds, which has the markers of no format.
    fills: Callable[[str], bool] = lambda name: False
    #: What to check in place of a path that is only a part or a holder of it.
    owner_of: Callable[[Path], Path | None] = lambda path: None
    #: Given a path and a language.
    texts: Callable[[str, str], Texts] | None = None
    #: Given a path and a seed, the game that it is by itself. `fission export` takes only such formats.
    open: Callable[[str, int | None], Setup] | None = None


class Visits(Struct, frozen=True):
    """How a story enters a mode, by `enter MODE PACK`."""

    load: Callable[[Pack, Report], Place]
    #: The names that a visit may set in the story.
    carried_out: Callable[[Pack], Iterable[str]] = lambda pack: ()
    music: Callable[[Pack], Music | None] = lambda pack: None
    #: Reports each encounter that the pack names, and that is not among those of the journey's rules.
    check_encounters: Callable[[Pack, Collection[str], Report], None] = lambda pack, known, report: None
    #: Where one file may stand for a folder: its suffix, and what makes a pack of its path.
    lone_file: tuple[str, Callable[[str], Pack]] | None = None


class Starter(NamedTuple):
    """What `fission new KIND --language NAME` writes."""

    files: Sequence[Path] | Path  # or a whole folder
    command: str  # as in `Template`


class Template(NamedTuple):
    """What `fission new KIND` writes."""

    kind: str
    folder: Path
    command: str  # that tries it, with `{}` for the new folder
    languages: Mapping[str, Starter] = {}


class Descriptor(Struct, frozen=True, kw_only=True):
    setup: type[Setup]
    #: A game of the built-in content, for a seed. The conformance suite plays it.
    example: Callable[[int], Setup]
    #: The format of its packs comes first.
    formats: Sequence[Format] = ()
    visits: Visits | None = None
    template: Template | None = None
    #: Given a text and its file's name, the game that it holds, if it is another program's save.
    import_save: Callable[[str, str, LoadOptions], tuple[Setup, Game] | None] = lambda text, file, options: (
        None
    )
