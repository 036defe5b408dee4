"""The siege's events and names, in words."""

from collections.abc import Mapping

from fission.siege.game import Siege
from fission.siege.rules import JUDGEMENTS, TowerKind
from fission.siege.state import Rhythm
from fission.ui.text.i18n import N_, _
from fission.ui.text.manual import Chapter
from fission.ui.text.names import capital, listed
from fission.ui.text.wording import Closing, Told, Tone, Wording, Words

#: Names from the built-in stages. An author's own are shown as written.
_NAMES = {
    N_("gun"), N_("laser"), N_("missile"), N_("sniper"), N_("soldier"), N_("plane"), N_("tank"),
    N_("flame tank"), N_("boss"), N_("The Last Mile"), N_("The Spillway"), N_("The Dam"),
    N_("easy"), N_("hard"),
}  # fmt: skip
JUDGEMENT_NAMES = {"perfect": N_("Perfect"), "good": N_("Good"), "missed": N_("Missed")}
_GRADES = ((100, "SS"), (95, "S"), (90, "A"), (80, "B"), (70, "C"), (0, "D"))


def name_of(kind: str) -> str:
    name = kind.replace("_", " ")
    return _(name) if name in _NAMES else name


def habit(kind: TowerKind) -> str:
    """When a tower fires."""
    when = {"note": _("on each note"), "chord": _("on each chord"), "beat": _("on each beat")}[kind.fires]
    if kind.fires == "beat" and kind.every > 1:
        when = _("every {count} beats").format(count=kind.every)
    told = _("{shots} x {damage:g} {when}").format(shots=kind.shots, damage=kind.damage.to_data(), when=when)
    return told + (_(", for ${price}").format(price=kind.shot_price) if kind.shot_price else "")


def accuracy(rhythm: Rhythm) -> float:
    """The score, as a percentage of the best that those judgements could give."""
    judged = rhythm.perfect + rhythm.good + rhythm.missed
    return 100 * rhythm.score / (JUDGEMENTS[0].score * judged) if judged else 100.0


def grade(rhythm: Rhythm) -> str:
    return next(name for least, name in _GRADES if accuracy(rhythm) >= least)


_EVENTS: dict[str, Words | Told] = {
    "perfect": Told(N_("Perfect"), Tone.CHATTER),
    "good": Told(N_("Good"), Tone.CHATTER),
    "missed": Told(N_("Missed"), Tone.CHATTER),
    "siege_begins": lambda title: _("{title}. Hold the line until the last wave is gone.").format(
        title=name_of(title)
    ),
    "built": lambda tower, x, y: _("A {tower} stands at {x} {y}.").format(tower=name_of(tower), x=x, y=y),
    "sold": lambda tower, money: _("The {tower} is sold for ${money}.").format(
        tower=name_of(tower), money=money
    ),
    "destroyed": Told(
        lambda enemy, money, x, y: _("{enemy} destroyed: ${money}.").format(
            enemy=capital(name_of(enemy)), money=money
        ),
        Tone.CHATTER,
    ),
    "robbed": Told(N_("A flame tank burns ${money}."), Tone.CHATTER),
    "breached": Told(
        lambda enemy, lives: _("A {enemy} got through. Lives left: {lives}.").format(
            enemy=name_of(enemy), lives=lives
        ),
        Tone.DANGER,
    ),
    "full_combo": Told(N_("Full combo! The field is swept clear, and you gain ${money}."), Tone.GOOD),
    "siege_won": Told(N_("The last wave is gone."), Tone.GOOD, opens=True),
    "siege_lost": Told(N_("The line has broken."), Tone.DANGER, opens=True),
    "computers_half": N_("The computer is playing that half."),
    "time_past": N_("That time has passed. It is now {ms}."),
    "off_the_field": N_("The field runs from 0 0 to 19 12."),
    "tile_taken": N_("That tile is not free."),
    "cuts_the_way": N_("A tower there would cut off the way."),
    "too_poor": N_("That costs ${price}."),
    "no_tower": N_("There is no tower there."),
    "bad_name": N_("A name is 1 to {longest} characters."),
}


def chapters(towers: Mapping[str, TowerKind]) -> list[Chapter]:
    paragraphs = [
        _(
            "Enemies walk from the top left to the bottom right, and each that arrives costs a life. Notes "
            "earn the money, and fire the towers."
        ),
        _(
            "A tower may stand anywhere that leaves them a way, and sells for half its price. Flame tanks "
            "burn your money."
        ),
        _(
            "The boss is shielded on beats 1 and 2 of a bar, and takes four times the damage on 3 and 4. "
            "Snipers fire on 3, if you can pay."
        ),
    ]
    return [
        Chapter(
            _("The siege"),
            paragraphs,
            [(f"{capital(name_of(name))} ${kind.price}", habit(kind)) for name, kind in towers.items()],
        )
    ]


def _closing(siege: Siege) -> Closing:
    state = siege.state
    figures = [
        f"{_('Money')} ${state.money}",
        f"{_('Lives')} {state.lives}",
        f"{accuracy(state.rhythm):.1f}%",
    ]
    return Closing(
        not state.lives, _("The line held") if state.lives else _("The line broke"), listed(figures)
    )


WORDING = Wording(N_("Siege"), _EVENTS, _closing)
