"""Lays a story's branches out, so that no line crosses a box and no caption covers another."""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal, NamedTuple

from fission.story.branches import Branch, branches, scenes
from fission.story.flow import side_scenes
from fission.story.script import TOP, Script

#: In pixels. Rows of boxes alternate with rows of captions.
WIDTH, ROW, _THREAD, _GAP = 190, 52, 4, 20
#: A branch that would pass more rows than this, or lead back up, ends in a signpost that names its target.
_FARTHEST = 10
#: A row that forks moves this share of the way back to the centre, or a long story would wander off sideways.
_PULL = 0.15
_PAGE = 1500


@dataclass(eq=False)
class Shape:
    """A box, or a point that a branch passes through: its caption, or a bend."""

    kind: Literal["scene", "ending", "signpost", "caption", "bend"]
    text: str
    row: int
    sources: list["Shape"] = field(default_factory=list)
    lost: bool = False  # nothing leads here from the beginning or from an interlude
    x: float = 0

    @property
    def width(self) -> int:
        return _THREAD if self.kind == "bend" else WIDTH


class _Node(NamedTuple):
    name: str
    ends: bool = False


_Ways = dict[_Node, list[Branch]]


def _target(branch: Branch) -> _Node:
    return _Node(branch.target, branch.ends)


def diagram(script: Script) -> list[Shape]:
    """The story is one block. So is each interlude, and each scene that nothing leads to."""
    ways: _Ways = defaultdict(list)
    for branch in dict.fromkeys(branches(script)):
        ways[_Node(branch.scene)].append(branch)
    interludes = side_scenes(script)
    blocks, seen = [], set[_Node]()
    for name in (TOP, *interludes, *scenes(script)):
        if _Node(name) not in seen:
            block = _block(_in_order(_Node(name), ways, seen), ways)
            if name in interludes:
                block[0].text = f"{interludes[name]} {name}"
            for shape in block:
                shape.lost = name != TOP and name not in interludes
            blocks.append(block)
    return _packed(blocks)


def _in_order(root: _Node, ways: _Ways, seen: set[_Node]) -> list[_Node]:
    """The unseen nodes that the root leads to. Each comes after all that lead to it, loops apart."""
    finished = []
    seen.add(root)
    stack = [(root, iter(ways[root]))]
    while stack:
        node = next((each for each in map(_target, stack[-1][1]) if each not in seen), None)
        if node is None:
            finished.append(stack.pop()[0])
        else:
            seen.add(node)
            stack.append((node, iter(ways[node])))
    return finished[::-1]


def _block(nodes: list[_Node], ways: _Ways) -> list[Shape]:
    boxes = {node: Shape("ending" if node.ends else "scene", node.name, 0) for node in nodes}
    below = dict(boxes)
    for node in nodes:
        box = below.pop(node)
        for target in filter(None, (below.get(_target(branch)) for branch in ways[node])):
            target.row = max(target.row, box.row + 2)
    shapes = [boxes[nodes[0]]]
    for node, box in boxes.items():
        for branch in ways[node]:
            end = boxes.get(_target(branch))
            if not (end and 0 < end.row - box.row <= _FARTHEST):
                end = Shape("signpost", branch.target, box.row + 2)
            shapes.append(Shape("caption" if branch.text else "bend", branch.text, box.row + 1, [box]))
            for row in range(box.row + 2, end.row):
                shapes.append(Shape("bend", "", row, [shapes[-1]]))
            end.sources.append(shapes[-1])
            shapes.append(end)
    shapes = list(dict.fromkeys(shapes))
    rows = defaultdict(list)
    for shape in shapes:
        rows[shape.row].append(shape)
    for row in range(1, len(rows)):
        _spread(rows[row])
    return shapes


def _spread(row: list[Shape]) -> None:
    """Put each shape under its sources, as nearly as its neighbours allow."""
    wanted = {shape: fmean(source.x for source in shape.sources) for shape in row}
    edge = float("-inf")
    for shape in sorted(row, key=wanted.__getitem__):
        shape.x = max(wanted[shape], edge + shape.width / 2)
        edge = shape.x + shape.width / 2 + _GAP
    pull = _PULL if len(row) > 1 else 0
    drift = fmean(shape.x - wanted[shape] * (1 - pull) for shape in row)
    for shape in row:
        shape.x -= drift


def _packed(blocks: list[list[Shape]]) -> list[Shape]:
    """Side by side, and on further shelves when the page is full."""
    left, top, bottom = 0.0, 0, 0
    for block in blocks:
        low = min(shape.x - shape.width / 2 for shape in block) - _GAP
        width = max(shape.x + shape.width / 2 for shape in block) + _GAP - low
        if left and left + width > _PAGE:
            left, top = 0, bottom + 2
        for shape in block:
            shape.x += left - low
            shape.row += top
            bottom = max(bottom, shape.row)
        left += width
    return [shape for block in blocks for shape in block]
