from pathlib import Path

import pytest

from fission.storage.settings import SettingsFile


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
    assert file.store() == file.problems
    assert file.path.read_text() == text
