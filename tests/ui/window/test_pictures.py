"""What stands where on the stage of a `.rpy` story, and how it moves."""

from pathlib import Path
from textwrap import dedent

import msgspec
import pygame
import pytest
from PIL import Image

from fission.modes.story.scripts import ScriptSource
from fission.modes.story.setup import StorySetup
from fission.session.session import Session
from fission.story.game import Story
from fission.ui.window.story.screen import StoryScreen

#: A stage that fills the window, pixel for pixel.
SIZE = "define config.screen_width = 1600\ndefine config.screen_height = 832\n"


@pytest.fixture
def read(driver, write, tmp_path):
    def read(text, *files):
        """Each file is 100 by 200, with a red left half and a blue right half."""
        picture = Image.new("RGB", (100, 200), "blue")
        picture.paste("red", (0, 0, 50, 200))
        for name in files:
            (path := tmp_path / "game" / name).parent.mkdir(parents=True, exist_ok=True)
            picture.save(path)
        driver.settings.text_speed = "instant"
        source = ScriptSource.read(write("game/a.rpy", SIZE + dedent(text)))
        return driver.open(StoryScreen(driver.window, Session.new(StorySetup(0, source))))

    return read


def names(screen, part="pictures"):
    return [Path(each.file).stem or each.colour for each in getattr(screen.reading.view(), part)]


def boxes(screen):
    return [
        tuple(map(round, (each.x, each.y, each.width, each.height)))
        for each in screen.reading.view().pictures
    ]


def colour(*at):
    return tuple(pygame.display.get_surface().get_at(at))[:3]


def pages(driver, screen, count, of=names):
    seen = []
    for _ in range(count):
        seen.append(of(screen))
        driver.press("return")
    return seen


def test_a_picture_follows_its_variables(driver, read):
    screen = read(
        """
        default mood = "sad"
        image a = ConditionSwitch("mood == 'glad'", "#0f0", "True", "#00f")
        image b = "e_[mood].png"
        image c = DynamicImage("e_[mood!l]")
        show a
        show b
        show c
        show expression "e_" + mood + ".png" as d
        "1"
        $ mood = "glad"
        "2"
        $ mood = "lost"
        "3"
        """,
        "images/e_sad.png",
        "images/e_glad.png",
    )
    assert pages(driver, screen, 2) == [["#0000ff", *3 * ["e_sad"]], ["#00ff00", "e_glad", "e_glad", "e_sad"]]
    assert "a.rpy:6: e_lost.png was not found" in driver.text


def test_a_pause_shows_a_picture_as_it_was_then(driver, read):
    screen = read("""
        default lit = False
        image lamp = ConditionSwitch("lit", "#fff", None, "#111")
        show lamp
        pause
        $ lit = True
        "Lit."
    """)
    assert pages(driver, screen, 2) == [["#111111"], ["#ffffff"]]


def test_calls_show_and_hide_by_names_that_are_worked_out(driver, read):
    screen = read(
        """
        default who = "e"
        $ renpy.show("black")
        $ renpy.show(who + " glad", at_list=[left])
        "1"
        $ renpy.show("x" + who, what=Solid("#f00"), behind=["e"])
        $ renpy.hide("black")
        "2"
        $ renpy.hide(who)
        "3"
        $ renpy.scene()
        "4"
        """,
        "images/e glad.png",
    )
    assert boxes(screen)[1] == (0, 632, 100, 200)
    assert pages(driver, screen, 4) == [["#000000", "e glad"], ["#ff0000", "e glad"], ["#ff0000"], []]


