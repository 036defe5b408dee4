"""Recognises the built-in content of earlier releases, so that a server still takes their ranked games.

A release that changes a built-in stage, the journey or its rules adds the digests of the release before it.
If it changes the daily journey, it also keeps that release's rules here, and raises `DAILY_REVISION`.
"""

import json
from datetime import date
from pathlib import Path

from fission.core.codec import digest
from fission.core.streams import derive
from fission.session.migrations import adventure
from fission.session.migrations.chain import Data, migrate
from fission.session.migrations.replays import HEADER
from fission.session.migrations.siege import as_released

#: The digests of `_texts`, for the games whose rules are still those of today.
_TEXTS = {
    "34ad5c3dce183787f5fda2b2ad91e108",  # the daily journey, edition 1, in 0.1.0 and 0.2.0
    "3944124cb86c020ffe03ea88fa5cb92b",  # stage 1, edition 1, in 0.1.0 and 0.2.0
    "24cabc63770b1775c42542031d0cb78b",  # stage 2, edition 1, in 0.1.0 and 0.2.0
    "a224ffc9b58004afcc31a7103ac1899a",  # stage 3, edition 1, in 0.1.0 and 0.2.0
    "58e2e2d367a7c22dd7bd6b545e24f142",  # stage 1, edition 2, in 0.2.0
    "ce9a4e6e683c20a3fdde1131f9fac6ec",  # stage 2, edition 2, in 0.2.0
    "65ce1106841663814386d5bf92ee99cd",  # stage 3, edition 2, in 0.2.0
}
#: The daily journey, edition 2, in 0.2.0.
_DAILY_OF_0_2_0 = "cdc40ff43039f74ba01898f14e72e35c"


def _texts(setup: Data) -> list[object]:
    """The files that a setup carries, with what says which board they are for."""
    if setup["mode"] != "journey":
        return [setup.get("number"), as_released(setup["pack"])]
    script, packs = setup["script"], setup.get("packs")
    packs = packs and {place: adventure.as_released(as_released(pack)) for place, pack in packs.items()}
    return [setup["rules"].get("edition", 1), script["text"], script.get("files", {}), packs]


def _daily_of_0_2_0(day: str) -> Data:
    """All but the texts in which that release's daily differs from today's."""
    rules = json.loads(Path(__file__).with_name("rules-0.2.0.json").read_bytes())
    migrate({"setup": {"mode": "journey", "daily": day, "rules": rules}, "start": None}, 2, HEADER)
    seed = derive(0, "daily", date.fromisoformat(day).toordinal()) % 1_000_000
    return {"rules": rules, "seed": seed, "start": "", "revision": 0}


def with_released_content(ours: Data, theirs: Data, written: Data) -> Data | None:
    """Today's setup `ours`, as the release whose texts are in `theirs` made it. None if no release had those.

    `written` is their setup as it stood in the file.
    """
    if (texts := digest(_texts(written))) not in {*_TEXTS, _DAILY_OF_0_2_0}:
        return None
    if written["mode"] != "journey":
        return ours | {"pack": theirs["pack"]}
    script = {key: value for key, value in ours["script"].items() if key != "files"}
    script |= {key: value for key, value in theirs["script"].items() if key in ("text", "files", "zeroes")}
    earlier = _daily_of_0_2_0(ours["daily"]) if texts == _DAILY_OF_0_2_0 else {}
    return ours | {"script": script, "packs": theirs["packs"]} | earlier
