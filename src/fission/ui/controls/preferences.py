"""The settings that more than one front end offers."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from fission.session.settings import Settings
from fission.ui.text.i18n import LANGUAGES, _, use_language


class Preference(NamedTuple):
    label: str
    value: str
    turn: Callable[[int], None]


def choice(values: Settings, name: str, label: str, options: Mapping[Any, str]) -> Preference:
    def turn(step: int) -> None:
        listed = list(options)
        setattr(values, name, listed[(listed.index(getattr(values, name)) + step) % len(listed)])
        if name == "language":
            use_language(values.language)

    return Preference(label, options[getattr(values, name)], turn)


def switch(values: Settings, name: str, label: str) -> Preference:
    return choice(values, name, label, {True: _("on"), False: _("off")})


def dial(values: Settings, name: str, label: str, span: range, unit: str = "") -> Preference:
    def turn(step: int) -> None:
        setattr(values, name, max(span[0], min(span[-1], getattr(values, name) + step * span.step)))

    return Preference(label, f"{getattr(values, name)}{unit}", turn)


def language(values: Settings) -> Preference:
    return choice(values, "language", _("Language"), {"auto": _("automatic")} | LANGUAGES)


def text_speed(values: Settings) -> Preference:
    speeds = {"slow": _("slow"), "fast": _("fast"), "instant": _("instant")}
    return choice(values, "text_speed", _("Text speed"), speeds)


def skipping(values: Settings) -> Preference:
    return switch(values, "skip_unread", _("Skip unread text"))


def volume(values: Settings) -> Preference:
    return dial(values, "volume", _("Volume"), range(0, 101, 10), "%")
