"""What the battle's weapons, monsters and ground do, in words, and its chapters of the manual."""

from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _
from fission.ui.text.names import capital, effects, item_name, listed
from fission.ui.text.reaction_words import monster_rules
from fission.ui.text.tactics_words import named
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.rules import Effect
from fission.wasteland.tactics.arms import ShopOffer
from fission.wasteland.tactics.rules import Blow, Ground, Monster, Tactics, Weapon
from fission.wasteland.tactics.shapes import SHAPES


def blow_text(rules: Tactics, blow: Blow) -> str:
    parts = [SHAPES[blow.shape].describe(blow).render(_)]
    for effect in blow.effects:
        name = named(getattr(rules, effect.NAMES)[effect.name].name) if effect.NAMES else ""
        parts.append(_(effect.TOLD.template).format(name=name))
    return listed(parts)


def weapon_text(rules: Tactics, weapon: Weapon) -> str:
    prices = {
        _("{sp} SP").format(sp=weapon.sp): weapon.sp != 1,
        _("{count} shots").format(count=weapon.shots): weapon.shots,
        _("once a round"): weapon.slow,
    }
    return listed([blow_text(rules, weapon), *(text for text, applies in prices.items() if applies)])


def monster_text(rules: Tactics, kind: Monster) -> str:
    blows = _("; then ").join(blow_text(rules, blow) for blow in (kind.blow, kind.next_blow) if blow)
    figures = _("HP {hp}, moves {moves}. {blows}.").format(hp=kind.hp, moves=kind.moves, blows=blows)
    return " ".join(filter(None, [figures, named(kind.tip), *monster_rules(rules, kind)]))


def ground_text(rules: Tactics, ground: Ground) -> str:
    facts = {
        _("cover"): ground.solid,
        _("breaks"): ground.breaks and not ground.bursts,
        _("bursts when hit: {blow}").format(blow=blow_text(rules, ground.bursts or Blow())): ground.bursts,
        _("swallows a monster that is moved in"): ground.hole,
        _("{damage} on coming onto it, and as each round ends").format(damage=ground.damage): ground.damage,
    }
    parts = [text for text, applies in facts.items() if applies]
    if ground.inflicts:
        parts.append(_("leaves it {name}").format(name=named(rules.conditions[ground.inflicts].name)))
    return listed(parts)


def shop_offer(rules: RoadRules, offer: ShopOffer) -> str:
    name = item_name(offer.weapon)
    if offer.modification:
        change = named(rules.tactics.modifications[offer.modification].name)
        name = _("Your {item}, {change}").format(item=name, change=change)
    elif offer.replaces:
        name = _("{item}, for your {old}").format(item=name, old=item_name(offer.replaces))
    return capital(_("{speaker}: {text}").format(speaker=name, text=weapon_text(rules.tactics, offer.result)))


def tactics_figures(rules: Tactics) -> dict[str, int]:
    return {"collision": rules.collision, "second": rules.second_attack, "weak": rules.amy_weak}


def tactics_chapters(rules: RoadRules) -> list[Chapter]:
    """The battle's manual, with placeholders for keys, the `odds` of an escape and `tactics_figures`."""
    tactics = rules.tactics
    paragraphs = [
        _(
            "Each round the monsters move, and declare their blows. You have two commands. Then the blows "
            "land in letter order, on whoever stands there, monsters included. Nothing is hidden, and the "
            "forecast is exact."
        ),
        _(
            "A move costs 1 SP, as most attacks ({attack}) do. A second attack in a round costs {second} "
            "more. A shove ({shove}) pushes a neighbour one cell, and its blow moves with it. Against "
            "anything it takes {collision} and loses its blow, and a monster behind it takes the same."
        ),
        _(
            "You can wait ({rest}), take back the round's first command ({undo}), and change weapons for "
            "nothing ({swap}). An item takes a command. So does an escape ({escape}), which works {odds}% of"
            " the time."
        ),
        _(
            "Amy takes no orders. She steps out of a blow if she can, until her hunger reaches {weak}. A "
            "blow on her adds to her hunger. Move onto her to change places."
        ),
    ]
    if tactics.flight != Effect():
        paragraphs[2] += " " + _("Getting away costs: {price}.").format(price=effects(tactics.flight))
    weapons = [
        (capital(item_name(name)), f"{capital(weapon_text(tactics, item.weapon))}. {named(item.weapon.tip)}")
        for name, item in rules.items.items()
        if item.weapon
    ]
    monsters = [
        (capital(named(each.name)), monster_text(tactics, each))
        for each in tactics.monsters.values()
        if each.roams
    ]
    ground = [
        (capital(named(each.name)), capital(ground_text(tactics, each))) for each in tactics.ground.values()
    ]
    return [
        Chapter(_("Battle"), paragraphs),
        Chapter(_("Weapons"), [], weapons),
        Chapter(_("Monsters"), [], monsters),
        Chapter(_("Ground"), [], ground),
    ]
