"""A bot that is given as a command, or as a script for the system to start."""

import os
import re
import shlex
import shutil
from contextlib import suppress
from pathlib import Path

from fission.contest.compiler import tool
from fission.contest.recognition import is_program
from fission.contest.sandbox import toolchains
from fission.contest.sources import LARGEST_FILE, Files, in_full
from fission.core.problems import bad_input, message
from fission.files.text import is_file, read_bytes

#: What a launcher script is likely to start.
_RUNTIMES = ("python3", "node", "java")


def as_command(name: str) -> list[str]:
    """The words of a bot's name, if the first is a program."""
    with suppress(ValueError):
        if (words := shlex.split(name, posix=os.name == "posix")) and shutil.which(words[0]):
            return words
    return []


def files_named(command: list[str]) -> Files:
    """An interpreter that is on the path stays behind, and so does a file that is too large to ship."""
    program, *arguments = command
    words = arguments if arguments and shutil.which(Path(program).name) else command
    paths = [in_full(word) for word in words if is_file(word)]
    return {path: read_bytes(path, LARGEST_FILE) for path in paths if path.stat().st_size <= LARGEST_FILE}


def paths_named(command: list[str]) -> list[Path]:
    """Every file and folder that a command names, in a word of its own or in a list such as a class path."""
    parts = [part for word in command for part in (word, *word.split(os.pathsep))]
    return [in_full(part) for part in parts if os.path.exists(part)]  # noqa: PTH110 (which never raises)


def languages_of(command: list[str], script: bytes) -> list[Path]:
    """The files of the programs that a command names, or that a script may start."""
    programs = filter(None, [*command, toolchains.interpreter_of(script), *_RUNTIMES])
    return [path for program in programs for path in toolchains.installation_of(program)]


def check_interpreter(name: str, script: str) -> None:
    """Raise `BadInput` if a `#!` line asks for a known language that this machine lacks."""
    if (asked := toolchains.language_of(script.encode(errors="replace"))) and not is_file(asked):
        tool(Path(asked).name, name)


def check_script(name: str, source: bytes, runnable: bool) -> None:
    """Refuse, with `BadInput`, a file that the system could not start."""
    if re.match(rb"#![^\n]*\r", source):
        raise bad_input(name, 1, message("it has Windows line ends (CRLF); save it with Unix ones (LF)"))
    if not runnable and not is_program(Path(name), source):
        fix = message("this cannot be run; hand in a .py, .cpp, .js or .java file, a folder or a zip")
        raise bad_input(name, None, fix)
