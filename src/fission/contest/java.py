"""Turns a Java entry into classes. Its files may have any names."""

import os
import re
from hashlib import sha256
from pathlib import Path

from fission.contest.compiler import (
    BrokenEntry,
    compile_errors,
    failed_trial,
    has_located_error,
    new_draft,
    run_compiler,
    source_text,
    tool,
)
from fission.contest.jars import read_jar
from fission.contest.java_sources import outline_of, source_root
from fission.contest.recognition import is_client
from fission.contest.sandbox.child import Rights
from fission.contest.sources import JAVA_TYPE, Files, as_text, bare_code, kind_of, outer_blocks
from fission.core.problems import Problem, message

_CLIENT = Path(__file__).with_name("Cave.java")
_FLAGS = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1"]
_PUBLIC_TYPE = re.compile(r"\bpublic\s+(?:(?:final|abstract|sealed)\s+)*" + JAVA_TYPE.pattern)
_PACKAGE_LINE = re.compile(r"\A(?:\s|//[^\n]*+|/\*.*?\*/)*+package\s+[\w.]+\s*;|\A", re.DOTALL)
_CLIENT_IMPORT = re.compile(r"\bimport\s+(?:static\s+)?([\w.]+)\.Cave\b")


def compiled(
    sources: Files, resources: list[Path], label: Path, folder: Path, rights: Rights | None
) -> list[str]:
    """The command that runs the first of the sources. Raises `BrokenEntry` or `BadInput`."""
    entry, data = next(iter(sources.items()))
    java, javac = tool("java", label), tool("javac", label)
    jars = {path: data for path, data in sources.items() if kind_of(path) == "jar"}
    made_by = sha256(_CLIENT.read_bytes() + os.fsencode(os.path.realpath(javac))).hexdigest()[:8]
    if not (classes := folder / f"classes-{made_by}").exists():
        texts = {}  # by what a message calls each file
        for path in (each for each in sources if each not in jars):
            shown = label if path == entry else label.parent / os.path.relpath(path, entry.parent)
            texts[shown] = source_text(sources[path], shown)
        if not any(name == "Cave" for jar in jars.values() for _, name in read_jar(jar).classes):
            texts = _with_client(texts, label)
        users_own = [] if rights else os.environ.get("CLASSPATH", "").split(os.pathsep)
        command = [javac, *_FLAGS, "-cp", _joined(["classes", *jars, *users_own]), "-d", "classes"]
        _compile(command, texts, label, new_draft(folder), rights).rename(classes)
    if not (main := _main_class(data)):
        raise BrokenEntry(
            Problem(str(label), None, message("it needs public static void main(String[] args)"))
        )
    return [java, "-cp", _joined([classes, *jars, *resources, source_root(entry, data)]), main]


def _joined(paths: list[Path | str]) -> str:
    return os.pathsep.join(map(str, paths))


def _with_client(texts: dict[Path, str], label: Path) -> dict[Path, str]:
    """Add our client if it is used. No package can see the default one, so it moves to where it is needed."""
    outlines = {path: outline_of(text.encode()) for path, text in texts.items()}
    users = {path: each.package for path, each in outlines.items() if "Cave" in each.used}
    own = [path for path, text in texts.items() if "Cave" in JAVA_TYPE.findall(bare_code(text))]
    if not users or any(outlines[path].package or not is_client(texts[path].encode()) for path in own):
        return texts
    imported = [name for path in users for name in _CLIENT_IMPORT.findall(bare_code(texts[path]))]
    home = next(filter(None, [*imported, *users.values()]), "")
    client = own[0] if own else label.with_name(_CLIENT.name)
    texts = {client: _CLIENT.read_text(encoding="utf-8")} | texts
    if home:  # no line is added, so that errors keep their numbers
        texts[client] = f"package {home}; {texts[client]}"
        for path in (path for path, package in users.items() if package != home):
            texts[path] = _PACKAGE_LINE.sub(rf"\g<0>import {home}.Cave; ", texts[path], count=1)
    return texts


def _compile(
    command: list[str], texts: dict[Path, str], label: Path, draft: Path, rights: Rights | None
) -> Path:
    """Each source is copied to a folder of its own, under the name that `javac` insists on."""
    (draft / "classes").mkdir()
    labels = {}
    for number, (shown, text) in enumerate(texts.items()):
        outline = "\n".join(head for head, _ in outer_blocks(bare_code(text)))
        name = next(iter(_PUBLIC_TYPE.findall(outline) or JAVA_TYPE.findall(outline)), "Bot")
        labels[copy := f"{number}/{name[:100]}.java"] = shown
        (draft / copy).parent.mkdir(parents=True)
        (draft / copy).write_text(text, encoding="utf-8")
    if output := run_compiler([*command, *labels], "", draft, label, rights, draft):
        if not has_located_error(output):
            (draft / "Sound.java").write_text("class Sound {}", encoding="utf-8")
            trial = [command[0], *_FLAGS, "Sound.java"]
            if failure := run_compiler(trial, "", draft, label, rights, draft):
                raise failed_trial(label, command[0], failure)
        raise compile_errors(output, label, lambda file, line: (labels.get(file, label), line))
    return draft / "classes"


def _main_class(source: bytes) -> str | None:
    for head, body in outer_blocks(bare_code(as_text(source))):
        if re.search(r"\bvoid\s+main\s*\(", body) and (names := JAVA_TYPE.findall(head)):
            return f"{outline_of(source).package}.{names[-1]}".lstrip(".")
    return None
