import re

from fission.modes.dungeon.descriptor import DungeonSetup
from fission.session.session import Session
from fission.session.settings import SettingsFile
from tests.support.dungeons import dungeon_files
from tests.support.program import Terminal, run
from tests.support.screens import Screen


def dungeon(**settings):
    return Screen(**settings).play(Session.new(DungeonSetup.choose(1)))


def test_a_key_moves_at_once_and_takes_no_time():
    screen = dungeon()
    assert "PLDR" in screen.press("d", "d")
    assert screen.session.game.state.ms == 0


def test_a_paused_game_has_no_clock_and_any_key_resumes():
    screen = dungeon()
    assert "Paused" in screen.press("escape")
    assert screen.shell.top.interval is None
    assert "Paused" not in screen.press("x")
    assert screen.shell.top.interval == 0.1


def test_a_pause_names_what_is_in_the_room_and_nothing_else():
    screen = dungeon()
    screen.session.game._enter(2, (0, 9))
    assert "Dn dragon" not in screen.text
    assert ("Dn dragon" in screen.press("escape"), "slime" in screen.text) == (True, False)


def test_water_ripples():
    screen = dungeon()
    screen.session.game._enter(2, (0, 9))
    before = screen.text
    assert "~~" in before
    assert "……" in before
    assert screen.wait(ticks=4) != before


def test_a_long_name_gives_way_to_the_count_of_rooms_and_the_way_east_is_told_only_if_true(folder):
    files = dungeon_files("D>", ".@", more="[levels]\nxp = 3")
    files["dungeon.toml"] = f'name = "{"长" * 40}"\n' + files["dungeon.toml"]
    screen = Screen().play(Session.new(DungeonSetup.choose(1, folder(files))))
    assert screen.text.split("\n")[0].rstrip().endswith("长 2/2")
    assert ("to the east" in screen.text, "to the east" in dungeon().text) == (False, True)


def test_plain_mode_advances_one_frame_a_command(tmp_path):
    told = run("dungeon", "--seed", 1, "--record", tmp_path / "run", typed="east 2\n\n").stdout
    assert "Way to the next room:" in told
    assert (tmp_path / "run").read_text().count("advance 100") == 3


def _keys_east(screen):
    """The keys of a shortest way to the dragon, or else off the right edge, read from the screen."""
    rows = [re.findall("..", row[5:75]) for row in screen.split("\n")[1:21]]
    [start] = [(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile == "PL"]
    queue, seen = [(start, "")], {start}
    for (x, y), keys in queue:
        if x == 35 or rows[y][x] == "Dn":
            return keys
        for key, cell in (("d", (x + 1, y)), ("w", (x, y - 1)), ("s", (x, y + 1)), ("a", (x - 1, y))):
            inside = 0 <= cell[0] < 35 and 0 <= cell[1] < 20
            if cell not in seen and (cell[0] == 35 or (inside and rows[cell[1]][cell[0]][0] not in "█▲~…")):
                seen.add(cell)
                queue.append((cell, keys + key))
    raise AssertionError(screen)


def _next_keys(screen):
    if "Try again" in screen:
        return "r"
    if "Force Attack" in screen:
        hp = int(re.search(r"(\d+)/20", screen)[1])
        return "4" if hp <= 12 else "2"
    return "\r" if "go on" in screen else _keys_east(screen)[:1]


def test_the_default_dungeon_is_cleared_in_a_real_terminal():
    settings = SettingsFile()
    settings.values.animations = False
    settings.store()
    with Terminal("--seed", 1) as terminal:
        terminal.wait_for("Other games")
        terminal.send("g1")
        screen = terminal.wait_for("PL")
        for _ in range(5000):
            if "Dungeon cleared" in screen:
                break
            if "PL" in screen or "move" not in screen:  # or else the frame is half drawn
                terminal.send(_next_keys(screen))
            terminal.read(0.2)
            screen = terminal.text
        assert "room 3 of 3" in screen
