"""The files and variables that languages need, which every confined process is given."""

import os
import re
import shutil
import site
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from glob import glob
from pathlib import Path

from fission.files.folders import PACKAGE

#: Programs, libraries and their settings. Not all of /usr or /etc: people keep work and secrets there.
_SYSTEM = """
    /bin /sbin /lib* /usr/bin /usr/sbin /usr/lib* /usr/include /usr/share /usr/*-linux-*
    /usr/local/bin /usr/local/lib* /usr/local/include /nix/store /snap /home/linuxbrew/.linuxbrew/Cellar
    /etc/ld.so.cache /etc/ld-musl-* /etc/localtime /etc/java* /etc/python3* /etc/perl /etc/crypto-policies
    /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf
    /dev/random /dev/urandom /dev/zero /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu
    /System/Library /System/Volumes/Preboot/Cryptexes /Library/Apple /Library/Developer/CommandLineTools
    /Library/Java /Applications/Xcode*.app /opt/homebrew/Cellar /usr/local/Cellar /opt/local/lib
    /opt/homebrew/etc/openssl*/openssl.cnf /usr/local/etc/openssl*/openssl.cnf /private/var/db/timezone
"""
#: What lies beside the `bin` of a language that is installed in a folder of its own.
_INSTALLED = "bin lib lib64 libexec include jre conf/security Python pyvenv.cfg *-linux-*"
_INTERPRETERS = re.compile(
    r"(python|pypy|node|deno|bun|ruby|perl|php|lua|luajit|julia|Rscript|bash|zsh)[\d.]*"
)
_VARIABLES = re.compile(
    r"PATH|LANG|LC_[A-Z]+|TZ|LD_LIBRARY_PATH|PYTHONPATH|JAVA_HOME|DEVELOPER_DIR|SDKROOT|PYENV_VERSION"
    r"|(OMP|OPENBLAS|MKL)_NUM_THREADS"
)


def is_harmless(variable: str) -> bool:
    """Whether an environment variable is known to hold no secret."""
    return bool(_VARIABLES.fullmatch(variable))


@cache
def standard_paths() -> frozenset[str]:
    """The system's languages, and this Python with its packages."""
    system = [path for pattern in _SYSTEM.split() for path in glob(pattern)]  # noqa: PTH207
    packages = [path for path in sys.path if Path(path).name in ("site-packages", "dist-packages")]
    python = [sysconfig.get_path("stdlib"), *site.getsitepackages(), *packages, str(PACKAGE)]
    return real_paths([*system, *python, *installation_of(sys.executable), *_folders_in("LD_LIBRARY_PATH")])


def installation_of(program: str) -> list[Path]:
    """A program, and what lies beside its `bin` if it has a folder of its own."""
    if not (found := shutil.which(program)):
        return []
    paths = [Path(found).resolve()]
    for folder in (Path(found).absolute().parent, paths[0].parent):
        if folder.parent in (Path("/"), Path("/usr"), Path.home(), Path.home() / ".local"):
            continue
        if folder.name == "bin":
            paths += [path for pattern in _INSTALLED.split() for path in folder.parent.glob(pattern)]
        elif folder.name == "shims":  # of pyenv and its kin
            paths.append(folder.parent)
    return paths


def language_of(script: bytes) -> str | None:
    """The program on a `#!` line, as it is written there, if it is a known language."""
    first = os.fsdecode(script.partition(b"\n")[0][:256])
    words = [word for word in first[2:].split() if not re.search(r"^-|=|/env$", word)]
    return (
        words[0]
        if first.startswith("#!") and words and _INTERPRETERS.fullmatch(Path(words[0]).name)
        else None
    )


def interpreter_of(script: bytes) -> str | None:
    """The program on a `#!` line, if it is a known language on the path: an entrant writes that line."""
    if not (asked := language_of(script)):
        return None
    found = (shutil.which(Path(asked).name, path=folder) for folder in _folders_in("PATH"))
    return next((path for path in found if path and asked in (path, Path(path).name)), None)


def real_paths(paths: Iterable[str | Path]) -> frozenset[str]:
    return frozenset(os.path.realpath(path) for path in paths if os.path.exists(path))  # noqa: PTH110


def _folders_in(variable: str) -> list[str]:
    return [path for path in os.environ.get(variable, "").split(os.pathsep) if Path(path).is_absolute()]
