"""The current battle on the screen, and in plain lines."""

import re

import pytest

from fission.core.events import event
from fission.core.grid import Point
from fission.session.session import Session
from fission.ui.plain import tactics
from fission.ui.screens.drawing import Size
from fission.ui.screens.wasteland.fight_field import _drawn, _Look
from fission.ui.text import i18n
from fission.ui.text.names import item_name
from fission.ui.text.narration import narrate
from fission.ui.text.reaction_words import ally_text
from tests.support.fights import normal, session_in
from tests.support.road import road_setup
from tests.support.screens import Screen

CORNERED = ". . . . . . .\n. . . . . . .\na . @ S r . .\n. . . . . . .\n. . . . . . H"


def screen_of(picture=CORNERED, weapons="curtain_pole", size=(80, 24), **settings):
    screen = Screen(size, **settings).play(session_in(picture, weapons))
    screen.press("y")  # a refused undo, which takes the opening of the battle off the screen
    return screen


def harm_after(screen, label):
    return next(
        re.search(rf" {label} +(\S+)", row)[1]
        for row in screen.rows[2:17]
        if re.search(rf"\w {label}  ", row)
    )


def test_the_cells_that_will_be_hit_say_by_whom_and_for_how_much():
    screen = screen_of()
    assert screen.text.count("A:16") == 3
    assert [harm_after(screen, label) for label in ("north", "west", "shove east", "wait")] == [
        "-16",
        "0",
        "0",
        "-16",
    ]


@pytest.mark.parametrize(("width", "shown"), [(8, "AD:42"), (5, "42")])
def test_a_monsters_arrow_does_not_cover_the_harm_to_its_cell(width, shown):
    look = _Look(("(o_O)", "/|_|\\"), "red", "black", label="E36", threat="AD:42", arrow="<")
    assert "".join(span.text for span in _drawn(look, Size(width, 3))[0]).endswith(shown + "<")


def test_the_cursor_shows_a_command_before_it_is_done():
    screen = screen_of()
    assert "A takes 12, A loses its blow" in screen.click("shove east")
    assert ("A28" in screen.text, screen.state.fight.field.monsters[0].hp) == (True, 40)
    screen.click("shove east")
    assert screen.state.fight.field.monsters[0].hp == 28
    assert "A40" in screen.press("backspace")


def test_a_stray_enter_or_a_held_direction_does_no_harm():
    screen = screen_of()
    screen.press("enter")
    screen.press("escape", "d")
    assert screen.state.fight.field.commands_left == 2


def test_an_attack_with_a_choice_of_ways_is_aimed():
    screen = screen_of("B @ . S", "boat_hook")
    screen.press("k", "a")
    assert [each.hp for each in screen.state.fight.field.monsters] == [42, 40]


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_a_fight_is_won_by_the_mouse_alone(size):
    screen = screen_of("@ S", size=size)
    for label in ("A40", "A18", "A18"):
        screen.click(label)
    assert "After." in screen.click("attack")


def test_blows_land_one_after_another_and_any_key_skips_them():
    screen = screen_of(". S .\n. @ S", animations=True)
    screen.shell.top.tick()
    screen.press("r")
    told = [screen.wait(1).count("hits you") for _ in range(4)]
    assert (told, screen.state.fight.field.round) == ([0, 1, 1, 2], 2)
    screen.press("k")
    assert (screen.shell.top.interval, screen.state.fight.field.commands_left) == (None, 2)


def test_the_first_fights_are_coached_by_the_position():
    assert "Shove (x) a monster into something" in screen_of(tips=True).text
    screen = screen_of(". . .\n. @ S", tips=True)
    assert "Attack (k), then step clear" in screen.text
    assert "The blows land after this command" in screen.press("k")


@pytest.mark.parametrize("encounter", ["kiln", "larder", "crossing", "foreman"])
def test_it_is_all_in_ascii_and_in_chinese(encounter):
    assert (
        Screen(tiles="ascii", tips=True)
        .journey(f"amy joins\nbattle {encounter}", normal())
        .press("tab")
        .isascii()
    )
    i18n.use_language("zh")
    screen = Screen(language="zh", tips=True).journey(f"amy joins\nbattle {encounter}", normal())
    text = screen.text + screen.press("l") + screen.press("r")
    assert set(re.findall(r"[a-z]{3,}", text)) <= {"wasd"}


