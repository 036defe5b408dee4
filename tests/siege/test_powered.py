"""The current rules."""

import pytest
from msgspec.structs import replace

from fission.balance.siege_pairs import hitting, mashing_in_time, naive, play, styled
from fission.core.game import Loadout
from fission.core.grid import Point
from fission.core.problems import Report
from fission.files.packs import Pack
from fission.modes.siege.stages import STAGES, load_stage, music_of
from fission.scores.boards import Board
from fission.scores.checking import check_replay
from fission.siege.powered.builder import Style
from fission.siege.powered.game import PoweredSiege
from fission.siege.powered.waves import waves_for, waves_of
from fission.siege.rows import read_chart
from fission.siege.rules import Spawn
from fission.siege.state import FULL, Enemy
from tests.support.builders import refusal, types
from tests.support.sieges import PATH, won_siege

LATER = "\n0 0 0 1 500"


def stage_of(name, difficulty="hard"):
    return load_stage(Pack.built_in("siege", name), difficulty)


def siege(chart="1 0 0 0 0", towers=(), standing=(), spawns=((900_000, "soldier"),)):
    """At 60 BPM and full power. Those `standing` have 1,000 HP, and stay on the top row."""
    waves = [Spawn(*each) for each in spawns]
    stage = replace(stage_of("road"), chart=read_chart(chart, 60_000, Report("a")), path=PATH, spawns=waves)
    game = PoweredSiege(stage, 1)
    game.state.money, game.state.turbines.power = 10_000, FULL
    for tower in towers:
        game.apply(f"build {tower}")
    for key, (kind, x) in enumerate(standing, 1):
        game.state.enemies[-key] = Enemy(kind, 10**6, 0, Point(x, 0), Point(x + 1, 0), stunned=10**8)
    return game


def run(game, *commands):
    return [kind for command in commands for kind in types(game.apply(command))]


def harm(game):
    return [round(1000 - each.hp, 3) for each in game.view().enemies]


@pytest.mark.parametrize(
    ("tower", "harms"),
    [
        ("gun", [4, 8, 0.6, 0.6, 2]),
        ("laser", [32, 8, 6.4, 80, 9.6]),
        ("missile", [9, 0, 3.6, 1.35, 18]),
        ("sniper", [90, 45, 225, 13.5, 45]),
    ],
)
def test_each_tower_has_a_job_and_a_weakness(tower, harms):
    games = [
        siege("1 1 0 0 0" + LATER, [f"{tower} 3 2"], [(kind, 3)])
        for kind in ("soldier", "plane", "tank", "riot_guard", "rat")
    ]
    for game in games:
        run(game, "press 0 1000", "press 1 1000", "advance 3000")
    assert [harm(game)[0] for game in games] == harms


def test_a_tower_aims_at_what_it_beats_and_a_missile_catches_the_crowd():
    game = siege("1 1 0 0 0" + LATER, ["missile 3 2"], [("rat", 2), ("rat", 3), ("soldier", 6)])
    run(game, "press 0 1000", "press 1 1000")
    assert harm(game) == [18, 18, 0]


def test_a_chart_without_chords_still_fires_missiles():
    game = siege("\n".join(f"1 0 0 0 {n}" for n in range(9)), ["missile 3 2"], [("soldier", 3)])
    run(game, *(f"press 0 {1000 * n}" for n in range(1, 9)))
    assert harm(game) == [9]


def test_a_miss_weakens_the_very_next_shot():
    game = siege("1 0 0 0 0.2" + LATER, ["laser 3 2"], [("soldier", 3)])
    run(game, "advance 2000")
    assert (game.view().power, harm(game)) == (90, [8 + 7.2])


def test_a_press_with_no_note_costs_power_money_and_the_combo_but_only_in_the_song():
    game = siege("1 0 0 0 0" + LATER)
    assert run(game, "press 2 10", "press 0 1000", "press 2 1500") == ["perfect", "stray"]
    view = game.view()
    assert (view.power, view.money, view.combo, view.strays) == (90, 10_003, 0, 1)


def test_upgrading_and_selling():
    game = siege(towers=["gun 3 4"], standing=[("soldier", 3)], chart="1 0 0 0 0" + LATER)
    assert run(game, "upgrade 3 4", "upgrade 3 4", "press 0 1000") == ["upgraded", "upgraded", "perfect"]
    assert (harm(game), game.view().money) == ([12.4], 10_005 - 320)
    assert [refusal(game, each) for each in ("upgrade 3 4", "upgrade 9 9")] == [
        "which_speciality",
        "no_tower",
    ]
    run(game, "sell 3 4", "build gun 3 4")
    assert game.view().money == 10_005 - 160 - 100
    game.state.money = 89
    assert refusal(game, "upgrade 3 4") == "too_poor"


