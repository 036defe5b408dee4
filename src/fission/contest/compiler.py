"""Turns a C++ entry into a program."""

import os
import re
import shlex
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path

from fission.contest.process_tree import kill_group
from fission.core.problems import BadInput, Problem, bad_input, message
from fission.core.text import printable

_HEADER = Path(__file__).with_name("cave.hpp")
_FLAGS = ["-std=c++17", "-O2", "-w", "-fpermissive", "-include", str(_HEADER), "-I", str(_HEADER.parent)]
_SECONDS = 120
_MOST_ERRORS = 20
#: What a list of statements can use without including it.
_LIBRARIES = (
    "array bitset cassert climits cmath cstdint cstring ctime deque functional iomanip limits list numeric "
    "queue random set sstream stack tuple unordered_map unordered_set"
)
#: What the compiler is told to call the entry.
_ENTRY = "<entry>"
_NOT_CODE = re.compile(r"""//[^\n]*|/\*.*?\*/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'""", re.DOTALL)
_INCLUDE = re.compile(r"^[ \t]*#[ \t]*include.*$", re.MULTILINE)
_ERROR = re.compile(r"^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)", re.MULTILINE)


class DoesNotCompile(BadInput):
    """The entrant's fault, and not the machine's."""


def compiled(entry: Path, name: str, folder: Path) -> Path:
    """The program, which is kept in `folder`. `name` is the entry's in errors. Raises `BadInput`."""
    program = folder / f"bot-{sha256(_HEADER.read_bytes()).hexdigest()[:8]}.exe"
    if program.exists():
        return program
    draft, source = folder / "draft.exe", entry.read_bytes().decode()
    command = [*_compiler(name), *_FLAGS, "-iquote", ".", "-o", str(draft), "-x", "c++", "-"]
    try:
        status, output = _run(command, _as_program(source), entry.parent)
    except subprocess.TimeoutExpired:
        slow = message("it did not compile within {seconds} s", seconds=_SECONDS)
        raise DoesNotCompile(Problem(name, None, slow)) from None
    if status:
        raise DoesNotCompile(*_errors(output, name, source.rstrip().count("\n") + 1))
    return draft.replace(program)


def _compiler(name: str) -> list[str]:
    chosen = shlex.split(os.environ.get("CXX", ""))
    for program, *options in [chosen] if chosen else [["c++"], ["g++"], ["clang++"]]:
        if found := shutil.which(program):
            return [str(Path(found).absolute()), *options]
    raise bad_input(name, None, message("a C++ bot needs a compiler; install g++ or clang++, or set CXX"))


def _run(command: list[str], source: str, folder: Path) -> tuple[int, str]:
    """A compiler is several processes, and none of them outlives a timeout or Ctrl-C."""
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=folder,
        env=os.environ | {"LC_ALL": "C"},
        start_new_session=True,
    ) as process:
        try:
            output = process.communicate(source.encode(), _SECONDS)[0]
        except BaseException:
            kill_group(process.pid)
            process.kill()
            raise
    return process.returncode, output.decode(errors="replace")


def _as_program(source: str) -> str:
    """A list of statements is put inside `main`. Either way the compiler counts the entry's own lines."""

    def from_line(number: int) -> str:
        return f'#line {number} "{_ENTRY}"'

    if re.search(r"\bmain\s*\(", _NOT_CODE.sub("", source)):
        return f"{from_line(1)}\n{source}"
    lines = [*(f"#include <{name}>" for name in _LIBRARIES.split()), "using namespace std;"]
    for number, line in enumerate(source.split("\n"), 1):
        if _INCLUDE.match(line):
            lines += [from_line(number), line]
    return "\n".join([*lines, "int main() {", from_line(1), _INCLUDE.sub("", source).rstrip(), "}\n"])


def _errors(output: str, name: str, last_line: int) -> list[Problem]:
    def problem(file: str, line: int | None, reason: str) -> Problem:
        return Problem(file, line, message("it does not compile: {reason}", reason=printable(reason)))

    found = [
        problem(name, min(int(line), last_line), reason)
        if file == _ENTRY
        else problem(str(Path(name).parent / file), int(line), reason)
        for file, line, reason in _ERROR.findall(output)[:_MOST_ERRORS]
    ]
    return found or [problem(name, None, output.strip()[-400:].replace("\n", " "))]
