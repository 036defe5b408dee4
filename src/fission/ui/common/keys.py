"""Which key does what, whatever the keyboard layout."""

from collections.abc import Mapping
from unicodedata import normalize

from fission.ui.common.i18n import N_

#: The actions that can be rebound, each with its default key and its description.
ACTIONS = {
    "north": ("w", N_("Move north")),
    "west": ("a", N_("Move west")),
    "south": ("s", N_("Move south")),
    "east": ("d", N_("Move east")),
    "travel": ("t", N_("Travel toward the next scene")),
    "rest": ("r", N_("Rest for half an hour")),
    "recover": ("R", N_("Rest until recovered")),
    "bag": ("b", N_("Open the bag")),
    "feed": ("f", N_("Feed Amy")),
    "scan": ("l", N_("Scan for hidden monsters")),
    "navigator": ("n", N_("Read the navigator")),
    "enter": (">", N_("Enter the place that you stand on")),
    "leave": ("<", N_("Turn back, from inside it")),
    "attack": ("k", N_("Attack, in battle")),
    "escape": ("e", N_("Escape, in battle")),
    "camp": ("c", N_("Make camp")),
    "journal": ("j", N_("Read the journal")),
    "chart": ("v", N_("See where you have been")),
    "thread": ("p", N_("Place or follow the thread")),
    "auto": ("u", N_("Read a scene automatically")),
    "history": ("h", N_("Show the message log")),
    "save": ("z", N_("Save under a name")),
    "settings": ("o", N_("Settings")),
    "manual": ("m", N_("Manual")),
    "quit": ("q", N_("Save and quit")),
}
_FIXED = {
    "up": "north",
    "left": "west",
    "down": "south",
    "right": "east",
    "enter": "confirm",
    " ": "confirm",
    "escape": "back",
    "tab": "skip",
    "?": "manual",
    **{key: key for key in ("pageup", "pagedown", "home", "end", "delete")},
    **{digit: f"number {digit}" for digit in "0123456789"},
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
        #: The changes that named no action, or a key that cannot be bound.
        self.ignored = [action for action, key in changes.items() if not self.bind(action, key)]
        self._caps_lock = False

    def changes(self) -> dict[str, str]:
        return {action: key for action, key in self.keys.items() if key != ACTIONS[action][0]}

    def bind(self, action: str, key: str) -> bool:
        """Give an action a key. The action that had the key takes this one's old key."""
        key = plain_key(key)
        if action not in self.keys or key in _FIXED or len(key) != 1 or not key.isprintable():
            return False
        for other, taken in self.keys.items():
            if taken == key:
                self.keys[other] = self.keys[action]
        self.keys[action] = key
        return True

    def action(self, key: str) -> str | None:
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
        return _FIXED.get(key) or bound.get(key) or bound.get(other)

    def labels(self) -> dict[str, str]:
        """How to name each key in a sentence, and all four directions as `move`."""
        return self.keys | {"move": "".join(self.keys[way] for way in ("north", "west", "south", "east"))}
