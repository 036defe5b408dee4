"""The text of a `.rpy` script: `[values]` to fill in, and `{tags}` that style and pace it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from operator import mul
from typing import NamedTuple, Self

from msgspec import Struct, convert
from msgspec.structs import replace

from fission.core.expressions import Expression
from fission.core.problems import Invalid, Message, message
from fission.core.text import Composed, printable
from fission.core.values import Value
from fission.story.python.syntax import parse_expression
from fission.story.python.typed import MASKS
from fission.story.python.typed import masked as masked
from fission.story.python.typed import unmasked as unmasked

_QUOTED = "'[^']{0,200}+'" + '|"[^"]{0,200}+"'
_PLAIN = rf"{_QUOTED}|[^\[\]]"
_FIELD = rf"\[(?P<field>(?:{_PLAIN}|\[(?:{_PLAIN}|\[(?:{_PLAIN}){{0,99}}+\]){{0,99}}+\]){{1,300}}+)\]"
_OLD_FIELD = r"%\((?P<name>[^\W\d]\w*+)\)(?P<layout>[-+ 0#]{0,3}\d{0,2}(?:\.\d\d?)?[srdifgexX])"
_FIELDS = re.compile(rf"\[\[|%%|{_FIELD}|{_OLD_FIELD}")
_TAG = re.compile(r"\{\{|\{(?P<tag>[^{}]*+)\}")
_PIECE = re.compile(rf"{_QUOTED}|!=|.", re.DOTALL)
_ENDING = re.compile(r"(?s)(?:!([rstiqulcf!]+))?(?::(.*?))??(?:!([rstiqulcf!]+))?")
_WIDEST = 200
#: In one text, with those that `!i` finds in values.
MOST_FIELDS = 100
LONGEST_TEXT = 100_000
_CASES: dict[str, Callable[[str], str]] = {
    "q": lambda text: text.replace("{", MASKS["{"]),
    "u": str.upper,
    "l": str.lower,
    "c": lambda text: text[:1].upper() + text[1:],
}
_AMOUNT = re.compile(r"([-+*]?)(\d{1,4}(?:\.\d*)?|\.\d+)")
_COLOUR = re.compile(r"#?([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)
_SWITCHES = {"b": "bold", "i": "italic", "u": "underlined", "s": "struck"}
#: The size of dialogue in Ren'Py, against which `{size}` is measured.
_USUAL_SIZE = 28
_DARKEST = 100
TAGS = frozenset(
    [*_SWITCHES, "plain", "color", "size", "cps", "w", "p", "nw", "fast", "done", "alt", "noalt"]
)


class Style(Struct, frozen=True):
    bold: bool = False
    italic: bool = False
    underlined: bool = False
    struck: bool = False
    colour: str = ""  # such as `#ff8800`
    scale: float = 1
    cps: float = 0  # letters a second. Zero is the reader's own speed, and below zero is a multiple of it


PLAIN = Style()


class Styled(NamedTuple):
    """A text as it is shown. Places in it are counted in letters."""

    text: str
    styles: Sequence[tuple[int, Style]] = ((0, PLAIN),)  # each with the place from which it holds
    waits: Sequence[tuple[int, float | None]] = ()  # for so many seconds, or else for the reader
    start: int = 0  # what comes before it is shown at once
    hurried: bool = False  # the next line follows unasked

    def runs(self, start: int, end: int) -> Iterator[tuple[str, Style]]:
        ends = [*(place for place, _ in self.styles[1:]), end]
        for (place, style), until in zip(self.styles, ends, strict=True):
            if run := self.text[max(start, place) : min(end, until)]:
                yield run, style


class Text(Composed):
    """Plain words, which remember the marked-up sources and the values that they were made from.

    So they can be made again from a translation. Without sources, they are the author's words as written.
    """

    sources: Sequence[str] = ()
    values: Mapping[str, str] = {}

    @classmethod
    def filled(cls, sources: Sequence[str], values: Mapping[str, str]) -> Self:
        text = cls(_styled("".join(sources), values, str).text)
        text.sources, text.values = sources, values
        return text

    def remade(self, translate: Callable[[str], str]) -> str:
        return styled(self, translate).text

    def to_data(self) -> object:
        return [self.sources, self.values] if self.sources else str(self)

    @classmethod
    def from_data(cls, raw: object) -> Self:
        if isinstance(raw, str):
            return cls(raw)
        return cls.filled(*convert(raw, tuple[tuple[str, ...], dict[str, str]]))


def styled(text: str, translate: Callable[[str], str] = str, size: float = 0) -> Styled:
    """With the `size` that its author sets it in, its colours and sizes are not fitted to our box."""
    if isinstance(text, Text) and text.sources:
        return _styled("".join(map(translate, text.sources)), text.values, translate, size)
    return Styled(translate(str(text)))


def colour_of(written: str) -> str:
    """As `#rrggbb`, or nothing if it is no colour."""
    if not (found := _COLOUR.fullmatch(written.strip())):
        return ""
    digits = found[1] if len(found[1]) > 4 else "".join(2 * digit for digit in found[1])
    return "#" + digits[:6].lower()


@lru_cache(maxsize=256)
def legible(colour: str) -> str:
    """Our text stands on a dark ground, so a colour that was chosen for a light one is lightened."""
    levels = bytes.fromhex(colour[1:])
    lack = max(0, _DARKEST - sum(map(mul, levels, (0.3, 0.59, 0.11)))) / 255
    return colour and "#" + bytes(round(level + (255 - level) * lack) for level in levels).hex()


class Placeholder(NamedTuple):
    """What stands between square brackets, as in `[score:.1f]` or `[name!u]`, or else `%(name)s`."""

    written: str
    expression: Expression
    flags: str
    layout: str

    def shown(self, value: Value) -> str:
        """A value as a `Text` keeps it, which obeys the flags as it is translated. Raises `Invalid`."""
        is_text = isinstance(value, str | list | tuple)  # the braces of a dictionary or a set are no tags
        try:
            if _is_too_wide(self.layout):
                raise ValueError
            if self.written.startswith("%("):
                text = self.layout % (value,)
            else:
                value = repr(value) if "r" in self.flags else str(value) if "s" in self.flags else value
                text = format(value, self.layout)
                text = str(value) if isinstance(value, str) and self.flags else text
        except (TypeError, ValueError, OverflowError):
            raise Invalid(message("the value does not fit [{field}]", field=self.written[:40])) from None
        return printable_lines(text if is_text else _CASES["q"](text))


def printable_lines(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def no_value(written: str) -> Message:
    return message("[{name}] has no value, and is shown as it is; write [[ for a bracket", name=written[:40])


def written_fields(source: str) -> list[str]:
    if "[" not in source and "%(" not in source:
        return []
    return [_written(mark) for mark in _FIELDS.finditer(source) if mark.lastgroup]


def has_call(source: str) -> bool:
    return "(" in source and any("(" in each.removeprefix("%(") for each in written_fields(source))


def _written(mark: re.Match[str]) -> str:
    return mark["field"] or mark[0]


@lru_cache(maxsize=1024)
def field_of(written: str) -> Placeholder:
    """Parse one of a text's `written_fields`. Raises `Invalid`."""
    parts = field_parts(written)
    return Placeholder(written, parse_expression(parts.code), parts.flags, parts.layout)


