"""The manual's commands and examples run, and its links lead somewhere."""

import re
import shlex
import shutil
import subprocess
import sys
from itertools import chain
from pathlib import Path

import click
import pytest

from fission.cli.app import app
from fission.core.problems import Report
from fission.modes.wasteland.rulesets import load_rules
from tests.support.program import PATIENCE, run, turns

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(page, language):
    return [body for kind, body in FENCE.findall(page.read_text(encoding="utf-8")) if kind == language]


def commands(page):
    lines = (line for block in blocks(page, "sh") for line in block.splitlines())
    return [shlex.split(line, comments=True)[1:] for line in lines if re.match(r"fission( |$)", line)]


def prose(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    targets = re.findall(r"\]\(([^)\s]+)\)", prose(page))
    parts = (target.partition("#") for target in targets if "://" not in target)
    return [(page.parent / path if path else page, anchor) for path, _, anchor in parts]


def each_page(having):
    return pytest.mark.parametrize("page", list(filter(having, PAGES)), ids=lambda page: page.name)


@each_page(commands)
def test_the_commands_run(page, tmp_path):
    """In order and in one folder, as a reader would type them. There is no display for `--window`."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    for words in commands(page):
        args, output = (words[:-2], words[-1]) if words[-2:-1] == [">"] else (words, None)
        result = run(*(arg for arg in args if arg != "--window"), cwd=tmp_path)
        assert result.returncode == 0, f"fission {shlex.join(words)}\n{result.stdout}{result.stderr}"
        if output:
            (tmp_path / output).write_text(result.stdout, encoding="utf-8")


@each_page(lambda page: blocks(page, "python"))
def test_the_python_runs(page, tmp_path):
    for code in blocks(page, "python"):
        subprocess.run([sys.executable, "-"], input=code.encode(), cwd=tmp_path, timeout=PATIENCE, check=True)


def rules_files(page):
    return [block for block in blocks(page, "toml") if 'base = "normal"' in block]


@each_page(rules_files)
def test_the_rules_files_have_no_errors_or_warnings(page, write):
    for text in rules_files(page):
        load_rules(path := write("mine.toml", text), report := Report(path))
        assert report.warnings == []


def test_the_scripts_of_a_journey_can_be_played_to_their_end(write):
    scripts = blocks(ROOT / "docs" / "decks.md", "renpy")
    stories = [write(f"tale{number}.rpy", script) for number, script in enumerate(scripts)]
    reports = [turns("simulate", "--runs", 1, "--seed", 1, "--jobs", 1, "--story", each) for each in stories]
    assert [report["endings"] for [report] in reports] == [{"home": 1}] * 2


@each_page(links)
def test_the_links_lead_somewhere(page):
    for path, anchor in links(page):
        assert path.exists()
        assert not anchor or anchor in anchors(path)


def test_every_page_and_picture_is_linked():
    linked = {path.resolve() for page in PAGES for path, _ in links(page)}
    assert {path.resolve() for path in [*PAGES, *ROOT.glob("docs/images/*")]} <= linked


def flags_of(command):
    inner = command.commands.values() if isinstance(command, click.Group) else ()
    return {*(flag for each in command.params for flag in each.opts), *chain(*map(flags_of, inner))}


@each_page(lambda page: page.name != "CHANGELOG.md" and "`--" in prose(page))
def test_every_flag_that_a_page_shows_exists(page):
    shown = re.findall(r"`(?:fission [^`]*?|)(--[a-z][a-z-]*)", prose(page))
    shown += (
        flag
        for span in re.findall(r"`fission [^`]*`", prose(page))
        for flag in re.findall(r"--[a-z-]+", span)
    )
    assert set(shown) <= {*flags_of(app), "--help"}
