"""The battle in the page."""

from fission.ui.browser.panels.commands import CommandsPanel


class BattlePanel(CommandsPanel):
    pass


class ClassicBattlePanel(CommandsPanel):
    pass
