"""What can be typed in plain mode."""

from fission.ui.common.i18n import N_, _
from fission.ui.common.keys import ACTIONS
from fission.ui.common.manual import chapters
from fission.wasteland.rules import Rules

#: How tips and the manual name each action here.
CONTROLS = {action: f'"{action}"' for action in ACTIONS} | {
    "move": '"north", "south", "east", "west"',
    "feed": '"feed meat"',
}
SHORT_FORMS = {
    "n": "north",
    "s": "south",
    "e": "east",
    "w": "west",
    "t": "travel",
    "r": "rest",
    "k": "attack",
    "l": "look",
    "b": "bag",
    "i": "bag",
    "inventory": "bag",
    "m": "manual",
    "?": "help",
    "q": "quit",
}
_HELP = (
    N_("In a scene: an empty line or next goes on, a number chooses, and skip reads on to the next choice."),
    N_("On the map: north, south, east, west (or n, s, e, w), travel [X Y], rest, recover, scan, navigator."),
    N_("travel walks until something happens, and toward takes one step of the same route."),
    N_("Items: bag, use ITEM, feed ITEM."),
    N_("In battle: the four directions, attack, escape, use ITEM."),
    N_("Anywhere: look, status, history, manual, help, save NAME, quit."),
)


def help_lines() -> list[str]:
    return [_(line) for line in _HELP]


def manual_lines(rules: Rules) -> list[str]:
    lines = []
    for chapter in chapters(rules, CONTROLS):
        lines += [
            "",
            chapter.title,
            *chapter.paragraphs,
            *(f"{name}: {text}" for name, text in chapter.table),
        ]
    return lines
