"""What one journey opens for the next, and what is told of that."""

import json
import shlex
from datetime import date, timedelta
from pathlib import Path

import pytest

from fission.campaign.deck import card_bit, cards_in, held_back_bits
from fission.modes.story import scripts
from fission.modes.wasteland.seeds import next_seed
from fission.modes.wasteland.setup import built_in_story, daily_setup, journey_setup
from fission.session.journeys import next_journey
from fission.session.progress import progress
from fission.session.save_list import list_saves
from fission.session.saves import path_for
from fission.session.session import Session, open_save
from fission.story.survey import summarise
from fission.ui.present.wasteland.ending import ending_of
from fission.ui.present.wasteland.openings import openable
from fission.ui.text.career_words import ENDING_HINTS
from fission.ui.text.save_words import save_place
from tests.support.program import run, turns
from tests.support.road import rpy
from tests.support.screens import Screen

#: In place of the built-in story: a review, and then a win or a walk.
SHORT = """
$ stars = 2
review "The [[Shed]" "Damp."
menu:
    "Win.":
        deed foreman
        ending handrail
    "Walk.":
        travel
"""
WIN, WALK = ["choose 1", "choose 1"], ["choose 1", "choose 2"]


@pytest.fixture
def short(monkeypatch, write):
    monkeypatch.setitem(scripts.BUILT_IN, scripts.JOURNEY, Path(write("short/story.rpy", rpy(SHORT))).parent)


def played(commands, setup=None):
    session = Session.new(setup or next_journey())
    assert all(session.do(command).accepted for command in commands)
    return session


def starve(session):
    player = session.game.wasteland.state.player
    player.hp, player.hunger = 1, 1000
    session.do("rest")
    assert session.game.outcome.result == "lost"
    return session


def prose(screen):
    return " ".join(screen.text.split())


def career():
    return progress().career_so_far()


def test_each_of_the_first_five_journeys_opens_notes_and_the_late_printings_come_round(short):
    sessions = [starve(played(WALK)) for _journey in range(11)]
    assert [each.setup.seed % 10 for each in sessions] == [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 6]
    for number, session in enumerate(sessions, 1):
        names = [each.name for each in openable().notes.values() if each.printing == number]
        opened = ending_of(session).opened
        assert bool(opened) == (number <= 5)
        assert all(name in opened for name in names)


def test_a_win_opens_the_next_grade_and_a_deed_its_start_and_both_only_once(short):
    first, second = ending_of(played(WIN)).opened, ending_of(played(WIN)).opened
    assert first.startswith("New start: The loading bay. Grade 1 is open.")
    assert second.startswith("New notes")
    assert ending_of(played(WIN, next_journey(grade=1))).opened.startswith("Grade 2 is open.")
    assert "Grade" not in ending_of(played(WIN, next_journey(grade=10))).opened
    assert next_journey(7).deeds == ("foreman",)


def test_a_journey_counts_once_however_often_its_save_is_played(short):
    (session := played(WALK[:1])).save("one")
    session.close()
    assert career().journeys == []
    for _again in range(2):
        open_save(path_for("one")).do("choose 1")
    assert len(career().journeys) == 1


def test_a_journey_that_is_left_counts_after_a_few_scenes(short):
    for scenes, count in ((2, 0), (3, 1)):
        (session := played(WALK)).game.wasteland.state.scenes = scenes
        session.do("rest")
        session.close()
        assert len(career().journeys) == count


def test_easy_and_the_daily_count_and_own_rules_and_stories_do_not(short, write):
    own_rules = write("normal.toml", 'edition = 2\nbase = "normal"')
    for setup in (next_journey(rules=own_rules), next_journey(story=write("own.rpy", rpy(SHORT)))):
        assert ending_of(played(WIN, setup)).opened == ""
    assert (progress().endings, career().journeys, career().highest_grade) == (["handrail"], [], 0)
    played(WIN, next_journey(rules="easy"))
    played(WIN, daily_setup(date(2026, 1, 1)))
    assert (len(career().journeys), career().highest_grade) == (2, 1)


def test_what_a_player_of_0_2_0_achieved_counts_and_stays(short, write):
    old = {"format": "fission-progress", "version": 1, "endings": ["five_stars", "handrail"], "cards": ["a"]}
    write("home/progress.json", json.dumps(old))
    assert (next_journey().seed % 10, career().highest_grade) == (2, 1)
    assert "The canteen" not in ending_of(played(WIN)).opened
    assert (next_journey().seed % 10, career().has_earned(openable().starts["canteen"].earned_by)) == (
        3,
        True,
    )
    assert (progress().endings, progress().cards) == (old["endings"], old["cards"])


def test_a_fresh_seed_holds_back_the_cards_that_were_seen():
    setup = journey_setup(1)
    labels = [each.label for each in cards_in(setup.script.compile())]
    seen, seed = labels[::5], next_seed(setup, 1, labels[::5])
    held = {label for label in labels if held_back_bits(seed) & card_bit(label)}
    assert (seed % 10, seed < 10**7) == (1, True)
    assert len(held.intersection(seen)) >= 0.8 * len(seen)
    assert len(held.difference(seen)) <= 0.55 * (len(labels) - len(seen))


