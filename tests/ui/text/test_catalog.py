"""All interface text goes through the catalog, and the catalog keeps up with the code."""

import ast
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

import fission
from fission.core.events import Event
from fission.files import fonts
from fission.modes.wasteland.rulesets import load_rules
from fission.ui.text import i18n
from fission.ui.text.narration import WORDINGS, all_told
from scripts.update_catalogs import extract
from tests.support.program import run
from tests.support.screens import Screen

PACKAGE = Path(fission.__file__).parent


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", sorted(i18n.LANGUAGES.keys() - {"en"}))
def test_a_catalog_is_complete_and_its_placeholders_match(language):
    """If this fails, run scripts/update_catalogs.py and translate what it adds."""
    with (PACKAGE / "locale" / f"{language}.po").open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id]
    assert {entry.id for entry in entries} == {entry.id for entry in extract() if entry.id}
    for entry in entries:
        source, texts = (entry.id[1], entry.string) if entry.pluralizable else (entry.id, [entry.string])
        assert all(text and fields(text) == fields(source) and not entry.fuzzy for text in texts), source


@pytest.mark.parametrize("catalog", ["locale/zh.po", "content/journey/script.zh.po"])
def test_the_bundled_font_has_every_chinese_character_of_the_journey(catalog):
    """The font holds the common characters, so if this fails, choose a commoner word."""
    font = fonts.open_font(fonts.BUNDLED)
    characters = {each for each in (PACKAGE / catalog).read_text(encoding="utf-8") if each >= "\u3000"}
    assert [each for each in sorted(characters) if not fonts.has(font, each)] == []


def test_an_authors_rules_offer_for_translation_every_text_that_ours_do():
    ours = {entry.id for entry in extract() if any(file.endswith(".toml") for file, _ in entry.locations)}
    assert ours - set(load_rules().texts()) == {"easy", "normal"}


def kinds_of(base):
    return [kind for each in base.__subclasses__() for kind in (each, *kinds_of(each))]


def test_no_two_modes_have_words_for_one_event():
    counts = Counter(name for wording in WORDINGS.values() for name in wording.events)
    assert [name for name, count in counts.items() if count > 1] == []


def test_no_code_tells_events_apart_by_their_ids():
    """It matches on their classes, so that mypy finds a slip."""
    compared = re.compile(r'\b(event|happened|each|note)\.type (==|!=|in|not in) [{("_A-Z]')
    assert [path.name for path in PACKAGE.rglob("*.py") if compared.search(path.read_text())] == []


def test_every_event_in_the_code_has_words():
    calls = (
        node
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
    )
    firsts = (call.args[0] for call in calls if getattr(call.func, "id", "") in ("event", "Refused"))
    kinds = {
        node.value
        for first in firsts
        if not isinstance(first, ast.JoinedStr)
        for node in ast.walk(first)
        if isinstance(node, ast.Constant)
    }
    kinds |= {kind.tag() for kind in kinds_of(Event) if kind.__struct_config__.tag}
    assert len(kinds) > 40
    assert {kind for kind in kinds if isinstance(kind, str)} <= set(all_told())


def test_no_english_is_left_on_any_screen():
    i18n.use_language("zh")
    screen = Screen(tips=True, language="zh").title()
    texts = [
        screen.text,
        *(
            screen.press(key, *more)
            for key, *more in ("n", ["escape", "l"], ["escape", "o"], ["up", "enter"])
        ),
    ]
    screen = Screen(tips=True, language="zh").journey('NULL "你好"\namy joins\ntravel\nbattle 20')
    texts += [
        screen.press(*keys.split())
        for keys in (
            "x",
            "enter",
            "l n r",
            "b",
            "escape f",
            "escape m",
            "pagedown",
            "pagedown",
            "end",
            "escape t",
        )
    ]
    texts += [screen.wait(), screen.press("k", "k", "k", "k")]
    words = set(re.findall(r"[A-Za-z]{3,}", " ".join(texts)))
    assert words <= {"Enter", "Esc", "Tab", "Del", "wasd", "Amy", "Unicode", "ASCII"}


def test_errors_are_translated_too(write):
    assert re.search(
        "a.txt:2: .*[\u4e00-\u9fff]",
        run("check", "--lang", "zh", write("a.txt", "Plot_Start:\njump away")).stderr,
    )
