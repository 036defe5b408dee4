"""Draws a story's branches as SVG."""

from collections import defaultdict
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from rich.cells import cell_len, set_cell_size

from fission.story.branches import Branch, branches
from fission.story.script import TOP, Script
from fission.ui.common.i18n import _

_WIDTH, _HEIGHT, _GAP, _ROW, _LINE = 190, 34, 40, 84, 14
_STYLE = """text { font: 13px sans-serif; text-anchor: middle; fill: #222 }
rect { fill: #eef3fa; stroke: #4a6b94 } .ending { fill: #fdf0c8; stroke: #a87b12 }
.lost { fill: #fff; stroke: #c0392b; stroke-dasharray: 5 3 } path { fill: none; stroke: #8a93a0 }
.why { font-size: 11px; fill: #555; paint-order: stroke; stroke: #fff; stroke-width: 4px }"""


class _Node(NamedTuple):
    name: str
    ends: bool


def _depths(edges: list[Branch], scenes: list[str]) -> tuple[dict[_Node, int], set[_Node]]:
    """Each node stands below all that lead to it, loops apart. Also gives those that the start leads to."""
    onward = defaultdict(list)
    for edge in edges:
        onward[_Node(edge.scene, False)].append(_Node(edge.target, edge.ends))
    finished: list[_Node] = []
    seen, reached = set[_Node](), set[_Node]()
    for root in (_Node(name, False) for name in scenes):
        stack = [] if root in seen else [(root, iter(onward[root]))]
        seen.add(root)
        while stack:
            if (node := next((each for each in stack[-1][1] if each not in seen), None)) is None:
                finished.append(stack.pop()[0])
            else:
                seen.add(node)
                stack.append((node, iter(onward[node])))
        reached = reached or set(seen)
    depths: dict[_Node, int] = {}
    rank = {node: number for number, node in enumerate(finished)}
    for node in reversed(finished):
        depth = depths.setdefault(node, 0)
        depths |= {
            each: max(depths.get(each, 0), depth + 1) for each in onward[node] if rank[each] < rank[node]
        }
    return depths, reached


def _short(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, width - 1) + "…"


def draw_graph(script: Script) -> bytes:
    edges = [edge for edge in branches(script) if edge.ends or edge.target in script.labels]
    depths, reached = _depths(edges, list(script.labels))
    rows = defaultdict(list)
    for node in sorted(depths, key=lambda node: (node.ends, script.labels.get(node.name, 0))):
        rows[depths[node]].append(node)
    width = (max(map(len, rows.values())) + 2) * (_WIDTH + _GAP)
    places = {
        node: (width // 2 + (2 * n + 1 - len(row)) * (_WIDTH + _GAP) // 2, 20 + depth * _ROW)
        for depth, row in rows.items()
        for n, node in enumerate(row)
    }
    size = {"width": str(width), "height": str(len(rows) * _ROW)}
    svg = Element("svg", size, xmlns="http://www.w3.org/2000/svg", style="background: #fff")
    SubElement(svg, "style").text = _STYLE
    marker = SubElement(
        svg, "marker", id="tip", markerWidth="8", markerHeight="8", refX="8", refY="4", orient="auto"
    )
    SubElement(marker, "polygon", points="0,0 8,4 0,8", fill="#8a93a0")
    captions = []
    for edge in edges:
        (x1, y1), (x2, y2) = places[_Node(edge.scene, False)], places[_Node(edge.target, edge.ends)]
        y1, bow = y1 + _HEIGHT, 0
        if (
            y2 - y1 != _ROW - _HEIGHT
        ):  # it passes other rows, so it swings wide: forwards right, backwards left
            bow = (_WIDTH + min(80, abs(y2 - y1) // 12)) * (1 if y2 > y1 else -1)
        curve = f"M{x1} {y1} C{x1 + bow} {y1 + 25} {x2 + bow} {y2 - 25} {x2} {y2}"
        SubElement(SubElement(svg, "path", {"marker-end": "url(#tip)"}, d=curve), "title").text = edge.text
        captions.append(
            ((x1 + 3 * x2) // 4 if not bow else (x1 + x2) // 2 + 3 * bow // 4, (y1 + y2) // 2 + 6, edge.text)
        )
    for node, (x, y) in places.items():
        kind = "lost" if node not in reached else "ending" if node.ends else "scene"
        box = {"x": x - _WIDTH // 2, "y": y, "width": _WIDTH, "height": _HEIGHT, "rx": 17 if node.ends else 4}
        SubElement(svg, "rect", {"class": kind} | {key: str(value) for key, value in box.items()})
        name = node.name if node.name != TOP else _("The end") if node.ends else _("Begin")
        SubElement(svg, "text", x=str(x), y=str(y + 22)).text = _short(name, 26)
    taken: set[tuple[int, int]] = set()
    for x, y, text in filter(lambda caption: caption[2], captions):
        while (x, y) in taken:
            y += _LINE
        taken.add((x, y))
        SubElement(svg, "text", {"class": "why"}, x=str(x), y=str(y)).text = _short(text, 30)
    return bytes(tostring(svg, encoding="utf-8"))
