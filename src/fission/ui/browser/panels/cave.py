"""The cave in the page."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from fission.cave.game import MOVES, Expedition
from fission.cave.routes import tile_at
from fission.cave.state import CaveView, DeepView
from fission.core.grid import Point
from fission.session.session import Session
from fission.ui.browser.panels.panel import Panel
from fission.ui.browser.remarks import Remark, last_told
from fission.ui.browser.steering import cell_tapped
from fission.ui.browser.tab import CLOSE, Tab
from fission.ui.controls.actions import WAYS, Action
from fission.ui.present.cave import KEYED, CavePresenter, CaveScreen
from fission.ui.present.presenter import Option
from fission.ui.text import cave_words
from fission.ui.text.cave_words import MOVE_OF, Sense
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _
from fission.ui.text.names import COMPASS, capital

_STEP_SECONDS, _STILL_STEP_SECONDS = 0.11, 0.02
_PAD, _ASK, _GO_ON = "pad", "ask", "go on"


class Pad(Struct, frozen=True):
    """What the explorer knows. Cells count from the start."""

    origin: Point
    rows: list[str]  # the first letter of each tile's name
    position: Point
    thread: list[Point]
    home: list[Point]  # the way there, when it matters
    draughts: list[tuple[Point, int]]
    leads: list[Point]
    deputy: Point | None


class Meter(Struct, frozen=True):
    label: str
    value: int


class Sheet(Struct, frozen=True):
    kind: Literal["pad", "ask", "wares"]
    title: str
    text: str
    options: list[Option]


class CavePageView(Struct, frozen=True):
    pad: Pad
    explorer: tuple[str, str]  # the family and the id of a picture
    air: Meter
    full: int
    home: Meter
    gold: Meter
    warning: str
    senses: list[Sense]
    marks: list[tuple[str, str]]  # each picture, and what it means
    said: list[Remark]
    briefing: list[str]  # until the first step
    moves: list[Option]
    buttons: list[Option]  # each with its key as its `value`
    look_at_pad: Option
    sheet: Sheet | None
    is_walking: bool
    is_lost: bool


class CavePanel(Panel):
    KIND = "cave"

    def __init__(self, tab: Tab, session: Session) -> None:
        super().__init__(tab, session)
        self._game = session.running(Expedition)
        self._cave = CavePresenter(session, self.do)
        self._open = ""  # the kind of sheet
        self._is_end_read = False

    def chapters(self) -> list[Chapter]:
        view, controls = self._cave.view(), self.tab.controls()
        if self.tab.touch:
            labels = {"travel": _("explore"), "leave": _("go home"), "thread": _("place thread")}
            controls |= {name: f'"{capital(label)}"' for name, label in labels.items()}
        return [Chapter(each.title, each.paragraphs) for each in cave_words.chapters(controls, view.pad)]

    @property
    def _is_lost(self) -> bool:
        return not self._game.score().alive

    @property
    def lingering(self) -> bool:
        return self._is_lost and not self._is_end_read

    @property
    def closable(self) -> bool:
        return bool(self._open)

    @property
    def captures_keys(self) -> bool:
        return bool(self._cave.walking)

    @property
    def phase(self) -> object:
        cave, game = self._cave, self._game
        return (
            bool(cave.walking),
            cave.trading and game.purse,
            cave.is_thread_laid,
            self._open,
            self._is_lost,
        )

    @property
    def interval(self) -> float | None:
        if not self._cave.walking:
            return None
        return _STEP_SECONDS if self.tab.settings.values.animations else _STILL_STEP_SECONDS

    def tick(self) -> None:
        self._cave.tick()

    def reveal(self) -> None:
        self._cave.act("stop")

    # Input

    def act(self, action: str) -> None:
        if self._is_lost:
            self._is_end_read = action == _GO_ON
        elif self._cave.walking:
            self._cave.act("stop")
        elif self._cave.trading:
            self._cave.act(action)
        elif action in (_PAD, _ASK, CLOSE):
            self._open = "" if action == CLOSE else action
        elif self._open and (self._open, action) != (_ASK, "home"):
            return
        elif cell := cell_tapped(action):
            self._cave.walk_to(cell)
        else:
            self._open = ""
            self._cave.act(MOVE_OF.get(action, action))

    def press(self, key: str) -> None:
        action = self.tab.keys.action(key)
        if self._cave.walking:
            self.act("stop")
        elif action is Action.CONFIRM:
            self.act(_GO_ON)
        elif action is Action.LEAVE and self._cave.trading:
            self.act("leave")
        elif action in WAYS:
            self.act(WAYS[action])
        elif isinstance(action, Action) and action in KEYED:
            self.act(KEYED[action])
        else:
            super().press(key)

    # Output

    def view(self) -> CavePageView:
        screen, log = self._cave.view(), self.session.log
        pad = screen.pad
        how = _("Tap or swipe to walk.") if self.tab.touch else _("Walk with the arrow keys, or click.")
        goal = _("Find gold, and get back to the daylight before the air runs out.")
        is_fresh = pad.oxygen == pad.full
        return CavePageView(
            pad=self._pad(screen),
            explorer=("figures", "you") if self.session.journey else ("cave", "miner"),
            air=Meter(_("Oxygen"), pad.oxygen),
            full=pad.full,
            home=Meter(_("Way home"), len(screen.home) - 1),
            gold=Meter(_("Gold"), pad.gold),
            warning="" if self._game.outcome else screen.warning,
            senses=cave_words.senses(pad) if isinstance(pad, DeepView) else [],
            marks=cave_words.pictured_marks(pad),
            said=last_told(log, cave_words.WORDING) if log.news else [],
            briefing=[goal, how] if is_fresh else [],
            moves=[_move(pad, way) for way in MOVE_OF],
            buttons=self._buttons(screen),
            look_at_pad=Option(_PAD, _("Sketch pad")),
            sheet=self._sheet(screen),
            is_walking=bool(self._cave.walking),
            is_lost=self._is_lost,
        )

    def _pad(self, screen: CaveScreen) -> Pad:
        pad = screen.pad
        deep = pad if isinstance(pad, DeepView) else None
        shows_home = screen.warning or self._open or self._cave.walking == "home"
        return Pad(
            pad.origin,
            ["".join(tile[0] for tile in row) for row in pad.tiles],
            pad.position,
            screen.thread,
            screen.home if shows_home else [],
            deep.draughts if deep else [],
            deep.leads if deep else [],
            deep.deputy if deep else None,
        )

    def _buttons(self, screen: CaveScreen) -> list[Option]:
        """Going home ends the visit, so a tap asks first unless it is time to."""
        if self._game.outcome:
            return [Option(_GO_ON, capital(_("go on")))] if self.lingering else []
        keys = {action: self.tab.keys.keys[key] for key, action in KEYED.items()}
        asked = {} if screen.warning else {"home": _ASK}
        return [
            Option(asked.get(each.action, each.action), capital(each.label), value=keys.get(each.action, ""))
            for each in screen.options
            if each.action in (*keys, "stop")
        ]

    def _sheet(self, screen: CaveScreen) -> Sheet | None:
        if self._cave.trading:
            wares = [
                replace(each, about=f"x{count}") if (count := screen.bought.get(each.action)) else each
                for each in screen.options
            ]
            told = " ".join(each.text for each in last_told(self.session.log, cave_words.WORDING))
            return Sheet("wares", _("The assayer"), told, wares)
        if self._open == _ASK:
            question = _("Walk back to the entrance, and leave with {gold} gold?").format(
                gold=screen.pad.gold
            )
            label = capital(_("go home"))
            return Sheet("ask", label, question, [Option("home", label)])
        return Sheet("pad", _("Sketch pad"), "", []) if self._open else None


def _move(pad: CaveView, way: str) -> Option:
    """A step, with what is known of its cell, for those who cannot see the pad."""
    tile = tile_at(pad, pad.position.plus(MOVES[MOVE_OF[way]]))
    return Option(way, f"{capital(_(COMPASS[way]))}: {cave_words.tile_name(tile)}")
