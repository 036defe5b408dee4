import pytest

from fission.authoring.templates import write_template
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.session.session import Session
from fission.ui.text.i18n import use_language
from tests.support.screens import Screen

FORK = (
    'Amy "First line."\nNULL "Second."\nmenu\noption "Left." -> a\n'
    'option "Right." -> b\nlabel a\nending left\nlabel b\nending far_right'
)


def story(body, **settings):
    source = ScriptSource("absent.txt", f"color Amy 1 2 3\nPlot_Start:\n{body}")
    return Screen(**settings).play(Session.new(StorySetup(0, source)))


def test_enter_first_completes_the_line_and_then_goes_on():
    screen = story(FORK, text_speed="slow")
    assert "Fir " in screen.wait(ticks=2)
    assert "First line." in screen.press("enter")
    assert screen.session.game.view().text == "First line."
    screen.press("enter")
    assert screen.session.game.view().text == "Second."


def test_the_name_stands_above_the_text_in_its_colour():
    screen = story(FORK)
    row = next(y for y, text in enumerate(screen.rows) if text.strip() == "Amy")
    assert screen.rows[row + 1].index("First") == screen.rows[row].index("Amy")
    assert any("#010203" in span.ink for span in screen.shell.draw(screen.size)[row])


def test_a_choice_is_made_by_number_arrows_or_mouse_and_never_by_skipping():
    assert "Ending: Far right" in story(FORK).press("tab", "tab", "2")
    assert "Ending: Far right" in story(FORK).press("tab", "down", "enter")
    screen = story(FORK)
    assert "from 1 to 2" in screen.press("tab", "7")
    assert "- Left." in screen.click("Left.")


def test_a_hasty_enter_makes_no_choice():
    screen = story(FORK, animations=True)
    assert "1. Left." in screen.press("enter", "enter", "enter")
    screen.wait()
    assert "Ending: Left" in screen.press("enter")


@pytest.mark.parametrize("speaker", ["NULL", "Amy", "middle"])
def test_a_line_longer_than_the_screen_is_paged(speaker):
    screen, seen = story(f'{speaker} "' + " ".join(f"w{n}" for n in range(900)) + '"'), set()
    while not screen.session.game.outcome:
        seen.update(screen.text.split())
        screen.press("enter")
    assert seen >= {f"w{n}" for n in range(900)}


def test_a_long_menu_scrolls():
    screen = story("menu\n" + "".join(f'option "Door {n}." -> a\n' for n in range(40)) + "label a")
    assert "40. Door 39." in screen.press("up")


def test_stepping_back_and_auto_mode():
    screen = story(FORK)
    assert "Second." not in screen.press("enter", "left")
    screen.press("u")
    assert "1. Left." in screen.wait()
    assert "2. Right." in screen.press("1", "b")


def test_images_are_drawn_in_half_blocks(tmp_path):
    write_template("story", tmp_path / "tale")
    screen = Screen().play(
        Session.new(StorySetup(0, ScriptSource.read(str(tmp_path / "tale" / "story.txt"))))
    )
    inks = {span.ink for line in screen.shell.draw(screen.size) for span in line if span.text == "▀"}
    assert len(inks) > 50
    screen.shell.settings.values.tiles = "ascii"
    assert screen.text.isascii()


def test_a_warning_is_shown_once():
    screen = story('show cat at 0 0\nNULL "One."\nNULL "Two."')
    assert "cat is not declared" in screen.text
    assert "cat is not declared" not in screen.press("enter")


def test_a_run_of_spaces_breaks_middle_text():
    rows = [row.strip() for row in story('middle "Title' + " " * 40 + 'Subtitle"').rows]
    assert rows[rows.index("Title") + 1] == "Subtitle"


def test_the_manual_is_of_reading_and_not_of_the_journey():
    manual = story(FORK).press("m")
    assert ("to the next choice" in manual, "wasteland" in manual) == (True, False)


def test_a_translation_cannot_restyle_the_terminal(write):
    write("a.zh.po", 'msgid "Amy"\nmsgstr "艾\x1b[31m米"\n')
    source = ScriptSource.read(write("a.txt", 'Plot_Start:\nAmy "Hi."'))
    use_language("zh")
    assert "艾[31m米" in Screen().play(Session.new(StorySetup(0, source))).text


def test_twelve_options_are_all_on_show():
    options = "".join(f'option "Way {n}." -> a\n' for n in range(1, 13))
    screen = story(f'A "Which?"\nmenu\n{options}label a\nNULL "Gone."')
    assert all(f"{n}. Way {n}." in screen.press("tab") for n in range(1, 13))
    assert "> Way 12." in screen.click("Way 12.")


def test_left_steps_back_from_an_end_that_return_reached():
    screen = story('A "Last."\nreturn')
    assert "The end" in screen.press("enter")
    assert "The end" not in screen.press("left")
    assert screen.session.game.commands() == ["next"]


def test_tags_become_inks_and_an_edge_is_drawn_finer_than_a_cell(write):
    square = '<svg width="1600" height="832"><path d="M0 0L1600 832H0z" fill="#fff"/></svg>'
    write("images/slope.svg", square)
    source = ScriptSource.read(write("a.rpy", 'scene slope\n"a {i}{color=#0f0}b{/color}{/i}"'))
    screen = Screen().play(Session.new(StorySetup(0, source)))
    spans = [span for line in screen.shell.draw(screen.size) for span in line]
    assert ("b", "#00ff00 italic") in [span[:2] for span in spans]
    assert set(screen.text) & set("▖▙▝▜")


def test_a_text_on_the_stage_is_written_out_during_a_pause_and_beside_a_line(write):
    text = 'show text "The code is 4471"\npause\n"One."\nhide text\n"Two."'
    screen = Screen().play(Session.new(StorySetup(0, ScriptSource.read(write("a.rpy", text)))))
    assert ("The code is 4471" in screen.text, "One." in screen.text) == (True, False)
    screen.press("enter")
    assert (screen.text.count("The code is 4471"), "One." in screen.text) == (1, True)


def test_a_page_of_nvl_stays_until_it_is_cleared(write):
    text = 'define narrator = nvl_narrator\ndefine menu = nvl_menu\n"One."\n"Two."\nnvl clear\n"Three."'
    screen = Screen().play(Session.new(StorySetup(0, ScriptSource.read(write("a.rpy", text)))))
    screen.press("enter")
    assert ("One." in screen.text, "Two." in screen.text) == (True, True)
    screen.press("enter")
    assert ("Two." in screen.text, "Three." in screen.text) == (False, True)
