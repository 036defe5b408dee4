"""The surroundings and the battle, in words."""

from collections.abc import Iterable

from fission.core.game import Command
from fission.ui.plain import classic_battle, tactics
from fission.ui.plain.guide import CONTROLS
from fission.ui.plain.voice import Voice
from fission.ui.present.wasteland.bag import ItemView
from fission.ui.present.wasteland.presenter import MapPresenter
from fission.ui.present.wasteland.view import MapScreen
from fission.ui.text.chapter import Chapter
from fission.ui.text.detour_words import lair_text
from fission.ui.text.i18n import _, ngettext
from fission.ui.text.manual import chapters
from fission.ui.text.names import capital, clock, item_name, listed, tile_name, way_to
from fission.ui.text.story_words import journal_of
from fission.wasteland.classic.view import BattleView
from fission.wasteland.view import LairView, Status


class WastelandVoice(Voice):
    short_forms = Voice.short_forms | {"t": "travel", "r": "rest", "k": "attack"}

    @property
    def _presenter(self) -> MapPresenter:
        """A new one each time, since a retry or a load replaces the game."""
        return MapPresenter(self.session)

    def help(self) -> list[str]:
        shared = [
            _("On the map: north, south, east, west (or n, s, e, w), travel [X Y], rest, recover."),
            _("scan counts hidden monsters, navigator points the way, and enter goes into a place."),
            _("travel walks until it has cause to stop, and toward takes one step of the same route."),
            _("At a halt: camp, cook ITEM, sleep, trade N. Any time: journal, map."),
            _("Items: bag, use ITEM, feed ITEM."),
        ]
        if not self._presenter.on_the_road:
            return [*shared, _("In battle: the four directions, attack, escape, use ITEM.")]
        return [
            *shared,
            _("detour N makes travel go by a detour, and on to the route's end."),
            _("aim N picks a route. Also: drop ITEM, take ITEM, guide."),
            _("In battle: a direction, attack [WAY], shove WAY, wait, undo, swap, escape, use ITEM."),
        ]

    def chapters(self) -> list[Chapter]:
        assert self.session.journey
        return chapters(self.session.journey.wasteland.rules, CONTROLS)

    def answer(self, typed: str) -> list[str] | None:
        if typed == "journal" and self.session.journey:
            return [
                line for title, texts in journal_of(self.session.journey.story) for line in (title, *texts)
            ]
        question = {"bag": _bag, "status": _full_status, "map": _whereabouts}.get(typed)
        return question(self._presenter.view()) if question else None

    def commands_for(self, typed: str) -> Iterable[Command]:
        """`swap` takes up the spare weapon, and a direction may be a letter after a verb too."""
        verb, _space, way = typed.partition(" ")
        if typed == "swap":
            return [f"use {name}" for name in list(self._presenter.view().status.weapons)[1:]]
        if verb in ("attack", "shove") and way in Voice.short_forms:
            return [f"{verb} {Voice.short_forms[way]}"]
        return super().commands_for(typed)

    def describe(self) -> list[str]:
        """What is said after each command: short, with what changes most at the front."""
        view = self._presenter.view()
        if isinstance(battle := view.status.battle, BattleView):
            return [_vitals(view.status), *classic_battle.describe(battle)]
        return [_vitals(view.status), *(tactics.describe_battle(self.session) if battle else _around(view))]

    def look(self) -> list[str]:
        """The description, and then the routes and the nearest of each kind of place in sight."""
        view = self._presenter.view()
        if isinstance(view.status.battle, BattleView):
            return self.describe()
        if view.status.battle:
            return [_vitals(view.status), *tactics.look_at_battle(self.session)]
        nearest = _("Nearest {what}: {way} (travel {x} {y}).")
        return [
            *self.describe(),
            *(f"{each.action}: {each.label} ({each.about})" for each in view.routes),
            *(_lair(view, each) for each in view.status.lairs if not _is_beside(view, each)),
            *(
                nearest.format(what=each.label, way=each.about, x=each.position.x, y=each.position.y)
                for each in self._presenter.sights(view.status)
            ),
        ]


