"""Scoreboards in SQLite. The same database serves one player's machine and a server."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from fission.core.editions import FIRST_EDITION, NEWEST_EDITION
from fission.core.problems import bad_input, message
from fission.files.folders import data_folder
from fission.files.text import blaming_file, unusable
from fission.files.writing import draft_of
from fission.session.migrations.scores import SCHEMA, adopt_older_run

#: Marks a database as ours: "FISS".
_APPLICATION = 0x46495353
_ON_BOARD = "(board, difficulty, assisted) = (?, ?, ?)"
_FILLED = """SELECT board, difficulty, assisted, sum(total) FROM totals WHERE total AND (board >= 'stage-'
    OR board = (SELECT max(board) FROM totals WHERE board < 'stage-' AND total)) GROUP BY 1, 2, 3"""


class RuleSet(NamedTuple):
    """One set of built-in rules, whose scores are ranked apart."""

    edition: int
    revision: int


class Board(NamedTuple):
    name: str
    difficulty: str = "easy"
    assisted: bool = False
    edition: int | None = None  # None stands for the newest that has entries
    revision: int | None = None  # within the edition, and likewise

    def under(self, rules: RuleSet | None) -> "Board":
        """This board under one set of rules, or with None under the newest that has entries."""
        edition, revision = rules or (None, None)
        return self._replace(edition=edition, revision=revision)

    def described(self) -> dict[str, object]:
        """The board under the names that the API uses."""
        return {
            "board": self.name,
            "difficulty": self.difficulty,
            "assisted": self.assisted,
            "edition": self.edition,
            "revision": self.revision,
        }


class Results(Struct, frozen=True):
    """What one winning game earns."""

    run: str  # a digest of the game, by which a repeat is known
    values: list[tuple[Board, int]]


class ScoreRow(Struct, frozen=True):
    rank: int
    name: str
    value: int
    date: str
    id: int = 0


class Ranking(Struct, frozen=True):
    """A board at one difficulty, with or without the computer, that has entries."""

    board: str
    difficulty: str
    assisted: bool
    total: int

    def as_board(self) -> Board:
        return Board(self.board, self.difficulty, self.assisted)


class Page(Struct, frozen=True):
    entries: list[ScoreRow]
    total: int
    edition: int = FIRST_EDITION
    editions: list[int] = []  # in which this board has entries
    rankings: list[Ranking] = []  # of all the stages, and of the latest day
    revision: int = 0
    rule_sets: list[RuleSet] = []  # under which this board has entries; a server of 0.2.0 sends none

    @property
    def rules(self) -> RuleSet:
        return RuleSet(self.edition, self.revision)

    @property
    def other_rules(self) -> list[RuleSet]:
        """The other sets under which this board has entries, going round from the one after this."""
        known = self.rule_sets or [RuleSet(each, 0) for each in self.editions]
        return sorted(set(known) - {self.rules}, key=lambda each: (each < self.rules, each))

    def instead_of(self, board: Board, *, any_name: bool = False) -> Board:
        """The ranking to open: this one if it has entries, and otherwise the nearest that has."""
        filled = [each.as_board() for each in self.rankings]
        near = [each for each in filled if each.name == board.name] + (filled if any_name else [])
        return board if self.total else next(iter(near), board)


class Boards:
    """One database of scores. Every method raises `BadInput`, and may be called from any thread."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / "scores.sqlite"
        with self._open() as db:
            if self._version(db) < len(SCHEMA):
                # This one statement does not wait for a lock. Whoever holds it is making the database too.
                with suppress(sqlite3.OperationalError):
                    db.execute("PRAGMA journal_mode = WAL")
                db.execute("BEGIN IMMEDIATE")
                for migration in SCHEMA[self._version(db) :]:
                    for statement in migration:
                        db.execute(statement)
                db.execute(f"PRAGMA application_id = {_APPLICATION}")
                db.execute(f"PRAGMA user_version = {len(SCHEMA)}")

    def write_ahead(self) -> None:
        """Let readers and a writer work at once. A new database does already, but a backup does not."""
        with self._open() as db:
            db.execute("PRAGMA journal_mode = WAL")

    def _version(self, db: sqlite3.Connection) -> int:
        version, owner, tables = db.execute(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) FROM "
            "pragma_user_version, pragma_application_id"
        ).fetchone()
        if tables and owner != _APPLICATION:
            raise bad_input(self.path, None, message("this is not a {kind} file", kind="fission-scores"))
        if version > len(SCHEMA):
            newer = message(
                "this comes from a newer version of The Fission (format {version}); upgrade to open it",
                version=version,
            )
            raise bad_input(self.path, None, newer)
        return int(version)

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self.path, timeout=30, isolation_level=None)) as db, db:
                yield db
        except OSError as error:
            raise unusable(self.path, error) from None
        except sqlite3.Error as error:
            raise bad_input(self.path, None, message("the database says: {reason}", reason=error)) from None

    def add(self, name: str, results: Results) -> bool:
        """Enter a run, and return whether it is new. By then its entries are on the disk."""
        date, run = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"), results.run
        values = [
            (*board[:3], board.edition or FIRST_EDITION, board.revision or 0, value)
            for board, value in results.values
        ]
        with self._open() as db:
            db.execute("PRAGMA synchronous = FULL")
            db.execute("BEGIN IMMEDIATE")
            is_known = not db.execute("INSERT OR IGNORE INTO runs VALUES (?)", [run]).rowcount
            if is_known or adopt_older_run(db, run, name, values):
                return False
            db.executemany(
                """INSERT INTO entries
                (board, difficulty, assisted, edition, revision, value, name, date, run)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                [(*each, name, date, run) for each in values],
            )
        return True

    def rename(self, run: str, name: str) -> bool:
        """Put a run under a name, and return whether it had entries under another."""
        query = "UPDATE entries SET name = ? WHERE run = ? AND name != ?"
        with self._open() as db:
            return db.execute(query, [name, run, name]).rowcount > 0

    def entry_of(self, run: str) -> ScoreRow | None:
        """Where a run stands on the first of its boards. None if it has been removed."""
        query = """SELECT 1 + (SELECT count(*) FROM entries
            WHERE (board, difficulty, assisted, edition, revision)
            = (own.board, own.difficulty, own.assisted, own.edition, own.revision) AND value >= own.value
            AND (value > own.value OR id < own.id)), name, value, date, id
            FROM entries AS own WHERE run = ? ORDER BY id"""
        with self._open() as db:
            row = db.execute(query, [run]).fetchone()
        return ScoreRow(*row) if row else None

    def page(self, board: Board, limit: int = 20, offset: int = 0) -> Page:
        """A page of one ranking. Of equal values, the earlier ranks higher."""
        with self._open() as db:
            db.execute("BEGIN")
            query = f"SELECT edition, revision, total FROM totals WHERE {_ON_BOARD} AND total"
            totals = {RuleSet(*row[:2]): row[2] for row in db.execute(query, board[:3])}
            editions = sorted({each.edition for each in totals})
            edition = board.edition or max(editions, default=NEWEST_EDITION)
            newest = max((each.revision for each in totals if each.edition == edition), default=0)
            rules = RuleSet(edition, newest if board.revision is None else board.revision)
            query = f"SELECT name, value, date, id FROM entries WHERE {_ON_BOARD} AND edition = ?"
            query += " AND revision = ? ORDER BY value DESC, id LIMIT ? OFFSET ?"
            rows = db.execute(query, [*board[:3], *rules, limit, offset]).fetchall()
            rankings = [
                Ranking(name, level, bool(helped), total)
                for name, level, helped, total in db.execute(_FILLED)
            ]
        entries = [ScoreRow(rank, *row) for rank, row in enumerate(rows, offset + 1)]
        return Page(
            entries, totals.get(rules, 0), edition, editions, rankings, rules.revision, sorted(totals)
        )

    def days(self, most: int, until: str) -> list[str]:
        """The latest daily boards that have entries, up to the one named."""
        query = "SELECT DISTINCT board FROM totals WHERE board BETWEEN 'daily-' AND ? AND total"
        with self._open() as db:
            return [name for (name,) in db.execute(f"{query} ORDER BY board DESC LIMIT ?", [until, most])]

    def remove(self, entry: int) -> int:
        """Take an entry's run off all its boards. Returns how many entries that was."""
        query = "DELETE FROM entries WHERE run = (SELECT run FROM entries WHERE id = ?)"
        with self._open() as db:
            return db.execute(query, [entry]).rowcount

    def back_up(self, path: Path) -> None:
        """Copy the database whole or not at all, even while others write."""
        draft = draft_of(path.absolute())
        with blaming_file(path):
            draft.parent.mkdir(parents=True, exist_ok=True)
            draft.touch()
            try:
                with self._open() as db:
                    db.execute("VACUUM INTO CAST(? AS TEXT)", [os.fsencode(draft)])
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
