"""How the window shows and sounds a `.rpy` story."""

import shutil

import pygame
import pytest
from PIL import Image

from fission.authoring.templates import write_template
from fission.files import fonts as font_files
from fission.files import pictures
from fission.files.folders import CONTENT
from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.session.session import Session
from fission.ui.audio import output
from fission.ui.audio.channels import Channel, Track
from fission.ui.audio.speaker import open_device
from fission.ui.text.breaks import unbreakables
from fission.ui.window import fonts
from fission.ui.window.story.screen import StoryScreen
from fission.ui.window.story.title import TitleScreen
from tests.support.program import until

COLOURS = 'image red = "#f00"\nimage blue = Solid("#00f")\n'


@pytest.fixture
def read(driver, write):
    def read(text, speed="instant"):
        driver.settings.text_speed = speed
        source = ScriptSource.read(write("a.rpy", text))
        return driver.open(StoryScreen(driver.window, Session.new(StorySetup(0, source))))

    return read


def colour(at=(800, 300)):
    return tuple(pygame.display.get_surface().get_at(at))[:3]


def test_a_dissolve_blends_and_holds_the_line_back(driver, read):
    read(COLOURS + 'scene red\nscene blue with Dissolve(1)\n"After."')
    assert "After." not in driver.wait(0.5, 10)
    assert colour() == pytest.approx((128, 0, 128), abs=35)
    assert "After." in driver.wait(0.8, 10)
    assert colour() == (0, 0, 255)


def test_a_fade_goes_through_black_and_a_key_cuts_it_short(driver, read):
    read(COLOURS + 'scene red\nscene blue with fade\npause\n"After."')
    driver.wait(0.5, 10)
    assert max(colour()) < 60
    assert "After." not in driver.press("return") + driver.wait(1, 10)
    assert colour() == (0, 0, 255)
    assert "After." in driver.press("return")


def test_a_picture_stands_at_its_position_on_a_stage_of_the_stated_size(driver, read, tmp_path):
    (tmp_path / "images").mkdir()
    Image.new("RGB", (100, 400), "red").save(tmp_path / "images" / "e.png")
    read(
        'init python:\n    gui.init(416, 416)\nshow e at right\n""'
    )  # so it is doubled, and stands from x = 384
    lit = [colour(at)[0] == 255 for at in ((1015, 300), (1017, 300), (1215, 33), (1215, 31), (1217, 300))]
    assert lit == [False, True, True, False, False]


def test_waits_speeds_and_hurrying(driver, read):
    read('"One{w} two{w=1} {cps=2}ab{/cps}{nw}"\nextend " end."', "fast")
    assert "One\n" in driver.wait(0.3)
    driver.press("return")
    assert "One two\n" in driver.wait(0.8, 30)
    assert "One two a\n" in driver.wait(1)
    assert "One two ab end." in driver.wait(1)


def test_a_colour_tag_colours_only_its_words(driver, read):
    read('"MMMM {color=#0f0}{b}MMMM{/b}{/color}"')
    line = driver.window.canvas.texts[0][1]
    green = [x for x in range(line.left, line.right) if colour((x, line.centery)) == (0, 255, 0)]
    assert line.centerx - 10 < min(green) < max(green) <= line.right


def test_skipping_stops_at_unread_text_until_it_is_asked_again(driver, read):
    text = "".join(f'"Line {n}."\n' for n in range(5)) + "return"
    driver.settings.skip_unread = False
    read(text)
    assert "new to you" in driver.press("tab")
    assert "Line 2." in driver.press("return", "return")
    driver.window.unwind()
    read(text)
    assert "Line 2." in driver.press("tab")
    assert "The end" in driver.press("tab")
    assert "Line 4." in driver.press("left")


def test_a_project_has_its_title_and_asks_a_name(driver, tmp_path):
    write_template("story", tmp_path / "tale", "rpy")
    driver.open(TitleScreen(driver.window, StorySetup(0, ScriptSource.read(str(tmp_path / "tale")))))
    assert (pygame.display.get_caption()[0], "Continue" in driver.text) == ("The Night Watch", False)
    driver.click("Begin")
    driver.press("tab")
    assert "Your call sign?" in driver.wait(0.1)
    driver.send(pygame.TEXTINPUT, text="{b}[x]")
    assert "{b}[x]\nThe battery shows 3 bars." in driver.press("return")
    driver.press("escape")
    driver.click("Title screen")
    assert "3 bars" in driver.click("Continue")


