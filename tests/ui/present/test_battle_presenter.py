"""The battle's presenter, driven without a front end."""

import json
import random

import pytest

from fission.core import codec
from fission.ui.plain.guide import CONTROLS
from fission.ui.plain.tactics import describe_battle
from fission.ui.present.battle.presenter import BattlePresenter
from fission.ui.present.battle.previews import signed
from fission.ui.present.battle.view import BattleScreen
from fission.ui.text import i18n
from fission.wasteland.tactics import rounds
from fission.wasteland.tactics.orders import Deed
from tests.support.fights import session_in

CORNERED = ". . . . . . .\n. . . . . . .\na . @ S r . .\n. . . . . . .\n. . . . . . H"


def presenter_of(picture=CORNERED, weapons="curtain_pole boat_hook", **more):
    return BattlePresenter(session_in(picture, weapons, **more), lambda: CONTROLS)


def frames(presenter):
    """The views of the end of a round."""
    shown = []
    while presenter.seconds:
        shown.append(presenter.view())
        presenter.act("tick")
    return shown


def test_every_view_can_be_sent_as_json():
    presenter, views = presenter_of(), []
    for action in ("look", "next", "wait"):
        presenter.act(action)
        views.append(presenter.view())
    assert [bool(each) for each in (views[0].description, views[1].preview, views[2].seconds)] == [True] * 3
    for view in views:
        sent = json.loads(json.dumps(codec.dump(view)))
        assert set(sent) == set(BattleScreen.__struct_fields__)
        assert sent["field"]["monsters"][0]["blow"][0] == [[2, 2], 16]


def test_each_choice_is_previewed_and_then_done_as_the_preview_showed():
    for choice in presenter_of().view().choices:
        presenter = presenter_of()
        assert not presenter.act(choice.action)
        preview = presenter.view().preview
        assert presenter.view().selected == choice
        assert presenter.act(choice.action)
        now = presenter.view().field
        assert [(at, each.hp) for at, each in now.fighters().items()] == [
            (at, each.hp) for at, each in preview.fighters().items()
        ]


@pytest.mark.parametrize("opening", ["north", "next", "wait"])
def test_each_option_on_offer_changes_the_view(opening):
    def opened():
        presenter = presenter_of()
        presenter.act(opening)
        return presenter

    for option in (before := opened().view()).options:
        presenter = opened()
        presenter.act(option.action)
        assert presenter.view() != before, option


@pytest.mark.parametrize("action", ["", "dance", "tap 9 9", "choose east", "tick", "skip", "key x", "quit"])
def test_an_action_that_is_not_on_offer_does_nothing(action):
    presenter = presenter_of()
    before = presenter.view()
    assert (presenter.act(action), presenter.view()) == (False, before)


def test_what_each_body_stands_to_lose_is_what_it_then_loses():
    presenter = presenter_of(". S .\nS @ .")
    before = presenter.view().field
    presenter.act("wait")
    after = frames(presenter)[-1].field
    lost = [
        each.hp - now.hp
        for each, now in zip(before.fighters().values(), after.fighters().values(), strict=True)
    ]
    assert [each.at_stake for each in before.fighters().values()] == lost
    assert (lost[0], any(lost[1:])) == (32, True)


def test_the_animation_plays_no_round_again_and_holds_back_the_status(monkeypatch):
    presenter, resolved, resolve = presenter_of(". S .\n. @ S"), [], rounds.resolve
    monkeypatch.setattr(rounds, "resolve", lambda field: resolved.append(field) or resolve(field))
    presenter.act("wait")
    shown = frames(presenter)
    assert len(resolved) == 1
    assert [sum(cell.loss for cell in view.field.cells if cell.position == (1, 1)) for view in shown[:5]] == [
        0,
        0,
        16,
        0,
        16,
    ]
    assert ({view.status.hp for view in shown}, presenter.view().status.hp) == ({100}, 68)


def test_a_winning_blow_is_shown_though_the_next_battle_has_begun():
    presenter = presenter_of("@ H", script="battle 1\nbattle 2")
    presenter.act("attack")
    assert [view.field.monsters for view in frames(presenter)] == [[]]
    assert len(presenter.view().field.monsters) == 2


def test_the_view_follows_a_change_of_language():
    presenter = presenter_of()
    assert presenter.view().choices[-1].label == "wait"
    i18n.use_language("zh")
    assert not presenter.view().choices[-1].label.isascii()


def noted(picture, notes=(), weapons="curtain_pole", allies=()):
    session = session_in(picture, weapons)
    state = session.game.wasteland.state
    state.road.notes, state.allies, state.fight.field.allies = list(notes), list(allies), tuple(allies)
    return BattlePresenter(session, lambda: CONTROLS)


