"""A project's own look, as `gui.rpy` and `options.rpy` give it."""

from collections.abc import Mapping
from functools import cached_property

from fission.core.sounds import Part
from fission.story.depiction import paint_of
from fission.story.displayables import Framed, Lettering, Named, Outline, Shaped, Style, TitlePart, file_key
from fission.story.script import STAGE, Script
from fission.story.sounds import parted
from fission.story.stage import FARTHEST, PROPERTIES, aligned

#: The styles of Ren'Py's own screens that we follow, each with its parent.
STYLES = {
    **dict.fromkeys(("default", "window", "namebox", "side_image", "button", "choice_button"), ""),
    **dict.fromkeys(
        ("choice_vbox", "navigation_vbox", "main_menu_frame", "main_menu_vbox", "nvl_window"), ""
    ),
    **dict.fromkeys(
        ("say_label", "say_dialogue", "centered_text", "choice_button_text", "gui_text"), "default"
    ),
    **dict.fromkeys(("quick_button", "navigation_button", "nvl_button"), "button"),
    **dict.fromkeys(("button_text", "main_menu_text"), "gui_text"),
    **dict.fromkeys(("quick_button_text", "navigation_button_text", "nvl_button_text"), "button_text"),
    **dict.fromkeys(("main_menu_title", "main_menu_version"), "main_menu_text"),
    **dict.fromkeys(("nvl_dialogue", "nvl_thought"), "say_dialogue"),
    "nvl_label": "say_label",
}
#: In a project's style: whether it takes properties from `gui.rpy`, and whether it states its whole place.
FROM_GUI, PLACED = "from gui", "placed"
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


def figure_in(style: Mapping[str, object], name: str, usual: float = 0) -> float:
    value = style.get(name)
    return value if isinstance(value, int | float) and abs(value) <= FARTHEST else usual


