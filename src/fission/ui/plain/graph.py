"""Draws a story's branches as SVG."""

from xml.etree.ElementTree import Element, SubElement, tostring

from rich.cells import cell_len, set_cell_size

from fission.story.diagram import ROW, WIDTH, Shape, diagram
from fission.story.script import Script
from fission.ui.text.i18n import _

_HEIGHTS = {"scene": 34, "ending": 34, "signpost": 22, "caption": 18, "bend": 18}
_STYLE = """text { font: 13px sans-serif; text-anchor: middle; fill: #222 }
rect { fill: #eef3fa; stroke: #4a6b94 } .ending rect { fill: #fdf0c8; stroke: #a87b12 }
.signpost rect, .caption rect { fill: #fff; stroke: none }
.signpost text { font-style: italic; fill: #4a6b94 }
.lost rect { fill: #fff; stroke: #c0392b; stroke-dasharray: 5 3 }
.caption text { font-size: 11px; fill: #555 } path { fill: none; stroke: #8a93a0 }"""


def draw_graph(script: Script) -> bytes:
    shapes = diagram(script)
    width = round(max(shape.x for shape in shapes)) + WIDTH // 2 + 20
    height = max(map(_y, shapes)) + ROW
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg", width=str(width), height=str(height))
    svg.set("style", "background: #fff")
    SubElement(svg, "style").text = _STYLE
    tip = SubElement(
        svg, "marker", id="tip", markerWidth="8", markerHeight="8", refX="8", refY="4", orient="90"
    )
    SubElement(tip, "polygon", points="0,0 8,4 0,8", fill="#8a93a0")
    for shape in shapes:
        for source in shape.sources:
            _draw_line(svg, source, shape)
        if shape.kind != "bend":
            _draw_box(svg, shape)
    return bytes(tostring(svg, encoding="utf-8"))


def _y(shape: Shape) -> int:
    return shape.row * ROW + ROW // 2


def _draw_line(svg: Element, source: Shape, shape: Shape) -> None:
    x1, y1 = round(source.x), _y(source) + _HEIGHTS[source.kind] // 2
    x2, y2 = round(shape.x), _y(shape) - _HEIGHTS[shape.kind] // 2
    end = f"v{_HEIGHTS['bend']}" if shape.kind == "bend" else ""
    middle = (y1 + y2) // 2
    path = SubElement(svg, "path", d=f"M{x1} {y1}C{x1} {middle} {x2} {middle} {x2} {y2}{end}")
    if shape.kind not in ("bend", "caption"):
        path.set("marker-end", "url(#tip)")


def _draw_box(svg: Element, shape: Shape) -> None:
    """A text that does not fit is cut, and is whole in the tooltip."""
    text = shape.text or (_("Begin") if shape.kind == "scene" else _("The end"))
    text = f"→ {text}" if shape.kind == "signpost" else text
    room = 32 if shape.kind == "caption" else 26
    x, y, height = round(shape.x), _y(shape), _HEIGHTS[shape.kind]
    lost = shape.lost and shape.kind in ("scene", "ending")
    group = SubElement(svg, "g", {"class": f"{shape.kind} lost" if lost else shape.kind})
    box = {"x": x - WIDTH // 2, "y": y - height // 2, "width": WIDTH, "height": height}
    box["rx"] = 17 if shape.kind == "ending" else 4
    SubElement(group, "rect", {key: str(value) for key, value in box.items()})
    if cell_len(text) > room:
        SubElement(group, "title").text = text
        text = set_cell_size(text, room - 1) + "…"
    SubElement(group, "text", x=str(x), y=str(y + 4)).text = text
