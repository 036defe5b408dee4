"""What a key press or a click means."""

from enum import Enum

from msgspec import Struct


class Action(Enum):
    """The values name the actions in `settings.json`."""

    NORTH = "north"
    WEST = "west"
    SOUTH = "south"
    EAST = "east"
    TRAVEL = "travel"
    REST = "rest"
    RECOVER = "recover"
    BAG = "bag"
    FEED = "feed"
    SCAN = "scan"
    NAVIGATOR = "navigator"
    ENTER = "enter"
    LEAVE = "leave"
    ATTACK = "attack"
    ESCAPE = "escape"
    SHOVE = "shove"
    SWAP = "swap"
    UNDO = "undo"
    CAMP = "camp"
    JOURNAL = "journal"
    CHART = "chart"
    GUIDE = "guide"
    DROP = "drop"
    THREAD = "thread"
    AUTO = "auto"
    HISTORY = "history"
    SAVE = "save"
    SETTINGS = "settings"
    MANUAL = "manual"
    QUIT = "quit"
    CONFIRM = "confirm"
    BACK = "back"
    SKIP = "skip"
    PAGE_UP = "pageup"
    PAGE_DOWN = "pagedown"
    HOME = "home"
    END = "end"
    DELETE = "delete"
    MENU = "menu"
    OTHER = "other"  # a key that means nothing


class Digit(Struct, frozen=True):
    number: int


class Pick(Struct, frozen=True):
    """A click on a row of a list, from 0."""

    index: int


class Select(Struct, frozen=True):
    """A click that moves to a row of a list without choosing it, and may step its value."""

    index: int
    step: int = 0


class Do(Struct, frozen=True):
    """A click on something that stands for one command of the game."""

    command: str


Input = Action | Digit | Pick | Select | Do

#: The actions that point somewhere, each with its direction.
WAYS: dict[Input, str] = {way: way.value for way in (Action.NORTH, Action.SOUTH, Action.EAST, Action.WEST)}
