"""Reads the statements for pictures. These functions raise `Invalid`."""

import ast
import re

from fission.core.expressions import dotted, excerpt, parse_tree
from fission.core.problems import message, suggest
from fission.story.rpy import looks
from fission.story.rpy.draft import Draft, expected
from fission.story.rpy.lines import STRING, Line
from fission.story.stage import Hide, Placement, Pose

_PIECE = re.compile(rf"{STRING}|[(\[{{]|[)\]}}]|[^\s\"'`()\[\]{{}}]+")
_IMAGE_CLAUSES = ("at", "as", "behind", "with", "onlayer", "zorder")


def clauses(code: str, keywords: tuple[str, ...]) -> dict[str, str]:
    """The code after each keyword that is outside strings and brackets. What comes first is under ``."""
    found, keyword, start, depth = {}, "", 0, 0
    for piece in _PIECE.finditer(code):
        depth += (piece[0] in "([{") - (piece[0] in ")]}")
        if not depth and piece[0] in keywords:
            found[keyword] = code[start : piece.start()].strip()
            keyword, start = piece[0], piece.end()
    return found | {keyword: code[start:].strip()}


def _placement(draft: Draft, code: str) -> Placement:
    if code in looks.POSITIONS and code not in draft.placements:
        return looks.POSITIONS[code]
    placement: Placement = {}
    tree = parse_tree(code)
    for node in tree.elts if isinstance(tree, ast.Tuple) else [tree]:
        if (found := looks.placement_of(draft, node)) is None:
            unknown = message("the position {name} is not known, and is skipped", name=excerpt(node))
            draft.warn_once(
                f"at {dotted(node)}", suggest(unknown, dotted(node), [*looks.POSITIONS, *draft.placements])
            )
        placement |= found or {}
    return placement


def read_show(draft: Draft, keyword: str, code: str, block: list[Line]) -> None:
    """`scene`, `show` or `hide`."""
    given = clauses(code.removesuffix(":"), _IMAGE_CLAUSES)
    image = tuple(given[""].casefold().split())
    if "with" in given:  # what was shown before is no part of this transition
        draft.add(looks.read_transition(draft, "None"))
    if keyword == "scene" and given.get("onlayer", "master") == "master":
        draft.add(Hide(None))
    for clause in sorted(given.keys() & {"onlayer", "zorder"}):
        draft.skip(clause)
    if not image and keyword != "scene":
        raise expected(f"{keyword} IMAGE")
    if image[:1] == ("expression",):
        image = _expression(draft, given[""].removeprefix("expression"))
    elif image[:1] == ("layer",) or (image[:1] == ("text",) and image[1:]):
        draft.skip(f"show {image[0]}")
        image = ()
    if image and keyword == "hide":
        draft.add(Hide(image[0]))
    elif image:
        placement = _placement(draft, given["at"]) if "at" in given else {}
        placement = placement | looks.read_block(draft, block) if block else placement
        behind = tuple(given.get("behind", "").casefold().replace(",", " ").split())
        tag = given.get("as", "").casefold() or image[0]
        draft.add(Pose(image, tag, placement, behind, backdrop=keyword == "scene"))
    if "with" in given:
        draft.add(looks.read_transition(draft, given["with"]))


def _expression(draft: Draft, code: str) -> tuple[str, ...]:
    if not (picture := looks.picture_of(draft, parse_tree(code))):
        draft.skip("show expression")
        return ()
    name = "_".join((picture.path or picture.colour).casefold().split())
    draft.script.images.setdefault(name, picture)
    return (name,)
