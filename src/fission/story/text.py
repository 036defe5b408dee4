"""The text of a `.rpy` script: `[values]` to fill in, and `{tags}` that style and pace it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple, Self

from msgspec import Struct, convert
from msgspec.structs import replace

from fission.core.expressions import Expression, parse_expression
from fission.core.problems import Invalid, Message, message
from fission.core.text import Composed, printable
from fission.core.values import Value

_FIELD = r"\[(?P<field>(?:[^\[\]]|\[[^\[\]]*+\])++)\]"
_MARK = re.compile(rf"\[\[|\{{\{{|%%|{_FIELD}|\{{(?P<tag>[^{{}}]*+)\}}")
_FIELDS = re.compile(rf"\[\[|{_FIELD}")
_FIELD_PARTS = re.compile(
    r"(?s)(.*?)(?:!([a-z]+))?(?::([<>^+0]{0,2}\d{0,2},?(?:\.\d)?[dfs%]?))?(?:!([a-z]+))?"
)
_CASES: dict[str, Callable[[str], str]] = {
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
TAGS = frozenset([*_SWITCHES, "plain", "color", "size", "cps", "w", "p", "nw", "fast", "done"])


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


def styled(text: str, translate: Callable[[str], str] = str) -> Styled:
    if isinstance(text, Text) and text.sources:
        return _styled("".join(map(translate, text.sources)), text.values, translate)
    return Styled(translate(str(text)))


def colour_of(written: str) -> str:
    """As `#rrggbb`, or nothing if it is no colour."""
    if not (found := _COLOUR.fullmatch(written.strip())):
        return ""
    digits = found[1] if len(found[1]) > 4 else "".join(2 * digit for digit in found[1])
    return "#" + digits[:6].lower()


def legible(colour: str) -> str:
    """Our text stands on a dark ground, so a colour that was chosen for a light one is lightened."""
    levels = bytes.fromhex(colour[1:])
    lack = max(0, _DARKEST - sum(map(mul, levels, (0.3, 0.59, 0.11)))) / 255
    return colour and "#" + bytes(round(level + (255 - level) * lack) for level in levels).hex()


class Placeholder(NamedTuple):
    """What stands between square brackets, as in `[score:.1f]` or `[name!u]`."""

    written: str
    expression: Expression
    layout: str

    def shown(self, value: Value) -> str:
        """A value as this placeholder formats it. Raises `Invalid`."""
        try:
            return printable(format(value, self.layout))
        except (TypeError, ValueError):
            raise Invalid(message("the value does not fit [{field}]", field=self.written[:40])) from None


def no_value(written: str) -> Message:
    return message("[{name}] has no value, and is shown as it is; write [[ for a bracket", name=written[:40])


def written_fields(source: str) -> list[str]:
    return [field for field in _FIELDS.findall(source) if field] if "[" in source else []


@lru_cache(maxsize=1024)
def field_of(written: str) -> Placeholder:
    """Parse what stands between square brackets in a text. Raises `Invalid`."""
    code, _flags, layout = _split(written)
    return Placeholder(written, parse_expression(code), layout)


def _split(field: str) -> tuple[str, str, str]:
    parts = _FIELD_PARTS.fullmatch(field)
    assert parts
    return parts[1], parts[2] or parts[4] or "", parts[3] or ""


def tags_in(source: str) -> list[str]:
    tags = (mark["tag"] for mark in _MARK.finditer(source))
    return [tag.partition("=")[0].strip("/ ") for tag in tags if tag and not tag.startswith("#")]


def _value(mark: re.Match[str], values: Mapping[str, str], translate: Callable[[str], str]) -> str:
    """A value is never searched for marks, so a name that a reader typed stays text."""
    if (field := mark["field"]) not in values:
        return mark[0] if field else mark[0][0]
    flags = _split(field)[1]
    value = translate(values[field]) if "t" in flags else values[field]
    for flag in flags:
        value = _CASES.get(flag, str)(value)
    return value


def _styled(source: str, values: Mapping[str, str], translate: Callable[[str], str]) -> Styled:
    source = source.partition("{done}")[0]
    if not _MARK.search(source):
        return Styled(source)
    text, end, start, hurried = "", 0, 0, False
    styles, opened = [(0, PLAIN)], list[tuple[str, Style]]()
    waits: list[tuple[int, float | None]] = []
    for mark in _MARK.finditer(source):
        text, end = text + source[end : mark.start()], mark.end()
        if mark["tag"] is None:
            text += _value(mark, values, translate)
            continue
        name, _, argument = _FIELDS.sub(lambda inner: _value(inner, values, str), mark["tag"]).partition("=")
        name, style = name.strip(), styles[-1][1]
        if name in ("w", "p") or (name == "nw" and argument):
            amount = _AMOUNT.fullmatch(argument.strip())
            waits.append((len(text), float(amount[2]) if amount else None))
            text += "\n" if name == "p" else ""
        if name == "nw":
            hurried = True
        elif name == "fast":
            start, hurried, waits = len(text), False, []
        elif opened and name == f"/{opened[-1][0]}":
            styles.append((len(text), opened.pop()[1]))
        elif changed := _restyled(style, name, argument.strip()):
            opened.append((name, style))
            styles.append((len(text), changed))
    return Styled(text + source[end:], styles, waits, start, hurried)


def _restyled(style: Style, tag: str, argument: str) -> Style | None:
    amount = _AMOUNT.fullmatch(argument)
    sign, number = (amount[1], float(amount[2])) if amount else ("*", 1.0)
    match tag:
        case "plain":
            return Style(colour=style.colour, scale=style.scale, cps=style.cps)
        case "color":
            return replace(style, colour=legible(colour_of(argument)) or style.colour)
        case "size":
            share = number / _USUAL_SIZE
            scale = {"*": style.scale * number, "+": style.scale + share, "-": style.scale - share}
            return replace(style, scale=max(0.5, min(1.5, scale.get(sign, share))))
        case "cps":
            return replace(style, cps=-number if sign == "*" else number or 10_000)
    return replace(style, **{_SWITCHES[tag]: True}) if tag in _SWITCHES else None
