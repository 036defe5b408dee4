"""The routes, the bag and the Guide, in words."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from fission.core.game import View
from fission.ui.text import names
from fission.ui.text.detour_words import detour_text
from fission.ui.text.i18n import N_, _, authored, ngettext
from fission.ui.text.tactics_words import named
from fission.ui.text.wording import Told, Tone, Words
from fission.wasteland.reviews import MOST_STARS
from fission.wasteland.view import Status

#: What is waited for, for each part of the day.
_HOURS = {"dawn": N_("dawn"), "day": N_("daylight"), "dusk": N_("dusk"), "night": N_("dark")}
_ASKINGS = (
    N_('Amy: "No rush, but is there any chance of lunch?"'),
    N_('Amy: "That noise was me. It was not a comment."'),
    N_('Amy: "I have been thinking about toast for three kilometres."'),
    N_('Amy: "Does the bag feel heavy? I could help with that."'),
    N_('Amy: "The Guide would like to inspect something. Anything."'),
    N_('Amy: "I am only looking at that hedge. I know it is a hedge."'),
    N_('Amy: "When you have a moment. It is about my stomach."'),
    N_('Amy: "I have found a new hole in this belt."'),
    N_('Amy: "Name a soup. No, slower."'),
    N_('Amy: "What time do they start serving, out here?"'),
    N_('Amy: "I have read the label on your coat twice. It has no serving suggestion."'),
    N_('Amy: "Table for two, whenever one comes free."'),
)


def amy_hungry(wording: int = 1) -> str:
    """One of Amy's ways to ask for food, or for 0 the bare fact."""
    return _(_ASKINGS[wording - 1]) if wording else _("Amy is hungry.")


def rumour_of(rumour: str) -> str:
    return authored(rumour) if rumour else _("The navigator points this way.")


def route_facts(km: int, ground: str, wait: int, hp: int) -> str:
    when = [_("{hours} h wait").format(hours=wait)] if wait else []
    toll = [f"{_('HP')} -{hp}"] if hp else []
    return names.listed([_("{km} km").format(km=km), names.tile_name(ground), *when, *toll])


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


def in_words(view: Status) -> View:
    """A view with its rumours translated, and with a whole line about each detour."""
    routes = [replace(each, rumour=authored(each.rumour)) for each in view.routes]
    return replace(
        view, routes=routes, detours=[replace(each, about=detour_text(each)) for each in view.detours]
    )


def _route(number: int, rumour: str, km: int, ground: str, hour: str, wait: int, hp: int) -> str:
    return f"{number}. {rumour_of(rumour)} ({route_facts(km, ground, wait, hp)})"


def _waited(hour: str, hours: int) -> str:
    told = ngettext("You wait {count} hour for {hour}.", "You wait {count} hours for {hour}.", hours)
    return told.format(count=hours, hour=_(_HOURS[hour]))


def _note_told(template: str, note: str, name: str) -> str:
    return _(template).format(name=named(name))


EVENTS: dict[str, Words | Told] = {
    "route": Told(_route, Tone.ROUTINE, apart=True),
    "aimed": Told(N_("You make for route {number}."), Tone.ROUTINE),
    "waited": _waited,
    "starved": Told(N_("Hunger takes {hp} HP meanwhile."), Tone.DANGER),
    "could_sleep": Told(N_("You are hurt, and sleep would mend it."), Tone.ADVICE),
    "waded": Told(N_("You wade in, with the bag on your head."), Tone.MINOR),
    "amy_found": Told(
        partial(names.find_told, N_("Amy, who looks behind things, finds {item} at the {building}.")),
        Tone.GOOD,
    ),
    "left_behind": Told(
        N_("The bag overflows. At your feet: {item} ({count}). Use it here, or swap."), Tone.WARNING
    ),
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
