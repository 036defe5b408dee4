"""A project's own look, as `gui.rpy` and `options.rpy` give it."""

from collections.abc import Mapping

from fission.story.depiction import paint_of
from fission.story.displayables import Lettering, Outline
from fission.story.script import Script

LARGEST_LETTER = 400
_MOST_OUTLINES, _WIDEST_OUTLINE = 4, 12


def lettering_from(given: Mapping[str, object], base: Lettering | None = None) -> Lettering:
    """Ren'Py's properties of a text, over those of `base`. One whose value does not suit it is left out."""
    base = base or Lettering()

    def figure(*names: str, usual: float, least: float = 0, most: float = LARGEST_LETTER) -> float:
        found = (value for name in names if isinstance(value := given.get(name), int | float))
        return max(least, min(most, next(found, usual)))

    font, outlines = given.get("font"), given.get("outlines")
    return Lettering(
        font=font if isinstance(font, str) else base.font,
        size=figure("size", usual=base.size),
        colour=paint_of(given.get("color")) or base.colour,
        bold=bool(figure("bold", usual=base.bold)),
        italic=bool(figure("italic", usual=base.italic)),
        align=figure("textalign", "text_align", usual=base.align, most=1),
        outlines=_outlines(outlines) if isinstance(outlines, tuple | list) else base.outlines,
        spacing=figure("line_spacing", usual=base.spacing, least=-LARGEST_LETTER),
    )


def _outlines(given: tuple[object, ...] | list[object]) -> tuple[Outline, ...]:
    found = []
    for each in given[:_MOST_OUTLINES]:
        match each:
            case [int() | float() as width, colour, *shift] if paint_of(colour):
                x, y, *_ = (*(max(-50, min(50, n)) for n in shift if isinstance(n, int | float)), 0, 0)
                found.append((max(0, min(_WIDEST_OUTLINE, width)), paint_of(colour), x, y))
    return tuple(found)


class Theme:
    def __init__(self, script: Script) -> None:
        self._settings = script.settings

    @property
    def is_own(self) -> bool:
        """Whether the project lays out its own box."""
        return "gui.textbox_height" in self._settings

    def value(self, name: str) -> object:
        return self._settings.get(f"gui.{name}")

    def figure(self, name: str, usual: float = 0) -> float:
        return value if isinstance(value := self.value(name), int | float) else usual

    def colour(self, *names: str) -> str:
        """The first of these that is stated."""
        return next(filter(None, (paint_of(self.value(name)) for name in names)), "")

    def borders(self, name: str) -> tuple[float, float, float, float]:
        match self.value(f"{name}_borders"):
            case [int(left), int(top), int(right), int(bottom)] if min(left, top, right, bottom) >= 0:
                return left, top, right, bottom
        return 0, 0, 0, 0

    def lettering(self, kind: str, base: Lettering) -> Lettering:
        """As `gui.KIND_text_size` and its like have it, or with no kind `gui.text_size`."""
        start = f"gui.{kind}_text_" if kind else "gui.text_"
        given = {
            name.removeprefix(start): each for name, each in self._settings.items() if name.startswith(start)
        }
        return lettering_from({"textalign": given.get("xalign")} | given, base)
