"""The wasteland's events, in words."""

from functools import partial

from fission.campaign.journey import Journey
from fission.core.grid import Point
from fission.ui.text import detour_words, names, road_words, tactics_words
from fission.ui.text.i18n import N_, _, ngettext
from fission.ui.text.story_words import story_closing
from fission.ui.text.wording import Closing, Told, Tone, Wording, Words

_CAUSES = {
    "monsters": N_("Killed by monsters"),
    "starvation": N_("Starved to death"),
    "dungeon": N_("Fell in a bunker"),
    "adventure": N_("Never came out again"),
    "cave": N_("Ran out of air in a mine"),
    "exhaustion": N_("Worn out by the road"),
}


_SITES = {
    "bunker": N_("A bunker's hatch stands ajar. There will be supplies below, and company. You may enter."),
    "mine": N_("A mine, with little air in it and some gold. An assayer camps at its mouth. You may enter."),
    "clinic": N_("A vet's clinic, with its shutters whole. Nobody has looted it. You may enter."),
    "station": N_("A country station, where a clock is still ticking. You may enter."),
}


_REGIONS = {
    "ruins": N_("Ruins: plenty to search, and short sight."),
    "desert": N_("Desert: little to find, tiring to cross, and you can see for ever."),
    "dead_forest": N_("Dead forest: you see little, and things hunt here."),
    "fallout": N_("Fallout: every step off the road burns."),
}
_LANDMARKS = (
    N_("A water tower, with the name of a town that is no longer under it."),
    N_("A church spire. The weathercock has melted into a question mark."),
    N_("A big wheel. One car, at the very top, has curtains."),
    N_("An airliner, parked neatly in a field."),
    N_("A pylon, hung with hundreds of house keys."),
    N_("A bronze general on a bronze horse, pointing the wrong way."),
)
#: Each kind of monster, and how to meet it.
MONSTERS = {
    "shambler": (N_("shambler"), N_("Walks up and strikes. Make it spend its commands on walking.")),
    "hound": (N_("hound"), N_("Frail, with three commands. It cannot be outrun, so kill it first.")),
    "spitter": (N_("spitter"), N_("Strikes from afar, and backs away. Close in, or get behind cover.")),
    "brute": (N_("brute"), N_("One command, and a terrible one. Never end a round beside it.")),
    "bloater": (N_("bloater"), N_("Bursts as it dies, on you and its friends. Finish it from afar.")),
}


def monster_name(kind: str) -> str:
    return _(MONSTERS[kind][0]) if kind in MONSTERS else kind.replace("_", " ")


def cause_of_death(cause: str) -> str:
    if cause in _CAUSES:
        return _(_CAUSES[cause])
    return _("Killed by {item}").format(item=names.one_item(cause))


def _navigator(dx: int, dy: int, km: int) -> str:
    offset = Point(dx, dy)
    return _("The navigator points {direction}: {km} km to go ({way}).").format(
        direction=_(names.COMPASS[names.bearing(offset)]), km=km, way=names.way_to(offset)
    )


def _scan(count: int) -> str:
    if not count:
        return _("Scan: nothing hides in the eight tiles around you.")
    return ngettext(
        "Scan: {count} monster hides in the eight tiles around you.",
        "Scan: {count} monsters hide in the eight tiles around you.",
        count,
    ).format(count=count)


def _rested(minutes: int) -> str:
    if minutes <= 90:
        return _("You rest for {minutes} minutes.").format(minutes=minutes)
    return _("You rest for {hours:g} hours.").format(hours=minutes / 60)


def _facing(template: str, count: int) -> str:
    monsters = ngettext("{count} monster", "{count} monsters", count).format(count=count)
    return _(template).format(monsters=monsters)


