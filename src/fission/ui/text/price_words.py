"""What an option costs, in words."""

from fission.campaign.prices import Price
from fission.ui.text import names
from fission.ui.text.i18n import _, ngettext


def price_text(price: Price) -> str:
    """Such as "5 h, 1 meal, leaves you 1 HP", or nothing for an option that is free."""
    return names.listed([part for part in (cost_text(price), danger_text(price)) if part])


def cost_text(price: Price) -> str:
    """The ordinary part of a price: time, things, HP that can be spared, and a fight."""
    parts = [_("{hours} h").format(hours=price.hours)] if price.hours else []
    if price.meals:
        parts.append(ngettext("{count} meal", "{count} meals", price.meals).format(count=price.meals))
    for item, count in price.items.items():
        parts.append(names.one_item(item) if count == 1 else f"{names.item_name(item)} x{count}")
    if price.hp and price.leaves_hp is None:
        parts.append(_("{hp} HP").format(hp=price.hp))
    if parts and not price.hours:  # a bare "a bandage" could be taken for a prize
        parts = [_("costs {things}").format(things=names.listed(parts))]
    return names.listed([*parts, _("a fight")] if price.fight else parts)


def danger_text(price: Price) -> str:
    """The part of a price that could end a journey, or Amy's."""
    dangers = {
        _("leaves you {hp} HP").format(hp=price.leaves_hp): price.leaves_hp is not None,
        _("you will be starving"): price.starves and not price.starves_amy,
        _("Amy will be starving"): price.starves_amy and not price.starves,
        _("you will both be starving"): price.starves and price.starves_amy,
        _("Amy dies"): price.kills_amy,
    }
    return names.listed([text for text, applies in dangers.items() if applies])
