"""The battle in the page."""

import random
from itertools import count

import pytest

from fission.core.streams import Stream
from fission.modes.story.scripts import ScriptSource
from fission.modes.wasteland.rulesets import load_rules
from fission.modes.wasteland.setup import JourneySetup
from fission.session.session import Session
from fission.ui.browser import messages as told
from tests.support.browsers import PHONE, SIZES, Visitor
from tests.support.fights import normal, session_in
from tests.support.pages import Page, showing

PIT = normal().tactics.ground["pit"].mark
BY_A_PIT = f". . . . . . .\n. . . . . . .\na . @ S {PIT} . .\n. . S . . . .\n. . r . . . ."


def page_of(session, *, animations=False):
    page = Page()
    page.settings.animations = animations
    page.play(session)
    if not animations:
        beats(page)
    return page


def battle(what, rules=None):
    script = ScriptSource("absent.txt", f'Plot_Start:\nbattle {what}\nNULL "After."\n')
    return Session.new(JourneySetup(1, script, rules or normal()))


def beats(page):
    shown = []
    while page.screen.kind == "battle" and page.view["playing"]:
        shown.append(page.view)
        page.send(told.Ticked())
    return shown


def test_a_preview_shows_a_fall_and_the_beats_then_show_the_same():
    page = page_of(session_in(BY_A_PIT), animations=True)
    beats(page)
    page.act("tap 3 2", "pick shove")
    fallen = [{"id": "A", "kind": "shambler", "position": [4, 2], "fate": "sunk"}]
    assert (page.view["field"]["fallen"], page.view["origins"]) == (fallen, {"A": [3, 2]})
    assert (
        page.view["selected"]["about"] == "Shove east: shambler A dies. If the round ends then, you take 16."
    )
    forecast = page.view["card"]["forecast"]
    assert (forecast["at_once"], forecast["later"]) == (["A dies"], ["you take 16"])
    assert page.view["buttons"]["confirm"]["value"] == "16 HP at risk"
    page.act("confirm")
    assert [(each["field"]["striker"], each["field"]["fallen"]) for each in beats(page)] == [
        ("you", []),
        ("", fallen),
    ]


@pytest.mark.parametrize("animations", [True, False])
def test_taps_left_over_from_the_scene_spend_nothing(animations):
    page = Page()
    page.settings.animations = animations
    page.play(session := session_in(BY_A_PIT))
    before = session.game.wasteland.state.fight.field.copy()
    page.act("pick wait", "pick wait", "pick wait")
    page.send(told.Pressed("r"))
    assert [each["banner"]["kind"] for each in beats(page)] == ["opening"]
    assert session.game.wasteland.state.fight.field == before


def test_a_tap_on_the_blows_only_skips_them():
    page = page_of(session_in(BY_A_PIT), animations=True)
    beats(page)
    page.act("pick wait", "pick wait")
    turn = page.frame.turn
    assert page.view["playing"]
    page.act("pick wait")
    assert (page.view["playing"], page.view["selected"], page.view["field"]["round"]) == (False, None, 2)
    assert page.frame.turn != turn


def test_a_win_is_shown_before_the_next_fight_opens():
    page = page_of(session_in("@ H", script="battle 1\nbattle 2"), animations=True)
    beats(page)
    page.act("pick attack", "confirm")
    assert [each["banner"]["kind"] for each in beats(page) if each["banner"]] == ["won", "opening"]
    assert len(page.view["field"]["monsters"]) == 2


def test_the_last_of_a_pack_is_seen_to_run_away():
    page = page_of(session := session_in("@ . . . . . H"), animations=True)
    session.game.wasteland.state.fight.field.slain = 1
    beats(page)
    page.act("wait")
    *_blows, flight, ending = beats(page)
    assert [each["fate"] for each in flight["field"]["fallen"]] == ["fled"]
    assert ("and runs" in flight["card"]["happened"][0]["text"], ending["banner"]["kind"]) == (True, "won")


