"""The cave's events, in words."""

from collections.abc import Mapping

from fission.cave.game import Expedition, Score
from fission.ui.text.i18n import N_, _
from fission.ui.text.manual import Chapter
from fission.ui.text.wording import Closing, Told, Tone, Wording, Words

#: The keys and the plain words for the directions are those of the other modes.
MOVE_OF = {"west": "left", "east": "right", "north": "up", "south": "down"}

_EVENTS: dict[str, Words | Told] = {
    "cave_entered": N_("You have air for {oxygen} steps. Find gold, and leave by the way you came."),
    "mine_entered": N_(
        "An assayer rents you air for {oxygen} steps. She pays for gold in supplies, and only to the living."
    ),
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


def score_line(score: Score) -> str:
    return _("Gold {gold} of {total}, oxygen left {oxygen}, score {score} (raw {raw:.1f})").format(
        gold=score.gold,
        total=score.total_gold,
        oxygen=score.oxygen_left,
        score=score.score,
        raw=score.raw_score,
    )


def chapters(controls: Mapping[str, str]) -> list[Chapter]:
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
    return [Chapter(_("The cave"), [text.format(**controls) for text in paragraphs], marks)]


def _closing(expedition: Expedition) -> Closing:
    score = expedition.score()
    return Closing(not score.alive, _("Out in time") if score.alive else _("Out of air"), score_line(score))


WORDING = Wording(N_("Cave"), _EVENTS, _closing)
