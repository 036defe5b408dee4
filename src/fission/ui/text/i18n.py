"""The message catalog. English is the source language, and what a catalog lacks stays English."""

import gettext
import io
import os
import re
import sys
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from fission.core.problems import Problem
from fission.core.text import OURS, Composed, Worded, printable
from fission.files.folders import PACKAGE, as_seen

if TYPE_CHECKING:
    from fission.files.catalogs import Catalogs

LANGUAGES = {"en": "English", "zh": "简体中文"}
_catalog = gettext.NullTranslations()
_language = "en"
#: The reader's locales, such as `pt_BR`, the best first.
_locales = ["en"]
_content: list["Catalogs"] = []
_authored: dict[str, str] | None = None
#: The names that a work gives to the game's own characters.
_renamed: dict[str, str] = {}


def use_language(language: str) -> None:
    """Switch to `en`, `zh`, or with `auto` to the languages of the locale."""
    global _catalog, _language, _locales, _authored
    if language == "auto":
        settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        language = next(filter(None, settings), None) or _system_language()
    _locales = [re.split("[.@]", each)[0].replace("-", "_").casefold() for each in language.split(":")]
    codes = [each.partition("_")[0] for each in _locales]
    _language, _authored = next((code for code in codes if code in LANGUAGES), codes[0]), None
    _catalog = catalog_of(_language)


def _system_language() -> str:
    """Windows sets no variable for it."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "en")
    return "en"


def language_in_use() -> str:
    return _language


@cache
def catalog_of(language: str) -> gettext.NullTranslations:
    if language not in LANGUAGES.keys() - {"en"}:
        return gettext.NullTranslations()
    source = PACKAGE / "locale" / f"{language}.po"
    if not source.exists():  # only a site has a compiled copy, so none goes stale
        return gettext.GNUTranslations(io.BytesIO(source.with_suffix(".mo").read_bytes()))
    from fission.files.catalogs import compiled

    return gettext.GNUTranslations(io.BytesIO(compiled(source)))


def _(text: str) -> str:
    return _with_own_names(_catalog.gettext(text)) if text else text


def _with_own_names(text: str) -> str:
    for usual, own in _renamed.items():
        text = text.replace(_catalog.gettext(usual), printable(own))
    return text


def use_content(catalogs: list["Catalogs"]) -> None:
    """Name the catalogs of the script and packs that are being played."""
    from fission.files.catalogs import RENAMED

    global _content, _authored, _renamed
    _content, _authored = catalogs, None
    _renamed = next((each[RENAMED]() for each in catalogs if RENAMED in each), {})


def authored(text: str) -> str:
    """A text of the content, in the player's language if the content has it, and else as it was written."""
    if isinstance(text, Worded):
        parts = {name: authored(part) for name, part in text.message.args.items()}
        return _(text.message.template).format(**parts)
    return text.remade(translation) if isinstance(text, Composed) else translation(text)


def translation(text: str) -> str:
    """What the content's catalog has for exactly this text."""
    global _authored
    if _authored is None:
        found = (catalogs[name]() for catalogs in _content for name in reversed(_fitting(catalogs)))
        _authored = {key: value for catalog in found for key, value in catalog.items()}
    return _authored.get(text, _(text.removesuffix(OURS)) if text.endswith(OURS) else text)


def _fitting(names: Iterable[str]) -> list[str]:
    """The catalogs that suit the reader, the best first. A line that one lacks comes from the next."""
    known, fitting = {name.replace("-", "_").casefold(): name for name in names}, []
    for locale in _locales:
        code = locale.partition("_")[0]
        if known and code != "en":
            from babel.core import negotiate_locale

            fitting.append((negotiate_locale([locale], known) or "").casefold())
        fitting += [locale, *sorted(name for name in known if name.partition("_")[0] == code)]
        if code == "en":  # which is what a script is taken to be in
            break
    return [known[name] for name in dict.fromkeys(fitting) if name in known]


def ngettext(one: str, many: str, count: int) -> str:
    return _with_own_names(_catalog.ngettext(one, many, count))


def N_(text: str) -> str:
    """Marks text in a table for the catalog. It is translated when it is shown."""
    return text


def explain(problem: Problem) -> str:
    return printable(as_seen(problem.render(_)))
