"""The story in the page."""

from fission.ui.browser.panels.commands import CommandsPanel


class StoryPanel(CommandsPanel):
    pass
