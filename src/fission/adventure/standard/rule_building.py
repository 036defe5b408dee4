"""Makes rules of a game's `[[rules]]` and replies."""

from collections import Counter

from fission.adventure.common.verbs import NEEDS_TWO, TARGETED
from fission.adventure.standard import people
from fission.adventure.standard.drafting import Draft
from fission.adventure.standard.format import (
    Prose,
    RuleTable,
    listed,
)
from fission.adventure.standard.patterns import Patterns
from fission.adventure.standard.rules import (
    ANYTHING,
    Code,
    Effect,
    Keys,
    Pattern,
    Rule,
    When,
)
from fission.core.problems import Invalid, message, suggest

_WHEN: tuple[When, ...] = ("before", "instead", "after")


class RuleBuilder:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._world, self._game = draft, draft.world, draft.game
        ways = {way for room in draft.game.rooms.values() for way in room.exits}
        self._patterns = Patterns(draft.world.grammar, draft.game.verbs, draft.tables, ways)
        self._names: Counter[str] = Counter()

    def add_replies(
        self, replies: dict[str, Prose], at: Keys, thing: str = "", rooms: list[str] | None = None
    ) -> None:
        """Add rules that only show a text. In a room's replies, or the game's, a lone verb means no noun."""
        for written, prose in replies.items():
            with self._draft.noting(*at, "reply", written):
                patterns = self._patterns.all_of(written)
                if thing:
                    targeted = [each for each in patterns if each.verb in TARGETED - {"take", "use", "go"}]
                    patterns = [each._replace(noun=thing, second=each.noun) for each in patterns]
                    patterns += [each._replace(second=thing) for each in targeted]
                else:
                    patterns = [
                        each if each.noun or each.verb == "go" else each._replace(noun="")
                        for each in patterns
                    ]
                text = self._draft.text(prose, *at, "reply", written)
                self._world.rulebook.add(Rule(at=at, patterns=patterns, rooms=rooms or [], text=text))

    def add_rule(self, table: RuleTable, at: Keys) -> None:
        stated = [when for when in _WHEN if getattr(table, when)]
        if len(stated) + table.each_turn + bool(table.timer) != 1:
            self._draft.error(at, message("give a rule one of before, instead, after, each_turn and timer"))
            return
        if table.timer and table.timer not in self._game.timers:
            unknown = message("{name} is not under [timers]", name=table.timer[:40])
            self._draft.error((*at, "timer"), suggest(unknown, table.timer, self._game.timers))
        when: When = stated[0] if stated else "timer" if table.timer else "each_turn"
        actions = getattr(table, when) if stated else ANYTHING
        trigger = ", ".join(listed(actions)) if stated else table.timer
        name = table.name or " ".join(filter(None, [when, trigger, table.condition]))
        self._names[name] += 1
        rule = Rule(
            name=name if self._names[name] == 1 else f"{name} ({self._names[name]})",
            at=at,
            when=when,
            actor=table.who if table.who and self._draft.is_thing(table.who, *at, "who") else "",
            rooms=[each for each in listed(table.room) if self._draft.is_room(each, *at, "room")],
            condition=self._draft.code(table.condition, *at, "if"),
            once=table.once,
            text=self._draft.text(table.text, *at, "text"),
            score=table.score,
            end=table.end,
        )
        with self._draft.noting(*at, when):
            rule.patterns = [Pattern(table.timer, "")] if table.timer else self._patterns.all_of(actions)
        if rule.actor and not (stated or self._world.has("acting")):
            rule.patterns = []
        with self._draft.noting(*at, "except"):
            rule.unless = self._patterns.all_of(table.unless)
        with self._draft.noting(*at, "try"):
            self._add_attempt(rule, table.attempt)
        with self._draft.noting(*at, "do"):
            source = table.do if isinstance(table.do, str) else "\n".join(table.do)
            effects = self._draft.facts.effects(source) if source else ()
            rule.effects = [Effect(target, Code(value, (*at, "do"))) for target, value in effects]
        self._world.rulebook.add(rule)

    def _add_attempt(self, rule: Rule, written: str) -> None:
        """`Meg, open box` is for Meg to do, as is whatever her own rule tries. Raises `Invalid`."""
        name, *rest = listed(written) or [""]
        if rest and name in self._draft.tables and self._world.has("acting"):
            rule.doer, written = name, rest[0]
        elif rule.when in ("each_turn", "timer") and rule.patterns:
            rule.doer = rule.actor
        rule.attempt = attempt = next(iter(self._patterns.all_of(written)), None)
        if not (rule.doer and attempt):
            return
        if attempt.verb not in people.VERBS:
            verbs = ", ".join(people.VERBS)
            raise Invalid(
                message("a person can only {verbs}; tell anything else with `text` and `do`", verbs=verbs)
            )
        if not attempt.noun or (attempt.verb in NEEDS_TWO and not attempt.second):
            raise Invalid(message("name each thing, or the way to go"))
        if "person" not in self._draft.traits(rule.doer, self._draft.tables[rule.doer]):
            raise Invalid(message('{name} cannot act; add is = "person"', name=rule.doer))
