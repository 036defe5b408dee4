"""Which key does what, whatever the keyboard layout."""

from collections.abc import Mapping
from unicodedata import normalize

from fission.ui.controls.actions import Action, Digit, Input
from fission.ui.text.i18n import N_

#: The actions that can be rebound, each with its default key and its description.
ACTIONS = {
    Action.NORTH: ("w", N_("Move north")),
    Action.WEST: ("a", N_("Move west")),
    Action.SOUTH: ("s", N_("Move south")),
    Action.EAST: ("d", N_("Move east")),
    Action.TRAVEL: ("t", N_("Travel toward the next scene")),
    Action.REST: ("r", N_("Rest for half an hour")),
    Action.RECOVER: ("R", N_("Rest until recovered")),
    Action.BAG: ("b", N_("Open the bag")),
    Action.FEED: ("f", N_("Feed Amy")),
    Action.SCAN: ("l", N_("Scan for hidden monsters")),
    Action.NAVIGATOR: ("n", N_("Read the navigator")),
    Action.ENTER: (">", N_("Enter the place that you stand on")),
    Action.LEAVE: ("<", N_("Turn back, from inside it")),
    Action.ATTACK: ("k", N_("Attack, in battle")),
    Action.ESCAPE: ("e", N_("Escape, in battle")),
    Action.SHOVE: ("x", N_("Shove, in battle")),
    Action.SWAP: ("g", N_("Change weapons")),
    Action.UNDO: ("y", N_("Undo, in battle")),
    Action.CAMP: ("c", N_("Make camp, or call an ally")),
    Action.JOURNAL: ("j", N_("Read the journal")),
    Action.CHART: ("v", N_("See where you have been")),
    Action.GUIDE: ("i", N_("Read the Guide")),
    Action.DROP: ("-", N_("Drop or take, in the bag")),
    Action.THREAD: ("p", N_("Place or follow the thread")),
    Action.AUTO: ("u", N_("Read a scene automatically")),
    Action.HISTORY: ("h", N_("Show the message log")),
    Action.SAVE: ("z", N_("Save under a name")),
    Action.SETTINGS: ("o", N_("Settings")),
    Action.MANUAL: ("m", N_("Manual")),
    Action.QUIT: ("q", N_("Save and quit")),
}
_FIXED: dict[str, Input] = {
    "up": Action.NORTH,
    "left": Action.WEST,
    "down": Action.SOUTH,
    "right": Action.EAST,
    "enter": Action.CONFIRM,
    " ": Action.CONFIRM,
    "escape": Action.BACK,
    "tab": Action.SKIP,
    "backspace": Action.UNDO,
    "?": Action.MANUAL,
    "pageup": Action.PAGE_UP,
    "pagedown": Action.PAGE_DOWN,
    "home": Action.HOME,
    "end": Action.END,
    "delete": Action.DELETE,
    **{str(digit): Digit(digit) for digit in range(10)},
}

_QWERTY = "qwertyuiopasdfghjklzxcvbnm"
_LAYOUTS = ("йцукенгшщзфывапролдячсмить", "йцукенгшщзфівапролдячсмить", "qςερτυθιοπασδφγηξκλζχψωβνμ")
_TO_QWERTY = {
    ord(foreign): latin
    for layout in _LAYOUTS
    for foreign, latin in zip(layout.upper() + layout, _QWERTY.upper() + _QWERTY, strict=True)
}


def plain_key(key: str) -> str:
    """The key as a US layout names it: `ц` and full-width `ｗ` are both `w`."""
    return normalize("NFKC", key).translate(_TO_QWERTY)


class Keymap:
    def __init__(self, changes: Mapping[str, str]) -> None:
        self.keys = {action: key for action, (key, _) in ACTIONS.items()}
        named = {action.value: action for action in ACTIONS}
        #: The changes that named no action, or a key that cannot be bound.
        self.ignored = [
            name for name, key in changes.items() if not (name in named and self.bind(named[name], key))
        ]
        self._caps_lock = False

    def changes(self) -> dict[str, str]:
        return {action.value: key for action, key in self.keys.items() if key != ACTIONS[action][0]}

    def bind(self, action: Action, key: str) -> bool:
        """Give an action a key. The action that had the key takes this one's old key."""
        key = plain_key(key)
        if key in _FIXED or len(key) != 1 or not key.isprintable():
            return False
        for other, taken in self.keys.items():
            if taken == key:
                self.keys[other] = self.keys[action]
        self.keys[action] = key
        return True

    def action(self, key: str) -> Input:
        """What a key press means.

        Terminals do not report Caps Lock. It is inferred from the latest letter that means the same
        in both cases, so that `r` and `R` keep their meanings while it is on.
        """
        key = plain_key(key)
        bound = {key: action for action, key in self.keys.items()}
        other = key.swapcase()
        if key != other and key in bound and other in bound:
            return bound[other if self._caps_lock else key]
        if len(key) == 1 and key != other:
            self._caps_lock = key.isupper()
        return _FIXED.get(key) or bound.get(key) or bound.get(other, Action.OTHER)

    def labels(self) -> dict[str, str]:
        """For the placeholders of a sentence: each action's key, and all four directions as `move`."""
        return {action.value: key for action, key in self.keys.items()} | {"move": self.move}

    @property
    def move(self) -> str:
        return "".join(self.keys[way] for way in (Action.NORTH, Action.WEST, Action.SOUTH, Action.EAST))
