"""Ways to damage a file."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

NUMBERS = [0, 1, -1, 2, 3, 7, 20, 35, 100, 101, 255, 1000, 10**6, 10**9, -(10**9), 10**15, 2**63, 10**400]
SPELLINGS = [*map(str, NUMBERS), "0.5", "-0.0", "1e-30", "1e99", "1e999", "nan", "inf", "²", "٣", "9" * 5000]
TOKENS = [
    *"\"'\\{}[](),:;=#@%.-/ \t\r\n\0\x1b\u2028\u3000“ß中",
    "",
    "->",
    "{0}",
    "../x",
    "\\ud800",
    "x" * 300,
]
VALUES = [None, True, False, "", " ", "x", "\0", "{0}", "../x", 0.5, 1e308, [], {}, [[]], [0, 0], {"x": 1}]


def _bytes(data: bytes, dice: Random) -> bytes:
    at, width = dice.randint(0, len(data)), dice.randint(1, 4)
    if dice.random() < 0.2:
        return data[:at]
    return data[:at] + dice.choice([b"", dice.randbytes(width), b"\xff" * width]) + data[at + width :]


def _lines(data: bytes, dice: Random) -> bytes:
    lines = data.split(b"\n")
    at, other = dice.randrange(len(lines)), dice.choice(lines)
    lines[at : at + dice.choice([0, 1, 1, 5])] = [other] * dice.choice([0, 0, 1, 1, 2, 50])
    return b"\n".join(lines)


def _swap(pattern: bytes, others: list[str], data: bytes, dice: Random) -> bytes:
    if not (found := list(re.finditer(pattern, data))):
        return data
    old = dice.choice(found)
    new = dice.choice(found)[0] if dice.random() < 0.4 else dice.choice(others).encode()
    return data[: old.start()] + new + data[old.end() :]


def _slots(value: Any) -> Iterator[tuple[Any, Any]]:
    """Every container with each of its keys. A long list offers only its first few."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 6)):
            yield value, key
            yield from _slots(value[key])


def _change(root: Any, dice: Random) -> None:
    if not (slots := list(_slots(root))):
        return
    holder, key = dice.choice(slots)
    old, roll = holder[key], dice.random()
    alike = [each[name] for each, name in slots if type(each[name]) is type(old)]
    if roll < 0.15:
        del holder[key]
    elif roll < 0.25 and isinstance(holder, dict):
        holder[dice.choice([str(dice.choice(slots)[1]), "", "-1", "999"])] = holder.pop(key)
    elif roll < 0.25:
        holder.append(json.loads(json.dumps(old)))
    elif roll < 0.65 and type(old) is int:
        holder[key] = dice.choice([*NUMBERS, old + 1, old - 1, -old])
    elif roll < 0.65 and isinstance(old, str) and "\n" in old:
        holder[key] = mutate(old.encode(errors="replace"), dice).decode(errors="replace")
    else:
        holder[key] = json.loads(json.dumps(dice.choice(alike if roll < 0.8 else VALUES + NUMBERS)))


def _structure(data: bytes, dice: Random) -> bytes:
    """Changes one value of a JSON file, or of a file of JSON lines."""
    with suppress(ValueError):
        root = json.loads(data)
        _change(
            root.get("state") if isinstance(root, dict) and "log" in root and dice.random() < 0.7 else root,
            dice,
        )
        return json.dumps(root, indent=1).encode()
    lines = data.split(b"\n")
    at = dice.choice([0, dice.randrange(len(lines))])
    with suppress(ValueError):
        _change(root := json.loads(lines[at]), dice)
        lines[at] = json.dumps(root).encode()
    return b"\n".join(lines)


_numbers = partial(_swap, rb"-?\d+(?:\.\d+)?", SPELLINGS)
swap_token = partial(_swap, rb'"[^"\n]*"|[\w\x80-\xff]+|\S', TOKENS)
swap_word = partial(_swap, rb"\w+", TOKENS)


def mutate(data: bytes, dice: Random) -> bytes:
    ways = [_bytes, _lines, _numbers, _numbers, swap_token, swap_word] + [_structure] * 14 * data.startswith(
        b"{"
    )
    for _ in range(dice.choice([1, 1, 1, 2, 4])):
        data = dice.choice(ways)(data, dice)
    return data
