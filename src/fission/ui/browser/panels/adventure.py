"""The adventure in the page."""

from fission.ui.browser.panels.commands import CommandsPanel


class AdventurePanel(CommandsPanel):
    pass
