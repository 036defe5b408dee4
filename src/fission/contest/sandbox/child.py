"""Starts a bot or a compiler, confined or not, so that nothing of it is left when its runner ends."""

import os
import site
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from fission.contest.sandbox import launcher, macos, toolchains
from fission.contest.sandbox.policy import Policy
from fission.core.problems import BadInput, Message, bad_input, message
from fission.files.folders import PACKAGE, cache_folder
from fission.files.text import blaming_file

#: A shell that waits for its input to close, as it does however the runner ends, and then clears up.
_JANITOR = """
read group; read _
[ -z "$group" ] || kill -s KILL -- "-$group"
[ -z "$1" ] || command -p rm -rf -- "$1" || { command -p chmod -R u+rwx "$1"; command -p rm -rf -- "$1"; }
"""


class Rights(NamedTuple):
    """What a confined process gets, besides its language and a new scratch folder."""

    readable: Sequence[Path] = ()
    writable: Sequence[Path] = ()
    hidden: Sequence[str] = ()  # real paths that it must not be able to read
    mirrored: Path | None = None  # a folder whose files appear in the scratch folder, where it then runs


class Child(NamedTuple):
    process: subprocess.Popen[bytes]
    scratch: Path | None


class _Start(NamedTuple):
    words: list[str]
    folder: Path | None
    environment: dict[str, str]
    steps: list[Callable[[], None]]  # for the child to take before it becomes the program


@contextmanager
def started(
    words: list[str],
    folder: Path | None,
    rights: Rights | None,
    settings: Mapping[str, str],
    log: IO[bytes] | int,
    wrap: Sequence[str] = (),
    on_birth: Callable[[], None] | None = None,
) -> Iterator[Child]:
    """Run a command with `settings` added to its environment. Without `rights` it has the user's own.

    Raises `OSError` if it does not start, and `BadInput` if it cannot be confined.
    """
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("FISSION_")}
    start = _Start([*wrap, *words], folder, inherited | dict(settings), [])
    scratch = _new_scratch_folder() if rights else None
    with _janitor(scratch) as entrust:
        if rights and scratch:
            policy, folder = _policy(rights, scratch), _working_folder(folder, rights.mirrored, scratch)
            kept = {name: value for name, value in inherited.items() if toolchains.is_harmless(name)}
            settings = _with_scratch(settings, scratch)
            if wrap:
                inner = launcher.command(policy, words, folder, settings, sorted(inherited.keys() - kept))
                start = _Start([*wrap, *inner], None, start.environment, [])
            else:
                start = _confined(policy, words, folder, kept | settings)
        process = _spawn(start, log, on_birth)
        entrust(process.pid)
        try:
            yield Child(process, scratch)
        finally:
            process.kill()
            process.wait()
            for pipe in filter(None, (process.stdin, process.stdout)):
                with suppress(OSError):
                    pipe.close()


def _confined(policy: Policy, words: list[str], folder: Path, environment: dict[str, str]) -> _Start:
    if sys.platform == "linux":
        from fission.contest.sandbox import linux

        return _Start(words, folder, environment, [partial(linux.restrict, policy)])
    else:  # noqa: RET505 (which tells mypy that this is for another system)
        return _Start(macos.command(policy, words), folder, environment, [])


def _spawn(
    start: _Start, log: IO[bytes] | int, on_birth: Callable[[], None] | None
) -> subprocess.Popen[bytes]:
    steps = [on_birth, *start.steps] if on_birth else start.steps
    try:
        return subprocess.Popen(
            start.words,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            cwd=start.folder,
            env=start.environment,
            start_new_session=True,
            preexec_fn=(lambda: [step() for step in steps]) if steps else None,
        )
    except subprocess.SubprocessError:  # a step failed
        raise cannot_confine(message("the kernel refused the rules")) from None


@contextmanager
def _janitor(scratch: Path | None) -> Iterator[Callable[[int], object]]:
    """Yield a function that names the process group which is to be killed, before `scratch` is removed."""
    if os.name != "posix":
        yield lambda group: None
        return
    with subprocess.Popen(
        ["/bin/sh", "-c", _JANITOR, "janitor", scratch or ""],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as shell:
        orders = shell.stdin
        assert orders
        yield lambda group: orders.write(b"%d\n" % group)


def _new_scratch_folder() -> Path:
    parent = cache_folder() / "scratch"
    with blaming_file(parent):
        parent.mkdir(parents=True, exist_ok=True)
        return Path(tempfile.mkdtemp(dir=parent)).resolve()


def _working_folder(folder: Path | None, mirrored: Path | None, scratch: Path) -> Path:
    """Where a process runs. Links stand for the mirrored files, so that it can write beside them."""
    if not mirrored:
        return folder or Path()
    with blaming_file(scratch):
        for parent, _, names in os.walk(mirrored):
            (twin := scratch / Path(parent).relative_to(mirrored)).mkdir(exist_ok=True)
            for name in names:
                (twin / name).symlink_to(Path(parent, name))
    return scratch / (folder or mirrored).relative_to(mirrored)


def _with_scratch(settings: Mapping[str, str], scratch: Path) -> dict[str, str]:
    """Point each language's home and temporary folder at the scratch folder."""
    java = f'{settings.get("JAVA_TOOL_OPTIONS", "")} -Djava.io.tmpdir="{scratch}" -Duser.home="{scratch}"'
    folders = {"HOME": str(scratch), "TMPDIR": str(scratch), "PYTHONUSERBASE": site.getuserbase()}
    folders["OPENSSL_CONF"] = os.devnull  # Node stops if it may not read its own, as under conda
    return {**settings, **folders, "JAVA_TOOL_OPTIONS": java.strip()}


def _policy(rights: Rights, scratch: Path) -> Policy:
    readable = toolchains.standard_paths() | toolchains.real_paths(rights.readable)
    for hidden in [*map(Path, rights.hidden), scratch.parent]:
        if exposing := readable.intersection(map(str, hidden.parents)):
            exposed = message(
                "a bot may read all of {folder}, and so could read {path}; keep the two apart",
                folder=min(exposing),
                path=hidden,
            )
            raise cannot_confine(exposed)
    writable = toolchains.real_paths([*rights.writable, scratch, os.devnull])
    return Policy(sorted(readable), sorted(writable), [str(PACKAGE.parent.resolve())])


def cannot_confine(reason: Message) -> BadInput:
    trouble = message(
        "bots cannot be confined: {reason}. With --unconfined they run with all of your own rights",
        reason=reason,
    )
    return bad_input("fission", None, trouble)
