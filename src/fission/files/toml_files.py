"""Reads a TOML file of figures into structs, and lists every problem with its line."""

import re
import tomllib
from collections import Counter
from collections.abc import Mapping
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, get_args, get_origin

import msgspec
from msgspec import inspect

from fission.core import codec
from fission.core.problems import Invalid, Message, Report, bad_input, message, suggest
from fission.files.json_files import DEEPEST, too_deep

T = TypeVar("T")
Table = dict[str, Any]

_HEADER = re.compile(r"\s*\[(\[?)([^\]=]*)\]")
_PART = re.compile(r""""[^"\n]*+"|'[^'\n]*+'|[\w-]++""")
_KEY = re.compile(rf"(?:^|[{{,])\s*+((?:(?:{_PART.pattern})\.?)++)\s*=")
#: A comment, or a string of any of the four kinds.
_PROSE = re.compile(
    r"#.*"
    r'|"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
)
_NESTING = re.compile(rf"[\[\]{{}}]|(?:\.[\w \t-]++){{{DEEPEST}}}")
_CURLY = str.maketrans("“”‘’\u3000\xa0", "\"\"''  ")


class TomlFile:
    def __init__(self, text: str, report: Report) -> None:
        self.report = report
        self.table = _parse(text, report.file)
        self._text = text

    @cached_property
    def _lines(self) -> Mapping[tuple[str, ...], int]:
        return _lines_of_keys(self._text)

    def line_of(self, *keys: str) -> int:
        """The line of a key, or of the nearest table around it that the file has."""
        keys = tuple(map(str.casefold, keys))
        return next((self._lines[keys[:n]] for n in range(len(keys), 0, -1) if keys[:n] in self._lines), 1)

    def complain(self, trouble: Message, *keys: str) -> None:
        self.report.error(self.line_of(*keys), keyed(trouble, *keys))

    def build(self, kind: type[T], base: Table | None = None) -> T:
        """The file as a struct. What it leaves out comes from `base`. Raises `BadInput`."""
        built: T = self._value(kind, self.table, base, ())
        self.report.raise_errors()
        return built

    def field(self, kind: type, name: str, raw: object, keys: tuple[str, ...]) -> Any:
        """A value for one field of a struct. Any problem with it is reported under these keys."""
        return self._value(_fields(kind)[name].type, raw, None, keys)

    def _value(self, kind: Any, raw: object, base: Any, keys: tuple[str, ...]) -> Any:
        if type(raw) is kind or (type(raw) is str and _takes_any_text(kind)):
            return raw
        if NoneType in get_args(kind):  # TOML has no null, so None can only come from the base
            return None if raw is None else self._value(get_args(kind)[0], raw, base, keys)
        if _is_struct(kind) or get_origin(kind) is dict:
            if not isinstance(raw, dict):
                return self.complain(message("must be a table of names and values"), *keys)
            if _is_struct(kind):
                return self._struct(kind, raw, base or {}, keys)
            entry = get_args(kind)[1]
            # A table of things adds to the base's. A list of figures, such as a bag, replaces it whole.
            base = (base or {}) if _is_struct(entry) else {}
            return {
                key: self._value(entry, value, base.get(key), (*keys, key))
                for key, value in (base | raw).items()
            }
        if get_origin(kind) is list and _is_struct(entry := get_args(kind)[0]) and isinstance(raw, list):
            return [self._value(entry, each, None, (*keys, str(n))) for n, each in enumerate(raw)]
        if get_origin(kind) is Literal and isinstance(raw, str) and raw.casefold() in get_args(kind):
            return raw.casefold()
        try:
            return codec.load(_whole(raw), kind)
        except msgspec.ValidationError as error:
            cause = error.__cause__
            wrong = message("must be {what}", what=_describe(inspect.type_info(kind)))
            return self.complain(cause.message if isinstance(cause, Invalid) else wrong, *keys)

    def _struct(self, kind: Any, raw: Table, base: Table, keys: tuple[str, ...]) -> Any:
        errors = len(self.report.errors)
        fields, written = _fields(kind), {}
        for key in raw:
            name = key if key in fields else key.casefold()
            if name not in fields or name in written:
                self.complain(suggest(message("there is no such key"), name, fields), *keys, key)
            written[name] = key
        merged = base | {name: raw[key] for name, key in written.items()}
        values = {
            fields[name].name: self._value(fields[name].type, value, base.get(name), (*keys, name))
            for name, value in merged.items()
            if name in fields
        }
        if missing := [name for name, field in fields.items() if field.required and name not in merged]:
            self.complain(message("add the missing {names}", names=", ".join(missing)), *keys)
        if len(self.report.errors) > errors:
            return None
        try:
            return kind(**values)
        except Invalid as error:
            return self.complain(error.message, *keys, *error.keys)


