"""The steps for a text adventure."""

from fission.session.migrations.chain import Data, ModeSteps

_ONE_FILE = "adventure.toml"
_AS_IN_0_2_0 = 'without = "acting, in_hand, long_names, marks, plurals, pronouns, quotes, short_topics"\n'


def _keep_conventions(pack: Data) -> None:
    """Release 0.2.0 had none of these, so the same lines would do other things with them."""
    if _ONE_FILE in pack["files"]:
        pack["files"] = pack["files"] | {_ONE_FILE: _AS_IN_0_2_0 + pack["files"][_ONE_FILE]}


TO_3 = ModeSteps(content=_keep_conventions)
