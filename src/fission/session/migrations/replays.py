"""The versions of a replay. Release 0.1.0 wrote version 1, and 0.2.0 wrote version 2."""

from fission.session.migrations import games
from fission.session.migrations.chain import Chain, Data, unchanged


def _drop_snapshot_hash(line: Data) -> None:
    """Version 1 hashed the whole snapshot of release 0.1.0, which no later release can make."""
    if line.pop("hash", None):
        line["unhashed"] = True


def _header_to_3(header: Data) -> None:
    games.migrate_game(header["setup"], header["start"], games.TO_3)


HEADER: Chain = [unchanged, _header_to_3]
#: For each line after the header.
LINE: Chain = [_drop_snapshot_hash, unchanged]
