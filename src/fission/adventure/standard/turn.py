"""One turn: an action, the rules about it, and then those of every turn."""

from collections.abc import Callable
from itertools import groupby

from fission.adventure.common.events import Reply
from fission.adventure.common.phrases import Phrase, contains, phrase, singular
from fission.adventure.common.state import Moment
from fission.adventure.common.verbs import HANDED, SPOKEN, TARGETED
from fission.adventure.common.world import CARRIED
from fission.adventure.standard import describing
from fission.adventure.standard.facts import PRONOUNS
from fission.adventure.standard.naming import Names
from fission.adventure.standard.people import Deed, Person
from fission.adventure.standard.plurals import plural_of
from fission.adventure.standard.rules import ANYTHING, Action, Pattern, Rule, When, kind_of
from fission.adventure.standard.surroundings import Surroundings
from fission.adventure.standard.world import StandardWorld
from fission.core.events import Event, Notice, event
from fission.core.expressions import Walker
from fission.core.game import Result
from fission.core.problems import Invalid, message

#: Rules may lead to one another so deep, and so many may fire for one line.
DEEPEST, MOST_FIRINGS = 30, 10_000
#: The reports of steps that went as expected.
_DONE = {"taken", "opened", "unlocked", "took_off", "got_out", "got_off", "closed"}
_ANSWERING: tuple[When, ...] = ("instead", "after")
#: Less apt than a word of a whole name, and more than `else`.
_SHORT_MENTION = 0.7

#: Does an action. Returns the report that an `after` rule may replace, or another action that achieves it.
Carrier = Callable[["Turn", Action], str | Action]


class Cannot(Exception):
    """The action fails. The arguments are those of `Turn.say`, or none if the reason has been told."""


class Instead(Exception):
    """The action is dropped, with its `after` rules, for the action that is the argument."""


