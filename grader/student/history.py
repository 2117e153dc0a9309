"""What a student has tried, in SQLite: it survives a kill, and two commands at once."""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from grader.errors import GraderError
from grader.language import _
from grader.results import DONE, Mark

HISTORY_NAME = ".grader.sqlite"
_FORMAT = 1
_TABLES = (
    "folder (course TEXT)",
    "problems (id TEXT PRIMARY KEY, kind TEXT, topic TEXT, place INTEGER)",
    "attempts (number INTEGER PRIMARY KEY, problem TEXT, time TEXT, "
    "status TEXT, share REAL, work TEXT)",
    "mistakes (attempt INTEGER, id TEXT, say TEXT)",
    "hints (problem TEXT PRIMARY KEY, shown INTEGER)",
    "cards (problem TEXT PRIMARY KEY, card TEXT)",
)
_NO_ATTEMPT = ("unanswered", "unreadable")


class Standing(NamedTuple):
    id: str
    kind: str
    topic: str
    status: str | None  # of the latest attempt
    tried: str | None  # when that was

    @property
    def done(self) -> bool:
        return self.status in DONE


class History:
    def __init__(self, folder: Path) -> None:
        self.path = folder / HISTORY_NAME

    @classmethod
    def of(cls, folder: Path) -> "History | None":
        """Only a folder that `init` made keeps one."""
        return cls(folder) if (folder / HISTORY_NAME).is_file() else None

    @classmethod
    def needed(cls, folder: Path) -> "History":
        if history := cls.of(folder):
            return history
        raise GraderError(_("This is not a course folder. `grader init work core` makes one."))

    @contextmanager
    def transaction(self, writes: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self.path, timeout=30)) as database, database:
                database.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                (version,) = database.execute("PRAGMA user_version").fetchone()
                if version > _FORMAT:
                    raise GraderError(
                        _("{file} needs a newer grader. Please upgrade.", file=self.path)
                    )
                if version == 0:
                    for table in _TABLES:
                        database.execute(f"CREATE TABLE {table}")
                    database.execute("CREATE INDEX latest ON attempts (problem, number)")
                    database.execute(f"PRAGMA user_version = {_FORMAT}")
                yield database
        except sqlite3.Error as error:
            say = _("Your history in {file} cannot be used: {cause}.", file=self.path, cause=error)
            raise HistoryError(say) from error

    def enrol(self, course: Path | None, problems: Iterable[tuple[str, str, str]]) -> None:
        """Notes the folder's course, and its problems in teaching order."""
        with self.transaction(writes=True) as database:
            database.execute("DELETE FROM folder")
            database.execute("INSERT INTO folder VALUES (?)", [course and str(course)])
            rows = [(*problem, place) for place, problem in enumerate(problems)]
            database.executemany("REPLACE INTO problems VALUES (?, ?, ?, ?)", rows)

    def course(self) -> Path | None:
        with self.transaction() as database:
            row = database.execute("SELECT course FROM folder").fetchone()
        if row is None:
            cause = _("it is empty")
            say = _("Your history in {file} cannot be used: {cause}.", file=self.path, cause=cause)
            raise HistoryError(say)
        return Path(row[0]) if row[0] else None

    def record(self, marks: Iterable[Mark], fresh: bool = False) -> None:
        """Checking the same work again is no new attempt, unless its numbers were `fresh`."""
        attempts = [mark for mark in marks if mark.marked and mark.status not in _NO_ATTEMPT]
        with self.transaction(writes=bool(attempts)) as database:
            for mark in attempts:
                work = f"{zlib.crc32(repr((mark.parts, mark.mistakes)).encode()):08x}"
                query = """SELECT work FROM attempts WHERE problem = ? AND work != ''
                    ORDER BY number DESC"""
                if not fresh and database.execute(query, [mark.id]).fetchone() == (work,):
                    continue
                share, now = mark.share, datetime.now(UTC).isoformat()
                row = (mark.id, now, mark.status, share, "" if fresh else work)
                number = database.execute(
                    "INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?)", row
                ).lastrowid
                said = [(number, each.id, each.text) for each in mark.findings if each.id]
                database.executemany("INSERT INTO mistakes VALUES (?, ?, ?)", said)

    def start_again(self, id: str) -> None:
        with self.transaction(writes=True) as database:
            row = (id, datetime.now(UTC).isoformat())
            database.execute("INSERT INTO attempts VALUES (NULL, ?, ?, NULL, 0, 'reset')", row)
            database.execute("DELETE FROM hints WHERE problem = ?", [id])

    def standings(self) -> list[Standing]:
        with self.transaction() as database:
            query = """
                SELECT id, kind, topic, status, time FROM problems LEFT JOIN attempts
                ON number = (SELECT max(number) FROM attempts WHERE problem = id) ORDER BY place"""
            return [Standing(*row) for row in database.execute(query)]

    def done(self) -> set[str]:
        return {each.id for each in self.standings() if each.done}

    def repeated_mistakes(self, most: int) -> list[tuple[int, str, str]]:
        """How often, on which problems, and what was last said. One id may span problems."""
        with self.transaction() as database:
            query = """
                SELECT count(*), group_concat(DISTINCT problem), say, max(number)
                FROM mistakes JOIN attempts ON attempt = number
                GROUP BY mistakes.id HAVING count(*) > 1 ORDER BY 1 DESC, 4 DESC LIMIT ?"""
            return [row[:3] for row in database.execute(query, [most])]

    def next_hint(self, id: str) -> int:
        """How many hints the student has now asked for."""
        with self.transaction(writes=True) as database:
            database.execute("INSERT OR IGNORE INTO hints VALUES (?, 0)", [id])
            database.execute("UPDATE hints SET shown = shown + 1 WHERE problem = ?", [id])
            return int(
                database.execute("SELECT shown FROM hints WHERE problem = ?", [id]).fetchone()[0]
            )


class HistoryError(GraderError):
    """The history is damaged or cannot be written. Marking goes on without it."""
