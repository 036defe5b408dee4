"""The classic battle as a drawn field. Its monsters declare nothing, so a harm is the worst that may come."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from itertools import chain
from math import ceil

from msgspec.structs import replace

from fission.core.game import Command
from fission.core.grid import DIRECTIONS, Point, direction_of
from fission.session.session import Reply, Session
from fission.ui.present.battle.banners import closing, opening
from fission.ui.present.battle.base import FightPresenter, escape_option
from fission.ui.present.battle.pictures import TAPPED, TAPS, Beat
from fission.ui.present.battle.previews import signed
from fission.ui.present.battle.view import BattleScreen, Cell, Choice, Fallen, Fighter, GroundKind, Picture
from fission.ui.text.i18n import _
from fission.ui.text.names import COMPASS, capital, listed, tile_name
from fission.ui.text.wasteland_words import MONSTERS, monster_name
from fission.wasteland.classic.battle import CELLS, COMMANDS_A_ROUND, HEIGHT, WIDTH, Battle, Monster
from fission.wasteland.classic.battles import Battles, ClassicState
from fission.wasteland.classic.rules import ClassicRules
from fission.wasteland.game import Wasteland
from fission.wasteland.party import FULL
from fission.wasteland.tactics.board import HERE, way_to
from fission.wasteland.tactics.orders import Deed
from fission.wasteland.tactics.state import YOU

_COVER = "rock"


class ClassicPresenter(FightPresenter):
    """Takes the actions of `BattlePresenter` that these rules have a use for."""

    def __init__(self, session: Session, do: Callable[[Command], Reply]) -> None:
        super().__init__()
        self._session, self._do, self._wasteland = session, do, session.running(Wasteland)
        battles, state, rules = self._wasteland.battles, self._wasteland.state, self._wasteland.rules
        assert isinstance(battles, Battles)
        assert isinstance(state, ClassicState)
        assert isinstance(rules, ClassicRules)
        self._battles, self._state, self._escape = battles, state, rules.battle.escape
        self._most_hp: dict[str, int] = {}
        self._follow()
        self._show(self._opening())

    def _follow(self) -> None:
        """Look at the game again. A battle that has ended leaves its last field."""
        self._selected: Command | None = None
        self._tapped: Point | None = None
        self._trials: dict[Command, tuple[Battle, int]] = {}
        if battle := self._state.battle:
            self._battle = battle
            commands = (each for each in self._battles.commands() if each != "escape")
            self._trials = {each: self._battles.trial(DIRECTIONS.get(each)) for each in commands}

    def _opening(self) -> Iterator[Beat]:
        self._most_hp = {each.name: each.hp for each in self._battle.monsters}
        yield opening(self._standing_view())

    # The view

    @property
    def has_selection(self) -> bool:
        return bool(self._selected)

    def _standing_view(self) -> BattleScreen:
        status, battle, turns = self._wasteland.status(), self._battle, self._session.log.turns
        choices = {command: self._choice(command) for command in self._trials}
        staying = self._battles.trial(HERE)[1] if self._state.battle else 0
        after, worst = self._trials.get(self._selected or "", (None, 0))
        looked_at = (_about(each) for each in battle.monsters if each.position == self._tapped)
        self._screen = BattleScreen(
            status=status,
            title=capital(tile_name(status.region)),
            field=self._picture(battle, battle, staying),
            notes=list(turns[-1] if turns else []),
            options=[escape_option(self._escape)],
            choices=list(choices.values()),
            selected=choices.get(self._selected or ""),
            preview=self._picture(after, battle, worst) if after else None,
            target=self._tapped if after else None,
            description=next(looked_at, ""),
            tricks=[_("Staying here costs up to {hp} HP.").format(hp=staying)],
        )
        return self._screen

    def _choice(self, command: Command) -> Choice:
        (after, worst), way = self._trials[command], DIRECTIONS.get(command, HERE)
        label, left = _(COMPASS[command]) if any(way) else _("attack"), _hp_of(after)
        fates = [
            (_("{letter} takes {damage}") if name in left else _("{letter} dies")).format(
                letter=name, damage=lost
            )
            for name, hp in _hp_of(self._battle).items()
            if (lost := hp - left.get(name, 0))
        ]
        text = listed(
            [*fates, _("you take up to {damage}").format(damage=worst) if worst else _("you are not hit")]
        )
        return Choice(
            f"choose {command}",
            label,
            _("{sentence}.").format(
                sentence=_("{speaker}: {text}").format(speaker=capital(label), text=text)
            ),
            signed(worst),
            deed=Deed.MOVE if any(way) else Deed.ATTACK,
            way=way,
            aimed=False,
            harm=worst,
            amy_harm=0,
            wins=not left and worst < self._hp(),
            loses=False,
            by_note=False,
        )

    def _hp(self) -> int:
        return ceil(self._state.player.hp / 10)

    def _picture(self, battle: Battle, before: Battle, at_stake: int = 0, hurt: int = 0) -> Picture:
        """A battle, with what has been lost since it was as `before`, of which `hurt` is the player's."""
        left, here = {each.name: each for each in battle.monsters}, battle.position
        losses = {here: hurt} | {
            left.get(each.name, each).position: each.hp - (left[each.name].hp if each.name in left else 0)
            for each in before.monsters
        }
        harms = {after.position: worst for after, worst in self._trials.values() if battle is before}
        return Picture(
            size=Point(WIDTH, HEIGHT),
            cells=[
                Cell(at, TAPS[at], _COVER * (at in battle.cover), harm=harms.get(at), loss=losses.get(at, 0))
                for at in CELLS
            ],
            grounds={_COVER: GroundKind(_("cover"), "", "", [], "", "")},
            player=_fighter(YOU, YOU, _("you"), here, self._hp(), FULL // 10, at_stake),
            amy=None,
            monsters=[
                _fighter(name, each.kind, _name(each), each.position, each.hp, self._most_hp[name])
                for name, each in left.items()
            ],
            round=0,
            commands_left=battle.commands_left,
            commands_a_round=COMMANDS_A_ROUND,
            fallen=[
                Fallen(each.name, each.kind or "shambler", each.position)
                for each in before.monsters
                if each.name not in left
            ],
        )

    # Actions

    def _act(self, action: str) -> bool:
        match action.split():
            case ["choose" | "pick", command] if command in self._trials and command != self._selected:
                self._selected, self._tapped = command, None
            case ["choose" | "pick", command] if command == "attack" or command in self._trials:
                return self._command(command)
            case ["confirm"] if self._selected:
                return self._command(self._selected)
            case ["cancel"]:
                self._selected = self._tapped = None
            case ["tap", *_cell] if action in TAPPED:
                return self._tap(TAPPED[action])
            case [command] if command in (*DIRECTIONS, "attack", "escape"):
                return self._command(command)
            case ["use", _item]:
                return self._command(action)
        return False

    def _tap(self, cell: Point) -> bool:
        if self._selected and cell == self._tapped:
            return self._command(self._selected)
        battle = self._battle
        wanted = ["attack"] * any(each.position == cell for each in battle.monsters)
        if cell != battle.position and cell not in battle.cover:
            wanted.append(direction_of(way_to(battle.position, cell)))
        self._selected, self._tapped = next((each for each in wanted if each in self._trials), None), cell
        return False

    def _command(self, command: Command) -> bool:
        battle, before, hp = self._battle, deepcopy(self._battle), self._hp()
        accepted, events = self._do(command)
        self._follow()
        result, beats = self._picture(battle, before, hurt=max(0, hp - self._hp())), list[Beat]()
        if any(cell.loss for cell in result.cells):
            struck = replace(result, striker=YOU if command == "attack" else "")
            beats.append(Beat(struck, list(self._session.log.turns[-1]), 0.6, []))
        if self._wasteland.outcome or self._state.battle is not battle:
            beats.append(closing(self._picture(battle, battle), events, lost=not self._hp()))
        self._show(chain(beats, self._opening() if self._battle is not battle else []))
        return accepted


def _hp_of(battle: Battle) -> dict[str, int]:
    return {each.name: each.hp for each in battle.monsters}


def _name(monster: Monster) -> str:
    return monster_name(monster.kind) or _("monster")


def _about(monster: Monster) -> str:
    facts = _("HP {hp}, attack {attack}.").format(hp=monster.hp, attack=monster.attack)
    advice = _(MONSTERS[monster.kind][1]) if monster.kind in MONSTERS else ""
    return capital(_("{speaker}: {text}").format(speaker=_name(monster), text=f"{facts} {advice}".strip()))


def _fighter(key: str, kind: str, name: str, at: Point, hp: int, most_hp: int, at_stake: int = 0) -> Fighter:
    return Fighter(
        id=key,
        kind=kind or "shambler",
        name=name,
        called=name,
        label=name,
        position=at,
        hp=hp,
        most_hp=most_hp,
        at_stake=at_stake,
    )
