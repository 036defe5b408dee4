from pathlib import Path

import pygame
import pytest

from fission.authoring.templates import write_template
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.session.session import Session
from fission.ui.audio.speaker import Speaker
from fission.ui.text.i18n import use_language
from fission.ui.window.story.screen import StoryScreen
from tests.support.program import run


@pytest.fixture
def example(tmp_path):
    write_template("story", tmp_path / "tale")
    return str(tmp_path / "tale" / "story.txt")


def read(driver, file, speed="instant", watching=False):
    driver.settings.text_speed = speed
    session = Session.new(StorySetup(0, ScriptSource.read(file)))
    if watching:
        session.watch()
    return driver.open(StoryScreen(driver.window, session))


def test_text_is_typed_and_a_click_first_completes_it(driver, example):
    read(driver, example, "slow")
    driver.press("return")
    assert "It is my" in driver.wait(0.4)
    assert "for nine" not in driver.text
    assert "for nine" in driver.click((800, 300))
    assert "Amy" in driver.click((800, 300))


def test_the_name_stands_above_the_text_at_its_left(driver, example):
    read(driver, example)
    driver.press("return", "return")
    (_, name), (_, line) = driver.window.canvas.texts[:2]
    assert (name.left, name.centery < line.top) == (line.left, True)
    assert (255, 176, 120, 255) in {
        tuple(driver.window.canvas.surface.get_at((x, name.centery))) for x in range(name.left, name.right)
    }


@pytest.mark.parametrize("size", [(1600, 832), (640, 900), (2000, 500)])
def test_skip_choose_step_back_and_end_at_any_size(driver, example, size):
    read(driver, example)
    driver.resize(*size)
    assert "1. Turn the dial." in driver.click("Skip")
    assert "1. Turn the dial." in driver.press("return")
    assert "Radio" in driver.click("Turn the dial")
    assert "2. Save the battery." in driver.click("Step back")
    assert "Ending: Silence" in driver.press("2", "tab")


def test_images_are_drawn_where_the_script_puts_them(driver, write, tmp_path):
    red = pygame.Surface((4, 4))
    red.fill("red")
    (tmp_path / "images").mkdir()
    pygame.image.save(red, tmp_path / "images" / "Red.PNG")
    write("bad.png", "no")
    head = 'image red "red.png" size 100 50\nimage bad "bad.png" size 9 9\nPlot_Start:\n'
    read(driver, write("a.txt", head + 'show red at 300 200\nshow bad at 0 0\nA "x"\nhide red\nA "y"'))
    surface = pygame.display.get_surface()
    assert [surface.get_at(at).r > 250 for at in ((300, 200), (399, 249), (400, 249), (299, 200))] == [
        True,
        True,
        False,
        False,
    ]
    assert "bad.png cannot be read" in driver.text
    driver.press("return")
    assert surface.get_at((350, 220)).r == 0


def test_a_loop_plays_until_it_is_stopped(driver, example):
    read(driver, example)
    driver.press("tab")
    assert pygame.mixer.get_busy()
    driver.press("2")
    assert not pygame.mixer.get_busy()


