"""A journey's prices and offers of notes: on the screen, in plain lines and over JSON."""

import json

import pytest

from fission.campaign.prices import Price
from fission.session.session import Session
from fission.session.settings import SettingsFile
from fission.ui.plain.console import Console
from fission.ui.plain.protocol import play_json
from fission.ui.plain.story import StoryVoice
from fission.ui.plain.wasteland import WastelandVoice
from fission.ui.present.notes import note_view
from fission.ui.screens import palette
from fission.ui.text import i18n
from fission.ui.text.price_words import price_text
from tests.support.road import road_setup
from tests.support.screens import Screen

FIVE = ["front_door", "firm_seating", "flambe", "split_the_bill", "introductions"]
QUESTION = "The river is wide, and the ferryman has gone home. " * 3 + "What is to be done?"


def squeezed(text):
    return "".join(text.split())


def at_river():
    options = [
        f'    "Try the way that is number {n}, which is a long one.":\n        wait {n}' for n in range(1, 6)
    ]
    last = '    "Swim.":\n        wait 1\n        hurt 99'
    return Session.new(road_setup("\n".join(["menu:", f'    "{QUESTION}"', *options, last, '"Over."'])))


def at_review(held=FIVE[:1]):
    body = '"Lunch."\n$ stars = 4\nreview "The Shelter" "Good."\n"Done."'
    session = Session.new(road_setup(body, guide={"stars": 9}))
    session.game.wasteland.state.road.notes = list(held)
    return session


def held(session):
    return session.game.wasteland.status().notes


def offered(session):
    journey = session.game
    return [
        note_view(journey.wasteland.rules, journey.wasteland.status(), each) for each in journey.view().offer
    ]


def test_six_options_are_shown_whole_with_their_prices_and_their_question():
    screen = Screen().play(at_river())
    text = squeezed(screen.text)
    assert squeezed(QUESTION) in text
    assert all(squeezed(f"number {n}, which is a long one. [{n} h") in text for n in range(1, 6))
    assert "Swim.[1h,leavesyou1HP!]" in text
    inks = {span.text.strip(): span.ink for line in screen.shell.draw(screen.size) for span in line}
    assert inks["leaves you 1 HP!"] == palette.DANGER


def test_plain_lines_give_the_prices():
    assert StoryVoice(at_river()).describe()[-1] == "6. Swim. [1 h, leaves you 1 HP]"


def test_no_repeated_key_or_click_picks_a_note():
    screen = Screen().play(at_review())
    screen.press("enter", "enter", "enter", "tab", "tab", " ", "1", "1")
    for y in range(screen.size.height - 1):
        for _ in range(2):
            screen.shell.draw(screen.size)
            screen.shell.click(10, y)
    assert held(screen.session) == FIVE[:1]
    second = offered(screen.session)[1]
    screen.click(second.name)
    assert "Done." in screen.click("take it")
    assert held(screen.session) == [FIVE[0], second.id]


def test_each_of_six_notes_can_be_read_before_it_is_torn_out():
    screen = Screen().play(at_review(FIVE))
    screen.press("enter", "1", "enter", "enter")
    notes = offered(screen.session)
    for note in notes:
        text = squeezed(screen.press("down"))
        assert squeezed(note.rule) in text
        assert all(squeezed(each.name) in text for each in notes)
    screen.press("enter")
    assert held(screen.session) == FIVE


@pytest.mark.parametrize(
    ("note", "partners"),
    [
        ("too_hot", ["Flambé"]),
        ("quiet_table", ["Firm seating", "sledgehammer"]),
        ("wrong_table", ["Split the bill"]),
        ("marinade", []),
    ],
)
def test_a_note_names_what_it_combines_with(note, partners):
    wasteland = at_review(FIVE).game.wasteland
    wasteland.state.player.bag["sledgehammer"] = 1
    assert note_view(wasteland.rules, wasteland.status(), note).partners == partners


def test_plain_lines_give_each_rule():
    session = at_review()
    session.do("next")
    *lines, margin = StoryVoice(session).describe()
    assert all(note.rule in line for note, line in zip(offered(session), lines, strict=True))
    assert margin == "In the margin (1 of 5): Closing time"


