"""The yardstick: a bare Textual app that scrolls a map of coloured tiles on every key.

It uses the line API, with ready-made segments, which is the quickest way that Textual documents.
"""

import random

from rich.segment import Segment
from rich.style import Style
from textual.app import App
from textual.strip import Strip
from textual.widget import Widget

INKS = {"· ": "#5a584c", "UB": "#7d7a6a", "WT": "#5b9bc0", "FD": "#9bd46a", "&&": "#ff6b57"}
TILES = [Segment(text, Style(color=ink)) for text, ink in INKS.items()]
COLUMNS, ROWS = 27, 15  # the game's map at 80x24


class Map(Widget):
    def __init__(self):
        super().__init__()
        self.keys = 0
        self.land = [random.choices(TILES, [15, 2, 1, 1, 1], k=200) for _ in range(ROWS)]

    def render_line(self, y):
        if 0 < y <= ROWS:
            return Strip(self.land[y - 1][self.keys % 150 :][:COLUMNS]).simplify()
        return Strip([Segment(f"New journey {self.keys}", Style())])


class Bare(App):
    def compose(self):
        yield Map()

    def on_key(self):
        widget = self.query_one(Map)
        widget.keys += 1
        widget.refresh()


if __name__ == "__main__":
    Bare().run()
