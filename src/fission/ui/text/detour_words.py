"""Detours, the pursuer, monsters' prizes and the road's notes, in words."""

from collections import Counter
from collections.abc import Mapping, Sequence

from fission.ui.text import names
from fission.ui.text.i18n import N_, _, ngettext
from fission.ui.text.tactics_words import named
from fission.ui.text.wording import Told, Tone, Words
from fission.wasteland.road.reactions import RoadReaction
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.view import DetourView, LairView, PursuerView, Status


def haul(items: Mapping[str, int], *, brief: bool = False) -> list[str]:
    """Such as "a bandage" and "tin x2"."""
    one = names.item_name if brief else names.one_item
    return [one(item) if count == 1 else f"{names.item_name(item)} x{count}" for item, count in items.items()]


def _stars(count: int) -> str:
    return ngettext("{count} star", "{count} stars", count).format(count=count)


def _pack(monsters: Sequence[str]) -> str:
    kinds = Counter(map(named, monsters))
    return names.listed([name if count == 1 else f"{name} x{count}" for name, count in kinds.items()])


def detour_text(detour: DetourView, *, brief: bool = False) -> str:
    """A detour's name and what is to be had there. A `brief` text is for where room is short."""
    return _("{place}: {things}").format(place=named(detour.about), things=detour_goods(detour, brief=brief))


def detour_goods(detour: DetourView, *, brief: bool = False) -> str:
    parts = haul(detour.gives, brief=brief)
    if detour.stars:
        stars = _stars(detour.stars)
        parts.append(stars if brief else _("{stars} for the Guide").format(stars=stars))
    parts += [_("a weapon shop")] * detour.shop + [_("a trader")] * detour.trader
    for item in haul(dict.fromkeys(detour.maybe, 1), brief=brief):
        parts.append((_("{item}?") if brief else _("perhaps {item}")).format(item=item))
    if detour.monsters:
        guard = _("guarded by {monsters}").format(monsters=_pack(detour.monsters))
        parts = [_("a fight"), *parts] if brief else [*parts, guard]
    return names.listed(parts)


def too_late(name: str) -> str:
    return _("{name} will be there first.").format(name=named(name))


def detour_price(detour: DetourView, status: Status, *, brief: bool = False) -> str:
    """What a detour adds to the route, and how long there is to get there."""
    spare, pursuer = detour.hours_to_spare, status.pursuer
    if pursuer and spare is not None and spare < 0:
        return too_late(pursuer.name)
    parts = [detour_km(detour, brief=brief), detour_hours(detour, brief=brief)]
    parts.append(f"{_('hunger')} {detour.hunger:+}")
    parts += [f"{_('HP')} {-detour.hp:+}"] if detour.hp > 0 and not brief else []
    if pursuer and spare is not None:
        parts.append(lead_text(spare, pursuer.name, brief=brief))
    return names.listed(parts)


def detour_km(detour: DetourView, *, brief: bool = False) -> str:
    km = _("+{km} km").format(km=detour.km)
    if brief or not detour.nearer_route:
        return km
    number, least = detour.nearer_route
    return _("{km} (+{least} by route {number})").format(km=km, least=least, number=number)


def detour_hours(detour: DetourView, *, brief: bool = False) -> str:
    hours = _("{hours:+g} h (a wait)") if detour.adds_wait and not brief else _("{hours:+g} h")
    return hours.format(hours=detour.hours)


def lead_text(spare: float, pursuer: str, *, brief: bool = False) -> str:
    ahead = _("{hours:g} h ahead of {name}") if spare else _("just ahead of {name}")
    short = _("{hours:g} h spare") if spare else _("go now")
    return (short if brief else ahead).format(hours=spare, name=named(pursuer))


def pursuer_text(pursuer: PursuerView) -> str:
    told = _("{name} is {hours} h behind") if pursuer.behind else _("{name} is {hours} h away")
    return told.format(name=named(pursuer.name), hours=pursuer.hours)


def lair_text(lair: LairView) -> str:
    """Such as "a tin, guarded by hound x2"."""
    return names.listed([*haul(lair.prize), _("guarded by {monsters}").format(monsters=_pack(lair.monsters))])


def road_reaction_text(rules: RoadRules, reaction: RoadReaction) -> str:
    pursuer = named(rules.pursuer.name) if rules.pursuer else _("a pursuer")
    effects = [
        _(each.meaning.told.template).format(
            count=each.count,
            stars=_stars(each.count),
            goods=names.listed(haul({each.name: each.count})),
            pursuer=pursuer,
        )
        for each in reaction.do
    ]
    when = _(reaction.when.meaning.told.template).format(pursuer=pursuer)
    return _("Once a route, {when}, {what}.").format(when=when, what=_(" and ").join(effects))


def _reached(place: str, line: str, hours: int) -> str:
    told = _("{place} ({hours} h).") if hours else _("{place}.")
    return f"{told.format(place=named(place), hours=hours)} {line and named(line)}".rstrip()


EVENTS: dict[str, Words | Told] = {
    "detour_chosen": Told(lambda place: _("A detour: {place}.").format(place=named(place)), Tone.ROUTINE),
    "detour_reached": _reached,
    "detour_emptied": Told(
        lambda name, place: _("{name} has emptied a detour: {place}.").format(
            name=named(name), place=named(place)
        ),
        Tone.MINOR,
    ),
    "nothing_left": Told(N_("There is nothing here for you."), Tone.MINOR),
    "stars_found": Told(lambda count: _("The Guide gains {stars}.").format(stars=_stars(count)), Tone.GOOD),
    "could_eat": Told(N_("Now there is something to eat."), Tone.ADVICE),
    "note_worked": Told(lambda note, name: _("{name}:").format(name=named(name)), Tone.AMY),
    "sated": Told(N_("Your hunger -{hunger}."), Tone.GOOD),
    "amy_sated": Told(N_("Amy's hunger -{hunger}."), Tone.GOOD),
    "held_up": Told(
        lambda name, hours: _("{name} is held up for {hours} h.").format(name=named(name), hours=hours),
        Tone.GOOD,
    ),
    # Refusals
    "no_such_detour": N_("There is no such detour."),
    "too_late": too_late,
}
