import json
from pathlib import Path

import pytest

from fission.authoring.checks import check
from fission.session.settings import SettingsFile


def test_settings_are_kept():
    file = SettingsFile()
    file.values.keys["rest"] = "x"
    assert file.store() == []
    assert SettingsFile().values.keys == {"rest": "x"}


def test_settings_can_be_written_by_hand(write):
    assert SettingsFile(Path(write("s.json", '{"tiles": "ascii", // mine\n}'))).values.tiles == "ascii"


@pytest.mark.parametrize(("text", "line"), [("{\n\n", 3), ('{\n"tiles": 3}', 2), ('{"version": 2}', 1)])
def test_bad_settings_are_reported_and_left_as_they_are(write, text, line):
    file = SettingsFile(Path(write("s.json", text)))
    assert (file.values.tiles, file.problems[0].line) == ("auto", line)
    assert [each.render() for each in file.store()] == [file.problems[0].render()]
    assert file.path.read_text() == text


def test_only_what_the_game_changed_is_written(write):
    path = Path(write("s.json", '{"volume": 10, "keys": {"rest": "x"}, "tips_seen": ["amy"]}'))
    file = SettingsFile(path)
    path.write_text('{"volume": 90, "keys": {"rest": "y"}, "tips_seen": ["amy", "maze"], "mine": 1}')
    file.values.tips_seen.append("walking")
    file.values.keys["camp"] = "i"
    assert file.store() == []
    assert json.loads(path.read_text()) == {
        "volume": 90,
        "keys": {"rest": "y", "camp": "i"},
        "tips_seen": ["amy", "maze", "walking"],
        "mine": 1,
    }


def test_a_file_that_is_half_edited_is_not_written_over(write):
    file = SettingsFile(path := Path(write("s.json", "{}")))
    path.write_text('{"volume": ')
    file.values.tips = False
    assert (len(file.store()), path.read_text()) == (1, '{"volume": ')


def test_a_misspelt_key_is_named_and_the_rest_is_read_in_any_case(write):
    file = SettingsFile(Path(write("s.json", '{"language": "EN",\n"volumne": 5, "Tiles": "ASCII"}')))
    assert (file.values.language, file.values.tiles, file.values.volume) == ("en", "ascii", 70)
    [problem] = file.problems
    assert (problem.line, problem.message.render()) == (
        2,
        "volumne is not a setting, and is ignored; did you mean volume?",
    )


@pytest.mark.parametrize(
    ("name", "text"),
    [("settings.json", "{}"), ("settings.json", '{"volume": '), ("mine.json", '{"volumne": 5}')],
)
def test_settings_that_state_no_format_are_checked_as_settings(write, name, text):
    assert check(write(name, text)).kind == "settings"
