"""Chooses the theme for a journey as it stands."""

from functools import lru_cache

from fission.campaign.journey import Journey
from fission.core.modes import Mode
from fission.story.script import Script
from fission.story.statements import Play, Sound, Sounding
from fission.ui.audio.volumes import mixer_of
from fission.wasteland.tactics.fights import Fights
from fission.wasteland.tiles import Tile

_CHAPTERS = 5
#: For a script that has no variable `chapter`.
_REGIONS = {Tile.RUINS: 2, Tile.DESERT: 3, Tile.DEAD_FOREST: 4, Tile.FALLOUT: 3}


def theme_of(journey: Journey, playing: str | None) -> str | None:
    """The name of a theme, or None where there is other music: the script's own, or a siege's song."""
    land, story = journey.wasteland, journey.story
    if journey.active is story and _has_music(story.script):
        return None
    if journey.outcome:
        return "won" if journey.outcome.result == "won" and land.state.amy.alive else "lost"
    if journey.mode is Mode.SIEGE:
        return None
    if land.state.in_battle:  # a boss's theme outlasts the boss
        return "boss" if playing == "boss" or _meets_a_boss(land.battle) else "fight"
    if journey.mode in (Mode.DUNGEON, Mode.CAVE):
        return "underground"
    if land.state.camped:
        return "camp"
    if isinstance(chapter := story.state.variables.get("chapter"), int):
        return f"chapter-{(chapter - 1) % _CHAPTERS + 1}"
    return f"chapter-{_REGIONS.get(land.actions.region_name(), 1)}"


def _meets_a_boss(battles: object) -> bool:
    if not (isinstance(battles, Fights) and battles.fight):
        return False
    return any(battles.tactics.monsters[each.kind].boss for each in battles.fight.field.monsters)


@lru_cache(maxsize=1)
def _has_music(script: Script) -> bool:
    """Whether a script plays music anywhere. Its silences are then its own too."""
    orders = (each.order if isinstance(each, Sounding) else each for each in script.statements)
    return any(
        mixer_of(each) == "music" if isinstance(each, Play) else each.action == "loop"
        for each in orders
        if isinstance(each, Play | Sound)
    )
