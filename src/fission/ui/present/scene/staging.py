"""The stage as it stands at each moment: its pictures are settled for each page, and move with the clock."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from fission.story.depiction import words_in
from fission.story.displayables import Named, Shaped
from fission.story.game import Story
from fission.story.stage import FITS, Placement, Sprite, aligned
from fission.story.stagehand import Beat
from fission.story.text import styled
from fission.ui.present.presenter import Layer
from fission.ui.present.scene.assets import Assets
from fission.ui.present.scene.panels import placement_in
from fission.ui.text.i18n import translation

_USUAL_PLACE = aligned(0.5, 1.0)
_COVERING: Placement = {"fit": FITS.index("cover")}
#: In our own box, a side image is fitted to a square whose side is this share of the stage's height.
_PORTRAIT = 0.3

_Settled = list[tuple[Sprite, Shaped]]


class Staging:
    def __init__(self, story: Story, assets: Assets, *, animated: bool) -> None:
        self.pictures: tuple[Layer, ...] = ()
        self.before: tuple[Layer, ...] = ()  # the transition that is under way
        self.portrait: tuple[Layer, ...] = ()  # the side image
        self.shown: list[str] = []  # the texts among the pictures
        #: Seconds until the pictures change.
        self.wait = math.inf
        self._story = story
        self._assets = assets
        self._animated = animated
        self._clock = 0.0
        self._settled: _Settled = []
        self._images: tuple[Layer, ...] = ()
        #: For each tag, what it is playing and since when.
        self._since: dict[str, tuple[object, float]] = {}

    def set(self, beat: Beat | None, images: tuple[Layer, ...], sprites: list[Sprite]) -> None:
        """Show a transition, or else these sprites, over the `images` of SimRen'Py."""
        self._images, self.before, self.portrait = images, (), ()
        if beat:
            self.before = self._laid_out(self._settle(beat.before))[0]
        self._settled = self._settle(beat.after, beat.settled) if beat else self._settle(sprites)
        self._since = {
            each.tag: (each.run or each.image, self._start_of(each, self._clock)) for each, _ in self._settled
        }
        self.pictures, self.wait = self._laid_out(self._settled)
        self.shown = [styled(each, translation).text for each in words_in(look for _, look in self._settled)]
        if not beat and self._story.state.side:
            self.portrait = self._side_image(self._story.state.side)

    def _start_of(self, sprite: Sprite, otherwise: float) -> float:
        """Each `show` makes a new `Run`, so one that is the same object is still the same animation."""
        playing, since = self._since.get(sprite.tag, (None, 0))
        return since if (playing is sprite.run if sprite.run else playing == sprite.image) else otherwise

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether the pictures have changed."""
        self._clock, self.wait, before = self._clock + seconds, self.wait - seconds, self.pictures
        if self.wait <= 0:
            self.pictures, self.wait = self._laid_out(self._settled)
        return self.pictures != before

    def hurry(self) -> None:
        """Bring each animation that has an end to it."""
        self._clock += 10_000
        self.advance(self.wait if self.wait < math.inf else 0)

    def _settle(self, sprites: list[Sprite], looks: Sequence[Shaped] | None = None) -> _Settled:
        if sprites and looks is None:
            depiction = self._story.depiction()
            looks = list(map(depiction.of_sprite, sprites))
            for line, trouble in depiction.troubles:
                self._assets.complain(line or self._story.script.lines[self._story.index], trouble)
        return list(zip(sprites, looks or (), strict=True))

    def _laid_out(self, settled: _Settled) -> tuple[tuple[Layer, ...], float]:
        layers, wait, stage = list(self._images), math.inf, self._assets.stage
        for sprite, look in settled:
            start = self._start_of(sprite, -math.inf)
            seconds = self._clock - start if self._animated and start > -math.inf else None
            if sprite.backdrop and not self._story.script.stage:
                place = {name: figure for name, figure in look.placement.items() if not name.endswith("size")}
                look = replace(look, child=Shaped(look.child, _COVERING), placement=place)
            drawing = self._assets.easel.draw(look, stage, seconds, _USUAL_PLACE)
            placed = drawing.within(0, 0, *stage, _USUAL_PLACE)
            layers += (
                replace(each, tag=sprite.tag) for each in placed if abs(each.x) + abs(each.y) < math.inf
            )
            wait = min(wait, drawing.wait)
        return tuple(layers), wait

    def _side_image(self, name: str) -> tuple[Layer, ...]:
        assets, look = self._assets, self._story.depiction().of(Named(name))
        if not assets.theme.is_own:
            side = round(_PORTRAIT * assets.stage[1])
            look = Shaped(look, {"xsize": side, "ysize": side, "fit": FITS.index("contain")})
        return assets.easel.draw(
            Shaped(look, placement_in(assets.theme.style("side_image"))), assets.stage
        ).within(0, 0, *assets.stage)
