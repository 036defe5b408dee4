from collections import Counter

from fission.core.streams import Stream, derive, stream
from tests.support.builders import assert_odds


def test_the_generator_is_splitmix64():
    dice = Stream(0)
    assert [dice.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_each_purpose_and_place_has_a_stream_of_its_own():
    keys = [
        (1, "loot", -1, 0),
        (1, "loot", -2, 0),
        (1, "loot", 0, -1),
        (1, "maze", -1, 0),
        (2, "loot", -1, 0),
    ]
    assert len({derive(*key) for key in keys}) == len(keys)


def test_a_range_includes_both_ends():
    dice = stream(1, "test")
    assert {dice.between(3, 5) for _ in range(100)} == {3, 4, 5}


def test_a_draw_follows_its_chances_whatever_their_order():
    one, other = stream(1, "test"), stream(1, "test")
    draws = [one.draw({"a": 1000, "b": 6000}) for _ in range(5000)]
    assert draws == [other.draw({"b": 6000, "a": 1000}) for _ in range(5000)]
    for name, percent in {"a": 10, "b": 60, None: 30}.items():
        assert_odds(Counter(draws)[name], 5000, percent)