def test_the_combo_charges_the_surge_and_the_builder_aims_it():
    game = siege(
        "\n".join(f"1 0 0 0 {n / 4}" for n in range(50)), spawns=[(9000, "tank")], standing=[("rat", 9)]
    )
    run(game, *(f"press 0 {1000 + 250 * n}" for n in range(30)))
    assert refusal(game, "surge 0 0") == "not_charged"
    assert "charged" in run(game, *(f"press 0 {1000 + 250 * n}" for n in range(30, 36)))
    before = game.view().enemies[1]
    run(game, "surge 1 0", "advance 1900")
    far, near = game.view().enemies
    assert (far.hp, near.position, near.hp < before.hp - 30, game.view().charge) == (
        1000,
        before.position,
        True,
        0,
    )


def test_planes_fly_straight_and_block_no_building():
    game = siege("1 0 0 0 500", spawns=[(0, "plane"), (900_000, "soldier")])
    game.apply("advance 6600")
    x, y = game.view().enemies[0].position
    assert (x // 64, y // 64) == (9, 6)
    assert run(game, "build missile 9 6", "advance 7000") == ["built", "breached"]


def test_the_next_wave_is_shown_with_what_beats_it():
    game = siege(
        LATER, spawns=[(100, "soldier"), (5000, "rat"), (5200, "rat"), (6000, "soldier"), (9000, "tank")]
    )
    game.apply("advance 1000")
    wave = game.view().next_wave
    assert wave.in_ms == 4000
    assert [(each.kind, each.count, each.beaten_by) for each in wave.enemies] == [
        ("rat", 2, "missile"),
        ("soldier", 1, None),
    ]


def test_the_song_is_played_out_and_guns_go_on_after_it():
    game = siege("1 0 0 0 30", ["sniper 3 2"], spawns=[(0, "rat")])
    game.apply("advance 30000")
    assert (game.view().enemies, game.outcome) == ([], None)
    assert run(game, "advance 2000") == ["missed", "siege_won"]
    late = siege(towers=["gun 3 2"], standing=[("soldier", 3)])
    run(late, "press 0 1000", "advance 3000")
    assert harm(late) == [16]


def test_the_result_does_not_depend_on_how_time_is_cut():
    whole, pieces = (PoweredSiege(stage_of("dam"), 3, ["rhythm", "defence"]) for _ in range(2))
    whole.apply("advance 35000")
    for _ in range(5000):
        pieces.apply("advance 7")
    assert whole.snapshot() == pieces.snapshot()


@pytest.mark.parametrize("name", STAGES)
def test_both_players_matter(name):
    hard, mix = stage_of(name), styled(Style())
    assert play(hard, 1, hitting(90), mix).won
    losers = [
        (hitting(39), mix),
        (mashing_in_time, mix),
        *((hitting(90), styled(Style([n]))) for n in hard.towers),
    ]
    assert not any(play(hard, 1, *pair).won for pair in losers)


def test_beginners_win_the_first_stage():
    assert play(stage_of("road", "easy"), 1, hitting(70), naive).won


@pytest.mark.parametrize(("name", "quiet"), [("road", "bridge"), ("spillway", "drift"), ("dam", "hush")])
def test_waves_rush_on_the_chorus_and_rest_in_the_break(name, quiet):
    (score, bpm), spawns = music_of(Pack.built_in("siege", name), ""), stage_of(name).spawns
    bars = [each for each in score.order.split() for _ in range(score.sections[each].bars)]
    sent = [bars[(each.time + 20 - 1000) * bpm // 240_000_000] for each in spawns]
    assert (sent.count("chorus") > 2 * sent.count("verse") > 0, sent.count(quiet)) == (True, 0)


def test_waves_for_any_song_follow_its_density():
    beats = [*range(60), *(60 + n / 3 for n in range(48)), 80, 90, *range(100, 140)]
    chart = read_chart("\n".join(f"1 0 0 0 {each}" for each in beats), 60_000, Report("a"))
    kinds = stage_of("road").enemies
    pay = {
        wave.time // 1000: sum(kinds[name].pays * count for name, count in wave.counts.items())
        for wave in waves_of(waves_for(chart, kinds))
    }
    assert (pay[67] > 1.5 * pay[51], 83 in pay, 91 in pay) == (True, False, False)


def journey_siege(*flags):
    loadout = Loadout(100, 10, {}, dict.fromkeys(flags, 1) | {"unheard_of": 1})
    return PoweredSiege(stage_of("dam", "easy"), 1, ["rhythm"], loadout=loadout)


@pytest.mark.parametrize("flag", stage_of("dam").tuning.helpers)
def test_each_helper_changes_the_fight(flag):
    alone, helped = journey_siege(), journey_siege(flag)
    assert types(helped.opening) == ["siege_begins", "setback" if flag.endswith("loose") else "helper"]
    for game in (alone, helped):
        game.apply("advance 12000")
    assert helped.view() != alone.view()


def specialised(kind, name, standing, chart="1 1 0 0 0" + LATER, towers=()):
    game = siege(chart, [f"{kind} 3 2", *towers], standing)
    assert run(game, "upgrade 3 2", "upgrade 3 2", f"upgrade {name} 3 2")[-1] == "specialised"
    return game


@pytest.mark.parametrize(
    ("kind", "name", "standing", "harms"),
    [
        ("gun", "flak", [("soldier", 3), ("soldier", 4), ("soldier", 6)], [0, 0, 18.6]),
        ("gun", "flak", [("soldier", 3), ("soldier", 4), ("soldier", 1)], [18.6, 18.6, 0]),
        ("gun", "piercer", [("tank", 3)], [31]),
        ("laser", "prism", [("soldier", x) for x in (2, 3, 4, 5)], [0, 0, 228.16, 228.16]),
        ("missile", "seeker", [("plane", 3)], [83.7]),
        ("sniper", "repeater", [("soldier", 3)], [558]),
    ],
)
def test_a_last_upgrade_changes_what_a_tower_does(kind, name, standing, harms):
    game = specialised(kind, name, standing)
    run(game, "press 0 1000", "press 1 1000", "advance 7000")
    assert harm(game) == harms


def test_a_spotter_lets_other_towers_through_armour_for_a_while():
    game = specialised("sniper", "spotter", [("riot_guard", 3)], "1 0 0 0 3\n1 0 0 0 7" + LATER, ["gun 4 2"])
    dealt = []
    for ms in (4000, 8000):
        run(game, f"advance {ms - game.state.ms}")
        before = harm(game)[0]
        run(game, f"press 0 {ms}")
        dealt.append(round(harm(game)[0] - before, 3))
    assert dealt == [4, 0.6]


def test_a_stun_slows_an_enemy_but_never_holds_it_and_spares_a_boss():
    def walked(kind, name):
        chords = "\n".join(f"1 1 0 0 {n / 4}" for n in range(12))
        game = specialised("missile", name, [(kind, 2)], chords + LATER)
        (enemy := game.state.enemies[-1]).stunned, enemy.hp = 0, 10**9
        run(game, *(f"press {lane} {1000 + 250 * n}" for n in range(12) for lane in (0, 1)))
        return enemy.position[0] - 160

    assert walked("tank", "seeker") / 2 < walked("tank", "thumper") < walked("tank", "seeker") * 0.8
    assert walked("boss", "thumper") == walked("boss", "seeker")


def test_a_last_upgrade_is_named_comes_last_and_is_refunded():
    game = siege(towers=["gun 3 2"])
    assert refusal(game, "upgrade flak 3 2") == "not_top_level"
    run(game, "upgrade 3 2", "upgrade 3 2")
    assert {refusal(game, each) for each in ("upgrade 3 2", "upgrade prism 3 2")} == {"which_speciality"}
    offered = [(each.command, each.price) for each in game.view().specialities]
    assert offered == [("upgrade flak 3 2", 200), ("upgrade piercer 3 2", 200)]
    run(game, "upgrade flak 3 2")
    assert refusal(game, "upgrade piercer 3 2") == "top_level"
    assert PoweredSiege(game.stage, 1, saved=game.snapshot()).state.towers[0].speciality == "flak"
    run(game, "sell 3 2")
    assert game.state.money == 10_000 - 520 // 2


def test_only_quick_kills_raise_the_takings_and_neither_hoarding_nor_selling_does():
    def takings(age, *afterwards):
        game = siege("1 0 0 0 0" + LATER, ["gun 3 2"], [("soldier", 3)])
        game.state.enemies[-1].hp, game.state.enemies[-1].born = 1, 1000 - age
        run(game, "press 0 1000", *afterwards)
        return game.takings() - 10_005

    assert [takings(age) for age in (0, 7500, 15_000, 60_000)] == [66, 44, 22, 22]
    assert takings(0, "sell 3 2") == takings(0, "upgrade 3 2", "build laser 5 5") == 66


def test_the_computer_buys_last_upgrades_and_the_takings_have_boards_of_their_own():
    session = won_siege(stage=2)
    assert any(each.speciality for each in session.game.state.towers)
    money, _lives = check_replay(session.replay().decode()).values
    assert money == (Board("stage-2-money", "easy", True, 2, 1), session.game.takings())
