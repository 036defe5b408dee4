"""What can be typed in plain mode, whatever is being played."""

from fission.ui.controls.keys import ACTIONS
from fission.ui.text.chapter import Chapter

#: How tips and the manual name each action here.
CONTROLS = {action.value: f'"{action.value}"' for action in ACTIONS} | {
    "move": '"north", "south", "east", "west"',
    "feed": '"feed meat"',
    "shove": '"shove east"',
    "swap": '"swap"',
}
SHORT_FORMS = {
    "l": "look",
    "b": "bag",
    "i": "bag",
    "inventory": "bag",
    "m": "manual",
    "?": "help",
    "q": "quit",
}


def manual_lines(chapters: list[Chapter]) -> list[str]:
    lines = []
    for chapter in chapters:
        lines += ["", chapter.title, *chapter.paragraphs]
        lines += [f"{name}: {text}" for name, text in chapter.table]
    return lines
