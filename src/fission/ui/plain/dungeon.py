"""A dungeon, in words. Each command is one frame."""

from collections.abc import Iterable

from fission.core.game import Command, whole_number
from fission.core.grid import DIRECTIONS, Point
from fission.dungeon.battle import ACTIONS
from fission.dungeon.game import FRAME_MS, Dungeon
from fission.dungeon.rooms import WIDTH
from fission.ui.plain.guide import CONTROLS
from fission.ui.plain.voice import Voice
from fission.ui.text import dungeon_words
from fission.ui.text.chapter import Chapter
from fission.ui.text.dungeon_words import ACTION_NAMES, about, name_of, should_heal
from fission.ui.text.i18n import _
from fission.ui.text.names import COMPASS, capital, legs, way_to

_FRAME = f"advance {FRAME_MS}"
_NEAREST = 3


class DungeonVoice(Voice):
    @property
    def _dungeon(self) -> Dungeon:
        return self.session.running(Dungeon)

    def help(self) -> list[str]:
        return [
            _("In a room: north, south, east, west (or n, s, e, w), with or without a number of steps."),
            _("Each step is one frame, and an empty line or wait lets one pass."),
            _("In battle: attack, force, defend, heal (or 1 to 4). An empty line or next goes on."),
        ]

    def chapters(self) -> list[Chapter]:
        return dungeon_words.chapters(CONTROLS)

    def commands_for(self, typed: str) -> Iterable[Command]:
        battle = self._dungeon.state.battle
        match [self.short_forms.get(word, word) for word in typed.split()]:
            case [] | ["wait"] if not battle:
                return [_FRAME]
            case [] if battle and battle.waiting:
                return ["next"]
            case ["1" | "2" | "3" | "4" as number] if battle:
                return [ACTIONS[int(number) - 1]]
            case [way] if way in DIRECTIONS:
                return [way, _FRAME]
            case [_, _] as pair:
                count, way = sorted(pair)  # "east 3" or "3 east"
                if way in DIRECTIONS and (steps := whole_number(count) or 0) > 0:
                    return [way, _FRAME] * min(steps, WIDTH)
        return super().commands_for(typed)

    def describe(self) -> list[str]:
        view = self._dungeon.view()
        health = _("HP {hp} of {most}.").format(hp=view.hp, most=view.max_hp)
        if battle := view.battle:
            enemy = _("The {enemy} has {hp} HP, and damage {damage}.").format(
                enemy=name_of(battle.enemy), hp=battle.enemy_hp, damage=battle.enemy_damage
            )
            lines = [f"{health} {enemy}" if battle.enemy_hp else health]
            if battle.waiting:
                return [*lines, _("Press Enter to go on.")]
            if not battle.enemy_action:
                lines += [
                    f"{n}. {_(name)}: {about(action, view.heal)}"
                    for n, (action, name) in enumerate(ACTION_NAMES.items(), 1)
                ]
            hurt = _("You are hurt. Heal now, while you can still take the blow.")
            return [*lines, hurt] if should_heal(view, battle) else lines
        things = [(each.kind, each.position) for each in view.enemies] + [
            (each.kind, each.position) for each in view.pickups
        ]
        things.sort(key=lambda thing: thing[1].steps_to(view.position))
        near = [_named(name_of(kind), way_to(cell.minus(view.position))) for kind, cell in things[:_NEAREST]]
        where = _("Room {room} of {rooms}.").format(room=view.room + 1, rooms=view.rooms)
        return [" ".join([health, where, *near]), *self._onward()]

    def look(self) -> list[str]:
        dungeon = self._dungeon
        if dungeon.state.battle:
            return self.describe()
        beside = {way: dungeon.state.position.plus(step) for way, step in DIRECTIONS.items()}
        tiles = {Point(x, y): tile for y, row in enumerate(dungeon.room.tiles) for x, tile in enumerate(row)}
        around = [
            _named(_(COMPASS[way]), name_of(tiles[cell])) for way, cell in beside.items() if cell in tiles
        ]
        routes = [self._route(name_of(kind), [cell]) for kind, cell in dungeon.occupants.pickups]
        return [*self.describe(), " ".join(around), *filter(None, routes)]

    def _onward(self) -> list[str]:
        """The way to the final boss, or to the next room on the way to it."""
        dungeon, state = self._dungeon, self._dungeon.state
        if bosses := [each for each in dungeon.occupants.enemies if each.final]:
            route = self._route(name_of(bosses[0].kind), [bosses[0].position])
        else:
            x = WIDTH if state.room < dungeon.layout.last_boss_room else -1
            edge = [cell for inner in dungeon.room.exits for cell in inner.neighbours() if cell.x == x]
            route = self._route(
                _("next room"), [cell for cell in edge if dungeon.layout.beyond(state.room, cell)]
            )
        return [route] if route else []

    def _route(self, name: str, goals: list[Point]) -> str:
        """A shortest way with few turns. A goal may lie just off the room's side."""
        room, here = self._dungeon.room, self._dungeon.state.position
        inside = {Point(max(0, min(WIDTH - 1, goal.x)), goal.y): goal for goal in goals}
        steps = room.distances(inside)
        if here not in steps:
            return ""
        moves = [DIRECTIONS["east"]]
        while steps[here]:
            nearer = [cell for cell in room.exits[here] if steps[cell] < steps[here]]
            onward = here.plus(moves[-1]) if here.plus(moves[-1]) in nearer else nearer[0]
            moves.append(onward.minus(here))
            here = onward
        moves += [inside[here].minus(here)] if inside[here] != here else []
        return _("Way to the {place}: {way}.").format(place=name, way=legs(moves[1:]))


def _named(name: str, what: str) -> str:
    return _("{direction}: {what}.").format(direction=capital(name), what=what)
