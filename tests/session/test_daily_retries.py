"""A death in the daily journey costs a retry, whichever save the player goes on from."""

import shutil
from datetime import date

import msgspec

from fission.modes.wasteland.setup import daily_setup, journey_setup
from fission.scores.checking import check_replay
from fission.session.saves import path_for
from fission.session.session import Session, open_save
from fission.ui.text.narration import NARRATOR
from tests.support.builders import types
from tests.support.data_folders import unpack
from tests.support.players import careful


def daily():
    return Session.new(daily_setup(date(2026, 1, 1)))


def die(session):
    while not session.game.outcome:
        session.apply("rest" if "rest" in session.game.commands() else careful(session.game))
    assert session.game.can_retry
    return session


def loaded(path):
    (session := open_save(path)).begin(NARRATOR)
    return session


def test_a_death_counts_in_every_save_of_the_same_journey_and_in_no_other(tmp_path):
    (other := daily()).save("other")
    (session := daily()).save("one")
    session.save("one")
    session.do(careful(session.game))
    session.close()
    copy = shutil.copy(path_for("one"), tmp_path / "copy.json")
    already_open = loaded(path_for("one"))
    die(loaded(path_for("one")))  # and killed, with no chance to save

    for path in (path_for("one"), path_for("one").with_suffix(".json.bak"), copy, session.autosaved):
        again = loaded(path)
        assert (again.game.retries, types(again.log.latest)[-2:]) == (1, ["retry_counted", "note_torn"])
    assert already_open.do(careful(already_open.game)).events[0].type == "retry_counted"
    assert (already_open.game.retries, loaded(path_for("other")).game.retries) == (1, 0)
    other.do(careful(other.game))
    assert other.game.retries == 0


def test_each_death_counts_once_in_the_points_that_a_server_gives():
    (session := daily()).save("start")
    die(session).do("retry")
    session.save("retried")
    assert loaded(path_for("retried")).game.retries == 1
    die(session)
    loaded(path_for("start")).save("paid")
    session = loaded(path_for("paid"))
    assert session.game.retries == 2

    deaths = 2
    while not session.game.outcome or session.game.can_retry:
        deaths += session.game.can_retry
        session.apply("retry" if session.game.outcome else careful(session.game))
    [(_board, points)] = check_replay(session.replay().decode()).values
    assert points == session.game.points() > 0
    session.game.wasteland.state.luck = 0
    assert points == session.game.points() - 1000 * deaths


def test_a_death_counts_in_a_save_that_states_no_playthrough(tmp_path):
    """The recorded journey of release 0.2.0 stands in for a daily one."""
    save = msgspec.json.decode(
        (unpack("data-folder-0.2.0", tmp_path) / "home/saves/journey.json").read_bytes()
    )
    save["setup"]["daily"] = "2026-01-01"
    path_for("old").write_bytes(msgspec.json.encode(save))
    die(loaded(path_for("old")))
    assert loaded(path_for("old")).game.retries == 1


def test_loading_is_free_outside_the_daily():
    (session := Session.new(journey_setup(1))).save("one")
    die(session)
    assert loaded(path_for("one")).game.retries == 0