class Theme:
    """Where `gui.rpy` says nothing, a figure is that of a new project, in proportion to the stage."""

    def __init__(self, script: Script) -> None:
        self._script = script
        self._settings = script.settings
        self._stage = script.stage or STAGE

    @property
    def is_own(self) -> bool:
        """Whether the project lays out its own box."""
        return "gui.textbox_height" in self._settings

    def value(self, name: str) -> object:
        return self._settings.get(f"gui.{name}")

    def figure(self, name: str, usual: float = 0) -> float:
        return figure_in(self._settings, f"gui.{name}", usual)

    def borders(self, kind: str) -> tuple[int, int, int, int]:
        match self.value(f"{kind}_borders"):
            case [int(left), int(top), int(right), int(bottom)] if min(left, top, right, bottom) >= 0:
                return left, top, right, bottom
        return 0, 0, 0, 0

    def lettering(self) -> Lettering:
        """That of its texts."""
        return lettering_from(
            self._text("", size=self._sized("text_size", 26), color="#fff")
            | self._script.styles.get("default", {})
        )

    def style(self, name: str) -> Style:
        """One of `STYLES`, as `gui.rpy` and then the project's `style` statements have it."""
        inherited = self.style(parent) if (parent := STYLES[name]) else {}
        usual, stated = self._usual.get(name, {}), self._script.styles.get(name, {})
        if stated.get(PLACED):
            usual = {key: each for key, each in usual.items() if key == "size" or key not in PROPERTIES}
        return inherited | (usual if stated.get(FROM_GUI, True) else {}) | stated

    def of_speaker(self, key: str, part: str) -> Style:
        """What a character changes about a part of the box: `who`, `what`, `window` or `namebox`."""
        own = self._script.styles.get(key, {})
        return {name[len(part) + 1 :]: each for name, each in own.items() if name.startswith(f"{part}_")}

    def title_music(self) -> tuple[str, Part]:
        """The path of its file, or nothing, and the part of it that is played."""
        written = self._settings.get("config.main_menu_music")
        name, part = parted(written if isinstance(written, str) else "")
        return max(self._script.paths.get(folder + file_key(name), "") for folder in ("", "audio/")), part

    def usual_title(self) -> list[TitlePart]:
        picture = TitlePart("add", {"argument": Named(str(self.value("main_menu_background") or ""))})
        return [picture, TitlePart("main_menu_frame", {}), TitlePart("main_menu_vbox", {})]

    def _sized(self, name: str, at_720: int) -> float:
        return self.figure(name, round(at_720 * self._stage.y / 720))

    def _stated(self, start: str) -> Style:
        """`gui.name_text_size` and its like, by the rest of their names."""
        given = self._settings.items()
        return {
            name[len(start) + 4 :]: each
            for name, each in given
            if name.startswith(f"gui.{start}") and each is not None
        }

    def _text(self, kind: str, **usual: object) -> Style:
        style = usual | self._stated(f"{kind}_text_" if kind else "text_")
        align = style.pop("xalign", None)
        if isinstance(align, int | float):
            style |= {"textalign": align, "xpos": float(align), "xanchor": float(align)}
        return style

    def _frame(self, kind: str, *files: str) -> Style:
        sides = self.borders(kind)
        sizes = {
            f"{axis}size": self.value(f"{kind}_{side}") for axis, side in (("x", "width"), ("y", "height"))
        }
        style: Style = {name: each for name, each in sizes.items() if each is not None}
        for state in ("", "idle_", "hover_"):
            paths = [each.format(state) for each in files]
            if found := next((each for each in paths if each in self._script.paths), ""):
                style[f"{state}background"] = Framed(Named(found), sides)
        return style | ({"padding": sides} if self.value(f"{kind}_borders") else {})

    def _button(self, kind: str) -> Style:
        return self._frame(
            f"{kind}_button", f"gui/button/{kind}_{{}}background.png", "gui/button/{}background.png"
        )

    def _nvl(self, part: str, x: float, width: float, align: float) -> Style:
        align = float(self.figure(f"nvl_{part}_xalign", align))
        across = {
            name: self.figure(f"nvl_{part}_{stated}", usual)
            for name, stated, usual in (("xpos", "xpos", x), ("xsize", "width", width))
        }
        return {
            **across,
            "xanchor": align,
            "textalign": align,
            "ypos": self.figure(f"nvl_{part}_ypos"),
            "yanchor": 0,
        }

    @cached_property
    def _usual(self) -> dict[str, Style]:
        figure, sized, accent = self.figure, self._sized, self.value("accent_color") or "#8fc8ee"
        name_align, edge = float(figure("name_xalign")), round(self._stage.y / 20)
        states = {f"{each}_color": self.value(f"{each}_color") for each in ("idle", "hover", "insensitive")}
        colours = {"idle_color": "#ccc", "hover_color": accent, "insensitive_color": "#777"}
        colours |= {name: each for name, each in states.items() if each}
        nvl_ground = Named("gui/nvl.png")
        return {
            "default": self._stated("text_"),
            "window": {"xfill": True, "ysize": sized("textbox_height", 185)}
            | aligned(0.5, float(figure("textbox_yalign", 1.0)))
            | {"background": Shaped(Named("gui/textbox.png"), aligned(0.5, 1.0))},
            "namebox": self._frame("namebox", "gui/namebox.png")
            | {"xpos": sized("name_xpos", 240), "xanchor": name_align, "ypos": figure("name_ypos")},
            "say_label": self._text("name", color=accent) | aligned(name_align, 0.5),
            "say_dialogue": self._text("dialogue")
            | {"xpos": sized("dialogue_xpos", 268), "ypos": sized("dialogue_ypos", 50)}
            | {"xsize": sized("dialogue_width", 744)},
            "centered_text": {"textalign": 0.5, **aligned(0.5, 0.5)},
            "side_image": {**aligned(0.0, 1.0)},
            "choice_vbox": {"spacing": sized("choice_spacing", 22), **aligned(0.5, 0.5), "ypos": 0.375},
            "choice_button": self._button("choice"),
            "choice_button_text": self._text("choice_button", **colours),
            "button": self._frame("button"),
            "gui_text": self._text("interface"),
            "button_text": self._text("button", **colours),
            "quick_button": {"padding": (edge // 3, edge // 9)} | self._frame("quick_button"),
            "quick_button_text": self._text("quick_button", size=sized("", 16)),
            "navigation_vbox": {
                **aligned(0.0, 0.5),
                "xpos": sized("navigation_xpos", 40),
                "spacing": figure("navigation_spacing"),
            },
            "navigation_button": self._button("navigation"),
            "navigation_button_text": self._text("navigation_button"),
            "main_menu_frame": {
                "xsize": sized("", 280),
                "yfill": True,
                "background": Named("gui/overlay/main_menu.png"),
            },
            "main_menu_vbox": {**aligned(1.0, 1.0), "xoffset": -sized("", 20), "yoffset": -sized("", 20)},
            "main_menu_text": self._text("main_menu", color=accent),
            "main_menu_title": self._text("title"),
            "main_menu_version": self._text("version"),
            "nvl_window": {
                "xfill": True,
                "yfill": True,
                "padding": (0, edge),
                "spacing": sized("nvl_spacing", 14),
            }
            | self._frame("nvl")
            | {"ysize": 1.0, "background": nvl_ground},
            "nvl_label": self._nvl("name", 0.24, 0.2, 1),
            "nvl_dialogue": self._nvl("text", 0.26, 0.6, 0),
            "nvl_thought": self._nvl("thought", 0.14, 0.72, 0),
            "nvl_button": self._button("nvl")
            | {"xpos": figure("nvl_button_xpos", 0.26), "xanchor": float(figure("nvl_button_xalign"))},
            "nvl_button_text": self._text("nvl_button"),
        }
