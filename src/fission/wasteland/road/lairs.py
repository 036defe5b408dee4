"""Who waits at a visible monster or a guarded detour."""

from fission.core.events import Event
from fission.core.grid import Point
from fission.core.streams import stream
from fission.wasteland.actions import Actions
from fission.wasteland.tactics.encounters import lay_out
from fission.wasteland.tactics.fights import Fights


class Lairs:
    def __init__(self, fights: Fights, actions: Actions) -> None:
        self._fights = fights
        self._actions = actions

    def monsters(self, cell: Point) -> list[str]:
        """The names of those who would be on the field if the fight on a cell began now."""
        if not (lair := self._fights.lair(cell)):
            return []
        tactics, actions = self._fights.tactics, self._actions
        dice = stream(actions.seed, "fight", actions.state.luck, actions.state.battles)
        laid = lay_out(tactics, tactics.encounters[lair.encounter], actions.world.region(*cell), dice)
        return [tactics.monsters[each.kind].name for each in laid.monsters]

    def challenge(self, cell: Point, prize: dict[str, int]) -> list[Event]:
        """Open the fight on a cell, for this prize."""
        events = self._fights.challenge(cell)
        if self._fights.fight:
            self._fights.fight.prize = prize
        return events
