"""The daily journey, which is the same for everyone on one date."""

from datetime import UTC, date, datetime

from fission.core.streams import derive
from fission.storage.rulesets import load_rules
from fission.storage.scripts import JOURNEY, ScriptSource
from fission.storage.setups import JourneySetup


def today() -> date:
    return datetime.now(UTC).date()


def daily_setup(day: date) -> JourneySetup:
    seed = derive(0, "daily", day.toordinal()) % 1_000_000
    return JourneySetup(seed, ScriptSource.read(JOURNEY), load_rules(), daily=day)
