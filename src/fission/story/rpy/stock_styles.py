"""Reads what an author has changed in Ren'Py's own screens for a line, a choice and the title.

Those screens are never run. What cannot be made out is left as `gui.rpy` has it, without a warning.
"""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress

from fission.core.codec import digest
from fission.core.expressions import parse_tree
from fission.core.problems import Invalid
from fission.story.displayables import Style, TitlePart
from fission.story.rpy.atl import placement_of
from fission.story.rpy.draft import Draft, text_in
from fission.story.rpy.figures import constant
from fission.story.rpy.lines import Line
from fission.story.rpy.pictures import picture_named, picture_of
from fission.story.rpy.screen_words import Words
from fission.story.rpy.styles import Stated, Styles, stated_in
from fission.story.stage import PROPERTIES, placement_for
from fission.story.theme import FROM_GUI, PLACED, STYLES

_WIDGETS = re.compile(
    r"window|frame|[vh]box|fixed|imagemap|text|add|(text|image)?button|hotspot|use|if|elif|else|for|timer|key|on"
    r"|null|has"
)
_WITH_ARGUMENT = ("text", "add", "textbutton", "hotspot")
#: A project's `screens.rpy` says all that there is to say of these.
_WHOLLY_STATED = ("window", "namebox", "say_label", "say_dialogue", "choice_button", "choice_button_text")
_PICTURES = ("idle", "hover", "ground")
_PAIRS = ("xysize", "pos", "align", "anchor")
#: The rows of our title screen, by the actions that lead to the same place.
_ROWS = {
    "new": re.compile(r"\bStart\(\)"),
    "load": re.compile(r"""ShowMenu\(.load\b"""),
    "settings": re.compile(r"""ShowMenu\(.(preferences|settings)"""),
    "quit": re.compile(r"\bQuit\("),
}
_OF_SPEAKER = re.compile(r"(who|what|window|namebox)_(?!prefix|suffix)|(font|size|bold|italic|outlines)$")


@contextmanager
def _unnoticed(draft: Draft) -> Iterator[None]:
    """A picture or a name that is read meanwhile is not missed if it is nowhere."""
    pictures, draft.pictures = draft.pictures, {}
    with draft.quiet(), draft.aside(), suppress(Invalid):
        yield
    draft.pictures = pictures


def read_stock_styles(draft: Draft, written: Styles, screens: Mapping[str, Line]) -> None:
    with _unnoticed(draft):
        _read(draft, written, {name: line.block for name, line in screens.items()})


def _read(draft: Draft, written: Styles, screens: Mapping[str, list[Line]]) -> None:
    styles = draft.script.styles
    for name in filter(written.__contains__, STYLES):
        styles[name] = _style(draft, written.of(name))
    for name in styles if "say" in screens else ():
        if name in _WHOLLY_STATED and styles[name]:
            styles[name].setdefault(FROM_GUI, False)
            styles[name][PLACED] = not name.startswith("choice")
    for name, line in (*_parts_of_say(screens.get("say", [])), *_first_box(screens, "choice", "navigation")):
        styles[name] = styles.get(name, {}) | _widget(draft, line)
    if "say" in screens and not any("namebox" in each.text for each in _walk(screens["say"])):
        styles["namebox"] = {"absent": True}
    draft.script.title_parts = list(_title(draft, screens.get("main_menu", []), screens, boxed=False))


def speakers_style(draft: Draft, given: Mapping[str, ast.expr], inherited: str) -> str:
    """The key in `Script.styles` of the looks that a `Character` is given, over those of its kind."""
    if not (own := {name: node for name, node in given.items() if _OF_SPEAKER.match(name)}):
        return inherited
    key, style = digest([inherited, {name: ast.dump(node) for name, node in own.items()}])[:12], Style()
    for name, node in own.items():
        part, _, inner = name.partition("_") if "_" in name else ("who", "", name)
        with _unnoticed(draft):
            style |= {f"{part}_{each}": value for each, value in _property(draft, inner, node).items()}
    draft.script.styles[key] = draft.script.styles.get(inherited, {}) | style
    return key


def _walk(lines: list[Line]) -> Iterator[Line]:
    return (each for line in lines for each in line.walk())


def _keyword(line: Line) -> str:
    return re.split(r"\W", line.text, maxsplit=1)[0]


