import pytest

from fission.ui.controls.actions import Action
from fission.ui.controls.keys import Keymap


@pytest.mark.parametrize("key", ["w", "W", "ц", "Ц", "ｗ", "Ｗ", "ς", "up"])
def test_any_layout_walks_north(key):
    assert Keymap({}).action(key) == Action.NORTH


def test_rest_and_recover_keep_their_meanings_under_caps_lock():
    keys = Keymap({})
    assert [keys.action(key) for key in "rRкК"] == [Action.REST, Action.RECOVER] * 2
    assert [keys.action(key) for key in "WRr"] == [Action.NORTH, Action.REST, Action.RECOVER]
    assert [keys.action(key) for key in "wr"] == [Action.NORTH, Action.REST]


def test_binding_a_key_in_use_swaps_and_survives_a_restart():
    keys = Keymap({})
    for action, key in ((Action.NORTH, "k"), (Action.WEST, "h"), (Action.SCAN, "w")):
        assert keys.bind(action, key)
    assert [keys.action(key) for key in "khwla"] == [
        Action.NORTH,
        Action.WEST,
        Action.SCAN,
        Action.ATTACK,
        Action.HISTORY,
    ]
    assert Keymap(keys.changes()).keys == keys.keys


def test_fixed_keys_and_unknown_actions_cannot_be_bound():
    assert Keymap({"rest": "1", "fly": "x", "bag": "enter", "scan": "x"}).ignored == [
        "rest",
        "fly",
        "bag",
    ]