def choice_of(presenter, label):
    return next(each for each in presenter.view().choices if each.label == label)


def harm_at(presenter, cell):
    return next(each.harm for each in presenter.view().field.cells if each.position == cell)


def test_a_chargers_line_is_marked_past_the_player_to_its_end():
    presenter = noted(". . . @ . . C")
    behind = [harm_at(presenter, (x, 0)) for x in (1, 2)]
    assert behind == [choice_of(presenter, "west").harm] * 2 != [0, 0]


@pytest.mark.parametrize("seed", range(6))
def test_each_cell_shows_what_walking_there_and_waiting_really_costs(seed):
    marks = ["@", "a", "S", "C", "H", "S", "r", *"." * 8]
    random.Random(seed).shuffle(marks)
    picture = "\n".join(" ".join(marks[row : row + 5]) for row in (0, 5, 10))
    notes = ["split_the_bill", "warm_plates", "eye_contact", "hot_meal"]
    shown = noted(picture, notes)
    here = shown.view().field.player.position
    for choice in (each for each in shown.view().choices if each.deed in (Deed.MOVE, Deed.WAIT)):
        presenter = noted(picture, notes)
        for action in (choice.action, choice.action, *["wait"] * (choice.deed is Deed.MOVE), "skip"):
            presenter.act(action)
        assert (harm_at(shown, here.plus(choice.way)) or 0) == 100 - presenter.view().status.hp == choice.harm


def test_a_forecast_names_the_notes_at_work_and_what_they_give():
    presenter = noted(CORNERED, ["firm_seating", "elbow_room", "flambe"])
    shove = choice_of(presenter, "shove east")
    assert "A stunned, +1 command (Elbow room, Firm seating)." in shove.about
    assert (shove.by_note, choice_of(presenter, "north").by_note) == (True, False)
    presenter.act(shove.action)
    assert sorted(presenter.view().preview.notes_at_work) == ["elbow_room", "firm_seating"]


def test_a_forecast_says_why_a_guard_stops_a_blow_and_calls_a_boss_by_name():
    view = noted("@ F").view()
    attack = next(each for each in view.choices if each.deed is Deed.ATTACK)
    assert "the Foreman shrugs off 22. It takes no harm, unless it is snagged." in attack.about
    assert view.field.monsters[0].conditions == ["guarded"]
    assert view.tricks[0].startswith("The Foreman: ")


def test_call_goes_round_the_allies_and_mending_is_shown_as_a_gain():
    presenter = noted("@ S", allies=["corporal", "okafor"])
    for action in ("wait", "skip", "call"):
        presenter.act(action)
    assert presenter.view().selected.rule.startswith("The monster with most HP takes")
    presenter.act("call")
    assert presenter.view().selected.ally == "Dr Okafor"
    assert presenter.act("confirm")
    assert presenter.view().status.hp == 100
    assert [each.ally for each in presenter.view().choices if each.ally] == ["Corporal Bright"]
    assert [signed(harm) for harm in (16, 0, -4)] == ["-16", "0", "+4"]


def test_look_goes_through_the_notes_too():
    assert noted("@ S", ["flambe"]).facts()[-1].startswith("Flambé: When you hit a monster")


def test_an_order_that_loses_a_hold_fight_is_not_listed_as_harmless():
    session = session_in("@ S . . . . .")
    field = session.game.wasteland.state.fight.field
    field.aim, field.rounds, field.goals = "hold", 3, (field.monsters[0].position,)
    field.monsters[0].aim = None
    presenter = BattlePresenter(session, lambda: CONTROLS)
    wait, shove = (choice_of(presenter, label) for label in ("wait", "shove east"))
    assert [(each.harm, each.value, each.loses) for each in (wait, shove)] == [
        (0, "lose", True),
        (0, "0", False),
    ]
    assert presenter.view().lesson.startswith("A monster is on the goal.")
    assert "wait 0, lose" in " ".join(describe_battle(session))


def test_a_tap_on_another_monster_looks_at_it_and_does_not_attack():
    presenter = presenter_of(". S .\n. @ H")
    assert [presenter.act(action) for action in ("tap 1 0", "tap 2 1")] == [False, False]
    assert presenter.view().description.startswith("Hound")
    assert presenter.act("tap 2 1")


@pytest.mark.parametrize(("cell", "way"), [("1 0", "north"), ("2 1", "east")])
def test_attack_and_shove_are_picked_for_the_monster_that_was_tapped(cell, way):
    presenter, picked = presenter_of(". S .\n. @ H", "boat_hook"), []
    for action in (f"tap {cell}", "pick shove", "pick attack"):
        assert not presenter.act(action)
        picked.append(presenter.view().selected.label)
    assert picked == [f"attack {way}", f"shove {way}", f"attack {way}"]
