import pytest

from fission.storage.loading import journey_setup, open_save
from fission.storage.replays import Replay
from fission.storage.saves import find_save
from fission.storage.sitting import Sitting
from tests.support.builders import problems_of
from tests.support.players import careful


def record(sitting, path, turns=120):
    sitting.record_to(path)
    events = [sitting.apply(careful(sitting.game)) for _ in range(turns)]
    sitting.close()
    return events


def watch(path):
    return [events for _, events in Replay(path).steps()]


def test_a_replay_gives_the_same_events_also_from_a_loaded_save(tmp_path):
    sitting = Sitting.new(journey_setup(1))
    assert record(sitting, tmp_path / "a") == watch(tmp_path / "a")
    sitting.save("camp")
    assert record(open_save(find_save("camp")), tmp_path / "b", 30) == watch(tmp_path / "b")


def test_a_replay_goes_on_through_a_retry(write, tmp_path):
    sitting = Sitting.new(journey_setup(1, story=write("a.txt", "Plot_Start:\nbattle 20")))
    sitting.record_to(tmp_path / "a")
    while not sitting.game.outcome:
        sitting.apply("attack")
    retried = sitting.apply("retry")
    sitting.close()
    assert watch(tmp_path / "a")[-1] == retried


@pytest.mark.parametrize(
    ("alter", "cause"),
    [
        (lambda text: text.replace('"seed":1,', '"seed":2,'), "altered"),
        (lambda text: text.replace('"attack":25', '"attack":99'), "altered"),
        (lambda text: text.replace('"rules_version":1', '"rules_version":7'), "version 7 of the rules"),
        (lambda text: text.replace('"version":1', '"version":2'), "newer version"),
        (lambda text: text.replace('"choose 1"', '"fly"', 1), "refuses the command fly"),
        (
            lambda text: text.replace('{"command":"travel"}', '{"command":"rest"}\n{"command":"travel"}', 1),
            "no longer matches",
        ),
        (lambda text: text.rsplit("\n", 3)[0], "cut short"),
        (lambda text: text + '{"end":true}', "no longer matches"),
        (lambda text: text + "[1]", "out of range"),
        (lambda text: "", "empty"),
    ],
)
def test_an_altered_replay_fails(tmp_path, alter, cause):
    record(Sitting.new(journey_setup(1)), path := tmp_path / "a")
    path.write_text(alter(path.read_text()))
    [(line, said)] = problems_of(watch, path)
    assert line >= 1
    assert cause in said


def test_recording_keeps_an_older_replay_and_refuses_any_other_file(tmp_path):
    for turns in (1, 2):
        record(Sitting.new(journey_setup(1)), tmp_path / "a", turns)
    assert [len(watch(tmp_path / name)) for name in ("a", "a.bak")] == [2, 1]
    (tmp_path / "b").write_text("precious")
    assert "not a replay" in problems_of(record, Sitting.new(journey_setup(1)), tmp_path / "b")[0][1]
    assert (tmp_path / "b").read_text() == "precious"


def test_a_save_and_a_replay_are_told_apart(tmp_path):
    record(sitting := Sitting.new(journey_setup(1)), tmp_path / "a", 1)
    assert "is a fission-save file" in problems_of(watch, sitting.autosaved)[0][1]
    assert "is a fission-replay file" in problems_of(open_save, tmp_path / "a")[0][1]
