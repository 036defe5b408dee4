"""The dungeon in the page."""

from fission.ui.browser.panels.commands import CommandsPanel


class DungeonPanel(CommandsPanel):
    pass
