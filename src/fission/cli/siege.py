"""`fission siege`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fission.cli import options
from fission.cli.launch import launch, open_window
from fission.cli.output import warn
from fission.core.editions import FIRST_EDITION, NEWEST_EDITION

if TYPE_CHECKING:
    from fission.siege.state import Half
    from fission.ui.window.window import Window


@click.command(epilog="Example: fission siege --stage 1 --computer defence")
@click.argument("source", metavar="[DIR|FILE]", required=False)
@click.option("--stage", type=click.IntRange(1, 3), metavar="N", help="Play a built-in stage straight away.")
@click.option("--difficulty", type=click.Choice(["easy", "hard"]), default="easy", show_default=True)
@click.option("--chart", metavar="VERSION", help="Which chart of an archive or a StepMania file to play.")
@click.option(
    "--edition",
    type=click.IntRange(FIRST_EDITION, NEWEST_EDITION),
    default=NEWEST_EDITION,
    metavar="N",
    help="The rules for a built-in stage or a song: 1 for those of release 0.1.0.",
)
@click.option(
    "--computer",
    type=click.Choice(["rhythm", "defence"]),
    multiple=True,
    help="The half that the computer plays.",
)
@click.option("--autoplay", is_flag=True, help="The computer hits every note.")
@click.option("--terminal", is_flag=True, help="Play the defence here, with the computer on the rhythm.")
@click.option("--window", is_flag=True, help="Open the window, even if this is not a terminal.")
@options.played
def siege(
    source: str | None,
    stage: int | None,
    difficulty: Any,
    chart: str | None,
    edition: int,
    computer: Any,
    autoplay: bool,
    terminal: bool,
    window: bool,
    seed: int | None,
    display: options.Display,
) -> None:
    """Play rhythm and tower defence, for two.

    It opens the story map, unless it is given a stage, a folder of songs, or a chart of osu!mania, Quaver
    or StepMania.
    """
    from fission.modes.siege.library import Listing, is_library
    from fission.modes.siege.setup import SiegeSetup, first_unwon
    from fission.session.progress import progress
    from fission.session.session import Session

    if source and stage:
        raise click.UsageError("give a stage by its path or by --stage, and not both")
    if window and (terminal or display.asked_for_lines):
        raise click.UsageError("--window goes with none of --terminal, --plain and --json")
    halves: Any = sorted({*computer, "rhythm"} if terminal else set(computer))
    windowed = window or (display.form == "terminal" and not terminal)
    instead = "fission siege --terminal"
    if source and is_library(source):
        from fission.cli.songs import open_songs
        from fission.ui.present.siege.songs import SongsPresenter

        def start(song: Listing, computer: list["Half"]) -> Session:
            setup = SiegeSetup.choose(
                seed, song.path, computer=computer, autoplay=autoplay, version=song.member, edition=edition
            )
            session = Session.new(setup)
            if display.record:
                session.record_to(display.record)
            return session

        open_songs(SongsPresenter(Path(source), start, halves), display, windowed=windowed)
        return
    if windowed and not (source or stage or autoplay or len(halves) > 1 or edition != NEWEST_EDITION):
        from fission.ui.window.siege.story_map import StoryMap

        open_window(
            display,
            lambda shown: shown.push(StoryMap(shown, seed, difficulty, halves, record=display.record)),
            instead,
        )
        return
    session = Session.new(
        SiegeSetup.choose(
            seed,
            source or stage or first_unwon(progress().stages),
            difficulty,
            halves,
            autoplay=autoplay,
            version=chart,
            edition=edition,
        )
    )
    if not windowed:
        launch(session, display)
        return

    def begin(shown: "Window") -> None:
        from fission.ui.window.siege.flow import play_stage

        if display.record:
            session.record_to(display.record)
        play_stage(shown, session)

    warn(session.game.warnings)
    open_window(display, begin, instead)
