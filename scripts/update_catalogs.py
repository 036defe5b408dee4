"""Brings every catalog in `src/fission/locale` up to date with the text in the code."""

import tomllib
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parents[1] / "src" / "fission"
#: The keys of a rules file whose values the player reads.
TEXTS = ("name", "tip", "remark", "onset", "line", "about", "rule", "hint")


def names_and_tips(table):
    for key, value in table.items():
        for each in value if isinstance(value, list) else [value]:
            if isinstance(each, dict):
                yield from names_and_tips(each)
            elif key in TEXTS:
                yield each


def extract():
    template = Catalog()
    for file, _line, text, _comments, _context in extract_from_dir(
        PACKAGE, keywords=DEFAULT_KEYWORDS | {"message": None}
    ):
        template.add(text, locations=[(file, None)])
    for path in sorted((PACKAGE / "content" / "rules").glob("*.toml")):
        for text in names_and_tips(tomllib.loads(path.read_text(encoding="utf-8"))):
            template.add(text, locations=[(path.relative_to(PACKAGE).as_posix(), None)])
    return template


def main():
    for path in sorted((PACKAGE / "locale").glob("*.po")):
        with path.open("rb") as file:
            catalog = read_po(file)
        catalog.update(extract(), no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalog, width=110, include_lineno=False, sort_output=True, ignore_obsolete=True)
        print(f"{path.name}: {sum(not all(each.string or ['']) for each in catalog if each.id)} to translate")


if __name__ == "__main__":
    main()
