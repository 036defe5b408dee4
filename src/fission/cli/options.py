"""The options that several commands share."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal, NamedTuple

import click

from fission.cli.output import remark
from fission.core.extras import install_line
from fission.files.writing import clear_kept_drafts
from fission.session.settings import SettingsFile
from fission.ui.text.i18n import LANGUAGES, _, use_language

Callback = Callable[..., None]
Form = Literal["terminal", "plain", "json"]


class Display(NamedTuple):
    """How a game is to be shown and recorded."""

    settings: SettingsFile
    form: Form
    ascii_only: bool
    asked_for_lines: bool
    record: Path | None  # where to write a replay


def _seed(context: click.Context, option: click.Parameter, seed: int | None) -> int | None:
    if seed is not None and not -(2**63) <= seed < 2**64:
        raise click.BadParameter("it must fit in 64 bits")
    return seed


seed = click.option(
    "--seed", type=int, metavar="N", callback=_seed, help="The same seed gives the same game."
)
record = click.option("--record", type=Path, metavar="FILE", help="Write a replay to this file.")
window = click.option("--window", is_flag=True, help="Play a story in a window, with its images and sound.")
as_json = click.option("--json", "as_json", is_flag=True, help="JSON on standard output, for programs.")
_LANGUAGE = click.Choice(list(LANGUAGES), case_sensitive=False)
_lang = partial(click.option, "--lang", type=_LANGUAGE, help="The language of the interface.")
lang = _lang()
#: `--lang` for a command that needs neither its value nor the settings.
in_language = _lang(
    expose_value=False, callback=lambda _context, _option, lang: load_settings_and_language(lang)
)


def load_settings_and_language(lang: str | None) -> SettingsFile:
    """Read the settings, and use the language that was asked for or else theirs."""
    settings = SettingsFile()
    use_language(lang or settings.values.language)
    return settings


@contextmanager
def _sending_scores(settings: SettingsFile) -> Iterator[None]:
    """Scores that wait for a server are sent as a game starts, and again as it ends."""
    if not os.environ.get("FISSION_SCORES_URL", settings.values.scores_url):
        yield
        return
    from fission.scores.client import Scores

    (scores := Scores(settings.values)).send_later()
    yield
    scores.flush()


def shown(command: Callback) -> Callback:
    """Adds the options that pick a front end. The command gets the result as `display`."""

    @lang
    @click.option("--plain", is_flag=True, help="Lines of prose, for screen readers and pipes.")
    @as_json
    @click.option("--ascii", "ascii_only", is_flag=True, help="Draw with ASCII characters only.")
    @wraps(command)
    def with_display(lang: str | None, plain: bool, as_json: bool, ascii_only: bool, **others: Any) -> None:
        if plain and as_json:
            raise click.UsageError("choose one of --plain and --json")
        on_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
        line_by_line = plain or not on_terminal or os.environ.get("TERM") == "dumb"
        settings = load_settings_and_language(lang)
        form: Form = "json" if as_json else "plain" if line_by_line else "terminal"
        display = Display(settings, form, ascii_only, plain or as_json, others.pop("record", None))
        clear_kept_drafts()
        with _sending_scores(settings):
            command(display=display, **others)

    return with_display


def played(command: Callback) -> Callback:
    """Adds what every command that plays takes. The command gets `seed` and `display`."""
    return seed(record(shown(command)))


def need_extra(extra: str, *modules: str) -> None:
    """Stop, with the line that installs an extra, unless it is there."""
    if not all(map(find_spec, modules)):
        needed = _("This needs the {extra} extra. Install it with: {line}")
        remark([needed.format(extra=extra, line=install_line(extra))])
        sys.exit(1)
