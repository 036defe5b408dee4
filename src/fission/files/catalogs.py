"""Translations of content: a gettext catalog for each language, beside a script or inside a pack."""

import io
import re
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from fission.core.problems import BadInput, Report, bad_input, message
from fission.files.packs import Pack
from fission.files.text import is_file, read_text
from fission.files.writing import write_atomically

if TYPE_CHECKING:
    from babel.messages import Catalog

LANGUAGE = re.compile(r"[a-z]{2,3}")
_CHARSET = re.compile(r'(Content-Type:[^\n]{0,80}?charset\s*=\s*)[^\s\\";]*', re.IGNORECASE)
_HEADER = re.compile(r'(?:#.*\n|\n)*+msgid ""\nmsgstr .*\n(?:".*\n)*+')
#: A line of an entry whose text does not both begin and end with a quote, straight or curly.
_TORN = re.compile(r'^[ \t]*+(?:msg[\w\[\]]++[^\S\n]*+|(?="))(?!["“].*["”][^\S\n]*$)', re.MULTILINE)

Translations = dict[str, str]
#: For each language, what reads its catalog.
Catalogs = dict[str, Callable[[], Translations]]


def _parse(text: str, file: str) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po

    text = _CHARSET.sub(r"\1utf-8", text, count=1)  # it is already decoded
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


@lru_cache(maxsize=16)
def translations(text: str) -> Translations:
    """A damaged catalog gives none, and `review` says why."""
    with suppress(BadInput):
        entries = ((each.id, each.string) for each in _parse(text, "") if not each.fuzzy)
        return {
            key: value
            for key, value in entries
            if key and isinstance(key, str) and isinstance(value, str) and value
        }
    return {}


def pack_catalogs(pack: Pack) -> Catalogs:
    """`zh.po` and its like. They are kept with the pack, because an adventure understands their words."""
    names = [name for name in pack.names() if name.endswith(".po") and LANGUAGE.fullmatch(name[:-3])]
    return {name[:-3]: partial(translations, pack.require(name)) for name in names}


def beside(script: Path) -> dict[str, Path]:
    """For `well.txt`: `well.zh.po` and its like."""
    found = {}
    with suppress(OSError, ValueError):
        for path in sorted(script.parent.iterdir()):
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
    entries = {each.id: each for each in _parse(catalog, label) if each.id}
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


def _header(catalog: str) -> str:
    """A translator's own is kept, with its credits and its language."""
    found = _HEADER.match(catalog)
    if found and _CHARSET.search(found[0]):
        return _CHARSET.sub(r"\1utf-8", found[0], count=1) + "\n"
    return 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'


def update(texts: Iterable[str], path: Path) -> int:
    """Write or refresh a catalog, and count what is left to translate. Raises `BadInput`.

    The translation of a text that was edited is kept and marked fuzzy. That of one that is gone stays as
    a comment.
    """
    from babel.messages import Catalog
    from babel.messages.pofile import write_po

    template = Catalog()
    for text in texts:
        template.add(text)
    old = read_text(path) if is_file(path) else None
    catalog = Catalog() if old is None else _parse(old, str(path))
    catalog.update(template, update_creation_date=False)
    for entry in catalog:
        entry.flags &= {"fuzzy"}  # a line of a story is no format string
    written = io.BytesIO()
    write_po(written, catalog, width=110, omit_header=True)
    write_atomically(path, _header(old or "").encode() + written.getvalue(), keep_previous=False)
    return sum(not entry.string or entry.fuzzy for entry in catalog if entry.id)