_EVENTS: dict[str, Words | Told] = {
    # On the map
    "walked": Told(N_("You walk {direction}."), Tone.ROUTINE),
    "travelled": N_("You travel {km} km."),
    "rested": _rested,
    "recovered": Told(N_("You are fully rested."), Tone.GOOD),
    "arrived": Told(N_("You have arrived."), opens=True),
    "way_blocked": Told(N_("Monsters bar the way. Walk into them to fight, or go round."), Tone.WARNING),
    "found": Told(partial(names.find_told, N_("You find {item} at the {building}.")), Tone.GOOD),
    "found_nothing": Told(N_("The {building} has been picked clean."), Tone.MINOR),
    "armed": Told(N_("You find a better weapon at the {building}. Attack +{gain}, now {attack}."), Tone.GOOD),
    "maze": Told(
        N_("The ground heaves, and a maze rises around you. Its exits are south-west and north-east."),
        Tone.WARNING,
    ),
    "site": Told(lambda site: _(_SITES[site]), Tone.ADVICE),
    "entered": N_("You go in."),
    "nothing_to_enter": N_("There is no way in here."),
    "region": Told(lambda region: _(_REGIONS[region]), Tone.ADVICE),
    "landmark": Told(
        lambda number: _(_LANDMARKS[number]) + " " + _("From here you can see a long way."), Tone.ADVICE
    ),
    "trader": Told(N_("A trader lets down the side of a handcart."), Tone.ADVICE),
    "dusk": Told(
        N_("Night falls. You see less, and monsters strike harder. You could make camp."), Tone.ADVICE
    ),
    "dawn": Told(N_("The sun comes up."), Tone.ADVICE),
    "camped": N_("You make camp, and get a fire going."),
    "cooked": N_("Over the fire, the {raw} becomes {item}."),
    "slept": N_("You sleep for {hours} hours."),
    "roadside": Told(N_("By the road:"), opens=True),
    "campfire": Told(N_("By the fire:"), opens=True),
    "donned": N_("You ready the {item}."),
    "doffed": N_("You put the {item} away."),
    "burst": Told(N_("Monster {monster} bursts, and hits you for {damage}."), Tone.DANGER),
    "too_few": N_("You do not have enough {item}."),
    "no_such_trade": N_("Nobody here offers that."),
    "not_night": N_("It is too light to sleep. You can still rest."),
    "no_camp": N_("Make camp first."),
    "scan": Told(_scan, Tone.ADVICE),
    "navigator": Told(_navigator, Tone.ADVICE),
    "used": names.item_remark,
    "fed": Told(N_("Amy finishes the {item}, and looks better for it."), Tone.GOOD),
    "gained": Told(N_("Into the bag: {item} ({count})."), Tone.GOOD),
    "parted_with": Told(N_("Out of the bag: {item} ({count})."), Tone.WARNING),
    # Warnings
    "low_hp": Told(N_("You are badly hurt."), Tone.DANGER),
    "low_sp": Told(N_("You are nearly exhausted."), Tone.WARNING),
    "hungry": Told(N_("You are hungry."), Tone.WARNING),
    "starving": Told(N_("You are starving. Eat something, or waste away."), Tone.DANGER),
    "wasting": Told(N_("Starvation eats at you."), Tone.DANGER),
    "died": Told(
        lambda cause: _("{cause}. Your journey ends here.").format(cause=cause_of_death(cause)), Tone.DANGER
    ),
    "retried_hungry": Told(N_("You come to at the last scene."), opens=True),
    "retried_earlier": Told(N_("There was no hope from the last scene. You come to before it."), opens=True),
    "retries_left": Told(
        lambda count: ngettext("{count} retry is left.", "{count} retries are left.", count).format(
            count=count
        ),
        Tone.WARNING,
    ),
    "retried": Told(N_("You come to at the last scene, fed and rested."), opens=True),
    # Amy
    "amy_joins": Told(N_("Amy is with you now."), Tone.AMY),
    "amy_leaves": Told(N_("Amy is no longer with you."), Tone.AMY),
    "amy_dies": Told(N_("Amy is dead."), Tone.DANGER),
    "amy_hungry": Told(road_words.amy_hungry, Tone.AMY),
    "amy_starving": Told(N_("Amy is starving. She will not last long without food."), Tone.DANGER),
    "amy_fading": Told(N_("Amy can hardly stand. She has about {hours} hours left."), Tone.DANGER),
    "amy_died": Told(
        N_("Amy sits down at the roadside, and does not get up. She has starved to death."), Tone.DANGER
    ),
    # In battle
    **tactics_words.EVENTS,
    **road_words.EVENTS,
    **detour_words.EVENTS,
    "ambush": Told(partial(_facing, N_("Ambush! You face {monsters}.")), Tone.DANGER),
    "challenge": Told(partial(_facing, N_("You pick a fight with {monsters}.")), Tone.DANGER),
    "set_upon": Told(partial(_facing, N_("You face {monsters}.")), Tone.DANGER),
    "stepped": Told(N_("You step {direction}."), Tone.ROUTINE),
    "prowled": Told(N_("Monster {monster} prowls."), Tone.ROUTINE),
    "escaped": Told(N_("You get away."), Tone.GOOD, opens=True),
    "escape_failed": Told(N_("You try to run, and are cut off."), Tone.WARNING),
    # Refusals
    "wall_in_the_way": N_("A wall is in the way."),
    "monster_in_the_way": N_("A monster is in the way. Attacks hit from where you stand."),
    "too_tired": N_("You are too tired to walk. Rest, or use something that restores SP."),
    "too_tired_to_dodge": N_("You have no SP left to move with."),
    "out_of_reach": N_("You are too far away to hurt any of them. Get closer."),
    "no_battle": N_("There is nothing to fight or flee here."),
    "in_battle": N_("Not in the middle of a fight."),
    "already_rested": N_("You are already fully rested."),
    "too_hungry_to_recover": N_("Rest restores nothing while you starve. Eat first."),
    "already_there": N_("You are already there."),
    "no_target": N_("The navigator has nowhere to point."),
    "which_item": N_("Name an item, as in: {verb} meat"),
    "unknown_item": N_("There is no such item."),
    "none_left": N_("You have no {item}."),
    "not_food": N_("Amy needs something that she can eat."),
    "amy_absent": N_("Amy is not with you."),
    "amy_hiding": N_("Amy is hiding until the fight is over."),
}


def _closing(journey: Journey) -> Closing:
    record, told = journey.record(), story_closing(journey.story)
    figures = [
        ngettext("{count} day", "{count} days", record.days).format(count=record.days),
        _("{km} km").format(km=record.distance),
        ngettext("{count} monster slain", "{count} monsters slain", record.kills).format(count=record.kills),
        _("{name} rules").format(name=names.rules_name(record.rules)),
        _("seed {seed}").format(seed=record.seed),
    ]
    headline = cause_of_death(record.cause_of_death) if record.cause_of_death else told.headline
    return Closing(bool(record.cause_of_death), headline, names.listed(figures), told.choices)


WORDING = Wording(N_("Journey"), _EVENTS, _closing, road_words.in_words)
