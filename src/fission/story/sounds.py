"""The sounds of a `.rpy` story: the part of a file that is meant, and orders that are worked out in play."""

import re

from msgspec.structs import replace

from fission.core.expressions import Expression
from fission.core.problems import Invalid, message
from fission.core.sounds import Part
from fission.core.values import Value
from fission.story.displayables import file_key
from fission.story.script import Asset, Script
from fission.story.stage import Transition
from fission.story.statements import LONGEST_WAIT, NamedSound, Pause, Play, Sounding, Sustain
from fission.story.store import Store

_MOST_SOUNDS = 200
_PART = re.compile(r"<([^>]*)>(.*)", re.DOTALL)
_FIGURE = re.compile(r"\b(from|to|loop|silence|volume)\s+(\d{1,5}(?:\.\d*)?|\.\d+)")


def parted(written: str) -> tuple[str, Part]:
    """A sound's name, and the part of it to play. Silence has no name."""
    if not (found := _PART.fullmatch(written)):
        return written, Part()
    given = {word: float(figure) for word, figure in _FIGURE.findall(found[1])}
    if "silence" in given:
        return "", Part(end=min(LONGEST_WAIT, given["silence"]))
    start = given.get("from", 0)
    return found[2], Part(start, given.get("to"), given.get("loop", start), min(1, given.get("volume", 1)))


def sound_of(script: Script, name: str) -> Asset | None:
    return script.sounds.get(name) or script.sounds.get(file_key(name))


def worked_out(statement: Sounding | Pause, script: Script, store: Store) -> Play | Transition:
    """What a statement orders, with the values of now. Raises `Invalid`."""
    if isinstance(statement, Pause):
        length = store.value(statement.length)
        return Transition("pause", None if length is None else _amount(length))
    order = statement.order
    for option, expression in statement.options:
        if (value := store.value(expression)) is not None:
            order = with_option(order, option, value)
    sounds = [name for each in statement.files for name in _names(each, script, store)]
    if statement.files and not sounds:  # `play music None` leaves the channel alone
        return Sustain(order.channel, queued=True)
    return replace(order, sounds=tuple(sounds[:_MOST_SOUNDS]))


def with_option(order: Play, option: str, value: Value) -> Play:
    """An order with the value that a clause such as `fadein` gives. Raises `Invalid`."""
    match option:
        case "channel":
            return replace(order, channel=str(value)[:60])
        case "loop":
            return replace(order, loop=bool(value))
        case "fadein":
            return replace(order, fade_in=_amount(value))
        case "fadeout":
            return replace(order, fade_out=_amount(value))
    return replace(order, volume=min(1, _amount(value)))


def _amount(value: Value) -> float:
    if not isinstance(value, int | float):
        raise Invalid(message("a number is needed here"))
    return float(max(0, min(LONGEST_WAIT, value)))


def _names(given: str | NamedSound | Expression, script: Script, store: Store) -> list[str]:
    value: Value = given
    if isinstance(given, NamedSound):
        name = given.name
        value = store.setting(
            f"audio.{name}", name if script.sounds[name].path else store.setting(name, name)
        )
    elif isinstance(given, Expression):
        value = store.value(given)
    values = value if isinstance(value, list | tuple) else [value]
    return [str(each) for each in values[:_MOST_SOUNDS] if isinstance(each, str)]