def _around(view: MapScreen) -> list[str]:
    lines = [
        " ".join(
            _("{direction}: {what}.").format(direction=each.label, what=each.about) for each in view.steps
        )
    ]
    lines += [f"{each.action}: {each.label}" for each in view.offers]
    if view.status.maze_exits:
        first, second = (way_to(way_out.minus(view.status.position)) for way_out in view.status.maze_exits)
        lines.append(
            _("In a maze. One exit is {first}; the other is {second}.").format(first=first, second=second)
        )
    lines += [view.lying] if view.lying else []
    lines += [_lair(view, each) for each in view.status.lairs if _is_beside(view, each)]
    lines += [_("{sentence}.").format(sentence=view.pursuer)] if view.pursuer else []
    lines += [
        f"{each.action}: {_('{sentence}.').format(sentence=each.label)} {each.about}" for each in view.detours
    ]
    return lines + ([_("Next scene: {way}.").format(way=view.target.about)] if view.target else [])


def _is_beside(view: MapScreen, lair: LairView) -> bool:
    return view.status.position.steps_to(lair.position) == 1


def _lair(view: MapScreen, lair: LairView) -> str:
    way = way_to(lair.position.minus(view.status.position))
    return _("A prize, {way}: {prize}.").format(way=way, prize=lair_text(lair))


def _whereabouts(view: MapScreen) -> list[str]:
    told = _("You have walked {km} km, and stand {way} of the start. Around you: {region}.")
    return [
        told.format(km=view.walked, way=way_to(view.status.position), region=tile_name(view.status.region))
    ]


def _bag(view: MapScreen) -> list[str]:
    status = view.status
    room = _("The bag holds {load} of {capacity}.").format(load=status.load, capacity=status.capacity)
    contents = [
        _("{item}: {count}. {effects}.").format(
            item=_typed_as(each), count=each.count, effects=capital(each.effects)
        )
        for each in view.carried
    ]
    spoiling = [
        _("The {item} spoils in {hours} hours.").format(item=item_name(item), hours=hours)
        for item, hours in status.spoils_in.items()
    ]
    return [*([room] if view.load else []), *(contents or [_("The bag is empty.")]), *spoiling]


def _typed_as(item: ItemView) -> str:
    """An item's name, with its id where commands would not take the name."""
    name = item_name(item.id)
    return item.name if name == item.id.replace("_", " ") else f"{name} ({item.id})"


def _full_status(view: MapScreen) -> list[str]:
    (x, y), attack = view.status.position, view.status.attack
    return [
        _vitals(view.status),
        _("Attack {attack}. You are at x {x}, y {y}.").format(attack=attack, x=x, y=y),
        *_margin(view),
    ]


def _margin(view: MapScreen) -> list[str]:
    if not (margin := view.margin):
        return []
    stars = ngettext("{count} star", "{count} stars", margin.stars).format(count=margin.stars)
    held = _("In hand: {things}.").format(things=listed([stars, *filter(None, [view.retries])]))
    return [held, *([_("Notes: {names}.").format(names=listed(margin.notes))] if margin.notes else [])]


def _vitals(status: Status) -> str:
    parts = [
        _("HP {hp:g}, SP {sp:g}, hunger {hunger:g}.").format(hp=status.hp, sp=status.sp, hunger=status.hunger)
    ]
    if not status.battle:
        if status.amy and status.amy.alive:
            parts.append(_("Amy's hunger {hunger}.").format(hunger=int(status.amy.hunger)))
        if status.capacity:
            parts.append(_("Meals {count}.").format(count=status.meals))
        parts.append(_("Day {day}, {clock}.").format(day=status.day, clock=clock(status.minutes)))
    return " ".join(parts)
