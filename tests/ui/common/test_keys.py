import pytest

from fission.ui.common.keys import Keymap


@pytest.mark.parametrize("key", ["w", "W", "ц", "Ц", "ｗ", "Ｗ", "ς", "up"])
def test_any_layout_walks_north(key):
    assert Keymap({}).action(key) == "north"


def test_rest_and_recover_keep_their_meanings_under_caps_lock():
    keys = Keymap({})
    assert [keys.action(key) for key in "rRкК"] == ["rest", "recover"] * 2
    assert [keys.action(key) for key in "WRr"] == ["north", "rest", "recover"]
    assert [keys.action(key) for key in "wr"] == ["north", "rest"]


def test_binding_a_key_in_use_swaps_and_survives_a_restart():
    keys = Keymap({})
    for action, key in (("north", "k"), ("west", "h"), ("scan", "w")):
        assert keys.bind(action, key)
    assert [keys.action(key) for key in "khwla"] == ["north", "west", "scan", "attack", "history"]
    assert Keymap(keys.changes()).keys == keys.keys


def test_fixed_keys_and_unknown_actions_cannot_be_bound():
    assert Keymap({"rest": "1", "fly": "x", "bag": "enter", "scan": "x"}).ignored == ["rest", "fly", "bag"]
