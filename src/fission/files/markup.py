"""HTML and SVG for reports and the score page. Whatever is not `Markup` already is escaped."""

from html import escape

from rich.cells import cell_len

from fission.core.text import printable

STYLE = """:root { color-scheme: light dark } * { box-sizing: border-box }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 52rem; margin: 0 auto; padding: 1rem }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { text-align: left; padding: .4rem .5rem; border-bottom: 1px solid #8885 }
td:nth-child(2), p { overflow-wrap: anywhere } svg { width: 100%; height: auto }
@media (max-width: 30rem) { table { font-size: .8rem } th, td { padding: .4rem .2rem } }
nav { display: flex; flex-wrap: wrap; gap: .4rem; margin: .6rem 0 }
nav a { padding: .5rem .8rem; border: 1px solid #8888; border-radius: .4rem }
nav a { color: inherit; text-decoration: none }
nav a[aria-current] { background: #f2c14e; color: #111; border-color: #f2c14e }"""


class Markup(str):
    pass


def tag(name: str, /, *children: str, **attributes: object) -> Markup:
    """In an attribute's name, `_` stands for `-`."""
    named = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    inner = "".join(each if isinstance(each, Markup) else escape(printable(each)) for each in children)
    return Markup(f"<{name}{named}>{inner}</{name}>")


def table(rows: list[list[str]]) -> Markup:
    return tag(
        "table", *(tag("tr", *(tag("td" if n else "th", cell) for cell in row)) for n, row in enumerate(rows))
    )


def document(title: str, *body: Markup) -> str:
    head = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    icon = '<link rel="icon" href="data:,">'
    return "\n".join([head, icon, tag("title", title), tag("style", Markup(STYLE)), tag("h1", title), *body])


class Plot:
    """Named rows along one axis, from 0."""

    _RIGHT, _ROW = 770, 36
    #: The width of a cell of a name, in the larger type that a phone gets.
    _CELL = 13

    def __init__(self, names: list[str], top: float) -> None:
        names = [name[-26:] for name in names]
        self._left = 10 + self._CELL * max(map(cell_len, names), default=0)
        self._top = top * 1.05 or 1
        self._height = self._ROW * len(names)
        step = next(
            base * 10**power for power in range(12) for base in (1, 2, 5) if base * 10**power * 8 >= top
        )
        self._parts = [
            self._text(name, self._left - 10, self._y(row) + 5, "end") for row, name in enumerate(names)
        ]
        for value in range(0, int(self._top) + 1, step):
            x = self._x(value)
            self._parts += [
                tag("path", d=f"M{x} 0V{self._height}", stroke="#8885"),
                self._text(str(value), x, self._height + 18, "middle"),
            ]

    def _x(self, value: float) -> int:
        return self._left + round((self._RIGHT - self._left) * max(0, min(1, value / self._top)))

    def _y(self, row: int) -> int:
        return self._ROW * row + self._ROW // 2

    def _text(self, text: str, x: int, y: int, anchor: str) -> Markup:
        return tag(
            "text",
            text,
            x=x,
            y=y,
            text_anchor=anchor,
            fill="currentColor",
            font_size=14,
            font_family="monospace",
        )

    def bar(self, row: int, value: float, margin: float = 0, colour: str = "#5b9bc0") -> None:
        y, low, high = self._y(row), self._x(value - margin), self._x(value + margin)
        self._parts.append(
            tag("rect", x=self._left, y=y - 11, width=self._x(value) - self._left, height=22, fill=colour)
        )
        if margin:
            self._parts.append(
                tag("path", d=f"M{low} {y - 6}v12m0-6H{high}m0-6v12", stroke="currentColor", fill="none")
            )

    def dots(self, row: int, values: list[float]) -> None:
        """One path holds them all, since a browser is slow over ten thousand circles."""
        spots = (f"M{self._x(value)} {self._y(row) + n * 7 % 23 - 11}h0" for n, value in enumerate(values))
        self._parts.append(
            tag(
                "path",
                d="".join(spots),
                stroke="#d9802f",
                stroke_width=5,
                stroke_linecap="round",
                opacity=0.7,
            )
        )

    def svg(self) -> Markup:
        return tag(
            "svg",
            *self._parts,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 800 {self._height + 26}",
            role="img",
        )
