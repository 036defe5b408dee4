"""The cave in the page."""

from fission.ui.browser.panels.commands import CommandsPanel


class CavePanel(CommandsPanel):
    pass
