"""A folder of songs, listed. What was read of each file is cached until the file changes."""

import os
import stat
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath
from unicodedata import normalize

import msgspec
from msgspec import Struct

from fission.core.problems import BadInput, Message, Problem, Report, bad_input, message
from fission.files.folders import cache_folder
from fission.files.packs import Pack
from fission.files.text import blaming_file, read_bytes, unusable
from fission.files.writing import write_atomically
from fission.modes.siege import songs
from fission.modes.siege.stages import INDEX, KIND

MOST_FILES = 1_000_000
#: A chart's density is drawn as so many bars.
PROFILE = 40
#: Part of the cache's key. It goes up when a listing would come out differently.
_VERSION = 2
_WINDOW_MS = 4000


class Listing(Struct, frozen=True, gc=False):
    """One chart."""

    path: str
    member: str  # see `Found.member`
    title: str
    artist: str
    version: str
    audio: str
    preview_ms: int
    length_ms: int
    notes: int
    holds: int
    bpm: int
    stars: float
    profile: tuple[int, ...]
    key: str  # by which its best result is kept


class _Cached(Struct, frozen=True):
    stamp: tuple[int, int, int]  # the file's size, and when it and its permissions last changed
    listings: list[Listing]
    problems: list[Problem]


def key_of(chart_text: str, number: int = 0) -> str:
    """A chart keeps its results wherever it is moved, and loses them when it is edited."""
    return sha256(chart_text.encode()).hexdigest()[:24] + (f"#{number}" if number else "")


def listing_of(path: Path, found: songs.Found) -> Listing:
    """A chart's entry, whose stars are half the notes a second of its busiest quarter."""
    song, chart = found.song, found.song.chart
    first = chart.first_ms
    times = [note.time - first for lane in chart.lanes for note in lane]
    length = chart.last_ms - first
    windows = sorted(Counter(time // _WINDOW_MS for time in times).values(), reverse=True)
    busiest = windows[: max(1, len(windows) // 4)]
    profile = Counter(time * PROFILE // (length + 1) for time in times)
    return Listing(
        path=str(path),
        member=found.member,
        title=(song.title or PurePosixPath(found.name).stem)[:200],
        artist=song.artist[:200],
        version=song.version[:200],
        audio=song.audio,
        preview_ms=song.preview or max(0, first + length * 2 // 5),
        length_ms=length,
        notes=len(times),
        holds=sum(note.end is not None for lane in chart.lanes for note in lane),
        bpm=round(chart.tempo_at(first + length // 2).bpm / 1000),
        stars=round(sum(busiest) * 1000 / (len(busiest) * _WINDOW_MS) / 2, 1),
        profile=tuple(profile[n] for n in range(PROFILE)),
        key=key_of(found.text, found.number),
    )


def song_files(folder: Path, problems: list[Problem]) -> Iterator[Path]:
    """The songs in a folder and below it. Links to folders are not followed."""

    def unreadable(error: OSError) -> None:
        problems.extend(unusable(Path(error.filename), error).problems)

    seen = 0
    for parent, folders, names in os.walk(folder, onerror=unreadable):
        folders[:] = sorted(name for name in folders if name != "__MACOSX")
        if (seen := seen + 1 + len(names)) > MOST_FILES:
            limit = message("the limit is {limit} files, and the rest are left out", limit=MOST_FILES)
            problems.append(Problem(str(folder), None, limit))
            return
        for name in songs.without_doubles(sorted(names)):
            if songs.suffix_of(name) in songs.SUFFIXES and not name.startswith("._"):
                yield Path(parent, name)


def is_library(name: str) -> bool:
    """Whether a path is a folder that holds songs, and is no stage."""
    if not os.path.isdir(name) or Pack.open(KIND, name).has(INDEX):  # noqa: PTH112 (which never raises)
        return False
    return any(song_files(Path(name), []))


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        self.listings: list[Listing] = []
        #: A file that cannot be played is named here, and hides no other.
        self.problems: list[Problem] = []
        name = sha256(os.fsencode(f"{_VERSION} {self.folder}")).hexdigest()[:20]
        self._cache = cache_folder() / "songs" / f"{name}.json"

    def scan(self) -> Generator[Path]:
        """Fill the lists, and yield each file as it is done, so that a screen can show them growing."""
        known, kept = self._cached(), {}
        stored = known
        try:
            for path in song_files(self.folder, self.problems):
                try:
                    kept[str(path)] = entry = _read(path, known.get(str(path)))
                    self.listings += entry.listings
                    self.problems += entry.problems
                except BadInput as error:
                    self.problems += error.problems
                yield path
            known = {}  # so what has gone from the folder is forgotten
        finally:
            if known | kept != stored:
                with suppress(BadInput, UnicodeError):  # a cache that cannot be written costs only time
                    write_atomically(self._cache, msgspec.json.encode(known | kept))

    def _cached(self) -> dict[str, _Cached]:
        with suppress(BadInput, msgspec.DecodeError):
            return msgspec.json.decode(read_bytes(self._cache), type=dict[str, _Cached])
        return {}


def _read(path: Path, cached: _Cached | None) -> _Cached:
    """A file's charts, from the cache if it is unchanged. Raises `BadInput` if it cannot be opened."""
    with blaming_file(path):
        status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise bad_input(path, None, message("this is not an ordinary file"))
    stamp, report = (status.st_size, status.st_mtime_ns, status.st_ctime_ns), Report(str(path))
    if cached and cached.stamp == stamp:
        return cached
    try:
        listings, problems = (
            [listing_of(path, each) for each in songs.songs_in(path, report)],
            report.warnings,
        )
    except BadInput as error:
        listings, problems = [], list(error.problems[:1])
    return _Cached(stamp, listings, [_storable(each) for each in problems])


def _storable(problem: Problem) -> Problem:
    """The problem, with a message whose values are plain data."""
    args = {
        name: value.render() if isinstance(value, Message) else value
        for name, value in problem.message.args.items()
    }
    return Problem(problem.file, problem.line, Message(problem.message.template, args))


def _folded(text: str) -> str:
    return normalize("NFKC", text).casefold()


def search(listings: Iterable[Listing], query: str, *, by_stars: bool = False) -> list[Listing]:
    """The charts with every word of the query in their title, artist, version or file name."""
    words = _folded(query).split()
    found = [
        each
        for each in listings
        if not words
        or all(map(_folded(f"{each.title} {each.artist} {each.version} {each.member}").__contains__, words))
    ]
    return sorted(found, key=lambda each: (each.stars * by_stars, each.title.casefold(), each.stars))
