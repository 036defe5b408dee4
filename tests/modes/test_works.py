"""What is stored for a story follows it when it moves, and goes to no other."""

import os
import shutil
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from fission.authoring.identity import ensure_id
from fission.authoring.kinds import format_of, owner_of
from fission.authoring.templates import write_template
from fission.cli.app import app
from fission.cli.launch import saves_of
from fission.core.codec import digest
from fission.files.folders import Owner, save_files, save_owner
from fission.files.stored import untold_problems
from fission.files.work_ids import read_id
from fission.modes.story import memory
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup, story_setup
from fission.session.saves import find_save
from fission.session.session import Session, open_save
from tests.support.builders import problems_of

FERRY = """\
label start:
    $ persistent.trips = (persistent.trips or 0) + 1
    "The ferry is in."
    "You pay the boy."
    "The far bank is mud."
"""
MINE = """\
label start:
    $ persistent.trips = (persistent.trips or 0) + 1
    "The cage goes down."
    "It is warm below."
"""
TITLE = 'title = "Crossing"\nauthor = "Jo"\n'


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def play(name, save=""):
    """Begin a game as the command line does. Returns the count of trips, and the named saves on offer."""
    source = ScriptSource.read(name)
    with saves_of(source):
        offered = sorted(path.stem for path in save_files() if not path.stem.startswith("autosave"))
        session = Session.new(story_setup(source.remembering(), 1))
        session.do("next")
        if save:
            session.save(save)
        session.close()
    return session.game.state.variables["persistent.trips"], offered


def load(name, save):
    with saves_of(ScriptSource.read(name)):
        return open_save(find_save(save)).setup.script


def copy_and_delete(old, new):
    shutil.copytree(old, new)
    shutil.rmtree(old)


@pytest.mark.parametrize("inner", ["", "game/"])
@pytest.mark.parametrize("move", [os.rename, copy_and_delete])
def test_a_project_keeps_its_memory_and_saves_when_it_moves(move, inner, folder):
    folder({f"{inner}script.rpy": FERRY, "project.toml": TITLE}, "old")
    play("old", "bank")
    memory.keep_read(ScriptSource.read("old").key, ["a line"])
    move("old", "new")
    Path(f"new/{inner}script.rpy").write_text(mended := FERRY.replace("mud", "sand"))
    assert play("new") == (2, ["bank"])
    assert memory.lines_read(ScriptSource.read("new").key) == {"a line"}
    loaded = load("new", "bank")
    assert (loaded.files["script.rpy"], loaded.persistent) == (mended, {"persistent.trips": 2})
    assert sorted(path.name for path in Path("new").rglob("*.*")) == ["project.toml", "script.rpy"]


@pytest.mark.parametrize("suffix", [".rpy", ".zip"])
def test_a_story_in_one_file_can_move(suffix, write):
    with zipfile.ZipFile("old.zip", "w") as archive:
        archive.write(write("old.rpy", FERRY), "script.rpy")
    play(f"old{suffix}")
    Path("shelf").mkdir()
    Path(f"old{suffix}").rename(f"shelf/new{suffix}")
    assert play(f"shelf/new{suffix}")[0] == 2


@pytest.mark.parametrize("edit", [{"project.toml": 'title = "Over"'}, {"script.rpy": MINE}])
def test_a_new_title_or_a_rewrite_is_the_same_work(edit, folder):
    folder({"script.rpy": FERRY, "project.toml": TITLE}, "tale")
    play("tale", "bank")
    folder(edit, "tale")
    assert play("tale") == (2, ["bank"])


@pytest.mark.parametrize(("script", "fate"), [(MINE, shutil.rmtree), (MINE, str), (FERRY, str)])
def test_another_work_of_the_same_title_shares_nothing_and_nor_does_a_copy(script, fate, folder):
    shared = {"project.toml": TITLE, "gui.rpy": "".join(f"define gui.size_{n} = 1\n" for n in range(50))}
    folder({"script.rpy": FERRY, **shared}, "first")
    play("first", "bank")
    fate("first")
    folder({"script.rpy": script, **shared}, "second")
    assert play("second") == (1, [])


@pytest.mark.parametrize("order", [["tale", "shelved"], ["shelved", "tale"]])
def test_a_work_that_takes_anothers_old_place_takes_nothing_else(order, folder):
    folder({"script.rpy": FERRY, "project.toml": TITLE}, "tale")
    play("tale", "bank")
    Path("tale").rename("shelved")
    folder({"script.rpy": MINE.replace("+ 1", "+ 10"), "project.toml": TITLE}, "tale")
    assert {name: play(name) for name in order} == {"tale": (10, []), "shelved": (2, ["bank"])}
    assert load("shelved", "bank").files["script.rpy"] == FERRY


