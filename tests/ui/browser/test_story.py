import io
import shutil

import pytest
from PIL import Image
from selenium.webdriver import Keys

from fission.authoring.export.media import prepare_all
from fission.authoring.export.work import choose
from fission.files.folders import saves_folder
from fission.files.fonts import BUNDLED
from fission.modes.wasteland.setup import journey_setup
from fission.session.session import Session
from fission.ui.browser import messages as told
from fission.ui.browser.pages.playing import play
from tests.support.browsers import CHROMIUM, DESKTOP, SIZES, Visitor, chromium, unpacked
from tests.support.pages import Page, media, showing
from tests.support.program import until
from tests.support.road import road_setup

HALVES = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">'
    '<rect width="50" height="100" fill="#f00"/><rect x="50" width="50" height="100" fill="#00f"/></svg>'
)
GUI = """
define config.name = "The Well"
define config.main_menu_music = "audio/theme.ogg"
define gui.textbox_height = 200
define gui.dialogue_width = 300
define gui.text_size = 30
define gui.text_font = "own.otf"
define gui.main_menu_background = "gui/main_menu.svg"
"""
#: A click on one spot at a given time, which notes whether it has reached a button.
TAP = """const [time, selector] = arguments, click = new MouseEvent('click', {bubbles: true, detail: 1});
Object.defineProperty(click, 'timeStamp', {value: 1e6 + time});
window.tapped ??= []; document.onclick = event => tapped.push(event.target.ariaLabel);
document.querySelector(selector).dispatchEvent(click)"""
WIDE = told.Resized(*DESKTOP, "desktop", False)


@pytest.fixture
def site(write, tmp_path):
    """Gives the page of an exported story, and the files that the page may fetch."""

    def export(script, *, dressed=False):
        write("tale/script.rpy", script)
        write("tale/images/p.svg", HALVES)
        if dressed:
            write("tale/gui.rpy", GUI)
            write("tale/audio/theme.ogg", "la")
            write("tale/gui/main_menu.svg", HALVES.replace("#f00", "#0f0"))
            write("tale/gui/spare.svg", HALVES)
            for name in ("own.otf", "spare.otf"):
                shutil.copy(BUNDLED, tmp_path / "tale" / name)
        chosen = choose(str(tmp_path / "tale"))
        listed, files = prepare_all(chosen.media)
        return Page(chosen.work, listed, unpacked(chosen, tmp_path / "page")), files

    return export


def press(page, *keys):
    for key in keys:
        page.send(told.Pressed(key))
    return page.view


def rows_of(layers):
    texts = (each["words"]["rows"] for each in layers if "words" in each)
    return ["".join(text for text, _style in row) for rows in texts for row in rows]


def test_a_line_is_sent_once_and_typed_by_the_page(site):
    page, _files = site('"Twelve signs{w} and more."\n"Next."')
    page.settings.text_speed = "slow"
    page.tap("Begin")
    assert page.view["typing"] == {"start": 0, "end": 12, "rate": 30}
    sent = []
    while page.frame.interval:
        page.send(told.Ticked())
        sent.append(bool(page.screen.view))
    assert (sent, page.view["typing"]["rate"]) == ([False, False, False, True], 0)
    assert press(page, "enter")["typing"] == {"start": 0, "end": 22, "rate": 30}
    assert press(page, "enter")["typing"]["rate"] == 0
    assert press(page, "enter")["page"]["text"] == "Next."


def test_a_transition_is_sent_once_and_holds_its_choices_back(site):
    page, _files = site('scene black\n"A."\nscene p with Dissolve(0.25)\nmenu:\n  "Go.":\n    "Gone."')
    page.settings.animations = True
    page.tap("Begin")
    change = press(page, "enter", "1")["stage"]["change"]
    assert (change["kind"]["effect"], change["before"][0]["colour"]) == ("dissolve", "#000000")
    turn, ticks = page.frame.turn, 0
    while page.view["stage"]["change"]:
        page.send(told.Ticked())
        ticks += 1
    assert (ticks, page.frame.turn) == (3, turn + 1)
    assert press(page, "1")["page"]["text"] == "Gone."


@pytest.mark.parametrize("shows", ["scene p", "show hall", "e glad 'Hello.'"])
def test_a_picture_is_fetched_before_it_is_shown(site, shows):
    head = 'image hall = Transform("p.svg", zoom=2)\nimage eve glad = "p"\n'
    head += 'define e = Character("Eve", image="eve")\n'
    page, files = site(
        head + 'show eve\n"Far."\n' * 20 + f'menu:\n  "No.":\n    pass\n  "Go.":\n    {shows}\n"End."'
    )
    page.tap("Begin")
    assert page.view["coming"] == []
    page.act("skip")
    assert page.view["coming"] == list(files) != []


def test_each_line_of_a_page_of_nvl_has_its_speaker(site):
    page, _files = site(
        'define n = Character("Bob", kind=nvl, color="#fff")\nn "A."\nn "B."\nnvl clear\nn "C."'
    )
    page.tap("Begin")
    assert press(page, "enter")["page"]["above"] == [{"speaker": "Bob", "colour": "#ffffff", "text": "A."}]
    assert press(page, "enter")["page"]["above"] == []


def test_a_tap_presses_a_button_and_pointing_at_it_has_a_button_of_its_own(site):
    door = 'textbutton "Door" pos (900, 0) hovered SetVariable("seen", 1) action Return()'
    page, _files = site(f"default seen = 0\nscreen hall():\n    {door}\ncall screen hall\n'End.'")
    page.tap("Begin")
    stage = page.view["stage"]
    layers = stage["behind"] + stage["ahead"]
    assert {stage["names"][each["action"]]: each["x"] >= 900 for each in layers if "action" in each} == {
        "Door": True,
        "Door (point at it)": False,
    }


