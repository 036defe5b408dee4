"""The dungeon's screen, keys and clock."""

from collections.abc import Sequence

from fission.core.events import Event
from fission.core.game import Game
from fission.core.grid import Point
from fission.dungeon.battle import Clashed, Engaged
from fission.dungeon.game import FRAME_MS, Dungeon
from fission.dungeon.rooms import HEIGHT, WIDTH
from fission.dungeon.view import BattleView
from fission.session.session import Session
from fission.ui.controls.actions import WAYS, Action, Digit, Input, Pick
from fission.ui.present.dungeon.duel import Duel
from fission.ui.present.dungeon.presenter import DungeonPresenter, DungeonScreen
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, centre, indent, pad, to_height, width_of
from fission.ui.screens.dungeon.battle import duel_lines, menu_lines
from fission.ui.screens.dungeon.room import legend_lines, room_lines
from fission.ui.screens.hints import Hint
from fission.ui.screens.menu import Cursor
from fission.ui.screens.messages import log_lines
from fission.ui.screens.panel import Panel
from fission.ui.screens.shell import Shell
from fission.ui.text import dungeon_words
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _

_FLASH_SECONDS = 0.15
#: A key that was held on the way into a battle is let go within so many seconds.
_SETTLING_SECONDS = 0.4


class DungeonPanel(Panel):
    @classmethod
    def replay_seconds(cls, game: Game) -> float:
        """A turn of a battle takes time to read."""
        return 1.6 if "next" in game.commands() else cls.REPLAY_SECONDS

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session)
        self._presenter = DungeonPresenter(session.running(Dungeon), self.do)
        self._cursor = Cursor()
        self._flashing: Clashed | None = None
        self._settling = False
        self._corner = Point(0, 0)  # where the room's first tile is on the screen

    def chapters(self) -> list[Chapter]:
        return dungeon_words.chapters(self.shell.controls())

    @property
    def lingering(self) -> bool:
        return self._presenter.shows_battle or self._settling

    @property
    def interval(self) -> float | None:
        if self._flashing or self._settling:
            return _FLASH_SECONDS if self._flashing else _SETTLING_SECONDS
        return FRAME_MS / 1000 if self._presenter.is_running else None

    def tick(self) -> None:
        self._animate(self._presenter.tick() if self._presenter.is_running else [])

    def reveal(self) -> None:
        self._presenter.pause()

    def watch(self) -> None:
        self._presenter.pause(False)

    # Input

    def hints(self) -> Sequence[Hint]:
        labels = {each.action: each.label for each in self._presenter.view().options}
        keys = self.shell.keys.keys
        leave = [self.shell.hint(Action.LEAVE, labels["leave"])] if "leave" in labels else []
        if not labels:
            return []
        if "next" in labels:
            return [Hint("Enter", labels["next"], Action.CONFIRM)]
        if "resume" in labels:
            return [Hint(_("Any key"), labels["resume"], Action.BACK), *leave]
        if "pause" in labels:
            return [Hint(self.shell.keys.move, _("move")), Hint("Esc", labels["pause"], Action.BACK), *leave]
        return [
            Hint(f"{keys[Action.NORTH]}/{keys[Action.SOUTH]}", _("select")),
            Hint("Enter", _("confirm"), Action.CONFIRM),
        ]

    def act(self, action: Input) -> None:
        self._presenter.stop_walking()
        offered = [each.action for each in self._presenter.view().options]
        if offered and (chosen := self._chosen(action, offered)):
            self._animate(self._presenter.act(chosen))

    def _chosen(self, action: Input, offered: list[str]) -> str | None:
        """The offered action that a key stands for. In a battle, a key may move the cursor instead."""
        if action is Action.LEAVE and "leave" in offered:
            return "leave"
        if offered[0] in ("next", "resume"):
            return offered[0]
        if "pause" in offered:
            return "pause" if action is Action.BACK else WAYS.get(action)
        if isinstance(action, Digit) and 1 <= action.number <= len(offered):
            action = Pick(action.number - 1)
        is_chosen = not (self._settling and action in WAYS) and self._cursor.act(action, len(offered))
        return offered[self._cursor.index] if is_chosen else None

    def _animate(self, events: Sequence[Event]) -> None:
        if is_engaged := any(isinstance(each, Engaged) for each in events):
            self._cursor = Cursor()
        if self.shell.settings.values.animations:
            self._flashing = next((each for each in events if isinstance(each, Clashed)), None)
            self._settling = is_engaged
        else:
            self._flashing, self._settling = None, False

    def click(self, x: int, y: int) -> None:
        if self._presenter.is_running:
            self._presenter.walk_to(Point((x - self._corner.x) // 2, y - self._corner.y))
        elif any(each.action in ("next", "resume") for each in self._presenter.view().options):
            self.act(Action.CONFIRM)

    # Output

    def draw(self, size: Size) -> list[Line]:
        screen = self._presenter.view()
        view, glyphs = screen.game, self.shell.glyphs
        gap = max(0, size.height - HEIGHT - 7) // 2
        top = [self._status(screen, size), *to_height([], gap)]
        if view.battle and screen.duel:
            return top + indent(self._battle(screen.duel, view.battle, size), (size.width - size.column) // 2)
        room, margin = room_lines(screen, glyphs), size.width // 2 - WIDTH
        self._corner = Point(margin, len(top))
        width, height = 2 * WIDTH, min(6, size.height - HEIGHT - 1)
        log = log_lines(reversed(self.session.log.turns), width, height, bright=1)
        if screen.is_paused:
            rule = [Span(glyphs.rule * width, palette.KEY)]
            room[8:11] = [rule, centre([Span(_("Paused"), palette.KEY)], width), rule]
            log = legend_lines(screen, glyphs, width)[:height] or log
        return top + indent([*room, *log], margin)

    def _status(self, screen: DungeonScreen, size: Size) -> Line:
        view, width = screen.game, size.width
        percent = 100 * view.hp / view.max_hp
        ink = palette.DANGER if percent <= 30 else palette.GOOD
        line = [
            Span(" " + _("HP") + " ", palette.PAST),
            *self.shell.glyphs.bar(percent, 10, ink),
            Span(f" {view.hp}/{view.max_hp}  "),
            Span(_("damage") + " ", palette.PAST),
            Span(f"{view.damage}  "),
        ]
        if screen.to_next_level is not None:
            line += [Span(_("level") + " ", palette.PAST), Span(f"{view.level} ")]
            line += self.shell.glyphs.bar(screen.to_next_level, 5, palette.ADVICE)
        count = f" {view.room + 1}/{view.rooms}"
        space = max(0, width - width_of(line) - len(count) - 2)
        name = pad(screen.name, space).rstrip()  # cut, if it is long
        return [*line, Span(pad(name, space + 1, right=True), palette.PAST), Span(count)]

    def _battle(self, duel: Duel, battle: BattleView, size: Size) -> list[Line]:
        glyphs = self.shell.glyphs
        lines = [[], *duel_lines(duel, battle.enemy, glyphs, self._flashing)]
        rows = 6 if battle.waiting else 1
        told = log_lines(list(self.session.log.turns)[-1:], size.column, rows, bright=battle.waiting)
        lines += [glyphs.heading([], size.column), *told, []]
        if battle.waiting:
            return [*lines, [Span(glyphs.more, palette.KEY)]]
        return lines + menu_lines(duel, self._cursor, glyphs, size)
