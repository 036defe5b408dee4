"""The usual figures of edition 2, of which each stage keeps its own copy."""

from functools import lru_cache

from msgspec import Struct

from fission.core.problems import Report
from fission.files.folders import CONTENT
from fission.files.packs import Pack
from fission.files.text import read_text
from fission.files.toml_files import TomlFile
from fission.siege.rules import EnemyKind, TowerKind
from fission.siege.terms import Terms

FIGURES = "edition-2.toml"


class Figures(Struct, frozen=True):
    terms: Terms
    towers: dict[str, TowerKind]
    enemies: dict[str, EnemyKind]


def keep_figures(pack: Pack) -> None:
    """So that saves and replays hold them, and outlive any retuning."""
    if not pack.has(FIGURES):
        pack.keep(FIGURES, read_text(CONTENT / "siege" / FIGURES))


def usual_figures(pack: Pack) -> Figures:
    """Raises `BadInput`."""
    keep_figures(pack)
    return _read(pack.require(FIGURES), pack.label(FIGURES))


@lru_cache(maxsize=8)
def _read(text: str, file: str) -> Figures:
    return TomlFile(text, Report(file)).build(Figures)
