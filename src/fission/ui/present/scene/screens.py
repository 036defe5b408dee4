"""A story's screens as layers: with what the pointer is on, and how far each list is scrolled."""

from msgspec.structs import replace

from fission.story.displayables import Lettering, Written
from fission.story.game import Story
from fission.story.screens.elements import BUTTONS, Element
from fission.story.screens.offers import within_reach
from fission.ui.present.presenter import Layer
from fission.ui.present.scene.assets import Assets
from fission.ui.present.scene.view import ChoiceView, PageView, ScreensView
from fission.ui.present.scene.widgets import Widgets

#: A row of scrolling is this share of the stage's height.
_ROW = 1 / 16
#: The action of a button that does nothing when it is pressed starts with this.
_REST = "rest "


class Screens:
    def __init__(self, story: Story, assets: Assets) -> None:
        self._story = story
        self._assets = assets
        self._view: ScreensView | None = None
        self._scrolled: dict[str, float] = {}
        self._pointed = ""  # an action
        self._by_key = False
        self._keys: dict[str, str] = {}  # of the element that each action is on
        self._lasting: list[str] = []  # the screens that were on show on the page before too
        self._names: list[str] = []
        self._between = False

    def changed(self) -> None:
        self._view = None

    def turn_page(self) -> None:
        names = [each.name for each in self._story.state.screens if not each.transient]
        self._lasting, self._names = [each for each in names if each in self._names], names
        self._view = None

    def point(self, action: str, *, by_key: bool) -> None:
        """The pointer, or the selection, has come to a button, which may then bring up a tooltip."""
        if action != self._pointed:
            self._pointed, self._by_key, self._view = action, by_key, None

    def scroll(self, rows: int) -> None:
        """Scroll the foremost viewport that has more to show."""
        for key in list(self._scrolled)[-1:]:
            self._scrolled[key] += rows * _ROW * self._assets.stage[1]
            self._by_key, self._view = False, None

    def view(self, page: PageView, *, between: bool) -> ScreensView:
        """`between` two pages, only the screens that are on both are shown."""
        if not self._story.state.screens or self._story.outcome:
            return ScreensView()
        if not self._view or between != self._between:
            self._between = between
            self._view = self._laid_out([each for each in page.choices if each.button and not between])
        return self._view

    def _laid_out(self, choices: list[ChoiceView]) -> ScreensView:
        actions: dict[tuple[str, str], str] = {}
        for button, choice in zip(self._story.buttons, choices, strict=False):  # a click is for the first
            actions.setdefault((button.element.key, button.does.replace("hovered", "action")), choice.action)
        built = self._story.dressed_screens(self._keys.get(self._pointed, ""))
        built = [each for each in built if each.shown.name in self._lasting or not self._between]
        reach = {each.key for screen in within_reach(built) for each in screen.root.walk()}

        def action_of(element: Element, does: str) -> str:
            idle = _REST + element.key if element.key in reach and element.kind in BUTTONS else ""
            self._keys[action := actions.get((element.key, does), idle)] = element.key
            return action

        widgets = Widgets(self._assets, action_of, self._scrolled, self._pointed * self._by_key)
        behind, ahead, self._keys = list[Layer](), list[Layer](), {}
        for screen in built:
            over = (screen.zorder, screen.shown.recent) > (0, False)
            (ahead if over else behind).extend(widgets.screen(screen.root, self._assets.stage))
        self._keys.pop("", None)
        self._scrolled = widgets.scrolled
        areas = [each for each in (*behind, *ahead) if each.action and each.lit is None]
        lost = {each.action for each in areas} - {each.action for each in areas if self._on_stage(each)}
        ahead += self._row([each for each in choices if each.action not in widgets.placed - lost])
        return ScreensView(tuple(behind), tuple(ahead), scrolls=bool(self._scrolled))

    def _on_stage(self, layer: Layer) -> bool:
        width, height = self._assets.stage
        return -layer.width < layer.x < width and -layer.height < layer.y < height

    def _row(self, choices: list[ChoiceView]) -> list[Layer]:
        """Buttons of our own, for those that have no place: keys, pointing, and missing pictures."""
        (width, height), layers = self._assets.stage, list[Layer]()
        x = gap = height / 80
        y = height - gap
        for choice in choices:
            words = self._assets.easel.draw(
                Written(choice.label, Lettering(size=height / 36, colour="#ece7d5")), (width / 2, height)
            )
            wide, high = words.width + 2 * gap, words.height + gap
            x, y = (gap, y - high - gap) if x > gap and x + wide > width / 2 else (x, y)
            box = Layer(x, y - high, wide, high, colour="#11120f", opacity=0.9, action=choice.action)
            layers += [box, replace(box, colour="#2c4a60", lit=True), *words.at(x + gap, y - high + gap / 2)]
            x += wide + gap
        return layers
