import random

import pytest
from rich.cells import cell_len

from fission.files.folders import save_files
from fission.modes.wasteland.setup import journey_setup
from fission.session.saves import find_save
from fission.session.session import Session
from fission.session.settings import SettingsFile
from fission.ui.present.menus.menu import MenuItem, Question
from fission.ui.screens.drawing import Size
from fission.ui.screens.pages.dialogs import follow
from fission.ui.text.i18n import use_language
from tests.support.builders import rules_with, without_retry
from tests.support.screens import Screen

DOOMED = 'menu\noption "Be brave." -> on\nlabel on\nbattle 20'


def test_the_title_is_animated_and_any_key_skips_that():
    whole, screen = Screen().title().text, Screen(animations=True).title()
    frames = [screen.wait(ticks=3) for _ in range(3)]
    assert len({whole, *frames}) == 4
    assert screen.press("x") == whole
    assert all(entry in whole for entry in ("New journey", "Load", "Manual", "Settings", "Quit"))


@pytest.mark.parametrize(
    ("keys", "mode"),
    [
        ("1", "dungeon"),
        ("2", "dungeon"),
        ("3", "adventure"),
        ("4", "cave"),
        ("5", "story"),
        ("6 enter", "siege"),
    ],
)
def test_the_title_screen_reaches_every_mode(keys, mode):
    screen = Screen().title()
    screen.press("g", *keys.split())
    assert screen.shell.top.session.game.mode.value == mode


def test_a_new_journey_takes_its_rules_and_seed():
    screen = Screen().title()
    assert "whole number" in screen.press("n", "down", "right", "down", "enter", "x", "enter")
    screen.press("backspace", *"42", "enter", "up", "up", "enter", "enter", "q")
    assert screen.press("l").count("Autosaved") == 1
    assert "classic, day 1" in screen.text
    assert '"seed": 42' in save_files()[0].read_text()


def test_save_quit_continue_and_load():
    screen = Screen().title()
    assert "no saves yet" in screen.press("l")
    assert "A save's name" in screen.press("escape", "n", "enter", "enter", "z", *"a/b", "enter")
    assert "Saved as camp." in screen.press("ctrl+u", *"camp", "enter")
    assert "New journey" in screen.press("enter", "q")
    assert "I volunteered" in screen.press("c")
    screen.press("q", "l")
    assert "inside of the lid" in screen.click("camp")
    assert "I volunteered" not in screen.text


def test_a_damaged_save_offers_its_previous_copy():
    Screen().journey('NULL "One."\nNULL "Two."').press("z", "enter", "enter", "z", "enter")
    find_save("quicksave").write_text('{"format":')
    screen = Screen().title()
    assert "cannot be read" in screen.press("l")
    assert "Load the previous copy" in screen.press("enter")
    assert "One." in screen.press("enter")


def test_deleting_a_save_asks_first():
    Screen().journey().press("z", "enter")
    screen = Screen().title()
    screen.press("l", "delete", "enter")
    assert save_files()
    screen.press("delete", "up", "enter")
    assert not save_files()


def test_quitting_warns_if_the_game_cannot_be_saved(home):
    screen = Screen().journey()
    home.write_text("a file where the folder should be")
    assert "Quit without saving" in screen.press("w", "q")
    screen.press("enter")
    assert screen.shell.pages == []


def test_a_rebound_key_works_shows_in_the_hints_and_is_kept():
    screen = Screen().journey()
    screen.press("o")
    screen.click("Keys")
    assert "/asd move" in screen.press("enter", "/", "escape", "escape")
    screen.press("/", "w")
    assert screen.state.position == (0, -1)
    assert SettingsFile().values.keys == {"north": "/"}


def die(screen):
    screen.press("1")
    while not screen.session.game.outcome:
        screen.press("k")
    return screen.text


def test_the_closing_screen_tells_the_cause_choices_days_distance_and_seed():
    screen = Screen().journey(DOOMED, seed=77)
    text = die(screen)
    assert all(part in text for part in ("Killed by monsters", "- Be brave.", "1 day, 0 km", "seed 77"))
    assert "1. Be brave." in screen.press("r")
    assert "Retry" not in die(Screen().journey(DOOMED, without_retry(rules_with())))


def test_the_log_and_the_manual_scroll_to_their_ends():
    screen = Screen().journey("".join(f'NULL "Line {n}."\n' for n in range(60)) + "travel")
    assert "Line 59." in screen.press("tab", "h")
    assert "Line 0." in screen.press("home")
    assert "SP +100" in screen.press("h", "?", "end")


@pytest.mark.parametrize("size", [(79, 50), (200, 23)])
def test_a_terminal_that_is_too_small_gets_a_note_and_the_game_waits(size):
    screen = Screen(size).journey()
    assert "too small" in screen.press("w")
    screen.size = Size(200, 60)
    assert "@" in screen.text
    assert screen.state.distance == 0


def test_every_row_of_a_long_list_can_be_reached_and_chosen():
    screen, chosen = Screen().title(), []
    offers = {str(n): MenuItem(f"Row {n}.", lambda n=n: chosen.append(n)) for n in range(70)}
    follow(screen.shell, Question("List", [], offers))
    seen = screen.text
    while "▼ more" in screen.text:
        seen += screen.click("▼ more")
    assert all(f"Row {n}." in seen for n in range(70))
    screen.click("Row 69.")
    assert chosen == [69]


def test_a_value_is_turned_both_ways():
    screen = Screen().title()
    screen.click("Settings")
    assert "60%" in screen.click("< 70%")
    assert "70%" in screen.click("Volume")


def test_a_dungeon_is_walked_saved_and_its_save_deleted_by_the_mouse():
    screen = Screen().title()
    for text in ("Other games", "Dungeon"):
        screen.click(text)
    dungeon = screen.shell.top.session.game
    for _room in range(3):
        screen.shell.click(73, 9)
        screen.wait(40)
    assert dungeon.state.room > 0
    for text in ("quit", "Load", "delete"):
        screen.click(text)
    assert save_files()
    screen.click("Delete   ")
    assert not save_files()


KEYS = [
    *"wasdwasdttkkkkrRbfnlehzmo?0123c ",
    "enter",
    "enter",
    "enter",
    "tab",
    "tab",
    "escape",
    "escape",
    "up",
    "down",
    "left",
    "end",
    "delete",
    "f5",
    "你",
]


@pytest.mark.parametrize(
    ("seed", "tiles", "language"), [(1, "ascii", "en"), (2, "unicode", "zh"), (3, "unicode", "en")]
)
def test_random_keys_clicks_and_resizes_keep_the_screen_whole(seed, tiles, language):
    use_language(language)
    dice, was_chinese = random.Random(seed), language == "zh"
    screen = Screen(tiles=tiles, animations=True, tips=True).title().play(Session.new(journey_setup(seed)))
    for _ in range(1500):
        if not screen.shell.pages:
            screen.title()
        rows = screen.rows
        was_chinese |= screen.shell.settings.values.language == "zh"  # the log keeps what it was told in
        assert [cell_len(row) for row in rows] == [screen.size.width] * screen.size.height
        if screen.shell.glyphs.ascii and not was_chinese:
            assert "".join(rows).replace("你", "").isascii()
        roll = dice.random()
        if roll < 0.03:
            screen.size = Size(*dice.choice([(80, 24), (80, 24), (81, 25), (2, 2), (133, 41)]))
        elif roll < 0.15:
            screen.shell.click(dice.randrange(screen.size.width), dice.randrange(screen.size.height))
        elif roll < 0.3:
            screen.wait(ticks=5)
        else:
            screen.shell.press(dice.choice(KEYS))