def test_a_text_keeps_the_value_that_it_was_shown_with(driver, read):
    screen = read("""
        label start:
            call chapter("{b}One")
            show text "Code [6 * 7]" at top
            "Well?"
        label chapter(title):
            show text title
            pause
            hide text
            return
    """)
    assert (driver.text.splitlines()[0], screen.reading.view().shown) == ("{b}One", ["{b}One"])
    ((x, y, width, height),) = boxes(screen)
    assert (x + width / 2, y + height / 2) == pytest.approx((800, 416), abs=1)
    assert any(colour(across, 416) != (0, 0, 0) for across in range(x, x + width))
    assert "Code 42" in driver.press("return")
    story = screen.session.game
    assert Story.restore(story.script, story.snapshot()).view().shown == ["Code 42"]
    assert msgspec.json.decode(msgspec.json.encode(screen.reading.view().pictures))[0]["y"] == 0


def test_a_side_image_follows_its_speakers_pose(driver, read):
    screen = read(
        """
        define e = Character("E", image="e")
        e "1"
        e glad "2"
        "3"
        e @ sad "4"
        e "5"
        show e sad
        e "6"
        e glad "7"
        """,
        *(f"images/{name}.png" for name in ("side e", "side e glad", "side e sad", "e sad")),
    )
    seen = pages(driver, screen, 7, lambda screen: ",".join(names(screen, "portrait") + names(screen)))
    assert seen == [
        "side e",
        "side e glad",
        "",
        "side e sad",
        "side e glad",
        "side e sad,e sad",
        "side e glad,e sad",
    ]


def test_a_layered_image_wears_its_attributes(driver, read):
    parts = "base face_calm face_glad coat_red_long hat_tall pin_a pin_b scar shadow"
    screen = read(
        """
        default hurt = False
        layeredimage e:
            always "e_base"
            group face auto:
                attribute calm default
            group coat variant "red" prefix "in":
                pos (10, 20)
                attribute long
            group hat:
                attribute tall if_not "glad"
                attribute bare null
            group pin auto multiple
            if hurt:
                "e_scar"
            else:
                Null()
            always "e_shadow" when tall and not (a or in_long)
        image side e = LayeredImageProxy("e", Transform(crop=(0, 0, 50, 50)))
        define e = Character("E", image="e")
        show e
        "1"
        show e tall
        "2"
        $ hurt = True
        show e glad a b in_long
        "3"
        show e -glad -a bare -in_long
        e "4"
        """,
        *(f"images/e_{name}.png" for name in parts.split()),
    )
    assert [each.render() for each in screen.session.game.warnings] == []
    assert pages(driver, screen, 2) == [
        ["e_base", "e_face_calm"],
        ["e_base", "e_face_calm", "e_hat_tall", "e_shadow"],
    ]
    assert names(screen) == ["e_base", "e_face_glad", "e_coat_red_long", "e_pin_a", "e_pin_b", "e_scar"]
    assert boxes(screen)[1:3] == [(750, 632, 100, 200), (760, 652, 100, 200)]
    driver.press("return")
    assert names(screen) == names(screen, "portrait") == ["e_base", "e_face_calm", "e_pin_b", "e_scar"]
    assert screen.reading.view().portrait[0].crop == (0, 0, 0.5, 0.25)


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ('"e@2.png"', [(0, 0, 50, 100)]),
        ('"e"', [(0, 0, 50, 100)]),
        ('Transform("p.png", zoom=2, xoffset=5)', [(5, 0, 200, 400)]),
        ('Transform("p.png", xysize=(300, 300), fit="contain")', [(0, 0, 150, 300)]),
        ('At("p.png", half(2))', [(0, 0, 25, 50)]),
        ('im.Scale(im.Flip("p.png", horizontal=True), 30, 40)', [(0, 0, 30, 40)]),
        ('Solid("#f00", xysize=(config.screen_width // 2, 0.5))', [(0, 0, 800, 416)]),
        (
            'Composite((300, 300), (0, 0), "p.png", (wide + 10, 7), "p.png")',
            [(0, 0, 100, 200), (110, 7, 100, 200)],
        ),
        (
            'Crop((50, 0, 70, 30), im.Composite((200, 200), (0, 0), "p.png", (100, 0), "p.png"))',
            [(0, 0, 50, 30), (50, 0, 20, 30)],
        ),
        ("bound", [(0, 0, 50, 100)]),
    ],
)
def test_pictures_are_made_of_others(read, picture, expected):
    declared = f'image x = {picture}\ndefine wide = 100\ndefine bound = im.FactorScale("p.png", 0.5)\n'
    screen = read(
        declared + 'transform half(n=1):\n    zoom 0.5 / n\nshow x at topleft\n"1"', "p.png", "images/e@2.png"
    )
    assert (boxes(screen), screen.session.game.warnings) == (expected, [])


