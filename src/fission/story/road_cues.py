"""How the statements of `road.py` are written in `.rpy`. The words of one may come in any order."""

import re
from collections.abc import Sequence
from typing import TypeVar, get_args

from fission.core.problems import Invalid, message, suggest
from fission.story.cues import Clause, Form, number_in
from fission.story.road import (
    Ally,
    Card,
    Company,
    Deal,
    Deed,
    Eat,
    Heal,
    Hush,
    Occasion,
    Payoff,
    Pursuer,
    Reach,
    Review,
    Route,
    Setting,
    Shelter,
    Surprise,
)
from fission.story.statements import Statement

W = TypeVar("W", bound=str)

REGIONS = ("ruins", "desert", "dead_forest", "fallout")
HOURS = ("dawn", "day", "dusk", "night")
SHORTEST, LONGEST = 3, 40
LAST_CHAPTER = 99
_OCCASIONS: Sequence[Occasion] = get_args(Occasion)
_COMPANIES: Sequence[Company] = ("alone", "either")
_KNOWN = (*REGIONS, *HOURS, *_OCCASIONS, *_COMPANIES, "river", "maze", "thread", "km")


class _Words:
    """The words of a statement, taken out one at a time."""

    def __init__(self, clause: Clause) -> None:
        self.left = re.sub(r"(?<=\d)km\b", " km", re.sub(r" ?- ?", "-", " ".join(clause.folded))).split()

    def one_of(self, wanted: Sequence[W]) -> W | None:
        found = next((word for word in wanted if word in self.left), None)
        if found:
            self.left.remove(found)
        return found

    def beside(self, marker: str, offset: int) -> str | None:
        """The word just before or just after a marker."""
        if marker not in self.left or not 0 <= (at := self.left.index(marker) + offset) < len(self.left):
            return None
        word = self.left.pop(at)
        self.left.remove(marker)
        return word

    def km(self) -> int | None:
        word = self.beside("km", -1)
        return None if word is None else number_in(word, SHORTEST, LONGEST)

    def chapters(self) -> range | None:
        word = next((word for word in self.left if word[0].isdecimal()), None)
        if word is None:
            return None
        self.left.remove(word)
        first = number_in(word.partition("-")[0], 1, LAST_CHAPTER)
        return range(first, number_in(word.partition("-")[2] or str(first), first, LAST_CHAPTER) + 1)

    def setting(self) -> Setting:
        return Setting(self.one_of(REGIONS), self.one_of(HOURS), bool(self.one_of(["river"])))

    def check_done(self) -> None:
        for word in self.left:
            stray = message("{word} does not belong in this statement", word=word[:40])
            raise Invalid(stray if word in _KNOWN else suggest(stray, word, _KNOWN))


def _setting(clause: Clause) -> Setting:
    words = _Words(clause)
    setting = words.setting()
    words.check_done()
    return setting


def _route(clause: Clause) -> Statement | None:
    words = _Words(clause)
    maze = words.one_of(["maze"])
    ground, km = (None, None) if maze else (words.one_of(REGIONS), words.km())
    words.check_done()
    return Route(clause.texts[0], ground, km or 0) if clause.texts and (maze or (ground and km)) else None


def _card(clause: Clause) -> Statement | None:
    words = _Words(clause)
    thread = words.beside("thread", 1)
    occasion, company = words.one_of(_OCCASIONS), words.one_of(_COMPANIES) or "two"
    if occasion:
        words.check_done()
        company = "alone" if occasion == "grief" else company
        return None if clause.texts else Card(clause.condition, company, occasion, thread=thread)
    km, setting, chapters = words.km(), words.setting(), words.chapters()
    words.check_done()
    if not (km and chapters and setting.region and clause.texts):
        return None
    return Card(clause.condition, company, None, chapters, setting, km, clause.texts[0], thread)


def _eat(clause: Clause) -> Statement | None:
    match clause.folded:
        case [hunger]:
            return Eat(number_in(hunger, -100, 100))
        case [hunger, "me" | "amy" as who] | ["me" | "amy" as who, hunger]:
            return Eat(number_in(hunger, -100, 100), who)
    return None


def _review(clause: Clause) -> Statement | None:
    match clause.texts, clause.folded:
        case [place, line], [] | ["final"]:
            return Review(place, line, final=bool(clause.words))
    return None


def _pursuer(clause: Clause) -> Statement | None:
    return Pursuer(clause.folded == ["follows"]) if clause.folded in (["follows"], ["leaves"]) else None


ROAD = {
    "setting": Form("setting [REGION] [HOUR]", _setting),
    "route": Form('route REGION N km "rumour", or route maze "rumour"', _route, texts=1),
    "reach": Form("reach [REGION] [HOUR] [river]", lambda clause: Reach(_setting(clause))),
    "deal": Form("deal CHAPTER", lambda clause: Deal(number_in(clause.words[0], 1, LAST_CHAPTER)), words=1),
    "card": Form(
        'card CHAPTER REGION N km [HOUR] [alone|either] [thread NAME] "rumour" [if CONDITION], '
        "or card roadside|campfire|grief [if CONDITION]",
        _card,
        texts=1,
        guarded=True,
    ),
    "payoff": Form("payoff THREAD", lambda clause: Payoff(clause.folded[0]), words=1),
    "eat": Form("eat N [me|amy]", _eat),
    "heal": Form("heal N", lambda clause: Heal(number_in(clause.words[0], 0, 100)), words=1),
    "hurt": Form("hurt N", lambda clause: Heal(-number_in(clause.words[0], 0, 100)), words=1),
    "review": Form('review "place" "line" [final]', _review, texts=2),
    "shelter": Form("shelter HOURS", lambda clause: Shelter(number_in(clause.words[0], 0, 10_000)), words=1),
    "hush": Form("hush HOURS", lambda clause: Hush(number_in(clause.words[0], 0, 10_000)), words=1),
    "surprise": Form("surprise", lambda clause: Surprise(), words=0),
    "deed": Form("deed NAME", lambda clause: Deed(clause.folded[0]), words=1),
    "ally": Form("ally NAME", lambda clause: Ally(clause.folded[0]), words=1),
    "pursuer": Form("pursuer follows|leaves", _pursuer),
}
