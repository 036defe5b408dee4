"""Starts a JavaScript entry, so that a `.js` file may be a module under every Node that we support."""

import re
import subprocess
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from fission.contest.compiler import tool
from fission.core.problems import bad_input, message

_OLDEST = 16, 12
#: From these on, Node can tell a module by its text: with a flag, and unasked.
_DETECTS, _DETECTS_UNASKED = (20, 10), (22, 7)
_LOADER = Path(__file__).with_name("module_loader.mjs")
_MODULE_WORDS = re.compile(rb"\b(import|export|await)\b")


def command(sources: Iterable[bytes], bot: str) -> list[str]:
    """Node, with the flags that these sources need. Raises `BadInput`."""
    node = tool("node", bot)
    if (version := _version_of(node)) < _OLDEST:
        too_old = message("this bot needs Node 16.12 or later, and {program} is not that", program=node)
        raise bad_input(bot, None, too_old)
    if version >= _DETECTS_UNASKED or not any(map(_MODULE_WORDS.search, sources)):
        return [node]
    if version >= _DETECTS and version != (21, 0):
        return [node, "--experimental-detect-module"]
    return [node, "--no-warnings", f"--experimental-loader={_LOADER.as_uri()}"]


@cache
def _version_of(node: str) -> tuple[int, ...]:
    """Empty if it does not say."""
    try:
        said = subprocess.run([node, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
    except (OSError, subprocess.TimeoutExpired):
        return ()
    return tuple(map(int, re.findall(rb"\d+", said.stdout)[:2]))
