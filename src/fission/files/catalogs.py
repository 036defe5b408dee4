"""Translations of content: a gettext catalog for each language, beside a script or inside a pack."""

import io
import re
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fission.core.problems import BadInput, Report, bad_input, message
from fission.files.packs import Pack
from fission.files.text import children_of, read_text

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

LANGUAGE = re.compile(r"[a-z]{2,3}(?:[_-][A-Z][a-z]{3})?(?:[_-](?:[A-Za-z]{2}|\d{3}))?")
CHARSET = re.compile(r'(Content-Type:[^\n]{0,80}?charset\s*=\s*)[^\s\\";]*', re.IGNORECASE)
#: A line of an entry whose text does not both begin and end with a quote, straight or curly.
_TORN = re.compile(r'^[ \t]*+(?:msg[\w\[\]]++[^\S\n]*+|(?="))(?!["“].*["”][^\S\n]*$)', re.MULTILINE)
#: `msgfmt` lets these pass and Babel does not. We have no use for them.
_IDLE_FIELDS = re.compile(
    r'("|\\n)(POT-Creation-Date|PO-Revision-Date|Language|Plural-Forms)(?=\s*:)', re.IGNORECASE
)
_OLD_SOURCE = re.compile(r"^#~\s*\|.*", re.MULTILINE)
_PLURAL = re.compile(r"^(?:#~\s*)?msgstr\[(?![01]\])\d+\].*(?:\n(?:#~\s*)?\".*)*+", re.MULTILINE)
_FIRST_ENTRY = re.compile(r'^msgid\s+""\s+msgstr.*(?:\s+".*)*+', re.MULTILINE)

Translations = dict[str, str]
#: For each language, what reads its catalog.
Catalogs = dict[str, Callable[[], Translations]]
#: In place of a language: what the work calls the game's own characters, in every language.
RENAMED = "*"


def parse_catalog(text: str, file: str) -> "Catalog":
    """Read the text of a `.po` file. Raises `BadInput`."""
    from babel.messages.pofile import PoFileError, read_po

    text = CHARSET.sub(r"\1utf-8", text, count=1)  # it is already decoded
    text = _FIRST_ENTRY.sub(lambda header: _IDLE_FIELDS.sub(r"\1X-\2", header[0]), text, count=1)
    text = _PLURAL.sub(lambda form: "\n" * form[0].count("\n"), _OLD_SOURCE.sub("", text))
    if torn := _TORN.search(text):  # Babel would take the last character for the closing quote
        trouble = message('the quote is never closed; end the text with "')
        raise bad_input(file, text.count("\n", 0, torn.start()) + 1, trouble)
    try:
        with redirect_stdout(io.StringIO()):
            catalog = read_po(io.StringIO(text), abort_invalid=True)
        catalog.charset = "utf-8"
        return catalog
    except (PoFileError, ValueError, LookupError, OverflowError) as error:
        reason = str(error).rpartition(" on ")[0] or error
        line = getattr(error, "lineno", 0) + 1
        raise bad_input(file, line, message("this is not a valid catalog: {reason}", reason=reason)) from None


def compiled(source: Path) -> bytes:
    """One of the game's own catalogs, as the `.mo` that gettext reads."""
    from babel.messages import mofile, pofile

    with source.open("rb") as text:
        mofile.write_mo(packed := io.BytesIO(), pofile.read_po(text))
    return packed.getvalue()


def _entries(text: str, file: str) -> "dict[Any, Message]":
    """A catalog's entries by their texts. A plain entry wins over a twin that has a `msgctxt`."""
    catalog = sorted(parse_catalog(text, file), key=lambda each: not each.context)
    return {each.id: each for each in catalog if each.id}


@lru_cache(maxsize=16)
def translations(text: str) -> Translations:
    """The finished translations in a catalog. A damaged one gives none, and `review` says why."""
    with suppress(BadInput):
        done = (each for each in _entries(text, "").values() if each.string and not each.fuzzy)
        return {one.id: one.string for one in done if isinstance(one.id, str) and isinstance(one.string, str)}
    return {}


def pack_catalogs(pack: Pack) -> Catalogs:
    """`zh.po` and its like. They are kept with the pack, because an adventure understands their words."""
    names = [name for name in pack.names() if name.endswith(".po") and LANGUAGE.fullmatch(name[:-3])]
    return {name[:-3]: partial(translations, pack.require(name)) for name in names}


def beside(script: Path) -> dict[str, Path]:
    """For `well.txt`: `well.zh.po` and its like."""
    found = {}
    for path in children_of(script.parent):
        stem, _, language = path.stem.rpartition(".")
        if (stem, path.suffix) == (script.stem, ".po") and LANGUAGE.fullmatch(language):
            found[language] = path
    return found


def script_catalogs(files: dict[str, Path]) -> Catalogs:
    def read(path: Path) -> Translations:
        with suppress(BadInput):
            return translations(read_text(path))
        return {}

    return {language: partial(read, path) for language, path in files.items()}


def review(texts: Iterable[tuple[str, int | None]], catalog: str, label: str, report: Report) -> None:
    """Warn of each text that lacks a translation, and of each translation whose text is gone."""
    entries = _entries(catalog, label)
    wanted: dict[str, int | None] = {}
    for text, line in texts:
        wanted.setdefault(text, line)
    for text, line in wanted.items():
        entry = entries.get(text)
        if entry and entry.string and entry.fuzzy:
            stale = message("this translation is outdated; mend it, and remove its fuzzy mark")
            report.about(label).warn(entry.lineno, stale)
        elif not (entry and entry.string):
            missing = message('{file} has no translation of "{text}"', file=Path(label).name, text=text[:40])
            (report.about(label) if entry else report).warn(entry.lineno if entry else line, missing)
    for entry in entries.values():
        if entry.id not in wanted:
            gone = message("this translation is outdated, because its text is gone; run fission translate")
            report.about(label).warn(entry.lineno, gone)
