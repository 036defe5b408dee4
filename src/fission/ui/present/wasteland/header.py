"""The gauges, the time, the place and the warnings that stand around every screen of a journey."""

from math import ceil

from msgspec import Struct

from fission.ui.text.i18n import N_, _
from fission.ui.text.names import capital, clock, listed, tile_name
from fission.wasteland.tiles import REGIONS
from fission.wasteland.view import Status

_WARNINGS = {
    "low_hp": N_("Low HP"),
    "low_sp": N_("Low SP"),
    "hungry": N_("Hungry"),
    "starving": N_("Starving"),
    "amy_hungry": N_("Amy is hungry"),
    "amy_starving": N_("Amy is starving"),
}
#: How somebody feels, by the hunger at which that begins.
_APPETITES = {100: N_("Starving"), 70: N_("Hungry"), 40: N_("Peckish"), 0: N_("Well fed")}


class Gauge(Struct, frozen=True):
    label: str
    percent: int
    danger: bool
    name: str  # needs no key: what is measured, or whose hunger it is
    feeling: str = ""  # of a hunger
    note: str = ""  # shown in place of the figure


class Header(Struct, frozen=True):
    gauges: dict[str, Gauge]  # hp, sp and hunger
    amy: Gauge | None  # her hunger, while she is there
    attack: tuple[str, int] | None  # a label and the figure, where no weapon stands for it
    when: str
    place: str
    in_maze: bool
    warnings: dict[str, str]  # by the ids of their events


def _hunger(label: str, name: str, hunger: float, note: str = "") -> Gauge:
    feeling = next(word for least, word in _APPETITES.items() if hunger >= least)
    return Gauge(label, int(hunger), hunger >= 70, name, _(feeling), note)


def header_of(status: Status) -> Header:
    """HP is rounded up, so that 0 means dead, and the others down, so that 100 means starving."""
    warned, amy = status.warnings, status.amy
    hours = _("{hours} h left").format(hours=amy.hours_left) if amy and amy.hours_left else ""
    place = {
        _("Maze"): status.maze_exits,
        tile_name(status.region): status.region in REGIONS,
        _("night"): status.night,
    }
    return Header(
        gauges={
            "hp": Gauge(_("HP"), ceil(status.hp), "low_hp" in warned, _("Health")),
            "sp": Gauge(_("SP"), int(status.sp), "low_sp" in warned, _("Stamina")),
            "hunger": _hunger(capital(_("hunger")), capital(_("you")), status.hunger),
        },
        amy=_hunger(_("Amy"), _("Amy"), amy.hunger, hours) if amy and amy.alive else None,
        attack=None if status.weapons else (_("Attack"), status.attack),
        when=_("Day {day} {clock}").format(day=status.day, clock=clock(status.minutes)),
        place=capital(listed([part for part, applies in place.items() if applies])),
        in_maze=bool(status.maze_exits),
        warnings={each: _(_WARNINGS[each]) for each in warned},
    )
