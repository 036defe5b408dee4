"""The builder's side in the page: what a pointer, a finger or a key does, and what is shown of the field."""

from collections.abc import Callable

from fission.core.game import Command
from fission.core.grid import DIRECTIONS
from fission.siege.clock import Siege
from fission.siege.state import FULL
from fission.siege.view import GroupView, WaveView
from fission.ui.browser.siege.view import Board, Breed, Field, Foe, Group, Mark, Tool, Wave
from fission.ui.browser.tab import Tab
from fission.ui.controls.actions import WAYS, Action, Digit, Input
from fission.ui.present.siege.field import FieldPresenter
from fission.ui.present.siege.looks import looks_of
from fission.ui.present.siege.view import FieldView, Fork
from fission.ui.text.i18n import _
from fission.ui.text.names import capital
from fission.ui.text.siege_words import answer, name_of

#: As in the terminal.
_KEYS: dict[Input, str] = {
    Action.CONFIRM: "confirm",
    Action.ATTACK: "surge",
    Action.ESCAPE: "sell",
    Action.DELETE: "sell",
    Action.NAVIGATOR: "advise",
}


class Builder:
    """With a mouse a tower is picked and then placed. With a finger the place comes first."""

    def __init__(self, tab: Tab, game: Siege, do: Callable[[Command], object]) -> None:
        self._tab, self._game = tab, game
        self._field = FieldPresenter(game, do, by_mouse=not tab.touch)
        self._field.act("advise")
        self.view = self._field.view

    def act(self, action: str) -> None:
        act, by_finger = self._field.act, self._tab.touch
        match action.split():
            case ["tap", x, y]:
                aiming = self.view().aiming
                act(f"point {x} {y}")
                if aiming or not by_finger:
                    self._spend("confirm")
                else:
                    act("offer")
            case ["choose", _kind] if by_finger:
                act(action)
                self._spend("build")
            case ["upgrade" | "sell", *_name]:
                self._spend(action)
            case ["arm"]:
                act("point")
                act(action)
            case _:
                act(action)

    def _spend(self, action: str) -> None:
        """A finger's cursor goes once it has been used, so that a second tap spends nothing."""
        before = self._game.fingerprint()
        self._field.act(action)
        if self._tab.touch and self._game.fingerprint() != before:
            self._field.act("point")

    def press(self, key: str) -> None:
        view, action = self.view(), self._tab.keys.action(key)
        shelf = view.fork.options if view.fork else view.shop
        shop: dict[Input, str] = {Digit(number): each.action for number, each in enumerate(shelf, 1)}
        if key == " ":
            self._field.act("surge")
        elif action in WAYS:
            self._field.act(
                "point {} {}".format(*view.cursor.plus(DIRECTIONS[WAYS[action]]))
                if view.cursor
                else "point 0 0"
            )
        else:
            self._field.act((_KEYS | shop).get(action, ""))

    def breeds(self) -> dict[str, Breed]:
        defence = self._game.defence
        return {
            name: Breed(
                looks_of(name, kind), kind.trait, kind.boss, defence.paces[name] / defence.TICK / 1000
            )
            for name, kind in self._game.stage.enemies.items()
        }

    def tools(self, view: FieldView) -> list[Tool]:
        if not view.building:
            return []
        keys = iter(self._tab.settings.values.tower_keys)
        tools = [
            Tool(
                each.action,
                capital(each.label),
                f"{each.habit}. {each.job}",
                each.value,
                each.refusal,
                sprite=each.kind,
                key=next(keys, ""),
                lit=each.kind == view.chosen and bool(view.site or not self._tab.touch),
            )
            for each in view.shop
        ]
        if self._tab.touch and view.site and view.site.stands:
            tools = [
                Tool(each.action, capital(each.label), "", each.value, each.refusal, icon=icon)
                for each in view.options
                if (icon := {"upgrade": "plus", "sell": "trade"}.get(each.action))
            ]
        if view.fork:
            tools = [*self._last_upgrades(view.fork), *(each for each in tools if each.action == "sell")]
        if view.charged:
            return [*tools, Tool("arm", _("Surge"), sprite="bolt", lit=view.aiming)]
        return [*tools, Tool("advise", _("Advice"), icon="look")]

    def _last_upgrades(self, fork: Fork) -> list[Tool]:
        keys = iter(self._tab.settings.values.tower_keys)
        return [
            Tool(
                each.action,
                capital(each.label),
                each.about,
                each.value,
                each.refusal,
                sprite=each.badge,
                key=next(keys, ""),
            )
            for each in fork.options
        ]

    def tip(self, view: FieldView) -> str:
        if view.aiming:
            return _("Choose where the surge strikes.")
        if view.fork:
            return " ".join(each.about for each in view.fork.options)
        return self._tip_for_a_finger(view) if self._tab.touch else _tip_for_a_mouse(view)

    def _tip_for_a_finger(self, view: FieldView) -> str:
        if view.site and view.site.stands:
            return view.site.about
        if view.charged and view.enemies and not view.site:
            return _("The surge is charged: tap it, and then a crowd.")
        if view.towers and (warning := self._field.warning(view.wave)):
            return warning
        if view.site:
            return _("Pick a tower for the marked tile, or tap another tile.")
        return _("Tap a tile to build there, or a tower to improve or sell it.")


def _tip_for_a_mouse(view: FieldView) -> str:
    if view.site and view.site.stands:
        return ". ".join(each.about.rstrip(".。") for each in view.options if each.about)
    if view.towers and (view.tip or view.site):
        return view.tip or (view.site.about if view.site else "")
    return _("Pick a tower, and click beside the road to build it.")


def field_of(view: FieldView) -> Field:
    foes = [
        Foe(
            each.key,
            each.kind,
            each.x,
            each.y,
            *each.heading,
            -(-12 * each.hp // max(1, each.full)),
            each.stunned,
        )
        for each in view.enemies
    ]
    shots = [(each.tower, each.x, each.y) for each in view.shots]
    power = None if view.power is None else view.power / FULL
    return Field(view.route, view.towers, foes, shots, power, view.shielded, _mark(view))


def _mark(view: FieldView) -> Mark | None:
    if not (view.building and view.cursor):
        return None
    if view.aiming:
        return Mark(view.cursor, view.surge_radius, "bolt", True)
    if view.fork:
        return Mark(view.fork.tower.position, 0, "", True)
    if not (site := view.site):
        return Mark(view.cursor, 0, "", True)
    return Mark(view.cursor, site.range, "" if site.stands else site.tower.kind, site.allowed)


def group_of(group: GroupView) -> Group:
    return Group(group.kind, group.count, name_of(group.kind), group.beaten_by or "", answer(group))


def _wave(wave: WaveView) -> Wave:
    return Wave(_("Next wave"), -(-wave.in_ms // 1000), [*map(group_of, wave.enemies)])


def board_of(view: FieldView) -> Board:
    money, lives, *_others = view.figures
    gauges = [(name, 100 * level // FULL) for name, level in view.gauges.items()]
    return Board(money, lives, gauges, int(100 * view.progress), _wave(view.wave) if view.wave else None)
