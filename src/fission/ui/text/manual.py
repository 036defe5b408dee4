"""The manual inside the game. Its figures come from the rules in play."""

from collections.abc import Mapping
from functools import singledispatch
from typing import NamedTuple

from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _
from fission.ui.text.names import capital, effects, item_name, listed, tile_name
from fission.ui.text.tactics_guide import tactics_chapters, tactics_figures
from fission.ui.text.tactics_words import named
from fission.ui.text.wasteland_words import MONSTERS
from fission.wasteland.classic.rules import ClassicRules
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.rules import ANY_ITEM, Building, Rules


class _Pages(NamedTuple):
    """What the manual says of one rule set's own parts."""

    way: str
    survival: list[str]
    world: list[str]
    battle: list[Chapter]
    figures: Mapping[str, object]  # for the placeholders in the paragraphs


def chapters(rules: Rules, controls: Mapping[str, str]) -> list[Chapter]:
    """The whole manual. `controls` names the key or word for each action."""
    own = _own_pages(rules)
    turns = {"step": effects(rules.step), "resting": effects(rules.rest), "starving": effects(rules.starving)}
    aim = _(
        "You and Amy slept through the end of the world. Cross the wasteland to the sanctuary, "
        "one scene at a time, and keep both of you alive."
    )
    step = _("A step is 1 km and 30 minutes: {step}. A rest ({rest}) is 30 minutes: {resting}.")
    land = [
        _(
            "Each region has its own finds, monsters and hardships. Nothing hides on a road, it tires you "
            "less, and traders keep to it. A landmark shows the land around. {chart} shows where you have "
            "been."
        ),
        _(
            "At night you see less, and monsters strike harder. At a camp ({camp}) you can cook, boil "
            "water, and sleep until dawn. Using a piece of equipment puts it on or takes it off."
        ),
    ]
    buildings = [(capital(tile_name(kind)), _loot(each)) for kind, each in rules.buildings.items()]
    items = [
        (capital(item_name(item)), effects(rules.items[item]))
        for item in rules.item_ids()
        if not rules.items[item].is_weapon
    ]
    written = [
        Chapter(_("The journey"), [aim, own.way]),
        Chapter(_("Staying alive"), [step, *own.survival]),
        Chapter(_("The wasteland"), own.world, buildings),
        *([Chapter(_("Regions, nights and camps"), land)] if rules.regions else []),
        *own.battle,
        Chapter(_("Items"), [], items),
    ]
    figures = {**turns, **own.figures, **controls}
    return [
        each._replace(paragraphs=[text.format(**figures) for text in each.paragraphs]) for each in written
    ]


@singledispatch
def _own_pages(rules: Rules) -> _Pages:
    raise TypeError(f"No manual for {type(rules).__name__}")


@_own_pages.register
def _road_pages(rules: RoadRules) -> _Pages:
    routes = _(
        "After a scene you are offered two or three routes, each with a rumour that is true, though never "
        "the whole truth. Aim at one by its number, and {travel} walks there. The others are then gone. If "
        "a route shows a wait, you will come before its scene's hour, and grow hungry until then."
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
    detours = _(
        "The detours are listed under the routes, each with what it adds to the route that you aim at. "
        "Take one, and you walk there and on to the route's end."
    )
    pursuer = _(
        "{pursuer} makes for each detour in turn, and walks on while you wait or sleep. He empties what "
        "he reaches first, and never touches anybody."
    )
    world = [
        *([detours] if rules.detours else []),
        *([pursuer] if rules.pursuer else []),
        _(
            "Step on a place to search it, once. A few steps aside may pay, and wandering costs more than "
            "it finds. Monsters in plain sight stay put. Others hide: a scan ({scan}) counts those next to "
            "you."
        ),
        _("A maze is a short cut, if you do not get lost. It has no monsters, and finds in its dead ends."),
        _("Each meal at a place adds an entry to the Guide ({guide}), which is kept between journeys."),
    ]
    figures = {
        "pursuer": named(rules.pursuer.name) if rules.pursuer else "",
        "capacity": rules.hardship.capacity,
        "heals": rules.hardship.heals_below // 10,
        "lasts": rules.hardship.amy_lasts,
        "appetite": rules.hardship.amy_appetite,
        "odds": f"{rules.tactics.escape / 100:g}",
    }
    return _Pages(routes, survival, world, tactics_chapters(rules), figures | tactics_figures(rules.tactics))


@_own_pages.register
def _classic_pages(rules: ClassicRules) -> _Pages:
    way = _(
        "The navigator ({navigator}) points to the next scene, and {travel} walks toward it over what "
        "you have seen, until something happens. The game saves itself as you go."
    )
    survival = [
        _(
            "With too little SP you cannot walk. At hunger 100 you starve: {starving} every 30 minutes, "
            "and rest restores nothing. At HP 0 you die."
        ),
        _(
            "Amy grows hungry half as fast as you, and eats only what you give her ({feed}). She asks "
            "from 70, and dies after a full day at 100. Radiated food does her no harm."
        ),
    ]
    world = [
        _(
            "Step on a building to search it, once. Monsters in plain sight stay put until you walk into "
            "them. Others hide: a scan ({scan}) is free, and counts those in the eight tiles around you."
        ),
        _(
            "Now and then a maze rises around you. It holds twice the buildings and no monsters, and its "
            "exits are in the south-west and north-east corners."
        ),
        _("A bunker is yours to enter ({enter}) or to pass by. It holds supplies, and it can kill you."),
    ]
    battle = [
        _("You have two commands a round, and then each monster has its own, most of them two."),
        _(
            "An attack ({attack}) hits every monster, for your attack divided by the square of the "
            "distance: all of it next door, half on the diagonal, a quarter two cells away. Monsters "
            "strike by the same rule, so where you end your round matters."
        ),
        _(
            "A move costs 1 SP. Using an item takes a command. An escape ({escape}) works {odds}% of the "
            "time, and takes a command either way. A win yields meat."
        ),
    ]
    battle += [_("Cover halves any blow that crosses it, yours and theirs.")] if rules.battle.cover else []
    monsters = [
        (capital(_(name)), _(advice)) for kind, (name, advice) in MONSTERS.items() if kind in rules.monsters
    ]
    figures = {"odds": f"{rules.battle.escape / 100:g}"}
    return _Pages(way, survival, world, [Chapter(_("Battle"), battle, monsters)], figures)


def _loot(building: Building) -> str:
    gives = [
        f"{chance / 100:g}% " + (_("any item") if item == ANY_ITEM else item_name(item))
        for item, chance in building.gives.items()
    ]
    weapon = [_("attack +{gain}").format(gain=building.attack)] if building.attack else []
    return listed(weapon + gives) or _("nothing")
