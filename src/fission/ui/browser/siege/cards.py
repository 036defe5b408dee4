"""The words of a siege's briefing, and its results."""

from collections.abc import Sequence

from fission.siege.clock import Siege
from fission.siege.powered.waves import answer_to
from fission.siege.rules import REACH
from fission.siege.view import GroupView
from fission.ui.browser.remarks import Remark
from fission.ui.browser.siege.building import group_of
from fission.ui.browser.siege.view import Group, Results
from fission.ui.browser.tab import Tab
from fission.ui.present.siege import reports
from fission.ui.present.siege.timing import BIN_MS, about_errors, histogram
from fission.ui.text.i18n import _
from fission.ui.text.siege_words import grade


def keys_of(places: Sequence[str]) -> str:
    return " ".join(places).upper()


def how_to(tab: Tab) -> dict[str, str]:
    """How each role is played, by the half that it leaves to the computer. A phone has no room for two."""
    if tab.touch:
        build, drum = _("Tap a tile, and then a tower."), _("Tap each lane as its note meets the line.")
        both = _("One taps the lanes, and the other builds.")
    else:
        keys = keys_of(tab.settings.values.lane_keys)
        build = _("Pick a tower and click a tile, or use the arrows and Enter.")
        drum = _("Press {keys} as each note meets the line.").format(keys=keys)
        both = _("One keeps the rhythm on {keys}. The other builds with the mouse.").format(keys=keys)
    has_room = not tab.touch or min(tab.width, tab.height) >= 600
    return {"rhythm": build, "defence": drum} | ({"none": both} if has_room else {})


def briefing(tab: Tab, game: Siege) -> list[Remark]:
    """In a journey the roles are still to be chosen, and each explains itself."""
    (aim, *_rest), helpers = reports.briefing(game)
    own = "" if game.loadout else how_to(tab).get(reports.computers_half(game), "")
    text = [Remark(aim, ""), *(Remark(says, tone.name.lower()) for says, tone in helpers)]
    return [*text, Remark(own, "advice")] if own else text


def answers(game: Siege) -> list[Group]:
    """For each trait, the first enemy that has it, with the tower that beats it. A drummer needs none."""
    if reports.computers_half(game) == "defence" and not game.loadout:
        return []
    stage, found = game.stage, dict[str, Group]()
    for name in dict.fromkeys(each.kind for each in stage.spawns):
        trait = stage.enemies[name].trait
        if tower := answer_to(trait, stage.towers):
            found.setdefault(trait, group_of(GroupView(name, 0, trait, tower)))
    return list(found.values())


def results(game: Siege, errors: Sequence[int]) -> Results:
    outcome, counts, most = reports.results(game), histogram(errors), round(REACH / BIN_MS)
    bars = [counts[place] / max(counts.values()) for place in range(-most, most + 1)] if errors else []
    earned = grade(outcome.accuracy) if errors else ""
    return Results(outcome, earned, bars, (_("early"), _("late")), about_errors(errors))
