"""The screen of the classic land: the map, with the navigator, Amy and the bag beside it."""

from fission.ui.controls.actions import Action
from fission.ui.present.wasteland.view import MapScreen
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span
from fission.ui.screens.hints import Hint
from fission.ui.screens.wasteland.bag import KeyedBag
from fission.ui.screens.wasteland.frame import TOP, framed, main_height
from fission.ui.screens.wasteland.map import SIDEBAR, arrow_to, carried_lines, legend
from fission.ui.screens.wasteland.map_panel import MapPanel
from fission.ui.text.i18n import _


class ClassicMapPanel(MapPanel):
    BAG, DIGIT = KeyedBag, "key"

    def map_hints(self, view: MapScreen) -> list[Hint]:
        keys = self.shell.keys.keys
        return [
            Hint(self.shell.keys.move, _("move")),
            *self.keys_for(view, "travel"),
            Hint(f"{keys[Action.REST]}/{keys[Action.RECOVER]}", _("rest"), Action.RECOVER),
            *self.keys_for(view, "bag", "camp", "scan"),
        ]

    def lay_out(self, view: MapScreen, size: Size) -> list[Line]:
        main = Size(size.width, main_height(size))
        return framed(self, view.header, self.covering(view, main) or self._land(view, main), size)

    def _land(self, view: MapScreen, size: Size) -> list[Line]:
        tiles = self.map_lines(view, Size(size.width - SIDEBAR, size.height), TOP)
        return self.side_by_side(tiles, self._sidebar(view, size.height), size.height)

    def _sidebar(self, view: MapScreen, height: int) -> list[Line]:
        glyphs, lines = self.shell.glyphs, list[Line]()
        if target := view.target:
            far = Span(f" {arrow_to(target.bearing, glyphs)} {target.value}", palette.KEY)
            lines += [
                [*self._heading(Action.NAVIGATOR, _("Navigator")), far],
                [Span(f"  {target.about}")],
                [],
            ]
        if amy := view.header.amy:
            bar = glyphs.bar(amy.percent, 8, palette.DANGER if amy.danger else palette.AMY)
            gauge = [Span(f"  {_('hunger')} "), *bar, Span(f" {amy.percent}%")]
            lines += [self._heading(Action.FEED, _("Feed Amy")), gauge, []]
        lines.append(self._heading(Action.BAG, _("Bag")))
        lines += carried_lines(view.carried) or [[Span("  " + _("empty"), palette.PAST)]]
        if len(lines) > height:
            return [line for line in lines if line]
        key = legend(glyphs)
        return [*lines, [], *key] if len(lines) + len(key) < height else lines

    def _heading(self, action: Action, text: str) -> Line:
        return [
            Span(f"{self.shell.keys.keys[action]} ", palette.KEY, action),
            Span(text, palette.PAST, action),
        ]
