"""The siege, as the rows above see it."""

from functools import partial

from fission.campaign.places import Place
from fission.core.problems import Report
from fission.files.folders import CONTENT
from fission.files.packs import Pack, listed_in
from fission.modes.descriptor import Descriptor, Format, Template, Visits
from fission.modes.siege import checks, stages
from fission.modes.siege.library import is_library
from fission.modes.siege.setup import SiegeSetup


def _place(pack: Pack, report: Report) -> Place:
    stage = stages.load_stage(pack, report=report)
    rules = stages.rules_for(stage)
    return lambda seed, loadout, saved: rules(stage, seed, ["rhythm"], loadout=loadout, saved=saved)


def chart_format(bpm: int | None = None) -> Format:
    """A chart of rows needs its tempo, in thousandths of a beat a minute."""
    return Format(
        kind="chart",
        check=partial(checks.check_chart, bpm=bpm),
        claims=checks.is_song,
        looks_like=checks.is_chart,
    )


DESCRIPTOR = Descriptor(
    setup=SiegeSetup,
    example=lambda seed: SiegeSetup.choose(seed, 1, computer=["rhythm"]),
    formats=[
        Format(
            kind="stage",
            check=checks.check_stage,
            markers=[stages.INDEX],
            owner_of=partial(listed_in, stages.INDEX, other_than=r"(hard_)?chart\b"),
        ),
        chart_format(),
        Format(kind="waves", check=checks.check_waves, looks_like=checks.is_waves, suffixes=[".csv", ".tsv"]),
        Format(kind="map", check=checks.check_map, looks_like=checks.is_map),
        Format(kind="songs", check=checks.check_songs, fills=is_library),
    ],
    visits=Visits(_place, lambda pack: ["lives"], lambda pack: stages.music_of(pack, pack.name)),
    template=Template("stage", CONTENT / "templates" / "stage", "fission siege {}"),
)
