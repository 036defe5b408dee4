"""Stories of several files, with their projects, media and catalogs."""

import shutil
from pathlib import Path

import pytest

from fission.authoring.checks import check
from fission.authoring.templates import write_template
from fission.authoring.translation import extract
from fission.files import catalogs
from fission.files.catalog_updates import update_catalog
from fission.modes.story.descriptor import under_rules
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.modes.wasteland.setup import journey_setup
from fission.session.saves import find_save
from fission.session.session import Session, open_save
from fission.ui.present.menus.title import ProjectTitle
from fission.ui.screens.pages.title import WorkPage
from fission.ui.text.i18n import authored, use_content, use_language
from tests.support.program import run, turns
from tests.support.rpy import read_through
from tests.support.screens import Screen

GAME = {
    "game/script.rpy": '\ufefflabel start:\r\n    e "Hello, [name]."\r\n    jump two\r\n',
    "game/parts/two.rpy": 'define e = Character("E")\ndefault name = "Pat"\nlabel two:\n    "Two."\n',
    "game/options.rpy": 'define config.name = _("A Tale")\ninit python:\n    build.classify("**", None)\n',
    "game/gui.rpy": "init python:\n    gui.init(1280, 720)\n",
    "game/screens.rpy": "screen say(who):\n  not ours (\n",
    "game/tl/french/script.rpy": "label start:\n",
}


def session_of(path):
    return Session.new(StorySetup(0, ScriptSource.read(str(path))))


@pytest.mark.parametrize("way_in", ["", "game", "game/script.rpy", "game/parts/two.rpy", "zip"])
def test_a_project_is_found_by_any_way_in(folder, tmp_path, way_in):
    top = Path(folder(GAME, "tale"))
    path = shutil.make_archive(top, "zip", tmp_path, "tale") if way_in == "zip" else str(top / way_in)
    findings, session = check(path), session_of(path)
    assert (findings.kind, findings.errors, findings.warnings) == ("story", [], [])
    assert (session.setup.title, session.game.script.stage) == ("A Tale", (1280, 720))
    assert read_through(session.game) == ["Hello, Pat.", "Two."]
    catalog, left = extract(path, "zh")
    assert (catalog.name, left) == ("tale.zh.po" if way_in == "zip" else "script.zh.po", 4)


def test_a_problem_names_its_own_file(folder):
    path = folder(GAME | {"game/parts/two.rpy": GAME["game/parts/two.rpy"] + "    give tea 1\n"})
    assert [each.render() for each in check(path).errors] == [
        f"{path}/game/parts/two.rpy:5: there is no item called tea"
    ]


@pytest.mark.parametrize("link", ["more.rpy", "images/e.png"])
def test_a_link_out_of_the_project_is_refused(folder, write, link):
    path = folder({"a.rpy": 'label start:\n    show e\n    "Hi."', "images/other.txt": ""})
    Path(path, link).symlink_to(write("outside", ""))
    assert ["leads out" in each.render() for each in check(path).errors] == [True]


def test_a_save_plays_on_when_its_project_is_gone(folder):
    session = session_of(path := folder(GAME))
    session.do("next")
    session.close()
    shutil.rmtree(path)
    assert read_through(open_save(session.autosaved).game) == ["Two."]


def test_an_edit_of_any_file_is_followed(folder, write):
    session = session_of(folder(GAME, "tale"))
    session.watch()
    write("tale/game/parts/two.rpy", GAME["game/parts/two.rpy"].replace("Pat", "Robin"))
    assert session.reload()
    assert session.game.view().text == "Hello, Robin."


def test_persistent_outlasts_a_game_and_an_older_save(write):
    path = write("a.rpy", 'default persistent.n = 0\n"Run [persistent.n]."\n$ persistent.n += 1\n"Over."')
    first = session_of(path)
    first.do("save early")
    first.do("next")
    first.close()
    assert session_of(path).game.view().text == "Run 1."
    assert open_save(find_save("early")).game.view().text == "Run 1."


def test_preferences_outlast_a_game(write):
    path = write("a.rpy", '"In [preferences.language]."\n$ renpy.change_language("german")\n"Over."')
    (first := session_of(path)).do("next")
    first.close()
    assert session_of(path).game.view().text == "In german."