def test_a_daily_has_every_note_and_both_tellings(short):
    printings = {daily_setup(date(2026, 1, 1) + timedelta(days)).seed % 10 for days in range(2)}
    assert min(printings) >= max(each.printing for each in openable().notes.values())
    assert {each % 2 for each in printings} == {0, 1}


def test_every_ending_has_a_hint():
    assert set(summarise(built_in_story().compile()).endings) == set(ENDING_HINTS)


def test_the_title_hints_and_new_journey_offers_what_is_open_and_remembers(short):
    screen, bay = Screen().title(), openable().starts["loading_bay"]
    assert bay.hint in prose(screen)
    screen.press("n", "down", "down", "enter", "down", "enter")
    assert f"The loading bay (closed) {bay.hint}" in prose(screen)

    played(WIN)
    screen = Screen().title()
    assert bay.hint not in prose(screen)
    screen.press("n", "down", "down", "enter")
    assert bay.rule in prose(screen)
    screen.click("The loading bay")
    screen.press("down", "enter", "down", "down", "enter", "up", "enter", "home", "enter")
    again = Screen().title()
    again.press("n", "enter")
    for each in (screen, again):
        assert (each.shell.top.session.setup.start_id, each.shell.top.session.setup.grade) == (
            "loading_bay",
            1,
        )


def test_the_closing_screen_names_the_note_that_a_retry_tears_out(short):
    session = starve(played(WALK, next_journey(start="canteen", grade=2)))
    for left in ("3 retries are left.", "2 retries are left.", "1 retry is left."):
        told = prose(Screen().play(session))
        torn = [each.name for each in session.do("retry").events if each.type == "note_torn"]
        assert all(text in told for text in (left, "The canteen, grade 2", "Read the log", "Quit"))
        assert [name for name in torn if f'tears out the note "{name}"' in told] == torn
        assert bool(torn) == ("tears out" in told)
        while session.game.mode.value == "story":
            session.do(session.game.commands()[-1])
        starve(session)
    assert "No retries are left." in prose(Screen().play(session))


def test_the_closing_guide_is_copied_and_its_command_gives_the_same_journey(short):
    session, screen, copied = played(WIN, next_journey(rules="easy", start="canteen", grade=2)), Screen(), []
    screen.shell.clipboard = copied.append
    assert "Copied" in screen.play(session).press("c")
    title, ending, figures, review, notes, command = lines = copied[0].split("\n")
    assert (title, ending, figures) == (
        "The Fission",
        "Ending: Handrail",
        "1 day, 0 km, The canteen, grade 2",
    )
    assert (review, screen.shell.copied) == ("★★☆☆☆ The [[Shed]: Damp.", lines)
    assert notes.count('"') == 4
    typed = "\n".join(WIN)
    assert turns(*shlex.split(command)[1:], typed=typed)[-1]["closing"]["share"] == lines
    assert "\n".join(lines) in run(*shlex.split(command)[1:], "--plain", typed=typed).stdout


def test_plain_mode_prints_the_closing_guide_if_a_retry_is_declined(short):
    (session := played(WALK, next_journey(5))).game.wasteland.state.player.change(hp=-990, hunger=1000)
    session.save("one")
    before, after = run("play", "--load", "one", typed="rest\nquit").stdout.split("Type retry")
    assert ("3 retries are left" in before, "fission play --seed 5" in after) == (True, True)


def test_the_guide_tells_of_notes_drawbacks_stars_and_finds_in_every_form(short):
    flags, typed = ("play", "--seed", 5, "--start", "Loading-Bay", "--grade", 1), "\n".join([*WALK, "guide"])
    guide = turns(*flags, typed=typed)[-1]["guide"]
    assert guide["drawbacks"] == [openable().starts["loading_bay"].rule, openable().grades[0].rule]
    assert {each["id"]: each["found"] for each in guide["counts"]} == {
        "places": 1,
        "scenes": 0,
        "notes": 1,
        "endings": 0,
        "starts": 1,
    }
    texts = [guide["stars"], guide["found"], *guide["drawbacks"]]
    texts += [note[part] for note in guide["notes"] for part in ("name", "remark", "rule")]
    screen = Screen((80, 60)).play(played(WALK, next_journey(5, start="loading_bay", grade=1)))
    screen.press("i")
    for told in (run(*flags, "--plain", typed=typed).stdout, prose(screen)):
        assert [text for text in texts if not (text and text in told)] == []


def test_a_save_names_its_start_and_grade_and_keeps_them(short):
    played([], next_journey(start="canteen", grade=3)).save("one")
    assert "The canteen, grade 3" in save_place(list_saves()[0])
    assert "no effect" in run("play", "--load", "one", "--grade", 0).stderr
    assert "no effect" not in run("play", "--load", "one", "--start", "canteen", "--grade", 3).stderr


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        (["--start", "cantine"], "canteen"),
        (["--grade", "11"], "from 0 to 10"),
        (["--grade", "-1"], "from 0 to 10"),
        (["--rules", "classic", "--start", "canteen"], "no start called canteen"),
        (["--daily", "--grade", "0"], "--daily goes with none"),
    ],
)
def test_a_wrong_start_or_grade_is_refused(flags, told):
    result = run("play", *flags)
    assert (bool(result.returncode), told in result.stderr) == (True, True)
