"""A scene of a journey, or an author's story. The page types the letters and plays the transitions."""

from typing import Literal

from msgspec import Struct

from fission.modes.story.scripts import BUILT_IN
from fission.session.session import Session
from fission.story.stage import Transition
from fission.story.statements import LONGEST_ANSWER
from fission.ui.browser.layers import addressed, is_legible
from fission.ui.browser.panels.panel import Panel
from fission.ui.browser.remarks import Remark, remarks
from fission.ui.browser.tab import Tab
from fission.ui.controls.actions import Action, Digit
from fission.ui.present.presenter import Layer, Option
from fission.ui.present.scene import notes
from fission.ui.present.scene.manual import chapters
from fission.ui.present.scene.reading import Reading
from fission.ui.present.scene.typewriter import Typing
from fission.ui.present.scene.view import PageView, SceneView
from fission.ui.present.wasteland.header import Header, header_of
from fission.ui.present.wasteland.scenery import layers_of
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _

#: Seconds between ticks. The page glides from each place of a moving picture to the next.
STEP = 0.1
_MOST_NEWS = 5
_KEYS = {"enter": "next", " ": "next", "right": "next", "pagedown": "next"}
_KEYS |= {"left": "back", "pageup": "back", "end": "skip"}
#: The names that an author's `key` has, where the page's differ.
_AUTHORS_KEYS = {"enter": "return", " ": "space", "pageup": "page up", "pagedown": "page down"}


class Change(Struct, frozen=True):
    """A transition, which holds the words back until it is over."""

    id: int
    kind: Transition
    before: tuple[Layer, ...]


class StageView(Struct, frozen=True):
    size: tuple[int, int]
    pictures: tuple[Layer, ...]
    change: Change | None
    glide: float  # the seconds in which the pictures are to reach these places
    behind: tuple[Layer, ...]  # the story's screens, under the box
    box: tuple[Layer, ...] | None  # the project's own, with its choices. None asks for ours
    portrait: tuple[Layer, ...]
    ahead: tuple[Layer, ...]
    scrolls: bool
    names: dict[str, str]  # of what can be pressed on it, by action
    small: bool  # so its texts and buttons are also given beside it


class StoryView(Struct, frozen=True):
    look: Literal["journey", "work"]
    number: int
    page: PageView
    typing: Typing
    stage: StageView
    land: list[str] | None  # stands for the stage, in a journey that shows nothing there
    font: str  # the address of the author's
    coming: list[str]  # the addresses of pictures to fetch ahead
    header: Header | None  # while the party's state matters
    news: list[Remark]
    selected: int | None
    auto: bool
    over: bool  # so only the stage is left, behind the closing page
    actions: dict[str, Option]
    longest_answer: int = LONGEST_ANSWER


class StoryPanel(Panel):
    KIND = "story"

    def __init__(self, tab: Tab, session: Session) -> None:
        super().__init__(tab, session)
        self._reading = Reading(session, tab, self.do, aloud=True, animated=True)
        self._change: tuple[object, int] = None, 0  # the latest beat, and its number
        self._kept: tuple[object, StoryView] | None = None  # the view, and what it rests on
        self._measures = dict(tab.measures)

    def reveal(self) -> None:
        self._reading.refresh()
        self._kept = None

    def close(self) -> None:
        self._reading.close()

    def chapters(self) -> list[Chapter]:
        return [] if self.session.journey else chapters(self.tab.keys.keys, "End")

    @property
    def lingering(self) -> bool:
        return bool(self._reading.beat and (self.session.at_title or self.session.game.outcome))

    @property
    def phase(self) -> object:
        view = self.view()
        offers = (view.page.choices or view.page.needs_answer) and not view.stage.change
        return (view.number, view.selected) if offers else None

    # Time

    @property
    def interval(self) -> float | None:
        return self._reading.interval and STEP

    def tick(self) -> None:
        reading, timed = self._reading, self._reading.timed
        if reading.tick(STEP):
            self.act("next")
        elif timed or reading.moved:
            self._kept = None

    # Input

    def act(self, action: str) -> None:
        self._reading.act(action)
        self._kept = None

    def press(self, key: str) -> None:
        view, meaning = self.view(), self.tab.keys.action(key)
        choices, name = [] if view.stage.change else view.page.choices, _AUTHORS_KEYS.get(key, key)
        if keyed := [each for each in choices if name in each.keys]:
            self.act(keyed[0].action)
        elif isinstance(meaning, Digit) and view.page.offer:
            self.act(f"select {meaning.number}" if meaning.number else "keep")
        elif isinstance(meaning, Digit) and 0 < meaning.number <= len(choices):
            self.act(choices[meaning.number - 1].action)
        else:
            self.act("auto" if meaning is Action.AUTO else _KEYS.get(key, ""))

    # Output

    def view(self) -> StoryView:
        tab, reading = self.tab, self._reading
        if self._measures != tab.measures:
            self._measures, self._kept = dict(tab.measures), None
            reading.remeasure()
        basis = tab.width, tab.height, reading.typing_ahead()
        if not self._kept or self._kept[0] != basis:
            view = self._drawn(reading.view(boxed=False))
            self._kept = (tab.width, tab.height, view.typing), view
        return self._kept[1]

    def _drawn(self, scene: SceneView) -> StoryView:
        assets, page, stage = self._reading.assets, scene.page, self._stage(scene)
        news = remarks([*notes.news(self.session.log)[-_MOST_NEWS:], *scene.notices])
        matters = news or any(each.value for each in page.choices)
        is_ours = assets.source.name in BUILT_IN
        is_bare = not (scene.pictures or stage.change or stage.box or stage.behind or stage.ahead)
        return StoryView(
            look="journey" if is_ours else "work",
            number=scene.number,
            page=page,
            typing=self._reading.typing_ahead(),
            stage=stage,
            land=layers_of(scene.status) if is_bare and (is_ours or scene.status) else None,
            font=self.tab.url_of(assets.font),
            coming=list(filter(None, map(self.tab.url_of, self._reading.coming()))),
            header=header_of(scene.status) if scene.status and matters else None,
            news=news + [Remark(scene.advice, "advice")] * bool(scene.advice),
            selected=scene.selected,
            auto=scene.auto,
            over=bool(scene.ending and not scene.transition),
            actions=scene.actions | {"answer": Option("answer", _("OK"))},
        )

    def _stage(self, scene: SceneView) -> StageView:
        tab, reading, text = self.tab, self._reading, scene.page.text
        small = not is_legible(tab, scene.stage, reading.assets.lettering.size)
        box = None
        if reading.box and reading.assets.theme.is_own and not small:
            box = (
                ()
                if scene.transition or scene.ending
                else addressed(tab, reading.box.layers(reading.sheet, len(text)))
            )
        else:
            reading.sheet([text], 1)  # our box holds any line whole
        if reading.beat is not self._change[0]:
            self._change = reading.beat, self._change[1] + 1
        change = scene.transition
        names = {"scroll -3": _("Scroll up"), "scroll 3": _("Scroll down")} if scene.screens.scrolls else {}
        return StageView(
            size=scene.stage,
            pictures=addressed(tab, scene.pictures),
            change=Change(self._change[1], change.kind, addressed(tab, change.before)) if change else None,
            glide=STEP if scene.moving else 0,
            behind=addressed(tab, scene.screens.behind),
            box=box,
            portrait=addressed(tab, scene.portrait if text else ()),
            ahead=addressed(tab, scene.screens.ahead),
            scrolls=scene.screens.scrolls,
            names=names | {each.action: each.label for each in scene.choices},
            small=small,
        )
