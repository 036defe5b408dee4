"""What can be typed in plain mode, whatever is being played, and the manual and the Guide as lines."""

from fission.ui.controls.keys import ACTIONS
from fission.ui.present.wasteland.guide import GuideView
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import _
from fission.ui.text.road_words import review_told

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


def guide_lines(view: GuideView) -> list[str]:
    """The Guide without the entries of earlier journeys, which would take long to hear."""
    note = _("{name}: {remark} {rule}")
    parts = {
        "notes": [note.format(name=each.name, remark=each.remark, rule=each.rule) for each in view.notes],
        "drawbacks": view.drawbacks,
        "entries": [review_told(each.place, each.line, each.stars) for each in view.entries],
    }
    lines = [line for name, part in parts.items() for line in (view.headings.get(name, ""), *part)]
    return [line for line in (*lines, view.empty, view.stars, view.found) if line]
