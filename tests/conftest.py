import gc
import random
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from fission.files.stored import untold_problems
from fission.ui.audio.output import use_speaker
from fission.ui.text.dress import use_dress
from fission.ui.text.i18n import use_content, use_language

pytest.register_assert_rewrite("tests.support")

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # quicker in all, with pauses that a player would feel and a test does not


def pytest_configure():
    from tests.support.memos import remember

    remember()


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests stay to the end, so they need not be searched for garbage


@pytest.fixture
def tmp_path(tmp_path_factory):
    """As pytest's own, which lists the folders of all earlier tests to find a name for each new one."""
    return Path(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a home of its own, in English and in colour."""
    monkeypatch.setenv("FISSION_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("LANGUAGE", "NO_COLOR", "FISSION_SCORES_URL", "FISSION_SCORES_TOKEN"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    use_language("en")
    use_content([])
    use_dress(False)
    use_speaker(None)
    untold_problems()
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """A game that is given no seed draws the same one in every run. Give other processes --seed."""
    monkeypatch.setattr("secrets.randbelow", random.Random(1).randrange)


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut would show the difference."""
    monkeypatch.setattr("os.fsync", lambda descriptor: None)


@pytest.fixture
def write(tmp_path):
    """Write a file, given as text or bytes, and return its path as text."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return write


@pytest.fixture
def browser():
    from tests.support.browsers import CHROMIUM, DRIVER, chromium

    if not (CHROMIUM and DRIVER):
        pytest.skip("Chromium and chromedriver are not installed")
    with chromium() as browser:
        yield browser


@pytest.fixture
def compat():
    """Files that other programs wrote. They are not part of the project."""
    folder = Path(__file__).parents[2] / "shared" / "compat"
    if not folder.is_dir():
        pytest.skip("the files of other programs are not here")
    return folder


@pytest.fixture
def folder(write, tmp_path):
    """Write several files into one folder, and return its path as text."""

    def folder(files, name="crypt"):
        for file, text in files.items():
            write(f"{name}/{file}", text)
        return str(tmp_path / name)

    return folder
