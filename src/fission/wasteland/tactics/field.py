"""The battlefield, and what can happen to a body on it. Every kind of harm goes through `hurt`."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from fission.core.events import Event, event
from fission.core.grid import Point
from fission.wasteland.tactics import chains, defences
from fission.wasteland.tactics.board import CELLS, HERE, ON_FIELD, way_to
from fission.wasteland.tactics.defences import COLLISION
from fission.wasteland.tactics.events import (
    Afflicted,
    AmyHurt,
    Cancelled,
    Fell,
    MonsterHit,
    MonsterSlain,
    PlayerHurt,
)
from fission.wasteland.tactics.reactions import NoteInForce
from fission.wasteland.tactics.rules import Blow, Condition, Ground, Monster, Tactics, Weapon
from fission.wasteland.tactics.shapes import SHAPES, Area
from fission.wasteland.tactics.state import Body, FieldState
from fission.wasteland.tactics.targets import Cast


class Kit(NamedTuple):
    """What the player brings to a fight."""

    weapons: Mapping[str, Weapon]
    armour: int = 0  # in hundredths of a percent
    move_sp: int = 1
    notes: Mapping[str, NoteInForce] = {}


class Battlefield:
    """A fight's state with its rules, and the events that have happened on this copy of it."""

    __slots__ = ("events", "fallen", "kit", "pending", "rules", "solid", "stage", "state", "watched")

    def __init__(
        self, rules: Tactics, kit: Kit, state: FieldState, like: "Battlefield | None" = None
    ) -> None:
        """`like` is a field with the same rules, kit and ground, whose derived tables are reused."""
        self.rules: Tactics = rules
        self.kit: Kit = kit
        self.state: FieldState = state
        self.solid: frozenset[Point] = like.solid if like else frozenset(filter(self._is_solid, CELLS))
        #: Each trigger to which a note or a monster on the field reacts, with the rules of the notes.
        self.watched: chains.RulesByTrigger = like.watched if like else chains.by_trigger(kit.notes)
        self.stage: Literal["moves", "orders", "blows"] = "orders"
        self.pending: list[tuple[chains.Rule, Cast]] = []
        self.events: list[Event] = []
        #: The monsters that have died on this field or the one that it copies, where they died.
        self.fallen: tuple[Body, ...] = like.fallen if like else ()
        if not like:
            self.watch_monsters()

    def copy(self) -> "Battlefield":
        return Battlefield(self.rules, self.kit, self.state.copy(), self)

    # Reactions

    def watch_monsters(self) -> None:
        """Add the triggers of the kinds that are now on the field to those that are watched."""
        for monster in self.state.monsters:
            for reaction in self.rules.monsters[monster.kind].reactions:
                self.watched = {reaction.when.to_data(): [], **self.watched}

    def notice(self, trigger: str, subject: Body | None = None, way: Point = HERE) -> None:
        """Queue the reactions to something that has happened. What happens to the party sets off none."""
        if trigger in self.watched and (subject is None or subject.kind):
            chains.queue(self, trigger, subject, way)

    def settle(self) -> None:
        """Run the reactions that have been queued."""
        if self.pending:
            chains.settle(self)

    # What is where

    def bodies(self) -> list[Body]:
        state = self.state
        return [state.player, state.amy, *state.monsters] if state.amy else [state.player, *state.monsters]

    def body_at(self, cell: Point) -> Body | None:
        state = self.state
        for monster in state.monsters:
            if monster.position == cell:
                return monster
        if state.player.position == cell:
            return state.player
        return state.amy if state.amy and state.amy.position == cell else None

    def ground_name(self, cell: Point) -> str:
        return self.state.ground[cell.y][cell.x]

    def ground_at(self, cell: Point) -> Ground | None:
        return self.rules.ground.get(self.state.ground[cell.y][cell.x])

    def _is_solid(self, cell: Point) -> bool:
        return bool((ground := self.ground_at(cell)) and ground.solid)

    def is_floor(self, cell: Point) -> bool:
        """Whether a cell can be stood on, occupied or not."""
        if cell not in ON_FIELD or cell in self.solid:
            return False
        name = self.state.ground[cell.y][cell.x]
        return not (name and self.rules.ground[name].hole)

    def is_free(self, cell: Point) -> bool:
        return self.is_floor(cell) and not self.body_at(cell)

    def kind_of(self, monster: Body) -> Monster:
        return self.rules.monsters[monster.kind]

    def kind_name(self, body: Body) -> str:
        return self.kind_of(body).name if body.kind else ""

    def conditions_of(self, body: Body) -> list[Condition]:
        return [self.rules.conditions[name] for name in body.conditions]

    def is_rooted(self, body: Body) -> bool:
        return bool(body.conditions) and any(each.roots for each in self.conditions_of(body))

    def is_affected_by(self, body: Body, name: str) -> bool:
        """Whether the condition or ground of this name affects a body."""
        if body.conditions and any(name in each.immune for each in self.conditions_of(body)):
            return False
        return not (body.kind and name in self.kind_of(body).immune)

    def is_guarded(self, monster: Body) -> bool:
        guard = self.kind_of(monster).guard
        return guard is not None and not any(check.passes(self, monster) for check in guard.unless)

    def hazard_for(self, body: Body, cell: Point) -> Ground | None:
        if not (name := self.state.ground[cell.y][cell.x]):
            return None
        ground = self.rules.ground[name]
        return ground if (ground.damage or ground.inflicts) and self.is_affected_by(body, name) else None

    def is_safe_for(self, body: Body, cell: Point) -> bool:
        return self.is_floor(cell) and not self.hazard_for(body, cell)

    # Blows

    def blow_of(self, monster: Body) -> Blow:
        """The blow that a monster declared last."""
        kind = self.rules.monsters[monster.kind]
        return kind.next_blow if kind.next_blow and monster.blows % 2 == 0 else kind.blow

    def area(self, blow: Blow, start: Point, aim: Point) -> Area:
        return SHAPES[blow.shape].area(self, blow, start, aim)

    def intent(self, monster: Body) -> Area:
        """The cells that a monster's declared blow would strike now, each with its damage."""
        if monster.aim is None:
            return {}
        blow = self.blow_of(monster)
        area = SHAPES[blow.shape].area(self, blow, monster.position, monster.aim)
        if self.state.ferocity == 100 and not monster.conditions:
            return area
        return self.with_might(monster, area, self.state.ferocity)

    def beyond(self, monster: Body) -> Area:
        """The further cells that a monster's declared blow would strike if those in its way moved."""
        if monster.aim is None:
            return {}
        blow, struck = self.blow_of(monster), self.intent(monster)
        whole = SHAPES[blow.shape].whole_area(self, blow, monster.position, monster.aim)
        further = {cell: damage for cell, damage in whole.items() if cell not in struck}
        return self.with_might(monster, further, self.state.ferocity)

    def with_might(self, source: Body, area: Area, percent: int = 100) -> Area:
        """An area at a percentage of its damage, to which the attacker's conditions add."""
        if source.conditions:
            percent = percent * max(0, 100 + sum(each.might for each in self.conditions_of(source))) // 100
        return area if percent == 100 else {cell: damage * percent // 100 for cell, damage in area.items()}

    def threat(self, body: Body, cell: Point) -> int:
        """The damage of the declared blows on a body if it stood on a cell, where it may block one."""
        start, body.position, damage = body.position, cell, 0
        for monster in self.state.monsters:
            if monster.aim is not None:
                damage += self.intent(monster).get(cell, 0)
        body.position = start
        return damage

    def land_blow(self, monster: Body) -> None:
        assert monster.aim is not None
        aim, area, monster.aim = monster.aim, self.intent(monster), None
        self.strike(monster, self.blow_of(monster), aim, area)

    def strike(self, source: Body, blow: Blow, aim: Point, area: Area, cause: str = "") -> None:
        """Land a blow on whoever is in its area. `cause` names it where no fighter deals it."""
        careful = isinstance(blow, Weapon) and blow.careful
        targets = [
            (body, area[body.position])
            for body in self.bodies()
            if body.position in area
            and (body is not source or blow.shape == "lob")
            and (body.kind or not careful)
        ]
        if source.conditions and source.hp:
            defences.use_up(self, source, lambda condition: condition.might)
        if not targets and source.hp:
            self.notice("miss", source)
        if source.kind and source.hp and "smash" in self.watched and not self.solid.isdisjoint(area):
            self.notice("smash", source)
        for target, damage in targets:
            if self.watched and damage and not cause and target is not source:
                self._hurt_and_notice(source, target, damage)
            else:
                self.hurt(target, damage, cause or source)
        for effect in blow.effects:
            for target, _damage in targets:
                if target is not source and (target.hp or target is self.state.amy):
                    effect.on_body(self, source, target)
        if blow.damage and not careful and self.solid:
            strongest = max(area.values(), default=0)
            for cell in [cell for cell in area if cell in self.solid and area[cell] == strongest]:
                self._break_ground(cell)
        for effect in blow.effects:
            strongest = max(area.values(), default=0)
            for cell, damage in area.items():
                if damage == strongest:
                    effect.on_cell(self, cell)
            effect.after(self, source, aim, area)

    def _hurt_and_notice(self, source: Body, target: Body, damage: int) -> None:
        """Hurt one target of a blow, and queue the reactions to that."""
        was_alive = target.hp
        if target is self.state.player:
            self.notice("struck", source)
        elif target.kind and was_alive:
            self.notice("friendly_hit" if source.kind else "hit", target)
            if source.kind:
                self.notice("maul", source)
        self.hurt(target, damage, source)
        if was_alive and not target.hp:
            self.notice("friendly_kill" if source.kind else "kill", target)

    # Harm

    def hurt(self, target: Body, damage: int, cause: Body | str) -> None:
        """Damage a body, past its defences. The cause is the attacker, or else the name of a thing."""
        can_be_hurt = damage and (target.hp or target is self.state.amy)
        if can_be_hurt and (damage := defences.let_through(self, target, damage, cause)):
            self.wound(target, damage, cause)

    def wound(self, target: Body, damage: int, cause: Body | str) -> None:
        """Take HP from a body, whatever its defences, and kill it at 0."""
        state = self.state
        target.hp = max(0, target.hp - damage)
        target.harm += damage
        letter = cause.name if isinstance(cause, Body) and cause.kind else ""
        by = self.kind_name(cause) if isinstance(cause, Body) else cause
        x, y = target.position
        if not target.kind:
            state.wounds += damage if target is state.player else 0
            told = PlayerHurt if target is state.player else AmyHurt
            self.events.append(told(letter, by, damage, target.hp, x, y))
            return
        kind = self.kind_of(target)
        hit = MonsterHit if target.hp else MonsterSlain
        self.events.append(hit(target.name, kind.name, damage, target.hp, x, y, by))
        if not target.hp:
            self.remove(target)
            if kind.dying:
                area = self.area(kind.dying, target.position, HERE)
                fierce = {cell: each * state.ferocity // 100 for cell, each in area.items()}
                self.strike(target, kind.dying, HERE, fierce)
        elif kind.phase:
            chains.enter_phases(self, target)

    def remove(self, monster: Body) -> None:
        """Take a dead monster off the field. The death of the last boss wins the fight."""
        state = self.state
        if any(each is monster for each in state.monsters):
            monster.hp = 0
            state.monsters = [each for each in state.monsters if each is not monster]
            state.slain += 1
            self.fallen += (monster,)
            self.notice("death", monster)
            if self.kind_of(monster).boss and not any(self.kind_of(each).boss for each in state.monsters):
                state.result = state.result or "won"

    def afflict(self, body: Body, name: str, rounds: int = 0) -> None:
        """Put a condition on a body, for so many rounds or else for the usual ones."""
        if not self.is_affected_by(body, name):
            return
        condition, fresh = self.rules.conditions[name], name not in body.conditions
        body.conditions = body.conditions | {
            name: max(rounds or condition.rounds, body.conditions.get(name, 0))
        }
        if fresh:
            self.events.append(Afflicted(body.name, self.kind_name(body), condition.name))
            self.notice(f"caught {name}", body)
        if condition.stuns:
            self.cancel_blow(body)

    def cancel_blow(self, body: Body, *, even_boss: bool = False) -> bool:
        """Make a monster lose its declared blow. Returns whether it did."""
        if body.aim is None or not body.hp or (self.kind_of(body).boss and not even_boss):
            return False
        body.aim = None
        self.events.append(Cancelled(body.name, self.kind_name(body)))
        self.notice("cancelled", body)
        return True

    # Moving

    def place(self, body: Body, cell: Point) -> None:
        """Put a body on a cell, and apply the damage and condition of the ground there."""
        body.position = cell
        if ground := self.hazard_for(body, cell):
            self.hurt_by_ground(body, ground)
            if ground.inflicts and (body.hp or body is self.state.amy):
                self.afflict(body, ground.inflicts)

    def hurt_by_ground(self, body: Body, ground: Ground) -> None:
        if ground.damage and body.hp:
            self.notice("ground", body)
        self.hurt(body, ground.damage, ground.name)

    def swap(self, one: Body, other: Body) -> None:
        """Make `one` change places with `other`, who is moved against its will."""
        one.position, other.position = other.position, one.position
        self.notice("moved", other, way=way_to(one.position, other.position))
        self.place(one, one.position)
        self.place(other, other.position)

    def slide(self, body: Body, way: Point) -> bool:
        """Move a body one cell against its will, if there is room. Only lesser monsters fall into holes."""
        cell = body.position.plus(way)
        if self.is_free(cell):
            self.place(body, cell)
            return True
        ground = self.ground_at(cell) if cell in ON_FIELD else None
        if ground and ground.hole and body.kind and not self.kind_of(body).boss:
            body.position = cell
            self.events.append(Fell(body.name, self.kind_name(body), ground.name))
            self.remove(body)
            return True
        return False

    def drag(self, body: Body, way: Point) -> bool:
        """Slide a body that somebody else moves, which sets off the reactions to that."""
        if moved := self.slide(body, way):
            self.notice("moved", body, way=way)
        return moved

    def shove(self, body: Body, way: Point) -> None:
        """Push a body one cell. If it is blocked, it loses its blow, and it and the obstacle are hurt."""
        cell = body.position.plus(way)
        self.notice("shove", body, way=way)
        if self.drag(body, way):
            return
        behind = self.body_at(cell)
        self.notice("collision", body, way)
        self.hurt(body, self.rules.collision, COLLISION)
        self.cancel_blow(body)
        if behind and behind.kind:
            self.hurt(behind, self.rules.collision, COLLISION)
        elif cell in self.solid:
            self._break_ground(cell)

    # The ground

    def set_ground(self, cell: Point, name: str) -> None:
        """Change a cell's ground, unless that would put cover or a hole under a body or on a goal."""
        ground = self.rules.ground.get(name)
        if ground and (ground.solid or ground.hole) and (self.body_at(cell) or cell in self.state.goals):
            return
        rows, row = self.state.ground, self.state.ground[cell.y]
        self.state.ground = (*rows[: cell.y], (*row[: cell.x], name, *row[cell.x + 1 :]), *rows[cell.y + 1 :])
        self.solid = self.solid | {cell} if ground and ground.solid else self.solid - {cell}

    def _break_ground(self, cell: Point) -> None:
        if (ground := self.ground_at(cell)) and ground.breaks:
            self.set_ground(cell, "")
            self.events.append(
                event("ground_burst" if ground.bursts else "ground_broken", ground=ground.name)
            )
            if ground.bursts:
                nobody = Body("", cell, 0)
                self.strike(nobody, ground.bursts, HERE, self.area(ground.bursts, cell, HERE), ground.name)
