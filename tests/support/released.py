"""Reads the archive of release 0.1.0, which `tests/released/test_games.py` describes."""

import json
import tarfile
from functools import cache
from pathlib import Path

ARCHIVE = Path(__file__).parents[1] / "fixtures" / "formats" / "release-0.1.0.tar.xz"


@cache
def files():
    with tarfile.open(ARCHIVE) as archive:
        return {member.name: archive.extractfile(member).read() for member in archive}


def index(name):
    return json.loads(files()[name])


def released_part(now, then):
    """`now` without the fields that `then` lacks, at any depth. Lists keep their length and order."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: released_part(value, then[name]) for name, value in now.items() if name in then}
    if isinstance(now, list) and isinstance(then, list):
        return [*map(released_part, now, then), *now[len(then) :]]
    return now