def test_a_program_is_told_each_note_in_its_language(capsys, monkeypatch):
    monkeypatch.setattr(i18n._catalog, "gettext", lambda text: text.upper() if "{" not in text else text)
    play_json(session := at_review(), ["next"])
    view = json.loads(capsys.readouterr().out.splitlines()[-1])["view"]
    assert view["text"] == "ONE NOTE WILL FIT IN THE MARGIN."
    assert view["choices"] == [
        session.game.wasteland.rules.notes[each].name.upper() for each in view["offer"]
    ]
    assert [(each["id"], each["rule"]) for each in view["offered_notes"]] == [
        (each.id, each.rule) for each in offered(session)
    ]
    assert [each["id"] for each in view["held_notes"]] == FIVE[:1]


@pytest.mark.parametrize(
    ("price", "told"),
    [
        (Price(items={"bandage": 1}), "costs a bandage"),
        (Price(meals=1, fight=True), "costs 1 meal, a fight"),
        (Price(hours=5, meals=1, hp=9, leaves_hp=1), "5 h, 1 meal, leaves you 1 HP"),
    ],
)
def test_a_price_cannot_be_taken_for_a_prize(price, told):
    assert price_text(price) == told


@pytest.mark.parametrize("by_click", [False, True])
def test_full_margins_can_be_kept_at_one_stroke_and_nothing_is_told_of_it(by_click):
    screen, by_hand = Screen().play(at_review(FIVE)), at_review(FIVE)
    assert "keep my notes" in screen.press("enter")
    screen.press("2")
    assert "Done." in (screen.click("keep my notes") if by_click else screen.press("0"))
    for command in ("next", "choose 1", "choose 6"):
        by_hand.do(command)
    assert screen.session.command_log.commands == by_hand.command_log.commands
    assert held(screen.session) == FIVE
    told = {note.type for turn in screen.session.log.turns for note in turn}
    assert "reviewed" in told
    assert not told & {"note_taken", "note_torn"}


def test_notes_cannot_be_kept_while_there_is_room_or_a_sixth_is_held():
    roomy, overfull = Screen().play(at_review(FIVE[:4])), Screen().play(at_review(FIVE))
    assert "keep my notes" not in roomy.press("enter", "0") + overfull.press("enter", "1", "enter", "0")
    assert (len(held(roomy.session)), len(held(overfull.session))) == (4, 6)


def test_plain_lines_keep_full_margins_too(capsys):
    Console(session := at_review(FIVE), SettingsFile()).run(["", "0"])
    before, after = capsys.readouterr().out.split("0. Keep my notes\n")
    assert "The Shelter" in before
    assert after.splitlines()[1:] == ["Done."]
    assert held(session) == FIVE


def test_a_menu_after_a_review_does_not_claim_a_note_that_was_torn_out():
    body = '"Lunch."\nreview "Pit" "Good."\nmenu:\n' + "".join(f'    "{n}":\n        pass\n' for n in "ABC")
    session = Session.new(road_setup(body))
    session.game.wasteland.state.road.notes = list(FIVE)
    text = Screen().play(session).press("enter", "1", "enter", "6", "enter")
    assert "3. C" in text
    assert "Torn out of the Guide" in text
    assert "In the margin" not in text


def test_a_route_shows_its_whole_rumour_and_its_cost_in_hp_until_a_meal_mends_that():
    rumour = "The zigzag. " * 3 + "Trees."
    body = f'route dead_forest 10 km "{rumour}"\nreach dead_forest dawn'
    session = Session.new(road_setup(body, start={"hunger": 60, "bag": {"tin": 1}}))
    screen, (hp,) = Screen().play(session), session.game.wasteland.land.tolls()
    assert rumour in screen.text
    assert f"h wait, HP -{hp}" in screen.text
    assert any(f"HP -{hp})" in line for line in WastelandVoice(session).look())
    assert f"HP -{hp}" not in screen.press("b", "enter")
