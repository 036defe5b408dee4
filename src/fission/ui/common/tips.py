"""Advice that is given once, when it first applies."""

from collections.abc import Mapping

from fission.core.game import event
from fission.storage.settings import SettingsFile
from fission.ui.common.i18n import N_, _
from fission.ui.common.play import Play

_TIPS = {
    "walking": N_(
        "walk with {move}, or let {travel} take you toward the next scene. "
        "Step on buildings to search them, and take a break with {rest} when SP runs low."
    ),
    "hunger": N_(
        "at hunger 100 you lose HP and SP, and rest stops working. See what you can eat with {bag}."
    ),
    "amy": N_("Amy eats only what you give her ({feed}). Radiated food does her no harm."),
    "battle": N_(
        "you have two commands, then each monster has two. A blow ({attack}) hits them all, "
        "and hardest from the next cell. Stepping away weakens their blows too."
    ),
    "maze": N_("mazes hold twice the buildings and no monsters. {travel} will feel its way out for you."),
}


def offer_tip(play: Play, settings: SettingsFile, controls: Mapping[str, str]) -> None:
    """Add a tip to the latest turn, if one is due. `controls` names the key or word for each action."""
    journey, seen = play.journey, settings.values.tips_seen
    if not (settings.values.tips and journey) or journey.mode != "wasteland" or journey.outcome:
        return
    state = journey.wasteland.state
    warnings = set(state.warnings())
    due = {
        "battle": state.battle,
        "walking": not state.battle,
        "hunger": warnings & {"hungry", "starving"},
        "amy": not state.battle and warnings & {"amy_hungry", "amy_starving"},
        "maze": journey.wasteland.world.maze_at(state.position),
    }
    if topic := next((topic for topic, applies in due.items() if applies and topic not in seen), None):
        seen.append(topic)
        settings.store()  # if this fails, the worst that follows is the same tip another day
        play.add(event("tip", text=_(_TIPS[topic]).format(**controls)))
