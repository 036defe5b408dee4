"""Cards, how they are dealt and checked, the Guide, and kit in a bunker."""

import pytest
from msgspec.structs import replace

from fission.authoring.checks import check
from fission.campaign.deck import card_bit, held_back_bits
from fission.core import codec
from fission.core.modes import Mode
from fission.modes.wasteland.setup import journey_setup
from fission.session.progress import progress
from fission.session.session import Session
from fission.wasteland.reviews import Review
from tests.support.builders import refusal, types
from tests.support.road import FREE, arrive, road_journey, road_rules, road_setup, rpy


def card(name, words="1 ruins 6 km", condition="", body=""):
    return f'label {name}:\n    card {words} "{name}" {condition}\n    "In {name}."\n    {body}\n    return\n'


def deck(count, words="1 ruins 6 km either"):
    return "".join(card(f"c{number}", words) for number in range(count))


def rumours(journey):
    return [route.rumour for route in journey.view().routes]


def test_walking_to_a_card_plays_it_once_and_the_others_go_back():
    journey, played = road_journey("deal 1\ndeal 1\ndeal 1", deck(3), **FREE), []
    while not journey.outcome:
        assert not set(played) & set(rumours(journey))
        journey.apply(f"aim {len(rumours(journey))}")
        played.append(rumours(journey)[-1])
        arrive(journey)
        assert journey.view().text == f"In {played[-1]}."
        journey.apply("next")
    assert sorted(played) == ["c0", "c1", "c2"]


def test_a_card_needs_its_chapter_its_company_and_its_condition():
    cards = (
        card("late", "2 ruins 6 km") + card("lonely", "1 ruins 6 km alone") + card("fits", "1-2 desert 7 km")
    )
    journey = road_journey("amy joins\ndeal 1", cards + card("rich", condition="if meals > 9"))
    assert rumours(journey) == ["fits"]
    assert refusal(journey, "aim 2") == "no_such_route"


@pytest.mark.parametrize("seed", range(5))
def test_a_thread_that_has_begun_is_always_offered(seed):
    cards = card("first", "1 ruins 6 km either thread dog") + card("second", "2 ruins 6 km either thread dog")
    journey = road_journey("deal 1\ndeal 2", cards + deck(30, "2 ruins 6 km either"), seed, **FREE)
    arrive(journey)
    journey.apply("next")
    assert "second" in rumours(journey)


def test_the_cards_that_the_seed_holds_back_are_dealt_less():
    held_back = [
        bool(held_back_bits(seed) & card_bit(route.way.card))
        for seed in range(25)
        for route in road_journey("deal 1", deck(20), seed).wasteland.state.road.routes
    ]
    assert 0 < sum(held_back) < len(held_back) / 5


@pytest.mark.parametrize("seed", range(4))
def test_the_thread_of_the_start_is_always_offered(seed):
    own = 'label own:\n    card 1 ruins 6 km either thread canteen "Ours."\n    return\n'
    assert "Ours." in rumours(replace(road_setup("deal 1", deck(20) + own, seed), start_id="canteen").start())


def test_when_amy_starves_she_is_mourned_and_the_cards_are_dealt_again():
    cards = card("both", "1 ruins 30 km") + card("lonely", "1 ruins 6 km alone")
    cards += 'label grief:\n    card grief\n    "I dig."\n    return\n'
    journey = road_journey("amy joins\namy hunger 100\ndeal 1", cards, hardship={"amy_lasts": 1})
    while journey.mode is Mode.WASTELAND:
        journey.apply("travel")
    assert journey.view().text == "I dig."
    journey.apply("next")
    assert rumours(journey) == ["lonely"]


def test_an_empty_deck_leaves_a_bare_road():
    journey = road_journey('deal 1\n"Nobody."', **FREE)
    arrive(journey)
    assert journey.view().text == "Nobody."


