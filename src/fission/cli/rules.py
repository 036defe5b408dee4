"""`fission rules`."""

import click

from fission.cli import options
from fission.cli.output import until_pipe_closes
from fission.ui.plain.lines import send


@click.command(epilog="Example: fission rules normal > mine.toml")
@click.argument("name", type=click.Choice(["easy", "normal", "classic"]), default="normal")
@options.as_json
def rules(name: str, as_json: bool) -> None:
    """Print a built-in rules file, to copy and edit."""
    from fission.core import codec
    from fission.modes.wasteland.rulesets import load_rules, rules_path, rules_text

    with until_pipe_closes:
        if as_json:
            send(codec.dump(load_rules(name)))
        else:
            print(rules_text(rules_path(name)), end="", flush=True)
