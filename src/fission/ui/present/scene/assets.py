"""Where the images and sounds of the story in play are, and where each image stands."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from fission.core.grid import Point
from fission.core.problems import Message, Problem, message
from fission.files.assets import OutsideThePack
from fission.modes.story.scripts import ScriptSource
from fission.story.displayables import file_key
from fission.story.script import STAGE, Asset, Script
from fission.story.theme import Theme
from fission.ui.present.front_end import FrontEnd
from fission.ui.present.presenter import Layer
from fission.ui.present.scene.easel import Easel
from fission.ui.present.scene.typesetting import Typesetter

_RENPYS_FONT = "dejavusans.ttf"
_MOST_TOLD = 100


class Assets:
    def __init__(
        self,
        source: ScriptSource,
        script: Script,
        front: FrontEnd,
        tell: Callable[[list[Problem]], object] = lambda problems: None,
    ) -> None:
        self.script = script
        self.source = source
        self.stage = script.stage or STAGE
        self._tell = tell
        self._found, self._size_of = cache(self._find), cache(front.picture_size)
        self.opaque_parts = cache(front.opaque_parts)
        self._owners: dict[Path, Asset] = {}  # of the files that have been asked for, and not complained of
        self._named = {each.path: each for each in script.images.values() if each.line}
        self._told: list[Problem] = []
        self._usual_font = source.project_file(source.project.font) or ""
        self.theme = Theme(script)
        #: That of the project's texts.
        self.lettering = self.theme.lettering()
        self.easel = Easel(self._file_layer, Typesetter(front, self.lettering, cache(self._font_file)))

    @property
    def font(self) -> str:
        """The file of the work's usual font, if it has one."""
        return self._font_file(self.lettering.font)

    def path(self, kind: str, asset: Asset | None) -> Path | None:
        return self._found(kind, asset) if asset and asset.path else None

    def _find(self, kind: str, asset: Asset) -> Path | None:
        with suppress(OutsideThePack):
            if path := self.source.find(kind, asset.path):
                self._owners.setdefault(path, asset)
            return path
        return None

    def unreadable(self, path: Path) -> None:
        if asset := self._owners.pop(path, None):
            cause = message("{path} cannot be read, and the story goes on without it", path=asset.path)
            self.complain(asset.line or 1, cause)

    def complain(self, line: int, trouble: Message) -> None:
        """Tell the reader, once, of something that is left out."""
        if (problem := Problem(*self.script.place(line), trouble)) not in self._told and len(
            self._told
        ) < _MOST_TOLD:
            self._told.append(problem)
            self._tell([problem])

    def layers(self, images: Sequence[tuple[str, Point]]) -> tuple[Layer, ...]:
        """The images that SimRen'Py has on show, from back to front."""
        assets = [(self.script.images.get(name), at) for name, at in images]
        return tuple(
            Layer(*at, *asset.size, str(path))
            for asset, at in assets
            if asset and asset.size and (path := self.path("images", asset))
        )

    def _file_layer(self, written: str) -> Layer | None:
        if not (path := self.path("images", self._named.get(written) or Asset(written, 0))):
            return None
        if not (size := self._size_of(path)):
            self.unreadable(path)
            return None
        return Layer(0, 0, *size, str(path))

    def _font_file(self, written: str) -> str:
        key, paths = file_key(written), self.script.paths
        found = paths.get(key) or paths.get(f"fonts/{key}")
        path = self.path("fonts", Asset(found or "", 0))
        return str(path or (written if key == _RENPYS_FONT else self._usual_font))