@pytest.mark.parametrize(
    ("body", "cards", "told"),
    [
        (
            "deal 1",
            deck(2) + card("late", "2 ruins 6 km"),
            "the card late can never be dealt; add the line: deal 2",
        ),
        (
            "deal 1",
            "default key = 0\n" + deck(2) + card("locked", condition="if key", body="$ key = 1"),
            "the card locked can never be dealt; "
            "nothing that can be played before it makes its condition true",
        ),
        (
            "deal 1",
            deck(2) + card("pup", "1 ruins 6 km thread dog"),
            "the thread dog never pays off; write payoff dog where it does",
        ),
        ("deal 1\npayoff cat", deck(2), "no card belongs to the thread cat"),
        (
            "amy joins\ndeal 1",
            deck(2, "1 ruins 6 km"),
            "the deck of chapter 1 can run dry without Amy; add 2 more with no condition",
        ),
        (
            "deal 1\ndeal 2",
            deck(2, "1-2 ruins 6 km either"),
            "the deck of chapter 2 can run dry without Amy; add 1 more with no condition",
        ),
    ],
)
def test_check_finds_each_fault_of_a_deck(write, body, cards, told):
    findings = check(write("deck.rpy", rpy(body, cards)))
    assert [each.message.render() for each in (*findings.errors, *findings.warnings)] == [told]


def test_a_card_may_open_the_way_to_another(write):
    cards = card("finder", body="$ key = 1") + card("locked", condition="if key")
    findings = check(write("deck.rpy", rpy("deal 1", "default key = 0\n" + deck(2) + cards)))
    assert (findings.errors, findings.warnings) == ([], [])


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("1 dessert 6 km", "dessert does not belong in this statement; did you mean desert?"),
        ("1 ruins 99 km", "99 must be a whole number from 3 to 40"),
    ],
)
def test_a_wrong_card_is_told_at_its_line(write, words, told):
    error = check(write("deck.rpy", rpy("deal 1", card("odd", words)))).errors[0]
    assert (error.line, error.message.render()) == (5, told)


def test_a_card_may_be_typed_in_any_order_and_case():
    journey = road_journey("deal 2", card("loose", "Either 7KM night Desert 1 - 3"))
    (route,) = journey.view().routes
    assert (route.distance, route.ground, route.hour) == (7, "desert", "night")


def test_the_guide_holds_the_players_stars():
    journey = road_journey('$ stars = 3\nreview "The Shed" "Damp." final\ntravel')
    assert [each.args for each in journey.apply("guide")] == [
        {"place": "The Shed", "line": "Damp.", "stars": 3}
    ]


def test_the_guide_and_the_cards_are_kept_for_later_journeys():
    for place in ("The Shed", "The Barn"):
        session = Session.new(journey_setup(1))
        road = session.game.wasteland.state.road
        road.guide, road.played = [Review(place, "Damp.", 2)], [place]
        session.do("next")
        session.close()
    assert [each.place for each in progress().guide] == progress().cards == ["The Shed", "The Barn"]


def test_weapon_armour_and_medicine_carry_into_a_bunker_whose_encounters_the_rules_lack():
    bag = {"sledgehammer": 1, "riot_vest": 1, "bandage": 1}
    own = {
        name: each
        for name, each in codec.dump(road_rules().tactics.encounters).items()
        if "shelter" not in name
    }
    body = 'enter dungeon shelter\n"[bandage] [hp]"'
    journey = road_journey(body, start={"hp": 40, "bag": bag}, tactics={"encounters": own})
    view, bunker = journey.view(), journey.active
    assert (view.hp, view.max_hp, view.heal) == (40, 100, 30)
    assert view.damage == journey.wasteland.rules.items["sledgehammer"].weapon.damage
    bunker._step(0, bunker.occupants.enemies[0].position)
    assert journey.view().battle.enemy_damage == 4  # of 6
    assert "clashed" in types(journey.apply("heal"))
    journey.apply("next")
    assert refusal(journey, "heal") == "no_medicine"
    bunker.state.battle, hp = None, journey.view().hp
    journey.apply("leave")
    assert journey.view().text == f"0 {hp}"
