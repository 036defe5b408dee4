"""The list of saves."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from fission.core.problems import BadInput
from fission.storage.loading import DamagedSave, open_save
from fission.storage.saves import About, delete_save, is_autosave, list_saves
from fission.storage.sitting import Sitting
from fission.ui.common.i18n import _
from fission.ui.common.names import listed, rules_name
from fission.ui.terminal import palette
from fission.ui.terminal.drawing import Line, Span, pad
from fission.ui.terminal.menu import Entry, MenuPage
from fission.ui.terminal.pages.dialogs import Question, show_problems
from fission.ui.terminal.shell import Hint, Shell

_MOST_LISTED = 200


def load(shell: Shell, path: Path, begin: Callable[[Sitting], None]) -> None:
    """Begin a saved game, or say why not and offer the previous copy."""
    try:
        sitting = open_save(path)
    except DamagedSave as error:
        offer = Entry(_("Load the previous copy"), partial(load, shell, error.previous, begin))
        show_problems(shell, error.problems[:-1], [offer])
    except BadInput as error:
        show_problems(shell, error.problems)
    else:
        begin(sitting)


def _summary(about: About | None) -> str:
    if not about:
        return _("cannot be read")
    parts = [
        about.scene,
        _("day {day}").format(day=about.day) if about.day else "",
        rules_name(about.rules or ""),
    ]
    return f"{pad(listed([part for part in parts if part]), 35)} {about.saved:%Y-%m-%d %H:%M}"


class LoadPage(MenuPage):
    LABEL_WIDTH = 18

    def __init__(self, shell: Shell, begin: Callable[[Sitting], None]) -> None:
        super().__init__(shell, _("Load"))
        self._begin = begin
        self._saves = list(islice(list_saves(), _MOST_LISTED))

    def preamble(self) -> list[Line]:
        return [] if self._saves else [[Span(_("There are no saves yet."), palette.PAST)]]

    def entries(self) -> list[Entry]:
        return [
            Entry(
                _("(autosave)") if is_autosave(path) else path.stem,
                partial(load, self.shell, path, self._begin),
                _summary(about),
            )
            for path, about in self._saves
        ]

    def hints(self) -> Sequence[Hint]:
        *choosing, back = super().hints()
        return [*choosing, Hint("Del", _("delete"), "delete"), back] if self._saves else [back]

    def act(self, action: str) -> None:
        if action == "delete" and self._saves:
            path, _about = self._saves[self.cursor.index]
            text = _("Delete {name} and its previous copy? This cannot be undone.").format(name=path.stem)
            question = Question(self.shell, _("Delete"), [text], [Entry(_("Delete"), self._delete)])
            question.cursor.index = 1
            self.shell.push(question)
        else:
            super().act(action)

    def _delete(self) -> None:
        delete_save(self._saves.pop(self.cursor.index)[0])
        self.cursor.index = max(0, self.cursor.index - 1)
