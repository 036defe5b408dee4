"""Hands a game to the front end that was asked for. A project gets its own saves and its own title screen."""

import gc
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from fission.cli.options import Display
from fission.cli.output import remark, until_pipe_closes, warn
from fission.cli.windows import Windows
from fission.core.modes import Mode
from fission.files.folders import Owner, save_owner
from fission.files.garbage import gc_paused
from fission.files.stored import untold_problems
from fission.ui.plain.lines import Lines, say
from fission.ui.text.i18n import _, explain

if TYPE_CHECKING:
    from fission.modes.story.scripts import ScriptSource
    from fission.modes.story.setup import ScriptSetup
    from fission.session.session import Session
    from fission.ui.screens.shell import Shell
    from fission.ui.window.window import Window


def launch(session: "Session", display: Display, *, window: bool = False) -> None:
    if window:
        from fission.ui.window.modes import OPENERS

        if display.asked_for_lines or session.game.MODE not in OPENERS:
            raise click.UsageError("--window shows a story or a siege by itself, without --plain or --json")
    if display.record:
        session.record_to(display.record)
    if window:
        warn(session.game.warnings)
        open_window(display, lambda shown: OPENERS[session.game.MODE](shown, session), "fission story FILE")
    elif display.form == "terminal":
        from fission.ui.screens.pages.playing import play

        open_terminal(display, lambda shell: play(shell, session))
    else:
        _play_lines(session, display)


def open_terminal(display: Display, first_page: Callable[["Shell"], None]) -> None:
    with gc_paused():
        from fission.ui.screens.pages.dialogs import show_problems
        from fission.ui.screens.shell import Shell
        from fission.ui.terminal.app import run

        shell = Shell(display.settings, ascii_only=display.ascii_only)
        shell.windows = Windows(display.settings)
        first_page(shell)
        gc.freeze()  # or a search of all these modules for garbage would now and then hold up a key
    show_problems(shell, [*shell.problems(), *untold_problems()])
    status = run(shell)
    remark([*shell.copied, *shell.exit_messages])
    if status:
        sys.exit(status)


def open_window(display: Display, begin: Callable[["Window"], None], instead: str) -> None:
    """`instead` is the command to offer where there is no display."""
    from fission.ui.window.menus import notice
    from fission.ui.window.window import NoDisplay, Window

    try:
        window = Window(display.settings)
    except NoDisplay:
        offer = _("There is no display to open a window on. To play in the terminal: {command}")
        remark([offer.format(command=instead)])
        sys.exit(1)
    begin(window)
    if problems := [*display.settings.problems, *untold_problems()]:
        notice(window, " ".join(map(explain, problems)))
    window.run()
    remark(window.exit_messages)


def _warning_between(lines: Iterable[str]) -> Iterator[str]:
    """Pass commands on, and after each tell standard error of any stored file that could not be used."""
    for line in lines:
        yield line
        warn(untold_problems())


def _play_lines(session: "Session", display: Display) -> None:
    from fission.ui.plain.console import Console
    from fission.ui.plain.protocol import play_json
    from fission.ui.text.exit_message import exit_message

    warn([*display.settings.problems, *untold_problems(), *session.game.warnings])
    with Lines(session.idle).reading() as lines, until_pipe_closes:
        try:
            if display.form == "json":
                play_json(session, _warning_between(lines))
            else:
                Console(session, display.settings).run(lines)
        finally:
            session.close()
            warn(session.troubles)
        if display.form == "plain" and not session.troubles:
            say(*exit_message(session))


@contextmanager
def saves_of(source: "ScriptSource | None") -> Iterator[None]:
    """Play a story: it is known again after a move, and a project keeps its saves in a folder of its own."""
    from fission.modes.story.project_saves import claim_saves

    owner = None
    if source and source.is_project:
        owner = Owner(claim_saves(source), source.name)
    elif source:
        source.register()
    token = save_owner.set(owner)
    try:
        yield
    finally:
        save_owner.reset(token)


def launch_new(setup: "ScriptSetup", display: Display, *, window: bool) -> None:
    """On a screen, a project opens at its title."""
    from fission.session.session import Session

    setup = setup.remembering()  # `saves_of` may have found what 0.2.0 stored in an earlier place
    session = Session.new(setup)  # which reports a broken script before anything opens
    on_screen = (
        setup.MODE is Mode.STORY and not display.asked_for_lines if window else display.form == "terminal"
    )
    if not ((setup.script.is_project or (window and setup.script.is_renpy_project)) and on_screen):
        launch(session, display, window=window)
    elif window:
        from fission.ui.window.story.title import TitleScreen

        warn(session.game.warnings)
        open_window(
            display, lambda shown: TitleScreen(shown, setup, display.record).open(), "fission story FILE"
        )
    else:
        from fission.ui.present.menus.title import ProjectTitle
        from fission.ui.screens.pages.title import WorkPage

        open_terminal(
            display, lambda shell: WorkPage(shell, ProjectTitle(shell, setup, display.record)).open()
        )
