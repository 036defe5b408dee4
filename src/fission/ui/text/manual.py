"""The manual inside the game. Its figures come from the rules in play."""

from collections.abc import Mapping

from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _
from fission.ui.text.names import capital, effects, item_name, listed, tile_name
from fission.ui.text.road_words import hardship_figures, road_paragraphs
from fission.ui.text.tactics_guide import tactics_chapters, tactics_figures
from fission.ui.text.wasteland_words import MONSTERS
from fission.wasteland.rules import ANY_ITEM, Building, Rules


def chapters(rules: Rules, controls: Mapping[str, str]) -> list[Chapter]:
    """`controls` names the key or word for each action."""
    battle_rules = rules.tactics or rules.battle
    assert battle_rules
    figures: dict[str, object] = {
        "step": effects(rules.step),
        "resting": effects(rules.rest),
        "starving": effects(rules.starving),
        "odds": f"{battle_rules.escape / 100:g}",
        **(tactics_figures(rules.tactics) if rules.tactics else {}),
        **controls,
    }
    aim = [
        _(
            "You and Amy slept through the end of the world. Cross the wasteland to the sanctuary, "
            "one scene at a time, and keep both of you alive."
        ),
        _(
            "The navigator ({navigator}) points to the next scene, and {travel} walks toward it over what "
            "you have seen, until something happens. The game saves itself as you go."
        ),
    ]
    survival = [
        _("A step is 1 km and 30 minutes: {step}. A rest ({rest}) is 30 minutes: {resting}."),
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
    battle += (
        [_("Cover halves any blow that crosses it, yours and theirs.")]
        if rules.battle and rules.battle.cover
        else []
    )
    monsters = [
        (capital(_(name)), _(advice)) for kind, (name, advice) in MONSTERS.items() if kind in rules.monsters
    ]
    buildings = [(capital(tile_name(kind)), _loot(each)) for kind, each in rules.buildings.items()]
    items = [
        (capital(item_name(item)), effects(rules.items[item]))
        for item in rules.item_ids()
        if not rules.items[item].weapon
    ]
    if hardship := rules.hardship:
        figures |= hardship_figures(hardship)
        aim[1], survival[1:], world = road_paragraphs()
    written = [
        Chapter(_("The journey"), aim),
        Chapter(_("Staying alive"), survival),
        Chapter(_("The wasteland"), world, buildings),
        *([Chapter(_("Regions, nights and camps"), land)] if rules.regions else []),
        *(tactics_chapters(rules) if rules.tactics else [Chapter(_("Battle"), battle, monsters)]),
        Chapter(_("Items"), [], items),
    ]
    return [
        each._replace(paragraphs=[text.format(**figures) for text in each.paragraphs]) for each in written
    ]


def _loot(building: Building) -> str:
    gives = [
        f"{chance / 100:g}% " + (_("any item") if item == ANY_ITEM else item_name(item))
        for item, chance in building.gives.items()
    ]
    weapon = [_("attack +{gain}").format(gain=building.attack)] if building.attack else []
    return listed(weapon + gives) or _("nothing")
