"""The modes that have a window, each with what opens a session of it there."""

from collections.abc import Callable

from fission.core.modes import Mode, ModeTable
from fission.session.session import Session
from fission.ui.window.window import Window

OPENERS = ModeTable[Callable[[Window, Session], None]](
    "fission.ui.window",
    {
        Mode.STORY: "story.screen:play_story",
        Mode.SIEGE: "siege.flow:play_stage",
    },
)
