"""Finds and reads rule sets: the three that are built in, and users' own."""

from functools import cache
from pathlib import Path

from fission.core import codec
from fission.core.editions import FIRST_EDITION, NEWEST_EDITION
from fission.core.problems import Report, bad_input, message, suggest
from fission.files.folders import CLASSIC, CONTENT
from fission.files.text import read_text
from fission.files.toml_files import TomlFile, keyed
from fission.modes.wasteland.editions import RoadRulesFile, RulesFile, take_edition
from fission.modes.wasteland.variant_checks import check_variants, doubts

BUILT_IN = ("easy", "normal", "classic")
DEFAULT = "normal"
#: The files that follow the figures of each whole built-in set, in this order.
_SHARED = (
    *("starts", "notes", "road-notes", "battle", "weapons", "monsters", "encounters"),
    *("story-fights", "shelter-fights", "bosses", "gate-fights", "allies"),
)
_LARGEST = 2**20


def is_built_in(name: str) -> bool:
    return name.casefold() in BUILT_IN


def rules_path(name: str, edition: int = NEWEST_EDITION) -> Path:
    if not is_built_in(name):
        return Path(name)
    current = CONTENT / "rules" / f"{name.casefold()}.toml"
    return current if edition != FIRST_EDITION and current.exists() else CLASSIC / "rules" / current.name


def rules_text(path: Path) -> str:
    """The text of a rules file. A whole built-in set is followed by the files that the sets share."""
    text = read_text(path, _LARGEST)
    is_whole = path.is_relative_to(CONTENT / "rules") and "\nbase = " not in text
    return "\n".join([text, *(read_text(path.with_stem(name)) for name in _SHARED if is_whole)])


def built_in_rules(name: str, edition: int) -> RulesFile:
    """A built-in set as it is under this edition."""
    return load_rules(str(rules_path(name, edition)))


@cache
def built_in_items() -> frozenset[str]:
    """Every item that a built-in set has, in any edition."""
    paths = [*CONTENT.glob("rules/*.toml"), *CLASSIC.glob("rules/*.toml")]
    return frozenset(item for path in paths if path.stem in BUILT_IN for item in load_rules(str(path)).items)


@cache
def common_items() -> frozenset[str]:
    """The items that the built-in sets have always had."""
    return frozenset(built_in_rules(DEFAULT, FIRST_EDITION).items)


def load_rules(name: str = DEFAULT, report: Report | None = None) -> RulesFile:
    """A built-in set by its name, or a file by its path. Raises `BadInput`.

    A file's `base` is taken from the file's own edition, so a later edition never changes it.
    A `report` is warned of what can be played but is probably a mistake.
    """
    path = rules_path(name)
    if name.isalpha() and not path.exists():
        unknown = message("the rules are easy, normal, classic or the path of a file")
        raise bad_input(name, None, suggest(unknown, name, BUILT_IN))
    file = TomlFile(rules_text(path), Report(str(path)))
    rules = _build(file, path.stem[:40])
    if isinstance(rules, RoadRulesFile) and not path.is_relative_to(CONTENT):
        check_variants(rules, file)
        if report and isinstance(usual := load_rules(), RoadRulesFile):
            for doubt in doubts(rules, file, usual):
                report.about(str(path)).warn(file.line_of(*doubt.keys), keyed(doubt.message, *doubt.keys))
    return rules


def _build(file: TomlFile, name: str) -> RulesFile:
    base, kind = file.table.pop("base", None), take_edition(file)
    if base is None:
        return file.build(kind)
    base = base.casefold() if isinstance(base, str) else base
    if base not in BUILT_IN:
        file.complain(suggest(message("must be easy, normal or classic"), str(base), BUILT_IN), "base")
        base = DEFAULT
    if base == "classic" and kind.edition != FIRST_EDITION:
        file.complain(message("classic is edition 1 for good; take easy or normal as the base"), "edition")
        base = DEFAULT
    return file.build(kind, codec.dump(built_in_rules(base, kind.edition)) | {"name": name})
