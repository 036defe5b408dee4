"""A dungeon on show: the pause, a walk under way, and the ways across a room in words."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from fission.core.events import Event
from fission.core.grid import DIRECTIONS, Point, direction_of
from fission.core.text import printable
from fission.dungeon.game import FRAME_MS, Dungeon
from fission.dungeon.rooms import WIDTH
from fission.dungeon.rules import EnemyKind, PickupKind, TileKind
from fission.dungeon.view import DungeonView
from fission.session.session import Reply
from fission.ui.present.dungeon.duel import Duel, duel_of
from fission.ui.present.presenter import Option, Presenter
from fission.ui.text.dungeon_words import name_of
from fission.ui.text.i18n import _
from fission.ui.text.names import COMPASS, legs

FRAME = f"advance {FRAME_MS}"


class DungeonScreen(Struct, frozen=True):
    name: str
    game: DungeonView
    tiles: dict[str, TileKind]
    enemies: dict[str, EnemyKind]
    pickups: dict[str, PickupKind]
    names: dict[str, str]  # of each kind of enemy and pickup
    ms: int  # by which water ripples
    to_next_level: float | None  # the percentage gained, in a dungeon that has levels
    is_paused: bool
    duel: Duel | None
    options: list[Option]


class DungeonPresenter(Presenter[DungeonScreen, Sequence[Event]]):
    def __init__(self, dungeon: Dungeon, do: Callable[[str], Reply]) -> None:
        """`do` gives a command to the session. A game that is opened from a save begins paused."""
        self._dungeon, self._do = dungeon, do
        self._is_paused = not dungeon.opening and not dungeon.state.battle
        self._is_end_read = False
        self._route: list[str] = []

    @property
    def is_running(self) -> bool:
        """Whether `tick` is to be called once a frame."""
        return not (self._is_paused or self._dungeon.state.battle)

    @property
    def shows_battle(self) -> bool:
        """Whether a battle is on show, as the last one still is until its end has been read."""
        return bool(self._dungeon.state.battle) and not (self._is_end_read or self._dungeon.waiting_fight)

    @property
    def has_just_begun(self) -> bool:
        return bool(self._dungeon.opening) and not self._dungeon.state.kills

    @property
    def turns(self) -> int:
        """Of battle, in all."""
        return self._dungeon.state.turns

    def pause(self, is_paused: bool = True) -> None:
        self._is_paused = is_paused and not self._dungeon.state.battle

    def tick(self) -> Sequence[Event]:
        """Let one frame pass, and take the next step of a walk."""
        events = list(self._do(FRAME).events)
        if self._route and (step := self._route.pop(0)) in self._dungeon.commands():
            events += self._do(step).events
        if self._dungeon.state.battle:
            self.stop_walking()
        return events

    def walk_to(self, goal: Point) -> None:
        """Set out for the nearest tile that can be reached, and on through it if it is at the room's side."""
        room, here = self._dungeon.room, self._dungeon.state.position
        x, y = min(room.distances([here]), key=goal.squared_distance)
        steps = room.route(here, [Point({0: -1, WIDTH - 1: WIDTH}.get(x, x), y)])
        self._route = [direction_of(step) for step in steps or ()]

    def walk_onward(self) -> None:
        steps = self._dungeon.room.route(self._dungeon.state.position, self.onward()[1])
        self._route = [direction_of(step) for step in steps or ()]

    def run(self, way: str) -> None:
        """Set out in a straight line, as far as an obstacle or the first tile of another room."""
        cell, self._route = self._dungeon.state.position, []
        while cell in self._dungeon.room.exits:
            cell = cell.plus(DIRECTIONS[way])
            self._route.append(way)

    def stop_walking(self) -> None:
        self._route = []

    def act(self, action: str) -> Sequence[Event]:
        if action not in [each.action for each in self.view().options]:
            return []
        self.stop_walking()
        if self._dungeon.outcome:
            self._is_end_read = True
        elif action in ("pause", "resume"):
            self.pause(action == "pause")
        else:
            return self._do(action).events
        return []

    def view(self) -> DungeonScreen:
        view, state, rules = self._dungeon.view(), self._dungeon.state, self._dungeon.layout.rules
        battle = None if self._dungeon.waiting_fight else view.battle
        duel = duel_of(view, battle, rules.enemies[battle.enemy].portrait) if battle else None
        return DungeonScreen(
            name=printable(name_of(rules.name)),
            game=view,
            tiles=rules.tiles,
            enemies=rules.enemies,
            pickups=rules.pickups,
            names={kind: printable(name_of(kind)) for kind in (*rules.enemies, *rules.pickups)},
            ms=state.ms,
            to_next_level=100 * (state.hero.xp % rules.levels.xp) / rules.levels.xp if rules.levels else None,
            is_paused=self._is_paused,
            duel=duel,
            options=self._options(view, duel),
        )

    def _options(self, view: DungeonView, duel: Duel | None) -> list[Option]:
        if self._dungeon.waiting_fight:
            return []
        if view.battle and view.battle.waiting:
            return [Option("next", _("go on"))]
        if duel:
            return [each for each, _stakes in duel.actions]
        accepted = self._dungeon.commands()
        leave = [Option("leave", _("turn back"))] if "leave" in accepted else []
        if self._is_paused:
            return [Option("resume", _("resume")), *leave]
        moves = [Option(way, _(COMPASS[way])) for way in DIRECTIONS if way in accepted]
        return [*moves, Option("pause", _("pause")), *leave]

    # Ways in words

    def way_onward(self) -> list[str]:
        return self._way(*self.onward())

    def onward(self) -> tuple[str, list[Point]]:
        """The name and cells of the final boss, or of the next room on the way to it."""
        dungeon, number = self._dungeon, self._dungeon.state.room
        if bosses := [each for each in dungeon.occupants.enemies if each.final]:
            return name_of(bosses[0].kind), [bosses[0].position]
        x = WIDTH if number < dungeon.layout.last_boss_room else -1
        edge = [cell for inner in dungeon.room.exits for cell in inner.neighbours() if cell.x == x]
        return _("next room"), [cell for cell in edge if dungeon.layout.beyond(number, cell)]

    def ways_to_pickups(self) -> list[str]:
        pickups = self._dungeon.occupants.pickups
        return [line for kind, cell in pickups for line in self._way(name_of(kind), [cell])]

    def _way(self, name: str, goals: list[Point]) -> list[str]:
        steps = self._dungeon.room.route(self._dungeon.state.position, goals)
        return [] if steps is None else [_("Way to the {place}: {way}.").format(place=name, way=legs(steps))]
