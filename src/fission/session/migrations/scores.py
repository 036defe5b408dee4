"""The versions of a scores database. Release 0.1.0 wrote version 1, and 0.2.0 wrote version 2."""

from collections.abc import Sequence
from sqlite3 import Connection

#: The statements that take the schema from each version to the next. Add to the list, and never edit it.
SCHEMA = [
    (
        """CREATE TABLE entries (
            id INTEGER PRIMARY KEY AUTOINCREMENT, board TEXT NOT NULL, difficulty TEXT NOT NULL,
            assisted INTEGER NOT NULL, name TEXT NOT NULL, value INTEGER NOT NULL, date TEXT NOT NULL,
            run TEXT NOT NULL)""",
        "CREATE INDEX ranking ON entries (board, difficulty, assisted, value DESC, id)",
        "CREATE INDEX of_run ON entries (run)",
        # Every run that was ever entered, so that one which an operator removes cannot be sent again.
        "CREATE TABLE runs (run TEXT PRIMARY KEY) WITHOUT ROWID",
        # Counting a long board would cost as much as reading it.
        """CREATE TABLE totals (board TEXT, difficulty TEXT, assisted INTEGER, total INTEGER NOT NULL,
            PRIMARY KEY (board, difficulty, assisted)) WITHOUT ROWID""",
        """CREATE TRIGGER entered AFTER INSERT ON entries BEGIN
            INSERT INTO totals VALUES (new.board, new.difficulty, new.assisted, 1)
            ON CONFLICT (board, difficulty, assisted) DO UPDATE SET total = total + 1; END""",
        """CREATE TRIGGER removed AFTER DELETE ON entries BEGIN UPDATE totals SET total = total - 1
            WHERE (board, difficulty, assisted) = (old.board, old.difficulty, old.assisted); END""",
    ),
    (
        "ALTER TABLE entries ADD COLUMN edition INTEGER NOT NULL DEFAULT 1",
        "DROP INDEX ranking",
        "CREATE INDEX ranking ON entries (board, difficulty, assisted, edition, value DESC, id)",
        "DROP TRIGGER entered",
        "DROP TRIGGER removed",
        "DROP TABLE totals",
        """CREATE TABLE totals (board TEXT, difficulty TEXT, assisted INTEGER, edition INTEGER,
            total INTEGER NOT NULL, PRIMARY KEY (board, difficulty, assisted, edition)) WITHOUT ROWID""",
        """INSERT INTO totals SELECT board, difficulty, assisted, edition, count(*) FROM entries
            GROUP BY 1, 2, 3, 4""",
        """CREATE TRIGGER entered AFTER INSERT ON entries BEGIN
            INSERT INTO totals VALUES (new.board, new.difficulty, new.assisted, new.edition, 1)
            ON CONFLICT (board, difficulty, assisted, edition) DO UPDATE SET total = total + 1; END""",
        """CREATE TRIGGER removed AFTER DELETE ON entries BEGIN UPDATE totals SET total = total - 1
            WHERE (board, difficulty, assisted, edition)
            = (old.board, old.difficulty, old.assisted, old.edition); END""",
    ),
    (
        # Releases up to 0.2.0 made a run's id from its whole last state, which no later one can make.
        # Such a run is known by these copies of its entries, which outlast a removal.
        """CREATE TABLE older_entries AS
            SELECT run, name, board, difficulty, assisted, edition, value FROM entries""",
        "CREATE INDEX older_by_name ON older_entries (name, board, value)",
    ),
    (
        "ALTER TABLE entries ADD COLUMN revision INTEGER NOT NULL DEFAULT 0",
        "DROP INDEX ranking",
        "CREATE INDEX ranking ON entries (board, difficulty, assisted, edition, revision, value DESC, id)",
        "DROP TRIGGER entered",
        "DROP TRIGGER removed",
        "DROP TABLE totals",
        """CREATE TABLE totals (board TEXT, difficulty TEXT, assisted INTEGER, edition INTEGER,
            revision INTEGER, total INTEGER NOT NULL,
            PRIMARY KEY (board, difficulty, assisted, edition, revision)) WITHOUT ROWID""",
        """INSERT INTO totals SELECT board, difficulty, assisted, edition, revision, count(*) FROM entries
            GROUP BY 1, 2, 3, 4, 5""",
        """CREATE TRIGGER entered AFTER INSERT ON entries BEGIN
            INSERT INTO totals VALUES (new.board, new.difficulty, new.assisted, new.edition, new.revision, 1)
            ON CONFLICT (board, difficulty, assisted, edition, revision)
            DO UPDATE SET total = total + 1; END""",
        """CREATE TRIGGER removed AFTER DELETE ON entries BEGIN UPDATE totals SET total = total - 1
            WHERE (board, difficulty, assisted, edition, revision)
            = (old.board, old.difficulty, old.assisted, old.edition, old.revision); END""",
    ),
]


def adopt_older_run(db: Connection, run: str, name: str, values: Sequence[tuple[object, ...]]) -> bool:
    """Give today's id to a run that 0.1.0 or 0.2.0 entered with this name and these values, if there is one.

    Each of the `values` is the five fields of a `Board` and a score. Those releases had only revision 0.
    """
    query = """SELECT run FROM older_entries
        WHERE (name, board, difficulty, assisted, edition, 0, value) = (?, ?, ?, ?, ?, ?, ?)"""
    matches = [{older for (older,) in db.execute(query, [name, *each])} for each in values]
    if not (older := min(set.intersection(*matches), default=None)):
        return False
    db.execute("UPDATE entries SET run = ? WHERE run = ?", [run, older])
    db.execute("DELETE FROM older_entries WHERE run = ?", [older])
    return True
