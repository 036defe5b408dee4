"""Before a siege: its briefing, and whether it is fought in a window or here."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate

from fission.modes.siege.setup import SiegeSetup
from fission.modes.siege.stages import STAGES
from fission.session.progress import progress
from fission.session.session import Session
from fission.ui.controls.actions import Action, Input
from fission.ui.present.menus.menu import Question, new_game
from fission.ui.present.siege import siege_of
from fission.ui.present.siege.reports import briefing, roles
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, paragraph
from fission.ui.screens.hints import Hint
from fission.ui.screens.menu import MenuItem, MenuPage
from fission.ui.screens.shell import Shell
from fission.ui.text.i18n import _
from fission.ui.text.wording import Tone


class BriefingPage(MenuPage):
    """What to do, who is helping, and where to play.

    Enter does nothing until the selection has been moved, since it is often left over from the story.
    """

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell, _("The siege"))
        self._session = session
        self._siege = siege_of(session)
        self._read = 0  # paragraphs, on a screen that cannot hold them all
        self._heeded = False

    def _paragraphs(self) -> list[list[Line]]:
        width, (rules, helpers) = self.shell.size.column, briefing(self._siege)
        spaced = [[*paragraph(text, width), []] for text in rules]
        return spaced + [
            paragraph(text, width, palette.GOOD if tone is Tone.GOOD else palette.WARNING)
            for text, tone in helpers
        ]

    def _on_show(self) -> list[list[Line]]:
        room = self.shell.size.height - 9
        rest = self._paragraphs()[self._read :]
        return rest[: max(1, sum(total <= room for total in accumulate(map(len, rest))))]

    def preamble(self) -> list[Line]:
        lines = [line for each in self._on_show() for line in each]
        return [*lines, []] if lines[-1] else lines

    def entries(self) -> list[MenuItem]:
        if (read := self._read + len(self._on_show())) < len(self._paragraphs()):
            items = [MenuItem(_("Read on"), partial(setattr, self, "_read", read))]
        elif self.shell.has_display:
            items = [
                MenuItem(_("{role} (in a window)").format(role=role), partial(self._open, half))
                for half, role in roles(self._siege).items()
            ]
            items.append(MenuItem(_("Place the towers here, in the terminal"), self.back))
        else:
            items = [MenuItem(roles(self._siege)["rhythm"], self.back)]
        return [item._replace(key=str(number)) for number, item in enumerate(items, 1)]

    def hints(self) -> Sequence[Hint]:
        if self._heeded:
            return super().hints()
        count = len(self.entries())
        return [Hint(f"1-{count}" if count > 1 else "1", _("choose")), Hint(_("Up/Down"), _("select"))]

    def act(self, action: Input) -> None:
        self._heeded |= action in (Action.NORTH, Action.SOUTH)
        if self._heeded or action is not Action.CONFIRM:
            super().act(action)

    def _open(self, computer: str) -> None:
        assert self.shell.windows
        self._session.do(f"computer {computer}")
        self.shell.windows.siege(self._session)
        self.back()

    def back(self) -> None:
        if not self._siege.outcome:
            self._session.do("computer rhythm")
        self.shell.pop()


def siege_item(shell: Shell, seed: int | None) -> MenuItem:
    about = _("Rhythm and tower defence: in a window if there is a display, and otherwise here.")
    return MenuItem(_("Siege"), partial(_choose_stage, shell, seed), about=about)


def _choose_stage(shell: Shell, seed: int | None) -> Question | None:
    """Open the story map, or without a display offer the stages that have been unlocked."""
    if shell.windows and shell.has_display:
        if shell.music:
            shell.music.hush()
        shell.windows.siege(None)
        return None
    won = progress().stages
    offers = {
        str(number): MenuItem(
            _("Stage {number}").format(number=number),
            partial(new_game, partial(SiegeSetup.choose, seed, stage=number, computer=["rhythm"])),
        )
        for number in range(1, len(STAGES) + 1)
        if number == 1 or number - 1 in won
    }
    return Question(_("Siege"), [_("You build, and the computer keeps the rhythm.")], offers)
