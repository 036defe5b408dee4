"""The keys and clicks of the current battle, which go to its presenter."""

from collections.abc import Sequence

from fission.session.session import Session
from fission.ui.controls.actions import Action, Digit, Input, Pick
from fission.ui.present.battle.keys import ACTIONS, CALL
from fission.ui.present.battle.pictures import Beat
from fission.ui.present.battle.presenter import BattlePresenter
from fission.ui.present.wasteland.bag import BagPresenter
from fission.ui.screens.drawing import Line, Size
from fission.ui.screens.hints import Hint
from fission.ui.screens.panel import Panel
from fission.ui.screens.shell import Shell
from fission.ui.screens.wasteland.bag import KeyedBag
from fission.ui.screens.wasteland.fight_screen import Layout, screen_lines
from fission.ui.text.i18n import _
from fission.wasteland.game import Wasteland


class FightPanel(Panel):
    """Lists each command with the harm that it leaves, and draws the field as the selected one would."""

    REPLAY_SECONDS = 0.8

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session)
        self._presenter = BattlePresenter(session, shell.controls, self.do)
        self._items = BagPresenter(session.running(Wasteland), self._send, keyed=False, asks=False)
        self._bag = KeyedBag(shell, self._items)
        self._layout = Layout.of(shell.size)

    @property
    def lingering(self) -> bool:
        return bool(self.interval)

    @property
    def captures_keys(self) -> bool:
        return bool(self.interval or self._items.is_open)

    @property
    def interval(self) -> float | None:
        return self._presenter.seconds

    @property
    def beat(self) -> Beat | None:
        return self._presenter.beat

    def tick(self) -> None:
        self._presenter.act("tick")

    def hints(self) -> Sequence[Hint]:
        shell, view = self.shell, self._presenter.view()
        labels = {each.action: each.label for each in view.options}
        if view.seconds:
            return [Hint(_("Any key"), labels["skip"], Action.BACK)]
        if self._items.is_open:
            choose = Hint("Enter", _("choose"), Action.CONFIRM)
            return [Hint(_("Up/Down"), _("select")), choose, Hint("Esc", _("close"), Action.BACK)]
        if view.selected:
            return [
                Hint("Enter", labels["confirm"], Action.CONFIRM),
                *([Hint(shell.keys.move, _("aim"))] if view.selected.aimed else []),
                *([shell.hint(CALL, labels["call"])] if "call" in labels else []),
                Hint("Tab", labels["next"]),
                Hint("Esc", labels["cancel"], Action.BACK),
            ]
        return [
            *([shell.hint(Action.UNDO, labels["undo"])] if "undo" in labels else []),
            *([shell.hint(CALL, labels["call"])] if "call" in labels else []),
            Hint("Tab", labels["next"]),
            shell.hint(Action.SCAN, labels["look"]),
            shell.hint(Action.BAG, _("bag")),
            shell.hint(Action.ESCAPE, labels["escape"]),
            *([shell.hint(Action.FEED, _("feed"))] if view.field.amy else []),
        ]

    def act(self, action: Input) -> None:
        if self.interval:
            self._send("skip")
        elif self._items.is_open:
            self._bag.act(Action.OTHER if isinstance(action, Digit) else action)
        elif action in (Action.BAG, Action.FEED):
            self._bag.send("bag" if action is Action.BAG else "feed")
        elif isinstance(action, Pick):
            for choice in self._presenter.view().choices[action.index :][:1]:
                self._send(choice.action)
        elif isinstance(action, Digit):
            self._send(f"key {action.number}")
        elif action in ACTIONS:
            self._send(ACTIONS[action])

    def _send(self, action: str) -> bool:
        accepted = self._presenter.act(action)
        if accepted and self.interval and not self.shell.settings.values.animations:
            self._presenter.act("skip")
        return accepted

    def scroll(self, rows: int) -> None:
        self._send("next" if rows > 0 else "previous")

    def click(self, x: int, y: int) -> None:
        cells = {cell.position: cell.action for cell in self._presenter.view().field.cells}
        if self.interval:
            self._send("skip")
        elif not self._items.is_open and (action := cells.get(self._layout.cell_at(x, y))):
            self._send(action)

    def draw(self, size: Size) -> list[Line]:
        view, self._layout = self._presenter.view(), Layout.of(size)
        bag = self._bag.lines(Size(size.width, self._layout.main_rows)) if self._items.is_open else None
        return screen_lines(self._layout, view, self.shell, bag)
