"""The routes, the bag and the Guide of edition 2, in words."""

from collections.abc import Mapping

from msgspec.structs import replace

from fission.core.game import View
from fission.ui.text import names
from fission.ui.text.i18n import N_, _, authored, ngettext
from fission.ui.text.wording import Told, Tone, Words
from fission.wasteland.road.state import MOST_STARS
from fission.wasteland.rules import Hardship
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


def lying(left: Mapping[str, int]) -> str:
    things = names.listed([f"{names.item_name(item)} x{count}" for item, count in left.items()])
    return _("At your feet: {things}.").format(things=things)


def stars_drawn(stars: int, *, ascii_only: bool) -> str:
    full, empty = "*." if ascii_only else "★☆"
    return full * stars + empty * (MOST_STARS - stars)


def review_told(place: str, line: str, stars: int) -> str:
    rating = ngettext("{count} star", "{count} stars", stars).format(count=stars)
    return _("{place}, {rating}. {line}").format(place=authored(place), rating=rating, line=authored(line))


def with_rumours_translated(view: Status) -> View:
    return replace(view, routes=[replace(each, rumour=authored(each.rumour)) for each in view.routes])


def hardship_figures(hardship: Hardship) -> dict[str, object]:
    """For the placeholders of `road_paragraphs`."""
    return {
        "capacity": hardship.capacity,
        "heals": hardship.heals_below // 10,
        "lasts": hardship.amy_lasts,
        "appetite": hardship.amy_appetite,
    }


def road_paragraphs() -> tuple[str, list[str], list[str]]:
    """What the manual says under edition 2: of the way to go, of staying alive, and of the land."""
    routes = _(
        "After a scene you are offered two or three routes, each with a rumour that is true, though never "
        "the whole truth. Aim at one by its number, and {travel} walks there. The others are then gone. If "
        "you come before a scene's hour you wait for it, and grow hungry."
    )
    survival = [
        _("With too little SP you cannot walk. At hunger 100 you starve: {starving} every 30 minutes."),
        _("From hunger {heals}, rest and sleep heal no wounds. Sleep at a camp is the cheapest way to heal."),
        _(
            "Amy grows hungry at {appetite}% of your pace, "
            "and eats only what you give her ({feed}). Radiated food "
            "does her no harm. From 70 she is too weak to dodge, or to help you search. She dies after "
            "{lasts} hours at 100, and each is made good only by an hour in which she is not hungry."
        ),
        _(
            "The bag ({bag}) holds {capacity} things, not counting weapons. What does not fit lies at your "
            "feet until you walk on: use it there, or swap it. Raw meat spoils unless it is smoked at a "
            "camp."
        ),
    ]
    land = [
        _(
            "Step on a place to search it, once. A short detour may pay, and wandering costs more than it "
            "finds. Monsters in plain sight stay put. Others hide: a scan ({scan}) counts those next to "
            "you."
        ),
        _("A maze is a short cut, if you do not get lost. It has no monsters, and finds in its dead ends."),
        _("Each meal at a place adds an entry to the Guide ({guide}), which is kept between journeys."),
    ]
    return routes, survival, land


def _route(number: int, rumour: str, km: int, ground: str, hour: str) -> str:
    return f"{number}. {rumour_of(rumour)} ({route_facts(km, ground, hour)})"


def _waited(hour: str, hours: int) -> str:
    told = ngettext("You wait {count} hour for {hour}.", "You wait {count} hours for {hour}.", hours)
    return told.format(count=hours, hour=_(_HOURS[hour][1]))


def _amy_found(building: str, item: str) -> str:
    told = _("Amy, who looks behind things, finds {item} at the {building}.")
    return told.format(item=names.one_item(item), building=names.tile_name(building))


EVENTS: dict[str, Words | Told] = {
    "route": Told(_route, Tone.ROUTINE, apart=True),
    "aimed": Told(N_("You make for route {number}."), Tone.ROUTINE),
    "waited": _waited,
    "waded": Told(N_("You wade in, with the bag on your head."), Tone.MINOR),
    "amy_found": Told(_amy_found, Tone.GOOD),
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
    "guide_entry": Told(review_told, Tone.AMY, apart=True),
    "guide_empty": N_("The Guide has no entries yet. Each meal at a place adds one."),
    # Refusals
    "no_such_route": N_("Give the number of a route, from 1 to {count}, as in: aim 1"),
    "bag_full": N_("The bag is full. Drop something first."),
    "not_lying_here": N_("No {item} is lying here."),
    "takes_no_room": N_("The {item} takes no room in the bag, so you keep it."),
    "too_hungry_to_heal": N_("Wounds do not heal while you are this hungry. Eat first."),
}