def test_a_translation_is_filled_in_and_a_replay_verifies(write, tmp_path):
    path = write("a.rpy", '$ n = renpy.input("Who?")\nmenu:\n    "{b}I am [n]{/b}":\n        "[n]"')
    write("a.zh.po", 'msgid "Who?"\nmsgstr "谁？"\n\nmsgid "{b}I am [n]{/b}"\nmsgstr "{i}[n]{/i}是我"\n')
    replay = str(tmp_path / "a.replay")
    asked, menu, last = turns(
        "story", path, "--lang", "zh", "--record", replay, typed="answer Who?\nchoose 1\n"
    )
    assert (asked["view"]["asking"], menu["view"]["choices"]) == ("谁？", ["Who?是我"])
    assert (last["events"][0]["text"], last["view"]["text"]) == ("> Who?是我", "Who?")
    assert run("replay", replay, "--verify").returncode == 0


def test_plain_takes_an_answer_as_typed_and_a_failure_ends_with_status_1(write):
    path = write("a.rpy", '$ n = renpy.input("Who?")\n"Hi [n]."\n$ n = n * 99999')
    result = run("story", path, typed="N. McKay\n\n")
    assert ("Hi N. McKay." in result.stdout, result.returncode) == (True, 1)
    assert result.stderr.startswith(f"{path}:3: a value has grown")


def test_plain_prints_a_text_that_has_left_the_stage_by_the_next_line(write):
    path = write("a.rpy", 'show text "The code is [4470 + 1]"\npause\nhide text\n"What was it?"')
    assert run("story", path, typed="\n").stdout.split("What was it?")[0].strip().endswith("The code is 4471")


def test_the_template_has_no_problem_and_reaches_each_ending(tmp_path):
    write_template("story", tale := tmp_path / "tale", "rpy")
    findings, endings = check(str(tale)), []
    assert (findings.errors, findings.warnings) == ([], [])
    for choices in (["choose 1", "choose 1"], ["choose 2", "choose 2"], ["choose 3"]):
        read_through(story := session_of(tale).game, "answer Kit", *choices)
        endings.append(story.outcome.ending)
    assert endings == findings.summary["endings"]


JOURNEY = {
    "project.toml": 'title="Tea Road"\nrules="tea.toml"\ncompanion="Rex"\n[speakers]\nrex="Old Rex"\n',
    "tea.toml": 'base = "normal"\n[items]\ntea = { sp = 15, name = "Green tea" }\n',
    "a.rpy": """
default diary = ["left"]
label start:
    companion joins
    call stop(2)
    "Then [tea] tea, and [iodophor] iodophor."
    enter cave mine
label stop(n):
    give tea 2
    rex "Woof [n]."
    return
""",
}


def test_a_project_plays_as_a_journey_with_its_own_rules_and_companion(folder):
    screen = Screen().play(Session.new(journey_setup(1, story=(path := folder(JOURNEY)))))
    assert ("Rex is with you" in screen.text, "Old Rex" in screen.text, "Amy" in screen.text) == (
        True,
        True,
        False,
    )
    assert "Then 2 tea, and 0 iodophor." in screen.press("enter")
    screen.press("enter")
    screen.session.close()
    assert open_save(screen.session.autosaved).game.place == "cave/mine"
    assert (check(path).errors, len(check(path, under_rules("easy")).errors)) == ([], 1)


def test_a_projects_catalog_has_its_title_its_speakers_and_its_items(folder):
    catalog = extract(folder(JOURNEY), "zh")[0].read_text()
    assert all(f'msgid "{text}"' in catalog for text in ("Tea Road", "Old Rex", "Green tea", "Woof [n]."))


def test_a_project_keeps_its_saves_apart(folder, home):
    path = folder(JOURNEY)
    told = run("play", path, "--seed", "1", typed="next\nsave mine\nquit\n").stdout
    assert (list(home.glob("saves/*.json")), len(list(home.glob("saves/Tea-Road-*/*.json")))) == ([], 2)
    assert "Then 2 tea" in run(*told.rpartition("fission ")[2].split()).stdout


def test_a_project_has_a_title_screen(tmp_path):
    write_template("story", tmp_path / "tale", "rpy")
    screen = Screen()
    screen.shell.push(WorkPage(screen.shell, ProjectTitle(screen.shell, session_of(tmp_path / "tale").setup)))
    assert all(word in screen.text for word in ("The Night Watch", "Your name here", "▀", "Quit"))
    screen.click("Begin")
    assert "Your call sign?" in screen.press("tab")
    assert "Q. Ross" in screen.press(*"Q. Ross", "enter")


def test_project_toml_names_the_speakers_of_any_format_and_its_own_slips(folder):
    files = {"story.txt": 'Plot_Start:\nmrs_o "Tea?"', "project.toml": '[speakers]\nmrs_o = "Mrs Oak"'}
    assert session_of(folder(files)).game.view().speaker == "Mrs Oak"
    (error,) = check(folder(files | {"project.toml": '\ntitel = "x"'})).errors
    assert error.render().endswith("project.toml:2: titel: there is no such key; did you mean title?")


