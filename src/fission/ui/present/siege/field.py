"""The builder's side of a siege: the field, the cursor and the chosen tower."""

from collections.abc import Callable
from functools import cache

from fission.core.game import Command, whole_number
from fission.core.grid import Point
from fission.siege.clock import Siege
from fission.siege.field import CELLS, ENTRY
from fission.siege.powered.builder import upgrade_to
from fission.siege.rules import is_shielded
from fission.siege.state import FULL, Tower
from fission.siege.view import WaveView
from fission.ui.present.presenter import Option, Presenter
from fission.ui.present.siege.landscapes import scenery
from fission.ui.present.siege.looks import badge_of
from fission.ui.present.siege.view import Attacker, FieldView, Fork, LastUpgrade, Site, TowerOption
from fission.ui.text.i18n import _, language_in_use
from fission.ui.text.siege_words import (
    about_speciality,
    about_tower,
    accuracy,
    currency,
    habit,
    job,
    name_of,
    price_tag,
    sum_of,
)

#: With so much in hand, the builder is told to spend.
_HOARD = 800


class FieldPresenter(Presenter[FieldView, None]):
    """The field's presenter. Besides the view's options it takes `point X Y`, `advise`, `arm` and `cancel`.

    A bare `point` or `choose` leaves no cursor, or no tower. `confirm` and `dismiss` are a mouse's buttons.
    At a tower that is ready for its last upgrade, `upgrade` or `offer` opens the choice.
    """

    def __init__(
        self, game: Siege, do: Callable[[Command], object], *, by_mouse: bool = False, teaches: bool = True
    ) -> None:
        """`do` carries out a command. With keys there is always a cursor and a chosen tower."""
        self._game, self._do, self._by_mouse, self._teaches = game, do, by_mouse, teaches
        towers = game.stage.towers
        ground = (cell for cell in CELLS if cell not in game.stage.path)
        self._cursor = None if by_mouse else min(ground, key=Point(5, 3).squared_distance, default=ENTRY)
        self._chosen = None if by_mouse else next(iter(towers))
        self._armed = False  # so that the surge strikes wherever the player next confirms
        self._advised: Point | None = None  # where the advice was to fire the surge
        self._forked: Point | None = None  # where a last upgrade is being chosen
        self._suggested = ""  # the one that was advised there
        self._badges = {
            name: {own: badge_of(each) for own, each in kind.specialities.items()}
            for name, kind in towers.items()
        }
        self._coming = dict.fromkeys(each.kind for each in game.stage.spawns)
        #: A tower's words, which are too slow to put together in every frame.
        self._words = cache(lambda name, language: (name_of(name), habit(towers[name]), job(towers[name])))

    def act(self, action: str) -> None:
        fork, suggested, cursor = self._fork(), self._suggested, self._cursor
        if not (self._by_mouse and action.startswith("point")):  # a mouse must travel to the choice
            self._forked, self._suggested = None, ""
        match action.split():
            case ["upgrade", name] if fork:
                self._do(upgrade_to(name, fork.tower))
            case ["upgrade" | "confirm"] if fork and suggested and cursor == fork.tower.position:
                self._do(upgrade_to(suggested, fork.tower))
            case ["confirm" | "dismiss"] if fork and cursor != fork.tower.position:
                pass  # a click elsewhere only closes the choice
            case ["upgrade" | "offer"] if self._is_ripe(cursor):
                self._forked = cursor
            case words:
                self._act_at_cursor(words)

    def _act_at_cursor(self, words: list[str]) -> None:
        game, cursor = self._game, self._cursor
        match words:
            case ["point"]:
                self._cursor = None
            case ["point", x, y] if (whole_number(x), whole_number(y)) in CELLS:
                self._cursor = Point(int(x), int(y))
            case ["choose", *kind] if game.stage.towers.keys() >= set(kind):
                self._chosen = kind[0] if kind else None
            case ["cancel"]:
                self._chosen, self._armed = None, False
            case ["confirm"]:
                self.act(
                    "surge" if self.view().aiming else "upgrade" if cursor in game.defence.towers else "build"
                )
            case ["dismiss"]:
                self.act("sell" if cursor in game.defence.towers else "cancel")
            case ["arm"]:
                self._armed = not self._armed and "defence" not in game.state.computer
            case ["advise"] if advice := game.advice():
                verb, *kind, x, y = advice.split()
                self._cursor = Point(int(x), int(y))
                if verb == "build":
                    self._chosen = kind[0]
                elif kind:
                    self._forked, self._suggested = self._cursor, kind[0]
                self._advised = self._cursor if verb == "surge" else None
            case ["build"] if cursor and self._chosen:
                self._do(f"build {self._chosen} {cursor.x} {cursor.y}")
            case ["sell" | "upgrade" | "surge" as verb] if verb in game.BUILDERS_VERBS:
                self._armed &= verb != "surge"
                if cursor:
                    self._do(f"{verb} {cursor.x} {cursor.y}")

    def pass_time(self, ms: int) -> None:
        """Let time pass where nobody can drum, so the computer takes over a rhythm left in a window."""
        if self._game.loadout and self._game.state.computer != ["rhythm"]:
            self._do("computer rhythm")
        self._do(f"advance {ms}")

    def view(self) -> FieldView:
        game, state, stage, defence = self._game, self._game.state, self._game.stage, self._game.defence
        gauges, wave, beat = game.gauges(), game.wave_view(), stage.chart.count_at(state.ms)
        charged = bool(gauges and gauges.charge == FULL)
        aiming = self._armed or (charged and self._advised is not None and self._cursor == self._advised)
        site, to_come = self._site(), len(stage.spawns) - state.spawned
        counts = {_("Lives"): state.lives, _("Combo"): state.rhythm.combo, _("To come"): to_come}
        return FieldView(
            title=name_of(stage.title),
            time_ms=state.ms,
            progress=max(0, min(1, state.ms / max(1, stage.chart.last_ms))),
            beat=beat % 4,
            score=state.rhythm.score,
            accuracy=accuracy(state.rhythm),
            figures=[(currency(), price_tag(state.money)), *((name, str(n)) for name, n in counts.items())],
            purse=sum_of(state.money),
            gauges={_("Power"): gauges.power, _("Surge"): gauges.charge} if gauges else {},
            power=gauges.power if gauges else None,
            charged=charged,
            surge_radius=gauges.surge_radius if gauges else 0,
            path=stage.path,
            scenery=scenery(stage.landscape, stage.path),
            route=defence.route,
            has_flyers=any(kind.trait == "flying" for kind in stage.enemies.values()),
            kinds=stage.enemies,
            legend={kind: name_of(kind) for kind in self._coming},
            enemies=self._enemies(),
            shielded=is_shielded(beat),
            towers=list(state.towers),
            badges=self._badges,
            shots=list(state.shots),
            traces=list(defence.traces),
            wave=wave,
            building="defence" not in state.computer,
            shop=[self._offer(name) for name in stage.towers],
            chosen=self._chosen,
            cursor=self._cursor,
            aiming=aiming,
            site=site,
            fork=self._fork(),
            options=self._options(site, charged, aiming),
            tip=self._tip(wave, charged) if self._teaches else "",
        )

    def _enemies(self) -> list[Attacker]:
        """The enemies, each as far on as it will have got since the last tick of the rules."""
        state, kinds, defence = self._game.state, self._game.stage.enemies, self._game.defence
        now, since, shown = max(0, state.ms), state.ms % defence.TICK, []
        ahead = {name: pace * since // defence.TICK for name, pace in defence.paces.items()}
        for key, enemy in state.enemies.items():
            name, (x, y), (to_x, to_y) = enemy.kind, enemy.tile, enemy.onward
            dx, dy, stunned = to_x - x, to_y - y, enemy.stunned > now
            x, y = enemy.position
            if not stunned:
                x, y = x + dx * ahead[name] // 1000, y + dy * ahead[name] // 1000
            shown.append(Attacker(key, name, x, y, (dx, dy), enemy.hp, enemy.full or kinds[name].hp, stunned))
        return shown

    def _too_dear(self, price: int) -> str:
        return _("That costs {price}.").format(price=sum_of(price)) if price > self._game.state.money else ""

    def _offer(self, name: str) -> TowerOption:
        kind = self._game.stage.towers[name]
        label, habit, job = self._words(name, language_in_use())
        price, refusal = price_tag(kind.price), self._too_dear(kind.price)
        return TowerOption(
            f"choose {name}", label, value=price, refusal=refusal, kind=name, habit=habit, job=job
        )

    def _is_ripe(self, cell: Point | None) -> bool:
        """Whether the player has a tower there that is ready for its last upgrade."""
        defence = self._game.defence
        tower = defence.towers.get(cell) if cell and "defence" not in self._game.state.computer else None
        return bool(tower and defence.specialities_for(tower))

    def _fork(self) -> Fork | None:
        if not (self._forked and self._is_ripe(self._forked)):
            return None
        tower = self._game.defence.towers[self._forked]
        specialities = self._game.stage.towers[tower.kind].specialities
        options = [
            LastUpgrade(
                f"upgrade {name}",
                name_of(name),
                about_speciality(name, specialities[name]),
                price_tag(price),
                self._too_dear(price),
                badge=self._badges[tower.kind][name],
            )
            for name, price in self._game.defence.specialities_for(tower).items()
        ]
        return Fork(tower, options)

    def _site(self) -> Site | None:
        defence, cell = self._game.defence, self._cursor
        standing = defence.towers.get(cell) if cell else None
        if not (tower := standing or (Tower(self._chosen, cell) if cell and self._chosen else None)):
            return None
        kind = self._game.stage.towers[tower.kind]
        about = about_tower(tower.kind, kind)
        if tower.speciality:
            about = about_speciality(tower.speciality, kind.specialities[tower.speciality])
        elif self._is_ripe(cell):
            about = f"{_('It is ready for its last upgrade.')} {about}"
        if standing and (upgrade := defence.upgrade_of(tower)) and upgrade.price:
            level = _("Level {level}; upgrade for {price}.").format(
                level=tower.level, price=sum_of(upgrade.price)
            )
            about = f"{level} {about}"
        allowed = bool(standing) or (not self._too_dear(kind.price) and defence.is_free(tower.position))
        return Site(tower, defence.range_of(tower), bool(standing), allowed, about)

    def _options(self, site: Site | None, charged: bool, aiming: bool) -> list[Option]:
        defence, options = self._game.defence, [Option("build", _("build"))]
        if site and site.stands:
            about = _("Right-click: sell for {price}").format(price=sum_of(defence.refund(site.tower)))
            options = [Option("sell", _("sell"), about, "+" + price_tag(defence.refund(site.tower)))]
            if self._is_ripe(site.tower.position):
                label = name_of(self._suggested) if self._suggested else _("upgrade")
                options.insert(0, Option("upgrade", label, _("Click: choose its last upgrade")))
            elif "upgrade" in self._game.BUILDERS_VERBS:
                upgrade = defence.upgrade_of(site.tower)
                offer = _("Click: upgrade for {price}, {gain:+}% damage")
                about = offer.format(price=sum_of(upgrade.price), gain=upgrade.gain) if upgrade else ""
                about = site.about if site.tower.speciality else about
                refusal = self._too_dear(upgrade.price) if upgrade else _("That tower is at its top level.")
                price = price_tag(upgrade.price) if upgrade else ""
                options.insert(0, Option("upgrade", _("upgrade"), about, price, refusal))
        surge = [Option("surge", _("surge"))] if charged else []
        return surge + options if aiming else options + surge

    def warning(self, wave: WaveView | None) -> str:
        """What to build for the next wave, if no tower answers it yet."""
        built = {tower.kind for tower in self._game.state.towers}
        for group in wave.enemies if wave else ():
            if group.beaten_by and group.beaten_by not in built:
                where = _("near their dotted line") if group.trait == "flying" else _("beside the road")
                return _("Next: {enemy}. Build a {tower} {where}.").format(
                    enemy=name_of(group.kind), tower=name_of(group.beaten_by), where=where
                )
        return ""

    def _tip(self, wave: WaveView | None, charged: bool) -> str:
        state, defence = self._game.state, self._game.defence
        if warning := self.warning(wave):
            return warning
        if charged and state.enemies:
            if self._by_mouse:
                return _("The surge is charged: point at a crowd, and press Space or the middle button.")
            return _("The surge is charged: aim at a crowd, and fire it.")
        affordable = (state.money >= each.price for each in map(defence.upgrade_of, state.towers) if each)
        if all(tower.level == 1 for tower in state.towers) and any(affordable):
            if self._by_mouse:
                return _("Click a tower to upgrade it, or build another.")
            return _("Choose a tower that stands, to upgrade it.")
        if state.money >= _HOARD and self._game.takings() is not None:
            return _("Spend it: quick kills raise your takings, and money in hand does not.")
        return ""
