"""Reads transitions, and tells which calls make only pictures and their motion."""

import ast
import re

from fission.core.expressions import dotted, excerpt, parse_tree
from fission.core.problems import message
from fission.story.rpy.draft import Draft, arguments, number_of, text_in
from fission.story.stage import Transition
from fission.story.statements import LONGEST_WAIT
from fission.story.text import colour_of

_DISSOLVE = Transition("dissolve", 0.5)
_TRANSITIONS = {
    "None": Transition("pause", 0),
    "dissolve": _DISSOLVE,
    "fade": Transition("fade", 1.0),
    "move": Transition("move", 0.5),
    "ease": Transition("move", 0.5),
    "hpunch": Transition("hpunch", 0.275),
    "vpunch": Transition("vpunch", 0.275),
}
#: What makes only pictures and their motion. A value that one of these gives is never the story's.
_MAKERS = re.compile(
    r"(im|anim|ui|gui|renpy\.display)\..*|Live\w+|\w*(Transition|Dissolve|Matrix|Switch|Move|Zoom|Blossom)"
    r"|Fade|Pause|Pixellate|Swing|Pan|Position|Transform|Image|Solid|Frame|Borders|Text|Movie|Null|At|Crop"
    r"|Composite|Fixed|Tile|Animation|Flatten|Color|Style|FontGroup|ParameterizedText|LayeredImageProxy|Shake"
    r"|DynamicImage|DynamicDisplayable|ImageReference|AlphaMask"
)
_NO_PICTURE = re.compile(
    r"ui\.|Transition|Dissolve|Matrix|Move|Zoom|Fade|Pause|Pixellate|Swing|Pan|Position|Borders|Color|Style|Font|Shake"
)


def is_look(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and bool(_MAKERS.fullmatch(dotted(node.func)))


def is_picture(node: ast.expr) -> bool:
    if not (isinstance(node, ast.Call) and is_look(node)):
        return False
    maker = dotted(node.func)
    if maker == "Transform":
        return "child" in arguments(node, "child")
    return maker.startswith(("im.", "anim.")) or not _NO_PICTURE.search(maker)


def seconds_of(node: ast.expr | None, otherwise: float = 0) -> float:
    number = number_of(node)
    return otherwise if number is None else max(0, min(LONGEST_WAIT, number))


def transition_of(draft: Draft, node: ast.expr) -> Transition | None:
    name = excerpt(node)
    if not isinstance(node, ast.Call):
        return draft.transitions.get(name) or _TRANSITIONS.get(name)
    given = arguments(node, "time", "hold_time", "in_time")
    match dotted(node.func):
        case "Dissolve":
            return Transition("dissolve", seconds_of(given.get("time"), 0.5))
        case "MoveTransition":
            return Transition("move", seconds_of(given.get("time"), 0.5))
        case "Pause":
            return Transition("pause", seconds_of(given.get("time")))
        case "Fade":
            total = sum(seconds_of(given.get(each)) for each in ("time", "out_time", "hold_time", "in_time"))
            return Transition("fade", total, colour_of(text_in(given.get("color")) or "") or "#000000")
    return None


def read_transition(draft: Draft, code: str) -> Transition:
    """The transition after `with`. Any that we lack is a dissolve. Raises `Invalid`."""
    named = draft.transitions.get(code) or _TRANSITIONS.get(code)
    if known := named or transition_of(draft, parse_tree(code)):
        return known
    draft.warn_once(
        "with", message("the transition {name} is shown as a dissolve, as are others like it", name=code[:40])
    )
    return _DISSOLVE
