import json
from pathlib import Path

import pytest

from fission.authoring.checks import check
from fission.modes.dungeon.descriptor import DungeonSetup
from tests.support.dungeons import CAST, dungeon_files, kind, room
from tests.support.program import run, turns
from tests.support.variants import ORDINARY


def errors(folder):
    return [(Path(each.file).name, each.line, each.message.render()) for each in check(folder).errors]


@pytest.mark.parametrize(
    ("files", "file", "line", "cause"),
    [
        (dungeon_files("@D") | {"0.txt": room("@D") + "#" * 35}, "0.txt", 21, "this has 21"),
        (dungeon_files("@D # " + "." * 36), "0.txt", 3, "this has 36"),
        (dungeon_files("@D .Q"), "0.txt", 2, "'Q' in column 2"),
        (dungeon_files("@D", more="at = [[0, 5, 5]]"), "dungeon.toml", 16, "inside a wall"),
        (dungeon_files("@D", more="at = [[1, 5, 5]]"), "dungeon.toml", 16, "outside the rooms"),
        (dungeon_files("@D", ".>"), "1.txt", 1, "room cannot be reached"),
        (dungeon_files("@ # D"), "0.txt", 3, "dragon in column 1 cannot be reached"),
        (dungeon_files("@D @"), "0.txt", 2, "keep one @"),
        (dungeon_files("@."), "dungeon.toml", 1, "no room holds a boss"),
        (dungeon_files("@D", more=kind("flying")), "dungeon.toml", 21, "one of"),
        (dungeon_files("@D", more="damag = 1"), "dungeon.toml", 16, "did you mean damage?"),
    ],
)
def test_check_names_the_file_the_line_and_the_cause(folder, files, file, line, cause):
    [error] = errors(folder(files))
    assert error[:2] == (file, line)
    assert cause in error[2]


def test_check_does_not_stop_at_the_first(folder):
    assert len(errors(folder(dungeon_files("@D Q", "X Y")))) == 3


def test_a_wrong_figure_or_a_missing_room_hides_no_problem_of_a_drawing(folder):
    files = dungeon_files("@D", "sQ")
    toml = files["dungeon.toml"]
    for name, wrong in enumerate([toml.replace("hp = 5", "hp = 0"), toml.replace("0.txt", "gone.txt")]):
        found = errors(folder(files | {"dungeon.toml": wrong}, str(name)))
        assert [file for file, _, _ in found] == ["dungeon.toml", "1.txt"]
        assert "'Q' in column 2" in found[1][2]


def test_generated_rooms_need_doors_that_open(folder):
    [error] = errors(folder({"dungeon.toml": f"[tiles.door]\nwalkable = false\n{CAST}"}))
    assert error[1:] == (2, "tiles.door.walkable: must be true, because doors join generated rooms")


@pytest.mark.parametrize("variant", ORDINARY)
def test_ordinary_files_read_as_clean_ones(folder, variant):
    files = dungeon_files("@.w.s.D ~^+")
    changed = {name: ORDINARY[variant](text) for name, text in files.items()}
    games = [DungeonSetup.choose(1, folder(*each)).start() for each in ((files, "a"), (changed, "地 牢"))]
    assert games[0].view() == games[1].view()


def test_paths_are_found_in_any_case_and_may_not_lead_out(folder):
    files = dungeon_files("@D")
    toml = files["dungeon.toml"]
    assert not errors(
        folder({"Rooms/A.TXT": room("@D"), "dungeon.toml": toml.replace("0.txt", "rooms\\a.txt")})
    )
    [error] = errors(folder({"dungeon.toml": toml.replace("0.txt", "../crypt/Rooms/A.TXT")}, "other"))
    assert "leads out" in error[2]


def test_a_new_dungeon_checks_and_plays_and_nothing_is_overwritten(tmp_path):
    assert run("new", "dungeon", tmp_path / "mine").returncode == 0
    report = json.loads(run("check", tmp_path / "mine", "--json").stdout)
    assert (report["kind"], report["errors"], report["warnings"]) == ("dungeon", [], [])
    assert turns("dungeon", tmp_path / "mine", "--seed", 1, typed="east\n")[1]["view"]["position"] == [10, 6]
    assert run("new", "dungeon", tmp_path / "mine").returncode == 1


def test_a_script_enters_a_dungeon_beside_it(folder, write):
    folder(dungeon_files("@D", more="[player]\ndamage = 99"))
    script = write(
        "a.txt", "Plot_Start:\nenter dungeon crypt\njump yes if won\nending no\nlabel yes\nending yes"
    )
    played = turns("play", "--seed", 1, "--story", script, typed="east\nattack\n")
    assert (played[0]["mode"], played[-1]["outcome"]["ending"]) == ("dungeon", "yes")
