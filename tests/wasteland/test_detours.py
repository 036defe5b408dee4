"""Detours, the pursuer, monsters' prizes and the notes that work on the road."""

import pytest

from fission.core import codec
from fission.core.grid import Point
from fission.modes.wasteland.rulesets import load_rules
from fission.ui.text.note_words import note_rule
from fission.ui.text.road_words import in_words
from fission.wasteland.events import SetUpon, Victory
from fission.wasteland.reviews import Review
from fission.wasteland.road.game import road_wasteland
from fission.wasteland.road.state import Way
from fission.wasteland.tactics.events import MonsterSlain
from fission.wasteland.tiles import BUILDINGS, Tile
from tests.support.builders import problems_of, refusal, types
from tests.support.road import FREE, arrive, road_journey, road_rules

VAN = {"name": "Van", "km": 4, "hours": 1, "gives": {"tin": 2}}
WALK = 'amy joins\nroute ruins 9 km "On."\nreach ruins\n"There."\ntravel\n"Again."'


def with_detour(place=VAN, body=WALK, seed=1, **tables):
    return road_journey(body, seed=seed, detours={"places": {"van": place}}, road=None, **tables)


def followed(rules, seed, ways):
    """A road with these ways on offer, and the pursuer as near as he comes."""
    road = road_wasteland(rules, seed)
    road.land.pursuer.follow(True)
    road.state.minutes += 24 * 60
    road.land.offer(ways)
    return road


def ways(*lengths):
    return [Way("On.", km, Tile.RUINS, Tile.RUINS, maze=not km) for km in lengths]


@pytest.mark.parametrize("hour", ["", "night"])
@pytest.mark.parametrize("seed", range(3))
def test_a_detour_adds_what_its_price_says(seed, hour):
    body = WALK.replace("reach ruins", f"reach ruins {hour}")
    straight, round_about = with_detour(body=body, seed=seed), with_detour(body=body, seed=seed)
    (detour,) = round_about.view().detours
    round_about.apply("detour 1")
    assert "detour_reached" in types(arrive(round_about))
    arrive(straight)
    short, long = straight.wasteland.state, round_about.wasteland.state
    assert (detour.km, detour.hours) == (long.distance - short.distance, (long.minutes - short.minutes) / 60)
    assert detour.hunger == round((long.player.hunger - short.player.hunger) / 10)
    assert long.player.bag["tin"] == short.player.bag["tin"] + 2


def test_travel_to_its_position_takes_a_detour_once_and_aiming_calls_one_off():
    journey = with_detour(VAN | {"stars": 1, "maybe": {"bandage": 100}})
    before = journey.view()
    assert in_words(before).detours[0].about == "Van: tin x2, 1 star for the Guide, perhaps a bandage"
    journey.apply("detour 1")
    journey.apply("aim 1")
    assert not journey.view().detours[0].chosen
    journey.apply("travel {} {}".format(*before.detours[0].position))
    after = journey.view()
    assert (after.position, after.detours) == (before.detours[0].position, [])
    assert (after.stars - before.stars, after.bag["bandage"] - before.bag["bandage"]) == (1, 1)
    assert refusal(journey, "detour 1") == "no_such_detour"


@pytest.mark.parametrize(("key", "offers"), [("shop", "shop"), ("trader", "trades")])
def test_a_walk_stops_at_a_detours_shop_or_trader(key, offers):
    journey = with_detour(VAN | {key: True})
    journey.apply("detour 1")
    assert "arrived" not in types(journey.apply("travel"))
    assert len(getattr(journey.view(), offers)) == 3


@pytest.mark.parametrize("seed", range(4))
def test_a_guarded_detour_shows_its_fight_and_its_prize(seed):
    journey = with_detour(VAN | {"hours": 0, "guarded": True}, seed=seed, tactics={"lessons": []})
    (detour,), road = journey.view().detours, journey.wasteland
    journey.apply("travel {} {}".format(*detour.position))
    kinds = road.rules.tactics.monsters
    assert [kinds[each.kind].name for each in road.state.fight.field.monsters] == detour.monsters
    assert (journey.view().battle.prize, journey.view().bag["tin"]) == ({"tin": 2}, 2)


