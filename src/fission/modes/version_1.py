"""Cuts a snapshot down to the fields that release 0.1.0 had, so that a new one breaks none of its replays."""

from collections.abc import Callable
from typing import Any

Trim = Callable[[Any], Any]


def keeping(names: str, **nested: Trim) -> Trim:
    """Of an object, or of each in a list, keep the named fields whole and trim the `nested` ones in turn."""
    trims: dict[str, Trim] = dict.fromkeys(names.split(), lambda value: value) | nested

    def trim(data: Any) -> Any:
        if isinstance(data, list):
            return [trim(each) for each in data]
        return data and {name: trims[name](value) for name, value in data.items() if name in trims}

    return trim


def each_value(trim: Trim) -> Trim:
    return lambda table: {key: trim(value) for key, value in table.items()}


OUTCOME = keeping("result ending health minutes items")
