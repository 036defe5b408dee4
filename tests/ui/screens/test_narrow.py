"""The shared pages at 40x30, by taps alone."""

import pytest

from fission.files.folders import save_files
from fission.modes.wasteland.rulesets import load_rules
from fission.ui.screens.drawing import width_of
from fission.ui.screens.menu import MenuItem
from fission.ui.screens.pages.dialogs import Question
from fission.ui.text.i18n import use_language
from tests.support.screens import Screen

PHONE = (40, 30)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("keys", ["", "n", "l", "g", "g1", "g3", "g7", "e", "m", "o"])
def test_no_text_is_cut_off(keys, language):
    use_language(language)
    screen = Screen(PHONE).title()
    screen.press(*keys)
    lines = screen.shell.top.draw(screen.shell.size)
    assert len(lines) <= screen.shell.size.height
    for line in lines:
        assert (
            width_of([line[0]._replace(text="".join(span.text for span in line).rstrip())] if line else [])
            <= 40
        )


def test_every_row_of_a_long_list_can_be_reached_and_chosen():
    screen, chosen = Screen(PHONE).title(), []
    offers = [MenuItem(f"Row {n}.", lambda n=n: chosen.append(n)) for n in range(70)]
    screen.shell.push(Question(screen.shell, "List", [], offers))
    seen = screen.text
    while "▼ more" in screen.text:
        seen += screen.click("▼ more")
    assert all(f"Row {n}." in seen for n in range(70))
    screen.click("Row 69.")
    assert chosen == [69]


def test_a_value_is_turned_both_ways():
    screen = Screen(PHONE).title()
    screen.click("Settings")
    assert "60%" in screen.click("< 70%")
    assert "70%" in screen.click("Volume")


def test_a_dungeon_is_walked_saved_and_its_save_deleted():
    screen = Screen(PHONE).title()
    for text in ("Other games", "Dungeon"):
        screen.click(text)
    dungeon = screen.shell.top.session.game
    for _ in range(3):
        screen.shell.click(39, 9)
        screen.wait(40)
    assert dungeon.state.room > 0
    for text in ("more...", "quit", "Load", "(autosave)", "Delete"):
        screen.click(text)
    assert save_files()
    screen.click("Delete   ")
    assert not save_files()


def test_a_fight_is_fought_by_its_buttons_and_names_no_key():
    screen = Screen(PHONE, tips=True)
    screen.shell.touch = True
    screen.journey("battle 1\ntravel", load_rules())
    hp = screen.state.player.hp
    assert "Attack" in screen.text
    assert "(k)" not in screen.text
    for text in ("wait  ", "do it"):
        screen.click(text)
    assert screen.state.player.hp < hp
