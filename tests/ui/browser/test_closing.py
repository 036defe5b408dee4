"""The closing page, its picture, and the link that starts the same journey."""

from pathlib import Path

import pytest
from PIL import Image

from fission.files.bundles import Work
from fission.modes.story import scripts
from fission.modes.wasteland.setup import journey_setup
from fission.session.messages import MessageLog
from fission.session.saves import Note
from fission.session.session import Session
from fission.ui.present.scene.choices_made import ChoiceMade, choices_made
from tests.support.browsers import PHONE, SIZES, Visitor
from tests.support.pages import Page, showing
from tests.support.program import until
from tests.support.road import rpy

SHORT = rpy('$ stars = 2\nreview "The <b>Shed" "Damp."\nending handrail\n')


@pytest.fixture
def short(monkeypatch, write):
    """In place of the built-in story."""
    monkeypatch.setitem(scripts.BUILT_IN, scripts.JOURNEY, Path(write("short/story.rpy", SHORT)).parent)


def finish(page, setup):
    page.play(session := Session.new(setup))
    while not session.game.outcome:
        session.do(session.game.commands()[0])
    page.app.tab.pages[-1].catch_up()
    page.act("")
    return page


def outset(page):
    setup = page.app.tab.pages[-1].session.setup
    return setup.seed, setup.start_id, setup.grade, setup.rules.name


def test_a_link_starts_the_same_journey_for_somebody_who_has_opened_nothing(short, monkeypatch, tmp_path):
    link = finish(Page(), journey_setup(77, "easy", start="canteen", grade=3)).view["sharing"]["link"]
    monkeypatch.setenv("FISSION_HOME", str(tmp_path / "friend"))
    friend = Page()
    assert "The canteen, grade 3, seed 77, easy rules" in friend.act(f"link {link}")
    friend.tap("Begin")
    assert outset(friend) == (77, "canteen", 3, "easy")


def test_the_journal_says_where_each_choice_was_made_and_what_was_asked():
    page = Page().play(journey_setup(22, "easy"))
    page.act("skip")
    asked, choice = page.view["page"]["text"], page.view["page"]["choices"][0]
    page.act(choice["action"], "game journal")
    assert page.view["chapters"][1] == ["Cold Start", [asked, f"> {choice['label']}"], []]


def test_a_choice_that_was_undone_or_has_left_the_log_takes_no_question_from_another():
    told = [
        ("middle", "Pier"),
        ("line", "Swim?"),
        ("chose", "> Yes."),
        ("line", "Far?"),
        ("chose", "> Very."),
    ]
    told += [("middle", "Inn"), ("line", "Tea?"), ("chose", "> No.")]
    log = MessageLog([[Note(*each)] for each in told])
    assert choices_made(["Wake.", "Yes.", "No."], log) == [
        ChoiceMade("> Wake."),
        ChoiceMade("> Yes.", "Pier", "Swim?"),
        ChoiceMade("> No.", "Inn", "Tea?"),
    ]


def test_a_link_to_an_authors_journey_works_only_in_its_own_site(write, tmp_path):
    story, work = write("tea/story.rpy", SHORT), Work("Tea", "story", "tea/story.rpy")
    assert finish(Page(), journey_setup(5, story=story)).view["sharing"]["link"] == ""
    link = finish(Page(work, root=tmp_path), journey_setup(5, story=story)).view["sharing"]["link"]
    assert "names no journey" in Page().act(f"link {link}")
    (friend := Page(work, root=tmp_path)).act(f"link {link}")
    friend.tap("Begin")
    assert outset(friend) == (5, "front_door", 0, "normal")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("seed=7&start=canteen&gra", "cut short"),
        ("seed=7&seed=8&start=canteen&grade=0&rules=easy", "cut short"),
        ("seed=x&start=canteen&grade=0&rules=easy", "cut short"),
        ("seed=7&start=canteen&grade=0&rules=../rules.toml", "cut short"),
        ("seed=7&start=&grade=0&rules=easy", "cut short"),
        ("seed=7&start=cellar&grade=0&rules=easy", "no start called cellar"),
        ("seed=7&start=canteen&grade=11&rules=easy", "from 0 to 10"),
    ],
)
def test_a_damaged_link_is_never_guessed_at(link, cause):
    page = Page()
    assert cause in page.act(f"link {link}")
    assert [each["label"] for each in page.options()] == ["OK"]


def test_the_menus_the_book_and_the_closing_page_in_chromium(short, browser, tmp_path):
    def is_sound():
        for size in SIZES[::-1]:
            visitor.resize(*size)
            assert visitor.misfits() == []
        assert visitor.barriers() == []

    page, visitor = finish(Page(), journey_setup(77)), Visitor(browser, PHONE, touch=True)
    visitor.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    with showing(page) as url:
        browser.get(f"{url}?token=secret")
        visitor.js("navigator.share = async ({text}) => (window.shared = text); navigator.canShare = () => 0")
        visitor.tap("Save as a picture", "Send to a friend")
        until(lambda: visitor.js("return window.shared") and any(tmp_path.glob("*.png")))
        assert Image.open(tmp_path / "The Fission.png").width == 1080
        *_, review, _notes, link = visitor.js("return shared").splitlines()
        assert ("The <b>Shed: Damp." in review, link.partition("#")[0]) == (True, url)
        is_sound()
        visitor.tap("Read the Guide").sees("NOTES IN THE MARGIN")
        is_sound()
        browser.back()
        visitor.tap("Title screen").sees("New journey")
        is_sound()
        browser.get(link)
        visitor.sees("seed 77")
        assert visitor.errors() == []
