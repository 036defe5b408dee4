"""Translations of content: a gettext catalog for each language, beside a script or inside a pack."""

import io
import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout, suppress
from difflib import get_close_matches
from functools import lru_cache, partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from fission.core.problems import BadInput, Report, bad_input, message
from fission.files.packs import Pack
from fission.files.text import is_file, read_text
from fission.files.writing import write_atomically

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

LANGUAGE = re.compile(r"[a-z]{2,3}(?:[_-][A-Z][a-z]{3})?(?:[_-](?:[A-Za-z]{2}|\d{3}))?")
_CHARSET = re.compile(r'(Content-Type:[^\n]{0,80}?charset\s*=\s*)[^\s\\";]*', re.IGNORECASE)
_HEADER = re.compile(r'(?:#.*\n|\n)*+msgid ""\nmsgstr .*\n(?:".*\n)*+')
#: A line of an entry whose text does not both begin and end with a quote, straight or curly.
_TORN = re.compile(r'^[ \t]*+(?:msg[\w\[\]]++[^\S\n]*+|(?="))(?!["“].*["”][^\S\n]*$)', re.MULTILINE)
#: `msgfmt` lets these pass and Babel does not. We have no use for them.
_IDLE_FIELDS = re.compile(
    r'("|\\n)(POT-Creation-Date|PO-Revision-Date|Language|Plural-Forms)(?=\s*:)', re.IGNORECASE
)
_OLD_SOURCE = re.compile(r"^#~\s*\|.*", re.MULTILINE)
_PLURAL = re.compile(r"^(?:#~\s*)?msgstr\[(?![01]\])\d+\].*(?:\n(?:#~\s*)?\".*)*+", re.MULTILINE)
_FIRST_ENTRY = re.compile(r'^msgid\s+""\s+msgstr.*(?:\s+".*)*+', re.MULTILINE)
_WORD = re.compile(r"[a-z\d]+|\w", re.IGNORECASE)
_NEIGHBOURS, _RARE = 3, 20

Translations = dict[str, str]
#: For each language, what reads its catalog.
Catalogs = dict[str, Callable[[], Translations]]
#: In place of a language: what the work calls the game's own characters, in every language.
RENAMED = "*"


def _parse(text: str, file: str) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po

    text = _CHARSET.sub(r"\1utf-8", text, count=1)  # it is already decoded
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


def _entries(catalog: "Catalog") -> "list[Message]":
    """One for each text. A plain entry wins over a twin that has a `msgctxt`."""
    return list({each.id: each for each in sorted(catalog, key=lambda each: not each.context)}.values())


@lru_cache(maxsize=16)
def translations(text: str) -> Translations:
    """A damaged catalog gives none, and `review` says why."""
    with suppress(BadInput):
        entries = ((each.id, each.string) for each in _entries(_parse(text, "")) if not each.fuzzy)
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
    entries = {each.id: each for each in _entries(_parse(catalog, label)) if each.id}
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


def _likely_sources(texts: list[str], known: "list[Message]") -> "list[tuple[str, Message]]":
    """For each new text, the translated one that it seems to be an edit of.

    It is compared only with those that stood near its place or share a rare word with it, so the time
    grows with the count of lines and not with its square.
    """
    places, wanted = {str(each.id): at for at, each in enumerate(known) if not each.context}, set(texts)
    gone = {
        str(each.id): at
        for at, each in enumerate(known)
        if each.string and (each.context or each.id not in wanted)
    }
    in_order, holders = list(gone), defaultdict(list)
    for text in gone:
        for word in set(_WORD.findall(text.casefold())):
            holders[word].append(text)
    found, last = [], -1
    for text in texts:
        if text not in places:
            after = bisect_right(in_order, last, key=gone.__getitem__)
            rare = (holders[word] for word in _WORD.findall(text.casefold()) if len(holders[word]) <= _RARE)
            alike = [each for each, _ in Counter(chain(*rare)).most_common(_NEIGHBOURS)]
            for near in get_close_matches(text, {*in_order[after : after + _NEIGHBOURS], *alike}, n=1):
                found.append((text, known[last := gone[near]]))
        last = places.get(text, last)
    return found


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
    known = [each for each in catalog if isinstance(each.id, str) and each.id]
    sources = _likely_sources([str(each.id) for each in template if each.id], known)
    catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
    for text, source in sources:
        catalog[text].string, catalog[text].user_comments = source.string, source.user_comments
        catalog[text].flags.add("fuzzy")
        catalog.obsolete.pop(str(source.id), None)
    for entry in catalog:
        entry.flags &= {"fuzzy"}  # a line of a story is no format string
    written = io.BytesIO()
    write_po(written, catalog, width=110, omit_header=True)
    write_atomically(path, _header(old or "").encode() + written.getvalue(), keep_previous=False)
    return sum(not entry.string or entry.fuzzy for entry in catalog if entry.id)