class FieldParts(NamedTuple):
    code: str
    flags: str = ""
    layout: str = ""
    label: str = ""  # `[gold=]` shows its own code first


@lru_cache(maxsize=1024)
def field_parts(written: str) -> FieldParts:
    if (old := _FIELDS.fullmatch(written)) and old["name"]:
        return FieldParts(old["name"], "q", "%" + old["layout"])
    code, flags, layout, depth = written, "", "", 0
    for piece in _PIECE.finditer(written):
        depth += (piece[0] in ("(", "[", "{")) - (piece[0] in (")", "]", "}"))
        if not depth and piece[0] in ("!", ":") and (ending := _ENDING.fullmatch(written, piece.start())):
            code, flags, layout = written[: piece.start()], ending[1] or ending[3] or "", ending[2] or ""
            break
    if code.rstrip().endswith("="):
        return FieldParts(code.rstrip()[:-1], flags if code != written else "r", layout, code)
    return FieldParts(code, flags, layout)


def tags_in(source: str) -> list[str]:
    tags = (mark["tag"] for mark in _TAG.finditer(_FIELDS.sub("", source)))
    return [tag.partition("=")[0].strip("/ ") for tag in tags if tag and not tag.startswith("#")]


def substituted(
    source: str,
    values: Mapping[str, str],
    translate: Callable[[str], str] = str,
    made: dict[str, str] | None = None,
) -> str:
    """A text with its values filled in, and its tags still in it. Each value is `made` once."""
    room, made, uses = LONGEST_TEXT, {} if made is None else made, dict[str, int]()

    def value_of(mark: re.Match[str]) -> str:
        nonlocal room
        if (written := _written(mark)) not in values:
            return mark[0] if mark.lastgroup else mark[0][0]
        uses[written] = uses.get(written, 0) + 1
        key = key if (key := _again(written, uses[written])) in values else written
        if key not in made:
            made[key] = ""  # for a value that names itself
            made[key] = _converted(written, values[key], values, translate, made)
        room -= len(made[key])
        return made[key] if room >= 0 else ""

    return _FIELDS.sub(value_of, source) if "[" in source or "%" in source else source


