"""Saving, loading, and the list of saves."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from fission.core.problems import BadInput
from fission.files.folders import saves_folder
from fission.files.text import read_bytes
from fission.modes.setup import LoadOptions
from fission.session.restoring import UnopenedSave
from fission.session.save_list import (
    KEPT_AUTOSAVES,
    ListedSave,
    clear_old_autosaves,
    delete_save,
    list_saves,
    old_autosaves,
)
from fission.session.saves import LONGEST_NAME, is_autosave
from fission.session.session import Session, open_save
from fission.ui.present.front_end import FrontEnd
from fission.ui.present.menus.menu import (
    Ask,
    Menu,
    MenuItem,
    MenuView,
    Next,
    Play,
    Question,
    SaveRow,
    Upload,
    report,
)
from fission.ui.present.presenter import Option
from fission.ui.text.i18n import _
from fission.ui.text.names import listed
from fission.ui.text.narration import narrate
from fission.ui.text.save_words import save_game, save_origin, save_place, save_title


def load(front: FrontEnd, path: Path, own_copy: bool = False) -> Next:
    """Play a saved game, or say why not and offer any other way into it."""
    story = front.transfers.work if front.transfers else None  # in a site, every save follows the site's work
    try:
        session = open_save(path, LoadOptions(story=story), own_copy=own_copy)
    except UnopenedSave as error:
        label = _("Play the save's own copy") if error.own_copy else _("Load the previous copy")
        return report(
            error.causes, {"copy": MenuItem(label, partial(load, front, error.path, error.own_copy))}
        )
    except BadInput as error:
        return report(error.problems)
    if front.ONLY_MODE not in (None, session.setup.MODE):
        other = _("This save is of another game. Open it with fission play --load.")
        return Question(_("Something is wrong"), [other])
    return Play(session, uploaded=path.parent != saves_folder())


def ask_to_save(session: Session, default: str, saved: Callable[[str], None] = lambda name: None) -> Ask:
    """Ask for a name and save under it. `saved` is told the name."""

    def save(name: str) -> str | None:
        accepted, events = session.save(name)
        if not accepted:
            return narrate(events[0])
        saved(name)
        return None

    question = _("Save under what name? An older save of that name is kept too.")
    return Ask(_("Save"), question, save, default, LONGEST_NAME)


def downloads_of(front: FrontEnd, session: Session) -> dict[str, MenuItem]:
    """What can be taken away of a running game, where the player cannot reach the folder of saves."""
    if not front.transfers:
        return {}
    name, download, offers = session.own_save_name().removeprefix("game-"), front.transfers.download, {}
    if not session.game.outcome:
        offers["save"] = MenuItem(
            _("Download a save"), partial(download, f"{name}.json", session.saved_copy())
        )
    if replay := session.recorded():
        offers["replay"] = MenuItem(_("Download the replay"), partial(download, f"{name}.replay", replay))
    return offers


def _described(save: ListedSave) -> list[str]:
    return [line for line in (save_game(save), save_place(save), save_origin(save)) if line]


class LoadMenu(Menu):
    def __init__(self, front: FrontEnd) -> None:
        self._front = front
        self._list()

    def _list(self) -> None:
        only = self._front.ONLY_MODE
        self._saves = [save for save in list_saves() if not save.about or only in (None, save.about.mode)]
        self._old = len(old_autosaves())

    @property
    def paths(self) -> list[Path]:
        """Of the view's saves."""
        return [save.path for save in self._saves]

    def view(self) -> MenuView:
        rows = [
            SaveRow(save_title(save), save_game(save), save_place(save), save_origin(save), action)
            for action, save in self._deletions().items()
        ]
        commands = [Option("clear", _("clear old autosaves"))] if self._old else []
        text = [] if rows else [_("There are no saves yet.")]
        return MenuView("load", _("Load"), self.entries(), text, commands=commands, saves=rows)

    def items(self) -> dict[str, MenuItem]:
        items = {
            f"load {save.path.name}": MenuItem(
                save_game(save), partial(self._choose, save), listed(_described(save)[1:])
            )
            for save in self._saves
        }
        if self._front.transfers:
            about = _("A save from another browser, or from a terminal.")
            items["upload"] = MenuItem(
                _("Open a file"), lambda: Upload(partial(load, self._front)), about=about
            )
        return items

    def _deletions(self) -> dict[str, ListedSave]:
        return {f"delete {save.path.name}": save for save in self._saves}

    def act(self, action: str) -> Next:
        if save := self._deletions().get(action):
            return self._ask_to_delete(save)
        if action == "clear" and self._old:
            text = _("Delete the oldest autosaves ({count})? The newest {kept} and all named saves stay.")
            return self._confirm([text.format(count=self._old, kept=KEPT_AUTOSAVES)], clear_old_autosaves)
        return super().act(action)

    def _choose(self, save: ListedSave) -> Next:
        """A finger cannot select a row without choosing it, so it is asked what it wants."""
        front, path = self._front, save.path
        if not (front.transfers or front.by_taps):
            return load(front, path)
        offers = {"load": MenuItem(_("Load"), partial(load, front, path))}
        if transfers := front.transfers:
            name = (
                "-".join(re.findall(r"\w+", save_title(save))) + ".json" if is_autosave(path) else path.name
            )
            offers["download"] = MenuItem(_("Download"), lambda: transfers.download(name, read_bytes(path)))
        offers["delete"] = MenuItem(_("Delete"), partial(self._ask_to_delete, save))
        return Question(_("Load"), _described(save), offers)

    def _ask_to_delete(self, save: ListedSave) -> Question:
        text = _("Delete this save and its previous copy? This cannot be undone.")
        return self._confirm([*_described(save), "", text], partial(delete_save, save.path))

    def _confirm(self, text: list[str], delete: Callable[[], None]) -> Question:
        def go_ahead() -> None:
            delete()
            self._list()

        return Question(_("Delete"), text, {"delete": MenuItem(_("Delete"), go_ahead)}, risky=True)
