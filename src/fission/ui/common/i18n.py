"""The message catalog. English is the source language, and what a catalog lacks stays English."""

import gettext
import io
import os

from fission.core.problems import Problem
from fission.core.text import printable
from fission.storage.folders import PACKAGE

LANGUAGES = {"en": "English", "zh": "简体中文"}
_catalog = gettext.NullTranslations()


def use_language(language: str) -> None:
    """Switch to `en`, `zh`, or with `auto` to the language of the locale."""
    global _catalog
    if language == "auto":
        settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        language = next(filter(None, settings), "en")[:2].lower()
    _catalog = (
        _read_catalog(language) if language in LANGUAGES.keys() - {"en"} else gettext.NullTranslations()
    )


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


def ngettext(one: str, many: str, count: int) -> str:
    return _catalog.ngettext(one, many, count)


def N_(text: str) -> str:
    """Marks text in a table for the catalog. It is translated when it is shown."""
    return text


def explain(problem: Problem) -> str:
    return printable(problem.render(_))
