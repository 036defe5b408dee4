"""The siege in the page."""

from fission.ui.browser.panels.commands import CommandsPanel


class SiegePanel(CommandsPanel):
    pass
