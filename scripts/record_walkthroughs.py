"""Finds a way to each ending of the built-in journey, and writes them down for the tests.

Run it as `python -m scripts.record_walkthroughs` after changing the story's routes, options or figures.
"""

import json
from itertools import count
from pathlib import Path

from fission.core.streams import stream
from fission.story.survey import summarise
from tests.support.players import play_out
from tests.support.road import Walker, barren_setup

RECORDED = Path(__file__).parents[1] / "tests" / "fixtures" / "walkthroughs.json"


def main() -> None:
    endings, found = summarise(barren_setup(0).script.compile()).endings, {}
    for seed in count():
        journey, dice, defends = barren_setup(seed).start(), stream(seed, "walkthrough"), seed % 3 > 0
        walker = Walker(journey, lambda options, dice=dice: 1 + dice.below(options), defends)
        play_out(journey, walker)
        if journey.outcome and (ending := journey.outcome.ending) and ending not in found:
            found[ending] = {
                "seed": seed,
                "defends": defends,
                "decisions": "".join(map(str, walker.decisions)),
            }
            print(seed, ending, flush=True)
        if len(found) == len(endings):
            break
    RECORDED.write_text(json.dumps({ending: found[ending] for ending in endings}, indent=2) + "\n")


if __name__ == "__main__":
    main()