def test_plain_lines_tell_the_same_facts():
    assert tactics.describe_battle(session_in(CORNERED)) == [
        "Round 1. 2 commands left.",
        "Shambler A: HP 40, 1 east; aims at you for 16.",
        "Hound B: HP 20, 2 south, 4 east; plans no blow.",
        "Amy is 2 west, and stays.",
        "Harm if you: north 16; south 16; west 0; wait 16.",
        "Attack: A takes 22, B takes 1. If the round ends then, you take 16.",
        "Shove east: A takes 12, A loses its blow. If the round ends then, you are not hit.",
        'Shove ("shove east") a monster into something, and it loses its blow.',
    ]


def test_a_win_does_not_hide_its_cost():
    screen = screen_of(". . .\n. @ S")
    field = screen.state.fight.field
    field.aim, field.rounds = "survive", 1
    screen.press("y")
    assert harm_after(screen, "wait: win") == "-16"
    assert "If the round ends then, you take 16, you win." in screen.click("attack")


def test_an_aimed_attack_is_always_previewed_so_its_direction_key_is_no_step():
    screen = screen_of("@ . B", "boat_hook")
    screen.press("k", "d")
    field = screen.state.fight.field
    assert (field.player.position, field.monsters[0].hp, field.commands_left) == ((0, 0), 42, 1)


def test_every_ally_is_within_reach_of_clicks_and_its_forecast_is_whole():
    screen = screen_of()
    allies = list(normal().tactics.allies)
    screen.state.allies, screen.state.fight.field.allies = allies, tuple(allies)
    screen.state.road.notes = ["too_hot", "firm_seating", "standing_room", "split_the_bill", "introductions"]
    screen.press("y")
    assert all(label in screen.text for label in ("attack*", "wait"))
    screen.click(" allies")
    for ally in normal().tactics.allies.values():
        text = "".join(screen.text.split())
        assert "".join(f"Call {ally.name}:".split()) in text
        assert "".join(ally_text(normal().tactics, ally).split()) in text
        screen.click("next ally")
    screen.click("do it")
    assert screen.state.allies == allies[1:]


def test_the_notes_held_are_in_sight_and_marked_where_they_would_work():
    screen = screen_of()
    screen.state.road.notes = ["flambe", "firm_seating"]
    assert " Flambé  Firm seating" in screen.press("y")
    assert " Flambé *Firm seating" in screen.click("shove")


def test_plain_lines_give_a_named_enemy_no_letter():
    lines = tactics.describe_battle(session_in("@ F S"))
    assert [line.partition(":")[0] for line in lines[1:3]] == ["The Foreman", "Shambler B"]


def test_a_fight_that_was_picked_shows_its_prize():
    session = Session.new(road_setup("travel"))
    game = session.game.wasteland
    game.state.battles, game.state.scenes = 2, 4
    prize = game.battles.lair(Point(3, 5)).prize
    game.battles.challenge(Point(3, 5))
    heading = Screen().play(session).rows[1]
    assert prize
    assert all(item_name(each) in heading for each in prize)


@pytest.mark.parametrize(("width", "row"), [(5, "-18 <"), (8, "-18 F:5<")])
def test_a_monsters_loss_does_not_run_into_the_harm_to_its_cell(width, row):
    look = _Look(("     ", "/|_|\\"), "red", "black", label="C142 ", threat="F:5", arrow="<", loss="-18")
    assert "".join(span.text for span in _drawn(look, Size(width, 3))[0]) == row


def test_the_bag_in_a_fight_lists_only_what_is_carried():
    screen = screen_of()
    screen.state.player.bag = dict.fromkeys(screen.state.player.bag, 0) | {"curtain_pole": 1, "bandage": 2}
    screen.press("b")
    assert sorted(re.findall(r"(\w[\w ]+?) +x(\d)", screen.text)) == [("Bandage", "2"), ("Curtain pole", "1")]
    screen.press("escape")
    screen.press("f")
    assert "There is nothing to eat." in screen.text


def test_somebody_with_a_name_is_not_an_it():
    session = session_in(CORNERED)
    session.game.wasteland.state.fight.field.monsters[0].kind = "father_christmas"
    screen = Screen((80, 24)).play(session)
    screen.press("y")
    assert "Father Christmas loses the blow" in " ".join(screen.click("shove east").split())
    screen.click("shove east")
    assert "Father Christmas loses the blow." in [note.text for note in screen.session.log.turns[-1]]
    turned = [narrate(event("blow_turned", monster="A", name=name)) for name in ("Father Christmas", "hound")]
    assert turned == ["Father Christmas turns the blow.", "Hound A turns its blow."]
