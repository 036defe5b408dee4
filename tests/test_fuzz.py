"""A short round of `scripts/fuzz.py`, the same every time."""

from random import Random

import pytest

from scripts import fuzz

CASES = 20


@pytest.mark.parametrize("name", fuzz.TARGETS)
def test_a_mutated_file_is_read_or_refused(name, tmp_path):
    for number in range(CASES):
        fuzz.run_case(name, number, tmp_path / "case")


@pytest.mark.parametrize("name", [name for name in fuzz.TARGETS if name != "posted-replay"])
def test_the_files_that_are_mutated_are_good(name, tmp_path):
    """A posted replay is also refused for not being won."""
    for files in fuzz.seeds_of(name):
        assert fuzz.attempt(name, files, tmp_path / "case", Random(0))


def test_a_crash_and_a_hang_are_findings(tmp_path, monkeypatch):
    monkeypatch.setattr(fuzz, "PATIENCE", 0.05)
    for read, finding in [
        (lambda *_: {}[0], KeyError),
        (lambda *_: any(0 for _ in range(10**10)), fuzz.TooSlow),
    ]:
        monkeypatch.setitem(fuzz.TARGETS, "broken", fuzz.Target(list, read))
        with pytest.raises(finding):
            fuzz.attempt("broken", {}, tmp_path / "case", Random(0))
