"""The dungeon's screen, keys and clock."""

from collections.abc import Sequence
from functools import partial

from fission.core.game import Game
from fission.core.grid import Point, direction_of
from fission.core.text import printable
from fission.dungeon.battle import ACTIONS
from fission.dungeon.events import Clashed, Engaged
from fission.dungeon.game import FRAME_MS, Dungeon
from fission.dungeon.rooms import HEIGHT, WIDTH
from fission.dungeon.view import BattleView, DungeonView
from fission.modes.dungeon.descriptor import DungeonSetup
from fission.session.session import Session
from fission.ui.controls.actions import WAYS, Action, Digit, Input, Pick
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Size, Span, centre, indent, pad, to_height, width_of
from fission.ui.screens.dungeon.battle import duel_lines, menu_lines
from fission.ui.screens.dungeon.room import boxed, legend_lines, room_lines
from fission.ui.screens.hints import Hint
from fission.ui.screens.menu import Cursor, MenuItem
from fission.ui.screens.messages import log_lines
from fission.ui.screens.panel import GamesMenu, Panel
from fission.ui.screens.shell import Shell
from fission.ui.text import dungeon_words
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _

_LONG_DUNGEON = 10
_FLASH_SECONDS = 0.15
#: A key that was held on the way into a battle is let go within so many seconds.
_SETTLING_SECONDS = 0.4


def _route_to(dungeon: Dungeon, goal: Point) -> list[str]:
    """The steps to the nearest tile that can be reached, and on through it if it is a door."""
    steps = dungeon.room.distances([dungeon.state.position])
    cell = min(steps, key=goal.squared_distance)
    route = {0: ["west"], WIDTH - 1: ["east"]}.get(cell.x, [])
    while steps[cell]:
        before = min(dungeon.room.exits[cell], key=steps.__getitem__)
        route.insert(0, direction_of(cell.minus(before)))
        cell = before
    return route


