"""What happens around a game."""

from fission.core.events import Event


class Trouble(Event, frozen=True, tag="trouble"):
    text: str


class Saved(Event, frozen=True, tag="saved"):
    name: str


class SaveMoved(Saved, frozen=True, tag="save_moved"):
    """Another game's save had the name that was asked for, and now has this one."""


class Typed(Event, frozen=True, tag="typed"):
    text: str


class Quit(Event, frozen=True, tag="quit"):
    pass


class Transcribed(Event, frozen=True, tag="transcribed"):
    path: str


class OwnCopy(Event, frozen=True, tag="own_copy"):
    """The script has been edited, and the save goes on in the version that it holds."""


class Tip(Event, frozen=True, tag="tip"):
    text: str
