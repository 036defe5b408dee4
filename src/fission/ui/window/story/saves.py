"""Saving and loading a story."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

from fission.core.problems import BadInput
from fission.storage.loading import DamagedSave, open_save
from fission.storage.saves import LONGEST_NAME, is_autosave, list_saves
from fission.storage.setups import StorySetup
from fission.storage.sitting import Sitting
from fission.ui.common.i18n import _, explain
from fission.ui.common.narration import narrate
from fission.ui.common.play import Play
from fission.ui.window.menus import Entry, Menu, Prompt, notice
from fission.ui.window.window import Window

_MOST_LISTED = 200


def save_prompt(window: Window, play: Play) -> Prompt:
    def save(name: str) -> str | None:
        accepted, events = play.save(name)
        return None if accepted else narrate(events[0])

    question = _("Save under what name? An older save of that name is kept as its previous copy.")
    return Prompt(window, question, save, play.own_slot(), LONGEST_NAME)


def load_menu(window: Window, begin: Callable[[Sitting], None]) -> Menu:
    def load(path: Path) -> None:
        try:
            sitting = open_save(path)
        except DamagedSave as error:
            offers = [
                Entry(_("Load the previous copy"), partial(load, error.previous)),
                Entry(_("Back"), window.pop),
            ]
            window.push(Menu(window, _("Something is wrong"), lambda: offers, explain(error.problems[0])))
        except BadInput as error:
            notice(window, explain(error.problems[0]))
        else:
            if isinstance(sitting.setup, StorySetup):
                begin(sitting)
            else:
                notice(window, _("This save is of another game. Open it with fission play --load."))

    entries = [
        Entry(
            _("(autosave)") if is_autosave(path) else path.stem[:24],
            partial(load, path),
            f"{about.scene[:18]}  {about.saved:%Y-%m-%d %H:%M}" if about else _("cannot be read"),
        )
        for path, about in islice(list_saves(), _MOST_LISTED)
        if not about or about.mode == "story"
    ]
    return Menu(
        window,
        _("Load"),
        lambda: [*entries, Entry(_("Back"), window.pop)],
        "" if entries else _("There are no saves yet."),
    )
