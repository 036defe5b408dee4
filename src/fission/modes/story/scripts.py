"""Reads story files, and finds the images and sounds that they declare."""

from pathlib import Path
from typing import Self

from msgspec import Struct

from fission.core.problems import Report, message
from fission.files.assets import OutsideThePack, find_asset
from fission.files.folders import CONTENT
from fission.files.garbage import gc_paused
from fission.files.text import is_file, read_text
from fission.story.compiler import draft_script
from fission.story.script import Script

#: The name of the built-in story.
JOURNEY = "journey"


def script_path(name: str) -> Path:
    return CONTENT / "journey" / "journey.txt" if name == JOURNEY else Path(name)


def script_in(name: str) -> str:
    """A folder stands for its `story.txt`, which is what `fission new story` writes."""
    script = Path(name, "story.txt")
    return str(script) if name != JOURNEY and is_file(script) else name


class ScriptSource(Struct, frozen=True):
    """A script's text and where it came from. Saves and replays carry one, and so stand alone."""

    name: str  # `JOURNEY`, or a path
    text: str

    @classmethod
    def read(cls, name: str) -> Self:
        return cls(name, read_text(script_path(name)))

    def anchored(self) -> Self:
        """This source, under a name that holds in any working folder."""
        return self if self.name == JOURNEY else type(self)(str(Path(self.name).absolute()), self.text)

    def latest(self) -> Self:
        """The file as it is today, or this copy if the file is gone."""
        try:
            gone = not script_path(self.name).is_file()
        except OSError:
            gone = True
        return self if gone else self.read(self.name)

    def compile(self) -> Script:
        """Raises `BadInput`. A missing image or sound only adds a warning to the script."""
        report = Report(self.name)
        script = self.draft(report)
        report.raise_errors()
        return script

    def draft(self, report: Report) -> Script:
        with gc_paused():
            script = draft_script(self.text, report)
        for kind, assets in (("images", script.images), ("audios", script.sounds)):
            for asset in assets.values():
                try:
                    if not self.find(kind, asset.path):
                        missing = message(
                            "{path} was not found, and the story goes on without it", path=asset.path
                        )
                        report.warn(asset.line, missing)
                except OutsideThePack:
                    outside = message(
                        "{path} leads out of the story's folder; move the file in", path=asset.path
                    )
                    report.error(asset.line, outside)
        return script

    @property
    def home(self) -> Path:
        return script_path(self.name).absolute().parent.resolve()

    def find(self, kind: str, written: str) -> Path | None:
        """Look beside the script, then under `images` or `audios` there and in the folder above."""
        home = self.home
        return find_asset(written, [home, home / kind, home.parent / kind], [home, home.parent / kind])
