"""`fission` alone, and the list of its commands."""

from pathlib import Path

import click
from click.core import ParameterSource

from fission import __version__
from fission.cli import (
    adventure,
    cave,
    check,
    dungeon,
    new,
    options,
    play,
    replay,
    rules,
    scores,
    serve,
    siege,
    simulate,
    story,
    translate,
)
from fission.cli.launch import open_terminal


@click.group(
    commands=[
        play.play,
        story.story,
        dungeon.dungeon,
        adventure.adventure,
        cave.cave,
        siege.siege,
        check.check,
        new.new,
        translate.translate,
        replay.replay,
        rules.rules,
        scores.scores,
        serve.serve,
        simulate.simulate,
    ],
    epilog="Example: fission play --rules easy",
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="fission %(version)s")
@options.played
def app(seed: int | None, record: Path | None, display: options.Display) -> None:
    """The Fission, a post-nuclear survival RPG. Without a command, it opens the title screen."""
    context = click.get_current_context()
    if command := context.invoked_subcommand:
        if ParameterSource.COMMANDLINE in map(context.get_parameter_source, context.params):
            raise click.UsageError(f"options go after the command: fission {command} ...")
    elif display.form == "terminal":
        from fission.ui.terminal.pages.title import TitlePage

        open_terminal(display, lambda shell: shell.push(TitlePage(shell, seed, record)))
    else:
        context.invoke(play.play, **context.params)
