"""Entries of many files, which are built as their folders suggest."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from fission.contest import node
from fission.contest.bots import Bot
from fission.contest.entries import field_of
from fission.contest.guard import Limits
from fission.contest.jars import read_jar
from fission.contest.runner import run_bot
from fission.contest.sources import bare_code
from fission.core.problems import BadInput
from fission.files.folders import CONTENT, PACKAGE
from fission.modes.cave.descriptor import CaveSetup
from fission.modes.cave.mines import CavePlan
from tests.support.contest import LEAVES, needs, zipped

SETUP = CaveSetup(1, CavePlan("small"))
MAIN = "public static void main(String[] a) throws Exception"
LIBRARY = zipped({"org/util/Sum.class": ""})
PROGRAM = zipped(
    {"META-INF/MANIFEST.MF": "Main-Class: Sum\r\nClass-Path: lib/\r\n util.jar\r\n", "Sum.class": ""}
)


def log_of(name):
    [bot] = field_of([name]).bots
    done = run_bot(bot, SETUP, Limits(60))
    assert done.result.fault is None
    return done.log.decode()


@pytest.mark.parametrize(
    ("files", "main"),
    [
        ({"go.cpp": "int f();\nint main() { f(); }", "plan.cpp": "int f() { leave(); }"}, "go.cpp"),
        ({"go.cpp": "extern int n;\nint main() { leave(); }", "tables.cxx": "int n = 3;"}, "go.cpp"),
        ({"go.cpp": '#include "bot.h"\nint main() {}', "bot.h": "", "bot.cpp": '#include "bot.h"'}, "go.cpp"),
        ({"src/a.cpp": "int main() { leave(); }", "include/b.h": "", "build.sh": "#!/bin/sh"}, "src/a.cpp"),
        ({"Go.java": f"class Go {{ Bot b; {MAIN} {{}} }}", "Bot.java": "class Bot {}"}, "Go.java"),
        (
            {"Go.java": f"import a.b.*; class Go {{ C c; {MAIN} {{}} }}", "a/b/C.java": "package a.b;"},
            "Go.java",
        ),
        ({"Go.java": f"import org.util.Sum; class Go {{ {MAIN} {{}} }}", "util.jar": LIBRARY}, "Go.java"),
        ({"Go.java": f"class Go {{ {MAIN} {{}} }}", "lib/bot.jar": PROGRAM}, "Go.java"),
        ({"src/Go.java": f"class Go {{ {MAIN} {{ leave(); }} }}", "target/go.jar": PROGRAM}, "src/Go.java"),
        ({"go.jar": PROGRAM, "lib/util.jar": LIBRARY}, "go.jar"),
    ],
)
def test_a_project_is_one_entry(hand_in, files, main):
    hand_in({f"in/{name}": data for name, data in files.items()})
    assert [(bot.name, bot.words) for bot in field_of(["in"]).bots] == [
        ("in", [str(Path.cwd() / "in" / main)])
    ]


def test_lone_files_get_their_own_parts_and_nothing_of_a_rival(hand_in):
    hand_in(
        {
            "in/ann.cpp": "int plan(); int theirs();\nint main() { leave(); }",
            "in/plan.cpp": "int plan() { return 1; }",
            "in/src/bot.cpp": "int main() { leave(); }",
            "in/src/more.cpp": "int theirs() { return 1; }",
            "in/Bob.java": f"import org.util.Sum; import eve.Plan; class Bob {{ {MAIN} {{ leave(); }} }}",
            "in/lib/util.jar": LIBRARY,
            "in/eve.jar": zipped({"META-INF/MANIFEST.MF": "Main-Class: eve.Plan", "eve/Plan.class": ""}),
            "in/build/bot.py": LEAVES,
            "in/libs/unused.py": "",
        }
    )
    assert {bot.name: set(bot.files | bot.extras) for bot in field_of(["in"]).bots} == {
        "in/ann.cpp": {"ann.cpp", "plan.cpp"},
        "in/Bob.java": {"Bob.java", "lib/util.jar"},
        "in/src": {"bot.cpp", "more.cpp"},
        "in/eve.jar": {"eve.jar"},
        "in/build": {"bot.py"},
    }


def test_a_jars_manifest_is_read_and_its_libraries_go_with_it(hand_in):
    hand_in({"a.jar": PROGRAM, "lib/util.jar": LIBRARY})
    assert set(Bot.named("a.jar").extras) == {"lib/util.jar"}
    assert read_jar(LIBRARY) == ({("org.util", "Sum")}, False, [])
    assert read_jar(LIBRARY[:-9]).has_main


@pytest.mark.parametrize("text", ['"""\n } " \\""" main( \n"""', 'R"x( } )" main( )x"', "'\\u007d'", "'}'"])
def test_no_kind_of_string_is_taken_for_code(text):
    assert bare_code(f"a = {text}; b = {text};") == "a = ; b = ;"


@needs("c++")
def test_cpp_is_built_from_all_its_folders_and_an_old_draft_is_left_out(hand_in):
    main = '#include <way/word.h>\nextern "C" int puts(const char*), dprintf(int, const char*, ...);\n'
    main += 'int main() { dprintf(2, "%d", two()); puts("leave"); }'
    files = {
        "src/go.cpp": main,
        "include/way/word.h": "int two();",
        "src/word.cpp": '#include "way/word.h"\nint one();\nint two() { return 2 * one(); }',
        "src/sums/small.cc": "int one() { return 1; }",
        "test/check.cpp": '#include "way/word.h"\nTEST(x) {}',
    }
    hand_in({f"a/{name}": text for name, text in files.items()})
    drafts = {"src/word.cpp": '#include "way/word.h"\nint two() { return 3; }'}
    drafts["src/old.cpp"] = drafts["src/word.cpp"]
    hand_in({"b.zip": zipped(files | drafts)})
    assert (log_of("a"), log_of("b.zip")) == ("2", "3")


@needs("javac")
def test_java_with_packages_a_text_block_a_jar_and_a_resource(hand_in):
    hand_in({"Sum.java": "package org.util; public class Sum { public static int two() { return 2; } }"})
    subprocess.run(["javac", "-J-XX:TieredStopAtLevel=1", "-d", ".", "Sum.java"], check=True)
    main = f'''/* package no; */ package org.club;
        import org.club.way.Way;
        public class Main {{
            static String text = """
                }}""";
            {MAIN} {{
                Cave cave = new Cave();
                int letter = Main.class.getResourceAsStream("/w").read();
                System.out.print(text + org.util.Sum.two() + letter + Note.N);
                Way.out(cave);
            }}
        }}'''
    way = "package org.club.way;\npublic class Way { public static void out(Cave cave) { cave.leave(); } }"
    hand_in(
        {
            "in/src/main/java/org/club/Main.java": main,
            "in/src/main/java/org/club/Helpers.java": "package org.club; class Note { static int N = 9; }",
            "in/src/main/java/org/club/way/Way.java": way,
            "in/src/main/java/Cave.java": (PACKAGE / "contest" / "Cave.java").read_text(),
            "in/src/main/resources/w": "A",
            "in/lib/util.jar": zipped({"org/util/Sum.class": Path("org/util/Sum.class").read_bytes()}),
        }
    )
    assert log_of("in") == "}2659"


@pytest.fixture
def node_of(hand_in, monkeypatch):
    """Puts on the path a Node that has this version's name, and cannot tell a module by its text."""

    def install(version):
        real, off = shutil.which("node"), "--no-experimental-detect-module"
        flag = "" if subprocess.run([real, off, "--version"], capture_output=True).returncode else off
        script = (
            f'case "$*" in --version) echo {version};; *detect*) exit 9;; *) exec {real} {flag} "$@";; esac'
        )
        hand_in({"old/node": f"#!/bin/sh\n{script}"})
        Path("old/node").chmod(0o755)
        monkeypatch.setenv("PATH", f"{Path('old').absolute()}{os.pathsep}{os.environ['PATH']}")
        monkeypatch.setattr(
            "fission.contest.bots.files_of_tool", lambda path: [Path(path), Path(real).resolve().parents[1]]
        )

    return install


@needs("node")
@pytest.mark.parametrize("version", [None, "v18.20.5"])
def test_modules_and_scripts_mix_under_an_old_node_as_under_a_new_one(hand_in, node_of, version):
    hand_in(
        {
            "in/bot.js": ' import c from "./cave.js"; import { n } from "./n.js"; console.log(n); c.leave()',
            "in/n.js": "export const n = await 7",
            "in/cave.js": (CONTENT / "templates" / "bot-javascript" / "cave.js").read_text(),
        }
    )
    if version:
        node_of(version)
    assert log_of("in").endswith("7\n")


@needs("node")
def test_a_node_that_is_too_old_is_the_machines_fault(node_of):
    node_of("v12.22.9")
    with pytest.raises(BadInput, match=r"a.js: this bot needs Node 16\.12"):
        node.command([b""], "a.js")
