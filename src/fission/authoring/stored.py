"""Checks of the files that the game itself stores."""

import re
from pathlib import Path

from fission.core.problems import BadInput, Report
from fission.modes.descriptor import Format, Summary
from fission.session.progress import read_progress
from fission.session.replays import Replay
from fission.session.restoring import UnopenedSave
from fission.session.session import open_save
from fission.session.settings import looks_like_settings, read_settings


def _check_save(name: str, report: Report) -> Summary:
    try:
        game = open_save(Path(name)).game
    except UnopenedSave as error:
        report.warnings.append(error.offer)
        raise BadInput(*error.causes) from None
    report.warnings += game.warnings
    return {"mode": game.mode.value}


def _is_save(text: str) -> bool:
    """Whether it is JSON, or only numbers as a classic save is."""
    return text.lstrip().startswith("{") or bool(re.fullmatch(r"\s*\d[\s\d.,e+-]*", text))


def _check_replay(name: str, report: Report) -> Summary:
    replay = Replay(Path(name))
    return {"commands": replay.play_through(), "seed": replay.setup.seed}


def _check_settings(name: str, report: Report) -> Summary:
    return {"version": read_settings(Path(name), report).version}


STORED_FORMATS = [
    Format(
        kind="settings",
        check=_check_settings,
        looks_like=looks_like_settings,
        claims=lambda name: Path(name).name.casefold() == "settings.json",
    ),
    Format(kind="save", check=_check_save, suffixes=[".json", ".bak"], looks_like=_is_save),
    Format(kind="replay", check=_check_replay, suffixes=[".replay"]),
    Format(kind="progress", check=lambda name, report: {"version": read_progress(Path(name)).version}),
]
