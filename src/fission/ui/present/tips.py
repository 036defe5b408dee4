"""Advice that is given once, when it first applies."""

from collections.abc import Mapping

from fission.session.events import Tip
from fission.session.progress import change_progress, note_progress, progress
from fission.session.session import Session
from fission.session.settings import SettingsFile
from fission.ui.present.wasteland.presenter import road_of
from fission.ui.text.controls import naming
from fission.ui.text.i18n import N_, _
from fission.ui.text.wasteland_words import MONSTERS, monster_name
from fission.wasteland.classic.view import BattleView
from fission.wasteland.events import Walked
from fission.wasteland.rules import Gear

_TIPS = {
    "walking": N_(
        "walk with {move}, or let {travel} take you toward the next scene. "
        "Step on buildings to search them, and take a break with {rest} when SP runs low."
    ),
    "hunger": N_(
        "at hunger 100 you lose HP and SP, and rest stops working. See what you can eat with {bag}."
    ),
    "wounds": N_(
        "while you are hungry your wounds do not heal, and at 100 you lose HP. Eat from the bag ({bag})."
    ),
    "amy": N_("Amy eats only what you give her ({feed}). Radiated food does her no harm."),
    "battle": N_(
        "you have two commands, then the monsters have theirs. A blow ({attack}) hits them all, "
        "and hardest from the next cell. Stepping away weakens their blows too."
    ),
    "gear": N_("equipment does nothing until you use it from the bag ({bag}), and each piece has its price."),
    "night": N_("at a camp ({camp}) you can sleep until dawn, cook radiated meat, and talk."),
    "routes": N_(
        "a rumour is true, though never the whole truth. Aim at one route by its number, and {travel} walks "
        "there. The others will be gone. Every kilometre costs food."
    ),
    "detours": N_(
        "a detour's price is what it adds to the route that you aim at. Pick it, and you walk there and on."
    ),
    "pursuer": N_(
        "the man behind you walks on while you wait or sleep, and empties what he reaches first. "
        "He never touches anybody."
    ),
    "full_bag": N_("what does not fit lies at your feet until you walk on. Eat it, or swap it ({bag})."),
    "raw_meat": N_("raw meat spoils. Eat it soon, or smoke it at a camp ({camp})."),
    "maze": N_("mazes hold twice the buildings and no monsters. {travel} will feel its way out for you."),
}


def offer_tip(session: Session, settings: SettingsFile, controls: Mapping[str, str]) -> None:
    """Add a tip to the latest turn, if one is due. `controls` names the key or word for each action."""
    journey = session.journey
    if not (settings.values.tips and journey) or journey.active is not journey.wasteland or journey.outcome:
        return
    wasteland = journey.wasteland
    rules, state, road = wasteland.rules, wasteland.state, road_of(wasteland)
    if road and wasteland.battle:  # which has lessons of its own
        return
    land, latest = wasteland.land, session.log.latest
    if land.travels_stepwise and Walked in map(type, latest) and not land.halts(latest):
        return  # since a tip would stop the walk
    battle, warnings, bag = wasteland.battles.view(), set(state.warnings()), state.player.bag
    due = {
        "battle": battle,
        "routes": len(land.scenes()) > 1,
        "detours": road and road.road.detours and state.scenes,
        "pursuer": road and road.road.pursuit,
        "full_bag": road and road.road.left,
        "raw_meat": road and road.road.use_by,
        "walking": not battle,
        "wounds" if road else "hunger": warnings & {"hungry", "starving"},
        "amy": not battle and warnings & {"amy_hungry", "amy_starving"},
        "gear": not battle
        and any(bag.get(name) and _is_for_wearing(item.gear) for name, item in rules.items.items()),
        "night": not battle and rules.camp and wasteland.actions.is_night(),
        "maze": not road and wasteland.world.maze_at(state.position),
    }
    monsters = battle.monsters if isinstance(battle, BattleView) else []
    due |= {each.kind: True for each in monsters if each.kind in MONSTERS}
    topics, shown = [topic for topic, applies in due.items() if applies], settings.tips_shown
    if not shown.issuperset(topics):
        shown.update(progress().tips, settings.values.tips_seen)
    if topic := next((topic for topic in topics if topic not in shown), None):
        note_progress(tip=topic)
        session.log.add(Tip(text=naming(_tip(topic), controls)))


def _is_for_wearing(gear: Gear | None) -> bool:
    """Whether equipment does more than give room, which it does unworn."""
    return gear is not None and gear != Gear(room=gear.room)


def forget_tips(settings: SettingsFile) -> None:
    """Let every tip be shown again. The caller stores the settings."""
    settings.values.tips_seen.clear()
    settings.tips_shown.clear()
    change_progress(lambda known: known.tips.clear())


def _tip(topic: str) -> str:
    if topic in MONSTERS:
        return _("the {monster}. {advice}").format(monster=monster_name(topic), advice=_(MONSTERS[topic][1]))
    return _(_TIPS[topic])
