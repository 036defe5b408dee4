"""A Ren'Py project in its own box, choices and title, and pages of NVL."""

import shutil
from pathlib import Path
from textwrap import dedent

import pygame
import pytest
from click.testing import CliRunner
from PIL import Image

from fission.cli import launch
from fission.cli.story import story
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.session.session import Session
from fission.story.game import Story
from fission.ui.audio import output
from fission.ui.window.story.screen import StoryScreen
from fission.ui.window.story.title import TitleScreen

GUI = """
init python:
    gui.init(1600, 832)
define config.name = "Owl"
define gui.show_name = True
define gui.accent_color = "#0f0"
define gui.idle_color = "#888"
define gui.hover_color = "#ff0"
define gui.text_color = "#111"
define gui.text_font = "fonts/Own.ttf"
define gui.text_size = 30
define gui.name_text_size = gui.text_size + 10
define gui.main_menu_background = "gui/main_menu.png"
define gui.textbox_height = 200
define gui.name_xpos = 100
define gui.namebox_borders = Borders(5, 6, 5, 6)
define gui.dialogue_xpos = 150
define gui.dialogue_ypos = 70
define gui.dialogue_width = 500
define gui.choice_button_width = 600
define gui.choice_button_height = 50
define gui.choice_spacing = 20
init python:
    def small():
        gui.text_size = 99
"""
FILES = {
    "gui/textbox.png": ((1600, 200), "white"),
    "gui/main_menu.png": ((1600, 832), "purple"),
    "gui/button/choice_idle_background.png": ((20, 20), "red"),
    "gui/button/choice_hover_background.png": ((20, 20), "blue"),
}


@pytest.fixture
def project(driver, write, tmp_path):
    def project(script, name="owl", **others):
        driver.settings.text_speed = "instant"
        game = tmp_path / name / "game"
        for file, text in ({"gui": GUI, "script": "label start:\n" + dedent(script)} | others).items():
            write(f"{name}/game/{file}.rpy", dedent(text))
        for file, (size, fill) in FILES.items():
            (game / file).parent.mkdir(parents=True, exist_ok=True)
            Image.new("RGB", size, fill).save(game / file)
        (game / "fonts").mkdir()
        shutil.copy(Path(pygame.__file__).with_name("freesansbold.ttf"), game / "fonts" / "Own.ttf")
        return StorySetup(0, ScriptSource.read(str(game.parent)))

    return project


def play(driver, setup):
    return driver.open(StoryScreen(driver.window, Session.new(setup)))


def texts(screen):
    """Each text of the box by its first row."""
    layers = (each for each in screen.reading.view().box if each.words and not each.lit)
    return {"".join(text for text, _ in each.words.rows[0]): each for each in layers}


def colour(*at):
    return pytest.approx(tuple(pygame.display.get_surface().get_at(at))[:3], abs=4)


def test_a_line_is_set_as_the_project_and_its_speaker_have_it(driver, project):
    cast = 'define e = Character("Eve", color="#002", what_color="#f00", what_size=20)'
    cast += '\ndefine f = Character("Fay")'
    screen = play(driver, project('f "One {color=#001}{size=45}two"\ne "Three"', cast=cast))
    name, line = texts(screen)["Fay"], texts(screen)["One two"]
    assert (name.x, name.y, name.words.size, name.words.colour) == (105, 638, 40, "#00ff00")
    assert (line.x, line.y, line.words.size, line.words.colour) == (150, 702, 30, "#111111")
    assert Path(line.words.font).name == "Own.ttf"
    assert (line.words.rows[0][1][1].colour, line.words.rows[0][1][1].scale) == ("#000011", 1.5)
    assert (colour(10, 633), colour(10, 630)) == ((255, 255, 255), (0, 0, 0))
    inked = [x for x in range(1600) if any(colour(x, y) == (17, 17, 17) for y in range(720, 750, 5))]
    assert 150 <= inked[0] < inked[-1] < 150 + line.width
    driver.press("return")
    name, line = texts(screen)["Eve"], texts(screen)["Three"]
    assert (name.words.colour, line.words.colour, line.words.size) == ("#000022", "#ff0000", 20)


def test_a_line_that_would_leave_the_stage_takes_more_sheets(driver, project):
    play(driver, project('"' + " ".join(f"w{n}" for n in range(60)) + '"\n"Next."'))
    words = []
    while "Next." not in driver.text:
        words += [each for each in driver.text.split() if each[0] == "w"]
        assert all(rect.bottom <= 836 and rect.width <= 500 for _, rect in driver.window.canvas.texts)
        driver.press("return")
    assert words == [f"w{n}" for n in range(60)]


def test_choices_are_the_projects_buttons(driver, project):
    play(driver, project('menu:\n    "Left":\n        "West."\n    "Right":\n        "East."'))
    red, blue = (255, 0, 0), (0, 0, 255)
    assert [colour(1098, y) for y in (251, 253, 310, 324)] == [(0, 0, 0), red, (0, 0, 0), red]
    driver.press("down")
    assert (colour(1098, 253), colour(1098, 324)) == (blue, red)
    assert "East." in driver.click("Right")
    assert "Left" in driver.click("Step back")


