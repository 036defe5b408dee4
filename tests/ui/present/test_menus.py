import msgspec
import pytest

from fission.authoring.templates import write_template
from fission.files.folders import save_files
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.modes.wasteland.setup import journey_setup
from fission.session.session import Session
from fission.session.settings import SettingsFile
from fission.ui.present.menus.menu import Ask, Close, Menu, Open, Play
from fission.ui.present.menus.playing import LEAVE, RESUME, ClosingMenu, Playing
from fission.ui.present.menus.saves import LoadMenu
from fission.ui.present.menus.settings import KeysMenu, SettingsMenu
from fission.ui.present.menus.title import GameTitle, ProjectTitle
from fission.ui.screens.shell import Shell
from fission.ui.text.narration import NARRATOR


@pytest.fixture
def front():
    return Shell(SettingsFile())


def tale():
    session = Session.new(StorySetup(0, ScriptSource("tale.txt", 'Plot_Start:\nA "One."\nA "Two."\n')))
    session.begin(NARRATOR)
    return session


def sent(presenter):
    return msgspec.json.decode(msgspec.json.encode(presenter.view()))


def actions(menu):
    return [entry["action"] for entry in sent(menu)["entries"]]


def test_each_row_of_the_title_says_what_comes_next(front):
    tale().save("mine")
    title = GameTitle(front, seed=7)
    steps = {action: title.act(action) for action in actions(title)}
    assert {action: sent(step)["kind"] for action, step in steps.items() if isinstance(step, Menu)} == {
        "new": "new_journey",
        "load": "load",
        "settings": "settings",
    }
    assert [steps[name] for name in ("games", "endings", "manual", "quit")] == [
        *map(Open, ("games", "endings", "manual")),
        Close(),
    ]
    assert steps["continue"].session.game.view().text == "One."
    assert steps["new"].act("begin").session.setup.seed == 7


def test_an_action_that_is_not_on_offer_does_nothing(front):
    front.can_quit = False
    title = GameTitle(front)
    assert [title.act(action) for action in ("continue", "quit", "guide", "previous load", "")] == [None] * 5
    assert [Playing(front, tale()).act(action) for action in ("journal", "guide", "leave")] == [None] * 3


def test_a_projects_title_has_its_author_and_cover(front, tmp_path):
    write_template("story", tmp_path / "tale", "rpy")
    view = sent(ProjectTitle(front, StorySetup(0, ScriptSource.read(str(tmp_path / "tale")))))
    assert (view["title"], view["text"]) == ("The Night Watch", ["Your name here"])
    assert view["cover"]["file"].startswith(str(tmp_path))


def test_a_save_is_deleted_only_once_that_is_confirmed(front):
    tale().save("mine")
    menu = LoadMenu(front)
    question = menu.act(sent(menu)["saves"][0]["delete"])
    assert actions(question)[sent(question)["selected"]] == "back"
    assert (question.act("back"), len(save_files())) == (Close(), 1)
    assert (question.act("delete"), save_files()) == (Close(), [])
    assert sent(menu)["text"] == ["There are no saves yet."]


def test_a_damaged_save_offers_its_previous_copy(front):
    (session := tale()).save("mine")
    session.save("mine")
    save_files()[0].write_text("{")
    question = LoadMenu(front).act("load mine.json")
    assert sent(question)["entries"][0]["label"] == "Load the previous copy"
    assert isinstance(question.act("copy").then, Play)


def test_a_front_end_of_one_mode_neither_lists_nor_continues_another(front):
    Session.new(journey_setup(1)).save("journey")
    front.ONLY_MODE = StorySetup.MODE
    assert actions(LoadMenu(front)) == []
    assert "another game" in sent(GameTitle(front).act("continue"))["text"][0]


def test_every_setting_steps_both_ways_and_is_stored(front):
    front.settings.values.music_volume = front.settings.values.effects_volume = 50  # from the top
    front.settings.store()
    menu = SettingsMenu(front, [*front.SETTINGS[:-1], "fullscreen", "offset_ms", "scroll_speed"])
    for entry in sent(menu)["entries"]:
        name = entry["action"]
        before = getattr(SettingsFile().values, name)
        menu.act(name)
        assert getattr(SettingsFile().values, name) != before
        menu.act(entry["previous"])
        assert getattr(SettingsFile().values, name) == before


def test_a_key_is_awaited_until_one_can_be_bound(front):
    menu = KeysMenu(front)
    menu.act("rest")
    menu.act("key enter")
    assert sent(menu)["awaits_key"]
    menu.act("key ;")
    assert (menu.view().awaits_key, SettingsFile().values.keys) == (False, {"rest": ";"})


def test_a_game_is_saved_under_the_name_that_is_then_offered(front):
    playing = Playing(front, tale())
    assert sent(playing)["actions"]["save"]["label"] == "save"
    ask = playing.act("menu").act("save").then
    assert isinstance(ask, Ask)
    assert ("letters" in ask.submit("a/b"), ask.submit("mine")) == (True, None)
    assert (playing.act("save").default, playing.act("quit")) == ("mine", LEAVE)


def test_the_closing_menu_steps_back_into_the_story(front):
    (session := tale()).do("next")
    session.do("next")
    menu = ClosingMenu(front, session, has_title=False)
    assert (sent(menu)["headline"], actions(menu)) == ("The end", ["back", "history", "quit"])
    assert (menu.act("back"), session.game.view().text) == (Close(RESUME), "Two.")