def test_going_on_and_skipping_never_choose(site):
    page, _files = site('"A."\n"B."\nmenu:\n  "Go.":\n    "Gone."\n"End."')
    page.tap("Begin")
    earlier = page.frame.turn
    page.act("skip", "skip", "next", "auto", "nonsense", "scroll x", "select 1")
    page.send(told.Acted("choose 1", page.screen.id, earlier))
    assert [each["label"] for each in press(page, "enter", " ", "end")["page"]["choices"]] == ["Go."]
    assert press(page, "left")["page"]["text"] == "B."


def test_the_gauges_come_with_a_price_and_with_what_a_line_gave():
    scene = '"Quiet."\nmenu:\n  "Dig.":\n    wait 2\n    give bandage 1\n    "Found."\n  "No.":\n    pass'
    page = Page().play(road_setup(scene + '\n"After."'))
    assert (page.view["header"], page.view["land"][1]) == (None, "ruins")
    asked = press(page, "enter")
    assert [each.get("cost") for each in asked["page"]["choices"]] == ["2 h", None]
    assert asked["header"]["gauges"]["hp"]["percent"] == 100
    assert "bandage" in press(page, "1")["news"][-1]["text"]
    assert press(page, "enter")["news"] == []


def test_a_project_has_its_own_title_music_and_font_and_no_spare_one(site):
    page, files = site('"A."\n"B."', dressed=True)
    assert sorted(url.rpartition(".")[2] for url in files) == ["ogg", "otf", "svg"]
    look = page.view["look"]
    assert {look["pictures"][0]["file"], look["font"]} < files.keys()
    assert {"Begin", "Load"} <= set(rows_of(look["layers"]))
    [playing] = [each for each in page.effects if isinstance(each, told.Play)]
    assert (playing.loop, playing.clips[0].url in files) == (True, True)
    page.effects.clear()
    page.tap("Begin")
    assert told.Stop(playing.channel) in page.effects


def test_the_projects_box_is_wrapped_by_the_pages_measures_and_a_phone_has_ours(site):
    page, _files = site('"aaaa aaaa aaaa aaaa"\n"B."', dressed=True)
    page.tap("Begin")
    assert (page.view["stage"]["box"], page.view["stage"]["small"]) == (None, True)
    page.send(WIDE)
    for width, rows in [(0.25, ["aaaa aaaa aaaa aaaa"]), (1, ["aaaa aaaa", "aaaa aaaa"])]:
        page.send(told.Measured(page.view["font"], 1.2, dict.fromkeys("a ", (width, width))))
        assert rows_of(page.view["stage"]["box"]) == rows


def test_a_save_shows_its_stage_and_its_line_and_a_damaged_one_still_lists(site):
    page, files = site('scene black\n"First."\nscene p\n"Ann" "By the well."\n"Last."')
    page.tap("Begin")
    page.act("next")
    page.send(told.Idled())
    (saves_folder() / "torn.json").write_text("{")
    page.act("game load")
    while page.frame.interval:
        page.send(told.Ticked())
    torn, whole = sorted(page.view["glimpses"], key=lambda each: each["line"])
    assert (torn["still"], whole["line"]) == (None, "Ann: By the well.")
    assert [each["file"] for each in whole["still"]["layers"]] == list(files)
    page.tap("Story", "Load")
    assert page.view["page"]["text"] == "By the well."


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_a_story_and_a_scene_are_played_by_taps_at_each_size(site):
    part = 'Transform("p", crop=(25, 0, 75, 50), xysize=(0.75, 1.0), xzoom=-1)'
    screen = 'screen door():\n    textbutton "Knock" align (0.5, 0.2) action Return()\n'
    script = f'scene black\nshow expression {part} at left\n"<i>Look.</i>"\ncall screen door\n"In."\n"Out."'
    page, files = site(screen + script)
    page.tap("Begin")
    page.app.tab.media |= Page(listed=media()[0]).app.tab.media
    with showing(page, files) as url, chromium() as browser:
        visitor = Visitor(browser, DESKTOP, touch=True)
        browser.get(url)
        visitor.sees("<i>Look.</i>")
        until(lambda: visitor.js("return document.querySelector('.pictures img')?.naturalWidth"))
        shot = browser.find_element("css selector", ".boards .stage").screenshot_as_png
        stage = Image.open(io.BytesIO(shot)).convert("RGB")
        across = [stage.getpixel((int(x * stage.width), stage.height // 2)) for x in (0.1, 0.45, 0.6, 0.85)]
        assert across == [(0, 0, 255), (0, 0, 255), (255, 0, 0), (0, 0, 0)]
        visitor.js(TAP, 0, ".story")
        until(lambda: visitor.place_of("Knock"))
        for milliseconds in (800, 1600):  # the reader's pace, which goes on where the button has come up
            visitor.js(TAP, milliseconds, "[aria-label=Knock]")
        assert visitor.js("return tapped") == []
        visitor.js(TAP, 3000, "[aria-label=Knock]")
        visitor.sees("In.")

        page.app.tab.unwind(1)
        play(page.app.tab, Session.new(journey_setup(1)))
        visitor.type(Keys.END).sees("Find the way out.")
        for size in SIZES[::-1]:
            visitor.resize(*size)
            until(lambda size=size: (page.app.tab.width, page.app.tab.height) == size)
            assert visitor.misfits() == []
        assert visitor.barriers() == []
        visitor.tap("Skip the escape").sees("Health")
        assert visitor.errors() == []