def test_without_an_audio_device_the_story_plays_in_silence(driver, example, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    read(driver, example, "slow")
    driver.press("return")
    assert "It is" in driver.wait(0.5)
    assert not pygame.mixer.get_init()


def test_auto_goes_on_until_a_choice(driver, example):
    screen = read(driver, example)
    driver.press("a")
    assert "Night Watch" in driver.wait(1)
    assert "Turn the dial" in driver.wait(12)
    assert screen.interval is None


def test_the_wheel_opens_the_history_and_closes_it_past_the_last_line(driver, write):
    read(driver, write("a.txt", "Plot_Start:\n" + "".join(f'A "Line {n}."\n' for n in range(30))))
    driver.press(*["return"] * 20)
    assert "A: Line 20." in driver.wheel(-1)
    assert "A: Line 0." in driver.wheel(-9)
    assert "A: Line 20." in driver.wheel(9)
    assert "History\nA:" not in driver.wheel(1)
    assert len(driver.window.screens) == 1


def test_save_load_and_settings(driver, example):
    read(driver, example)
    driver.press("return", "s")
    driver.send(pygame.TEXTINPUT, text="第一")
    driver.press("return", "tab", "l")
    assert "for nine" in driver.click("第一")
    assert "80%" in driver.press("o", "down", "down", "right")
    assert type(driver.window.settings)().values.volume == 80


def test_a_long_line_wraps_and_is_paged_in_both_languages(driver, write):
    read(driver, write("a.txt", 'Plot_Start:\nA "' + "废土，" * 60 + "end of " * 40 + 'all"'))
    seen = ""
    while "The end" not in driver.text:
        assert all(rect.right < 1470 for text, rect in driver.window.canvas.texts if text != "Skip")
        seen += driver.text
        driver.press("return")
    assert (seen.count("废"), seen.count("end"), "\n，" in seen) == (60, 40, False)


def test_each_sheet_of_a_long_line_is_typed_and_kept_under_a_menu(driver, write):
    read(driver, write("a.txt", 'Plot_Start:\nA "' + " ".join(f"w{n}" for n in range(100)) + '"'), "fast")
    first = driver.wait(5)
    assert ("w0 " in first, "w99" in first) == (True, False)
    assert "w0 " not in driver.press("return")
    assert "w99" not in driver.text
    assert "w99" in driver.wait(5)
    assert "w99" in driver.press("h", "escape")


def test_choices_leave_the_examples_amy_in_sight(driver, example):
    screen = read(driver, example)
    driver.press("tab")
    [layer] = [each for each in screen.reading.view().pictures if "amy" in Path(each.file).name]
    amy = pygame.Rect(layer.x, layer.y, 400, 300)
    assert not amy.collidelistall([rect for rect, _ in driver.window.canvas.hotspots])


def test_long_options_are_whole_and_many_scroll(driver, write):
    options = "".join(f'option "{"word " * 45}end{n}" -> a\n' for n in range(9))
    read(driver, write("a.txt", f"Plot_Start:\nmenu\n{options}label a"))
    assert "end0" in driver.text
    assert "end8" in driver.press("up")


def test_an_ending_is_left_by_the_keyboard(driver, example):
    read(driver, example)
    assert "Ending: Silence" in driver.press("tab", "2", "tab", "return")
    assert "The Night Watch" in driver.press("down", "down", "return")


def test_ctrl_is_not_left_held_by_a_menu(driver, example):
    read(driver, example)
    driver.key(pygame.KEYDOWN, "left ctrl")
    driver.press("s")
    driver.key(pygame.KEYUP, "left ctrl")
    driver.press("escape")
    assert "for nine" in driver.wait(1)  # the one line that Ctrl went on by


def test_skipping_leaves_a_loop_playing_and_starts_no_skipped_sound(driver, example, monkeypatch):
    read(driver, example)
    calls = []
    monkeypatch.setattr(Speaker, "play", lambda *args: calls.append(args))
    monkeypatch.setattr(Speaker, "stop", lambda *args: calls.append(args))
    driver.press("tab", "tab")
    assert calls == []


def test_sounds_overlap_and_each_is_restarted_and_stopped_by_its_name(driver, example, monkeypatch):
    playing = []

    def play(speaker, order, clips):
        playing.append((order.channel, [path.stem for path, _ in clips], order.loop))
        return []

    monkeypatch.setattr(Speaker, "play", play)
    lines = ['audio w "wind.wav"', 'audio s "signal.wav"', "Plot_Start:", "loop w", "play s", 'NULL "1"']
    Path(example).write_text("\n".join([*lines, "play s", 'NULL "2"', "stop w", 'NULL "3"']))
    read(driver, example)
    driver.press("return", "return")
    signal = ("sound s", ["signal"], False)
    assert playing == [signal, ("sound w", ["wind"], True), signal, ("sound w", [], False)]


def test_the_story_follows_the_language(driver, example):
    use_language("zh")
    read(driver, example)
    assert "守夜" in driver.text
    assert "1. 转动旋钮。" in driver.press("tab")


def test_watching_keeps_the_place_through_edits_and_mistakes(driver, example):
    read(driver, example, watching=True)
    driver.press("tab", "1", "return")
    script = Path(example)
    script.write_text(script.read_text().replace("I hate", "I adore"))
    assert "I adore" in driver.wait(1)
    script.write_text(script.read_text() + "jump nowhere\n")
    assert "there is no label nowhere" in driver.wait(1)
    assert "no label nowhere" in driver.press("return")
    assert "Ending: Company" in driver.press("tab")
    script.write_text(script.read_text().replace("jump nowhere", ""))
    assert "nowhere" not in driver.wait(1)
    assert "humming" in driver.text


def test_watching_goes_on_after_a_load(driver, example):
    read(driver, example, watching=True)
    driver.press("s", "return", "l", "return")
    Path(example).write_text(Path(example).read_text().replace("Night", "Day"))
    assert "The Day Watch" in driver.wait(1)


def test_without_a_display_the_terminal_is_offered(example):
    result = run("story", example, "--window", process=True)
    assert (result.returncode, "fission story FILE" in result.stderr) == (1, True)
