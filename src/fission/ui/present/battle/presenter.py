"""A battle as the player steers it: the selection, what is looked at, and the end of a round on show."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain

from msgspec.structs import replace

from fission.core.game import Command
from fission.core.grid import DIRECTIONS, Point
from fission.session.session import Reply, Session
from fission.ui.present.battle.banners import closing, opening, rout
from fission.ui.present.battle.base import FightPresenter, escape_option
from fission.ui.present.battle.descriptions import (
    amy_description,
    cell_descriptions,
    note_descriptions,
    tricks,
)
from fission.ui.present.battle.forecasts import full_names, short_names
from fission.ui.present.battle.lessons import lesson
from fission.ui.present.battle.pictures import TAPPED, Beat, beats_of, picture_of
from fission.ui.present.battle.previews import Preview, cell_harms
from fission.ui.present.battle.view import BattleScreen, Picture, WeaponView
from fission.ui.present.presenter import Option
from fission.ui.text.controls import NO_KEYS, naming
from fission.ui.text.i18n import _, language_in_use
from fission.ui.text.names import capital, effects, item_name, listed, one_item, tile_name
from fission.ui.text.tactics_guide import weapon_text
from fission.ui.text.tactics_words import named
from fission.wasteland.game import Wasteland
from fission.wasteland.tactics import orders
from fission.wasteland.tactics.board import HERE, way_to
from fission.wasteland.tactics.events import Routed
from fission.wasteland.tactics.fights import Fights
from fission.wasteland.tactics.orders import WAIT, Deed, Order
from fission.wasteland.tactics.rounds import Moment

#: So many battles of a journey are coached.
_LESSONS = 2


class BattlePresenter(FightPresenter):
    """A choice or a cell is previewed the first time that its action is given, and done the second.

    So is `pick DEED`, which stands for the likeliest choice of its kind. For a keyboard there are also the
    directions, `attack`, `shove`, `wait`, `previous` and `key DIGIT`, and for the bag `use ITEM` and
    `feed ITEM`. Where the rules refuse one of those, the notes say why.
    """

    def __init__(
        self,
        session: Session,
        controls: Callable[[], Mapping[str, str]],
        do: Callable[[Command], Reply] | None = None,
        *,
        drawn: bool = False,
    ) -> None:
        """`controls` names the keys in a lesson. `do` stands in for `Session.do`.

        A `drawn` battle has beats for its opening, its end and the player's own commands too, and its
        forecasts name each monster's kind.
        """
        super().__init__()
        self._drawn = drawn
        self._session, self._controls, self._do = session, controls, do or session.do
        self._wasteland = session.running(Wasteland)
        fights = self._wasteland.battle
        assert isinstance(fights, Fights)
        self._fights = fights
        self._follow()
        self._refresh()
        if drawn and (self._field.state.round, self._can_undo) == (1, False):
            self._show(self._opening())

    def _follow(self) -> None:
        """Look at the game again, after a command. A battle that has ended leaves its last field."""
        self._selected: Order | None = None
        self._tapped: Point | None = None  # the cell by which it was selected
        self._description = ""
        self._language = ""  # of `_screen`, which is out of date without one
        if fight := self._fights.fight:
            self._field, self._can_undo = self._fights.field().copy(), bool(fight.before)
            self._encounter = fight.encounter
            self._prize = self._fights.prize(fight)

    # The view

    @property
    def has_selection(self) -> bool:
        return bool(self._selected or self._description)

    def _standing_view(self) -> BattleScreen:
        self._refresh()
        screen, turns = self._screen, self._session.log.turns
        screen = replace(screen, notes=list(turns[-1] if turns else []), description=self._description)
        if not self._selected:
            return replace(screen, lesson=screen.lesson and naming(screen.lesson, self._controls()))
        if self._selected not in self._pictures:
            self._pictures[self._selected] = self._previews[self._selected].picture()
        return replace(
            screen,
            options=[
                Option("confirm", _("do it")),
                *(
                    [Option("call", _("next ally"))]
                    if self._selected.ally and len(self._field.state.allies) > 1
                    else []
                ),
                Option("next", _("next")),
                Option("cancel", _("cancel")),
            ],
            selected=screen.choices[list(self._previews).index(self._selected)],
            preview=self._pictures[self._selected],
            forecast=self._previews[self._selected].forecast(short_names(self._field)),
            target=self._target(),
            lesson="",
        )

    def _refresh(self) -> None:
        """Build the lasting part of the view again, if there has been a command or a change of language."""
        if self._language == language_in_use():
            return
        field, status, self._language = self._field, self._wasteland.status(), language_in_use()
        allowed = [] if self._wasteland.outcome else orders.allowed(field)
        self._previews = {order: Preview(field, order) for order in allowed}
        self._pictures: dict[Order, Picture] = {}
        coached = allowed and self._fights.number <= _LESSONS
        names = full_names(field) if self._drawn else short_names(field)
        title, by_taps = field.rules.encounters[self._encounter].name, NO_KEYS in self._controls()
        hunger = int(status.amy.hunger) if status.amy else 0
        self._screen = BattleScreen(
            status=status,
            title=named(title) if title else capital(tile_name(status.region)),
            encounter=self._encounter,
            field=self._picture(),
            notes=[],
            options=self._options(),
            margin={
                each: named(field.kit.notes[each].name) for each in status.notes if each in field.kit.notes
            },
            prize=_prize_text(self._prize),
            tricks=tricks(field),
            choices=[each.choice(names) for each in self._previews.values()],
            weapons=[self._weapon(name) for name in field.state.weapons],
            attack=weapon_text(field.rules, orders.in_hand(field)[1]),
            amy_hunger=_("Amy's hunger {hunger}/{weak}").format(hunger=hunger, weak=field.rules.amy_weak),
            lesson=lesson(field, self._previews, self._can_undo, by_taps=by_taps) if coached else "",
        )

    def _picture(self) -> Picture:
        """The field, on which the cells that a command leads to have the same figures as the list."""
        field, here = self._field, self._field.state.player.position
        if not self._previews:
            return picture_of(field)
        at_stake = self._previews[WAIT].losses
        steps = [each for each in self._previews.values() if each.order.deed in (Deed.MOVE, Deed.WAIT)]
        known = {here.plus(each.order.way): each.harm for each in steps}
        return picture_of(field, at_stake=at_stake, harms=cell_harms(field, at_stake, known))

    def _options(self) -> list[Option]:
        state = self._field.state
        offered = [
            self._can_undo and Option("undo", _("undo")),
            len(state.weapons) > 1 and Option("swap", _("swap")),
            bool(state.allies) and Option("call", _("call")),
            Option("next", _("preview")),
            Option("look", _("look")),
            escape_option(self._field.rules.escape, effects(self._field.rules.flight)),
        ]
        return [each for each in offered if each]

    def _weapon(self, name: str) -> WeaponView:
        field, weapon = self._field, self._field.kit.weapons[name]
        shots = f"{weapon.shots - field.state.fired.get(name, 0)}/{weapon.shots}" if weapon.shots else ""
        return WeaponView(name, capital(item_name(name)), shots, weapon_text(field.rules, weapon))

    def facts(self) -> list[str]:
        """All that `look` goes through: the monsters, the conditions, the ground and the notes."""
        return [*dict.fromkeys(cell_descriptions(self._field).values()), *self.note_rules().values()]

    def note_rules(self) -> dict[str, str]:
        return note_descriptions(self._field)

    # Actions

    def _act(self, action: str) -> bool:
        self._refresh()
        before = self._selected
        accepted = self._take(action)
        if self._selected != before and action not in TAPPED:
            self._tapped = None
        return accepted

    def _take(self, action: str) -> bool:
        match action.split():
            case ["pick", "attack" | "shove" | "wait" | "call" as verb]:
                return self._pick(Deed(verb))
            case ["choose", *_command]:
                return self._offer([each for each in self._previews if action == f"choose {each.command}"])
            case ["tap", *_cell] if action in TAPPED:
                return self._tap(TAPPED[action])
            case [direction] if direction in DIRECTIONS:
                return self._point(direction)
            case ["attack" | "shove" as verb]:
                return self._begin(Deed(verb))
            case ["confirm"] if self._selected:
                return self._obey(self._selected)
            case ["confirm" | "next" | "previous"] if listed := list(self._previews):
                step = -1 if action == "previous" else 1
                at = listed.index(self._selected) + step if self._selected else min(0, step)
                self._selected, self._description = listed[at % len(listed)], ""
            case ["call"] if calls := [each for each in self._previews if each.ally]:
                at = calls.index(self._selected) + 1 if self._selected in calls else 0
                self._selected, self._description = calls[at % len(calls)], ""
            case ["cancel"]:
                self._selected, self._description = None, ""
            case ["look"]:
                self._look_at_next()
            case ["wait"]:
                return self._obey(WAIT)
            case ["swap"]:
                return any(self._command(f"use {name}") for name in self._field.state.weapons[1:2])
            case ["key", digit]:
                keyed = (name for name, item in self._wasteland.rules.items.items() if str(item.key) == digit)
                return any(self._command(f"use {name}") for name in keyed)
            case ["undo" | "escape"] | ["use" | "feed", _]:
                return self._command(action)
        return False

    def _allowed(self, *wanted: Order) -> list[Order]:
        return [order for order in wanted if order in self._previews]

    def _point(self, direction: str) -> bool:
        """A direction aims the selected attack or shove. Otherwise it moves, or picks on a monster there."""
        way, selected = DIRECTIONS[direction], self._selected
        aimed = [selected._replace(way=way)] if selected and selected.is_aimed else []
        if found := self._allowed(*aimed, Order(Deed.MOVE, way)):
            return self._obey(found[0])
        if (there := self._field.body_at(self._field.state.player.position.plus(way))) and there.kind:
            blows = self._allowed(Order(Deed.ATTACK, way), Order(Deed.ATTACK), Order(Deed.SHOVE, way))
            return self._offer(blows[:1])
        return self._command(direction)  # which says why not

    def _begin(self, deed: Deed) -> bool:
        """Do an order that needs no aim. Otherwise select its likeliest direction, to be confirmed."""
        return self._obey(Order(deed)) if Order(deed) in self._previews else self._pick(deed)

    def _pick(self, deed: Deed) -> bool:
        """Offer an order of one kind: that for the monster that is being picked on, or else the likeliest."""
        found = [order for order in self._previews if order.deed is deed]
        if not found:  # the rules say why not
            return deed is not Deed.CALL and self._command("attack" if deed is Deed.ATTACK else "shove north")
        target = self._target()
        aimed = self._orders_for(target) if target else []
        best = orders.best_attack(self._field) if deed is Deed.ATTACK else None
        found.sort(key=lambda order: (order not in aimed, order != best, self._previews[order].risk))
        return self._offer(found)

    def _offer(self, found: list[Order]) -> bool:
        """Do the selected order if it is among these, and otherwise select the first of them."""
        if self._selected and self._selected in found:
            return self._obey(self._selected)
        if found:
            self._selected, self._description = found[0], ""
        return False

    def _target(self) -> Point | None:
        """The cell on which a tap does the selected order."""
        order = self._selected
        if not order or self._tapped:
            return order and self._tapped
        cell = self._field.state.player.position.plus(order.way)
        return cell if order in self._orders_for(cell) else None

    def _orders_for(self, cell: Point) -> list[Order]:
        """What a tap on a cell may mean, the likeliest first."""
        field, here = self._field, self._field.state.player.position
        body, ground, weapon = field.body_at(cell), field.ground_at(cell), orders.in_hand(field)[1]
        hostile = (body and body.kind) or (ground and ground.bursts)
        attacks = [
            each for each in orders.attacks(field) if hostile and cell in field.area(weapon, here, each.way)
        ]
        way = cell.minus(here)
        wanted = [WAIT] if way == HERE else [*attacks, Order(Deed.MOVE, way), Order(Deed.SHOVE, way)]
        nearer = [] if body or ground else [Order(Deed.MOVE, way_to(here, cell))]
        return self._allowed(*wanted) or self._allowed(*nearer)

    def _tap(self, cell: Point) -> bool:
        """Only a second tap on the same cell does an order, so that looking about spends nothing."""
        field, found = self._field, self._orders_for(cell)
        if self._selected and cell == self._target():
            return self._obey(self._selected)
        if self._selected not in found:
            self._selected = found[0] if found else None
        self._tapped, self._description = cell, cell_descriptions(field).get(cell, "")
        if field.state.amy and field.state.amy.position == cell:
            self._description = f"{amy_description(field)} {self._description}".strip()
        return False

    def _look_at_next(self) -> None:
        things = self.facts()
        at = things.index(self._description) + 1 if self._description in things else 0
        self._description = things[at % len(things)] if things else ""

    def _obey(self, order: Order) -> bool:
        preview = self._previews.get(order)
        return self._command(order.command, preview.moments() if preview and self._drawn else [])

    def _command(self, command: Command, own: Sequence[Moment] = ()) -> bool:
        """`own` shows the command itself. The recorded end of a round begins with its result."""
        fights, field, earlier, number = self._fights, self._field, self._fights.moments, self._fights.number
        fight = fights.fight
        accepted, events = self._do(command)
        self._follow()
        moments = [*own[:-1], *fights.moments] if fights.moments is not earlier else own
        routed = [each for each in events if self._drawn and isinstance(each, Routed)]
        moments = [each for each in moments if each.field.state.monsters or not routed]
        beats = beats_of(moments if accepted else [])
        if self._drawn and (self._wasteland.outcome or not fights.fight or fights.number != number):
            last = picture_of(moments[-1].field if moments else field, shows_plans=False)
            if routed:
                flight = rout(last, routed[0])
                beats, last = chain(beats, [flight]), flight.picture
            lost = bool(fight and fight.field.result == "failed") or not self._wasteland.state.player.hp
            ending = closing(last, events, lost=lost)
            beats = chain(beats, [ending], self._opening() if fights.number != number else [])
        self._show(beats)
        return accepted

    def _opening(self) -> Iterator[Beat]:
        name = self._field.rules.encounters[self._encounter].name
        yield opening(self._standing_view(), named(name) if name else "")


def _prize_text(prize: Mapping[str, int]) -> str:
    items = [one_item(item) if count == 1 else f"{item_name(item)} x{count}" for item, count in prize.items()]
    return _("Prize: {items}").format(items=listed(items)) if items else ""