def filled_in(sources: Sequence[str], shown: Callable[[Placeholder], str | None]) -> Text:
    """A text, given what each of its fields shows, if anything. Raises `Invalid`."""
    values: dict[str, str] = {}
    fields, length = written_fields("".join(sources)), sum(map(len, sources))
    repeats, uses = len(fields) if has_call("".join(sources)) else 0, dict[str, int]()
    for place, written in enumerate(fields):  # which grow by those that `!i` finds
        uses[written] = uses.get(written, 0) + 1
        key = _again(written, uses[written]) if written in values and place < repeats else written
        if key not in values and (field := _field_if_any(written)) and (value := shown(field)) is not None:
            values[key] = value
            fields += written_fields(value) if "i" in field.flags and len(values) < MOST_FIELDS else ()
        if (length := length + len(values.get(key, ""))) > LONGEST_TEXT:
            raise Invalid(message("the limit is {limit} characters a line", limit=LONGEST_TEXT))
    return Text.filled(tuple(filter(None, sources)), values)


def _again(written: str, use: int) -> str:
    """The key of a field's second or later value, in a text that calls something."""
    return f"{use}]{written}"


@lru_cache(maxsize=1024)
def _field_if_any(written: str) -> Placeholder | None:
    with suppress(Invalid):
        return field_of(written)
    return None


def _converted(
    written: str, value: str, values: Mapping[str, str], translate: Callable[[str], str], made: dict[str, str]
) -> str:
    _code, flags, layout, label = field_parts(written)
    value = translate(value) if "t" in flags else value
    if "i" in flags and len(made) <= MOST_FIELDS:
        value = substituted(value, values, translate, made)
    for flag, convert_case in _CASES.items():
        value = convert_case(value) if flag in flags else value
    if flags and layout and not _is_too_wide(layout):
        with suppress(ValueError):  # a number's layout, which it already has
            value = format(value, layout)
    return label + value


def _is_too_wide(layout: str) -> bool:
    return any(int(figure[:9]) > _WIDEST for figure in re.findall(r"\d+", layout))


def _styled(
    source: str, values: Mapping[str, str], translate: Callable[[str], str], size: float = 0
) -> Styled:
    source = substituted(source, values, translate)
    if "{" not in source:
        return Styled(unmasked(source))
    text, end, start, hurried, hidden = "", 0, 0, False, False
    styles, opened = [(0, PLAIN)], list[tuple[str, Style]]()
    waits: list[tuple[int, float | None]] = []
    for mark in _TAG.finditer(source):
        text, end = text + ("" if hidden else source[end : mark.start()]), mark.end()
        if mark["tag"] is None:
            text += "{"
            continue
        name, _, argument = mark["tag"].partition("=")
        name, style = name.strip(), styles[-1][1]
        if name == "done":
            end = len(source)
            break
        if name in ("w", "p") or (name == "nw" and argument):
            amount = _AMOUNT.fullmatch(argument.strip())
            waits.append((len(text), float(amount[2]) if amount else None))
            text += "\n" if name == "p" else ""
        if name == "nw":
            hurried = True
        elif name in ("alt", "/alt"):  # which is only for a voice that reads the screen
            hidden = name == "alt"
        elif name == "fast":
            start, hurried, waits = len(text), False, []
        elif opened and name == f"/{opened[-1][0]}":
            styles.append((len(text), opened.pop()[1]))
        elif changed := _restyled(style, name, argument.strip(), size):
            opened.append((name, style))
            styles.append((len(text), changed))
    return Styled(unmasked(text + source[end:]), styles, waits, start, hurried)


def _restyled(style: Style, tag: str, argument: str, size: float) -> Style | None:
    amount = _AMOUNT.fullmatch(argument)
    sign, number = (amount[1], float(amount[2])) if amount else ("*", 1.0)
    match tag:
        case "plain":
            return Style(colour=style.colour, scale=style.scale, cps=style.cps)
        case "color":
            return replace(style, colour=(str if size else legible)(colour_of(argument)) or style.colour)
        case "size":
            share = number / (size or _USUAL_SIZE)
            scale = {"*": style.scale * number, "+": style.scale + share, "-": style.scale - share}
            least, most = (0.2, 6) if size else (0.5, 1.5)
            return replace(style, scale=max(least, min(most, scale.get(sign, share))))
        case "cps":
            return replace(style, cps=-number if sign == "*" else number or 10_000)
    return replace(style, **{_SWITCHES[tag]: True}) if tag in _SWITCHES else None
