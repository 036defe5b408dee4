"""The part of a contest's report in which two runs are watched side by side."""

from pathlib import Path

import msgspec

from fission.cave.caves import Cave
from fission.contest.tournament import Finish
from fission.files.markup import Markup, tag
from fission.ui.text.i18n import _


def viewer(finish: Finish, bots: list[str]) -> Markup:
    """The bots come best first. The script puts their names and logs on the page only as text."""
    script, style = (Path(__file__).with_suffix(each).read_text(encoding="utf-8") for each in (".js", ".css"))
    data = msgspec.json.encode(_data(finish, bots)).decode().replace("<", "\\u003c")
    choosing = tag(
        "div",
        _button("previous", "◀", _("Previous cave")),
        tag("select", id="cave", aria_label=_("Cave")),
        _button("next", "▶", _("Next cave")),
        _button("enlarge", "⤢", _("Full screen")),
        **{"class": "controls"},
    )
    speeds = (tag("option", f"×{each}", value=each) for each in (1, 2, 4, 8, 16))
    playing = tag(
        "div",
        tag("button", _("Play"), id="play"),
        tag("input", id="time", type="range", min=0, value=0, aria_label=_("Step")),
        tag("output", id="step"),
        tag("select", *speeds, id="speed", aria_label=_("speed")),
        **{"class": "controls playing"},
    )
    return tag(
        "section",
        tag("style", Markup(style)),
        choosing,
        tag("div", tag("div", _side(0), _side(1), id="sides"), playing),
        tag("p", _key(finish.plan.is_deep), **{"class": "key"}),
        tag("script", Markup(data), type="application/json", id="runs"),
        tag("script", Markup(script), type="module"),
        id="viewer",
    )


def _button(name: str, sign: str, meaning: str) -> Markup:
    return tag("button", sign, id=name, title=meaning, aria_label=meaning)


def _side(number: int) -> Markup:
    return tag(
        "div",
        tag("select", id=f"bot{number}", aria_label=_("Bot")),
        tag("canvas", id=f"map{number}", role="img", aria_label=_("Cave")),
        tag("canvas", id=f"graph{number}", role="img", aria_label=_("Oxygen"), **{"class": "graph"}),
        tag("p", id=f"figures{number}", **{"class": "figures"}),
        tag("button", id=f"fate{number}", **{"class": "fate"}),
        tag("details", tag("summary", _("The end of its log")), tag("pre", id=f"log{number}")),
    )


def _key(is_deep: bool) -> str:
    marks = [_("● the bot"), _("▼ the entrance"), _("◆ gold"), _("◇ gold taken"), _("✕ its end")]
    hazards = [_("◯ a hole"), _("D the Deputy")] if is_deep else []
    return " · ".join([*marks, *hazards, _("In the graph, the line is oxygen and the shaded part is gold.")])


def _data(finish: Finish, bots: list[str]) -> dict[str, object]:
    viewed = len(finish.tracks[bots[0]])
    seeds = finish.caves[: 1 if finish.plan.map else viewed]
    runs = [
        [
            [track, round(result.raw_score, 1), result.alive, result.fault]
            for track, result in zip(finish.tracks[bot], finish.results[bot], strict=False)
        ]
        for bot in bots
    ]
    words = {
        "cave": _("Cave {number}: {first} against {second}"),
        "figures": _("Oxygen {oxygen} · Gold {gold} of {total}"),
        "left": _("Left at step {step}, with a raw score of {score}"),
        "died": _("Died at step {step}"),
        "fault": _("Fault at step {step}: {reason}"),
        "play": _("Play"),
        "pause": _("Pause"),
    }
    names = [each.encode(errors="replace").decode() for each in bots]
    return {
        "bots": names,
        "caves": [_map(finish.plan.cave(each)) for each in seeds],
        "runs": runs,
        "words": words,
    }


def _map(cave: Cave) -> dict[str, object]:
    gold, holes, (entrance,) = (
        sorted(y * cave.columns + x for x, y in cells) for cells in (cave.gold, cave.holes, [cave.entrance])
    )
    floor = [f"{row:x}" for row in cave.floor.rows]
    return {"columns": cave.columns, "floor": floor, "gold": gold, "holes": holes, "entrance": entrance}
