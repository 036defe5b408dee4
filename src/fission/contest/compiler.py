"""Turns a C++ entry into a program, and runs any compiler."""

import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from fission.contest.cpp_sources import bodies_of, include_folders
from fission.contest.sandbox.child import Rights, started
from fission.contest.sandbox.trials import files_of_tool
from fission.contest.sources import Files, as_text, bare_code, has_main
from fission.core.problems import BadInput, Problem, bad_input, message
from fission.core.text import printable
from fission.files.text import decode, is_file

_HEADER = Path(__file__).with_name("cave.hpp")
_FLAGS = ["-std=c++17", "-O2", "-w", "-fpermissive"]
_SECONDS = 120
_MOST_ERRORS = 20
_KILLED = (-9, -15)
_PLAIN_QUOTES = str.maketrans("‘’", "''")
#: What a list of statements can use without including it.
_LIBRARIES = (
    "array bitset cassert climits cmath cstdint cstring ctime deque functional iomanip limits list numeric "
    "queue random set sstream stack tuple unordered_map unordered_set"
)
#: What the compiler is told to call the entry.
_ENTRY = "<entry>"
#: Any working compiler of C++17 builds this.
_SOUND_PROGRAM = "#include <new>\nnamespace a::b { inline int *c = new int; }\nint main() {}\n"
#: How a compiler says that one of its parts was killed.
_STOPPED = re.compile(
    r"^[\w+./-]+: (?:fatal )?error: (?:unable to execute command: )?(?:Killed|Terminated)\b.*",
    re.MULTILINE,
)
_INCLUDE = re.compile(r"^[ \t]*#[ \t]*include.*$", re.MULTILINE)
_ERROR = re.compile(r"^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)", re.MULTILINE)


class BrokenEntry(BadInput):
    """The entrant's fault, and not the machine's."""


def compiled(sources: Files, label: Path, folder: Path, rights: Rights | None) -> list[str]:
    """The command that runs the first of the sources, which errors call `label`. It is kept in `folder`.

    Raises `BrokenEntry` or `BadInput`.
    """
    program = folder / f"bot-{sha256(_HEADER.read_bytes()).hexdigest()[:8]}.exe"
    if program.exists():
        return [str(program)]
    entry, data = next(iter(sources.items()))
    draft, source, compiler = new_draft(folder), source_text(data, label), _compiler(label)

    def near(path: Path) -> str:
        return os.path.join(os.curdir, os.path.relpath(path, entry.parent))  # noqa: PTH118

    def build(text: str, *words: str) -> str | None:
        command = [*compiler, *_FLAGS, "-o", str(draft / program.name), *words, "-x", "c++", "-"]
        return run_compiler(command, text, entry.parent, label, rights, draft)

    def place(file: str, line: int) -> tuple[Path, int]:
        last_line = source.rstrip().count("\n") + 1
        return (label, min(line, last_line)) if file == _ENTRY else (label.parent / file, line)

    options = [] if writes_protocol(sources) else ["-include", str(_HEADER), "-I", str(_HEADER.parent)]
    options += ["-iquote", ".", *(f"-idirafter{near(each)}" for each in include_folders(sources))]
    sure, spare = bodies_of(sources)
    output = build(_as_program(source), *options, *map(near, sure))
    if output and spare and not has_located_error(output):  # the linker lacks what they may define
        output = build(_as_program(source), *options, *map(near, sure + spare))
    if output:
        if failure := build(_SOUND_PROGRAM):
            raise failed_trial(label, compiler[0], failure)
        raise compile_errors(output, label, place)
    (draft / program.name).chmod(0o755)  # which a confined linker cannot do
    return [str((draft / program.name).replace(program))]


def new_draft(folder: Path) -> Path:
    """An empty folder for a compiler to write in."""
    shutil.rmtree(draft := folder / "draft", ignore_errors=True)
    draft.mkdir()
    return draft


def writes_protocol(sources: Files) -> bool:
    """Whether a C++ program writes the protocol's words itself, and so must keep its standard streams."""
    text = "\n".join(as_text(data) for path, data in sources.items() if path.name != _HEADER.name)
    code = bare_code(text)
    defines_leave = re.search(r"\b(void|bool|int|auto)\s+leave\s*\(", code)
    uses_client = _HEADER.name in text or (re.search(r"\bleave\s*\(", code) and not defines_leave)
    return '"leave' in text and has_main(text) and not uses_client