def test_a_visible_monster_shows_the_prize_of_its_fight():
    road = road_journey("travel", map={"monsters": 30, "visible_monsters": 100}).wasteland
    lair = road.status().lairs[0]
    road.state.position = lair.position.minus(Point(1, 0))
    road.apply("east")
    assert lair.prize
    assert road.status().battle.prize == lair.prize


@pytest.mark.parametrize("lengths", [(9,), (10, 6), (8, 9, 7), (18, 0), (6, 4)])
def test_each_leg_has_detours_that_lie_off_every_route(lengths):
    rules = road_rules(detours={}, **FREE)
    for seed in range(12):
        road = followed(rules, seed, ways(*lengths))
        prices = []
        for number in range(1, len(lengths) + 1):
            road.apply(f"aim {number}")
            prices.append([each.km for each in road.status().detours])
        places = [rules.detours.places[each.place] for each in road.status().detours]
        assert len(places) in (1, 2)
        assert list(map(min, zip(*prices, strict=True))) == [each.km for each in places]


def test_the_time_to_spare_is_exact():
    places, spares = {"places": {"a": VAN, "b": VAN}}, []
    rules = road_rules(detours=places, pursuer={"lead": 4}, rest={"hunger": 0}, **FREE)
    for seed in range(12):
        start = followed(rules, seed, ways(8, 9, 7))
        for detour in start.status().detours:
            spares.append(detour.hours_to_spare)
            rests = int(2 * detour.hours_to_spare)
            for delay in {max(0, rests), max(0, rests + 1)}:
                road = road_wasteland(rules, seed, start.snapshot())
                for _ in range(delay):
                    road.apply("rest")
                assert bool(road.refusal(f"detour {detour.number}")) == (delay > rests)
                told = types(road.apply("travel {} {}".format(*detour.position)))
                assert ("detour_reached" in told) == (delay <= rests)
    assert min(spares) < 0 < max(spares)


def test_the_pursuer_gives_the_player_his_lead_however_close_he_has_come():
    road = followed(road_rules(detours={"places": {"van": VAN}}), 1, ways(9))
    hours = road.status().pursuer.hours
    road.land.road.pursuit.position = Point(-1, 0)
    road.land.offer(ways(9))
    assert road.status().pursuer.hours == hours


def test_the_pursuer_closes_in_empties_buildings_and_never_touches_anybody():
    road = road_wasteland(road_rules(**FREE, map={"buildings": 100}, rest={"hunger": 0}), 1)
    road.land.pursuer.follow(True)
    road.land.offer(ways(9))
    far = road.status().pursuer
    row = [Point(x, 1) for x in range(-7, -4)]
    assert any(road.world.at(cell) in BUILDINGS for cell in row)
    for _ in range(12):
        road.apply("rest")
    assert road.status().tarry == Point(-road.rules.pursuer.lead, 0)
    assert road.status().pursuer.hours < far.hours
    assert not any(road.world.at(cell) in BUILDINGS for cell in row)
    road.state.position = road.status().tarry
    assert road.status().tarry != road.state.position


def holding(note, **tables):
    journey = with_detour(**tables)
    journey.wasteland.land.road.notes = [note]
    return journey


def test_a_road_note_works_once_a_route_and_only_when_it_changes_something():
    journey = holding("seeing_her_eat", start={"bag": {"tin": 5, "pure_water": 1}}, **FREE)
    state = journey.wasteland.state
    assert "note_worked" not in types(journey.apply("feed tin"))
    state.player.hp = 500
    for command, hp in [("feed pure_water", 500), ("feed tin", 660), ("feed tin", 660)]:
        journey.apply(command)
        assert state.player.hp == hp
    arrive(journey)
    journey.apply("next")
    assert types(journey.apply("feed tin")) == ["fed", "note_worked", "healed"]


