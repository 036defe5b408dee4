"""Installs the game outside the checkout, and plays it there."""

import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from tests.support.browsers import fetched_runtime
from tests.support.program import Terminal

ROOT = Path(__file__).parents[1]


def call(*command, cwd):
    subprocess.run(
        list(map(str, command)), cwd=cwd, check=True, stdin=subprocess.DEVNULL, capture_output=True
    )


def install(package, venv, *flags):
    """Returns the files that were installed. The dependencies are borrowed, so that no network is needed."""
    call(sys.executable, "-m", "venv", "--without-pip", venv, cwd=venv.parent)
    [packages] = venv.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    flags += ("--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed")
    call(venv / "bin" / "python", "-m", "pip", "install", *flags, package, cwd=venv.parent)
    assert (packages / "fission" / "__init__.py").exists()
    files = [venv / "bin" / "fission", *packages.glob("fission/**/*"), *packages.glob("*-info/METADATA")]
    return {
        path.relative_to(venv): path.read_bytes().replace(bytes(venv), b"")
        for path in files
        if path.is_file() and path.suffix != ".pyc"
    }


def test_a_wheel_and_git_install_the_same_game_and_it_plays(tmp_path):
    copy, venv = tmp_path / "copy", tmp_path / "venv"
    shutil.copytree(ROOT / "src", copy / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "core.compression=0"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        call(*git, *step, cwd=copy)
    call(sys.executable, "-m", "hatchling", "build", "-t", "wheel", cwd=copy)
    [wheel] = (copy / "dist").glob("the_fission-*.whl")
    assert install(wheel, venv) == install(f"git+{copy.as_uri()}", tmp_path / "git", "--no-compile")
    shutil.rmtree(copy)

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
