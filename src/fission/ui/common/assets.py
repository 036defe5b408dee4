"""Where the images and sounds of the story in play are."""

from contextlib import suppress
from pathlib import Path

from fission.core.problems import Problem, message
from fission.storage.assets import OutsideThePack
from fission.storage.scripts import ScriptSource
from fission.story.script import Asset, Script
from fission.ui.common.play import Play, trouble


class Assets:
    def __init__(self, play: Play, script: Script) -> None:
        self.script = script
        self._play = play
        self._complained: set[str] = set()

    def path(self, kind: str, asset: Asset | None) -> Path | None:
        source: ScriptSource | None = getattr(self._play.sitting.setup, "script", None)
        with suppress(OutsideThePack):
            return source.find(kind, asset.path) if source and asset else None
        return None

    def unreadable(self, asset: Asset) -> None:
        if asset.path not in self._complained:
            self._complained.add(asset.path)
            cause = message("{path} cannot be read, and the story goes on without it", path=asset.path)
            self._play.add(trouble(Problem(self.script.file, asset.line, cause)))
