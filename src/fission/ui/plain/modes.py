"""The voice of each mode."""

from fission.core.modes import Mode, ModeTable
from fission.ui.plain.voice import Voice

VOICES = ModeTable[type[Voice]](
    "fission.ui.plain",
    {
        Mode.WASTELAND: "wasteland:WastelandVoice",
        Mode.STORY: "story:StoryVoice",
        Mode.DUNGEON: "dungeon:DungeonVoice",
        Mode.ADVENTURE: "adventure:AdventureVoice",
        Mode.SIEGE: "siege:SiegeVoice",
        Mode.CAVE: "cave:CaveVoice",
    },
)
