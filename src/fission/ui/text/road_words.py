"""The routes, the bag and the Guide, in words."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from fission.core.game import View
from fission.ui.text import names
from fission.ui.text.i18n import N_, _, authored, ngettext
from fission.ui.text.tactics_words import named
from fission.ui.text.wording import Told, Tone, Words
from fission.wasteland.reviews import MOST_STARS
from fission.wasteland.view import Status

#: For each part of the day: when a scene is, and what is waited for.
_HOURS = {
    "dawn": (N_("at dawn"), N_("dawn")),
    "day": (N_("by day"), N_("daylight")),
    "dusk": (N_("at dusk"), N_("dusk")),
    "night": (N_("by night"), N_("dark")),
}


def rumour_of(rumour: str) -> str:
    return authored(rumour) if rumour else _("The navigator points this way.")


def route_facts(km: int, ground: str, hour: str | None) -> str:
    when = [_(_HOURS[hour][0])] if hour else []
    return names.listed([_("{km} km").format(km=km), names.tile_name(ground), *when])


def goods(items: Mapping[str, int]) -> str:
    return names.listed([f"{names.item_name(item)} x{count}" for item, count in items.items()])


def lying(left: Mapping[str, int]) -> str:
    return _("At your feet: {things}.").format(things=goods(left))


def stars_drawn(stars: int, *, ascii_only: bool) -> str:
    full, empty = "*." if ascii_only else "★☆"
    return full * stars + empty * (MOST_STARS - stars)


def review_told(place: str, line: str, stars: int) -> str:
    rating = ngettext("{count} star", "{count} stars", stars).format(count=stars)
    return _("{place}, {rating}. {line}").format(place=authored(place), rating=rating, line=authored(line))


def with_rumours_translated(view: Status) -> View:
    return replace(view, routes=[replace(each, rumour=authored(each.rumour)) for each in view.routes])


def _route(number: int, rumour: str, km: int, ground: str, hour: str) -> str:
    return f"{number}. {rumour_of(rumour)} ({route_facts(km, ground, hour)})"


def _waited(hour: str, hours: int) -> str:
    told = ngettext("You wait {count} hour for {hour}.", "You wait {count} hours for {hour}.", hours)
    return told.format(count=hours, hour=_(_HOURS[hour][1]))


def _note_told(template: str, note: str, name: str) -> str:
    return _(template).format(name=named(name))


EVENTS: dict[str, Words | Told] = {
    "route": Told(_route, Tone.ROUTINE, apart=True),
    "aimed": Told(N_("You make for route {number}."), Tone.ROUTINE),
    "waited": _waited,
    "waded": Told(N_("You wade in, with the bag on your head."), Tone.MINOR),
    "amy_found": Told(
        partial(names.find_told, N_("Amy, who looks behind things, finds {item} at the {building}.")),
        Tone.GOOD,
    ),
    "left_behind": Told(N_("No room in the bag: {item} ({count}). Use it here, or swap."), Tone.WARNING),
    "put_down": N_("You put down the {item}."),
    "spoiling": Told(
        N_("The {item} is on the turn. It has {hours} hours, unless it is cooked at a camp."), Tone.WARNING
    ),
    "spoiled": Told(N_("Gone bad, and thrown away: {item} ({count})."), Tone.WARNING),
    "healed": Told(N_("HP +{hp}."), Tone.GOOD),
    "wounded": Told(N_("HP -{hp}."), Tone.DANGER),
    "reviewed": Told(
        lambda **review: _("In the Guide: {review}").format(review=review_told(**review)),
        Tone.AMY,
        apart=True,
    ),
    "notes_offered": Told(N_("One note will fit in the margin."), Tone.ROUTINE, apart=True),
    "margins_full": Told(N_("The margins are full. Tear one note out."), Tone.ROUTINE, apart=True),
    "note_taken": Told(partial(_note_told, N_("In the margin: {name}.")), Tone.GOOD),
    "note_torn": Told(partial(_note_told, N_("Torn out of the Guide: {name}.")), Tone.WARNING),
    "guide_entry": Told(review_told, Tone.AMY, apart=True),
    "guide_empty": N_("The Guide has no entries yet. Each meal at a place adds one."),
    # Refusals
    "no_such_route": N_("Give the number of a route, from 1 to {count}, as in: aim 1"),
    "bag_full": N_("The bag is full. Drop something first."),
    "not_lying_here": N_("No {item} is lying here."),
    "takes_no_room": N_("The {item} takes no room in the bag, so you keep it."),
    "too_hungry_to_heal": N_("Wounds do not heal while you are this hungry. Eat first."),
}