def test_a_crop_and_a_frame_draw_the_right_parts(read):
    read(
        """
        image part = Transform(Crop((40, 0, 60, 50), "p.png"), xzoom=-1)
        image frame = Frame("p.png", 60, 10, 10, 10, xysize=(500, 100))
        show part at topleft
        show frame:
            align (0, 0) ypos 200
        "1"
        """,
        "p.png",
    )
    red, blue = (255, 0, 0), (0, 0, 255)
    assert [colour(x, 20) for x in (2, 47, 53, 62)] == [blue, blue, red, (0, 0, 0)]
    assert min(colour(x, y)[0] for x in range(48) for y in range(200, 300)) > 250
    assert min(colour(x, y)[2] for x in range(53, 500) for y in range(200, 300)) > 250


def test_depth_is_by_layer_and_then_by_zorder(driver, read):
    screen = read(
        """
        show a onlayer overlay
        show b zorder 2
        show c
        show d behind b
        "1"
        show b
        show c zorder 3
        "2"
        scene
        "3"
        """,
        *(f"images/{name}.png" for name in "abcd"),
    )
    assert pages(driver, screen, 3, lambda screen: "".join(names(screen))) == ["cdba", "dbca", "a"]


def test_a_motion_keeps_to_the_clock_and_then_the_window_rests(driver, read):
    screen = read(
        """
        transform slide(to):
            linear 2 xpos to alpha 0.5
            pause 1
            easein 1 zoom 2
        show p at left
        show p at slide(400)
        "1"
        "2"
        """,
        "images/p.png",
    )
    assert screen.session.game.state.sprites[0].placement.items() >= {"xpos": 400, "zoom": 2}.items()
    driver.wait(1, 10)
    assert boxes(screen)[0][0] == pytest.approx(200, abs=25)
    assert screen.reading.view().pictures[0].opacity == pytest.approx(0.75, abs=0.04)
    driver.press("return")
    driver.wait(1.5, 10)
    assert boxes(screen) == [(400, 632, 100, 200)]
    driver.wait(1, 10)
    assert boxes(screen)[0][2] == pytest.approx(171, abs=15)
    driver.wait(1, 10)
    assert (boxes(screen), screen.interval) == ([(400, 432, 200, 400)], None)


def test_frames_repeat_and_without_animations_the_first_stays(driver, read):
    text = 'image blink:\n    "#f00"\n    pause 1\n    "#00f"\n    0.5\n    repeat\nshow blink\n"1"'
    read(text)
    seen = [driver.wait(0.5, 10) and colour(800, 300)[0] for _ in range(driver.wait(0.2, 10) and 5)]
    assert seen == [255, 0, 255, 255, 0]
    driver.window.unwind()
    driver.settings.animations = False
    assert (read(text).interval, colour(800, 300)) == (None, (255, 0, 0))


def test_a_picture_that_cannot_be_worked_out_is_left_out_and_the_story_goes_on(driver, read):
    doubling = "".join(f'image i{n} = Fixed("i{n + 1}", "i{n + 1}")\n' for n in range(15))
    screen = read(doubling + 'image i15 = "#fff"\nshow i0\nshow expression 1 // 0\n"Still here."')
    assert "past the limit of 2000 parts" in driver.text
    assert "ZeroDivisionError" in driver.text
    assert ("Still here." in driver.text, names(screen)) == (True, [])
