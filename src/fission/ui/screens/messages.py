"""Draws the message log."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from fission.session.saves import Note
from fission.ui.screens import palette
from fission.ui.screens.drawing import Line, Span, wrap
from fission.ui.text.narration import manner_of
from fission.ui.text.wording import Tone

_INKS = {
    Tone.DANGER: palette.DANGER,
    Tone.WARNING: palette.WARNING,
    Tone.GOOD: palette.GOOD,
    Tone.ADVICE: palette.ADVICE,
    Tone.AMY: palette.AMY,
    Tone.HEADING: palette.KEY,
    Tone.MINOR: palette.PAST,
}


def ink_of(message_id: str) -> str:
    return _INKS.get(manner_of(message_id).tone, "")


def turn_lines(turn: Iterable[Note], width: int, *, faded: bool = False, times: int = 1) -> list[Line]:
    paragraphs: list[Line] = []
    apart = True
    for note in turn:
        if apart or manner_of(note.type).apart:
            paragraphs.append([])
        apart = manner_of(note.type).apart
        paragraphs[-1].append(Span(note.text + " ", palette.PAST if faded else ink_of(note.type)))
    if times > 1 and paragraphs:
        paragraphs[-1].append(Span(f"(x{times})", palette.PAST))
    return [line for spans in paragraphs for line in wrap(spans, width)]


@lru_cache(maxsize=64)
def _recent_lines(turn: tuple[Note, ...], width: int, faded: bool, times: int) -> list[Line]:
    """The same few turns are drawn at every key."""
    return turn_lines(turn, width, faded=faded, times=times)


def log_lines(newest_first: Iterable[list[Note]], width: int, most: int, bright: int) -> list[Line]:
    """The end of the log, with repeats counted. Only so many turns are `bright`."""
    lines: list[Line] = []
    for age, (turn, repeats) in enumerate(groupby(newest_first)):
        if len(lines) >= most:
            break
        lines[:0] = _recent_lines(tuple(turn), width, age >= bright, sum(1 for _ in repeats))
    return lines[-most:]
