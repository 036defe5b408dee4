"""The cave's events, in words."""

from collections.abc import Mapping

from msgspec import Struct

from fission.cave import deep
from fission.cave.game import Expedition, Score
from fission.cave.notes import GLINT_RANGE
from fission.cave.state import CaveView, DeepView
from fission.ui.text.chapter import Chapter
from fission.ui.text.i18n import N_, _, ngettext
from fission.ui.text.wording import Closing, Told, Tone, Wording, Words

#: The keys and the plain words for the directions are those of the other modes.
MOVE_OF = {"west": "left", "east": "right", "north": "up", "south": "down"}

_EVENTS: dict[str, Words | Told] = {
    "cave_entered": N_("You have air for {oxygen} steps. Find gold, and leave by the way you came."),
    "mine_entered": N_(
        "An assayer rents you air for {oxygen} steps. She pays for gold in supplies, and only to the living."
    ),
    "deep_entered": N_(
        "There is air for {oxygen} steps. A glint means that gold is near, and a draught means a hole."
    ),
    "glint_seen": Told(N_("Something glints in the lamplight."), Tone.ADVICE),
    "draught_felt": N_("A draught. There is a hole close by."),
    "fell_in_hole": Told(N_("A hole! Climbing out costs {oxygen} oxygen. The rope stays."), Tone.DANGER),
    "deputy_smelt": Told(N_("A smell of wet dog and candles. The Deputy is coming."), Tone.WARNING),
    "deputy_close": Told(N_("The Deputy is very close."), Tone.WARNING),
    "fined": Told(N_("The Deputy takes {fine} gold, and sinks into the rock to sleep."), Tone.DANGER),
    "gold_found": Told(N_("Gold! That makes {gold}."), Tone.GOOD),
    "thread_placed": N_("You anchor the thread."),
    "thread_followed": N_("You follow the thread back {steps} steps."),
    "suffocated": Told(N_("There is no air left."), Tone.DANGER),
    "trader_waits": N_("Daylight. The assayer weighs your {gold} gold, and opens her box."),
    "bought": Told(N_("You buy the {item}. Gold left: {gold}."), Tone.GOOD),
    "cave_left": Told(N_("You breathe the open air."), opens=True),
    "far_from_entrance": N_("You can leave only from beside the entrance."),
    "at_entrance": N_("That is the entrance. Leave, if you are done."),
    "thread_in_use": N_("The thread is already placed."),
    "no_thread": N_("The thread is not placed."),
    "too_dear": N_("You do not have the gold for that."),
}


_TILES = {
    "floor": N_("New ground"),
    "wall": N_("A wall"),
    "entrance": N_("The entrance"),
    "doubtful": N_("A hole may be here"),
    "hole": N_("A hole"),
}


class Sense(Struct, frozen=True):
    id: str
    name: str
    reading: str
    is_felt: bool


def senses(view: DeepView) -> list[Sense]:
    """Each sense, with what it means just now."""
    glint, holes, away = view.glint, view.draught, view.deputy.steps_to(view.position) if view.deputy else 0
    gold = ngettext("gold {count} step off", "gold {count} steps off", glint).format(count=glint)
    beside = ngettext("{count} hole nearby", "{count} holes nearby", holes).format(count=holes)
    smell = ngettext("{count} step off", "{count} steps off", away).format(count=away)
    return [
        Sense("glint", _("Glint"), gold if glint else _("no gold near"), bool(glint)),
        Sense("draught", _("Draught"), beside if holes else _("no holes"), bool(holes)),
        Sense("deputy", _("Deputy"), smell if away else _("no smell"), bool(away)),
    ]


def tile_name(tile: str) -> str:
    return _(_TILES.get(tile, N_("Trodden ground")))


def score_line(score: Score) -> str:
    return _("Gold {gold} of {total}, oxygen left {oxygen}, score {score} (raw {raw:.1f})").format(
        gold=score.gold,
        total=score.total_gold,
        oxygen=score.oxygen_left,
        score=score.score,
        raw=score.raw_score,
    )


def chapters(controls: Mapping[str, str], view: CaveView) -> list[Chapter]:
    paragraphs = [
        _(
            "Each step ({move}) costs one oxygen and takes any gold, which cannot be seen. A step with no "
            "oxygen kills."
        ),
        _(
            "{travel} explores until it finds gold or must turn back. {leave} walks home by the shortest "
            "known way, and leaves."
        ),
        _(
            "{thread} anchors the thread, and the next time follows it back. Each 100 oxygen left counts "
            "as one more gold."
        ),
    ]
    marks = [
        ("&", _("You")),
        ("@", _("The entrance")),
        ("X", _("A wall")),
        ("*", _("The thread")),
        ("0", _("Gold that you took")),
    ]
    common = Chapter(_("The cave"), [text.format(**controls) for text in paragraphs], marks)
    return [deep_chapter(), common] if isinstance(view, DeepView) else [common]


def deep_marks() -> list[tuple[str, str]]:
    return [
        ("$", _("Gold may be here")),
        ("?", _("A hole may be here")),
        ("U", _("A hole")),
        ("=", _("A roped hole, now safe")),
        ("1", _("Holes around this cell")),
        ("D", _("The Deputy")),
    ]


def pictured_marks(view: CaveView) -> list[tuple[str, str]]:
    """The marks of a pad that is drawn, by the ids of their pictures."""
    ids = {"$": "glint", "?": "doubtful", "U": "hole", "=": "roped", "1": "1", "D": "deputy"}
    deeper = [(ids[sign], text) for sign, text in deep_marks() if isinstance(view, DeepView)]
    return [("entrance", _("The entrance")), ("dug", _("Gold that you took")), *deeper]


def deep_chapter() -> Chapter:
    paragraphs = [
        _("The glint is the count of steps to the nearest gold, up to {steps}, as if there were no rock."),
        _(
            "The draught is the count of holes in the eight cells around you. A fall costs {fall} oxygen, "
            "and kills if there is less. Exploring and walking home never risk one."
        ),
        _(
            "While you carry gold, the Deputy comes through the rock at half your pace. You smell him "
            "within {smell} steps. If you meet he takes a third of your gold, and sleeps for {sleep} breaths."
        ),
    ]
    figures = {"steps": GLINT_RANGE, "fall": deep.FALL, "smell": deep.SMELL_RANGE, "sleep": deep.SLEEP}
    return Chapter(_("A deep cave"), [text.format(**figures) for text in paragraphs], deep_marks())


def _closing(expedition: Expedition) -> Closing:
    score = expedition.score()
    return Closing(not score.alive, _("Out in time") if score.alive else _("Out of air"), score_line(score))


WORDING = Wording(N_("Cave"), _EVENTS, _closing)