@pytest.mark.parametrize(("note", "strays"), [("worth_a_detour", True), ("set_menu", False)])
def test_notes_know_whether_a_detour_was_taken(note, strays):
    for takes in (True, False):
        journey = holding(note)
        journey.apply("detour 1" if takes else "aim 1")
        assert ("note_worked" in types(arrive(journey))) == (takes == strays)


def test_a_camp_holds_the_pursuer_up_and_what_he_empties_brings_a_bite():
    road = followed(road_rules(detours={"places": {"van": VAN}}, rest={"hunger": 0}), 1, ways(9))
    road.land.road.notes = ["do_not_disturb", "with_compliments"]
    spare = road.status().detours[0].hours_to_spare
    road.apply("camp")
    assert road.status().detours[0].hours_to_spare == spare + 4.5
    road.state.player.hunger = 500
    while road.status().detours:
        road.apply("rest")
    assert road.status().hunger == 50 - 7


@pytest.mark.parametrize(
    ("cause", "harm", "worked"),
    [
        ("", 0, ["no_complaints"]),
        ("", 5, []),
        ("collision", 5, ["tenderised"]),
        ("burning", 5, ["done_at_the_table"]),
        ("hound", 5, ["their_treat"]),
    ],
)
def test_notes_know_how_a_fight_was_won(cause, harm, worked):
    road = with_detour().wasteland
    road.land.road.notes = ["no_complaints", "tenderised", "done_at_the_table", "their_treat"]
    road.land.follow_up(road.battles.open(SetUpon, 1))
    road.state.fight.field.player.harm = harm
    road.battles.abandon()
    road.land.follow_up([MonsterSlain("A", "shambler", 9, 0, 1, 1, cause), Victory(0)])
    assert road.land.road.worked == worked


def test_the_road_notes_have_sentences_and_fit_the_margin():
    rules = load_rules()
    notes = [each for each in rules.notes.values() if each.road and each.stars]
    assert sorted(each.stars for each in notes) == [1, 1, 1, 2, 2, 2, 3, 3, 4, 4]
    assert all(len(each.name) <= 20 and len(each.remark) <= 60 and note_rule(rules, each) for each in notes)
    told = note_rule(rules, rules.notes["do_not_disturb"])
    assert told == "Once a route, when you make camp, Mr Tarry is held up for 5 h and you regain 8 HP."


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('[detours.places.a]\nname = "A"\nkm = 2\ngives = { tinn = 1 }', "tin"),
        ('[detours.places.a]\nname = "A"\ngives = { tin = 1 }\nkm = 3', "even"),
        ('[detours.places.a]\nname = "A"\nkm = 2\ngives = { tin = 1 }\nstars = 1\nguarded = true', "prize"),
        ('[notes.a]\nname = "A"\nroad = { when = "detuor", do = ["heal 5"] }', "detour"),
        ('[notes.a]\nname = "A"\nroad = { when = "camp", do = ["give tinn 1"] }', "tin"),
    ],
)
def test_a_bad_entry_is_reported_at_its_line(write, entry, cause):
    text = f'edition = 2\nbase = "normal"\n{entry}'
    ((line, problem),) = problems_of(load_rules, str(write("mine.toml", text)))
    assert line == len(text.splitlines())
    assert cause in problem


def test_rules_without_the_tables_have_no_detours_and_the_same_fingerprint():
    data = codec.dump(road_rules())
    rules = codec.load({key: data[key] for key in data.keys() - {"detours", "pursuer"}}, type(load_rules()))
    road = followed(rules, 1, ways(9))
    assert (road.status().detours, road.status().tarry) == ([], None)
    assert len(road.fingerprint()) == len(followed(load_rules(), 1, ways(9)).fingerprint()) - 1


@pytest.mark.parametrize("alive", [True, False])
def test_notes_that_need_amy_are_not_offered_after_her_death(alive):
    offered = set()
    for seed in range(9, 129, 10):
        road = road_wasteland(road_rules(), seed)
        road.state.amy.alive = alive
        road.land.guide.write(Review("Here", "Fine.", 1), final=False)
        offered.update(road.land.road.offer)
    assert any(road.rules.notes[name].needs_amy for name in offered) == alive
