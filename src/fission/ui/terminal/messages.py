"""Draws the message log."""

from collections.abc import Iterable
from itertools import groupby

from fission.storage.saves import Note
from fission.ui.terminal import palette
from fission.ui.terminal.drawing import Line, Span, wrap

_TONES = {
    palette.DANGER: "ambush challenge set_upon struck died low_hp starving wasting amy_starving amy_fading "
    "amy_died amy_dies trouble engaged fell killed suffocated breached siege_lost burst",
    palette.WARNING: "low_sp hungry maze way_blocked escape_failed parted_with scene_gone scene_changed",
    palette.GOOD: "found armed gained victory slain escaped recovered saved fed "
    "full_combo siege_won gold_found bought looted picked_up beaten levelled dungeon_cleared",
    palette.ADVICE: "region landmark trader dusk dawn site tip scan navigator chose nudge try_this",
    palette.AMY: "amy_hungry amy_joins amy_leaves",
    palette.KEY: "middle typed asked",
    palette.PAST: "found_nothing passed_over exits",
}
_INKS = {kind: ink for ink, kinds in _TONES.items() for kind in kinds.split()}
#: These get a line to themselves. The rest of a turn runs on as one paragraph.
_APART = frozenset({"line", "middle", "chose", "tip", "trouble", "typed", "listed", "type_offered"})


def ink_of(kind: str) -> str:
    return _INKS.get(kind, "")


def turn_lines(turn: list[Note], width: int, *, faded: bool = False, times: int = 1) -> list[Line]:
    paragraphs: list[Line] = []
    apart = True
    for note in turn:
        if apart or note.type in _APART:
            paragraphs.append([])
        apart = note.type in _APART
        paragraphs[-1].append(Span(note.text + " ", palette.PAST if faded else ink_of(note.type)))
    if times > 1 and paragraphs:
        paragraphs[-1].append(Span(f"(x{times})", palette.PAST))
    return [line for spans in paragraphs for line in wrap(spans, width)]


def log_lines(newest_first: Iterable[list[Note]], width: int, most: int, bright: int) -> list[Line]:
    """The end of the log, with repeats counted. Only so many turns are `bright`."""
    lines: list[Line] = []
    for age, (turn, repeats) in enumerate(groupby(newest_first)):
        if len(lines) >= most:
            break
        lines[:0] = turn_lines(turn, width, faded=age >= bright, times=sum(1 for _ in repeats))
    return lines[-most:]
