"""Where the images and sounds of the story in play are."""

from contextlib import suppress
from pathlib import Path

from fission.core.problems import Problem, message
from fission.files.assets import OutsideThePack
from fission.modes.story.setup import ScriptSetup
from fission.session.session import Session
from fission.story.script import Asset, Script


class Assets:
    def __init__(self, session: Session, script: Script) -> None:
        self.script = script
        self._session = session
        self._complained: set[str] = set()

    def path(self, kind: str, asset: Asset | None) -> Path | None:
        setup = self._session.setup
        assert isinstance(setup, ScriptSetup)
        with suppress(OutsideThePack):
            return setup.script.find(kind, asset.path) if asset else None
        return None

    def unreadable(self, asset: Asset) -> None:
        if asset.path not in self._complained:
            self._complained.add(asset.path)
            cause = message("{path} cannot be read, and the story goes on without it", path=asset.path)
            self._session.log.add_problems([Problem(self.script.file, asset.line, cause)])
