"""What a site shows and prepares before play, and the files that leave the plain form."""

import io
import json
import os
import re
import sys
import zipfile
from pathlib import Path

import msgspec
import pytest

from fission.authoring.export.runtime import UNUSED
from fission.authoring.export.site import gather
from fission.authoring.export.work import choose
from fission.files.bundles import Contents, Work
from fission.session.session import open_save
from fission.ui.browser import messages as told
from fission.ui.browser import preparation
from fission.ui.browser.page import INDEX, site_files
from fission.ui.text import i18n
from tests.support.browsers import unpacked_runtime
from tests.support.pages import Page

SHED = Work("The laboratory", "adventure", "laboratory")


def site_of(path=None):
    return site_files(gather(path and choose(path), unpacked_runtime()))


def titles_in(files):
    return json.loads(re.search(r'id="site">(.*?)</script>', files[INDEX].decode())[1])["titles"]


def actions(screen):
    return [each["action"] for each in msgspec.json.decode(screen.view)["entries"]]


def test_the_whole_game_has_a_new_visitors_title_few_files_and_every_module_that_it_imports(home):
    (page := Page()).tap("New journey", "Begin")  # the author has a save of their own
    before = dict(os.environ), sorted(home.rglob("*")), i18n.language_in_use()
    titles = titles_in(files := site_of())
    assert [titles[each]["view"]["entries"][0]["label"] for each in ("en", "zh")] == [
        "New journey",
        "新的旅程",
    ]
    assert (dict(os.environ), sorted(home.rglob("*")), i18n.language_in_use()) == before
    assert (titles["en"]["id"], len(files) < 400) == (page.app.tab.pages[0].id, True)
    first = re.findall(r'modulepreload" href="app-\w+/(.*?)"', files[INDEX].decode())
    assert ("screens/title.js" in first, "screens/index.js" in first) == (True, False)

    bundle = zipfile.ZipFile(io.BytesIO(next(data for name, data in files.items() if "bundle" in name)))
    bundle = zipfile.ZipFile(io.BytesIO(bundle.read("files.zip")))
    ours = (bundle.read(name) for name in bundle.namelist() if re.match(r"fission/(?!content).*\.py$", name))
    lines = (line.strip() for source in ours for line in re.findall(rb"(?m)^ *(?:import|from) \w+", source))
    assert not UNUSED & {line.split()[1].decode() for line in lines}


@pytest.mark.parametrize(
    ("splash", "early"), [("", True), ('label splashscreen:\n    "Presents"\n    return\n', False)]
)
def test_a_works_title_is_shown_early_unless_a_splash_screen_comes_first(write, tmp_path, splash, early):
    write("tale/game/options.rpy", 'define config.name = "The Ferry"\n')
    write("tale/game/script.rpy", f'{splash}label start:\n    "Hello."\n')
    title = titles_in(site_of(str(tmp_path / "tale")))["en"]
    assert (title["view"]["title"] if title else None) == ("The Ferry" if early else None)


def test_the_next_title_has_continue_as_soon_as_a_game_has_begun_and_the_plain_form_has_none():
    page = Page(Work("The road", "story", "journey"))
    assert "continue" not in actions(page.frame.next_title.screen)
    page.tap("Begin")
    assert actions(page.frame.next_title.screen)[0] == "continue"
    page.send(told.Hidden(True))
    assert page.frame.next_title is None
    page.send(told.Switched())
    assert page.frame.next_title == told.NextTitle("en", None)


def test_preparing_reads_no_file_of_the_players_and_chooses_no_language(write, tmp_path, monkeypatch):
    write("root/contents.json", msgspec.json.encode(Contents(None, {})))
    monkeypatch.setattr("gc.freeze", lambda: None)
    monkeypatch.setattr("fission.files.folders._home", lambda: pytest.fail("the home was looked at"))
    list(preparation.steps(str(tmp_path / "root"), every_language=True))
    assert (i18n.language_in_use(), i18n._content) == ("en", [])
    assert "fission.ui.browser.panels.battle" in sys.modules


def downloads(page):
    return [each for each in page.effects if isinstance(each, told.Download)]


def test_the_plain_form_downloads_a_save_and_a_transcript(write):
    (page := Page(SHED)).send(told.Switched())
    assert "type: download" in page.send(told.Entered("1"))
    page.send(told.Entered("look lid"))
    menu = page.send(told.Entered("download"))
    for line in ("1", "download", re.search(r"(\d). Download the transcript", menu)[1]):
        page.send(told.Entered(line))
    assert "is in notes.txt" in page.send(told.Entered("transcript notes"))
    page.send(told.Entered("look"))
    save, *transcripts = downloads(page)
    assert open_save(Path(write(save.name, save.data))).game.mode.value == "adventure"
    assert [b"> look lid" in each.data for each in transcripts] == [True, True]


@pytest.mark.parametrize("plain", [False, True])
def test_an_error_names_the_players_file_and_no_folder_of_the_runtime(write, plain):
    write("home/progress.json", "{")
    page = Page()
    assert page.view["text"][0].startswith("progress.json:1: ")
    page.tap("OK", "Load", "Open a file")
    if plain:
        page.send(told.Switched())
    assert re.search(r"(?m)^my save\.json:1: ", page.send(told.Opened("my save.json", b"{")))