class DungeonPanel(Panel):
    @classmethod
    def games(cls, menu: GamesMenu) -> list[MenuItem]:
        deep = partial(DungeonSetup.choose, rooms=_LONG_DUNGEON)
        return [
            menu.item(
                _("Dungeon"), _("Three rooms in real time, with a dragon in the last."), DungeonSetup.choose
            ),
            menu.item(_("Deep dungeon"), _("Ten new rooms each time, with levels and pickups."), deep),
        ]

    @classmethod
    def replay_seconds(cls, game: Game) -> float:
        """A turn of a battle takes time to read."""
        return 1.6 if "next" in game.commands() else cls.REPLAY_SECONDS

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, session)
        self._dungeon = dungeon = session.running(Dungeon)
        self._cursor = Cursor()
        self._paused = not dungeon.opening and not dungeon.state.battle  # as a save is opened
        self._flashing = self._settling = self._read = False
        self._route: list[str] = []
        self._corner = Point(0, 0)  # where the room's first tile is on the screen

    def chapters(self) -> list[Chapter]:
        return dungeon_words.chapters(self.shell.controls())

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
            if self._route and (step := self._route.pop(0)) in self._dungeon.commands():
                self._command(step)

    def reveal(self) -> None:
        self._paused = not self._dungeon.state.battle

    def watch(self) -> None:
        self._paused = False

    # Input

    def hints(self) -> Sequence[Hint]:
        battle, keys = self._dungeon.state.battle, self.shell.keys.keys
        leave = [self.shell.hint(Action.LEAVE, _("turn back"))] if self._dungeon.loadout else []
        if battle and battle.waiting:
            return [Hint("Enter", _("go on"), Action.CONFIRM)]
        if battle:
            return [
                Hint(f"{keys[Action.NORTH]}/{keys[Action.SOUTH]}", _("select")),
                Hint("Enter", _("confirm"), None if self.shell.by_taps else Action.CONFIRM),
            ]
        if self._paused:
            return [Hint(_("Any key"), _("resume"), Action.BACK), *leave]
        return [Hint(self.shell.keys.move, _("move")), Hint("Esc", _("pause"), Action.BACK), *leave]

    def act(self, action: Input) -> None:
        battle, self._route = self._dungeon.state.battle, []
        if self._dungeon.outcome:
            self._read = True
        elif battle and battle.waiting:
            self._command("next")
        elif battle:
            self._choose(action)
        elif action is Action.LEAVE and self._dungeon.loadout:
            self._command("leave")
        elif self._paused or action is Action.BACK:
            self._paused = not self._paused
        elif action in WAYS and WAYS[action] in self._dungeon.commands():
            self._command(WAYS[action])

    def _choose(self, action: Input) -> None:
        if isinstance(action, Digit) and 1 <= action.number <= len(ACTIONS):
            action = Pick(action.number - 1)
        if not (self._settling and action in WAYS) and self._cursor.act(action, len(ACTIONS)):
            self._command(ACTIONS[self._cursor.index])

    def _command(self, command: str) -> None:
        types = set(map(type, self.do(command).events))
        animated = self.shell.settings.values.animations
        self._flashing, self._settling = animated and Clashed in types, animated and Engaged in types
        if Engaged in types:
            self._cursor, self._route = Cursor(), []

    def click(self, x: int, y: int) -> None:
        if self._paused or ((battle := self._dungeon.state.battle) and battle.waiting):
            self.act(Action.CONFIRM)
        elif not battle:
            self._route = _route_to(self._dungeon, Point((x - self._corner.x) // 2, y - self._corner.y))

    # Output

    def draw(self, size: Size) -> list[Line]:
        view = self._dungeon.view()
        top = [
            self._status(view, size),
            *to_height([], 0 if size.narrow and view.battle else max(0, size.height - HEIGHT - 7) // 2),
        ]
        if view.battle:
            return top + indent(self._battle(view, view.battle, size), (size.width - size.column) // 2)
        columns = min(WIDTH, size.width // 2)  # a narrow screen follows the player
        first = max(0, min(self._dungeon.state.position.x - columns // 2, WIDTH - columns))
        room, margin = (
            room_lines(self._dungeon, self.shell.glyphs, range(first, first + columns)),
            size.width // 2 - columns,
        )
        self._corner = Point(margin - 2 * first, len(top))
        width, height = 2 * columns - 2 * size.narrow, min(6, size.height - HEIGHT - 1)
        log = log_lines(reversed(self.session.log.turns), width, height, bright=1)
        if self._paused:
            notice = centre([Span(_("Paused"), palette.KEY)], 2 * columns)
            room[8:11] = boxed([notice], 2 * columns, self.shell.glyphs)
            log = legend_lines(self._dungeon, self.shell.glyphs, width)[:height] or log
        return top + indent([*room, *indent(log, size.narrow)], margin)

    def _status(self, view: DungeonView, size: Size) -> Line:
        rules, width = self._dungeon.layout.rules, size.width
        percent = 100 * view.hp / view.max_hp
        line = [
            Span(" " + _("HP") + " ", palette.PAST),
            *self.shell.glyphs.bar(
                percent, 4 if size.narrow else 10, palette.DANGER if percent <= 30 else palette.GOOD
            ),
            Span(f" {view.hp}/{view.max_hp}  "),
            Span(_("damage") + " ", palette.PAST),
            Span(f"{view.damage}  "),
        ]
        if rules.levels:
            line += [Span(_("level") + " ", palette.PAST), Span(f"{view.level} ")]
        if rules.levels and not size.narrow:
            line += self.shell.glyphs.bar(
                100 * (self._dungeon.state.hero.xp % rules.levels.xp) / rules.levels.xp, 5, palette.ADVICE
            )
        count = f" {view.room + 1}/{view.rooms}"
        space = max(0, width - width_of(line) - len(count) - 2)
        name = pad(printable(dungeon_words.name_of(rules.name)), space).rstrip()  # cut, if it is long
        name = "" if size.narrow else name
        return [*line, Span(pad(name, space + 1, right=True), palette.PAST), Span(count)]

    def _battle(self, view: DungeonView, battle: BattleView, size: Size) -> list[Line]:
        glyphs, fight = self.shell.glyphs, self._dungeon.state.battle
        kind = self._dungeon.layout.rules.enemies[battle.enemy]
        lines = [
            *([] if size.narrow else [[]]),
            *duel_lines(view, battle, kind, glyphs, fight.last if fight and self._flashing else None, size),
        ]
        told = log_lines(
            list(self.session.log.turns)[-1:],
            size.column,
            6 if battle.waiting else 1 + size.narrow,
            bright=battle.waiting,
        )
        lines += [glyphs.heading([], size.column), *told, []]
        if battle.waiting:
            return [*lines, [Span(glyphs.more, palette.KEY)]]
        return lines + menu_lines(view, battle, self._cursor, glyphs, size)
