"""Installs the game outside the checkout, and plays it there."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.support.browsers import fetched_runtime
from tests.support.program import Terminal

ROOT = Path(__file__).parents[1]


def call(*command, cwd):
    subprocess.run(
        list(map(str, command)), cwd=cwd, check=True, stdin=subprocess.DEVNULL, capture_output=True
    )


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_game_plays(tmp_path, source):
    """The dependencies are borrowed from this environment, so that no network is needed."""
    copy, venv = tmp_path / "copy", tmp_path / "venv"
    shutil.copytree(ROOT / "src", copy / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    if source == "wheel":
        call(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=copy)
        [package] = (copy / "dist").glob("the_fission-*.whl")
    else:
        for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
            call("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *step, cwd=copy)
        package = f"git+{copy.as_uri()}"
    call(sys.executable, "-m", "venv", "--without-pip", venv, cwd=tmp_path)
    [packages] = venv.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    flags = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    call(venv / "bin" / "python", "-m", "pip", "install", *flags, package, cwd=tmp_path)
    shutil.rmtree(copy)

    assert (packages / "fission" / "__init__.py").exists()
    for mode in (
        "play",
        "story journey",
        "dungeon",
        "adventure",
        "cave run random",
        "siege",
        "check journey",
        "new story x",
    ):
        call(venv / "bin" / "fission", *mode.split(), cwd=tmp_path)
    call(venv / "bin" / "fission", "export", "--out", "site", "--runtime", fetched_runtime(), cwd=tmp_path)
    assert (tmp_path / "site" / "index.html").exists()
    with Terminal("--lang", "zh", command=[venv / "bin" / "fission"], cwd=tmp_path) as terminal:
        terminal.wait_for("Enter")
        terminal.send("n\r")
        assert "Enter" in terminal.wait_for("冷启动")
