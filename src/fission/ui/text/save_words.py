"""Saves, in words."""

from contextlib import suppress

from fission.core.modes import Mode
from fission.core.text import printable
from fission.session.save_list import ListedSave
from fission.session.saves import is_autosave
from fission.ui.text.i18n import N_, _, authored
from fission.ui.text.names import listed, rules_name
from fission.ui.text.narration import WORDINGS

#: By the names in `Whereabouts.figures`.
_FIGURES = {
    "room": N_("room {room} of {rooms}"),
    "turn": N_("turn {turn}"),
    "gold": N_("gold {gold}, oxygen {oxygen}"),
    "seconds": N_("{seconds} s in, lives {lives}"),
}


def save_title(save: ListedSave) -> str:
    """The shortest name of the game that a save holds."""
    if not (save.about and save.about.mode):
        return _("A save that cannot be read")
    if save.about.daily:
        return _("Daily journey {date}").format(date=save.about.daily)
    return printable(_translated(save.about.mode, save.about.title)) or _(WORDINGS[save.about.mode].name)


def _translated(mode: Mode, title: str) -> str:
    """The names of the built-in dungeons and stages are in the interface's catalog, not in their packs."""
    if mode is Mode.DUNGEON:
        from fission.ui.text import dungeon_words  # not imported for a title screen that has no use for it

        return dungeon_words.name_of(title)
    if mode is Mode.SIEGE:
        from fission.ui.text import siege_words

        return siege_words.name_of(title)
    return title


def save_game(save: ListedSave) -> str:
    """The kind of game that a save holds, with its title if it has one."""
    if not (save.about and save.about.mode and save.about.title):
        return save_title(save)
    return _("{game}: {title}").format(game=_(WORDINGS[save.about.mode].name), title=save_title(save))


def outset_told(start: str, grade: int) -> list[str]:
    """The name of a journey's start and its grade, or nothing under rules that have neither."""
    parts = [_(authored(start))] if start else []
    return [*parts, _("grade {grade}").format(grade=grade)] if start or grade else []


def save_place(save: ListedSave) -> str:
    """How far the game had come."""
    if not (about := save.about):
        return ""
    if about.finished:
        return _("finished")
    day = _("day {day}").format(day=about.day) if about.day else ""
    figures = []
    for name in about.figures:
        with suppress(KeyError):  # most figures have no words of their own, and a newer release may add some
            figures.append(_(_FIGURES[name]).format_map(about.figures))
    parts = [
        rules_name(about.rules or ""),
        *outset_told(about.start, about.grade),
        day,
        about.scene,
        *figures,
    ]
    place = printable(listed([part for part in parts if part]))
    return _("{place} (game since finished)").format(place=place) if save.finished else place


def save_origin(save: ListedSave) -> str:
    """Under what name a save was written, and when."""
    how = _("Autosaved") if is_autosave(save.path) else _("Saved as {name}").format(name=save.path.stem)
    return printable(listed([how, f"{save.about.saved:%Y-%m-%d %H:%M}"]) if save.about else how)
