"""The options that describe a cave, and those that hold a bot in check."""

import os
import shlex
import shutil
import signal
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from fission.cli.options import Callback
from fission.core.signals import ENDING_SIGNALS

_SIZES = ["small", "medium", "large", "extra-large"]
_COMPLEXITIES = ["simple", "fair", "complex", "extra-complex"]


def _up_to(most: int) -> Callable[[click.Context, click.Parameter, float], float]:
    """A check that a number is above 0 and at most `most`. `click.FloatRange` would let `nan` through."""

    def check(context: click.Context, option: click.Parameter, value: float) -> float:
        if not 0 < value <= most:
            raise click.BadParameter(f"it must be above 0, and {most} at most")
        return value

    return check


def cave_options(command: Callback) -> Callback:
    """Adds the options that describe a cave. The command gets the result as `plan`."""

    @click.option("--size", type=click.Choice(_SIZES), default="medium", show_default=True)
    @click.option("--complexity", type=click.Choice(_COMPLEXITIES), default="fair", show_default=True)
    @click.option(
        "--oxygen", type=float, default=1, callback=_up_to(100), metavar="FACTOR", help="Scales the oxygen."
    )
    @click.option("--map", "drawn", type=Path, metavar="FILE", help="A cave as `show` prints it.")
    @click.option(
        "--variant",
        type=click.Choice(["classic", "deep"]),
        default="classic",
        help="classic by default. deep has less air, holes, a glint of gold and the Deputy.",
    )
    @wraps(command)
    def with_plan(
        size: Any, complexity: Any, oxygen: float, drawn: Path | None, variant: str, **others: Any
    ) -> None:
        from msgspec import UNSET

        from fission.modes.cave.mines import CavePlan, Factor, read_map

        factor, is_deep = Factor(round(oxygen * Factor.PARTS)), variant == "deep"
        text = read_map(drawn, is_deep=is_deep) if drawn else None
        command(plan=CavePlan(size, complexity, factor, text, "deep" if is_deep else UNSET), **others)

    return with_plan


def bot_options(command: Callback) -> Callback:
    """Adds the options that hold a bot in check. The command gets `limits` and `confinement`."""

    @click.option(
        "--time-limit",
        type=float,
        default=10,
        callback=_up_to(86_400),
        metavar="SECONDS",
        help="For each run; 10 by default.",
    )
    @click.option(
        "--memory-limit", type=click.IntRange(16), default=512, metavar="MIB", help="512 by default."
    )
    @click.option("--wrap", default="", metavar="CMD", help="Run each bot under this command.")
    @click.option(
        "--unconfined", is_flag=True, help="Run bots with your own rights, to your files and the network."
    )
    @wraps(command)
    def with_limits(time_limit: float, memory_limit: int, wrap: str, unconfined: bool, **others: Any) -> None:
        from fission.contest.guard import Limits
        from fission.contest.ownership import JOURNAL, Confinement

        try:
            words = shlex.split(wrap)
        except ValueError as error:
            raise click.BadParameter(str(error), param_hint="--wrap") from None
        if words and not others.get("scheduler") and not shutil.which(words[0]):
            raise click.BadParameter(f"there is no command {words[0]}", param_hint="--wrap")
        for number in ENDING_SIGNALS:  # so that the bots are cleared away as after Ctrl-C
            signal.signal(number, signal.default_int_handler)
        given = click.get_current_context().params
        secrets = filter(None, [given["drawn"], given.get("out") and given["out"] / JOURNAL])
        confinement = None if unconfined else Confinement(secrets=tuple(map(os.path.realpath, secrets)))
        command(limits=Limits(time_limit, memory_limit, words), confinement=confinement, **others)

    return with_limits
