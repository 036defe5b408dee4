"""The steps for a text adventure."""

from fission.session.migrations.chain import Data, ModeSteps

_ONE_FILE = "adventure.toml"
_AS_IN_0_2_0 = 'without = "acting, in_hand, long_names, marks, plurals, pronouns, quotes, short_topics"\n'


def _keep_conventions(pack: Data) -> None:
    """Release 0.2.0 had none of these, so the same lines would do other things with them."""
    if _ONE_FILE in pack["files"]:
        pack["files"] = pack["files"] | {_ONE_FILE: _AS_IN_0_2_0 + pack["files"][_ONE_FILE]}


def as_released(pack: Data) -> Data:
    """A pack without what migration has added to it."""
    if _ONE_FILE not in pack["files"]:
        return pack
    return pack | {"files": pack["files"] | {_ONE_FILE: pack["files"][_ONE_FILE].removeprefix(_AS_IN_0_2_0)}}


TO_3 = ModeSteps(content=_keep_conventions)
