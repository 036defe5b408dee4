"""Reads the statements and calls for sound, and pauses. These functions raise `Invalid`."""

import ast
import re

from fission.core.expressions import Expression, dotted, parse_tree
from fission.story.rpy import looks
from fission.story.rpy.draft import Draft, arguments, expected, number_of, text_in
from fission.story.rpy.staging import clauses
from fission.story.script import Asset
from fission.story.sounds import parted, with_option
from fission.story.stage import Transition
from fission.story.statements import NamedSound, Pause, Play, Sounding, Sustain

_CLAUSES = ("fadein", "fadeout", "volume", "loop", "noloop", "if_changed", "channel")
_OPTIONS = ("channel", "loop", "fadein", "fadeout", "volume", "relative_volume")
#: The calls, each with its usual channel and the names of its arguments.
_CALLS = {
    "renpy.music.play": ("music", "filenames channel loop fadeout synchro_start fadein"),
    "renpy.music.queue": ("music", "filenames channel loop clear_queue fadein"),
    "renpy.music.stop": ("music", "channel fadeout"),
    "renpy.sound.play": ("sound", "filename channel fadeout fadein tight loop"),
    "renpy.sound.queue": ("sound", "filename channel clear_queue fadein tight loop"),
    "renpy.sound.stop": ("sound", "channel fadeout"),
    "renpy.play": ("audio", "filename channel"),
    "voice": ("voice", "filename"),
}


def add_pause(draft: Draft, length: ast.expr | None, *, hard: bool = False) -> None:
    if length and number_of(length) is None:
        draft.add(Pause(draft.expression(length), hard))
    else:
        draft.add(Transition("pause", looks.seconds_of(length) if length else None, hard=hard))


def read_sound(draft: Draft, keyword: str, code: str) -> None:
    """`play`, `queue`, `stop` or `voice`."""
    channel = "voice" if keyword == "voice" else re.split(r"\W", code, maxsplit=1)[0]
    given = clauses(code if keyword == "voice" else code.removeprefix(channel), _CLAUSES)
    if keyword == "voice" and given[""] == "sustain":
        return draft.add(Sustain("voice", queued=True))
    if not channel.isidentifier() or (keyword == "stop") == bool(given[""]):
        raise expected("stop music fadeout 1" if keyword == "stop" else f'{keyword} music "FILE" fadein 1')
    options = {name: parse_tree(value or "True") for name, value in given.items() if name}
    if "noloop" in options:
        options["loop"] = ast.Constant(False)
    files = _files(draft, parse_tree(given[""]), by_name=True) if given[""] else []
    return draft.add(_sounding(draft, Play(channel, queued=keyword == "queue"), files, options))


def read_sound_call(draft: Draft, name: str, call: ast.Call) -> bool:
    """Returns False for a call that is not about sound."""
    if name == "voice_sustain":
        draft.add(Sustain("voice", queued=True))
    elif sounding := sounding_of(draft, name, call):
        draft.add(sounding)
    return name in _CALLS or name == "voice_sustain"


def sounding_of(draft: Draft, name: str, call: ast.Call) -> Sounding | None:
    if name not in _CALLS:
        return None
    channel, parameters = _CALLS[name]
    given = arguments(call, *parameters.split())
    files = given.get("filenames") or given.get("filename")
    order = Play(channel, queued=name.endswith("queue"))
    return _sounding(draft, order, _files(draft, files, by_name=False) if files else [], given)


def _files(draft: Draft, files: ast.expr, *, by_name: bool) -> list[str | NamedSound | Expression]:
    """Statements, unlike calls, may name a file in `audio/` without a prefix."""
    found: list[str | NamedSound | Expression] = []
    for node in files.elts if isinstance(files, ast.List | ast.Tuple) else [files]:
        name = dotted(node)
        is_named = name.startswith("audio.") or (by_name and name.isidentifier())
        name = name.removeprefix("audio.")
        if (written := draft.audio.get(name) if is_named else text_in(node)) is not None:
            found.append(written)
            name = parted(written)[0]
        elif is_named:
            found.append(NamedSound(name))
        else:
            found.append(draft.expression(node))
            continue
        if name:
            draft.script.sounds.setdefault(name, Asset(name, draft.line))
    return found


def _sounding(
    draft: Draft, order: Play, files: list[str | NamedSound | Expression], given: dict[str, ast.expr]
) -> Sounding:
    channel = text_in(given.get("channel")) or order.channel
    order = with_option(order, "loop", draft.channels.get(channel, channel == "music"))
    later = []
    for option in filter(given.__contains__, _OPTIONS):
        if not isinstance(node := given[option], ast.Constant):
            later.append((option, draft.expression(node)))
        elif node.value is not None:
            order = with_option(order, option, node.value)
    return Sounding(order, tuple(files), tuple(later))
