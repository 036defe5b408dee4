"""The scenes that every built-in journey has, played one after another with no road between."""

import re
from functools import cache

import pytest
from msgspec.structs import replace

from fission.core.modes import Mode
from fission.core.streams import stream
from fission.modes.wasteland.setup import JourneySetup, built_in_story
from fission.story.events import MiddleText, Spoken
from tests.support.players import play_out
from tests.support.road import road_rules


@cache
def spine(wins, loses_amy):
    """The story with a tin for each card, no walks, and every fight and side game won, or every one lost."""
    story, files = built_in_story(), {}
    for name, text in story.files.items():
        for statement, instead in {
            "deal .*": "give tin 1",
            "(route|reach) .*": "pass",
            "(battle|enter) .*": f"$ won, gold, lives = {wins}, 0, 0",
            "call black_christmas": r"amy dies\n\1call black_christmas"
            if loses_amy
            else "call black_christmas",
        }.items():
            text = re.sub(rf"(?m)^( +){statement}$", rf"\1{instead}", text)
        files[name] = text
    return replace(story, files=files)


def play(seed, *, wins=True, loses_amy=False, decide):
    journey = JourneySetup(seed, spine(wins, loses_amy), road_rules()).start()
    title = journey.view().text

    def player(journey):
        choices = journey.view().choices
        return f"choose {decide(len(choices))}" if choices else "next"

    return [MiddleText(title), *play_out(journey, player)[1]]


def scenes(events):
    """The lines that were spoken, by the title of their scene."""
    lines = {}
    for each in events:
        if isinstance(each, MiddleText):
            title = each.text
        elif isinstance(each, Spoken):
            lines.setdefault(title, []).append(each.text)
    return lines


@pytest.mark.parametrize(("wins", "loses_amy"), [(True, False), (False, True)])
def test_seven_places_are_reviewed_before_the_ridge_whatever_is_chosen(wins, loses_amy):
    for seed in range(8):
        dice = stream(seed, "choices", wins, loses_amy)
        events = play(
            seed, wins=wins, loses_amy=loses_amy, decide=lambda count, dice=dice: 1 + dice.below(count)
        )
        before = events[: events.index(MiddleText("The Lights"))]
        assert len({each.args["place"] for each in before if each.type == "reviewed"}) == 7


@pytest.mark.parametrize("option", [min, max])
def test_the_second_printing_tells_each_scene_afresh_and_at_no_greater_length(option):
    first, second = (scenes(play(seed, decide=lambda count: option(1, count))) for seed in (0, 1))
    titles = list(first)
    for title in titles[: titles.index("Any Other Business") + 1]:
        assert len(set(second[title]) & set(first[title])) <= 0.3 * len(second[title]), title
    words = [sum(len(line.split()) for lines in each.values() for line in lines) for each in (first, second)]
    assert words[1] <= words[0]


def test_a_player_who_has_solved_the_laboratory_leaves_it_at_once_and_keeps_the_bandage():
    def choose(deeds, option):
        journey = JourneySetup(0, built_in_story(), road_rules(), deeds=deeds).start()
        while not journey.view().choices:
            journey.apply("next")
        bandages = journey.wasteland.state.player.bag["bandage"]
        journey.apply(f"choose {option}")
        journey.apply("next")
        return journey.mode, bandages - journey.wasteland.state.player.bag.get("bandage", 0)

    assert choose(("laboratory",), 1) == (Mode.STORY, 0)
    assert [choose((), option) for option in (1, 2)] == [(Mode.ADVENTURE, 0), (Mode.STORY, 1)]


@pytest.mark.parametrize("printing", [0, 1])
def test_pithead_tells_the_gold_that_is_needed_before_the_choice_of_the_mine(printing):
    events = play(printing, decide=lambda count: 1)
    review = next(n for n, each in enumerate(events) if each.args.get("place") == "Pithead")
    said = [each.text for each in events[:review] if isinstance(each, Spoken)]
    assert any("three pieces of gold" in line.lower() for line in said[-5:])