def test_works_from_one_template_share_nothing_even_in_one_place():
    def begin():
        write_template("story", Path("tale"), "rpy")
        Path("tale/script.rpy").write_text(FERRY)
        return play("tale", "bank")

    memory.keep_persistent(os.path.realpath("tale"), {}, {"persistent.trips": 7})
    assert begin() == (1, [])
    shutil.rmtree("tale")
    assert begin() == (1, [])
    copy_and_delete("tale", "moved")
    Path("moved/script.rpy").write_text(MINE)
    Path("moved/project.toml").write_text(TITLE)
    assert play("moved") == (2, ["bank"])


@pytest.mark.parametrize("inner", ["", "game/"])
@pytest.mark.parametrize("now", ["ferry", "moved"])
def test_what_0_2_0_stored_by_path_and_by_title_is_found(now, inner, folder):
    token = save_owner.set(Owner(f"Crossing-{digest(['Crossing', 'Jo'])[:8]}", ""))
    for name, script, trips in (("ferry", FERRY, 5), ("mine", MINE, 8)):
        folder({f"{inner}script.rpy": script, "project.toml": TITLE}, name)
        Session.new(story_setup(ScriptSource.read(name), 1)).save(f"in-{name}")
        memory.keep_persistent(os.path.realpath(f"{name}/{inner}"), {}, {"persistent.trips": trips})
    save_owner.reset(token)
    Path("ferry").rename(now)
    assert CliRunner().invoke(app, ["story", now], input="next\n").exit_code == 0
    assert (play(now), play("mine")) == ((7, ["in-ferry"]), (9, ["in-mine"]))
    assert load(now, "in-ferry").home == Path(now, inner).resolve()


def test_the_first_formats_of_works_and_ids_open(folder, write):
    formats = Path(__file__).parents[1] / "fixtures" / "formats"
    write("home/works.json", (formats / "works-1.json").read_bytes())
    folder({"script.rpy": FERRY, "project.toml": TITLE}, "by-script")
    folder({"script.rpy": MINE, "work.id": (formats / "work-1.id").read_bytes()}, "by-id")
    assert [ScriptSource.read(name).key for name in ("by-script", "by-id")] == ["/gone/the ferry"] * 2


def started(name):
    setup = story_setup(ScriptSource.read(name), 1)
    return setup.script, setup.start()


def test_a_value_that_is_set_back_is_stored(write):
    script = 'default persistent.lit = 0\n"a"\n$ persistent.lit = 1\n"b"\n$ persistent.lit = False\n"c"\n'
    source, story = started(write("lamp.rpy", script + '$ persistent.lit = 0\n"d"\n'))
    seen = []
    for _line in range(4):
        StorySetup(0, source).remember(story)
        seen.append(repr(memory.persistent(source.key)["persistent.lit"]))
        story.apply("next")
    assert seen == ["0", "1", "False", "0"]


def test_two_games_keep_each_others_changes(write):
    script = """\
default persistent.left = 0
default persistent.right = 0
default persistent.found = []
menu:
    "left":
        $ persistent.left += 1
        $ persistent.found.append("well")
    "right":
        $ persistent.right += 1
        $ persistent.found.append("mill")
"done"
"""
    games = [started(write("fork.rpy", script)) for _ in range(2)]
    for number, (source, story) in enumerate(games, 1):
        story.apply(f"choose {number}")
        StorySetup(0, source).remember(story)
    assert list(memory.persistent(source.key).values()) == [1, 1, ["well", "mill"]]


def opened(name):
    return format_of(name := owner_of(name)).open(name, None)


@pytest.mark.parametrize(
    ("kind", "language"),
    [("story", None), ("story", "rpy"), ("adventure", None), ("adventure", "toml"), ("dungeon", None)],
)
def test_each_new_work_has_an_id_of_its_own(kind, language):
    files = [write_template(kind, Path(name), language)[-1] for name in "ab"]
    first, second = (ensure_id(opened(name)) for name in "ab")
    assert (first.value != second.value, first.file.resolve(), first.warnings) == (
        True,
        files[0].resolve(),
        [],
    )


def test_a_work_is_given_an_id_once_and_a_folder_that_cannot_be_written_is_no_bar(write):
    write("game.toml", '[rooms.hall]\ntext = "Bare."\n')
    Path("game.toml.id").mkdir()
    first, again = ensure_id(opened("game.toml")), ensure_id(opened("game.toml"))
    assert (again.value, first.file, len(first.warnings)) == (first.value, None, 1)
    Path("game.toml.id").rmdir()
    assert ensure_id(opened("game.toml")).value == read_id(Path("game.toml.id")) == first.value
    assert ensure_id(opened("journey")) == ("built-in-journey", None, [])


@pytest.mark.parametrize(("text", "line"), [("", 1), ("# mine\none\ntwo\n", 3), ("../up", 1)])
def test_a_damaged_id_stops_an_export_and_not_a_game(text, line, folder):
    folder({"script.rpy": FERRY, "work.id": text}, "tale")
    assert problems_of(ensure_id, opened("tale"))[0][0] == line
    assert (play("tale")[0], play("tale")[0], untold_problems()[0].file) == (1, 2, "tale/work.id")