class Turn(Surroundings):
    """Plays actions, and changes the moment that it is given. A rule that fails raises `BadInput`."""

    def __init__(self, world: StandardWorld, now: Moment, seed: int, carrier: Carrier) -> None:
        super().__init__(world, now, seed)
        self._carrier = carrier
        self.events: list[Event] = []
        self.result: Result | None = None
        self.attempts = 0  # of actions, with the steps taken first
        self._depth = self._firings = self._steps_taken_first = 0
        self._shown: tuple[str, bool] | None = None

    def play(self, actions: list[Action]) -> list[Event]:
        """Several actions, as of `take all`, make one turn."""
        self._shown = self.here, self.is_dark()
        for action in actions:
            room = self.here
            if not self.result and (action.verb == "go" or action is actions[0] or self.sees(action.noun)):
                self.attempt(action)
            if action.verb == "go" and self.here == room:  # the rest of the route would lead astray
                break
        self._count_repeats(actions)
        self.now.turns += 1
        self.action = Action("")
        self._let_people_walk(actions)
        self._run_timers()
        self._fire_all("each_turn")
        return self.events

    def _count_repeats(self, actions: list[Action]) -> None:
        """What is told alike of things that are alike is told once, with their number."""
        if not actions[1:]:
            return
        things = {each.name: each for action in actions if (each := self.world.things.get(action.noun))}
        events: list[Event] = []
        for told, repeats in groupby(self.events):
            count = len(list(repeats))
            if count > 1 and isinstance(told, Reply) and told.thing in things:
                events.append(
                    event("reply_several", **told.args, plural=plural_of(things[told.thing]), count=count)
                )
            else:
                events += [told] * count
        self.events = events

    def _let_people_walk(self, actions: list[Action]) -> None:
        """Whoever is being spoken to, shown something or given something stays for it."""
        for person in self.world.walkers:
            key = person.id
            is_engaged = any(
                key in (each.actor, each.noun if each.verb in SPOKEN else each.second) for each in actions
            )
            if not (self.result or is_engaged or self.has(key, "still") or self.has(key, "following")):
                self.events += Person(self, key).walk()
                self._look_if_changed()

    def _run_timers(self) -> None:
        running = [name for name in self.world.game.timers if self.read(name) and name not in self.wound]
        for name in running:
            self.now.values[name] = self.read(name) - 1
        for name in [each for each in running if not self.read(each)]:
            self.action = Action(name)
            self._fire_all("timer")
        self.action = Action("")

    def say(self, reason: str, thing: str = "", other: str = "") -> None:
        self.events.append(Reply(reason, self.name(thing), self.name(other)))

    def look(self) -> None:
        self.events += describing.room(self)
        self.followers = []
        self._shown = self.here, self.is_dark()
        self.result = self.result or self.place.end

    def _look_if_changed(self) -> None:
        """Describe the room if it or its light has changed, unless an action is half done."""
        if not (self.result or self._steps_taken_first) and self._shown != (self.here, self.is_dark()):
            self.look()

    # Actions

    def attempt(self, action: Action) -> None:
        outer, self.action = self.action, action
        self.attempts += 1
        try:
            self._fire_all("before")
            if not (self.result or action.actor):
                self._take_what_is_needed(action)
            if not (self.result or self._fire_instead()):
                self._carry_out(action)
            if action.verb == "talk" and not (self.result or action.actor):
                self._suggest(action.noun)
        except Cannot as refusal:
            if refusal.args:
                self.say(*refusal.args)
        except Instead as other:
            self.attempt(*other.args)
        self._look_if_changed()
        self.action = outer

    def first(self, verb: str, key: str, second: str = "") -> None:
        """Take an obvious step for the player. If it is just as expected, its report is left out."""
        self.say(f"first_{verb.replace(' ', '_')}", key)
        told = len(self.events)
        self._steps_taken_first += 1
        self.attempt(Action(verb, key, second))
        self._steps_taken_first -= 1
        self.events[told:] = [
            each for each in self.events[told:] if not (isinstance(each, Reply) and each.reason in _DONE)
        ]

    def take_first(self, key: str) -> None:
        if self.is_portable(key) and self.holder(key) != CARRIED:
            self.first("take", key)
            if self.holder(key) != CARRIED:
                raise Cannot

    def open_first(self, key: str) -> None:
        if self.is_shut(key):
            self.first("open", key)
            if self.is_shut(key):
                raise Cannot

    def reach(self, *keys: str) -> None:
        for key in filter(None, keys):
            if shut := self.barrier(key):
                raise Cannot("is_shut", shut)

    def _take_what_is_needed(self, action: Action) -> None:
        tool = action.second if action.verb not in TARGETED else ""
        for key in filter(None, (action.noun if action.verb in HANDED else "", tool)):
            self.take_first(key)

    def _carry_out(self, action: Action) -> None:
        if action.actor:
            raise Cannot("disobeys", action.actor)
        hid = action.verb == "open" and self.hides(action.noun)
        if isinstance(report := self._carrier(self, action), Action):
            self.attempt(report)
            report = ""
        at = len(self.events)
        if action.verb == "go":
            self._look_if_changed()
        if not self._fire_all("after") and report:
            self.events.insert(at, Reply(report, self.name(action.noun), self.name(action.second)))
        if hid and not (self.result or self.is_dark()):
            self.events += describing.contents(self, action.noun)

    # Rules

    def _fire_all(self, when: When) -> bool:
        """Fire each rule that applies. Returns whether any had a text."""
        spoke = False
        for rule in self.world.rulebook.candidates(when, self.action):
            if self.result or not self._applies(rule):
                continue
            if not (rule.actor and when in ("each_turn", "timer")):
                spoke |= self._fire(rule)
            elif not rule.attempt or self._deed(rule):
                self._fire(rule, is_own=True)
        return spoke

    def _fire_instead(self) -> bool:
        for rule in self.world.rulebook.candidates("instead", self.action):
            if (fitting := self._applies(rule)) and (rule.acts or not rule.text or self.chosen(rule.text)):
                if fitting.second and not self.action.second:
                    self.say("using", fitting.second)
                self._fire(rule)
                return True
        return False

    def _applies(self, rule: Rule) -> Pattern | None:
        """The pattern by which a rule applies to the action, if it does."""
        is_theirs = rule.actor == kind_of(self.action.actor) or rule.when in ("each_turn", "timer")
        if not (is_theirs and self.may_fire(rule)) or any(map(self._fits, rule.unless)):
            return None
        fitting = next(filter(self._fits, rule.patterns), None)
        return fitting if fitting and self.holds(rule.condition) else None

    def _fits(self, pattern: Pattern) -> bool:
        """Whether a pattern fits the action. A tool that is carried need not be named."""
        action, second = self.action, pattern.second
        implied = second and not action.second and action.verb not in TARGETED and self._is_at_hand(second)
        return (
            pattern.verb in (ANYTHING, action.verb)
            and pattern.noun in (None, kind_of(action.noun))
            and (second in (None, kind_of(action.second)) or bool(implied))
            and (not pattern.topic or bool(self.mention(pattern.topic)))
        )

    def _is_at_hand(self, tool: str) -> bool:
        tool = self.one_of(tool)
        return self.is_held(tool) and not (self.world.has("in_hand") and self.barrier(tool))

    def mention(self, subject: str) -> float:
        """How many of the action's words are about a thing or a phrase."""
        thing = self.world.things.get(subject)
        names = self.words.phrases(thing.names if thing else [subject])
        said = phrase(self.action.topic)
        whole = max((len(name) for name in names if contains(singular(said), singular(name))), default=0)
        return whole or (
            self._short_mention(subject, said) if thing and self.world.has("short_topics") else 0
        )

    def _short_mention(self, key: str, said: Phrase) -> float:
        """By any words that would name a thing if it were in sight, unless they are another's whole name."""
        names = Names(self, None, (), [self.thing(key)])
        tails = [said[at + 1 :] for at, word in enumerate(said) if word in ("the", "about", "your", "my")]
        for words in filter(None, map(names.bare, (said, *tails[-1:]))):
            if words not in self.world.whole_names and (names.things(words) or names.several(words)):
                return _SHORT_MENTION
        return 0

    def suggestions(self, key: str) -> list[str]:
        """The topics that a person suggests, of those that have an answer now."""
        thing = self.world.things.get(key)
        return [each for each in thing.suggests if self._has_answer(key, each)] if thing else []

    def _has_answer(self, key: str, subject: str) -> bool:
        outer, self.action = self.action, Action("ask", key, topic=self.name(subject))
        topics = (text for names, text in self.thing(key).topics if subject in names)
        rules = (each for when in _ANSWERING for each in self.world.rulebook.candidates(when, self.action))
        found = any(map(self.chosen, topics)) or any(
            (fit := self._applies(each)) and fit.topic for each in rules
        )
        self.action = outer
        return bool(found)

    def _suggest(self, key: str) -> None:
        if subjects := self.suggestions(key):
            topics = [(self.name(each), each in self.world.things) for each in subjects]
            self.events.append(Notice("suggested", {"person": self.name(key), "topics": topics}))

    def topic_of(self, key: str) -> list[Event]:
        """What a person or a book has on the action's topic: the one that accounts for the most words."""
        topics = [(names, text) for names, text in self.thing(key).topics if self.chosen(text)]
        scored = [(max(map(self._aptness, names), default=0.5), text) for names, text in topics]
        aptness, text = max(scored, key=lambda each: each[0], default=(0, []))
        return describing.prose(self, text) if aptness else []

    def _aptness(self, subject: str) -> float:
        """Of two things with one name, it is the one in sight."""
        words = self.mention(subject)
        return words + 0.25 * (subject in self.world.things and self.sees(subject)) if words else 0

    def _fire(self, rule: Rule, *, is_own: bool = False) -> bool:
        """Carry out a rule. Returns whether it had a text.

        The text of a person's own rule is shown only if they are in sight, in place of the usual report.
        """
        self._firings += 1
        if self._depth >= DEEPEST or self._firings > MOST_FIRINGS:
            name = rule.name[:60]
            endless = message("rules fire one another for ever, through the rule `{name}`", name=name)
            raise self.world.fault(rule.at, endless)
        text, fresh = self.chosen(rule.text), rule.name not in self.now.fired
        if fresh and (rule.once or rule.score):
            self.now.fired.append(rule.name)
        is_seen = not is_own or self.sees(rule.actor)
        report = deed() if is_own and (deed := self._deed(rule)) else []
        self._change(rule)
        told = describing.told(self, text) if is_seen or rule.end or self.sees(rule.actor) else []
        self.events += told or report
        self.result = rule.end or ("lost" if not self.now.attributes[0] else None)
        self._look_if_changed()
        if rule.attempt and not (self.result or is_own):
            self._depth += 1
            self._try(rule, rule.attempt)
            self._depth -= 1
        if fresh and rule.score:
            self.now.score += rule.score
            self.events.append(event("scored", points=rule.score))
        return bool(told)

    def _change(self, rule: Rule) -> None:
        walker = Walker(self)
        for target, (expression, at) in rule.effects:
            try:
                value = walker.value(expression)
                if target:
                    walker.assign(target, value)
            except Invalid as error:
                raise self.world.fault(at, error.message) from None

    def _action_of(self, pattern: Pattern) -> Action:
        noun, second = (self.meant(each) if each in PRONOUNS else each or "" for each in pattern[1:3])
        return Action(pattern.verb, noun, second, self.name(pattern.topic or ""))

    def _deed(self, rule: Rule) -> Deed | None:
        return Person(self, rule.doer).deed(self._action_of(rule.attempt)) if rule.attempt else None

    def _try(self, rule: Rule, pattern: Pattern) -> None:
        action = self._action_of(pattern)
        if rule.doer:
            if deed := self._deed(rule):
                self.events += deed()
            elif self.action.actor:
                self.say("unable", rule.doer)
            self._look_if_changed()
        elif self.world.is_complete(action):
            noun, second = (self.one_of(each) for each in action[1:3])
            self.attempt(action._replace(noun=noun, second=second))
        else:
            self.say("nothing")
