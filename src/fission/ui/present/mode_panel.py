"""What the page of a running game asks of the panel that shows its current mode."""

from typing import TYPE_CHECKING

from fission.ui.text.chapter import Chapter

if TYPE_CHECKING:
    from fission.ui.present.battle.pictures import Beat


class ModePanel:
    """The page handles what all modes share: saving, the log, the manual and leaving."""

    @property
    def captures_keys(self) -> bool:
        """Whether the panel wants every key, the shared ones too."""
        return False

    @property
    def lingering(self) -> bool:
        """Whether the last moment of a game is still on show, though the game may be over."""
        return False

    @property
    def beat(self) -> "Beat | None":
        """The moment of a battle's round that is on show, with which its sounds come."""
        return None

    def chapters(self) -> list[Chapter]:
        """The mode's own manual. Without one, the journey's is shown."""
        return []

    def open(self) -> None:
        """The panel has come on show, to be played."""
