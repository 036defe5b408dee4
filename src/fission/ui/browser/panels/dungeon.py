"""The dungeon in the page."""

from collections.abc import Sequence

from msgspec import Struct

from fission.core.events import Event
from fission.core.grid import DIRECTIONS, Point
from fission.dungeon.battle import Clashed
from fission.dungeon.game import FRAME_MS, Dungeon
from fission.dungeon.view import DungeonView
from fission.session.session import Session
from fission.ui.browser.panels.panel import Panel
from fission.ui.browser.remarks import Remark, last_told
from fission.ui.browser.steering import cell_tapped
from fission.ui.browser.tab import Tab
from fission.ui.controls.actions import WAYS, Action, Digit
from fission.ui.present.dungeon import likenesses
from fission.ui.present.dungeon.duel import Duel, Fighter, Stake
from fission.ui.present.dungeon.likenesses import Likeness
from fission.ui.present.dungeon.presenter import DungeonPresenter, DungeonScreen
from fission.ui.present.presenter import Option
from fission.ui.text import dungeon_words
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _
from fission.ui.text.names import capital

_ONWARD = "onward"


class Standing(Struct, frozen=True):
    """The player's figures, and where they are."""

    hp: int
    max_hp: int
    hp_label: str
    damage: int
    damage_label: str
    level: str  # in a dungeon that has levels
    to_next_level: float
    name: str
    room: str


class Floor(Struct, frozen=True):
    """The room, with only the kinds that are in it."""

    number: int
    rows: list[str]
    tiles: dict[str, Likeness]  # by the marks in the rows
    position: Point
    enemies: list[tuple[str, Point]]
    pickups: list[tuple[str, Point]]
    enemy_kinds: dict[str, tuple[str, Likeness]]  # each with its name
    pickup_kinds: dict[str, tuple[str, Likeness]]
    onward: list[Point]


class Move(Struct, frozen=True):
    """An action in a battle, with the least and the most that may come of it."""

    option: Option
    deals: str  # or heals
    takes: str
    may_win: str
    may_die: str


class Clash(Struct, frozen=True):
    turn: int
    dealt: int
    taken: int
    healed: int


class Fight(Struct, frozen=True):
    player: Fighter
    enemy: Fighter
    likeness: Likeness
    moves: list[Move]  # none once it is decided
    last: Clash | None
    advice: str


class DungeonPageView(Struct, frozen=True):
    standing: Standing
    hero: tuple[str, str]  # the family and the id of a picture
    floor: Floor | None
    fight: Fight | None
    said: list[Remark]
    briefing: str  # until the first step
    paused: str  # its heading, while it is
    ways: list[str]  # in words, while it is paused
    buttons: dict[str, Option]
    keys: list[str]  # that move, besides the arrows