def _parts_of_say(lines: list[Line]) -> Iterator[tuple[str, Line]]:
    windows = (each for each in _walk(lines) if _keyword(each) == "window")
    for line in windows:
        own = [line.text, *(each.text for each in line.block if _keyword(each) in ("id", "style"))]
        yield from (
            (name, line) for name in ("window", "namebox") if any(f'"{name}"' in each for each in own)
        )
    starts = {"text who": "say_label", "text what": "say_dialogue", "add SideImage": "side_image"}
    for line in _walk(lines):
        yield from ((name, line) for start, name in starts.items() if line.text.startswith(start))


def _first_box(screens: Mapping[str, list[Line]], *names: str) -> Iterator[tuple[str, Line]]:
    for name in names:
        if box := next((each for each in _walk(screens.get(name, [])) if _keyword(each) == "vbox"), None):
            yield f"{name}_vbox", box


def _at_title(lines: list[Line]) -> Iterator[Line]:
    """The lines of a screen, with those of each first branch that could hold on the title screen."""
    taken = False
    for line in lines:
        if (keyword := _keyword(line)) not in ("if", "elif", "else"):
            yield line
        elif not (taken := taken and keyword != "if") and not re.search(
            r"\bnot\b|_replay|persistent", line.text
        ):
            taken = True
            yield from _at_title(line.block)


def _title(
    draft: Draft, lines: list[Line], screens: Mapping[str, list[Line]], *, boxed: bool
) -> Iterator[TitlePart]:
    prefixed = any(re.match(r"style_prefix\W+main_menu", each.text) for each in lines)
    for line in _at_title(lines):
        keyword, text = _keyword(line), " ".join(each.text for each in line.walk())
        if line.text.startswith("use navigation"):
            yield from _title(draft, screens.get("navigation", []), {}, boxed=boxed)
        elif keyword in ("textbutton", "imagebutton", "hotspot"):
            if row := next((name for name, action in _ROWS.items() if action.search(text)), ""):
                yield TitlePart(keyword, _widget(draft, line), row, boxed)
        elif keyword in ("add", "imagemap", "frame", "vbox", "hbox", "fixed"):
            own = (line, *(each for each in line.block if not each.block))
            styled = prefixed or any(f"main_menu_{keyword}" in each.text for each in own)
            named = keyword if styled and keyword in ("frame", "vbox") else ""
            has_rows = keyword.endswith("box") and any(each.search(text) for each in _ROWS.values())
            if named or has_rows or keyword in ("add", "imagemap"):
                yield TitlePart(
                    f"main_menu_{named}" if named and not has_rows else keyword, _widget(draft, line)
                )
            yield from _title(draft, line.block, screens, boxed=boxed or keyword.endswith("box"))


def _widget(draft: Draft, line: Line) -> Style:
    words, style = Words(line.text), Style()
    with suppress(Invalid):
        if (keyword := words.name()) in _WITH_ARGUMENT:
            node = words.value()
            first = picture_of(draft, node) if keyword == "add" else text_in(node) or constant(draft, node)
            style["argument"] = first
    own = (each for each in _at_title(line.block) if not _WIDGETS.fullmatch(_keyword(each)))
    return style | _style(draft, stated_in([Line(line.number, words.rest), *own]))


def _style(draft: Draft, stated: Iterable[Stated]) -> Style:
    style = Style()
    for _, name, node in stated:
        with suppress(Invalid):
            if name == "properties":
                style[FROM_GUI] = True
            elif name == "background" and "[prefix_]" in (written := ast.unparse(node)):
                for state in ("idle_", "hover_"):
                    style |= _property(draft, state + name, parse_tree(written.replace("[prefix_]", state)))
            elif name != "is":
                style |= _property(draft, name, node)
    return style


def _property(draft: Draft, name: str, node: ast.expr) -> Style:
    value = constant(draft, node)
    if name.endswith("background") or name in _PICTURES:
        states = ("idle_", "hover_") if name == "background" else ()
        bare = {"bare": isinstance(node, ast.Constant) and node.value is None} if states else {}
        return {**bare, **dict.fromkeys([name, *(each + name for each in states)], picture_of(draft, node))}
    if name == "auto" and isinstance(value, str):
        return {each: picture_named(draft, value.replace("%s", each)) for each in _PICTURES}
    if name == "at":
        return {**(placement_of(draft, node) or {})}
    if name in _PAIRS and isinstance(node, ast.Tuple):
        axes = zip((axis + name.removeprefix("xy") for axis in "xy"), node.elts, strict=False)
        return {key: figure for axis in axes for key, figure in _property(draft, *axis).items()}
    if name in PROPERTIES and name != "size":
        return {**(placement_for(name, value) or {})}
    if name == "color":
        return dict.fromkeys(("color", "idle_color", "hover_color"), value) if value else {}
    return {} if value is None else {name: value}
