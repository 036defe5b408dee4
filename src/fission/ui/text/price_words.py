"""What an option costs, in words."""

from fission.campaign.journey import Journey
from fission.campaign.prices import Price
from fission.core.game import Game
from fission.ui.text import names
from fission.ui.text.i18n import _, ngettext


def prices_in(game: Game) -> list[str]:
    """A text for each choice of a journey's story. A story that plays by itself has none."""
    return list(map(price_text, game.prices())) if isinstance(game, Journey) else []


def price_text(price: Price) -> str:
    """Such as "5 h, 1 meal, leaves you 1 HP", or nothing for an option that is free."""
    parts = [_("{hours} h").format(hours=price.hours)] if price.hours else []
    if price.meals:
        parts.append(ngettext("{count} meal", "{count} meals", price.meals).format(count=price.meals))
    for item, count in price.items.items():
        parts.append(names.one_item(item) if count == 1 else f"{names.item_name(item)} x{count}")
    if price.leaves_hp is not None:
        parts.append(_("leaves you {hp} HP").format(hp=price.leaves_hp))
    elif price.hp:
        parts.append(_("{hp} HP").format(hp=price.hp))
    flags = {
        _("a fight"): price.fight,
        _("you will be starving"): price.starves and not price.starves_amy,
        _("Amy will be starving"): price.starves_amy and not price.starves,
        _("you will both be starving"): price.starves and price.starves_amy,
        _("Amy dies"): price.kills_amy,
    }
    return names.listed([*parts, *(text for text, applies in flags.items() if applies)])
