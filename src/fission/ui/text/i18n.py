"""The message catalog. English is the source language, and what a catalog lacks stays English."""

import gettext
import io
import os
from typing import TYPE_CHECKING

from fission.core.problems import Problem
from fission.core.text import Composed, printable
from fission.files.folders import PACKAGE

if TYPE_CHECKING:
    from fission.files.catalogs import Catalogs

LANGUAGES = {"en": "English", "zh": "简体中文"}
_catalog = gettext.NullTranslations()
_language = "en"
_content: list["Catalogs"] = []
_authored: dict[str, str] | None = None


def use_language(language: str) -> None:
    """Switch to `en`, `zh`, or with `auto` to the language of the locale."""
    global _catalog, _language, _authored
    if language == "auto":
        settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        language = next(filter(None, settings), "en")[:2].lower()
    _language, _authored = language, None
    _catalog = (
        _read_catalog(language) if language in LANGUAGES.keys() - {"en"} else gettext.NullTranslations()
    )


def language_in_use() -> str:
    return _language


def _read_catalog(language: str) -> gettext.NullTranslations:
    """Catalogs ship as the `.po` files that translators edit, so there is no compiled copy to go stale."""
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with (PACKAGE / "locale" / f"{language}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def _(text: str) -> str:
    return _catalog.gettext(text) if text else text


def use_content(catalogs: list["Catalogs"]) -> None:
    """Name the catalogs of the script and packs that are being played."""
    global _content, _authored
    _content, _authored = catalogs, None


def authored(text: str) -> str:
    """A text of the content, in the player's language if the content has it, and else as it was written."""
    return text.remade(translation) if isinstance(text, Composed) else translation(text)


def translation(text: str) -> str:
    """What the content's catalog has for exactly this text."""
    global _authored
    if _authored is None:
        found = (catalogs[_language]() for catalogs in _content if _language in catalogs)
        _authored = {key: value for catalog in found for key, value in catalog.items()}
    return _authored.get(text, text)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalog.ngettext(one, many, count)


def N_(text: str) -> str:
    """Marks text in a table for the catalog. It is translated when it is shown."""
    return text


def explain(problem: Problem) -> str:
    return printable(problem.render(_))
