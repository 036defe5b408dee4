from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from fission.modes.wasteland.setup import journey_setup
from fission.session.replays import Replay
from fission.session.saves import find_save
from fission.session.session import Session, open_save
from tests.support.builders import problems_of
from tests.support.players import careful


def record(session, path, turns=120):
    session.record_to(path)
    events = [session.apply(careful(session.game)) for _ in range(turns)]
    session.close()
    return events


@cache
def recorded_journey():
    with TemporaryDirectory() as folder:
        record(Session.new(journey_setup(1)), path := Path(folder, "a"))
        return path.read_text()


def watch(path):
    return [events for _, events in Replay(path).steps()]


def test_a_replay_gives_the_same_events_also_from_a_loaded_save(tmp_path):
    session = Session.new(journey_setup(1))
    assert record(session, tmp_path / "a") == watch(tmp_path / "a")
    session.save("camp")
    assert record(open_save(find_save("camp")), tmp_path / "b", 30) == watch(tmp_path / "b")


def test_a_replay_goes_on_through_a_retry(write, tmp_path):
    session = Session.new(journey_setup(1, story=write("a.txt", "Plot_Start:\nbattle 20")))
    session.record_to(tmp_path / "a")
    while not session.game.outcome:
        session.apply("attack")
    retried = session.apply("retry")
    session.close()
    assert watch(tmp_path / "a")[-1] == retried


@pytest.mark.parametrize(
    ("alter", "cause"),
    [
        (lambda text: text.replace('"seed":1,', '"seed":2,'), "altered"),
        (lambda text: text.replace('"attack":25', '"attack":99'), "altered"),
        (lambda text: text.replace('"rules_version":1', '"rules_version":7'), "version 7 of the rules"),
        (lambda text: text.replace('"version":3', '"version":4'), "newer version"),
        (lambda text: text.replace('"choose 1"', '"fly"', 1), "refuses the command fly"),
        (
            lambda text: text.replace('"travel"}', '"use bandage"}\n{"command":"travel"}', 1),
            "no longer matches",
        ),
        (lambda text: text.rsplit("\n", 3)[0], "cut short"),
        (lambda text: text + '{"end":true}', "no longer matches"),
        (lambda text: text + "[1]", "out of range"),
        (lambda text: "", "empty"),
    ],
)
def test_an_altered_replay_fails(tmp_path, alter, cause):
    (path := tmp_path / "a").write_text(alter(recorded_journey()))
    [(line, said)] = problems_of(watch, path)
    assert line >= 1
    assert cause in said


def test_recording_keeps_an_older_replay_and_refuses_any_other_file(tmp_path):
    for turns in (1, 2):
        record(Session.new(journey_setup(1)), tmp_path / "a", turns)
    assert [len(watch(tmp_path / name)) for name in ("a", "a.bak")] == [2, 1]
    (tmp_path / "b").write_text("precious")
    assert "not a replay" in problems_of(record, Session.new(journey_setup(1)), tmp_path / "b")[0][1]
    assert (tmp_path / "b").read_text() == "precious"


def test_a_save_and_a_replay_are_told_apart(tmp_path):
    record(session := Session.new(journey_setup(1)), tmp_path / "a", 1)
    assert "is a fission-save file" in problems_of(watch, session.autosaved)[0][1]
    assert "is a fission-replay file" in problems_of(open_save, tmp_path / "a")[0][1]
