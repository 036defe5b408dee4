"""What the panels of the map and the classic battle share: their keys, the menu of a stop, and the map."""

from collections.abc import Sequence

from fission.session.session import Session
from fission.ui.controls.actions import Action, Digit, Do, Input
from fission.ui.present.wasteland.controls import MAP_ACTIONS
from fission.ui.present.wasteland.presenter import MapPresenter
from fission.ui.present.wasteland.view import MapScreen, Stop
from fission.ui.screens import logos, palette
from fission.ui.screens.drawing import Line, Size, Span, centre, fit, indent, paragraph, to_height, width_of
from fission.ui.screens.hints import Hint
from fission.ui.screens.menu import Cursor
from fission.ui.screens.panel import Panel
from fission.ui.screens.scenery import picture_of
from fission.ui.screens.shell import Shell
from fission.ui.screens.wasteland.bag import KeyedBag, SortingBag
from fission.ui.screens.wasteland.map import Viewport
from fission.ui.text.i18n import _


class MapPanel(Panel):
    REPLAY_SECONDS = 0.4
    BAG: type[KeyedBag | SortingBag]
    #: The presenter's action for a digit, without the digit.
    DIGIT: str

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session)
        self.presenter = MapPresenter(session, self.do)
        self.bag = self.BAG(shell, self.presenter.bag)
        self._viewport: Viewport | None = None
        self._drawn: MapScreen | None = None  # the view of the last frame, whose hints follow it

    @property
    def captures_keys(self) -> bool:
        return self.presenter.walking or self.presenter.at_stop or self.presenter.bag.is_open

    @property
    def interval(self) -> float | None:
        return (0.07 if self.shell.settings.values.animations else 0.01) if self.presenter.walking else None

    def tick(self) -> None:
        if self.presenter.walking:
            self.presenter.act("tick")

    # Input

    def hints(self) -> Sequence[Hint]:
        if self.presenter.walking:
            return [Hint(_("Any key"), _("stop"), Action.BACK)]
        if self.presenter.bag.is_open:
            return self.bag.hints()
        if self.presenter.at_stop:
            choose = Hint("Enter", _("choose"), Action.CONFIRM)
            return [Hint(_("Up/Down"), _("select")), choose, Hint("Esc", _("close"), Action.BACK)]
        view, here = self._drawn or self.presenter.view(), {"enter": Action.ENTER, "trade": Action.CONFIRM}
        first = [Hint("Enter", each.label, here[each.action]) for each in view.options if each.action in here]
        return first + self.map_hints(view)

    def map_hints(self, view: MapScreen) -> list[Hint]:
        raise NotImplementedError

    def keys_for(self, view: MapScreen, *actions: str) -> list[Hint]:
        """The hints for those of these actions that the view offers."""
        labels = {each.action: each.label for each in view.options}
        return [self.shell.hint(Action(name), labels[name]) for name in actions if name in labels]

    def act(self, action: Input) -> None:
        presenter = self.presenter
        if presenter.walking:
            presenter.act("stop")
        elif presenter.at_stop and (stop := presenter.view().stop):
            chosen = (cursor := Cursor(stop.selected)).act(action, len(stop.options))
            presenter.act(f"select {cursor.index}")
            if chosen or action in (Action.BACK, Action.CAMP, Action.QUIT):
                presenter.act(stop.options[cursor.index].action if chosen else "close")
        elif presenter.bag.is_open:
            self.bag.act(action)
        elif isinstance(action, Digit | Do):
            presenter.act(action.command if isinstance(action, Do) else f"{self.DIGIT} {action.number}")
            self.bag.ask()
        elif action is Action.CONFIRM:
            if (first := presenter.view().options[0].action) in ("enter", "trade"):
                presenter.act(first)
        elif action in MAP_ACTIONS:
            presenter.act(MAP_ACTIONS[action])

    def click(self, x: int, y: int) -> None:
        """Walk to the tile that was clicked, or take the detour there."""
        if self.presenter.walking:
            self.presenter.act("stop")
        elif not self.captures_keys and self._viewport and (cell := self._viewport.cell_at(x, y)):
            window = self._viewport.window
            actions = {window.origin.plus(each.at): each.action for each in window.markers}
            self.presenter.act(actions.get(cell) or "tap {} {}".format(*cell))

    def scroll(self, rows: int) -> None:
        if self.presenter.bag.is_open:
            super().scroll(rows)

    # Output

    def draw(self, size: Size) -> list[Line]:
        self._drawn = self.presenter.view()
        return self.lay_out(self._drawn, size)

    def lay_out(self, view: MapScreen, size: Size) -> list[Line]:
        raise NotImplementedError

    def covering(self, view: MapScreen, size: Size) -> list[Line]:
        """The lines of the open bag or stop, which take the place of the map."""
        if view.bag.open:
            return self.bag.lines(size)
        return _stop_lines(view.stop, self.shell.glyphs, size) if view.stop else []

    def map_lines(self, view: MapScreen, size: Size, top: int, zoom: int = 1) -> list[Line]:
        window = self.presenter.window(view.status, size.width // (2 * zoom), size.height // zoom)
        self._viewport = Viewport(window, zoom, top)
        return self._viewport.lines(view, self.shell.glyphs, shaped=self.presenter.on_the_road)

    def side_by_side(self, tiles: list[Line], sidebar: list[Line], height: int) -> list[Line]:
        border, blank = Span(f"{self.shell.glyphs.side} ", palette.FAINT), fit([], width_of(tiles[0]))
        rows = zip(to_height(tiles, height), to_height(sidebar, height), strict=True)
        return [[*(left or blank), border, *right] for left, right in rows]


def _stop_lines(stop: Stop, glyphs: palette.Glyphs, size: Size) -> list[Line]:
    rows = [
        paragraph(each.label, size.column - 4, palette.FAINT if each.refusal else "") for each in stop.options
    ]
    room = Size(size.width - 2, size.height - 2 - sum(map(len, rows)))
    picture = logos.draw(picture_of(stop.scenery, room), glyphs.ascii)
    top = [*(picture if len(picture) <= room.height else []), []]
    menu = Cursor(stop.selected).rows(rows, glyphs, size.height - len(top) - 1)
    titled = indent([[Span(stop.title, palette.STRONG)], *menu], (size.width - size.column) // 2)
    return [*(centre(line, size.width) for line in top), *titled]
