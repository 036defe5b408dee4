"""Turns typed state into plain JSON data and back, checking it on the way in."""

from hashlib import sha256
from typing import Any, ClassVar, Self, TypeVar

import msgspec

from fission.core.problems import Invalid, message

T = TypeVar("T")


def encode(value: object) -> bytes:
    """`value` as JSON. Types that msgspec does not know provide `to_data`."""
    return msgspec.json.encode(value, enc_hook=lambda custom: custom.to_data())


def encode_lines(*values: object) -> bytes:
    """Each value as JSON, on a line of its own."""
    return b"".join(encode(value) + b"\n" for value in values)


def dump(value: object) -> Any:
    """A copy of `value`, exactly as it would come back from a file."""
    return msgspec.json.decode(encode(value))


def load(data: object, kind: type[T]) -> T:
    """The reverse of `dump`, through `from_data`. Raises `msgspec.ValidationError`."""
    return msgspec.convert(data, kind, str_keys=True, dec_hook=lambda custom, raw: custom.from_data(raw))


class Fixed(int):
    """A figure that people write with decimals and the rules count in whole parts."""

    PARTS: ClassVar[int]
    LOW: ClassVar[int] = 0
    HIGH: ClassVar[int] = 100

    @classmethod
    def from_data(cls, raw: object) -> Self:
        if isinstance(raw, int | float) and not isinstance(raw, bool) and cls.LOW <= raw <= cls.HIGH:
            parts = round(raw * cls.PARTS)
            if abs(parts - raw * cls.PARTS) < 1e-6:
                return cls(parts)
        raise Invalid(
            message(
                "must be a number from {low} to {high}, in steps of {step}",
                low=cls.LOW,
                high=cls.HIGH,
                step=1 / cls.PARTS,
            )
        )

    def to_data(self) -> float:
        return self / self.PARTS


class Chance(Fixed):
    """Written as a percentage."""

    PARTS = 100


def digest(data: object) -> str:
    return sha256(msgspec.json.encode(data, order="sorted")).hexdigest()[:32]