# Sound


def test_channels_follow_the_story_forwards_and_back(driver, read, write, monkeypatch):
    heard = []

    class Recorder:
        def __getattr__(self, name):
            return lambda *args: None

        def play(self, order, clips):
            heard.append((order.channel, [path.stem for path, _ in clips], order.loop, order.fade_out))
            return []

    monkeypatch.setattr(output, "_own_speaker", lambda volume: Recorder())
    for name in "abv":
        write(f"audio/{name}.ogg", "")
    read('play music a\nvoice v\n"1"\nplay music a\n"2"\nplay music b fadeout 2\n"3"')
    driver.press("return", "return", "left")
    music_a, voice = ("music", ["a"], True, 0), ("voice", ["v"], False, 0)
    assert heard == [music_a, voice, ("voice", [], False, 0), ("music", ["b"], True, 2), music_a]


def test_a_queue_is_played_while_the_reader_does_nothing(driver, read, tmp_path):
    shutil.copy(CONTENT / "templates" / "story" / "audios" / "signal.wav", tmp_path)
    screen = read('play sound ["signal.wav", "signal.wav"]\n"Listen."')
    assert screen.interval
    until(lambda: driver.wait(0.1) and screen.interval is None)
    assert pygame.mixer.get_busy()


def test_a_channel_plays_its_queue_in_turn_and_loops_the_last(driver):
    assert open_device()
    first, second = (pygame.mixer.Sound(buffer=bytes(40_000)) for _ in range(2))
    channel = Channel()
    channel.add([Track(first)], loop=False)
    channel.add([Track(second)], loop=True)
    assert (first.get_num_channels(), second.get_num_channels()) == (1, 0)
    until(lambda: channel.pump() or second.get_num_channels())
    assert (first.get_num_channels(), channel.waiting) == (0, False)
    channel.stop()
    assert not pygame.mixer.get_busy()


# Pictures and letters


def _halves(mode="RGB"):
    image = Image.new("RGB", (40, 20), "blue")
    image.paste("red", (0, 0, 20, 20))
    return image.convert(mode)


def test_photographs_are_upright_and_in_their_own_colours(tmp_path):
    (turned := Image.Exif())[0x0112] = 6
    _halves().save(tmp_path / "turned.jpg", exif=turned)
    _halves("CMYK").save(tmp_path / "cmyk.jpg")
    _halves().save(
        tmp_path / "moving.webp", save_all=True, append_images=[Image.new("RGB", (40, 20), "green")]
    )
    for name, size in (("turned.jpg", (20, 40)), ("cmyk.jpg", (40, 20)), ("moving.webp", (40, 20))):
        assert pictures.size_of(tmp_path / name) == size
        image = pictures.load(tmp_path / name, size)
        corners = [*image.get_at((2, 2))[:3], *image.get_at((size[0] - 3, size[1] - 3))[:3]]
        assert corners == pytest.approx([255, 0, 0, 0, 0, 255], abs=12)


def test_each_run_gets_a_font_that_has_its_letters_without_any_system_font(monkeypatch):
    monkeypatch.setattr(font_files, "CHINESE", ())
    monkeypatch.setattr(font_files, "OTHERS", ())
    runs = fonts.runs("彩奈說「謝謝」从 Kl\u030cúč 来。")
    assert [run.text.strip() for run in runs] == ["彩奈說「謝謝」从", "Kľúč", "来。"]
    assert all(font_files.has(run.font, run.text) for run in runs)


def test_arabic_is_joined_and_runs_from_the_right():
    assert [run.text.strip() for run in fonts.runs("مرحبا Amy 42 الجسر.") if run.text != " "] == [
        "الجسر.",
        "Amy 42",
        "مرحبا",
    ]
    if not font_files.font_with("ب"):
        pytest.skip("no font here has Arabic")
    assert fonts.width("ببببب", 32) < 0.7 * 5 * fonts.width("ب", 32)


def test_no_line_starts_with_a_small_kana_or_a_long_vowel():
    assert unbreakables("きょうコーヒーだっ。") == ["きょ", "う", "コー", "ヒー", "だっ。"]
