"""The panel of each mode."""

from fission.core.game import Game
from fission.core.modes import Mode, ModeTable
from fission.ui.screens.panel import Panel

PANELS = ModeTable[type[Panel]](
    "fission.ui.screens",
    {
        Mode.WASTELAND: "wasteland.panel:WastelandPanel",
        Mode.DUNGEON: "dungeon.panel:DungeonPanel",
        Mode.ADVENTURE: "adventure:AdventurePanel",
        Mode.CAVE: "cave:CavePanel",
        Mode.STORY: "story:StoryPanel",
        Mode.SIEGE: "siege:SiegePanel",
    },
)


def panel_for(game: Game) -> type[Panel]:
    return PANELS[game.mode].for_game(game.active)
