"""A story's own screens, in the window."""

from textwrap import dedent

import msgspec
import pygame
import pytest
from PIL import Image

from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.session.session import Session
from fission.ui.window.story.screen import StoryScreen

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)


@pytest.fixture
def read(driver, write, tmp_path):
    def read(screen, story='call screen s\n"Got [_return]."'):
        (images := tmp_path / "game/images").mkdir(parents=True)
        for name, fill in (("a_idle", RED), ("a_hover", GREEN), ("a_ground", BLUE)):
            Image.new("RGB", (200, 100), fill).save(images / f"{name}.png")
        driver.settings.text_speed = "instant"
        source = ScriptSource.read(write("game/a.rpy", f"{dedent(screen)}\n{story}"))
        return driver.open(StoryScreen(driver.window, Session.new(StorySetup(0, source))))

    return read


def colour(*at):
    return tuple(pygame.display.get_surface().get_at(at))[:3]


def areas(page):
    layers = page.reading.view().screens.behind
    return [(each.x, each.y, each.width, each.height) for each in layers if each.action and each.lit is None]


def test_an_image_button_stands_where_it_is_put_and_lights_up(driver, read):
    page = read("""
        screen s():
            imagebutton auto "a_%s" pos (300, 0.5) tooltip "A door" action Return("in")
            if GetTooltip():
                text GetTooltip()
    """)
    assert (areas(page), colour(310, 420), driver.text.count("A door")) == ([(300, 416, 200, 100)], RED, 0)
    assert ("A door" in driver.send(pygame.MOUSEMOTION, pos=(310, 420)), colour(310, 420)) == (True, GREEN)
    assert "Got" not in driver.click((900, 420))
    assert b'"action":"choose 1"' in msgspec.json.encode(page.reading.view().screens)
    assert "Got in." in driver.click((310, 420))


def test_a_hotspot_is_cut_from_its_map_and_reached_by_keys(driver, read):
    read("""
        screen s():
            imagemap:
                auto "a_%s.png"
                hotspot (10, 10, 50, 50) action Return(1)
                hotspot (100, 10, 50, 50) action Return(2) hovered Show("tip") unhovered Hide("tip")
        screen tip():
            text "East" ypos 300
    """)
    assert "East" in driver.press("down", "down")
    assert [colour(20, 20), colour(80, 20), colour(110, 20), colour(300, 20)] == [RED, BLUE, GREEN, BLACK]
    shown = driver.press("return")
    assert ("Got 2." in shown, "East" in shown) == (True, False)


def test_boxes_grids_padding_and_styles(read):
    page = read("""
        style tile_button:
            xysize (100, 40)
        style wide is tile_button:
            xsize 200
        screen s():
            style_prefix "tile"
            frame:
                align (1.0, 1.0)
                padding (10, 20)
                has vbox
                spacing 5
                button style "wide" action Return()
                button xalign 0.5 action Return()
            grid 2 2:
                spacing 4
                for n in range(3):
                    button action Return(n)
    """)
    assert areas(page) == [
        (1390, 727, 200, 40),
        (1440, 772, 100, 40),
        (0, 0, 100, 40),
        (104, 0, 100, 40),
        (0, 44, 100, 40),
    ]


def test_a_viewport_scrolls_by_the_wheel_and_to_the_selection(driver, read):
    read("""
        screen s():
            viewport ysize 200:
                vbox:
                    for n in range(30):
                        textbutton "Row [n]." action Return(n)
    """)
    assert ("Row 0." in driver.text, "Row 9." in driver.text) == (True, False)
    assert "Row 0." not in driver.wheel(3)
    assert "Row 29." in driver.press("up")
    assert "Got 29." in driver.click("Row 29.")


def test_keys_and_buttons_without_a_picture_are_within_reach(driver, read):
    screen = (
        'screen s():\n key "K_s" action Return("key")\n imagebutton idle "gone.png" action Return("lost")'
    )
    read(screen, 'label again:\ncall screen s\n"Got [_return]."\njump again')
    assert "Got key." in driver.press("s")
    driver.press("return")
    assert "Got lost." in driver.click("gone")


def test_a_countdown_runs_by_the_clock_beside_a_line(driver, read):
    screen = """
        default left = 20
        screen s():
            timer 0.1 repeat True action If(left, IncrementVariable("left", -1), Jump("slow"))
            text "[left] left"
            textbutton "Stop" ypos 100 action Hide()
    """
    read(screen, 'show screen s\n"One."\n"Two."\nreturn\nlabel slow:\nhide screen s\n"Slow."')
    assert "10 left" in driver.wait(1.08)
    assert "Two." in driver.press("return")
    assert "Slow." in driver.wait(1.2)
    assert "Two." in driver.press("page up")
    assert "left" not in driver.click("Stop")


def test_a_click_passes_through_what_is_transparent_in_a_masked_button(driver, read, tmp_path):
    (tmp_path / "game").mkdir()
    for name, left in (("west", 100), ("east", 900)):
        (whole := Image.new("RGBA", (1600, 832))).paste(RED, (left, 200, left + 200, 400))
        whole.save(tmp_path / f"game/{name}.png")
    read("""
        screen s():
            for name in ("west", "east"):
                imagebutton idle "[name].png" focus_mask True action Return(name)
    """)
    assert "Got" not in driver.click((600, 300))
    assert "Got west." in driver.click((200, 300))
