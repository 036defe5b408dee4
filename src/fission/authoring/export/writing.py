"""Writes a site into a folder or a zip. Only what an earlier export wrote is ever replaced or deleted."""

import io
import os
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec

from fission.core.problems import bad_input, message
from fission.files.text import is_file, read_bytes, unusable
from fission.files.writing import write_atomically, write_output

#: Lists the files of an export, each with the digests of what it may hold.
RECORD = "fission-export.json"


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def write_site(out: Path, files: Mapping[str, bytes]) -> None:
    """Raises `BadInput`."""
    digests = {name: [sha256(data).hexdigest()] for name, data in files.items()}
    try:
        if out.suffix.casefold() == ".zip":
            _write_zip(out, {**files, RECORD: msgspec.json.encode(digests)})
        else:
            _write_folder(out, files, digests)
    except OSError as error:
        raise unusable(out, error) from None


def _in_the_way(path: Path) -> Exception:
    return bad_input(
        path,
        None,
        message("export did not write this, so it is left as it is; move it, or name another --out"),
    )


def _write_zip(out: Path, files: Mapping[str, bytes]) -> None:
    if (
        is_file(out)
        and out.stat().st_size
        and not (zipfile.is_zipfile(out) and zipfile.Path(out, RECORD).exists())
    ):
        raise _in_the_way(out)
    write_output(out, zipped(files))


def _write_folder(out: Path, files: Mapping[str, bytes], digests: dict[str, list[str]]) -> None:
    earlier = _recorded(out)
    both = {name: [*earlier.get(name, []), *digests.get(name, [])] for name in {*earlier, *digests}}
    ours = {name for name in both if _holds(out, name, both[name])}
    for name in files:
        if name not in ours and os.path.lexists(out / name):
            raise _in_the_way(out / name)
    # Recorded first, so that an export that is cut short leaves nothing unaccounted for.
    write_atomically(out / RECORD, msgspec.json.encode(both), keep_previous=False)
    for name, data in files.items():
        if not _holds(out, name, digests[name]):
            write_atomically(out / name, data, keep_previous=False)
    for name in ours - files.keys():
        (out / name).unlink()
        with suppress(OSError):  # it holds something else
            (out / name).parent.rmdir()
    write_atomically(out / RECORD, msgspec.json.encode(digests), keep_previous=False)


def _recorded(out: Path) -> dict[str, list[str]]:
    if not os.path.lexists(out / RECORD):
        return {}
    try:
        return msgspec.json.decode(read_bytes(out / RECORD), type=dict[str, list[str]])
    except (msgspec.DecodeError, RecursionError, UnicodeDecodeError):
        raise _in_the_way(out / RECORD) from None


def _holds(out: Path, name: str, digests: list[str]) -> bool:
    """Whether an ordinary file inside the folder is as an export left it."""
    path = out.resolve() / name
    inside = is_file(path) and path.resolve() == path and path.is_relative_to(out.resolve())
    return inside and sha256(path.read_bytes()).hexdigest() in digests
