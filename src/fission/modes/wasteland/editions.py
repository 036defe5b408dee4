"""Turns the `edition` of a rules file into a choice of parts. No row below this one asks for it."""

from typing import ClassVar

from fission.campaign.classic_host import classic_parts
from fission.campaign.content import JourneyParts
from fission.campaign.road_host import road_parts
from fission.core.editions import FIRST_EDITION, NEWEST_EDITION
from fission.core.problems import Invalid, message
from fission.files.toml_files import TomlFile
from fission.modes.wasteland.variants import varied
from fission.wasteland.classic.rules import ClassicRules
from fission.wasteland.road.rules import RoadRules
from fission.wasteland.road.variants import PLAIN_OUTSET, Outset

_TOO_NEW = message("this belongs to edition 2; add edition = 2 at the top of the file")
_TOO_OLD = message("this belongs to edition 1; edition 2 has its battle under [tactics]")


class ClassicRulesFile(ClassicRules, frozen=True, tag_field="edition", tag=FIRST_EDITION):
    edition: ClassVar[int] = FIRST_EDITION

    def __post_init__(self) -> None:
        super().__post_init__()
        for name, item in self.items.items():
            if item.keeps or (item.gear and (item.gear.hunger or item.gear.mask or item.gear.room)):
                raise Invalid(_TOO_NEW, "items", name)

    def parts(self, outset: Outset = PLAIN_OUTSET) -> JourneyParts:
        return classic_parts(self, message("this needs the rules of edition 2, such as normal or easy"))


class RoadRulesFile(RoadRules, frozen=True, tag_field="edition", tag=NEWEST_EDITION):
    edition: ClassVar[int] = NEWEST_EDITION

    def parts(self, outset: Outset = PLAIN_OUTSET) -> JourneyParts:
        return road_parts(varied(self, outset), outset)


#: Rules as a file or a stored game has them.
RulesFile = ClassicRulesFile | RoadRulesFile


def take_edition(file: TomlFile) -> type[RulesFile]:
    """Take the edition out of a file's table, with each key of the other edition, which is complained of."""
    table = file.table
    stated = table.pop(next((key for key in table if key.casefold() == "edition"), ""), FIRST_EDITION)
    if stated is True or stated not in (FIRST_EDITION, NEWEST_EDITION):
        editions = message("a whole number from {low} to {high}", low=FIRST_EDITION, high=NEWEST_EDITION)
        file.complain(message("must be {what}", what=editions), "edition")
    current = stated in (NEWEST_EDITION, str(NEWEST_EDITION))  # "2" is one error, not many
    own, other = (RoadRulesFile, ClassicRulesFile) if current else (ClassicRulesFile, RoadRulesFile)
    for key in other.__struct_fields__:
        if key not in own.__struct_fields__ and table.pop(key, None):
            file.complain(_TOO_OLD if current else _TOO_NEW, key)
    items = table.get("items")
    for name, item in items.items() if isinstance(items, dict) and not current else ():
        if isinstance(item, dict) and item.pop("weapon", None) is not None:
            file.complain(_TOO_NEW, "items", name, "weapon")
    return own