def test_the_card_drops_what_an_earlier_command_did():
    page = page_of(session_in("@ S . . . . .\n. . . . . . ."))
    page.act("pick attack", "confirm")
    assert page.view["card"]["happened"]
    page.act("south")
    assert not any("takes" in each["text"] for each in page.view["card"]["happened"])


@pytest.mark.parametrize(("action", "ending"), [("wait", "lost"), ("escape", "escaped")])
def test_a_fight_that_is_not_won_ends_with_a_banner_of_its_own(action, ending):
    session = session_in("@ . . . . . S")
    fight = session.game.wasteland.state.fight
    fight.field.aim, fight.field.rounds, fight.field.goals = "hold", 3, (fight.field.monsters[0].position,)
    fight.dice = next(Stream(seed) for seed in count() if Stream(seed).chance(normal().tactics.escape))
    page = page_of(session, animations=True)
    beats(page)
    page.act(action)
    assert beats(page)[-1]["banner"]["kind"] == ending


def test_an_escape_tells_its_price_first():
    page = page_of(session := session_in(BY_A_PIT))
    assert "Getting away: SP -15, hunger +10." in page.tap("Escape")
    page.act("close", "confirm", "close")
    assert page.view["commands_left"] == 2
    page.tap("Escape", "Do it")
    assert {each.type for each in session.reply.events} & {"escaped", "escape_failed"}


def test_feeding_takes_a_command_and_shuts_the_bag():
    session = session_in(BY_A_PIT)
    state = session.game.wasteland.state
    state.player.bag["tin"] = 1
    state.amy.set_hunger(80)
    page = page_of(session)
    assert page.view["field"]["amy"]["label"] == "weak"
    page.tap("Feed", "feed Amy")
    assert (page.view["bag"]["open"], page.view["commands_left"]) == (None, 1)
    assert page.view["field"]["amy"]["hp"] > 0


def test_a_classic_step_is_previewed_with_the_worst_that_may_follow():
    page = page_of(session := battle(4, load_rules("classic")))
    page.act("tap 3 1")
    foreseen = page.view["selected"]["harm"]
    page.act("tap 3 1")
    now = session.game.wasteland.battles.view()
    assert (now.position, sum(each.worst for each in now.monsters)) == ((3, 1), foreseen)


@pytest.mark.parametrize(
    ("what", "rules"),
    [("mother", "normal"), ("gate_yard", "normal"), ("lamplighter", "normal"), (3, "classic")],
)
def test_whatever_is_tapped_or_typed_a_fight_comes_to_its_end(what, rules):
    page, dice = page_of(battle(what, load_rules(rules)), animations=True), random.Random(1)
    for _ in range(400):
        last = beats(page)
        if page.screen.kind != "battle":
            break
        offered = [
            each["action"] for each in page.options() if not each["action"].startswith(("game", "ask e"))
        ]
        action = dice.choice([*offered, f"tap {dice.randrange(8)} {dice.randrange(5)}", "pick", "use x", ""])
        page.act(action)
        if page.screen.kind == "battle" and not page.view["playing"]:
            page.send(told.Pressed(dice.choice(["enter", "enter", "k", "x", "1", "pagedown", "g"])))
    assert last[-1]["banner"]["kind"] in ("won", "lost")


def test_a_fight_is_played_by_taps_at_each_size(browser):
    session = session_in(BY_A_PIT, "boat_hook shotgun")
    session.game.wasteland.state.road.notes = ["flambe", "draughts", "eye_contact", "hot_meal", "marinade"]
    with showing(page_of(session)) as url:
        visitor = Visitor(browser, PHONE, touch=True)
        browser.get(url)
        visitor.tap("shambler A", "Shove").sees("shambler A dies")
        for size in SIZES:
            visitor.resize(*size)
            assert visitor.misfits() == []
        assert visitor.barriers() == []
        assert visitor.js("return screens.lastElementChild.ariaLabel") == visitor.js(
            "return screens.querySelector('h1').textContent"
        )
        visitor.tap("Do it").sees("drops into the pit")
        assert visitor.errors() == []
    assert [each.name for each in session.game.wasteland.state.fight.field.monsters] == ["B"]
