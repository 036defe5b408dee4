"""`fission` alone, and the list of its commands."""

from typing import Annotated

import typer

from fission import __version__
from fission.cli import check, play, replay, rules, story
from fission.cli.launch import open_terminal
from fission.cli.options import Ascii, Json, Lang, Plain, Record, Seed, choose_display

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (play.play, story.story, check.check, replay.replay, rules.rules):
    app.command()(command)


@app.callback(invoke_without_command=True)
def title(
    context: typer.Context,
    seed: Seed = None,
    lang: Lang = None,
    record: Record = None,
    plain: Plain = False,
    json: Json = False,
    ascii: Ascii = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """The Fission, a post-nuclear survival RPG. Without a command, it opens the title screen."""
    if version:
        print(f"fission {__version__}")
        raise typer.Exit
    if context.invoked_subcommand:
        if seed is not None or any((lang, record, plain, json, ascii)):
            raise typer.BadParameter(
                f"options go after the command: fission {context.invoked_subcommand} ..."
            )
        return
    display = choose_display(lang, plain, json, ascii)
    if display.form != "terminal":
        play.play(seed=seed, lang=lang, record=record, plain=plain, json=json)
        return
    from fission.ui.terminal.pages.title import TitlePage

    open_terminal(display, lambda shell: shell.push(TitlePage(shell, seed, record)))
