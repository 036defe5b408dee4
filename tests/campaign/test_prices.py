import pytest

from fission.campaign.prices import FREE, Price
from fission.core.modes import Mode
from fission.core.streams import Stream
from fission.ui.text.price_words import price_text
from tests.support.road import Walker, barren_setup, road_journey


def at_menu(*options, before="pass", after="pass", **tables):
    lines = [*before.split(";"), "menu:"]
    for number, option in enumerate(options):
        lines += [f'    "Option {number}":', *(f"        {line}" for line in option.split(";"))]
    return road_journey("\n".join([*lines, *after.split(";"), '"The end."']), **tables)


def test_a_price_follows_lines_and_leaves_the_journey_as_it_was():
    journey = at_menu(
        'wait 5;"Hm.";take meals 1;take bandage 1;hurt 99', "give tin 3;heal 5", "battle 1;hurt 5"
    )
    before = journey.snapshot()
    dear, free, fight = journey.prices()
    assert price_text(dear) == "5 h, 1 meal, a bandage, leaves you 1 HP"
    assert (free, fight) == (FREE, Price(fight=True))
    assert journey.snapshot() == before


def test_a_price_is_of_the_branch_that_will_be_taken_and_of_what_there_is_to_take():
    journey = at_menu(
        "if hp > 50:;    hurt 40;else:;    hurt 5", "take meals all", "take shotgun 1", before="hurt 60"
    )
    assert journey.prices() == [Price(hp=5), Price(meals=2), FREE]


@pytest.mark.parametrize("end", ["travel", "deal 1", 'menu:;    "More":;        pass'])
def test_a_price_ends_at_the_next_walk_or_question(end):
    assert at_menu("wait 1", after=f"{end};wait 9").prices() == [Price(hours=1)]


def test_what_the_caller_does_next_is_no_part_of_a_price():
    journey = road_journey("call ask\nwait 9", 'label ask:\n  menu:\n    "Yes":\n      wait 2\n  return')
    assert journey.prices() == [Price(hours=2)]


@pytest.mark.parametrize("secret", ["surprise", "$ roll = renpy.random.randint(1, 6)"])
def test_a_surprise_is_kept_unless_it_is_deadly(secret):
    options = (f"wait 1;{secret};{cost}" for cost in ("hurt 20;battle 1", "hurt 95", "amy dies", "eat -100"))
    assert list(map(price_text, at_menu(*options, before="amy joins").prices())) == [
        "1 h",
        "1 h, leaves you 5 HP",
        "1 h, Amy dies",
        "1 h, you will both be starving",
    ]


def test_a_fault_behind_an_option_is_not_met_before_it_is_chosen():
    assert at_menu("wait 2;$ x = [][1]", "pass").prices() == [Price(hours=2), FREE]


@pytest.mark.parametrize("seed", range(2))
def test_no_option_of_the_built_in_journey_takes_less_time_than_it_says(seed):
    journey, dice, priced = barren_setup(seed).start(), Stream(seed), 0
    walker, state = (
        Walker(journey, lambda count: dice.between(1, count), defends=False),
        journey.wasteland.state,
    )
    while not journey.outcome:
        prices, command = journey.prices() if journey.mode is Mode.STORY else [], walker(journey)
        price, minutes = prices[int(command.split()[1]) - 1] if prices else FREE, state.minutes
        journey.apply(command)
        if price.hours:
            while journey.commands() == ["next"]:
                journey.apply("next")
            assert state.minutes - minutes >= 60 * price.hours
            priced += 1
    assert priced
