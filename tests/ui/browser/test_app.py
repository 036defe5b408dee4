"""The page's game, driven by its requests, without a browser."""

import pytest
from fission.ui.browser.cells import runs_of

from fission.authoring.export.site import built_in_media
from fission.files.bundles import Contents, Work
from fission.files.folders import PACKAGE, save_files
from fission.session.replays import Replay
from fission.ui.audio.output import use_speaker
from fission.ui.browser import messages as told
from fission.ui.browser.app import App
from fission.ui.screens.drawing import Span

TALE = Work("A tale", "story", "fission/content/templates/story/story.txt")


class Tab:
    def __init__(self, work=None, media=None, root=None):
        self.app = App(root or PACKAGE.parent.resolve(), Contents(work, media or {}))
        self.app.shell.settings.values.animations = False
        self.app.shell.settings.values.skip_unread = True
        self.rows, self.effects = {}, []
        self.send(told.Resized(40, 33, 2.1, True))

    def send(self, request):
        self.frame = self.app.handle(request)
        self.rows |= {y: "".join(run[0] for run in runs) for y, runs in self.frame.rows.items()}
        self.effects += self.frame.effects
        return "\n".join(self.rows.values() if self.frame.said is None else self.frame.said)

    def tap(self, *texts):
        for text in texts:
            y, row = next((y, row) for y, row in reversed(self.rows.items()) if text in row)
            shown = self.send(told.Clicked(row.index(text), y))
        return shown


@pytest.fixture(autouse=True)
def own_speaker():
    yield
    use_speaker(None)


def test_what_is_copied_goes_to_the_page():
    (tab := Tab()).app.shell.clipboard("<b>Five stars")
    tab.send(told.Idled())
    assert told.Copy("<b>Five stars") in tab.effects


def test_signs_and_wide_letters_keep_to_the_grid():
    runs = runs_of([Span("a\x1b →►你好██")])
    assert [run[:2] for run in runs] == [("a ", 2), ("→", 1), ("►", 1), ("你好", 4), ("██", 2)]


def test_a_story_has_its_real_pictures_and_its_sounds():
    listed, data = built_in_media()
    tab = Tab(TALE, listed)
    assert "▀▀▀" not in tab.tap("Begin").splitlines()[3]
    assert tab.frame.stage.layers[0].url in data
    assert tab.frame.stage.box[2] >= 38
    assert {each.clips[0].url[-4:] for each in tab.effects if isinstance(each, told.Play)} == {".wav"}


def test_a_save_and_a_replay_leave_the_browser_and_the_save_comes_back(tmp_path):
    tab = Tab(TALE)
    place = tab.tap("Begin", "skip")
    tab.tap("more...", "save", "Download the replay", "more...", "save", "Download a save")
    replay, save = (each for each in tab.effects if isinstance(each, told.Download))
    assert list(Replay(tmp_path, replay.data.decode()).steps())
    for path in save_files():
        path.unlink()
    other = Tab(TALE)
    other.tap("Load", "Open a file")
    assert "Something is wrong" in other.send(told.Opened("../junk.json", b"{"))
    other.tap("OK", "Open a file")
    shown = other.send(told.Opened(save.name, save.data.replace(bytes(PACKAGE.parent), b"/elsewhere")))
    assert all(row in shown for row in place.splitlines() if " 1. " in row or " 2. " in row)
    assert other.app.shell.top.session.setup.watched_script().exists()
    kept = Tab(TALE).tap("Continue")  # the other tab was closed without another word
    assert all(row in kept for row in place.splitlines() if " 1. " in row or " 2. " in row)


def test_a_journey_is_kept_as_it_begins_since_a_tab_closes_without_warning():
    journey = Work("The road", "story", "journey")
    Tab(journey).tap("Begin")
    assert "Continue" in Tab(journey).send(told.Idled())


def test_the_plain_form_reaches_every_game_is_remembered_and_hands_back():
    assert "3. Other games" in Tab().send(told.Switched())
    tab = Tab()
    assert "3. Text adventure" in tab.send(told.Entered("3"))
    assert "Type help" in tab.send(told.Entered("3"))
    said = tab.send(told.Entered("look lid"))
    tab.app.shell.settings.values.text_speed = "instant"
    assert said.split()[-1] in tab.send(told.Switched())
    assert tab.frame.field
    tab.send(told.Switched())
    assert "1. Continue" in tab.send(told.Entered("quit"))


def test_a_damaged_stored_file_is_named_at_the_start(write):
    write("home/progress.json", "{")
    assert "left as it is" in " ".join(Tab().send(told.Idled()).split())


def test_an_error_saves_the_game_and_offers_a_report(monkeypatch):
    tab = Tab(TALE)
    tab.tap("Begin", "skip")
    monkeypatch.setattr(type(tab.app.shell.top), "press", lambda *_: 1 / 0)
    assert "Something went wrong" in tab.send(told.Pressed("x"))
    assert "Continue" in tab.tap("Download a report")
    assert b"ZeroDivisionError" in tab.effects[-1].data
