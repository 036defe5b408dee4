"""Where a journey goes back to after a death, and in what state."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from fission.campaign.host import LandHost
from fission.core.game import State
from fission.wasteland.game import Wasteland
from fission.wasteland.party import FULL


class Checkpoint(Struct, frozen=True):
    """A journey as a scene began."""

    wasteland: State
    story: State


def survivable(
    checkpoints: Sequence[Checkpoint], retries: int, host_of: Callable[[State], LandHost]
) -> Sequence[Checkpoint]:
    """The checkpoints up to the latest that gives the player a chance. The earliest is never left out."""
    while len(checkpoints) > 1 and _is_hopeless(host_of(checkpoints[-1].wasteland).wasteland, retries):
        checkpoints = checkpoints[:-1]
    return checkpoints


def _is_hopeless(wasteland: Wasteland, retries: int) -> bool:
    """Whether the player would starve on a short walk, or is in a bad way and has failed from here before."""
    rules, player = wasteland.rules, wasteland.state.player
    if retries > wasteland.state.luck and {"low_hp", "starving"}.intersection(player.warnings()):
        return True
    carried = [(rules.items[name], count) for name, count in player.bag.items() if name in rules.items]
    food = FULL - player.hunger - sum(min(0, item.hunger) * count for item, count in carried)
    hp = player.hp + sum(item.hp * count for item, count in carried if item.hunger <= 0)
    starving_steps = rules.map.scene_distance[0] - food // max(1, rules.step.hunger)
    return starving_steps > 0 and hp + starving_steps * rules.starving.hp <= 0


def revive(wasteland: Wasteland) -> None:
    """Give the two at least the strength that the rules promise for a retry, which may be none."""
    terms, player, amy = wasteland.actions.needs.retry, wasteland.state.player, wasteland.state.amy
    player.hp, player.sp = int(max(player.hp, terms.hp)), int(max(player.sp, terms.sp))
    player.hunger = int(min(player.hunger, terms.hunger))
    if terms.hunger < FULL or terms.sp:
        amy.hunger, amy.minutes_starving = min(amy.hunger, 2 * terms.hunger), 0
