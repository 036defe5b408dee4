"""What a game says has happened. Front ends put it into words."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict


class Event(Struct, frozen=True):
    """An event that code inspects is a subclass, whose tag is its message id. The rest are `Notice`s."""

    @classmethod
    def tag(cls) -> str:
        return str(cls.__struct_config__.tag)

    @property
    def type(self) -> str:
        """The message id, for finding its words. To tell events apart, match on their classes."""
        return self.tag()

    @property
    def args(self) -> dict[str, Any]:
        return asdict(self)


class Notice(Event, frozen=True):
    """An event that is only ever told."""

    message_id: str
    values: dict[str, Any]

    @property
    def type(self) -> str:
        return self.message_id

    @property
    def args(self) -> dict[str, Any]:
        return self.values


def event(message_id: str, /, **args: str | float) -> Event:
    return Notice(message_id, args)


class UnknownCommand(Event, frozen=True, tag="unknown_command"):
    pass


class Refused(Exception):
    """The command cannot be carried out, and nothing has changed."""

    def __init__(self, reason: str | Event, /, **args: str | float) -> None:
        self.event = Notice(reason, args) if isinstance(reason, str) else reason
        super().__init__(self.event.type)
