"""Writes a site into a folder or a zip. Only what an earlier export wrote is ever replaced or deleted."""

import io
import os
import time
import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from fission.core.problems import BadInput, Problem, bad_input, message
from fission.files.json_files import blaming_values, check_version, parse_json
from fission.files.text import blaming_file, decode, is_file, read_bytes, unusable
from fission.files.writing import write_atomically, write_output
from fission.session.migrations.exports import to_version_2

RECORD = "fission-export.json"
FORMAT, VERSION = "fission-export", 2
#: The most files that itch.io takes in a zip.
_MOST_ON_ITCH = 1000


class Record(Struct, frozen=True, kw_only=True):
    """`fission-export.json`, in which an export lists what it wrote."""

    format: str = FORMAT
    version: int = VERSION
    title: str = ""
    work_id: str = ""
    files: dict[str, list[str]] = {}  # each with the digests of what it may hold


def parse_record(data: bytes, file: str) -> Record:
    """Read a record of any version. Raises `BadInput`."""
    fields = to_version_2(parse_json(text := decode(data, file), file))
    check_version(fields, FORMAT, VERSION, file)
    with blaming_values(text, file):
        return msgspec.convert(fields, Record)


def zipped(
    files: Mapping[str, bytes],
    dated: tuple[int, int, int, int, int, int] = (1980, 1, 1, 0, 0, 0),
    method: int = zipfile.ZIP_DEFLATED,
) -> bytes:
    """The same files and date always give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name, dated)
            member.external_attr = 0o100644 << 16
            archive.writestr(member, data, method)
    return packed.getvalue()


def last_export(out: Path) -> Record:
    """The record of the export that is at `out`, or an empty one. Raises `BadInput`."""
    if not _is_zip(out):
        if os.path.lexists(record := out / RECORD) and not is_file(record):
            raise _in_the_way(record)
        return parse_record(read_bytes(record), str(record)) if is_file(record) else Record()
    try:
        if not (is_file(out) and out.stat().st_size):
            return Record()
        with zipfile.ZipFile(out) as archive:
            return parse_record(archive.read(RECORD), str(out / RECORD))
    except OSError as error:
        raise unusable(out, error) from None
    except (zipfile.BadZipFile, zlib.error, KeyError, RuntimeError):
        raise _in_the_way(out) from None


def write_site(out: Path, files: Mapping[str, bytes], title: str = "", work_id: str = "") -> list[Problem]:
    """Write the files with their record, and return any warnings. Raises `BadInput`."""
    digests = {name: [sha256(data).hexdigest()] for name, data in files.items()}
    earlier, record = last_export(out), Record(title=title, work_id=work_id, files=digests)
    with blaming_file(out):
        if _is_zip(out):
            # A host that unpacks the zip tells browsers by these dates whether their copies are out of date.
            write_output(out, zipped({**files, RECORD: msgspec.json.encode(record)}, time.gmtime()[:6]))
        else:
            _write_folder(out, files, earlier, record)
    too_many = message(
        "this zip has {count} files, and itch.io takes at most {limit}; use fewer pictures and sounds, "
        "or another host",
        count=len(files) + 1,
        limit=_MOST_ON_ITCH,
    )
    return [Problem(str(out), None, too_many)] if _is_zip(out) and len(files) >= _MOST_ON_ITCH else []


def _is_zip(out: Path) -> bool:
    return out.suffix.casefold() == ".zip"


def _in_the_way(path: Path) -> BadInput:
    trouble = message("export did not write this, so it is left as it is; move it, or name another --out")
    return bad_input(path, None, trouble)


def _write_folder(out: Path, files: Mapping[str, bytes], earlier: Record, record: Record) -> None:
    both = earlier.files | {name: earlier.files.get(name, []) + new for name, new in record.files.items()}
    ours = {name for name in both if _holds(out, name, both[name])}
    for name in files:
        if name not in ours and os.path.lexists(out / name):
            raise _in_the_way(out / name)
    # Recorded first, so that an export that is cut short leaves nothing unaccounted for.
    write_atomically(out / RECORD, msgspec.json.encode(replace(record, files=both)), keep_previous=False)
    for name, data in files.items():
        if not _holds(out, name, record.files[name]):
            write_atomically(out / name, data, keep_previous=False)
    for name in ours - files.keys():
        (out / name).unlink()
        with suppress(OSError):  # it holds something else
            (out / name).parent.rmdir()
    write_atomically(out / RECORD, msgspec.json.encode(record), keep_previous=False)


def _holds(out: Path, name: str, digests: list[str]) -> bool:
    """Whether an ordinary file inside the folder is as an export left it. Git may have changed line ends."""
    path = out.resolve() / name
    if not (is_file(path) and path.resolve() == path and path.is_relative_to(out.resolve())):
        return False
    unix = (data := path.read_bytes()).replace(b"\r\n", b"\n")
    return any(sha256(each).hexdigest() in digests for each in (data, unix, unix.replace(b"\n", b"\r\n")))
