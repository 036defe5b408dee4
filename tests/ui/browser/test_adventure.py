"""A text adventure in the page, played without typing and with it."""

import pytest
from selenium.webdriver import Keys

from fission.files.folders import CONTENT
from fission.modes.adventure.descriptor import AdventureSetup
from fission.session.saves import Note
from fission.ui.browser import messages as told
from fission.ui.present.adventure.prose import Link, Linker, passages
from fission.ui.text.i18n import use_language
from tests.support.browsers import PHONE, SIZES, Visitor
from tests.support.pages import Page, showing

STAGED = str(CONTENT / "templates" / "adventure")
#: What is tapped: the whole label of a button, or of a link in the prose.
WINS = {
    "laboratory": "lid,examine,steel handle,pull,north,west,drawer,open,spoon,take,Spoon,"
    "use spoon on …,toaster,east,east,Coat,search,west,Down,Fuse,use fuse on …,fuse box,Up,south,"
    "Pod Twelve,open,north,north,Navigator,take,North",
    "clinic": "North,East,Net,take,West,South,Net,use net on …,tank,North,"
    "Cabinet,open,Bandages,take,South,South",
    "station": "West,Trunk,open,Umbrella,take,East,North,Purse,hook purse with umbrella,South,Coin,"
    "use coin on …,machine,Machine,kick,Cake,take,South",
    STAGED: "Keeper,0,0,pot,Key,take,door,open,North,Lamp,light",
}


def playing(name=None):
    return Page().play(AdventureSetup.choose(0, name))


def links(page):
    paragraphs = [each for passage in page.view["prose"]["passages"] for each in passage["paragraphs"]]
    return {run["text"]: run["action"] for each in paragraphs for run in each["runs"] if "action" in run}


def point(page, *labels):
    for label in labels:
        card = page.view["prose"]["card"]
        offered = {each["label"]: each["action"] for each in (card["options"] if card else page.options())}
        offered |= {} if card else links(page)
        assert label in offered, list(offered)
        page.act(offered[label])


def latest(page):
    paragraphs = page.view["prose"]["passages"][-1]["paragraphs"]
    return ["".join(run["text"] for run in each["runs"]) for each in paragraphs]


@pytest.mark.parametrize("name", WINS, ids=["laboratory", "clinic", "station", "staged"])
def test_each_adventure_is_won_without_typing_and_its_end_stays_to_be_read(name):
    page = playing(name)
    point(page, *WINS[name].split(","))
    assert page.app.tab.pages[-1].session.game.outcome.result in ("won", "ended")
    page.act("say undo")
    assert page.screen.kind == "adventure"
    page.tap("Go on")
    assert page.screen.kind == "closing"


def test_a_card_closes_and_what_is_not_on_offer_does_nothing():
    page = playing()
    before = page.view
    page.act("thing navigator", "do pull handle", "pick examine", "say  ", "go on", "")
    assert page.view == before
    point(page, "lid")
    assert page.screen.closable
    page.send(told.Pressed("escape"))
    assert page.view == before


def test_scenery_is_looked_at_by_one_tap_and_a_hint_becomes_a_button():
    page = playing()
    point(page, "dark")
    assert latest(page)[0] == "examine dark"
    point(page, "Hint", "Hint", "Examine lid")
    assert "steel handle" in links(page)
    point(page, "Undo")
    assert "steel handle" not in links(page)


def test_chinese_prose_has_links_and_verbs():
    page = Page()
    use_language("zh")
    page.play(AdventureSetup.choose(0, None))
    point(page, "盖子", "看")
    assert "thing handle" in links(page).values()


def test_a_link_is_a_whole_word_and_only_the_present_room_has_any():
    linker = Linker([Link("pod", "thing pod", "thing"), Link("up", "do up", "way", "exits")])
    turns = [
        [Note("said", "Before the visit, a pod.")],
        [Note("said", "A story's last line."), Note("described", "An old pod.")],
        [Note("typed", "> n")],
        [
            Note("described", "A tripod, and Pods up high. A pod."),
            Note("exits", "Exits: up."),
            Note("said", "Pod."),
        ],
    ]
    runs = [
        [(run.text, run.action) for each in one.paragraphs for run in each.runs]
        for one in passages(turns, linker)
    ]
    assert runs[0] == [("An old pod.", "")]
    assert [each for each in runs[1] if each[1]] == [("Pods", "thing pod"), ("up", "do up")]
    assert len(runs) == 2


def test_in_chromium_words_are_tapped_and_the_field_clears_and_recalls(browser):
    with showing(playing()) as url:
        visitor = Visitor(browser, PHONE, touch=True)
        browser.get(url)
        visitor.tap("lid").sees("knock on")
        assert visitor.misfits() == visitor.barriers() == []
        visitor.tap("examine").sees("steel handle").tap(selector="input")
        visitor.compose("la", "拉").type(" handle" + Keys.ENTER).sees("Pod Hall")
        assert visitor.js("return document.activeElement.value") == ""
        assert visitor.type(Keys.UP).js("return document.activeElement.value") == "拉 handle"
        visitor.js("document.activeElement.blur()")
        for size in SIZES:
            visitor.resize(*size)
            assert visitor.misfits() == []
        assert visitor.barriers() == visitor.errors() == []