def source_text(data: bytes, label: Path) -> str:
    """A source file as text. Raises `BrokenEntry` unless it is in Unicode."""
    try:
        return decode(data, str(label))
    except BadInput as error:
        raise BrokenEntry(*error.problems) from None


def tool(program: str, bot: str | Path) -> str:
    """The path of a program that a bot needs. Raises `BadInput` if it is not installed."""
    if not (found := shutil.which(program)):
        missing = message("this bot needs {program}; install it, or put it on the path", program=program)
        raise bad_input(bot, None, missing)
    return str(Path(found).absolute())


def _chosen_compiler() -> list[str]:
    return shlex.split(os.environ.get("CXX", ""))


def _compiler(label: Path) -> list[str]:
    chosen = _chosen_compiler()
    for program, *options in [chosen] if chosen else [["c++"], ["g++"], ["clang++"]]:
        if found := shutil.which(program):
            return [str(Path(found).absolute()), *options]
    raise bad_input(label, None, message("a C++ bot needs a compiler; install g++ or clang++, or set CXX"))


def run_compiler(
    command: list[str], source: str, folder: Path, label: Path, rights: Rights | None, draft: Path
) -> str | None:
    """What a compiler printed, if it failed. It reads no more than the bot may, and writes in `draft`."""
    if rights:
        scripts = [Path(word) for word in _chosen_compiler() if is_file(word)]
        readable = [*rights.readable, *files_of_tool(command[0]), *scripts]
        rights = Rights(readable, [draft], rights.hidden)
    settings = {"LC_ALL": "C.UTF-8", "LANGUAGE": "C"}
    with started(command, folder, rights, settings, subprocess.STDOUT) as (process, _):
        try:
            output = process.communicate(source.encode(), _SECONDS)[0]
        except subprocess.TimeoutExpired:
            slow = message("it did not compile within {seconds} s", seconds=_SECONDS)
            raise BrokenEntry(Problem(str(label), None, slow)) from None
    said = output.decode(errors="replace").translate(_PLAIN_QUOTES) + "\n"
    if process.returncode and (process.returncode in _KILLED or _STOPPED.search(said)):
        raise bad_input(label, None, message("its compiler was killed, perhaps for lack of memory"))
    return said if process.returncode else None


def failed_trial(bot: str | Path, program: str, output: str) -> BadInput:
    """For a compiler or a runtime that fails with a sound program too."""
    lines = [line for line in output.splitlines() if line.strip()]
    reason = next((line for line in lines if "error" in line.casefold()), lines[-1] if lines else "")
    unfit = message(
        "this is no fault of the bot, but {program} does not work here: {reason}",
        program=program,
        reason=printable(reason.strip()[:200]),
    )
    return bad_input(bot, None, unfit)


def _as_program(source: str) -> str:
    """A list of statements is put inside `main`. Either way the compiler counts the entry's own lines."""

    def from_line(number: int) -> str:
        return f'#line {number} "{_ENTRY}"'

    if has_main(source):
        return f"{from_line(1)}\n{source}"
    lines = [*(f"#include <{name}>" for name in _LIBRARIES.split()), "using namespace std;"]
    for number, line in enumerate(source.split("\n"), 1):
        if _INCLUDE.match(line):
            lines += [from_line(number), line]
    return "\n".join([*lines, "int main() {", from_line(1), _INCLUDE.sub("", source).rstrip(), "}\n"])


def has_located_error(output: str) -> bool:
    return bool(_ERROR.search(output))


def compile_errors(output: str, label: Path, place: Callable[[str, int], tuple[Path, int]]) -> BrokenEntry:
    """`place` turns the compiler's file and line into the entrant's."""

    def problem(file: Path, line: int | None, reason: str) -> Problem:
        return Problem(str(file), line, message("it does not compile: {reason}", reason=printable(reason)))

    errors = _ERROR.findall(output)[:_MOST_ERRORS]
    found = [problem(*place(file, int(line)), reason) for file, line, reason in errors]
    return BrokenEntry(*found or [problem(label, None, output.strip()[-400:].replace("\n", " "))])
