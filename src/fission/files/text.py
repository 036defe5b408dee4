"""The one reader of text files."""

import json
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fission.core.problems import BadInput, bad_input, message, suggest
from fission.files.inputs import note_inputs

LARGEST_FILE = 128 * 2**20


def is_file(name: str | Path) -> bool:
    return os.path.isfile(name)  # noqa: PTH113 (which, unlike Path's, never raises)


def children_of(folder: Path) -> list[Path]:
    """What a folder holds, in order. That is nothing if it cannot be read."""
    with suppress(OSError, ValueError):
        return sorted(folder.iterdir())
    return []


def read_text(path: Path, largest: int = LARGEST_FILE, label: str | None = None) -> str:
    """A file's text with `\\n` line ends. `label` names it in errors. Raises `BadInput`."""
    return decode(read_bytes(path, largest), label or str(path))


def read_bytes(path: Path, largest: int = LARGEST_FILE, *, is_input: bool = True) -> bytes:
    """A file's bytes. No output may then replace it, unless it is not an input. Raises `BadInput`."""
    if is_input:
        note_inputs([path])
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise bad_input(path, None, message("this is a folder; give the path of a file"))
        regular = stat.S_ISREG(status.st_mode)  # a pipe or a device does not know its size
        with path.open("rb", buffering=0 if regular else -1) as file:
            data = file.read(-1 if regular else largest + 1) if status.st_size <= largest else None
    except FileNotFoundError:
        siblings = (sibling.name for sibling in children_of(path.parent))
        raise bad_input(path, None, suggest(message("there is no such file"), path.name, siblings)) from None
    except (OSError, ValueError) as error:
        raise unusable(path, error) from None
    if data is None or len(data) > largest:
        raise too_large(path, largest)
    return data


def too_large(file: Path | str, largest: int) -> BadInput:
    return bad_input(file, None, message("the file is past the limit of {limit} MiB", limit=largest >> 20))


def unusable(path: Path, error: OSError | ValueError) -> BadInput:
    """The system's refusal to read or write, as a problem with that file."""
    reason = getattr(error, "strerror", None) or str(error)
    return bad_input(path, None, message("the system says: {reason}", reason=reason))


@contextmanager
def blaming_file(path: Path) -> Iterator[None]:
    """Turn an `OSError` within the block into a problem with this file."""
    try:
        yield
    except OSError as error:
        raise unusable(path, error) from None


def decode(data: bytes, file: str) -> str:
    """Unicode in any of its forms is read. Older encodings cannot be told apart safely, and are refused."""
    try:
        text = _unix_lines(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError as error:
        line = _unix_lines(error.object[: error.start].decode(error.encoding, "replace")).count("\n") + 1
        trouble = message(
            "the file's encoding is not UTF-8 or UTF-16 (it may be GBK, Big5, Shift-JIS or Windows-125x); "
            "save it as UTF-8"
        )
        raise bad_input(file, line, trouble) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise bad_input(file, line, message("this is not text in a known encoding; it holds a zero byte"))
    return text.lstrip("\ufeff").removesuffix("\x1a")


def _unix_lines(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
