"""A story's images, put together on its stage. This needs no display."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from fission.core.grid import Point
from fission.ui.reading.assets import Assets

STAGE = (1600, 832)

Shown = Sequence[tuple[str, Point]]


class Pictures:
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._image = lru_cache(maxsize=24)(self._load)
        self._shown: Shown | None = None
        self._stage = pygame.Surface(STAGE)

    def _load(self, name: str) -> pygame.Surface | None:
        asset = self._assets.script.images.get(name)
        if not (asset and asset.size and (path := self._assets.path("images", asset))):
            return None
        try:
            vector = path.suffix.casefold() == ".svg"
            image = pygame.image.load_sized_svg(path, asset.size) if vector else pygame.image.load(path)
            full_colour = pygame.Surface(image.size, pygame.SRCALPHA)
            full_colour.blit(image, (0, 0))
            return pygame.transform.smoothscale(full_colour, asset.size)
        except (pygame.error, OSError, MemoryError):
            self._assets.unreadable(asset)
            return None

    def stage(self, shown: Shown) -> pygame.Surface:
        if shown != self._shown:
            self._shown = list(shown)
            self._stage.fill("black")
            self._stage.blits((image, at) for name, at in shown if (image := self._image(name)))
        return self._stage

    def pixels(self, shown: Shown, width: int, height: int) -> list[list[str]]:
        """The stage at this size, as colours such as `#ff8800`."""
        small = pygame.transform.smoothscale(self.stage(shown), (width, height))
        digits = pygame.image.tobytes(small, "RGB").hex()
        colours = ["#" + digits[start : start + 6] for start in range(0, len(digits), 6)]
        return [colours[y * width :][:width] for y in range(height)]