def keyed(trouble: Message, *keys: str) -> Message:
    """A message, after the dotted key that it is about."""
    return message("{key}: {trouble}", key=".".join(keys), trouble=trouble) if keys else trouble


def _check_nesting(text: str, file: str) -> None:
    """Before parsing, because a long dotted key costs the parser the square of its length."""
    bare = _PROSE.sub(lambda prose: "x" + "\n" * prose[0].count("\n"), text)
    depth = 0
    for mark in _NESTING.finditer(bare):
        depth += (mark[0] in "[{") - (mark[0] in "]}")
        if depth > DEEPEST or mark[0].startswith("."):
            raise too_deep(file, bare.count("\n", 0, mark.start()) + 1)


def _parse(text: str, file: str) -> Table:
    try:
        try:
            _check_nesting(text, file)
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            _check_nesting(text := text.translate(_CURLY), file)  # as a word processor or an IME types it
            return tomllib.loads(text)
    except RecursionError:
        raise too_deep(file, 1) from None
    except ValueError as error:
        reason, _, place = str(error).partition(" (at ")
        line = int(found[0]) if (found := re.search(r"\d+", place)) else text.rstrip().count("\n") + 1
        raise bad_input(file, line, message("this is not valid TOML: {reason}", reason=reason)) from None


def _lines_of_keys(text: str) -> Mapping[tuple[str, ...], int]:
    """Keys are folded, and each table of a list is under its number from 0."""
    lines: dict[tuple[str, ...], int] = {}
    counts: Counter[tuple[str, ...]] = Counter()
    table: tuple[str, ...] = ()
    for number, line in enumerate(text.split("\n"), 1):
        if header := _HEADER.match(line):
            table = _dotted(header[2])
            counts.update([table] if header[1] else [])
            table = (*table, str(counts[table] - 1)) if header[1] else table
            paths = [table]
        else:
            keys = [_dotted(key) for key in _KEY.findall(line.partition(" #")[0][:1000])]
            paths = [(*table, *keys[0], *inner) for inner in [(), *keys[1:]]] if keys else []
        for path in paths:
            for length in range(1, min(len(path), 8) + 1):
                lines.setdefault(path[:length], number)
    return lines


def _dotted(key: str) -> tuple[str, ...]:
    return tuple(part.strip("\"'").casefold() for part in _PART.findall(key))


@cache
def _fields(kind: Any) -> dict[str, msgspec.structs.FieldInfo]:
    """By the keys that a file has for them."""
    return {field.encode_name: field for field in msgspec.structs.fields(kind)}


@cache
def _takes_any_text(kind: Any) -> bool:
    return isinstance(kind, UnionType) and str in get_args(kind)


def _is_struct(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, msgspec.Struct)


def _whole(raw: object) -> object:
    """25.0 is a whole number too."""
    return int(raw) if isinstance(raw, float) and raw.is_integer() else raw


def _describe(kind: inspect.Type) -> Message:
    match kind:
        case inspect.IntType(ge=int(low), le=int(high)):
            return message("a whole number from {low} to {high}", low=low, high=high)
        case inspect.BoolType():
            return message("true or false")
        case inspect.StrType(max_length=1):
            return message("one character in quotes")
        case inspect.StrType(pattern=str()):
            return message('a colour such as "#ff8800"')
        case inspect.LiteralType(values=values):
            return message("one of {values}", values=", ".join(map(str, values)))
        case inspect.ListType(item_type=inspect.StructType()):
            return message("a list of tables, each under a heading in [[double brackets]]")
        case inspect.ListType(item_type=inspect.CustomType(), max_length=int(most)):
            return message("a list in [brackets] of 1 to {most} phrases in quotes", most=most)
        case inspect.ListType(item_type=inspect.CustomType()):
            return message("a list in [brackets], each {what}", what=message("text in quotes"))
        case inspect.ListType(item_type=item):
            return message("a list in [brackets], each {what}", what=_describe(item))
        case inspect.TupleType(item_types=(first, _, _)):
            return message("three figures such as [1, 2, 3], each {what}", what=_describe(first))
        case inspect.UnionType(types=[first, second]):
            return message("{first}, or {second}", first=_describe(first), second=_describe(second))
        case inspect.DictType():
            return message("a table of names and values")
        case inspect.StrType(max_length=None):
            return message("text in quotes")
        case inspect.StrType(max_length=int(longest)):
            return message("text in quotes, of 1 to {longest} characters", longest=longest)
        case inspect.TupleType(item_types=(first, _)):
            return message("a pair such as [1, 2], each {what}", what=_describe(first))
    return message("of another type")