def test_the_projects_styles_come_before_its_figures(driver, project):
    screens = """
        screen say(who, what):
            window:
                id "window"
                text who id "who" xpos 7
                text what id "what":
                    outlines [(2, "#fff", 0, 0)]
        style window:
            xalign 0.5 yalign 0.0
            xysize (1000, 300)
            padding (40, 10)
            background Solid("#00f")
        style say_dialogue:
            ypos 80
        style window:
            variant "small"
            ysize 20
    """
    screen = play(driver, project('"Eve" "Hello"', screens=screens))
    name, line = texts(screen)["Eve"], texts(screen)["Hello"]
    assert (name.x, line.x, line.y, line.words.outlines) == (347, 340, 90, ((2, "#ffffff", 0, 0),))
    assert [colour(x, 299) for x in (299, 300)] == [(0, 0, 0), (0, 0, 255)]


def test_the_title_has_its_picture_and_music_and_continues_only_its_own_game(
    driver, project, write, monkeypatch
):
    heard = []

    class Recorder:
        def __getattr__(self, name):
            return lambda *args: heard.append(name) if name == "stop" else None

        def play(self, order, clips):
            heard.append((order.loop, clips[0].path.name))

    monkeypatch.setattr(output, "_own_speaker", lambda volume: Recorder())
    play(driver, project('"Another game."\n"Goes on."', "other"))
    driver.press("return")
    driver.window.unwind()
    heard.clear()
    write("owl/game/audio/theme.ogg", "")
    setup = project('"One."\n"Two."\n"Three."', options='define config.main_menu_music = "theme.ogg"')
    TitleScreen(driver.window, setup).open()
    assert driver.wait(0.1).split() == ["Owl", "Begin", "Load", "Settings", "Quit"]
    assert (colour(800, 400), heard) == ((128, 0, 128), [(True, "theme.ogg")])
    assert "One." in driver.click("Begin")
    assert heard[1:] == ["stop"]
    driver.press("return", "escape")
    driver.click("Title screen")
    assert heard[-1] == (True, "theme.ogg")
    assert "Two." in driver.click("Continue")


def test_the_titles_own_buttons_stand_where_they_are_put(driver, project):
    screens = """
        screen main_menu():
            add "#0ff"
            imagebutton auto "gui/button/choice_%s_background.png" pos (700, 50) action Start()
            vbox:
                xpos 1000 ypos 600
                textbutton "Away" action Quit()
    """
    TitleScreen(driver.window, project('"One."', screens=screens)).open()
    assert driver.wait(0.1).split() == ["Load", "Settings", "Away"]
    assert (colour(710, 60), colour(730, 60), driver.window.canvas.texts[0][1].topleft) == (
        (0, 0, 255),
        (0, 255, 255),
        (1000, 600),
    )
    assert "One." in driver.click((710, 60))


NVL = '''
    define n = Character("Nan", kind=nvl)
    define narrator = nvl_narrator
    "One."
    n "Two."
    extend " More."
    nvl clear
    """
    Three.

    {clear}

    Four.
    """
    menu:
        "Stay":
            "Eve" "Boxed."
'''


def test_nvl_lines_fill_a_page_until_it_is_cleared(driver, write):
    driver.settings.text_speed = "instant"
    screen = play(driver, StorySetup(0, ScriptSource.read(write("a.rpy", dedent(NVL)))))
    seen = []
    for _ in range(6):
        seen.append([*texts(screen)])
        if len(seen) == 3:
            story = screen.session.game
            assert Story.restore(story.script, story.snapshot()).state.page == story.state.page
            assert [each.text for each in screen.reading.view().earlier] == ["One."]
        driver.press("return")
    assert seen == [
        ["One."],
        ["One.", "Nan", "Two."],
        ["One.", "Nan", "Two. More."],
        ["Three."],
        ["Four."],
        ["Four.", "Stay"],
    ]
    assert ("Boxed." in driver.click("Stay"), screen.reading.view().box) == (True, None)


def test_a_full_page_drops_its_oldest_lines(driver, write):
    driver.settings.text_speed = "instant"
    text = "".join(f'nvl_narrator "Line {n}."\n' for n in range(41))
    screen = play(driver, StorySetup(0, ScriptSource.read(write("a.rpy", text))))
    driver.press(*40 * ["return"])
    *earlier, last = texts(screen).values()
    assert (len(earlier) > 8, last.y + last.height <= 832, [*texts(screen)][-1]) == (True, True, "Line 40.")


def test_a_renpy_project_opens_in_the_window_at_its_title(driver, project, monkeypatch, tmp_path):
    project('"One."')
    monkeypatch.setattr(launch, "open_window", lambda display, show, command: show(driver.window))
    result = CliRunner().invoke(story, [str(tmp_path / "owl"), "--window"])
    assert (result.exit_code, driver.wait(0.1).split()[:2]) == (0, ["Owl", "Begin"])
