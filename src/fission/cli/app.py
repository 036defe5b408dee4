"""`fission` alone, and the list of its commands."""

from pkgutil import resolve_name

import click
from click.core import ParameterSource

from fission import __version__
from fission.cli import options, play
from fission.cli.launch import open_terminal
from fission.cli.output import warn
from fission.files.inputs import noting_inputs
from fission.files.stored import untold_problems

#: Each is in the module of its own name.
_COMMANDS = (
    "play",
    "story",
    "dungeon",
    "adventure",
    "cave",
    "siege",
    "check",
    "new",
    "translate",
    "export",
    "replay",
    "rules",
    "scores",
    "serve",
    "simulate",
)


@click.group(
    commands=[resolve_name(f"fission.cli.{name}:{name}") for name in _COMMANDS],
    epilog="Example: fission play --rules easy",
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="fission %(version)s")
@options.played
def app(seed: int | None, display: options.Display) -> None:
    """The Fission, a post-nuclear survival RPG. Without a command, it opens the title screen."""
    context = click.get_current_context()
    context.with_resource(noting_inputs())
    context.call_on_close(lambda: warn(untold_problems()))
    if command := context.invoked_subcommand:
        if ParameterSource.COMMANDLINE in map(context.get_parameter_source, context.params):
            raise click.UsageError(f"options go after the command: fission {command} ...")
    elif display.form == "terminal":
        from fission.ui.screens.pages.title import TitlePage

        open_terminal(display, lambda shell: shell.push(TitlePage(shell, seed, display.record)))
    else:
        context.invoke(play.play, **context.params)