class DungeonPanel(Panel):
    KIND = "dungeon"

    def __init__(self, tab: Tab, session: Session) -> None:
        super().__init__(tab, session)
        self._presenter = DungeonPresenter(session.running(Dungeon), self.do)
        self._last: Clash | None = None
        self._is_new = self._presenter.has_just_begun

    def chapters(self) -> list[Chapter]:
        leave = {"leave": f'"{capital(_("turn back"))}"'} if self.tab.touch else {}
        return dungeon_words.chapters(self.tab.controls() | leave)

    @property
    def lingering(self) -> bool:
        return self._presenter.shows_battle

    @property
    def phase(self) -> object:
        return self._presenter.is_running, self._presenter.turns

    @property
    def interval(self) -> float | None:
        return FRAME_MS / 1000 if self._presenter.is_running else None

    def tick(self) -> None:
        if self._presenter.is_running:
            self._presenter.tick()

    def reveal(self) -> None:
        self._presenter.pause()

    # Input

    def act(self, action: str) -> None:
        presenter = self._presenter
        if not presenter.is_running:
            self._choose(action)
            return
        self._is_new = False
        if cell := cell_tapped(action):
            presenter.walk_to(cell)
        elif action in DIRECTIONS:
            presenter.run(action)
        elif action == _ONWARD:
            presenter.walk_onward()
        else:
            presenter.act(action)

    def _choose(self, action: str) -> None:
        """A turn's result stays on show beside the next turn's actions, so it needs no tap of its own."""
        screen = self._presenter.view()
        if screen.duel and _is_open(screen.duel):
            if all(action != option.action for option, _stakes in screen.duel.actions):
                return
            self._presenter.act("next")
        self._note(self._presenter.act(action))

    def _note(self, events: Sequence[Event]) -> None:
        clash = next((each for each in events if isinstance(each, Clashed)), None)
        self._last = Clash(self._presenter.turns, clash.dealt, clash.taken, clash.healed) if clash else None

    def press(self, key: str) -> None:
        action, presenter = self.tab.keys.action(key), self._presenter
        if duel := presenter.view().duel:
            if isinstance(action, Digit) and 1 <= action.number <= len(duel.actions):
                self.act(duel.actions[action.number - 1][0].action)
            elif action is Action.CONFIRM:
                self.act("next")
        elif action is Action.LEAVE:
            presenter.act("leave")
        elif not presenter.is_running:
            presenter.act("resume")
        elif action in WAYS:
            self._is_new = False
            presenter.stop_walking()
            presenter.act(WAYS[action])
        elif action in (Action.TRAVEL, Action.CONFIRM):
            self.act(_ONWARD if action is Action.TRAVEL else "pause")

    # Output

    def view(self) -> DungeonPageView:
        presenter, keys = self._presenter, self.tab.keys.keys
        screen = presenter.view()
        place, goals = presenter.onward()
        how = (
            _("Tap where to walk, or swipe to run.")
            if self.tab.touch
            else _("Walk with the arrow keys, or click.")
        )
        buttons = {
            each.action: Option(each.action, capital(each.label))
            for each in screen.options
            if each.action in ("pause", "resume", "leave") or (each.action == "next" and self.lingering)
        }
        if goals and not screen.duel:
            buttons[_ONWARD] = Option(
                _ONWARD, _("To the {place}").format(place=place), value=keys[Action.TRAVEL]
            )
        return DungeonPageView(
            standing=_standing(screen),
            hero=("figures", "you") if self.session.journey else ("dungeon", "hero"),
            floor=None if screen.duel else _floor(screen, goals),
            fight=self._fight(screen),
            said=last_told(self.session.log, dungeon_words.WORDING),
            briefing=how if self._is_new else "",
            paused=_("Paused") if screen.is_paused else "",
            ways=[*presenter.way_onward(), *presenter.ways_to_pickups()] if screen.is_paused else [],
            buttons=buttons,
            keys=[keys[each] for each in WAYS if isinstance(each, Action)],
        )

    def _fight(self, screen: DungeonScreen) -> Fight | None:
        if not ((duel := screen.duel) and (battle := screen.game.battle)):
            return None
        likeness = likenesses.of_enemy(battle.enemy, screen.enemies[battle.enemy])
        if not _is_open(duel):
            return Fight(duel.player, duel.enemy, likeness, [], self._last, "")
        moves = [_move(option, stakes, screen.game) for option, stakes in duel.actions]
        return Fight(duel.player, duel.enemy, likeness, moves, self._last, duel.advice)


def _is_open(duel: Duel) -> bool:
    return bool(duel.player.hp and duel.enemy.hp)


def _standing(screen: DungeonScreen) -> Standing:
    game = screen.game
    level = "" if screen.to_next_level is None else f"{capital(_('level'))} {game.level}"
    return Standing(
        game.hp,
        game.max_hp,
        _("HP"),
        game.damage,
        _("damage"),
        level,
        screen.to_next_level or 0,
        screen.name,
        f"{game.room + 1}/{game.rooms}",
    )


def _floor(screen: DungeonScreen, onward: list[Point]) -> Floor:
    game, names = screen.game, screen.names
    marks = {name: kind.mark for name, kind in screen.tiles.items()}
    enemies, pickups = (
        [(each.kind, each.position) for each in kinds] for kinds in (game.enemies, game.pickups)
    )
    return Floor(
        game.room,
        ["".join(map(marks.__getitem__, row)) for row in game.tiles],
        {kind.mark: likenesses.of_tile(name, kind) for name, kind in screen.tiles.items()},
        game.position,
        enemies,
        pickups,
        {kind: (names[kind], likenesses.of_enemy(kind, screen.enemies[kind])) for kind in dict(enemies)},
        {kind: (names[kind], likenesses.of_pickup(kind, screen.pickups[kind])) for kind in dict(pickups)},
        onward,
    )


def _move(option: Option, stakes: list[Stake], game: DungeonView) -> Move:
    def span(figures: list[int]) -> str:
        return "–".join(map(str, sorted({min(figures), max(figures)})))

    heals = _("you heal {hp}").format(hp=min(game.heal, game.max_hp - game.hp))
    return Move(
        option,
        heals if option.action == "heal" else f"{_('you deal')} {span([each.dealt for each in stakes])}",
        f"{_('you take')} {span([each.taken for each in stakes])}",
        _("may win") if any(each.kills and not each.dies for each in stakes) else "",
        _("may kill you") if any(each.dies for each in stakes) else "",
    )
