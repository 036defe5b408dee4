"""The road in the page."""

from fission.ui.browser.panels.commands import CommandsPanel


class RoadPanel(CommandsPanel):
    pass
