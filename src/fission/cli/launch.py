"""Hands a game to the front end that was asked for."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fission.cli.options import Display
from fission.cli.output import remark, until_pipe_closes, warn
from fission.cli.windows import Windows
from fission.ui.common.i18n import _

if TYPE_CHECKING:
    from fission.storage.replays import Replay
    from fission.storage.sitting import Sitting
    from fission.ui.terminal.shell import Shell
    from fission.ui.window.window import Window


def launch(sitting: "Sitting", display: Display, record: Path | None, *, window: bool = False) -> None:
    if window and (
        display.asked_for_lines or hasattr(sitting.setup, "rules") or sitting.game.mode != "story"
    ):
        raise click.UsageError("--window shows a story by itself, and goes with neither --plain nor --json")
    if record:
        sitting.record_to(record)
    if window:
        from fission.ui.window.story.screen import StoryScreen

        warn(sitting.warnings())
        open_window(display, lambda shown: shown.push(StoryScreen(shown, sitting)), "fission story FILE")
    elif display.form == "terminal":
        from fission.ui.terminal.pages.playing import play

        open_terminal(display, lambda shell: play(shell, sitting))
    else:
        _play_lines(sitting, display)


def watch_replay(replay: "Replay", display: Display) -> None:
    from fission.ui.terminal.pages.watching import ReplayPage

    open_terminal(display, lambda shell: shell.push(ReplayPage(shell, replay)))


def open_terminal(display: Display, first_page: Callable[["Shell"], None]) -> None:
    from fission.ui.terminal.app import run
    from fission.ui.terminal.pages.dialogs import show_problems
    from fission.ui.terminal.shell import Shell

    shell = Shell(display.settings, ascii_only=display.ascii_only)
    shell.windows = Windows(display.settings)
    first_page(shell)
    show_problems(shell, shell.problems())
    status = run(shell)
    remark(shell.farewells)
    if status:
        sys.exit(status)


def open_window(display: Display, begin: Callable[["Window"], None], instead: str) -> None:
    """`instead` is the command to offer where there is no display."""
    from fission.ui.window.window import NoDisplay, Window

    warn(display.settings.problems)
    try:
        window = Window(display.settings)
    except NoDisplay:
        offer = _("There is no display to open a window on. To play in the terminal: {command}")
        remark([offer.format(command=instead)])
        sys.exit(1)
    begin(window)
    window.run()
    remark(window.farewells)


def _play_lines(sitting: "Sitting", display: Display) -> None:
    from fission.ui.common.farewell import farewell
    from fission.ui.common.play import Play
    from fission.ui.plain.console import Console
    from fission.ui.plain.lines import Lines, say
    from fission.ui.plain.protocol import play_json

    warn([*display.settings.problems, *sitting.warnings()])
    with Lines().reading() as lines, until_pipe_closes:
        try:
            if display.form == "json":
                play_json(Play(sitting), lines)
            else:
                Console(Play(sitting), display.settings).run(lines)
        finally:
            sitting.close()
            warn(sitting.troubles)
        if display.form == "plain" and not sitting.troubles:
            say(*farewell(sitting))
