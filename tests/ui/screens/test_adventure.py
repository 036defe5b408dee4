from fission.modes.adventure.descriptor import AdventureSetup
from fission.session.session import Session
from tests.support.adventures import adventure_files, thing
from tests.support.screens import Screen


def laboratory(**settings):
    return Screen(**settings).play(Session.new(AdventureSetup.choose(0)))


def test_typing_completion_and_history():
    screen = laboratory()
    assert "steel handle" in screen.press(*"look li", "tab", "enter")
    assert "> look lid" in screen.press("up").split("\n")[-2]
    assert "Pod Hall" in screen.press("ctrl+u", *"pull hanx", "backspace", "tab", "enter")


def test_commands_can_be_clicked():
    screen = laboratory()
    screen.press(*"x lid", "enter")
    assert "> pull handle" in screen.click("pull   ")


def test_text_comes_at_the_games_speed_and_enter_completes_it():
    screen = laboratory(text_speed="fast")
    assert "wardrobe" not in screen.wait(ticks=3)
    assert "wardrobe" in screen.press("enter")


def test_letters_are_typed_and_the_shared_keys_are_behind_escape():
    screen = laboratory()
    assert "> qz" in screen.press("q", "z")
    assert "Save under what name" in screen.press("escape", "z")
    screen.press("escape", "ctrl+u", *"quit", "enter")
    assert not screen.shell.pages


def test_the_panel_counts_what_it_has_no_space_for(folder):
    carried = {key: each for n in range(30) for key, each in thing(f"pebble{n}").items()}
    text = (
        Screen()
        .play(Session.new(AdventureSetup.choose(0, folder(adventure_files({}, carried=carried)))))
        .text
    )
    assert f"+{30 - text.count('Pebble')}" in text
