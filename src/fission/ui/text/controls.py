"""Names the player's controls in a sentence."""

import re
from collections.abc import Mapping

#: Among the controls of a player who has only a touch screen.
NO_KEYS = "no_keys"
_KEY_IN_BRACKETS = re.compile(r" ?[(（]\{\w+\}[)）]")


def naming(text: str, controls: Mapping[str, str]) -> str:
    """Fill in each `{action}`. One in brackets is only a reminder of a key, and goes if there are none."""
    return (_KEY_IN_BRACKETS.sub("", text) if NO_KEYS in controls else text).format(**controls)