# What `check` finds by looking closer


def test_check_decodes_pictures_and_sounds_and_looks_for_letters(folder):
    script = 'show junk\nplay sound noise\n"\U00010ff0 Łódź 你好"\n"[nobody]"'
    findings = check(folder({"a.rpy": script, "images/junk.png": "no", "audio/noise.ogg": "no"}))
    causes = [
        "junk.png cannot be read",
        "noise.ogg cannot be read",
        "no font",
        "has no value",
    ]
    assert [cause in each.render() for cause, each in zip(causes, findings.warnings, strict=True)] == [
        True
    ] * 4


def test_check_warns_of_renpy_in_simrenpy_which_plays_as_before(write):
    path = write("a.txt", 'Plot_Start:\nscene "room.png"\nA "{b}x{/b}"\nA "[name]"\nA "[1] {fine}"')
    assert [each.line for each in check(path).warnings] == [2, 3, 4]
    assert read_through(session_of(path).game) == ["room.png", "{b}x{/b}", "[name]", "[1] {fine}"]


# Catalogs

ENTRY = 'msgid "Go."\nmsgstr "走。"\n\n'


@pytest.mark.parametrize(
    "catalog",
    [
        ENTRY + '#, fuzzy\n#~| msgid "Older."\n#~ msgid "Old."\n#~ msgstr "旧。"\n',
        'msgid ""\nmsgstr ""\n"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\\n"\n\n' + ENTRY,
        'msgid ""\nmsgstr "POT-Creation-Date: \\nPO-Revision-Date: 2024-01-02 03:04:05+0000\\n"\n\n' + ENTRY,
        'msgid ""\nmsgstr "Language: sr@latin\\n"\n\n' + ENTRY,
        ENTRY + 'msgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"\nmsgstr[1] "d"\nmsgstr[2] "e"\n',
        ENTRY + 'msgctxt "button"\nmsgid "Go."\nmsgstr "去"\n',
        'msgctxt "button"\nmsgid "Go."\nmsgstr "去"\n\n' + ENTRY,
    ],
)
def test_what_msgfmt_accepts_is_read_and_refreshed(write, catalog):
    assert catalogs.translations(catalog) == {"Go.": "走。"}
    assert update_catalog(["Go."], path := Path(write("s.zh.po", catalog))) == 0
    assert catalogs.translations(path.read_text()) == {"Go.": "走。"}


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ("pt_BR.UTF-8", "pt_BR"),
        ("pt", "pt_BR"),
        ("zh_TW", "zh_TW"),
        ("zh_CN", "zh"),
        ("fil", "fil"),
        ("br:fr", "fr"),
        ("fr_CA", "fr"),
        ("en_GB:fr", "Go."),
        ("fi", "Go."),
    ],
)
def test_a_catalog_is_found_by_the_usual_fallbacks(write, monkeypatch, wanted, found):
    for name in ("pt_BR", "zh_TW", "zh", "fil", "fr"):
        write(f"s.{name}.po", f'msgid "Go."\nmsgstr "{name}"\n')
    monkeypatch.setenv("LANGUAGE", wanted)
    use_language("auto")
    use_content(session_of(write("s.txt", 'Plot_Start:\nA "Go."')).setup.catalogs())
    assert authored("Go.") == found


def test_each_edited_line_keeps_its_own_translation_even_if_it_has_moved(write):
    lines = [f"On day {n} we walk, and Amy asks about lunch." for n in range(300)]
    path = Path(
        write("s.zh.po", "".join(f'msgid "{line}"\nmsgstr "{n}"\n\n' for n, line in enumerate(lines)))
    )
    edited = [line if n % 5 else line.replace("lunch", "tea") for n, line in enumerate(lines)]
    assert update_catalog(edited[150:] + edited[:150], path) == 60
    mended = catalogs.translations(path.read_text().replace("#, fuzzy", ""))
    assert mended == {line: str(n) for n, line in enumerate(edited)}


def test_an_empty_font_file_is_a_warning(folder):
    files = {"project.toml": 'font = "a.ttf"', "a.ttf": "", "script.rpy": 'label start:\n    "Hello."\n'}
    result = run("check", folder(files))
    assert (result.returncode, "Traceback" in result.stderr, "a.ttf" in result.stdout + result.stderr) == (
        0,
        False,
        True,
    )
