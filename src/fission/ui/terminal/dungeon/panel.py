"""The dungeon's screen, keys and clock."""

from collections.abc import Sequence

from fission.core.grid import DIRECTIONS
from fission.core.text import printable
from fission.dungeon.battle import ACTIONS
from fission.dungeon.game import FRAME_MS, Dungeon
from fission.dungeon.rooms import HEIGHT, WIDTH
from fission.dungeon.view import BattleView, DungeonView
from fission.ui.common import dungeon_words
from fission.ui.common.i18n import _
from fission.ui.common.manual import Chapter
from fission.ui.common.play import Play
from fission.ui.terminal import palette
from fission.ui.terminal.drawing import Line, Size, Span, centre, indent, pad, to_height, width_of
from fission.ui.terminal.dungeon.battle import duel_lines, menu_lines
from fission.ui.terminal.dungeon.room import boxed, room_lines
from fission.ui.terminal.menu import COLUMN, Cursor
from fission.ui.terminal.messages import log_lines
from fission.ui.terminal.panel import Panel
from fission.ui.terminal.shell import Hint, Shell

_FLASH_SECONDS = 0.15
#: A key that was held on the way into a battle is let go within so many seconds.
_SETTLING_SECONDS = 0.4
#: A number key does what a click on its row does.
_PICKS = {f"number {index + 1}": f"pick {index}" for index in range(len(ACTIONS))}


class DungeonPanel(Panel):
    def __init__(self, shell: Shell, play: Play) -> None:
        super().__init__(shell, play)
        self._dungeon = dungeon = play.running(Dungeon)
        self._cursor = Cursor()
        self._paused = not dungeon.opening and not dungeon.state.battle  # as a save is opened
        self._flashing = self._settling = self._read = False

    def chapters(self) -> list[Chapter]:
        return dungeon_words.chapters(self.shell.keys.labels())

    @property
    def lingering(self) -> bool:
        return bool(self._dungeon.state.battle) and not self._read

    @property
    def interval(self) -> float | None:
        if self._flashing or self._settling:
            return _FLASH_SECONDS if self._flashing else _SETTLING_SECONDS
        return None if self._paused or self._dungeon.state.battle else FRAME_MS / 1000

    def tick(self) -> None:
        if self._dungeon.state.battle:
            self._flashing = self._settling = False
        else:
            self._command(f"advance {FRAME_MS}")

    def reveal(self) -> None:
        self._paused = not self._dungeon.state.battle

    def watch(self) -> None:
        self._paused = False

    # Input

    def hints(self) -> Sequence[Hint]:
        battle, keys = self._dungeon.state.battle, self.shell.keys.labels()
        leave = [self.shell.hint("leave", _("turn back"))] if self._dungeon.entry else []
        if battle and battle.waiting:
            return [Hint("Enter", _("go on"), "confirm")]
        if battle:
            return [
                Hint(f"{keys['north']}/{keys['south']}", _("select")),
                Hint("Enter", _("confirm"), "confirm"),
            ]
        if self._paused:
            return [Hint(_("Any key"), _("resume"), "back"), *leave]
        return [Hint(keys["move"], _("move")), Hint("Esc", _("pause"), "back"), *leave]

    def act(self, action: str) -> None:
        battle = self._dungeon.state.battle
        if self._dungeon.outcome:
            self._read = True
        elif battle and battle.waiting:
            self._command("next")
        elif battle:
            self._choose(action)
        elif action == "leave" and self._dungeon.entry:
            self._command("leave")
        elif self._paused or action == "back":
            self._paused = not self._paused
        elif action in DIRECTIONS and action in self._dungeon.commands():
            self._command(action)

    def _choose(self, action: str) -> None:
        action = _PICKS.get(action, action)
        if not (self._settling and action in DIRECTIONS) and self._cursor.act(action, len(ACTIONS)):
            self._command(ACTIONS[self._cursor.index])

    def _command(self, command: str) -> None:
        types = {happened.type for happened in self.do(command).events}
        animated = self.shell.settings.values.animations
        self._flashing, self._settling = animated and "clashed" in types, animated and "engaged" in types
        if "engaged" in types:
            self._cursor = Cursor()

    def click(self, x: int, y: int) -> None:
        if self._paused or ((battle := self._dungeon.state.battle) and battle.waiting):
            self.act("confirm")

    # Output

    def draw(self, size: Size) -> list[Line]:
        view, glyphs = self._dungeon.view(), self.shell.glyphs
        if view.battle:
            body = indent(self._battle(view, view.battle), (size.width - COLUMN) // 2)
        else:
            room = room_lines(self._dungeon, glyphs)
            if self._paused:
                notice = centre([Span(_("Paused"), palette.KEY)], 2 * WIDTH)
                room[8:11] = boxed([notice], 2 * WIDTH, glyphs)
            log = log_lines(
                reversed(self.play.sitting.log), 2 * WIDTH, min(6, size.height - HEIGHT - 1), bright=1
            )
            body = indent([*room, *log], size.width // 2 - WIDTH)
        return [self._status(view, size.width), *to_height([], max(0, size.height - HEIGHT - 7) // 2), *body]

    def _status(self, view: DungeonView, width: int) -> Line:
        figures = self._dungeon.layout.figures
        percent = 100 * view.hp / view.max_hp
        line = [
            Span(" " + _("HP") + " ", palette.PAST),
            *self.shell.glyphs.bar(percent, 10, palette.DANGER if percent <= 30 else palette.GOOD),
            Span(f" {view.hp}/{view.max_hp}  "),
            Span(_("damage") + " ", palette.PAST),
            Span(f"{view.damage}  "),
        ]
        if figures.levels:
            line += [Span(_("level") + " ", palette.PAST), Span(f"{view.level} ")]
            line += self.shell.glyphs.bar(
                100 * (self._dungeon.state.hero.xp % figures.levels.xp) / figures.levels.xp, 5, palette.ADVICE
            )
        count = f" {view.room + 1}/{view.rooms}"
        space = max(0, width - width_of(line) - len(count) - 2)
        name = pad(printable(dungeon_words.name_of(figures.name)), space).rstrip()  # cut, if it is long
        return [*line, Span(pad(name, space + 1, right=True), palette.PAST), Span(count)]

    def _battle(self, view: DungeonView, battle: BattleView) -> list[Line]:
        glyphs, fight = self.shell.glyphs, self._dungeon.state.battle
        kind = self._dungeon.layout.figures.enemies[battle.enemy]
        lines = [
            [],
            *duel_lines(view, battle, kind, glyphs, fight.last if fight and self._flashing else None),
        ]
        told = log_lines(
            list(self.play.sitting.log)[-1:], COLUMN, 6 if battle.waiting else 1, bright=battle.waiting
        )
        lines += [glyphs.heading([], COLUMN), *told, []]
        if battle.waiting:
            return [*lines, [Span(glyphs.more, palette.KEY)]]
        return lines + menu_lines(view, battle, self._cursor, glyphs)
